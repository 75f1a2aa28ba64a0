"""The rules that admit an induced relation, chosen for precision.

A high score is not enough, since two common words reach it by chance, and a verb's synonym takes its nouns
without teaching anything. So a relation needs witnesses in its family (`relations.families`), and then passes
in one of two ways.

- Its slot is typical of the family, and neither the corpus nor the language model is against it.
- A close verb lends it, and the corpus, the language model and the source relation each back it, and together
  back it well. A short text cannot give much evidence of its own, so there the language model has to give
  more. A subject is never lent, since a close verb may have another voice: a bond pays, but does not repay.
"""

import numpy as np
import polars as pl

from ontogrow.relations.induction import RELATION
from ontogrow.relations.scoring.feedback import PART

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
MAX_PMI = 4.0  # A PMI beyond this adds no certainty.
MAX_LOG_SUPPORT = -1.3  # Nor does support beyond this.
MIN_TYPICAL_EVIDENCE = 2.0  # The log-odds that the corpus and the language model give together.
_UNSUPPORTED_MARGIN = -1.0  # The most for a relation with no witnesses; decisions can still outweigh it.


def margins(
    parts: pl.DataFrame, *, model: pl.Series, source: pl.Series, support: pl.Series, relations: int
) -> pl.Series:
    """By how much each lent relation clears the bar that it is nearest to failing."""
    corpus = parts.drop("language model", "frequency").sum_horizontal()
    evidence = {
        "odds": parts.sum_horizontal(),
        "corpus": corpus,
        "model": model,
        "shortfall": model - source.clip(upper_bound=MAX_PMI),
        "support": support.log(),
        "together": corpus
        + model.clip(upper_bound=MAX_PMI) / 2
        + support.log().clip(upper_bound=MAX_LOG_SUPPORT),
    }
    size = np.log(relations + 1)
    cleared = {name: evidence[name] - np.interp(size, np.log(SIZES), bars) for name, bars in BARS.items()}
    return pl.DataFrame(cleared).min_horizontal()


def with_families(described: pl.DataFrame, support: pl.DataFrame) -> pl.DataFrame:
    """Adds `sisters` from SUPPORT, and sets the `margin` by both rules. Below zero a relation fails."""
    model, lent = pl.col(f"{PART}language model"), pl.col("margin")
    corpus = pl.col("odds") - model - pl.col(f"{PART}frequency")
    as_typical = pl.min_horizontal("odds", model, corpus, model + corpus - MIN_TYPICAL_EVIDENCE)
    can_lend = pl.col("typical").is_not_null() & (pl.col("role") != "subject")
    as_lent = pl.when(can_lend).then(lent).otherwise(lent.clip(upper_bound=_UNSUPPORTED_MARGIN))
    return (
        described.drop("sisters")
        .join(support, on=RELATION, how="left", maintain_order="left")
        .with_columns(
            pl.col("sisters").fill_null([]),
            margin=pl.max_horizontal(pl.when("typical").then(as_typical), as_lent),
        )
        .select(described.columns)
    )
