"""The model-labelled sentences of cases.tsv, through the real parsers."""

from functools import cache
from pathlib import Path

import polars as pl
import pytest

from ontogrow.relations.statements.features import SUGGESTING
from ontogrow.syntax.extraction.extract import extract

CASES = pl.read_csv(Path(__file__).with_name("cases.tsv"), separator="\t", quote_char=None)
KNOWN_FAILURES = Path(__file__).with_name("known_failures.txt").read_text(encoding="utf-8").splitlines()


def stated(sentences, lang):
    """The statements of each sentence, which is a document of its own."""
    found = extract(list(enumerate(sentences)), lang, None)["assertions"]
    found = found.filter(~pl.col("pattern").is_in(SUGGESTING)).select("doc", "subject", "predicate", "object")
    return [
        {"|".join(triple).lower() for doc, *triple in found.rows() if doc == index}
        for index in range(len(sentences))
    ]


@cache
def results(lang):
    rows = CASES.filter(lang=lang)
    expected = [set(cell.lower().split("; ")) - {"-"} for cell in rows["statements"]]
    return list(zip(rows["sentence"], expected, stated(rows["sentence"], lang), strict=True))


@pytest.mark.parametrize("lang", ["en", "fr", "it"])
def test_all_but_the_known_failures_are_exactly_right(lang):
    wrong = {sentence: got for sentence, expected, got in results(lang) if got != expected}
    assert set(wrong) == {sentence for sentence, _, _ in results(lang) if sentence in KNOWN_FAILURES}, wrong


@pytest.mark.parametrize("lang", ["en", "fr", "it"])
def test_negations_questions_and_conditions_state_nothing(lang):
    assert [(sentence, got) for sentence, expected, got in results(lang) if got and not expected] == []


def test_a_pronoun_reaches_no_further_than_its_paragraph():
    near, far = stated(
        ["The spleen is soft. It destroys cells.", "The spleen is soft.\nIt destroys cells."], "en"
    )
    assert (near, far) == ({"spleen|destroy|cell"}, set())


def test_a_document_is_read_alike_alone_and_in_a_batch():
    texts = [
        "The liver stores glycogen and secretes bile.",
        "It filters blood.",
        "Wasps and bees attack mites.",
    ]
    assert stated(texts, "en") == [stated([text], "en")[0] for text in texts]


@pytest.mark.parametrize("text", ["", " ", ":", "Parts:", "It", "consists of:", "?"])
def test_scraps_state_nothing(text):
    assert stated([text], "en") == [set()]


def test_a_second_clause_does_not_take_the_subjects_of_the_first():
    text = "Both misalignment and imbalance cause vibration, and vibration damages the mechanical seal."
    found = extract([(1, text)], "en", None)["assertions"]
    assert found.filter(predicate="damage")["subject"].to_list() == ["vibration"]
