"""Moves the few rows that decisions touch between a table and Python."""

from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl


def among(column: str, values: Iterable[str]) -> pl.Expr:
    listed = values if isinstance(values, pl.Series) else pl.Series(list(values), dtype=pl.String)
    return pl.col(column).is_in(listed.implode())


def with_rows(table: pl.DataFrame, rows: Sequence[dict[str, Any]]) -> pl.DataFrame:
    """The table and then the rows, which are null in the columns that they lack."""
    return pl.concat([table, pl.DataFrame(rows, schema=table.schema)]) if rows else table
