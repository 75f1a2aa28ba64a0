"""Applies the user's decisions to what the other stages propose."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.tables import Hierarchy, Seed


def terms(learned_terms: pl.DataFrame) -> pl.DataFrame:
    return learned_terms


def induced(learned_induced: pl.DataFrame) -> pl.DataFrame:
    return learned_induced


def annotations(proposed_annotations: pl.DataFrame) -> pl.DataFrame:
    return proposed_annotations


def statements(proposed_statements: pl.DataFrame) -> pl.DataFrame:
    return proposed_statements


def hierarchy(
    grafted: dict[str, pl.DataFrame],
    decisions: pl.DataFrame,
    terms: pl.DataFrame,
    seed: Seed | None,
    annotations: pl.DataFrame,
    lang: str,
) -> dict[str, pl.DataFrame]:
    from ontogrow.concepts.editing import apply_decisions

    edited = apply_decisions(Hierarchy(**grafted), decisions, lang, terms)
    if seed is not None and not decisions.is_empty():
        from ontogrow.concepts.seeding.grafting import keep_satisfiable

        edited = keep_satisfiable(edited, seed)
    origin, text, kind = pl.col("origin"), pl.col("text"), pl.col("kind")
    named = decisions.filter(verdict="accept")["item"].implode()
    statuses = {"seed": "seed", "decision": "accepted", "glossary": "accepted"}
    status = origin.replace_strict(statuses, default="proposed")
    shown = (
        annotations.filter(pl.col("status").is_in(["proposed", "accepted"]))
        .group_by("concept")
        .agg(defined=text.filter(kind == "definition").first(), names=text.filter(kind == "synonym"))
    )
    own = pl.when(origin == "seed").then(pl.col("definition").replace("", None))
    concepts = edited.concepts.join(shown, on="concept", how="left", maintain_order="left").with_columns(
        definition=pl.coalesce(own, "defined", pl.lit("")),
        synonyms=pl.concat_list("synonyms", pl.col("names").fill_null([])).list.unique(maintain_order=True),
        status=pl.when(origin != "seed", pl.col("concept").is_in(named))
        .then(pl.lit("accepted"))
        .otherwise(status),
    )
    edges = edited.edges.with_columns(status=status)
    return vars(edited) | {"concepts": concepts.drop("defined", "names"), "edges": edges}


STAGES: dict[Callable[..., Any], str] = dict.fromkeys(
    (terms, induced, annotations, statements, hierarchy), "Applying decisions"
)
