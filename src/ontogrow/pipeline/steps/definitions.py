"""From defining sentences to the definitions and synonyms of terms and classes."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.tables import ANNOTATIONS, DEFINITIONS


def definitions(
    defining: pl.LazyFrame, sentences: pl.LazyFrame, proposed_terms: pl.DataFrame, lang: str
) -> pl.DataFrame:
    from ontogrow.terms.variants import resolve

    found = defining.join(sentences, on=["doc", "sentence"]).sort("doc", "sentence", "phrase").collect()
    term = pl.Series(resolve(found["phrase"].to_list(), proposed_terms, lang), dtype=pl.String)
    score = pl.when(pl.col("pattern").is_in(["apposition", "label", "term last"])).then(0.4).otherwise(0.7)
    ranked = found.with_columns(term=term, score=score).drop_nulls("term")
    return (
        ranked.sort("term", -pl.col("score"), maintain_order=True)
        .select(DEFINITIONS.names())
        .cast(DEFINITIONS)
    )


def proposed_annotations() -> pl.DataFrame:
    return ANNOTATIONS.to_frame()


STAGES: dict[Callable[..., Any], str] = {
    definitions: "Finding definitions",
    proposed_annotations: "Finding definitions",
}
