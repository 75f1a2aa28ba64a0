"""From text to tables, with the real models. The cases are model-labelled."""

from functools import cache
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from ontogrow import tables as contracts
from ontogrow.errors import InputError
from ontogrow.languages.registry import LANGUAGES
from ontogrow.syntax.extraction.candidates import CANDIDATES
from ontogrow.syntax.extraction.extract import extract
from ontogrow.syntax.imperatives.reparsing import reparse_imperatives
from ontogrow.syntax.parser import load_parser
from ontogrow.syntax.pieces import cut
from ontogrow.syntax.scheme import build_tree

RECIPE = """Preheat oven to 350 degrees F (175 degrees C). Grease and flour a 9-inch baking pan.
Place bacon, split peas, garlic and chicken broth in a pot; bring to a boil.
In a bowl, whisk together 2 cups flour, baking soda and salt. Stir in 1 tbsp. sugar.
Pour batter over the apples and top with Parmesan. Bake in oven for 20 minutes. Serve warm."""


@cache
def cases(name, lang):
    table = pl.read_csv(Path(__file__).parent / "cases" / f"{name}.tsv", separator="\t", quote_char=None)
    return table.filter(lang=lang).fill_null("")


def mentions(text, lang="en"):
    return extract([(1, text)], lang, None)["mentions"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["constructions", "variations"])
def test_constructions(name, lang):
    rows = cases(name, lang)
    found = extract(list(enumerate(rows["sentence"])), lang, None)["mentions"]
    pairs = [set() for _ in range(len(rows))]
    for doc, verb, head in found.filter(role="object", negated=False).select("doc", "verb", "head").rows():
        pairs[doc].add(f"{verb.replace(' ', '_')}:{head}")
    wrong = {row[2]: got for row, got in zip(rows.rows(), pairs, strict=True) if got != set(row[3].split())}
    assert set(wrong) == set(cases("known_failures", lang)["sentence"]) & set(rows["sentence"]), wrong


def test_a_statement_among_orders_stays_one():
    found = mentions(RECIPE + " Oil prices hurt airlines. Steam drives the turbine.").filter(role="object")
    assert found.select("verb", "head").rows()[-2:] == [("hurt", "airline"), ("drive", "turbine")]


@pytest.mark.parametrize(("lang", "text"), [("en", "Figure 2 Rotor speed."), ("it", "Forma del contratto.")])
def test_a_heading_is_no_order(lang, text):
    assert mentions(text, lang).is_empty()


def test_a_long_document_is_analysed_in_sections(monkeypatch):
    docs = [(1, "The pump moves the coolant into a tank.\n" * 6)]
    whole = extract(docs, "en", None)
    monkeypatch.setattr("ontogrow.syntax.pieces.SECTION", 100)
    for name, table in extract(docs, "en", None).items():
        assert_frame_equal(table, whole[name], check_row_order=False)


def test_a_recipe():
    assert [" ".join(row) for row in mentions(RECIPE).select("verb", "role", "object").rows()] == [
        "preheat object oven",
        "grease object baking pan",
        "flour object baking pan",
        *(f"place object {food}" for food in ("bacon", "split pea", "garlic", "chicken broth")),
        "place in pot",
        "bring to boil",
        "whisk in bowl",
        *(f"whisk object {food}" for food in ("flour", "baking soda", "salt")),
        "stir in object sugar",
        "pour object batter",
        "pour over apple",
        "top with Parmesan",
        "bake in oven",
    ]


