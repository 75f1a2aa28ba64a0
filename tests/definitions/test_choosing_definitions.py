"""From parsed text to each term's definition, with the shipped models."""

import polars as pl
import pytest

from ontogrow import Project
from ontogrow.definitions.candidates import Text, find_candidates
from ontogrow.definitions.choosing import MIN_SCORE, choose_definitions
from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.extract import extract
from ontogrow.tables import DEFINITIONS


def offered(texts, terms, lang="en"):
    tables = extract(list(enumerate(texts)), lang, None)
    text = Text(*(tables[name].lazy() for name in Text.__dataclass_fields__))
    rows = [(term, [term, load_inflector(lang).plural(term)], 0.6, "proposed") for term in terms]
    schema = {"term": pl.String, "variants": pl.List(pl.String), "score": pl.Float64, "status": pl.String}
    table = choose_definitions(find_candidates(text, pl.DataFrame(rows, schema, orient="row"), lang), lang)
    assert table.schema == DEFINITIONS
    return table


def chosen(texts, terms, lang="en"):
    """The definition of each term that gets one."""
    table = offered(texts, terms, lang)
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
    found = chosen(cases["sentence"], [*cases["term"], *sorted(others)], lang)
    assert found.items() <= set(cases["term", "sentence"].rows())
    # A few give little more than a kind, as "Vesuvius is a volcano in Italy" does, and may be left in doubt.
    assert len(found) >= 0.9 * cases.height


@pytest.mark.parametrize("lang", ["en", "fr", "it"])
def test_a_page_of_definitions_builds_each_term_under_its_kind(root, tmp_path, lang):
    cases = pl.read_csv(root / "tests/syntax/cases/definitions.tsv", separator="\t", quote_char=None)
    cases = cases.filter(pl.col("kind") != "-", lang=lang).unique("term", maintain_order=True).head(12)
    (tmp_path / "page.txt").write_text("\n\n".join(cases["sentence"]), encoding="utf-8")
    project = Project(tmp_path / "project")
    project.build(tmp_path / "page.txt", lang=lang, jobs=1)
    links = {*project.show("concepts")["concept", "parent"].rows()}
    links |= {*project.show("individuals")["individual", "class"].rows()}
    assert len(links & set(cases["term", "kind"].rows())) >= 0.8 * cases.height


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
        ("A gasket is a flat seal between two fixed surfaces [12]. Bolts hold the pipes together.", None),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The fitter must also check the gasket, a flat seal that fills the space between two surfaces.",
            {"gasket": "Gasket, a flat seal that fills the space between two surfaces."},
        ),
        (
            "A cation is an ion that carries a positive charge, whereas an anion is an ion that carries a "
            "negative charge.",
            {
                "cation": "A cation is an ion that carries a positive charge.",
                "anion": "An anion is an ion that carries a negative charge.",
            },
        ),
        (
            "Each sample of the data has a mean, which is the value at the center of its distribution, and a "
            "range, which measures its spread.",
            {"mean": "Mean, which is the value at the center of its distribution."},
        ),
        (
            "Pressure is defined as the force divided by the area over which it acts , or",
            {"pressure": "Pressure is defined as the force divided by the area over which it acts."},
        ),
    ],
)
def test_a_passage_is_cut_to_what_defines_its_term(text, expected):
    assert chosen([text], list(expected)) == expected


def test_a_term_inside_a_longer_one_is_read_where_it_stands_alone():
    text = "A seal ring is pressed by the seal, a flat part that stops fluid from leaking out of a pump."
    assert chosen([text], ["seal", "seal ring"])["seal"].startswith("Seal, a flat part")


@pytest.mark.parametrize(
    "mention", ["Rotary pumps such as gear pumps move oil.", "These gear pumps move oil."]
)
def test_no_passage_opens_with_the_definition_of_another_term(mention):
    text = f"A rotary pump is a pump that traps fluid. {mention} A gear pump carries oil between its teeth."
    passages = offered([text], ["gear pump", "rotary pump"]).filter(term="gear pump")["text"]
    assert len(passages) and not passages.str.contains("traps fluid").any()


def test_the_rest_of_a_sentence_after_a_formula_defines_nothing():
    text = "where is a constant of the material that is called the elastic modulus."
    assert chosen([text], ["elastic modulus"]) == {}


def test_a_mere_mention_is_not_proposed_where_its_words_cannot_be_weighed():
    text = "Il testatore, in presenza di due testimoni, consegna personalmente al notaio la carta sigillata."
    assert chosen([text], ["testatore"], "it") == {}


def test_a_sentence_about_a_longer_phrase_is_not_about_its_head():
    text = "A mechanical seal presses two flat faces together with a spring."
    assert "seal" not in chosen([text], ["seal", "mechanical seal"])


def test_no_text_or_no_terms():
    assert chosen([], ["seal"]) == chosen(["A seal is a part that stops leaks."], []) == {}
