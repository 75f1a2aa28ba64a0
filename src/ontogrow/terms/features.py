"""Describes every candidate once, so that ranking after a decision needs no corpus and no model."""

import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.terms.learning import SIGNS
from ontogrow.terms.presentation import Presented
from ontogrow.terms.reasons import drawback
from ontogrow.terms.signs import measure_signs
from ontogrow.terms.termhood import termhood
from ontogrow.terms.topic import WIDTH

_CONTEXT = pl.Struct({"link": pl.String, "governor": pl.String, "plausibility": pl.Float32})

_COLUMNS: dict[str, pl.DataType | type[pl.DataType]] = {
    "term": pl.String,
    "variants": pl.List(pl.String),
    "synonyms": pl.List(pl.String),
    "keys": pl.List(pl.String),  # Those of its label and variants.
    "count": pl.UInt32,
    "forms": pl.UInt32,  # How many variants differ by more than case.
    "head": pl.String,
    "shape": pl.String,
    "nominal": pl.Boolean,  # It is a common noun phrase, or the name of a thing of some stated kind.
    "individual": pl.Boolean,
    "kept": pl.Boolean,  # It is proposed before anything is learned, so no phrase is reduced past it.
    "prior": pl.Float64,  # Termhood without labels, as log-odds, with the cut at zero.
    "drawback": pl.String,  # The plainest thing to be said against it, or null.
    **dict.fromkeys(SIGNS, pl.Float32),
    "words": pl.List(pl.UInt32),  # The rows of its content words, the head first.
    "vector": pl.Array(pl.Float32, WIDTH),  # Only single words are embedded.
    "contexts": pl.List(_CONTEXT),  # Those of its head, on the first row that has this head.
}
FEATURES = pl.Schema(_COLUMNS)


def describe_terms(
    candidates: pl.LazyFrame, contexts: pl.LazyFrame, presented: Presented, lexicon: Lexicon
) -> pl.DataFrame:
    """The FEATURES of a corpus."""
    terms = measure_signs(candidates, presented, lexicon)
    if terms.is_empty():
        return FEATURES.to_frame()
    first_head = pl.when(pl.col("head").is_first_distinct()).then("head")
    return (
        terms.with_columns(prior=termhood(terms).round(4), first_head=first_head)
        .join(_by_head(contexts), left_on="first_head", right_on="head", how="left", maintain_order="left")
        .with_columns(
            kept=pl.col("nominal") & (pl.col("prior") >= 0),
            drawback=drawback(),
            forms=pl.col("variants").list.eval(pl.element().str.to_lowercase()).list.n_unique(),
        )
        .select(FEATURES.names())
        .cast(FEATURES)
    )


def _by_head(contexts: pl.LazyFrame) -> pl.DataFrame:
    """Sums in whole thousandths, which unlike floats come to the same in any order."""
    thousandths = (pl.col("plausibility") * 1000).round().cast(pl.Int64)
    return (
        contexts.group_by("head", "link", "governor")
        .agg(thousandths.sum() / 1000)
        .collect(engine="streaming")
        .sort("head", "link", "governor")
        .group_by("head")
        .agg(contexts=pl.struct(*(field.name for field in _CONTEXT.fields)))
    )
