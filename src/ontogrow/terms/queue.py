"""Which term to ask about next.

    priority = gain · forms^0.75 · count^0.1 · (1 + reach)^0.25

gain is the precision that an answer is expected to add to the list: greatest for a term at the list's cut,
and nil for one whose answer is plain. forms counts its spellings. reach is the doubt that remains about the
candidates that share its words, which an answer teaches about. A phrase that could name no class, such as
"large bowl", counts for half.
"""

import numpy as np
import polars as pl
from scipy.special import expit

from ontogrow.numeric.vectors import Floats
from ontogrow.terms.learning import word_matrix
from ontogrow.terms.termhood import at_rank, expected_terms

_MOST_FORMS = 4  # Or verbs, with their many forms, would fill the queue.


def priority(features: pl.DataFrame, odds: Floats, labels: Floats, size: int) -> Floats:
    """Each candidate's priority, given its log-odds, its label or NaN, and the corpus's size in words."""
    chance = expit(odds)
    at_cut = at_rank(chance, expected_terms(size))
    gain = np.minimum(chance * (1 - at_cut), (1 - chance) * at_cut)
    words, undecided = word_matrix(features), np.isnan(labels)
    doubt = (chance * (1 - chance) * undecided) @ words
    reach = words @ (doubt / (1 + ~undecided @ words))
    forms = np.minimum(features["forms"].to_numpy(), _MOST_FORMS).astype(float)
    weight = forms**0.75 * features["count"].to_numpy() ** 0.1 * (1 + reach) ** 0.25
    idle = np.maximum(features["described"].to_numpy(), features["generic"].to_numpy())
    return np.asarray(gain * weight / (1 + idle))
