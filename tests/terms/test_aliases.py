import polars as pl

from ontogrow.tables import ALIASES
from ontogrow.terms.aliases import alias_phrases
from ontogrow.terms.ranking import rank_terms


def aliases(features, phrases, lang="en", **given):
    table = pl.DataFrame(list(phrases.items()), {"phrase": pl.String, "head": pl.String}, orient="row")
    return dict(alias_phrases(table, features, rank_terms(features, lang, **given), lang).iter_rows())


def test_a_phrase_is_reduced_to_its_longest_class_or_its_head(features):
    phrases = {
        "large bowl": "bowl",
        "remaining olive oil": "oil",
        "bowl of olive oil": None,
        "minute": "minute",
    }
    assert list(aliases(features, phrases).items()) == [
        ("bowl of olive oil", "bowl"),
        ("large bowl", "bowl"),
        ("minute", "minute"),
        ("remaining olive oil", "olive oil"),
    ]


def test_modifiers_that_follow_are_dropped_too(describe):
    features, _ = describe("Versez l'huile d'olive. Chauffez l'huile d'olive dans une poêle.", lang="fr")
    phrases = {"huile d'olive tiède": None, "grande poêle": "poêle"}
    assert aliases(features, phrases, "fr") == {
        "huile d'olive tiède": "huile d'olive",
        "grande poêle": "poêle",
    }


def test_only_an_acceptance_changes_them(features, decide):
    phrases = {"large bowl": "bowl", "olive oil": "oil"}
    assert aliases(features, phrases, decisions=decide(["pan"], ["olive oil"])) == aliases(features, phrases)
    assert aliases(features, phrases, decisions=decide(["large bowls"]))["large bowl"] == "large bowl"
    assert aliases(features, phrases, glossary=["Olive Oils"])["olive oil"] == "Olive Oils"


def test_every_common_phrase_of_the_corpus_gets_a_term(kitchen):
    features, tables = kitchen
    phrases = dict(tables["mentions"].filter(~pl.col("named")).select("object", "head").iter_rows())
    found = aliases(features, phrases)
    assert set(found) == set(phrases)
    assert set(found.values()) <= set(features["term"])


def test_no_phrases(features):
    empty = pl.DataFrame(schema={"phrase": pl.String, "head": pl.String})
    assert alias_phrases(empty, features, rank_terms(features, "en"), "en").equals(ALIASES.to_frame())


def test_a_name_is_not_reduced_to_its_last_word(describe):
    features, _ = describe("She reads the New York Times when she has time.")
    assert aliases(features, {"New York Times": "times"}) == {"New York Times": "New York Times"}
