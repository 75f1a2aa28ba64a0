"""The interface that every source of counts has."""

from typing import Protocol

import polars as pl

COUNTS = pl.Schema({"pair_count": pl.Float64, "verb_count": pl.Float64, "object_count": pl.Float64})


class CountSource(Protocol):
    def counts(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """COUNTS for each row of `verb` and `object`, in order. `role` and `head` are optional.

        A zero means that the phrase was looked for and not found. A failure raises an OntogrowError.
        """
