import numpy as np
import polars as pl
import pytest

from ontogrow.languages.registry import get_language
from ontogrow.syntax.engine.tokens import TOKENS
from ontogrow.syntax.extraction.candidates import CANDIDATES, candidates
from ontogrow.syntax.extraction.spelling import Spelling
from ontogrow.syntax.parses import Labels
from ontogrow.syntax.scheme import build_tree


def found(*sentences, lang="en", docs=None):
    """The candidates of sentences written as `word/POS[/singular]`."""
    rows, singulars, start = [], [], 0
    for number, sentence in enumerate(sentences):
        for token in sentence.split():
            text, pos, *singular = token.split("/")
            singulars.append("".join(singular) or text)
            rows.append((number, number, start, text, singulars[-1].lower(), pos, "", "", "", len(rows)))
            start += len(text) + (not text.endswith("'") and text != "Ohm")
    pieces = pl.DataFrame({"doc": docs or [1] * len(sentences)}, {"doc": pl.UInt64}).with_columns(offset=0)
    language = get_language(lang)
    tree = build_tree(pl.DataFrame(rows, TOKENS, orient="row"), pieces, language)
    singular, named = Labels.of(pl.Series([*singulars, ""])), tree.pos("PROPN")
    return candidates(tree, Spelling(tree.text, singular, named, np.zeros_like(named)), language)


def row(table, form):
    return table.row(by_predicate=pl.col("form") == form, named=True)


def test_nested_spans_are_candidates_but_only_the_longest_is_whole():
    table = found("the/DET offshore/ADJ wind/NOUN turbines/NOUN/turbine turn/VERB")
    nouns = {"offshore wind", "offshore wind turbines", "wind turbines", "wind", "turbines"}
    assert set(table["form"]) == nouns | {"offshore", "turn"}
    assert set(table.filter(pl.col("whole") > 0)["form"]) & nouns == {"offshore wind turbines"}
    assert (row(table, "wind")["heading"], row(table, "turbines")["heading"]) == (0, 1)


@pytest.mark.parametrize(
    ("lang", "sentence", "form", "lemma", "head"),
    [
        ("en", "angles/NOUN/angle of/ADP attack/NOUN", "angles of attack", "angle of attack", "angle"),
        ("en", "sales/NOUN/sale taxes/NOUN/tax", "sales taxes", "sales tax", "tax"),
        (
            "fr",
            "huiles/NOUN/huile vierges/ADJ/vierge d'/ADP olives/NOUN/olive",
            "huiles vierges d'olives",
            "huile vierge d'olives",
            "huile",
        ),
        ("fr", "haute/ADJ tension/NOUN", "haute tension", "haute tension", "tension"),
        (
            "it",
            "registri/NOUN/registro delle/ADP imprese/NOUN/impresa",
            "registri delle imprese",
            "registro delle imprese",
            "registro",
        ),
    ],
)
def test_only_the_head_and_what_agrees_with_it_become_singular(lang, sentence, form, lemma, head):
    phrase = row(found(sentence, lang=lang), form)
    assert (phrase["lemma"], phrase["head"]) == (lemma, head)


@pytest.mark.parametrize(
    ("sentence", "form", "head"),
    [
        ("Ohm/PROPN 's/PART law/NOUN", "Ohm's law", "law"),
        ("return/NOUN on/ADP equity/NOUN", "return on equity", "return"),
        ("teres/NOUN major/ADJ", "teres major", "teres"),
    ],
)
def test_eponyms_other_prepositions_and_latin_word_order(sentence, form, head):
    assert row(found(sentence), form)["head"] == head


def test_a_bullet_is_no_candidate_but_a_formula_is():
    assert set(found("•/NOUN C++/NOUN ,/PUNCT 5-HT/NOUN ,/PUNCT 12/NOUN")["form"]) == {"C++", "5-HT"}


def test_spans_end_with_their_sentence_and_are_summed_by_document():
    table = found("olive/NOUN", "oil/NOUN", "oil/NOUN", "oil/NOUN", docs=[1, 1, 1, 2])
    assert table.select("doc", "form", "count").rows() == [(1, "olive", 1), (1, "oil", 2), (2, "oil", 1)]


def test_neighbours_are_tallied():
    table = found("2/NUM cups/NOUN/cup of/ADP milk/NOUN in/ADP Paris/NOUN", "it/PRON is/AUX soft/ADJ")
    assert (row(table, "cups")["numeric"], row(table, "cups")["continued"]) == (1, 1)
    assert (row(table, "soft")["numeric"], row(table, "milk")["named"]) == (0, 0)
    assert (row(table, "soft")["graded"], row(table, "Paris")["named"]) == (1, 1)


@pytest.mark.parametrize("sentences", [(), ("the/DET ./PUNCT",)])
def test_no_words_give_an_empty_table(sentences):
    assert found(*sentences).equals(CANDIDATES.to_frame())
