"""The table that a parser returns, one row per token."""

import polars as pl

TOKENS = pl.Schema(
    {
        "piece": pl.UInt32,  # The row of the input text.
        "sentence": pl.UInt32,  # A running number.
        "start": pl.UInt32,  # The offset in the piece, in code points.
        "text": pl.String,
        "lemma": pl.String,
        "pos": pl.String,
        "tag": pl.String,
        "morph": pl.String,
        "dep": pl.String,
        "head": pl.UInt32,  # A row of this table; a root is its own head.
    }
)
