"""Matrix products whose every row is the same bytes, whatever the other rows, the threads or the BLAS.

Vectors are scaled to length 4,000 and rounded. By the Cauchy-Schwarz inequality every partial sum is then
an integer under 2^24, which float32 holds exactly, so the order of the additions cannot matter.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

_LENGTH = 4000


class Products:
    """Dot products with a fixed set of vectors."""

    def __init__(self, vectors: Floats) -> None:
        self._integers, self._scales = _rounded(vectors)

    def __call__(self, rows: Floats) -> Floats:
        """A row for each of `rows`, and a column for each of the fixed vectors."""
        integers, scales = _rounded(rows)
        products: Floats = integers @ self._integers.T
        products *= scales[:, None]
        products *= self._scales
        return products


def unit(rows: Floats) -> Floats:
    """Rows of length one; a row of zeros stays as it is."""
    rows = rows.astype(np.float32)
    scaled: Floats = rows / _lengths(rows)[:, None]
    return scaled


def _lengths(rows: Floats) -> Floats:
    lengths: Floats = np.maximum(np.linalg.norm(rows, axis=1), 1e-12)
    return lengths


def _rounded(rows: Floats) -> tuple[Floats, Floats]:
    rows = rows.astype(np.float32)
    scales = _lengths(rows) / np.float32(_LENGTH)
    return np.rint(rows / scales[:, None]), scales
