"""The Asium measure of how close two verbs are (Faure and Nédellec 1999; Béchet, Roche and Chauché, 2.1).

    Asium(p, q) = (L(shared_p) + L(shared_q)) / (L(total_p) + L(total_q))

shared_p counts p's occurrences with objects that q also takes, and total_p all of p's. L(0) = 0, and
otherwise L(x) = ln x + 1.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


def asium(first: sparse.csr_array, second: sparse.csr_array) -> NDArray[np.float64]:
    """Compare each row of one verbs × objects matrix of counts with each row of another."""
    shared = _log((first @ second.sign().T).toarray()) + _log((first.sign() @ second.T).toarray())
    total = _log(first.sum(axis=1))[:, None] + _log(second.sum(axis=1))
    return np.divide(shared, total, out=np.zeros_like(shared), where=total > 0)


def _log(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.log(np.maximum(counts, 1), dtype=np.float64) + (counts > 0)
