"""Matrix products whose every row is the same bytes, whatever the other rows, the threads or the BLAS.

Vectors are scaled to length 4,000 and rounded. By the Cauchy-Schwarz inequality every partial sum is then
an integer under 2^24, which float32 holds exactly, so the order of the additions cannot matter.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

_LENGTH = 4000
_BLOCK = 1024  # Fixed vectors that are held as floats at once.


class Products:
    """Dot products with a fixed set of vectors."""

    def __init__(self, vectors: Floats) -> None:
        # The integers fit in 16 bits, which halves the memory of a large set.
        self._integers, self._scales = np.empty(vectors.shape, np.int16), np.empty(len(vectors), np.float32)
        self._blocks = [slice(start, start + _BLOCK) for start in range(0, len(vectors), _BLOCK)]
        for block in self._blocks:
            self._integers[block], self._scales[block] = _rounded(vectors[block])

    def __call__(self, rows: Floats) -> Floats:
        """A row for each of `rows`, and a column for each of the fixed vectors."""
        integers, scales = _rounded(rows)
        products = np.empty((len(rows), len(self._integers)), np.float32)
        for block in self._blocks:
            products[:, block] = integers @ self._integers[block].T.astype(np.float32)
        products *= scales[:, None]
        products *= self._scales
        return products


def unit(rows: Floats) -> Floats:
    """Rows of length one; a row of zeros stays as it is."""
    rows = rows.astype(np.float32)
    rows /= _lengths(rows)[:, None]
    return rows


def _lengths(rows: Floats) -> Floats:
    lengths: Floats = np.maximum(np.linalg.norm(rows, axis=1), 1e-12)
    return lengths


def _rounded(rows: Floats) -> tuple[Floats, Floats]:
    rows = rows.astype(np.float32)
    scales = _lengths(rows) / np.float32(_LENGTH)
    return np.rint(rows / scales[:, None]), scales
