"""Termhood without labels, and how many terms become classes.

    termhood(t) = P(a specialist would list t among the field's concepts | t's signs)

The model is a sum of small trees, fitted by `training/terms.py`. It is the same for every language and field.
Its score is adjusted for general words and descriptions. Decisions correct it for each project (see
`learning`).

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

# Added to the model's log-odds.
_PRESENTED = 0.3  # The text defines, introduces, abbreviates or renames the term.
_GENERAL_NOUN = -0.7  # It does not, and the term is an everyday abstract noun: "implementation".
_EMPTY_HEAD = -0.15  # It does not; for each standard deviation of the head's likeness to "thing" or "aspect".
_MAX_GENERAL_RARITY = 11.5  # About one word in 100,000.
_MIN_CONCRETE_SHARE = 0.2  # Of a concrete noun's senses in the wordnet, by weight.

_MAX_PASSING_USES = 2
_MAX_EVERYDAY_RARITY = 9.5  # About one word in 13,000.
_MIN_DESCRIBING = 0.75  # An adjective's likeness to the listed describing ones, in standard deviations.
_ODDS_OF_DESCRIPTION = -3.0  # Well below any class.


def termhood(signs: pl.DataFrame) -> Floats:
    """The log-odds of each row of `measure_signs`."""
    from ontogrow.models.boosting import load_trees

    odds = load_trees("terms").log_odds(signs) + signs.select(_adjustment()).to_series().to_numpy()
    described = signs.select(is_description()).to_series().to_numpy()
    return np.asarray(np.where(described, odds.clip(max=_ODDS_OF_DESCRIPTION), odds))


def _adjustment() -> pl.Expr:
    """Favours what the text presents as a term over the general words that any text uses in passing.

    The model's labels ask only whether a phrase could be kept, so it sets the two too close together.
    """
    col = pl.col
    everyday = (col("shape") == "N") & (col("rarity") < _MAX_GENERAL_RARITY) & (col("as_heading") == 0)
    general = everyday & (col("head_concrete") < _MIN_CONCRETE_SHARE)
    against = _GENERAL_NOUN * general.fill_null(False) + _EMPTY_HEAD * col("head_empty").fill_null(0).clip(0)
    return pl.when(_is_presented()).then(_PRESENTED).otherwise(against)


def _is_presented() -> pl.Expr:
    return pl.sum_horizontal("defined", "introduced", "abbreviated", "renamed") > 0


def is_description() -> pl.Expr:
    """Whether a phrase's only modifier judges or counts, and nothing shows it to be a term: "common faults".

    The wordnet's word for it is not enough if the text has it only in the plural, as the opening of a list.
    """
    col = pl.col
    presented = _is_presented() | (col("as_type") > 0)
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
