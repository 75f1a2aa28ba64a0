"""What a node's likeness to others says: it belongs where its neighbours are, with children like itself.

Both need a tree to start from. That is the known links, and for the other nodes a first guess.
"""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.pairs import PAIR, Rows, best_pairs, cells, dots
from ontogrow.numeric.matrices import shares
from ontogrow.numeric.vectors import Floats, Products, unit

_NEIGHBOURS = 20
_SHARPNESS = 4  # A neighbour's vote is its similarity to this power.
_CELLS = 2_000_000  # Similarities held at a time.
_CENTRE_PRIOR = 50  # The centre is pulled toward zero, so that a few nodes are not made opposites.


def centre(vectors: Floats) -> Floats:
    """Unit vectors without what they all share, which is the field and the embedder's own bias."""
    return unit(vectors - vectors.sum(axis=0) / (len(vectors) + _CENTRE_PRIOR))


def nearest(
    queries: Floats, vectors: Floats, children: Sequence[int], limit: int = _NEIGHBOURS
) -> sparse.csr_array:
    """Each child's similarity to the few other nodes that are most like it."""
    size, products = len(vectors), Products(vectors)
    limit, step = min(limit, size), 1 + _CELLS // size
    found = []
    for start in range(0, len(children), step):
        rows = np.array(children[start : start + step])
        block = products(queries[rows])
        block[np.arange(len(rows)), rows] = 0
        low, high, values = _largest(block, limit)
        found.append((rows[low], high, values.astype(float)))
    low, high, values = map(np.concatenate, zip(*found, strict=True))
    return sparse.csr_array((values, (low, high)), (size, size))


def _largest(block: Floats, limit: int) -> tuple[Rows, Rows, Floats]:
    """The rows, columns and values of each row's largest positive cells. Of equal ones, the first."""
    # Cells are only sorted if they reach a floor, which is found among the maxima of a row's stretches.
    width = block.shape[1]
    maxima = np.maximum.reduceat(block, np.arange(0, width, max(1, width // (3 * limit))), axis=1)
    floor = np.sort(maxima, axis=1)[:, [-limit]].clip(np.finfo(block.dtype).tiny)
    rows, columns = np.divmod(np.flatnonzero(block >= floor), width)
    values = block[rows, columns]
    kept = np.lexsort((-values, rows))[np.arange(len(rows)) - np.searchsorted(rows, rows) < limit]
    return rows[kept], columns[kept], values[kept]


class Likeness:
    """`tree` has each node's parents, with weights. A node's own link never speaks for itself."""

    def __init__(
        self, vectors: Floats, neighbours: sparse.csr_array, tree: sparse.csr_array, children: Sequence[int]
    ) -> None:
        self._vectors, self._neighbours, self._tree, self._children = vectors, neighbours, tree, children
        self._votes = shares(neighbours.power(_SHARPNESS)) @ tree
        self._sums = (tree.T @ vectors).astype(np.float32)
        self._higher = tree @ tree

    def candidates(self) -> pl.DataFrame:
        """The nearest nodes, the parents of those, and the nodes whose families are nearest."""
        is_parent = self._tree.sum(axis=0)[:, None] > 0
        families = nearest(self._vectors, unit(self._sums + self._vectors) * is_parent, self._children, 5)
        found = [(self._neighbours, 5), (self._votes, 5), (families, 5), (self._higher, 2)]
        found.append((self._votes @ self._tree, 2))
        return pl.concat(best_pairs(*each) for each in found).select(PAIR)

    def features(self, child: Rows, parent: Rows) -> dict[str, Floats]:
        vectors, tree, sums = self._vectors, self._tree, self._sums
        own, sizes = cells(tree, child, parent), tree.sum(axis=0)
        others = sizes[parent] - own
        shared = dots(vectors, sums, child, parent)
        length = np.sqrt(np.maximum((sums * sums).sum(axis=1)[parent] - 2 * own * shared + own**2, 1e-6))
        has_family = np.where(others > 0.01, 1, np.nan)
        return {
            "meaning": dots(vectors, vectors, child, parent),
            "family": has_family * (shared - own) / length,
            "family_size": others,
            "family_share": others / max(sizes.sum(), 1),
            "vote": cells(self._votes, child, parent),
            "vote_above": cells(self._votes @ tree, child, parent),
            "guess": own,
            "guess_above": cells(self._higher, child, parent),
            "guess_reverse": cells(tree + self._higher, parent, child),
            "guess_sister": dots(tree, tree, child, parent),
            "child_guessed": tree.sum(axis=1)[child],
            "parent_guessed": tree.sum(axis=1)[parent],
            "child_family_size": sizes[child],
        }
