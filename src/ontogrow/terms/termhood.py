"""Termhood without labels, and how many terms become classes.

    termhood(t) = P(kept) · (P(key) + (1 − P(key)) / 4)

P(kept) is the chance that an engineer of the field would keep t as a class, and P(key) that the authors would
list it in a glossary. Both come from sums of small trees over t's signs, which `training/terms.py` fits, and
which are the same for every language and field.

Terms are proposed from the best down for as long as the expected share worth keeping stays high, so a field
with many sure terms gets many classes. That share is set against the corpus's own best terms, since every
chance is underrated in a text that defines nothing.
"""

import numpy as np
import polars as pl
from scipy.special import logit

from ontogrow.models.boosting import load_trees
from ontogrow.numeric.vectors import Floats

_WORTH_OF_OTHER_TERMS = 1 / 4  # Beside a key term.
_BEST = 100  # Terms.
_MIN_SHARE_KEPT = 0.835  # Of the classes, relative to that of the best terms.
_MIN_TERMHOOD = 0.08  # Of a class. It sets the cut in a very short text.


def termhood(signs: pl.DataFrame) -> Floats:
    """The log-odds of each row of `measure_signs`, less that of the last class."""
    key, other = (load_trees(name).probabilities(signs) for name in ("terms", "terms_kept"))
    kept = key + (1 - key) * other  # A key term is always kept.
    score = kept * (key + (1 - key) * _WORTH_OF_OTHER_TERMS)
    # A description used once is no class, though in a short text its words are bound to look prominent.
    score = np.where(signs["passing"], score.clip(max=_MIN_TERMHOOD / 2), score)
    nominal = np.flatnonzero(signs["nominal"])
    ranked = nominal[np.argsort(-score[nominal], kind="stable")]
    shares = kept[ranked].cumsum() / np.arange(1, len(ranked) + 1)
    cut = max(score[ranked][shares >= _MIN_SHARE_KEPT * shares[:_BEST][-1:]].min(initial=0.5), _MIN_TERMHOOD)
    if (score[nominal] >= cut).sum() < _BEST:  # A short text has few signs, so its definitions decide.
        score = np.where(signs["defined_in_prose"] > 0, score.clip(min=cut), score)
    return np.asarray(logit(score) - logit(cut))


def at_rank(scores: Floats, rank: int) -> float:
    """The score at a rank counted from 1, or the lowest if there are fewer."""
    return float(np.sort(scores)[-min(max(rank, 1), len(scores))]) if len(scores) else 0.0
