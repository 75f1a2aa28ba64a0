import polars as pl
import pytest

from ontogrow.tables import MARKS
from ontogrow.terms.ranking import rank_terms


def prior(features, term):
    return features.filter(term=term)["prior"].item()


@pytest.mark.parametrize(
    ("term", "definition"),
    [
        ("asset class", "An asset class is a group of investments that behave alike."),
        ("data type", "A data type is a set of values that share their operations."),
        ("prothrombin time", "The prothrombin time is a test that measures how fast blood clots."),
        ("first officer", "The first officer is a pilot who assists the captain."),
        ("current liability", "A current liability is a debt that falls due within a year."),
    ],
)
def test_a_listed_word_vetoes_no_defined_term(terms_of, term, definition):
    assert terms_of(f"{definition} The manual describes the {term}.")[term]["status"] == "proposed"


def test_a_definition_raises_a_term(kitchen, features_of):
    features, tables = kitchen
    stated = {"doc": 0, "sentence": 0, "phrase": "hot water", "kind": "liquid", "pattern": "is a"}
    defining = pl.concat([tables["defining"], pl.DataFrame(stated)], how="diagonal_relaxed")
    defined = features_of(tables | {"defining": defining.cast(tables["defining"].schema)})
    assert prior(defined, "hot water") > prior(features, "hot water")


@pytest.mark.parametrize(("kind", "direction"), [("heading", 1), ("emphasis", 1), ("code", -1)])
def test_layout_moves_a_term(kitchen, features_of, kind, direction):
    features, tables = kitchen
    uses = features.filter(term="paring knife")["count"].item()
    marks = pl.DataFrame([(0, 0, 12, kind, 0, "paring knife")] * uses, MARKS, orient="row")
    marked = features_of(tables | {"marks": marks})
    assert direction * (prior(marked, "paring knife") - prior(features, "paring knife")) > 0


def test_each_term_has_a_reason(features, decide):
    reasons = dict(rank_terms(features, "en", decisions=decide(reject=["onion"]))["term", "reason"].rows())
    assert all(reasons.values())
    assert reasons["onion"] == "It was rejected."
    assert "high enough" in reasons["olive oil"]
    assert "an amount or a time" in reasons["minute"]
    assert "describes one case" in reasons["small saucepan"]
    assert reasons["stir"] == "It is not used as a noun."


def test_an_adjective_that_judges_makes_no_class_unless_the_text_defines_the_phrase(terms_of, root):
    texts = [path.read_text(encoding="utf-8") for path in sorted((root / "data/pumps").glob("*.md"))]
    stock = "Common stock is a security that gives its holder a share of a company. Firms issue common stock."
    terms = terms_of(*texts, stock)
    assert terms["common fault"]["status"] == "candidate"
    assert terms["blocked strainer"]["status"] == "candidate"
    assert "names no kind" in terms["common fault"]["reason"]
    assert terms["common stock"]["status"] == terms["fault"]["status"] == "proposed"


def test_an_everyday_abstract_noun_is_a_class_only_if_the_text_defines_it(terms_of, root):
    texts = [path.read_text(encoding="utf-8") for path in sorted((root / "data/pumps").glob("*.md"))]
    assert terms_of(*texts)["repair"]["status"] == "candidate"
    defined = terms_of(*texts, "A repair is a task that returns a failed machine to service.")
    assert defined["repair"]["status"] == "proposed"


def test_the_name_of_an_example_in_code_is_no_class(features_of, describe):
    text = "A database is a service that stores records. Create a database named mydb. Then query mydb."
    tables = describe(text)[1]
    marks = pl.DataFrame([(0, 0, 4, "code", 0, "mydb")] * 2, MARKS, orient="row")
    terms = rank_terms(features_of(tables | {"marks": marks}), "en")
    assert terms.filter(term="database")["status"].item() == "proposed"
    assert terms.filter(term="mydb")["status"].item() == "candidate"


def test_nouns_that_any_field_uses_are_no_classes(terms_of, root):
    texts = [path.read_text(encoding="utf-8") for path in sorted((root / "data/pumps").glob("*.md"))]
    terms = terms_of(*texts, "Note the amount, the number and the period for each machine. " * 5)
    assert {terms[noun]["status"] for noun in ("amount", "number", "period")} == {"candidate"}
