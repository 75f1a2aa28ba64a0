"""The relations that the corpus states."""

import polars as pl

from ontogrow.tables import RELATIONS


def attesting(mentions: pl.LazyFrame) -> pl.LazyFrame:
    """Keep the mentions that count: a negated one attests nothing, and a named thing is no term."""
    return mentions.filter(~pl.col("negated") & ~pl.col("named"))


def attest(mentions: pl.LazyFrame, aliases: pl.DataFrame) -> pl.DataFrame:
    """Count each term in each slot, commonest first. A phrase that stands for no term is left out."""
    phrases = (
        attesting(mentions)
        .group_by("verb", "role", "head", phrase="object")
        .agg(count=pl.len())
        .collect(engine="streaming")
        .join(aliases.select("phrase", object="term").drop_nulls(), on="phrase")
    )
    # Variants may differ in their head ("speed of wind", "wind speed"); a term keeps the commonest.
    heads = (
        phrases.group_by("object", "head")
        .agg(pl.col("count").sum())
        .sort("count", "head", descending=[True, False])
        .unique("object", keep="first")
        .drop("count")
    )
    return (
        phrases.group_by("verb", "role", "object")
        .agg(pl.col("count").sum())
        .join(heads, on="object")
        .sort("count", "verb", "role", "object", descending=[True, False, False, False])
        .select(RELATIONS.names())
        .cast(RELATIONS)
    )
