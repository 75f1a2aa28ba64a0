"""Fills in what a table of verb-object pairs leaves unsaid."""

import polars as pl


def complete(pairs: pl.DataFrame, lang: str) -> pl.DataFrame:
    """`verb`, `role`, `object` and `head`, without nulls. All but the object are in lower case.

    The role defaults to "object". The head defaults to the last word before any "of" in English, and to the
    first word in the other languages.
    """
    given = pairs.with_columns(
        pl.lit(None).alias(name) for name in ("role", "head") if name not in pairs.columns
    )
    given = given.select(pl.col("verb", "role", "object", "head").cast(pl.String).str.strip_chars())
    term = pl.col("object").fill_null("")
    head = (
        term.str.replace(" of .*", "").str.extract(r"(\S+)$") if lang == "en" else term.str.extract(r"^(\S+)")
    )
    return given.select(
        pl.col("verb").fill_null("").str.to_lowercase(),
        pl.col("role").fill_null("object").str.to_lowercase(),
        term,
        pl.col("head").fill_null(head).fill_null("").str.to_lowercase(),
    )
