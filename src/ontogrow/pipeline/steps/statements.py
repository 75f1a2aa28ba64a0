"""From what sentences assert to statements between classes."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.tables import PREDICATES, STATEMENTS


def predicates() -> pl.DataFrame:
    return PREDICATES.to_frame()


def proposed_statements() -> pl.DataFrame:
    return STATEMENTS.to_frame()


STAGES: dict[Callable[..., Any], str] = {
    predicates: "Gathering statements",
    proposed_statements: "Gathering statements",
}
