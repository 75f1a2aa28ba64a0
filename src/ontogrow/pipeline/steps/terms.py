"""From parsed text to ranked terms."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import DECISIONS, Seed


def seed_labels(seed: Seed | None) -> list[str]:
    if seed is None:
        return []
    classes = seed.entities.filter(pl.col("kind") != "property", ~pl.col("deprecated"))
    return pl.concat([classes["label"], classes["synonyms"].explode()]).drop_nulls().unique().sort().to_list()


def term_lessons(
    term_decisions: pl.DataFrame, glossary: pl.DataFrame, seed_labels: list[str], ranker: str
) -> dict[str, Any]:
    """What the term ranker learns from."""
    return {
        "decisions": term_decisions,
        "glossary": glossary["term"].to_list(),
        "seed_labels": seed_labels,
        "ranker": ranker,
    }


def features(
    candidates: pl.LazyFrame,
    contexts: pl.LazyFrame,
    defining: pl.LazyFrame,
    synonyms: pl.LazyFrame,
    hyponyms: pl.LazyFrame,
    marks: pl.LazyFrame,
    lexicon: Lexicon,
) -> pl.DataFrame:
    from ontogrow.terms.features import describe_terms
    from ontogrow.terms.presentation import Presented

    return describe_terms(candidates, contexts, Presented(defining, synonyms, hyponyms, marks), lexicon)


def proposed_terms(
    features: pl.DataFrame,
    glossary: pl.DataFrame,
    seed_labels: list[str],
    ranker: str,
    glossary_only: bool,
    lang: str,
) -> pl.DataFrame:
    lessons = term_lessons(DECISIONS.to_frame(), glossary, seed_labels, ranker)
    return learned_terms(features, lessons, glossary_only, lang)


def learned_terms(
    features: pl.DataFrame, term_lessons: dict[str, Any], glossary_only: bool, lang: str
) -> pl.DataFrame:
    """TERMS as the ranker would have them after learning from the decisions."""
    from ontogrow.terms.ranking import rank_terms

    ranked = rank_terms(features, lang, **term_lessons)
    return ranked.with_columns(pl.col("status").replace("proposed", "candidate")) if glossary_only else ranked


def phrases(
    mentions: pl.LazyFrame, hyponyms: pl.LazyFrame, defining: pl.LazyFrame, assertions: pl.LazyFrame
) -> pl.DataFrame:
    """Every phrase of the parsed tables, with its head if that is known."""
    found = [
        mentions.select(phrase="object", head="head"),
        defining.select(phrase="kind", head="kind_head"),
        defining.select("phrase"),
        *(hyponyms.select(phrase=column) for column in ("child", "parent")),
        *(assertions.select(phrase=column) for column in ("subject", "object")),
    ]
    both = pl.concat(found, how="diagonal").drop_nulls("phrase")
    return both.group_by("phrase").agg(pl.col("head").min()).sort("phrase").collect(engine="streaming")


def aliases(
    phrases: pl.DataFrame, features: pl.DataFrame, proposed_terms: pl.DataFrame, lang: str
) -> pl.DataFrame:
    from ontogrow.terms.aliases import alias_phrases

    return alias_phrases(phrases, features, proposed_terms, lang)


SHARED = (seed_labels, term_lessons, learned_terms)
STAGES: dict[Callable[..., Any], str] = {
    features: "Finding terms",
    proposed_terms: "Ranking terms",
    phrases: "Counting relations",
    aliases: "Counting relations",
}
