"""From parsed text to each term's definition, with the shipped models."""

import polars as pl
import pytest

from ontogrow.definitions.candidates import Text, find_candidates
from ontogrow.definitions.choosing import MIN_SCORE, choose_definitions
from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.extract import extract
from ontogrow.tables import DEFINITIONS


def chosen(texts, terms, lang="en"):
    """The definition of each term that gets one."""
    tables = extract(list(enumerate(texts)), lang, None)
    text = Text(*(tables[name].lazy() for name in Text.__dataclass_fields__))
    rows = [(term, [term, load_inflector(lang).plural(term)], 0.6, "proposed") for term in terms]
    schema = {"term": pl.String, "variants": pl.List(pl.String), "score": pl.Float64, "status": pl.String}
    table = choose_definitions(find_candidates(text, pl.DataFrame(rows, schema, orient="row"), lang))
    assert table.schema == DEFINITIONS
    return dict(
        table.unique("term", keep="first").filter(pl.col("score") >= MIN_SCORE)["term", "text"].rows()
    )


@pytest.mark.parametrize("lang", ["en", "fr", "it"])
def test_a_lone_sentence_defines_its_own_term_and_no_other(root, lang):
    cases = pl.read_csv(root / "tests/syntax/cases/definitions.tsv", separator="\t", quote_char=None)
    cases = (
        cases.filter(lang=lang).unique("term", keep="last", maintain_order=True).filter(pl.col("term") != "-")
    )
    others = set(cases["kind"]) - set(cases["term"]) - {"-"}
    assert chosen(cases["sentence"], [*cases["term"], *sorted(others)], lang) == dict(
        cases["term", "sentence"].rows()
    )


def test_remarks_similes_denials_and_single_cases_define_nothing(root):
    cases = pl.read_csv(root / "tests/syntax/cases/definitions.tsv", separator="\t", quote_char=None)
    terms = (
        "corrosion inflation rust downtime safety cash leakage queue cache cell heart whale bat tomato spider"
    )
    terms += " virus lender borrower buyer seller tenant farmer"
    assert chosen(cases.filter(lang="en", term="-")["sentence"], terms.split()) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("However, a gasket is a flat seal between two fixed surfaces (see Figure 3).", None),
        ("A gasket is a flat seal between two fixed surfaces [12]. The gasket sits in a groove.", None),
        ("Replace the gasket yearly. A gasket, then, is a flat seal between two fixed surfaces ().", None),
        (
            "Pipes leak. A flat seal lies between the two flanges. This seal is called a gasket.",
            "A flat seal lies between the two flanges. This seal is called a gasket.",
        ),
        (
            "A gasket is a flat seal. It fills the space between two fixed surfaces.",
            "A gasket is a flat seal. It fills the space between two fixed surfaces.",
        ),
    ],
)
def test_a_definition_reads_alone(text, expected):
    plain = "A gasket is a flat seal between two fixed surfaces."
    assert chosen([text], ["gasket"]) == {"gasket": expected or plain}


def test_a_sentence_about_a_longer_phrase_is_not_about_its_head():
    text = "A mechanical seal presses two flat faces together with a spring."
    assert "seal" not in chosen([text], ["seal", "mechanical seal"])


def test_no_text_or_no_terms():
    assert chosen([], ["seal"]) == chosen(["A seal is a part that stops leaks."], []) == {}
