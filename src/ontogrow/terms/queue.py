"""Which term to ask about next.

    priority = gain · forms^0.75 · count^0.1 · (1 + reach)^0.25

gain is the precision that an answer is expected to add to the list: greatest for a term at the list's cut,
and nil for one whose answer is plain. forms counts its spellings. reach is the doubt that remains about the
candidates that share its words, which an answer teaches about.
"""

import numpy as np
import polars as pl
from scipy.special import expit

from ontogrow.numeric.vectors import Floats
from ontogrow.terms.learning import word_matrix

_MAX_FORMS = 4  # Or verbs, with their many forms, would fill the queue.


def priority(features: pl.DataFrame, odds: Floats, labels: Floats, cut: float) -> Floats:
    """Each candidate's priority, given its log-odds, its label or NaN, and the log-odds at the cut."""
    chance, at_cut = expit(odds), expit(cut)
    gain = np.minimum(chance * (1 - at_cut), (1 - chance) * at_cut)
    words, undecided = word_matrix(features), np.isnan(labels)
    doubt = (chance * (1 - chance) * undecided) @ words
    reach = words @ (doubt / (1 + ~undecided @ words))
    forms = np.minimum(features["forms"].to_numpy(), _MAX_FORMS).astype(float)
    return np.asarray(gain * forms**0.75 * features["count"].to_numpy() ** 0.1 * (1 + reach) ** 0.25)
