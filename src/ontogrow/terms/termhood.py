"""Termhood without labels, and how many terms become classes.

    termhood(t) = P(a specialist would list t among the field's concepts | t's signs)

The model is a sum of small trees, fitted by `training/terms.py`. It is the same for every language and field.
Decisions correct it for each project (see `learning`).
"""

import numpy as np
import polars as pl

from ontogrow.numeric.vectors import Floats

MIN_PROBABILITY = 0.4  # Of a class.
CUT = float(np.log(MIN_PROBABILITY / (1 - MIN_PROBABILITY)))


def termhood(signs: pl.DataFrame) -> Floats:
    """The log-odds of each row of `measure_signs`."""
    from ontogrow.models.boosting import load_trees

    return load_trees("terms").log_odds(signs)


def at_rank(scores: Floats, rank: int) -> float:
    """The score at a rank counted from 1, or the lowest if there are fewer."""
    return float(np.sort(scores)[-min(max(rank, 1), len(scores))]) if len(scores) else 0.0
