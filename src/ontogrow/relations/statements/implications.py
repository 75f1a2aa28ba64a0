"""Adds the assertions that a document implies, and does not spell out."""

import polars as pl

from ontogrow.languages.inflection import stems
from ontogrow.languages.registry import get_language
from ontogrow.tables import PART_OF, ClauseCue, NounCue

_UNSURE = ClauseCue.PAST | ClauseCue.HEDGED | ClauseCue.OCCASIONAL | ClauseCue.EMBEDDED


def with_implications(assertions: pl.LazyFrame, hyponyms: pl.LazyFrame, lang: str) -> pl.LazyFrame:
    return pl.concat([assertions, _had_parts(assertions, lang), _of_listed_kinds(assertions, hyponyms, lang)])


def _had_parts(assertions: pl.LazyFrame, lang: str) -> pl.LazyFrame:
    """What a thing has may be a part of it."""
    had = assertions.filter(pl.col("predicate").is_in(get_language(lang).statements.having), pattern="active")
    return had.with_columns(
        subject="object",
        object="subject",
        subject_cues="object_cues",
        object_cues="subject_cues",
        predicate=pl.lit(PART_OF),
        pattern=pl.lit("has"),
    )


def _of_listed_kinds(assertions: pl.LazyFrame, hyponyms: pl.LazyFrame, lang: str) -> pl.LazyFrame:
    """What a plain sentence says of a bare plural holds for each kind that its document lists under it.

    A phrase of one word is too wide for that: "pumps move water" is not said of every pump in a list.
    """
    listed = hyponyms.filter(
        pl.col("pattern").str.contains("list|heading"), pl.col("parent").str.contains(" ")
    )
    listed = listed.select("doc", "child", kind=_stem("parent", lang)).unique()
    general = assertions.filter(
        pl.col("subject_cues") == int(NounCue.PLURAL),
        pl.col("clause_cues") & int(_UNSURE) == 0,
        pl.col("predicate") != PART_OF,
    )
    inherited = general.with_columns(kind=_stem("subject", lang)).join(listed, on=["doc", "kind"])
    return inherited.with_columns(subject="child").drop("child", "kind")


def _stem(column: str, lang: str) -> pl.Expr:
    """A heading may keep its capitals and its plural, which the stem of the phrase loses."""
    phrases = pl.col(column).str.to_lowercase()
    return phrases.map_batches(
        lambda batch: pl.Series(stems(batch, lang), dtype=pl.String), pl.String, is_elementwise=True
    )
