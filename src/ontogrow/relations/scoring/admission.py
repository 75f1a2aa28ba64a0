"""The rule that admits an induced relation, chosen for precision.

A high score is not enough, since two common words reach it by chance. The corpus, the language model and the
source relation must each back the relation, and together back it well. A short text cannot give much evidence
of its own, so there the language model has to give more.
"""

import numpy as np
import polars as pl

# Each bar for a corpus of SIZES[0] relations or fewer, and for one of SIZES[1] or more.
SIZES = (1_000, 30_000)
BARS = {
    "odds": (1.0, 0.5),  # The score, as log-odds.
    "corpus": (-0.5, 0.5),  # The parts of the score that come from the corpus's own usage.
    "model": (2.0, 1.0),  # The language model's PMI.
    "shortfall": (-1.0, -1.5),  # The same, less that of the source relation.
    "support": (-3.5, -1.9),  # The log of CANDIDATES' `support`.
    "together": (-2.0, 1.0),
}
_SURE = 4.0  # A PMI beyond this adds no certainty.
_WELL_SUPPORTED = -1.3


def margins(
    parts: pl.DataFrame, *, model: pl.Series, source: pl.Series, support: pl.Series, relations: int
) -> pl.Series:
    """By how much each relation clears the bar that it is nearest to failing; below zero it fails."""
    corpus = parts.drop("language model", "frequency").sum_horizontal()
    evidence = {
        "odds": parts.sum_horizontal(),
        "corpus": corpus,
        "model": model,
        "shortfall": model - source.clip(upper_bound=_SURE),
        "support": support.log(),
        "together": corpus
        + model.clip(upper_bound=_SURE) / 2
        + support.log().clip(upper_bound=_WELL_SUPPORTED),
    }
    size = np.log(relations + 1)
    cleared = {name: evidence[name] - np.interp(size, np.log(SIZES), bars) for name, bars in BARS.items()}
    return pl.DataFrame(cleared).min_horizontal()
