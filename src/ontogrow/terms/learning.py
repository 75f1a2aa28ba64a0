"""Learns from accepted and refused terms, as a correction to the label-free termhood.

    logit P(term) = prior + w · x,    w ~ N(0, I)

x holds a candidate's signs, its embedding, the mean embedding of its words, and the words themselves. w is
the mode of the posterior, so a few decisions move the ranking a little and many move it far.
"""

import numpy as np
import polars as pl
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from ontogrow.terms.termhood import WEIGHTS, Floats

# The prior standard deviation of each block's effect on the log-odds.
S = dict(sign=0.15, phrase=1.5, mean=1.5, word=1.0, bias=0.5, anchor=1.0)
_MOST_ANCHORS = 500


def learn(features: pl.DataFrame, labels: Floats) -> Floats:
    """Each candidate's log-odds. A label is 1 for a term, 0 for a refused candidate and NaN if unknown."""
    prior = features["prior"].to_numpy()
    labelled = np.flatnonzero(~np.isnan(labels))
    if not len(labelled):
        return prior
    signs = features.select(*WEIGHTS).to_numpy()
    embedded = features["vector"].is_not_null().to_numpy()
    signs = (signs - signs[embedded].mean(axis=0)) / np.maximum(signs[embedded].std(axis=0), 0.5)
    present = features["vector"].drop_nulls().to_numpy()
    vectors = np.zeros((len(features), present.shape[1]), np.float32)
    vectors[embedded] = present
    words = _word_matrix(features["words"])

    # A glossary gives no refusals. Unlabelled candidates, held to their prior, stand in for them.
    surplus = int(min(np.nansum(2 * labels - 1) * S["anchor"], _MOST_ANCHORS))
    free = np.flatnonzero(np.isnan(labels) & embedded)
    anchors = np.random.default_rng(0).permutation(free)[: max(surplus, 0)]
    rows = np.concatenate([labelled, anchors])
    targets = np.concatenate([labels[labelled], expit(prior[anchors])])

    dense = np.hstack(
        [
            np.full((len(rows), 1), S["bias"]),
            S["sign"] * signs[rows],
            S["phrase"] * vectors[rows],
            S["mean"] * (words[rows] @ vectors),
        ]
    )
    seen = np.unique(words[rows].indices)
    weights = _fit(dense, S["word"] * words[rows][:, seen], prior[rows], targets)
    bounds = np.cumsum([1, signs.shape[1], vectors.shape[1], vectors.shape[1]])
    bias, by_sign, by_phrase, by_mean, by_word = np.split(weights.astype(np.float32), bounds)
    of_words = S["mean"] * (vectors @ by_mean)
    of_words[seen] += S["word"] * by_word
    own = S["bias"] * bias + S["sign"] * (signs @ by_sign) + S["phrase"] * (vectors @ by_phrase)
    return np.asarray(prior + own + words @ of_words)


def _word_matrix(words: pl.Series) -> sparse.csr_array:
    """Row i averages the rows of candidate i's words."""
    sizes = words.list.len().to_numpy().astype(np.int64)
    shares = np.repeat(1 / np.maximum(sizes, 1), sizes).astype(np.float32)
    columns = words.explode().drop_nulls().to_numpy()
    return sparse.csr_array((shares, columns, np.r_[0, sizes.cumsum()]), shape=(len(words), len(words)))


def _fit(dense: Floats, words: sparse.csr_array, offset: Floats, targets: Floats) -> Floats:
    width = dense.shape[1]

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = offset + dense @ weights[:width] + words @ weights[width:]
        misfit = -(targets @ log_expit(odds) + (1 - targets) @ log_expit(-odds))
        error = expit(odds) - targets
        return misfit + weights @ weights / 2, np.concatenate([error @ dense, error @ words]) + weights

    return np.asarray(minimize(loss, np.zeros(width + words.shape[1]), jac=True, method="L-BFGS-B").x)
