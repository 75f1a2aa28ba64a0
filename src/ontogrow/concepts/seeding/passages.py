"""Finds where each document first mentions a class, since there it is likeliest to say what it is."""

from collections.abc import Sequence

import polars as pl

_MAX_DOCUMENTS = 20
_SENTENCES_EACH = 2


def first_mentions(forms: Sequence[Sequence[str]], sentences: pl.LazyFrame) -> list[list[str]]:
    """For each list of a class's written forms, the first sentences of each document that hold one."""
    wanted = (
        pl.DataFrame({"form": forms}, schema={"form": pl.List(pl.String)})
        .with_row_index("row")
        .explode("form")
        .select("row", _spaced("form"))
        .filter(pl.col("form").str.len_chars() > 2)
        .unique()
    )
    found: dict[int, list[str]] = {}
    if wanted.height:
        patterns = wanted["form"].unique().to_list()
        hits = (
            sentences.with_columns(form=_spaced("text").str.extract_many(patterns, overlapping=True))
            .select("doc", "sentence", "form")
            .explode("form")
            .join(wanted.lazy(), on="form")
            .group_by("row", "doc")
            .agg(pl.col("sentence").unique().bottom_k(_SENTENCES_EACH))
            .filter(pl.col("doc").rank("ordinal").over("row") <= _MAX_DOCUMENTS)
            .explode("sentence")
            .collect(engine="streaming")
        )
        texts = sentences.join(hits.lazy(), on=["doc", "sentence"]).sort("doc", "sentence")
        found = dict(texts.group_by("row").agg("text").collect().iter_rows())
    return [found.get(row, []) for row in range(len(forms))]


def _spaced(column: str) -> pl.Expr:
    """Lower-case words with a space on each side, so that a search finds whole words only."""
    words = pl.col(column).str.to_lowercase().str.replace_all(r"[^\p{L}\p{N}]+", " ").str.strip_chars()
    return (" " + words + " ").alias(column)
