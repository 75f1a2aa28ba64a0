"""Joins the hierarchy found in the text to the seed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import polars as pl

from ontogrow.errors import InputError
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import SCOPE, Hierarchy, Seed

if TYPE_CHECKING:
    from ontogrow.concepts.evidence.nodes import Sources


def scope(
    arranged: dict[str, pl.DataFrame],
    proposed_terms: pl.DataFrame,
    seed: Seed | None,
    under: list[str],
    lexicon: Lexicon,
) -> pl.DataFrame:
    if seed is None:
        if under:
            raise InputError(
                '--under names a class of the seed, and there is none. Give --seed, or --under "".'
            )
        return SCOPE.to_frame()
    from ontogrow.concepts.seeding.scope import judge_terms

    named = arranged["concepts"].filter(pl.col("origin") != "role")
    return judge_terms(proposed_terms, named["concept"].to_list(), seed, under, lexicon)


def grafted(
    arranged: dict[str, pl.DataFrame],
    seed: Seed | None,
    scope: pl.DataFrame,
    sources: "Sources",
    sentences: pl.LazyFrame,
    under: list[str],
    free_standing: bool,
    glossary_only: bool,
    max_classes: int,
    lexicon: Lexicon,
) -> dict[str, pl.DataFrame]:
    if seed is None:
        return arranged
    from ontogrow.concepts.seeding.grafting import graft

    found = Hierarchy(**arranged)
    room = 0 if glossary_only else max(0, max_classes - found.concepts.height)
    grown = graft(
        found, seed, scope, sources, sentences, lexicon, under=under, free_standing=free_standing, room=room
    )
    return vars(grown)


STAGES: dict[Callable[..., Any], str] = dict.fromkeys((scope, grafted), "Arranging classes")
