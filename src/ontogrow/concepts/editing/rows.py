"""Moves the few rows that decisions touch between a table and Python."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import polars as pl


def among(column: str, values: Iterable[str]) -> pl.Expr:
    listed = values if isinstance(values, pl.Series) else pl.Series(list(values), dtype=pl.String)
    return pl.col(column).is_in(listed.implode())


def with_rows(table: pl.DataFrame, rows: Sequence[dict[str, Any]]) -> pl.DataFrame:
    """The table and then the rows, which are null in the columns that they lack."""
    if not rows:
        return table
    return pl.concat(
        [table, pl.DataFrame([_column(name, kind, rows) for name, kind in table.schema.items()])]
    )


def _column(name: str, kind: pl.DataType, rows: Sequence[dict[str, Any]]) -> pl.Series:
    values = [row.get(name) for row in rows]
    if kind == pl.List(pl.String):  # Polars is slow to take many Python lists.
        return pl.Series(name, list(map(json.dumps, values))).str.json_decode(kind)
    return pl.Series(name, values, kind)
