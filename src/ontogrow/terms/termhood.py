"""Termhood without labels, and how many terms become classes.

    termhood(t) = P(a specialist would list t among the field's concepts | t's signs)

The model is a sum of small trees, fitted by `training/terms.py`. It is the same for every language and field.
Decisions correct it for each project (see `learning`).

Terms are proposed from the best down for as long as their mean score stays high, which bounds the expected
share of poor classes. A field with many sure terms thus gets many classes. The bound is set against the
corpus's own best terms, since every score is lower in a text that defines nothing.
"""

import numpy as np
import polars as pl

from ontogrow.numeric.vectors import Floats

_BEST = 50  # Terms.
_MIN_MEAN_SCORE = 0.7  # Of the classes, as a share of that of the best terms.
_MIN_SCORE = 0.28  # Of a class,
_MIN_SCORE_OF_BEST = 0.15  # unless it is among the best terms: a few sentences make no term sure.

_MAX_PASSING_USES = 2
_MAX_EVERYDAY_RARITY = 9.5  # About one word in 13,000.
_MIN_DESCRIBING = 0.75  # An adjective's likeness to the listed describing ones, in standard deviations.
_ODDS_OF_DESCRIPTION = -3.0  # Well below any class.


def termhood(signs: pl.DataFrame) -> Floats:
    """The log-odds of each row of `measure_signs`."""
    from ontogrow.models.boosting import load_trees

    odds = load_trees("terms").log_odds(signs)
    return np.where(signs.select(is_description()).to_series(), odds.clip(max=_ODDS_OF_DESCRIPTION), odds)


def is_description() -> pl.Expr:
    """Whether a phrase's only modifier judges or counts, and nothing shows it to be a term: "common faults".

    The wordnet's word for it is not enough if the text has it only in the plural, as the opening of a list.
    """
    col = pl.col
    presented = pl.sum_horizontal("defined", "introduced", "abbreviated", "renamed", "as_type") > 0
    listed, has_singular = col("listed").fill_null(False), col("variants").list.contains(col("term"))
    alike = (col("modifier_describing") > _MIN_DESCRIBING) & (col("modifier_rarity") < _MAX_EVERYDAY_RARITY)
    in_passing = (col("count") <= _MAX_PASSING_USES) & ~(listed & has_singular)
    describes = (col("vague") & ~listed) | ((col("descriptive") | alike) & in_passing)
    return (col("shape").is_in(["AN", "NA"]) & describes & ~presented).fill_null(False)


def class_cut(odds: Floats) -> float:
    """The lowest log-odds of a class, given those of every term that could be one."""
    ranked = np.sort(odds)[::-1]
    scores = 1 / (1 + np.exp(-ranked))
    means = scores.cumsum() / np.arange(1, len(scores) + 1)
    floor = np.where(np.arange(len(scores)) < _BEST, _MIN_SCORE_OF_BEST, _MIN_SCORE)
    chosen = ranked[(means >= _MIN_MEAN_SCORE * means[:_BEST][-1:]) & (scores >= floor)]
    return float(chosen[-1]) if len(chosen) else 0.0


def at_rank(scores: Floats, rank: int) -> float:
    """The score at a rank counted from 1, or the lowest if there are fewer."""
    return float(np.sort(scores)[-min(max(rank, 1), len(scores))]) if len(scores) else 0.0
