"""From assertions to statements and predicates, on small tables."""

import polars as pl
import pytest

from ontogrow.lexicon.wordnet import load_wordnet
from ontogrow.relations.statements.features import describe_assertions
from ontogrow.relations.statements.gathering import gather_statements
from ontogrow.relations.statements.grounding import ground
from ontogrow.relations.statements.implications import with_implications
from ontogrow.relations.statements.predicates import merge_verbs
from ontogrow.relations.statements.scoring import score_assertions
from ontogrow.tables import ALIASES, ASSERTIONS, CONCEPTS, EDGES, HYPONYMS, TERMS, ClauseCue, NounCue


def table(schema, rows):
    return pl.DataFrame(rows, schema=schema)


def said(text, pattern="active", **cues):
    subject, predicate, object_ = text.split("|")
    plain = {"clause_cues": 0, "subject_cues": 0, "object_cues": 0}
    return {"subject": subject, "predicate": predicate, "object": object_, "pattern": pattern} | plain | cues


def statements(*assertions, shortened=None, no_class=(), kinds=(), listed=()):
    """The statements by their text. Every phrase is a term and a class, unless it is said not to be."""
    rows = [row | {"doc": 1, "sentence": index} for index, row in enumerate(assertions)]
    phrases = {row[side] for row in rows for side in ("subject", "object")} | {child for child, _ in listed}
    aliases = {phrase: phrase for phrase in phrases} | (shortened or {})
    terms = sorted(set(aliases.values()))
    hyponyms = [{"doc": 1, "child": child, "parent": parent, "pattern": "list"} for child, parent in listed]
    grounded = ground(
        with_implications(table(ASSERTIONS, rows).lazy(), table(HYPONYMS, hyponyms).lazy(), "en"),
        table(ALIASES, [{"phrase": phrase, "term": term} for phrase, term in aliases.items()]),
        table(
            TERMS, [{"term": t, "variants": [t], "count": 5, "score": 0.7, "nominal": True} for t in terms]
        ),
        table(
            CONCEPTS, [{"concept": t, "terms": [t], "origin": "corpus"} for t in terms if t not in no_class]
        ),
    )
    scored = score_assertions(describe_assertions(grounded, load_wordnet("en"), "en"))
    edges = table(EDGES, [{"concept": child, "parent": parent} for child, parent in kinds])
    found = gather_statements(scored, edges).to_dicts()
    return {"|".join((row["subject"], row["predicate"], row["object"])): row for row in found}


def test_sentences_that_say_the_same_are_one_statement_with_the_best_source_first():
    doubted = said("shaft|turn|impeller", clause_cues=ClauseCue.EMBEDDED, subject_cues=NounCue.QUALIFIED)
    (row,) = statements(doubted, said("shaft|turn|impeller")).values()
    assert (row["count"], row["status"]) == (2, "proposed")
    assert [source["sentence"] for source in row["sources"]] == [1, 0]


def test_a_shortened_phrase_lowers_the_score():
    whole = statements(said("strainer|starve|impeller"))
    short = statements(said("blocked strainer|starve|impeller"), shortened={"blocked strainer": "strainer"})
    assert short["strainer|starve|impeller"]["score"] < whole["strainer|starve|impeller"]["score"]


def test_a_statement_about_a_term_that_is_no_class_is_a_candidate():
    assert (
        statements(said("shaft|turn|impeller"), no_class=["shaft"])["shaft|turn|impeller"]["status"]
        == "candidate"
    )


def test_parts_form_no_cycle():
    found = statements(
        *(said(f"{a}|part of|{b}", "is part of") for a, b in [("hub", "rotor"), ("rotor", "hub")])
    )
    assert sorted(row["status"] for row in found.values()) == ["candidate", "proposed"]


def test_a_genitive_gives_a_part_only_with_more_evidence():
    found = statements(said("cornea|part of|eye", "genitive"), said("price|part of|bond", "genitive"))
    assert {text: row["status"] for text, row in found.items()} == {"cornea|part of|eye": "proposed"}


def test_a_suggested_part_gives_way_to_the_hierarchy_and_a_stated_one_does_not():
    for pattern, status in (("genitive", "candidate"), ("is part of", "proposed")):
        found = statements(said("cornea|part of|eye", pattern), kinds=[("cornea", "eye")])
        assert found["cornea|part of|eye"]["status"] == status


@pytest.mark.parametrize(
    ("cues", "inherited"), [(NounCue.PLURAL, True), (NounCue.PLURAL | NounCue.QUANTIFIED, False)]
)
def test_listed_kinds_inherit_what_is_said_of_them_all(cues, inherited):
    found = statements(
        said("cabin sensor|feed|autopilot", subject_cues=cues), listed=[("altimeter", "Cabin Sensors")]
    )
    assert ("altimeter|feed|autopilot" in found) == inherited


def test_no_assertions_give_no_statements():
    assert statements() == {}


@pytest.mark.parametrize(
    ("verbs", "merged"),
    [
        ("analyze analyse", {"analyse": "analyze"}),
        ("fulfill fulfil", {"fulfil": "fulfill"}),
        ("recreate re-create", {"re-create": "recreate"}),
        ("buy purchase sell", {"purchase": "buy"}),
        ("increase decrease", {}),
        ("lend borrow", {}),
        ("open close", {}),
        ("secrete excrete", {}),
    ],
)
def test_only_spellings_and_synonyms_merge_and_the_commonest_names_them(verbs, merged):
    rows = [
        {"verb": verb, "role": "object", "object": "bond", "count": 9 - rank}
        for rank, verb in enumerate(verbs.split())
    ]
    relations = pl.DataFrame(rows)
    assert dict(merge_verbs(relations, relations.clear(), load_wordnet("en"), "en").rows()) == merged


def test_synonyms_that_the_field_uses_differently_stay_apart():
    relations = pl.DataFrame(
        {"verb": ["buy", "purchase"], "role": "object", "object": ["time", "bond"], "count": 2}
    )
    assert merge_verbs(relations, relations.clear(), load_wordnet("en"), "en").is_empty()
