"""The paper's score from counts, and its two combinations (Béchet, Roche and Chauché, 2.3 and 2.4).

    MI³(v, o) = ln(nb(v, o)³ / (nb(v) nb(o)))
    weighted  = k · vectors + (1 − k) · counts, each normalised
    adaptive  = 1 + normalised counts for the first n by vectors, and vectors for the rest

The paper does not say how it normalises. Scaling from the least score to the greatest gives its Table 5.
"""

from collections.abc import Callable

import numpy as np
import polars as pl

from ontogrow.numeric.matrices import Indices
from ontogrow.numeric.vectors import Floats

UNSEEN = -100.0  # Stands for ln 0, and is below the MI³ of any pair that was found.


def mi3(counts: pl.DataFrame) -> Floats:
    """Cubic mutual information from the columns pair_count, verb_count and object_count."""
    value = 3 * pl.col("pair_count").log() - pl.col("verb_count").log() - pl.col("object_count").log()
    return (
        counts.select(pl.when(value.is_finite()).then(value.clip(UNSEEN)).otherwise(UNSEEN))
        .to_series()
        .to_numpy()
    )


def normalised(scores: Floats) -> Floats:
    """Scale to between 0 and 1. Pairs never seen get 0, and do not stretch the scale."""
    seen = scores[scores > UNSEEN]
    if not seen.size or seen.min() == seen.max():
        return (scores > UNSEEN) / 2
    # With unseen pairs below them, the least seen must stay above 0.
    least = seen.min() - (seen.size < scores.size)
    return np.asarray(np.maximum(scores - least, 0) / (seen.max() - least))


def weighted(vectors: Floats, counts: Floats, k: float) -> Floats:
    return k * normalised(vectors) + (1 - k) * normalised(counts)


def adaptive(vectors: Floats, count: Callable[[Indices], Floats], first: int) -> Floats:
    """`count` gives the MI³ of some rows, and is asked only about the first."""
    best = np.argsort(-vectors, kind="stable")[:first]
    scores = vectors.copy()
    scores[best] = 1 + normalised(count(best))
    return scores
