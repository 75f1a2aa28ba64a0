"""Linear models that start from a belief, so that they are sensible with any number of examples.

minimise  -log likelihood(w) + Σ precision (w − prior)² / 2
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit, logsumexp, softmax
from threadpoolctl import threadpool_limits

from ontogrow.numeric.vectors import Floats

IMPOSSIBLE = -1e4  # The score of an option that is not on offer.


def fit_logistic(
    examples: Floats | sparse.csr_array,
    labels: Floats,
    *,
    offset: Floats,
    prior: Floats,
    precision: Floats | float,
    tolerance: float = 1e-14,
) -> Floats:
    """P(label) = σ(offset + example · w). A label may lie between 0 and 1."""

    def misfit(weights: Floats) -> tuple[float, Floats]:
        odds = offset + examples @ weights
        return float((np.logaddexp(0, odds) - labels * odds).sum()), examples.T @ (expit(odds) - labels)

    return _posterior_mode(misfit, prior, precision, {"ftol": tolerance})


def fit_choice(
    options: Floats,
    right: NDArray[np.bool_],
    offered: NDArray[np.bool_],
    *,
    prior: Floats,
    precision: Floats | float,
    steps: int = 200,
) -> Floats:
    """P(option) = softmax(option · w) over those offered. `options` is examples × options × features.

    Each example needs at least one right option, and any of them will do.
    """

    def misfit(weights: Floats) -> tuple[float, Floats]:
        scores = np.where(offered, options @ weights, IMPOSSIBLE)
        wanted = np.where(right, scores, IMPOSSIBLE)
        slope = np.tensordot(softmax(scores, axis=1) - softmax(wanted, axis=1), options, 2)
        return float((logsumexp(scores, axis=1) - logsumexp(wanted, axis=1)).sum()), slope

    return _posterior_mode(misfit, prior, precision, {"maxiter": steps})


def _posterior_mode(
    misfit: Callable[[Floats], tuple[float, Floats]],
    prior: Floats,
    precision: Floats | float,
    limits: dict[str, float],
) -> Floats:
    def loss(weights: Floats) -> tuple[float, Floats]:
        (value, slope), gap = misfit(weights), weights - prior
        return value + float((precision * gap) @ gap) / 2, slope + precision * gap

    with threadpool_limits(1):  # Each step is too small to share out.
        return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B", options=limits).x)
