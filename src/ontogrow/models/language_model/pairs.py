"""Fills in what a table of verb-object pairs leaves unsaid."""

import polars as pl

from ontogrow.languages.heads import head_words


def complete(pairs: pl.DataFrame, lang: str) -> pl.DataFrame:
    """`verb`, `role`, `object` and `head`, without nulls. All but the object are in lower case.

    The role defaults to "object", and the head to a guess from the order of the words.
    """
    given = pairs.with_columns(
        pl.lit(None).alias(name) for name in ("role", "head") if name not in pairs.columns
    )
    given = given.select(pl.col("verb", "role", "object", "head").cast(pl.String).str.strip_chars())
    term = pl.col("object").fill_null("")
    headless = given.select(pl.when(pl.col("head").is_null()).then(term)).to_series()
    return given.select(
        pl.col("verb").fill_null("").str.to_lowercase(),
        pl.col("role").fill_null("object").str.to_lowercase(),
        term,
        pl.col("head").fill_null(head_words(headless, lang)).fill_null("").str.to_lowercase(),
    )
