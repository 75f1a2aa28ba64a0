"""Learns from accepted and refused terms, as a correction to the label-free termhood.

    logit P(term) = prior + (w + w_kind) · x,    w, w_kind ~ N(0, I / 2)

x holds a candidate's signs, its head's embedding, its words' mean embedding, and the words themselves. Lone
words and compounds are two kinds, which share half of what is learned. The weights are the mode of the
posterior, so a few decisions move the ranking a little and many move it far.
"""

import numpy as np
import polars as pl
from scipy import sparse
from scipy.special import expit

from ontogrow.numeric.vectors import Floats
from ontogrow.terms.termhood import at_rank

# The signs whose worth differs most between fields and reviewers.
_SIGNS = """
    frequency peak keyness head_keyness rarity least_rarity topic least_topic defined abbreviated length whole
    listed continued graded named capital symbol subject numeric linked loose adjective verb has_adjective
    has_participle has_article generic descriptive modifier_share
"""
SIGNS = _SIGNS.split()

# The prior standard deviation of an effect on the log-odds. That of a word or a unit vector is 1.
_BIAS = 0.5
_SIGN = 0.25
_MAX_ANCHORS = 500
_LIKELIEST = 6000  # The candidates that set the scale of the signs, and supply the anchors.


def learn(features: pl.DataFrame, labels: Floats) -> Floats:
    """Each candidate's log-odds. A label is 1 for a term, 0 for a refused candidate and NaN if unknown."""
    prior = features["prior"].to_numpy()
    labelled = np.flatnonzero(~np.isnan(labels))
    if not len(labelled):
        return prior
    from ontogrow.numeric.fitting import fit_logistic

    likely = prior >= at_rank(prior, _LIKELIEST)
    signs = features.select(pl.col(SIGNS).fill_null(0)).to_numpy()
    signs = (signs - signs[likely].mean(axis=0)) / np.maximum(signs[likely].std(axis=0), 0.5)
    signs = np.hstack([np.full((len(signs), 1), _BIAS, np.float32), _SIGN * signs])
    present = features["vector"].drop_nulls().to_numpy()
    vectors = np.zeros((len(features) + 1, present.shape[1]), np.float32)  # The last row stands for no word.
    vectors[:-1][features["vector"].is_not_null().to_numpy()] = present
    heads = features["words"].list.first().fill_null(len(features)).to_numpy()
    words = word_matrix(features)
    compound = (features["length"] > 1).to_numpy().astype(np.float32)
    kinds = np.column_stack([np.ones(len(compound)), compound, 1 - compound]) / np.sqrt(2)

    # A glossary gives no refusals. Unlabelled candidates, held to their prior, stand in for them.
    surplus = min(int(np.nansum(2 * labels - 1)), _MAX_ANCHORS)
    free = np.flatnonzero(np.isnan(labels) & likely)
    anchors = np.random.default_rng(0).permutation(free)[: max(surplus, 0)]
    rows = np.concatenate([labelled, anchors])
    targets = np.concatenate([labels[labelled], expit(prior[anchors])])

    dense = np.hstack([signs[rows], vectors[heads[rows]], words[rows] @ vectors[:-1]], dtype=np.float64)
    seen = np.unique(words[rows].indices)
    x = sparse.hstack([sparse.csr_array(dense), words[rows][:, seen]])
    examples = sparse.hstack([x * kind[:, None] for kind in kinds[rows].T], format="csr")
    start = np.zeros(examples.shape[1])
    fitted = fit_logistic(examples, targets, offset=prior[rows], prior=start, precision=1, tolerance=1e-6)
    weights = fitted.reshape(kinds.shape[1], -1).T
    bounds = np.cumsum([signs.shape[1], vectors.shape[1], vectors.shape[1]])
    by_sign, by_head, by_mean, by_word = np.split(weights.astype(np.float32), bounds)
    of_words = vectors[:-1] @ by_mean
    of_words[seen] += by_word
    effects = signs @ by_sign + (vectors @ by_head)[heads] + words @ of_words
    return np.asarray(prior + (kinds * effects).sum(axis=1))


def word_matrix(features: pl.DataFrame) -> sparse.csr_array:
    """Candidates by candidates: row i is a unit vector over the rows of candidate i's words."""
    sizes = features["words"].list.len().to_numpy().astype(np.int64)
    shares = np.repeat(np.maximum(sizes, 1) ** -0.5, sizes).astype(np.float32)
    columns = features["words"].explode().drop_nulls().to_numpy()
    return sparse.csr_array((shares, columns, np.r_[0, sizes.cumsum()]), shape=(len(sizes), len(sizes)))
