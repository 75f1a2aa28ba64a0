"""Tables of pairs (child, parent), and the sparse matrices with a row for each child that stand for them."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ontogrow.numeric.vectors import Floats

PAIR = ["child", "parent"]
Rows = NDArray[np.int64]

_SPARSE_BLOCK = 8192  # Pairs at a time.
_DENSE_BLOCK = 256  # So few that their rows stay in the processor's cache.


def pair_table(rows: Iterable[Sequence[Any]], *features: str) -> pl.DataFrame:
    """Rows of child, parent and numbers, less those that pair a node with itself."""
    schema = dict.fromkeys(PAIR, pl.Int64) | dict.fromkeys(features, pl.Float64)
    table = pl.DataFrame(list(rows), schema=schema, orient="row")
    return table.filter(pl.col("child") != pl.col("parent"))


def as_matrix(table: pl.DataFrame, value: pl.Expr, size: int) -> sparse.csr_array:
    cells = table.select(*PAIR, value=value.cast(pl.Float64)).filter(pl.col("value") > 0).sort(PAIR)
    child, parent, values = (column.to_numpy() for column in cells)
    return sparse.csr_array((values, (child, parent)), (size, size))


def best_pairs(matrix: sparse.csr_array, limit: int) -> pl.DataFrame:
    """The pairs of the largest few cells in each row."""
    cells = matrix.tocoo()
    table = pl.DataFrame({"child": cells.row, "parent": cells.col, "value": cells.data})
    ordered = table.filter(pl.col("value") > 0).sort("child", -pl.col("value").round(6), "parent")
    return ordered.filter(pl.int_range(pl.len()).over("child") < limit).select(pl.col(PAIR).cast(pl.Int64))


def cells(matrix: sparse.sparray, child: Rows, parent: Rows) -> Floats:
    matrix = sparse.csr_array(matrix)
    matrix.sum_duplicates()  # Sorted rows are searched by bisection.
    return np.asarray(matrix[child, parent], np.float64)


def dots(left: Any, right: Any, child: Rows, parent: Rows) -> Floats:
    """The dot product of each child's row of `left` with its parent's row of `right`, dense or sparse."""
    step = _SPARSE_BLOCK if sparse.issparse(left) else _DENSE_BLOCK
    blocks = (slice(start, start + step) for start in range(0, len(child), step))
    sums = [(left[child[block]] * right[parent[block]]).sum(axis=1) for block in blocks]
    return np.concatenate([np.zeros(0), *sums])


def without_shared(links: sparse.csr_array, heads: Sequence[str]) -> sparse.csr_array:
    """The links between nodes with different heads. Those with one head would only confirm each other."""
    head, kept = np.unique(heads, return_inverse=True)[1], links.tocoo(copy=True)
    kept.data *= head[kept.row] != head[kept.col]
    return kept.tocsr()


def incidence(bags: Iterable[Iterable[Hashable]], columns: dict[Any, int]) -> sparse.csr_array:
    """1 where a row's bag has the column's item. New items are added to `columns`."""
    rows = [sorted({columns.setdefault(item, len(columns)) for item in bag}) for bag in bags]
    items = np.array([column for row in rows for column in row], np.int64)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(items)), items, starts), (len(rows), len(columns)))
