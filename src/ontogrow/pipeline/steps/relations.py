"""From mentions to attested relations, verb clusters and scored induced relations."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import DECISIONS, Hierarchy

if TYPE_CHECKING:
    from ontogrow.relations.scoring.learned import Validator
    from ontogrow.relations.scoring.methods import Method


def relations(mentions: pl.LazyFrame, aliases: pl.DataFrame) -> pl.DataFrame:
    from ontogrow.relations.attested import attest

    return attest(mentions, aliases)


def clusters(relations: pl.DataFrame, lexicon: Lexicon, verb_measure: Any) -> pl.DataFrame:
    from ontogrow.relations.clustering.clusters import cluster_verbs

    return cluster_verbs(relations, lexicon, measure=verb_measure)


def proposals(relations: pl.DataFrame, clusters: pl.DataFrame, proposed_terms: pl.DataFrame) -> pl.DataFrame:
    from ontogrow.relations.induction import induce

    return induce(relations, clusters, proposed_terms)


def validator(mentions: pl.LazyFrame, contexts: pl.LazyFrame, lexicon: Lexicon) -> dict[str, pl.DataFrame]:
    from ontogrow.relations.scoring.learned import train

    return train(mentions, lexicon, contexts)


def trained_validator(validator: dict[str, pl.DataFrame], relations: pl.DataFrame) -> "Validator":
    from ontogrow.relations.scoring.learned import Validator

    return Validator(**validator, relations=relations)


def scoring_method(
    method: Any, k: float, n: int, thesaurus: Path | None, counts: str, query_budget: int, lexicon: Lexicon
) -> "Method":
    from ontogrow.relations.scoring.methods import Method
    from ontogrow.relations.sources.choice import open_source

    source = open_source(counts, lexicon, budget=query_budget)
    return Method(method, k=k, first=n, thesaurus=thesaurus, counts=source)


def lent(
    proposals: pl.DataFrame, trained_validator: "Validator", scoring_method: "Method", lexicon: Lexicon
) -> pl.DataFrame:
    from ontogrow.relations.scoring.methods import describe

    return describe(proposals, trained_validator, lexicon, scoring_method)


def complementary(lent: pl.DataFrame, proposed_terms: pl.DataFrame) -> pl.DataFrame:
    """INDUCED from the verb clusters alone, as evidence for the hierarchy."""
    return learned_induced((lent, DECISIONS.to_frame()), proposed_terms)


def described(
    lent: pl.DataFrame,
    relations: pl.DataFrame,
    grafted: dict[str, pl.DataFrame],
    proposed_terms: pl.DataFrame,
    predicates: pl.DataFrame,
    trained_validator: "Validator",
    scoring_method: "Method",
    lexicon: Lexicon,
) -> pl.DataFrame:
    """What close verbs lend and what families of classes suggest. The paper's methods have only the first."""
    if scoring_method.name != "learned":
        return lent
    from ontogrow.relations.families import family_support, induce_in_families
    from ontogrow.relations.induction import RELATION
    from ontogrow.relations.scoring.admission import with_families
    from ontogrow.relations.scoring.methods import describe

    support = family_support(relations, Hierarchy(**grafted), proposed_terms, predicates, lexicon.lang)
    more = induce_in_families(
        support.join(lent, on=RELATION, how="anti", maintain_order="left"), relations, proposed_terms
    )
    return with_families(pl.concat([lent, describe(more, trained_validator, lexicon)]), support)


def relation_lessons(
    described: pl.DataFrame,
    decisions: pl.DataFrame,
    proposed_terms: pl.DataFrame,
    trained_validator: "Validator",
    scoring_method: "Method",
    lexicon: Lexicon,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The described relations with all that were decided on, and the decisions under today's labels."""
    from ontogrow.relations.scoring.feedback import undescribed
    from ontogrow.relations.scoring.methods import describe

    decided = decisions.filter(kind="relation")
    if decided.is_empty():
        return described, decided
    from ontogrow.terms.variants import resolve

    labels = pl.Series(resolve(decided["target"].to_list(), proposed_terms, lexicon.lang), dtype=pl.String)
    decided = decided.with_columns(target=pl.coalesce(labels, "target"))
    others = undescribed(described, decided, proposed_terms)
    if others.is_empty():
        return described, decided
    return pl.concat([described, describe(others, trained_validator, lexicon, scoring_method)]), decided


def proposed_induced(described: pl.DataFrame, proposed_terms: pl.DataFrame) -> pl.DataFrame:
    return learned_induced((described, DECISIONS.to_frame()), proposed_terms)


def learned_induced(
    relation_lessons: tuple[pl.DataFrame, pl.DataFrame], proposed_terms: pl.DataFrame
) -> pl.DataFrame:
    """INDUCED as the validator would have it after learning from the decisions."""
    from ontogrow.relations.scoring.feedback import validate

    return validate(*relation_lessons, proposed_terms)


SHARED = (trained_validator, scoring_method, relation_lessons, learned_induced)
STAGES: dict[Callable[..., Any], str] = {
    relations: "Counting relations",
    clusters: "Clustering verbs",
    proposals: "Inducing relations",
    validator: "Training the validator",
    lent: "Scoring induced relations",
    described: "Scoring induced relations",
    complementary: "Scoring induced relations",
    proposed_induced: "Scoring induced relations",
}
