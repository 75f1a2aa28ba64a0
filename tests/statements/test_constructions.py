"""The model-labelled sentences of cases.tsv, through the real parsers."""

from functools import cache
from pathlib import Path

import polars as pl
import pytest

from ontogrow.relations.statements.features import SUGGESTING
from ontogrow.syntax.extraction.extract import extract

CASES = pl.read_csv(Path(__file__).with_name("cases.tsv"), separator="\t", quote_char=None)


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
def test_nine_in_ten_are_exactly_right(lang):
    wrong = [(sentence, got) for sentence, expected, got in results(lang) if got != expected]
    assert len(wrong) <= len(results(lang)) / 10, wrong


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
