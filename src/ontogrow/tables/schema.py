"""The notation of the schemas."""

import polars as pl

Strings = pl.List(pl.String)


def schema(**columns: pl.DataType | type[pl.DataType]) -> pl.Schema:
    return pl.Schema(columns)
