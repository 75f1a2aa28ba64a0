"""Joins the hierarchy found in the text to the seed."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import Hierarchy, Seed


def grafted(
    arranged: dict[str, pl.DataFrame], seed: Seed | None, proposed_terms: pl.DataFrame, lexicon: Lexicon
) -> dict[str, pl.DataFrame]:
    if seed is None:
        return arranged
    from ontogrow.concepts.seeding.grafting import graft

    return vars(graft(Hierarchy(**arranged), seed, proposed_terms, lexicon))


STAGES: dict[Callable[..., Any], str] = {grafted: "Arranging classes"}
