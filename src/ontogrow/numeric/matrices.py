"""Tables of counts as sparse matrices, and the vectors made from them.

    PPMI(r, c) = max(0, ln(n(r, c) / (n(r) P(c)))),  with P(c) proportional to n(c)^0.75

The exponent keeps rare columns from dominating (Levy, Goldberg and Dagan 2015).
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ontogrow.numeric.vectors import Floats

Indices = NDArray[np.int64]

_NEGLIGIBLE = 3e-5  # Of the greatest singular value.


def keys(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
    """The distinct values of some columns, sorted."""
    return table.select(columns).unique().sort(columns)


def commonest(table: pl.DataFrame, *columns: str, limit: int, least: int = 1) -> pl.DataFrame:
    """The values of some columns that have the most rows, and at least `least`."""
    sizes = table.group_by(columns).len().filter(pl.col("len") >= least)
    return sizes.sort(-pl.col("len").cast(pl.Int64), *columns).head(limit).drop("len")


def positions(table: pl.DataFrame, index: pl.DataFrame) -> Indices:
    """For each row of a table, the row of `index` with the same values, or -1."""
    found = table.select(index.columns).join(
        index.with_row_index("position"), on=index.columns, how="left", maintain_order="left"
    )
    return found["position"].cast(pl.Int64).fill_null(-1).to_numpy()


def look_up(table: pl.DataFrame, counts: pl.DataFrame) -> Floats:
    """For each row of a table, the `count` of the row with the same values, or 0."""
    values = np.append(counts["count"].to_numpy().astype(np.float64), 0)
    return values[positions(table, counts.drop("count"))]


def count_matrix(table: pl.DataFrame, rows: pl.DataFrame, columns: pl.DataFrame) -> sparse.csr_array:
    """Sum a table's `count` by row and column, leaving out what neither index holds."""
    row, column = positions(table, rows), positions(table, columns)
    kept = (row >= 0) & (column >= 0)
    counts = table["count"].to_numpy().astype(np.float64)[kept]
    return sparse.csr_array((counts, (row[kept], column[kept])), shape=(rows.height, columns.height))


def damped(counts: sparse.csr_array) -> sparse.csr_array:
    """1 + ln n: a pair's tenth occurrence says less than its first."""
    result = counts.copy()
    result.data = 1 + np.log(result.data)
    return result


def scaled(matrix: sparse.csr_array, factors: Floats) -> sparse.csr_array:
    """Multiply each row by its factor."""
    return sparse.csr_array(matrix.multiply(factors[:, None]))


def shares(matrix: sparse.csr_array) -> sparse.csr_array:
    """Scale each row to sum to one."""
    return scaled(matrix, 1 / np.maximum(matrix.sum(axis=1), 1e-9))


def ppmi(counts: sparse.csr_array, column_totals: Floats, *, smoothing: float = 0.75) -> sparse.csr_array:
    """Positive pointwise mutual information of each cell."""
    background = column_totals**smoothing
    result = shares(counts)
    result.data = np.maximum(0, np.log(result.data * background.sum() / background[result.indices]))
    return result


def column_basis(matrix: sparse.csr_array, rank: int) -> Floats:
    """A vector for each column, such that `matrix @ basis` is U√Σ of a truncated SVD.

    The SVD is the randomised one of Halko, Martinsson and Tropp (2011), with a fixed seed.
    """
    if not matrix.count_nonzero():
        return np.zeros((matrix.shape[1], 1))
    from sklearn.utils.extmath import randomized_svd

    _, values, directions = randomized_svd(matrix, min(rank, *matrix.shape), n_iter=3, random_state=0)
    kept = values > _NEGLIGIBLE * values[0]
    return np.asarray(directions[kept].T / np.sqrt(values[kept]))


def centre_of(vectors: Floats) -> Floats:
    """The mean row, pulled toward zero so that two or three rows are not made opposites."""
    return np.asarray(vectors.sum(axis=0) / (len(vectors) + 5))


def centred(vectors: Floats, centre: Floats | None = None) -> Floats:
    """Subtract a centre, by default their own, from the rows that are not zero."""
    centre = centre_of(vectors) if centre is None else centre
    return np.asarray((vectors - centre) * vectors.any(axis=1, keepdims=True))


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    """`unit` for a sparse matrix."""
    return scaled(matrix, 1 / np.maximum(np.sqrt(matrix.power(2).sum(axis=1)), 1e-9))