def test_only_misread_orders_are_parsed_again():
    parser, asked = load_parser("en", None), []
    pieces = cut([(1, "Heat pumps reduce emissions.\nRemove the cover.\nCream butter and sugar.")])
    tree = build_tree(parser.parse(pieces["text"].to_list()), pieces, LANGUAGES["en"])
    reparse_imperatives(tree, lambda texts: asked.extend(texts) or parser.parse(texts), LANGUAGES["en"])
    assert asked == ["You must take the butter and sugar."]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "We sell nuts such as pecans and almonds.", "pecan < nut, almond < nut"),
        ("en", "We test metals, including copper.", "copper < metal"),
        ("en", "They grow oats, rye and other cereals.", "rye < cereal, oat < cereal"),
        ("en", "A wind turbine is a machine.", "wind turbine < machine"),
        ("en", "The sonnet is a kind of poem.", "sonnet < poem"),
        (
            "en",
            "The winner is a teacher. A whale is not a fish. We like cities such as Paris.",
            "Paris < city",
        ),
        ("en", "They study the effects of drugs such as nausea.", ""),
        ("fr", "Il vend des fruits tels que la pomme et la poire.", "pomme < fruit, poire < fruit"),
        ("fr", "Ils cultivent le blé et d'autres céréales.", "blé < céréale"),
        ("fr", "Une éolienne est une machine.", "éolienne < machine"),
        ("it", "Vende metalli come il rame.", "rame < metallo"),
        ("it", "Conserva i libri e gli altri documenti.", "libro < documento"),
        ("it", "Il mutuo è un tipo di contratto.", "mutuo < contratto"),
    ],
)
def test_hyponyms(lang, text, expected):
    rows = extract([(1, text)], lang, None)["hyponyms"].select("child", "parent").rows()
    assert ", ".join(f"{child} < {parent}" for child, parent in rows) == expected


def test_names_are_flagged_and_technical_words_keep_their_case():
    found = mentions(
        "The minister visited Paris. The buffer lowers the pH. The drug releases 5-HT. The team uses C++."
    )
    assert found.filter(role="object").select("object", "named").rows() == [
        ("Paris", True),
        ("pH", False),
        ("5-HT", False),
        ("C++", False),
    ]


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("Doctors measure {}.", "measure"),
        ("The drug improves {} in most patients.", "improve"),
        ("{} was reduced.", "reduce"),
        ("{} predicts mortality.", "predict"),
    ],
)
def test_a_long_form_stays_whole_when_it_opens_like_a_verb(text, verb):
    term = "left ventricular ejection fraction"
    sentence = text.format(f"{term} (LVEF)")
    tables = extract([(1, sentence[0].upper() + sentence[1:])], "en", None)
    assert (verb, term) in tables["mentions"]["verb", "object"].rows()
    assert tables["synonyms"]["phrase", "synonym"].rows() == [(term, "LVEF")]


def test_offsets_point_into_the_document():
    text = "Café 🙂\n\n  The  crew\fshut down the old wind turbines."
    tables = extract([(7, text)], "en", None)
    row = tables["mentions"].filter(role="object").row(0, named=True)
    assert text[row["start"] : row["end"]] == "old wind turbines"
    assert text[row["verb_start"] : row["verb_end"]] == "shut down"
    assert tables["sentences"].filter(sentence=row["sentence"])["text"].item() == text[text.index("The") :]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_rows_do_not_depend_on_the_batch(lang):
    sentences = cases("variations", lang)["sentence"].to_list()
    docs = [(doc, " ".join(sentences[doc::5])) for doc in range(5)]
    together = extract(docs, lang, None)
    apart = [extract([doc], lang, None) for doc in docs]
    for name, table in together.items():
        assert_frame_equal(table, pl.concat(tables[name] for tables in apart), check_row_order=False)


@pytest.mark.parametrize("lang", LANGUAGES)
@settings(max_examples=12)
@given(st.lists(st.text() | st.text("Cut oil,;.-()+•\n"), max_size=3))
def test_any_text_gives_tables_of_the_right_shape(lang, texts):
    tables = extract(list(enumerate(texts)), lang, None)
    schemas = {"candidates": CANDIDATES, **{name.lower(): value for name, value in vars(contracts).items()}}
    assert {name: table.schema for name, table in tables.items()} == {name: schemas[name] for name in tables}
    for doc, start, text in tables["sentences"].rows():
        assert text and texts[doc].startswith(text, start)


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="en, fr, it"):
        extract([], "xx", None)
