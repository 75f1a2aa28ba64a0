"""Hands each stage the tables and settings that it takes. Imports wait, since most steps are skipped."""

from typing import TYPE_CHECKING, Any

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.settings import Settings
from ontogrow.tables import Hierarchy

if TYPE_CHECKING:
    from ontogrow.relations.scoring.learned import Validator
    from ontogrow.relations.scoring.methods import Method


def features(built: Snapshot) -> pl.DataFrame:
    from ontogrow.terms.features import describe_terms

    known = _glossary(built) + _seed_labels(built)
    return describe_terms(built.scan("candidates"), built.scan("contexts"), built.lexicon, known=known)


def terms(built: Snapshot, decisions: pl.DataFrame | None = None) -> pl.DataFrame:
    from ontogrow.terms.ranking import rank_terms

    ranked = rank_terms(built["features"], built.lang, **term_lessons(built, decisions))
    only_given = pl.col("status").replace("proposed", "candidate")
    return ranked.with_columns(only_given) if built.settings.glossary_only else ranked


def term_lessons(built: Snapshot, decisions: pl.DataFrame | None = None) -> dict[str, Any]:
    """What the term ranker learns from."""
    return {
        "decisions": built["term_decisions"] if decisions is None else decisions,
        "glossary": _glossary(built),
        "seed_labels": _seed_labels(built),
        "ranker": built.settings.ranker,
    }


def phrases(built: Snapshot) -> pl.DataFrame:
    governed = built.scan("mentions").filter(~pl.col("named")).select(phrase="object", head="head")
    listed = built.scan("hyponyms").select(phrase=pl.concat_list("child", "parent")).explode("phrase")
    both = pl.concat([governed, listed], how="diagonal").drop_nulls("phrase")
    return both.group_by("phrase").agg(pl.col("head").min()).sort("phrase").collect(engine="streaming")


def aliases(built: Snapshot) -> pl.DataFrame:
    from ontogrow.terms.aliases import alias_phrases

    return alias_phrases(built["phrases"], built["features"], built["terms"], built.lang)


def relations(built: Snapshot) -> pl.DataFrame:
    from ontogrow.relations.attested import attest

    return attest(built.scan("mentions"), built["aliases"])


def clusters(built: Snapshot) -> pl.DataFrame:
    from ontogrow.relations.clustering.clusters import cluster_verbs

    return cluster_verbs(built["relations"], built.lexicon, measure=built.settings.verb_measure)


def validator(built: Snapshot) -> dict[str, pl.DataFrame]:
    from ontogrow.relations.scoring.learned import train

    return train(built.scan("mentions"), built.lexicon, built.scan("contexts"))


def trained_validator(built: Snapshot) -> "Validator":
    from ontogrow.relations.scoring.learned import Validator

    return Validator(**built.tables("validator"), relations=built["relations"])


def proposals(built: Snapshot) -> pl.DataFrame:
    from ontogrow.relations.induction import induce

    return induce(built["relations"], built["clusters"], built["terms"])


def described(built: Snapshot, pairs: pl.DataFrame | None = None) -> pl.DataFrame:
    from ontogrow.relations.scoring.methods import describe

    pairs = built["proposals"] if pairs is None else pairs
    return describe(pairs, trained_validator(built), built.lexicon, method(built, built.settings))


def method(built: Snapshot, settings: Settings) -> "Method":
    from ontogrow.relations.scoring.methods import Method
    from ontogrow.relations.sources.choice import open_source

    counts = open_source(settings.counts, built.lexicon, budget=settings.query_budget)
    return Method(
        settings.method, k=settings.k, first=settings.n, thesaurus=settings.thesaurus, counts=counts
    )


def induced(built: Snapshot, decisions: pl.DataFrame | None = None) -> pl.DataFrame:
    from ontogrow.relations.scoring.feedback import validate

    return validate(*relation_lessons(built, decisions), built["terms"])


def relation_lessons(
    built: Snapshot, decisions: pl.DataFrame | None = None
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The described relations with all that were decided on, and the decisions under today's labels."""
    from ontogrow.relations.scoring.feedback import undescribed

    decided = (built["decisions"] if decisions is None else decisions).filter(kind="relation")
    if decided.is_empty():
        return built["described"], decided
    from ontogrow.terms.variants import resolve

    labels = pl.Series(resolve(decided["target"].to_list(), built["terms"], built.lang), dtype=pl.String)
    decided = decided.with_columns(target=pl.coalesce(labels, "target"))
    others = undescribed(built["described"], decided, built["terms"])
    if others.is_empty():
        return built["described"], decided
    return pl.concat([built["described"], described(built, others)]), decided


def arranged(built: Snapshot) -> dict[str, pl.DataFrame]:
    from ontogrow.concepts.hierarchy import build_hierarchy

    hyponyms = built.scan("hyponyms").collect()
    phrases = pl.concat([hyponyms["child"], hyponyms["parent"]]).implode()
    term_of = built["aliases"].filter(pl.col("phrase").is_in(phrases))
    hyponyms = hyponyms.with_columns(pl.col("child", "parent").replace(term_of["phrase"], term_of["term"]))
    grown = build_hierarchy(
        built["terms"],
        built["relations"],
        built["clusters"],
        built["induced"],
        hyponyms,
        built.lexicon,
        glossary=_glossary(built),
        glossary_only=built.settings.glossary_only,
        max_classes=built.settings.max_classes,
    )
    return vars(grown)


def grafted(built: Snapshot) -> dict[str, pl.DataFrame]:
    if built.seed is None:
        return built.tables("arranged")
    from ontogrow.concepts.seeding.grafting import graft

    return vars(graft(Hierarchy(**built.tables("arranged")), built.seed, built["terms"], built.lexicon))


def hierarchy(built: Snapshot, decisions: pl.DataFrame | None = None) -> dict[str, pl.DataFrame]:
    from ontogrow.concepts.editing import apply_decisions

    decisions = built["decisions"] if decisions is None else decisions
    edited = apply_decisions(Hierarchy(**built.tables("grafted")), decisions, built.lang, built["terms"])
    if built.seed is None or decisions.is_empty():
        return vars(edited)
    from ontogrow.concepts.seeding.grafting import keep_satisfiable

    return vars(keep_satisfiable(edited, built.seed))


def _glossary(built: Snapshot) -> list[str]:
    return built["glossary"]["term"].to_list()


def _seed_labels(built: Snapshot) -> list[str]:
    if built.seed is None:
        return []
    classes = built.seed.entities.filter(pl.col("kind") != "property", ~pl.col("deprecated"))
    return pl.concat([classes["label"], classes["synonyms"].explode()]).drop_nulls().unique().sort().to_list()
