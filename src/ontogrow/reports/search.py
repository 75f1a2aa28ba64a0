"""Finds classes, verbs and terms by a part of their name, whatever its case and accents."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.pages import verb_index


def holds(text: pl.Expr, typed: str) -> pl.Expr:
    return _plain(text).str.contains(_plain(pl.lit(typed)), literal=True)


def search(built: Snapshot, typed: str, limit: int) -> pl.DataFrame:
    """Whole names first, then those that start with the text, then the rest; commonest first in each."""
    concepts = built["hierarchy/concepts"]
    terms = built["terms"].filter(~pl.col("term").is_in(concepts["terms"].explode().drop_nulls().implode()))
    synonyms = pl.col("synonyms").list.join("\n")
    found = [
        concepts.select("label", "count", kind=pl.lit("class"), name="concept", also=synonyms),
        verb_index(built).select("count", kind=pl.lit("verb"), name="verb", label="verb"),
        terms.select("count", kind=pl.lit("term"), name="term", label="term"),
    ]
    label, wanted = _plain(pl.col("label")), _plain(pl.lit(typed))
    order = [label == wanted, pl.col("kind") != "term", label.str.starts_with(wanted), pl.col("count")]
    return (
        pl.concat(found, how="diagonal_relaxed")
        .filter(holds(pl.concat_str("label", "also", separator="\n", ignore_nulls=True), typed))
        .sort(order, descending=True, nulls_last=True, maintain_order=True)
        .select("kind", "name", "label", "count")
        .head(limit)
    )


def _plain(text: pl.Expr) -> pl.Expr:
    return text.str.normalize("NFD").str.replace_all(r"\p{Mn}", "").str.to_lowercase()
