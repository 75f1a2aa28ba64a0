"""The probability that a sentence makes a statement true of its two classes, and worth keeping.

`part of` has a model of its own, since other things speak for it. `training/statements.py` fits both.
"""

import numpy as np
import polars as pl

from ontogrow.models.boosting import load_trees
from ontogrow.tables import PART_OF

PLAIN_PROBABILITY = 0.75  # How often a `part of` that is stated outright and in full is right.


def score_assertions(described: pl.DataFrame) -> pl.DataFrame:
    """The described assertions, each with a `probability`."""
    parts = (described["predicate"] == PART_OF).to_numpy()
    probability = np.zeros(len(described))
    for name, rows in (("statements", ~parts), ("statements_parts", parts)):
        probability[rows] = load_trees(name).probabilities(described.filter(rows))
    # A short text says little of its terms, so there the wording decides, if it leaves nothing out.
    floor = pl.when(pl.col("narrowings") == 0, pl.Series(parts)).then(
        PLAIN_PROBABILITY * (1 - 1 / pl.col("shortness"))
    )
    return described.with_columns(probability=pl.max_horizontal(pl.Series(probability), floor))
