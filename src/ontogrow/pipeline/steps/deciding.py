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
    lang: str,
) -> dict[str, pl.DataFrame]:
    from ontogrow.concepts.editing import apply_decisions

    edited = apply_decisions(Hierarchy(**grafted), decisions, lang, terms)
    if seed is None or decisions.is_empty():
        return vars(edited)
    from ontogrow.concepts.seeding.grafting import keep_satisfiable

    return vars(keep_satisfiable(edited, seed))


STAGES: dict[Callable[..., Any], str] = dict.fromkeys(
    (terms, induced, annotations, statements, hierarchy), "Applying decisions"
)
