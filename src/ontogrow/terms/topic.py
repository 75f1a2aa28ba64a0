"""How close each candidate lies to the domain's topic, in the space of phrase embeddings.

topic(t) = e(t) · (centre of the likeliest terms - centre of all), in standard deviations. A phrase is also
scored word by word, since one topical word is enough to draw its embedding close: "ideal turbine rotor".
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from numpy.typing import NDArray

if TYPE_CHECKING:
    from ontogrow.models.embedder import Embedder

WIDTH = 96  # Vectors are kept along this many principal axes.

_MOST_EMBEDDED = 6000  # Candidates, besides their words.
_CENTRAL = 100
_MOST_KNOWN = 500


def topic_measures(terms: pl.DataFrame, embedder: "Embedder", known: Sequence[str]) -> pl.DataFrame:
    """`topic`, `word_topic` and `vector` for each term, in order. Unlikely terms are not embedded.

    `terms` has `term`, `count`, `words` and a provisional `prior`. Known terms near the centre move it.
    """
    prior = terms["prior"].to_numpy()
    likely = np.argsort(-prior, kind="stable")[:_MOST_EMBEDDED]
    rows = np.union1d(likely, terms["words"].gather(likely).explode().drop_nulls().to_numpy())
    vectors = embedder.embed(terms["term"].gather(rows).to_list()).astype(np.float64)

    prominence = prior[rows] + np.log(terms["count"].to_numpy()[rows]) / 2
    central = vectors[np.argsort(-prominence, kind="stable")[:_CENTRAL]]
    if known:
        labels = sorted(set(known))
        given = embedder.embed(labels[:: -(-len(labels) // _MOST_KNOWN)])
        direction = central.mean(axis=0) - vectors.mean(axis=0)
        near = given[given @ direction > np.median(central @ direction)]
        central = np.vstack([central, near[:_CENTRAL]])
    centre = central.mean(axis=0)

    lone = terms["shape"].str.len_bytes().to_numpy()[rows] == 1
    measures = pl.DataFrame(
        {
            "row": rows.astype(np.uint32),
            "topic": _standard_projection(vectors, centre, vectors),
            "alone": _standard_projection(vectors, centre, vectors[lone] if lone.any() else vectors),
            "vector": pl.Series(_principal(vectors), dtype=pl.Array(pl.Float32, WIDTH)),
        }
    )
    table = terms.select("words").with_row_index("row")
    by_word = (
        table.explode("words")
        .join(measures.select("alone", words="row"), on="words", how="left", maintain_order="left")
        .group_by("row")
        .agg(word_topic=pl.col("alone").fill_null(0).mean())
    )
    return (
        table.join(measures, on="row", how="left", maintain_order="left")
        .join(by_word, on="row", how="left", maintain_order="left")
        .select(pl.col("topic", "word_topic").fill_null(0), "vector")
    )


def _standard_projection(
    vectors: NDArray[np.float64], centre: NDArray[np.float64], background: NDArray[np.float64]
) -> NDArray[np.float64]:
    direction = centre - background.mean(axis=0)
    reference = background @ direction
    spread = reference.std()
    return np.asarray((vectors @ direction - reference.mean()) / (spread if spread > 1e-9 else np.inf))


def _principal(vectors: NDArray[np.float64]) -> NDArray[np.float32]:
    """Centred, on the main axes, at unit length."""
    centred = vectors - vectors.mean(axis=0)
    projected = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -WIDTH:]
    return np.asarray(projected / (np.linalg.norm(projected, axis=1, keepdims=True) + 1e-9), np.float32)
