"""Finds the class, the individual or the candidate term that each end of an assertion stands for."""

import polars as pl

SIDES = ("subject", "object")


def ground(
    assertions: pl.LazyFrame, aliases: pl.DataFrame, terms: pl.DataFrame, concepts: pl.DataFrame
) -> pl.DataFrame:
    """The assertions whose ends are both terms, and not the same one.

    Each end becomes a concept's key, or the term if it is no concept. `subject_phrase` keeps what the
    sentence said, and the other `subject_` columns describe the term; the object has the same.
    """
    ends = _ends(aliases, terms, concepts).lazy()
    for side in SIDES:
        named = ends.select(pl.all().name.prefix(f"{side}_")).rename({f"{side}_key": side})
        assertions = assertions.rename({side: f"{side}_phrase"}).join(named, on=f"{side}_phrase")
    found = assertions.filter(pl.col("subject") != pl.col("object")).collect(engine="streaming")
    return found.sort("doc", "sentence", "subject_phrase", "predicate", "object_phrase", "pattern")


def _ends(aliases: pl.DataFrame, terms: pl.DataFrame, concepts: pl.DataFrame) -> pl.DataFrame:
    naming = (
        concepts.select("concept", "individual", "origin", term="terms").explode("term").drop_nulls("term")
    )
    names = pl.concat_list("term", "variants", pl.col("synonyms").fill_null([]))
    described = terms.select(
        "term",
        "nominal",
        termhood="score",
        uses="count",
        names=names.list.eval(pl.element().str.to_lowercase()),
    )
    phrase, words = pl.col("phrase"), r"[^\s'’]+"
    dropped = phrase.str.count_matches(words).cast(pl.Int32) - pl.col("term").str.count_matches(words)
    return (
        aliases.select("phrase", "term")
        .join(described, on="term")
        .join(naming, on="term", how="left")
        .filter(pl.col("nominal") | pl.col("concept").is_not_null())
        .select(
            "phrase",
            "term",
            # The user has vouched for what a seed or a glossary holds.
            pl.when(pl.col("origin").is_in(["seed", "glossary"]))
            .then(1.0)
            .otherwise("termhood")
            .alias("termhood"),
            "uses",
            key=pl.coalesce("concept", "term"),
            is_concept=pl.col("concept").is_not_null(),
            individual=pl.col("individual").fill_null(False),
            shortened=(dropped > 0) & ~phrase.str.to_lowercase().is_in(pl.col("names")),
        )
    )
