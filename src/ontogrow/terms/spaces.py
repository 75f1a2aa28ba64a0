"""The feature spaces of Basili, Pazienza and Zanzotto (2002).

    Φ   rf(t), the candidate's relative frequency
    Σ   v(t)[link] = Σ plausibility, over the contexts of t's head
    Λ   v(t)[link, governor], the same by governing lemma

Σ and Λ are normalised, here to sum to 1, and a product of spaces sets their vectors side by side.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.errors import InputError

SPACES = {
    "phi": "Φ",
    "sigma": "Σ",
    "lambda": "Λ",
    "phi-sigma": "Φ×Σ",
    "phi-lambda": "Φ×Λ",
    "phi-sigma-lambda": "Φ×Σ×Λ",
}


@dataclass(frozen=True)
class Space:
    """A vector for each candidate, and a name for each axis."""

    vectors: sparse.csr_array
    axes: list[str]


def build_space(features: pl.DataFrame, name: str) -> Space:
    """One of SPACES, with a row for each row of `features`."""
    if name not in SPACES:
        raise InputError(f"There is no term space {name!r}. Choose from {', '.join(SPACES)}.")
    counts = features["count"].to_numpy()[:, None] / max(features["count"].sum(), 1)
    phi = Space(sparse.csr_array(counts), ["frequency"])
    axes = {"sigma": pl.col("link"), "lambda": pl.format("({}, {})", "link", "governor")}
    parts = [phi if part == "phi" else _exogenous(features, axes[part]) for part in name.split("-")]
    vectors = sparse.hstack([part.vectors for part in parts], format="csr", dtype=np.float32)
    return Space(vectors, [axis for part in parts for axis in part.axes])


def _exogenous(features: pl.DataFrame, axis: pl.Expr) -> Space:
    plausibility = pl.col("plausibility")
    heads = features.select("contexts", "head", group=pl.col("head").rank("dense") - 1)
    cells = (
        heads.drop_nulls("contexts")
        .explode("contexts")
        .unnest("contexts")
        .group_by("group", axis=axis, maintain_order=True)
        .agg(plausibility.sum())
        .with_columns(plausibility / plausibility.sum().over("group"))
    )
    axes = cells["axis"].unique().sort().to_list() or ["no context"]
    places = cells.select("group", pl.col("axis").rank("dense") - 1).cast(pl.Int32).to_numpy().T
    by_head = sparse.csr_array((cells["plausibility"], places), (heads["head"].n_unique(), len(axes)))
    return Space(by_head[heads["group"].to_numpy()], axes)
