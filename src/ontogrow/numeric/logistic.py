"""Logistic regression that starts from a belief, so that it is sensible with any number of examples.

minimise  Σ log-loss(offset + x·w) + Σ precision (w − prior)² / 2
"""

import numpy as np
from scipy import linalg, sparse
from scipy.sparse.linalg import spsolve
from scipy.special import expit

from ontogrow.relations.matrices import Floats


def fit_logistic(
    examples: Floats | sparse.csr_array, labels: Floats, *, offset: Floats, prior: Floats, precision: Floats
) -> Floats:
    """Find the weights by Newton's method, halving a step that overshoots."""

    def loss(weights: Floats) -> float:
        odds = offset + examples @ weights
        return float((np.logaddexp(0, odds) - labels * odds).sum() + precision @ (weights - prior) ** 2 / 2)

    weights = prior
    for _ in range(50):
        chances = expit(offset + examples @ weights)
        gradient = examples.T @ (chances - labels) + precision * (weights - prior)
        curvature = examples.T @ (sparse.diags_array(chances * (1 - chances)) @ examples)
        if sparse.issparse(curvature):
            step = spsolve((curvature + sparse.diags_array(precision)).tocsc(), gradient)
        else:
            step = linalg.solve(curvature + np.diag(precision), gradient)
        if np.abs(step).max() < 1e-6:
            break
        before = loss(weights)
        while loss(weights - step) > before:
            step = step / 2
        weights = weights - step
    return weights
