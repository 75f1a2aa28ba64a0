"""What speaks for each seed class as the parent of a label.

A class is judged by the label's likeness to it and to its children, and by a kernel ridge regression from
labels to their parents and ancestors: weights w = k(label, ·) (K + λI)⁻¹ over seed classes, each of which
then votes for its own. A seed class can be the query too, hidden from the tree, which is how the ranker gets
its examples; its weights are then the leave-one-out ones, -G[i] / G[i, i] with G = (K + λI)⁻¹.
"""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ontogrow.concepts.seeding.likeness import Likeness
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.numeric.vectors import Floats

Nodes = NDArray[np.intp]
Mask = NDArray[np.bool_]

_CANDIDATES = 40
_VOTERS = 2500  # The regression is cubic in these, so a larger seed is sampled.
_CELLS = 1_000_000  # Queries × classes compared at once.
_SHARPNESS = 15.0  # Of the nearest neighbours' vote.
_RIDGE = 0.25
_FLOOR = 0.03  # The least belief in an ancestor.
_KERNEL = {"meaning": 0.55, "letters": 0.125, "words": 0.125, "kinds": 0.125, "head": 0.075}

# A rough score, which picks the candidates. It is also where the ranker starts, and all that a tiny seed has.
PRIOR = {
    "meaning": 4.0,
    "meaning, best child": 2.0,
    "meaning, vote": 1.0,
    "contains": 1.0,
    "head noun": 3.0,
    "wordnet": 3.0,
    "parents": 2.0,
    "selves and parents": 2.0,
    "ancestors": 1.0,
    "definitions name": 2.0,
    "definitions resemble, best child": 2.0,
    "stated kinds name": 2.0,
    "stated kinds mean": 3.0,
    "ending": 2.0,
    "is contained": -2.0,
    "passages name": 2.0,
    "passages resemble": 2.0,
    "passages resemble, best child": 2.0,
}


class Clues:
    """The rows of `likeness` are the seed's nodes, then the new labels."""

    def __init__(self, tree: SeedTree, likeness: Likeness) -> None:
        self._size, self._views, self._measures = len(tree), likeness.views, likeness.to(slice(len(tree)))
        self._links, self._lineages = tree.links, tree.lineages
        self._children = self._links.T.tocsr()
        self._unsatisfiable = sorted(tree.unsatisfiable)
        self.voters = np.sort(np.random.default_rng(0).permutation(len(tree))[:_VOTERS])
        blocks = np.array_split(self.voters, -(-(len(self.voters) ** 2) // _CELLS))
        kernel = np.concatenate([_kernel(alike) for alike in map(likeness.to(self.voters), blocks)])
        self._inverse = np.linalg.inv(kernel + _RIDGE * np.eye(len(kernel), dtype=np.float32))
        ballots = {
            "parents": self._links,
            "selves and parents": self._links + sparse.eye_array(self._size, dtype=np.float32, format="csr"),
            "ancestors": self._lineages,
        }
        self._ballots = {name: ballot[self.voters] for name, ballot in ballots.items()}
        self.names = list(self.of(np.zeros(1, np.intp), np.ones(1, bool), ())[1])

    def of(self, queries: Nodes, defined: Mask, allowed: Collection[int]) -> tuple[Nodes, dict[str, Floats]]:
        """Each query's candidate parents, and each clue's value for them. -1 fills a short list.

        `defined` marks the queries whose definitions count.
        """
        closed = np.ones(self._size, bool)
        closed[list(allowed)], closed[self._unsatisfiable] = False, True
        step = max(1, _CELLS // self._size)
        parts = [slice(start, start + step) for start in range(0, len(queries), step)]
        blocks = [self._block(queries[part], defined[part], closed) for part in parts]
        clues = {name: np.concatenate([block[name] for _, block in blocks]) for name in blocks[0][1]}
        return np.concatenate([candidates for candidates, _ in blocks]), clues

    def _block(self, queries: Nodes, defined: Mask, closed: Mask) -> tuple[Nodes, dict[str, Floats]]:
        itself = np.zeros((len(queries), self._size), bool)  # A hidden class goes with all that is below it.
        hidden = queries < self._size
        itself[hidden] = self._lineages[:, queries[hidden]].T.toarray() > 0
        dense = dict(self._all(queries, itself))
        for name in dense:
            if name.startswith("definitions"):
                dense[name] *= defined[:, None]
        barred = itself | closed
        promise = np.where(barred, -np.inf, sum(PRIOR[name] * dense[name] for name in dense if name in PRIOR))
        kept = min(_CANDIDATES, self._size)
        best = np.sort(np.argpartition(-promise, kept - 1, axis=1)[:, :kept], axis=1)
        clues = {
            name: np.take_along_axis(values, best, 1).astype(np.float32) for name, values in dense.items()
        }
        return np.where(np.take_along_axis(barred, best, 1), -1, best), clues

    def _all(self, queries: Nodes, itself: Mask) -> Iterator[tuple[str, Any]]:
        links, depths = self._links, np.diff(self._lineages.indptr).astype(np.float32)
        children = (~itself).astype(np.float32) @ links
        inner = (np.diff(self._children.indptr) > 0).astype(np.float32)
        yield "children", np.log1p(children)
        yield "leaf", children == 0
        yield "inner children", (inner @ links) / np.maximum(children, 1)
        yield "depth", np.broadcast_to(np.log(depths), itself.shape)

        measures = self._measures(queries)
        weights = _kernel({name: measures[name][:, self.voters] for name in _KERNEL}) @ self._inverse
        rows, own = np.nonzero(queries[:, None] == self.voters)
        weights[rows] = -self._inverse[own] / self._inverse[own, own, None]
        weights[itself[:, self.voters]] = 0
        beliefs = {name: weights @ ballot for name, ballot in self._ballots.items()}
        yield from ((name, np.sqrt(belief.clip(0))) for name, belief in beliefs.items())
        yield "path", np.log(beliefs["ancestors"].clip(_FLOOR, 1)) @ self._lineages.T / depths

        for name, alike in measures.items():
            alike[itself] = 0
            yield name, alike
            yield f"{name}, best child", _most(alike, self._children)
            if name in self._views:
                votes = np.expm1(_SHARPNESS * alike.clip(0))
                yield f"{name}, children", (alike @ links) / np.maximum(children, 1)
                yield (
                    f"{name}, vote",
                    np.sqrt(votes / np.maximum(votes.sum(axis=1, keepdims=True), 1) @ links),
                )


def _kernel(measures: dict[str, Floats]) -> Floats:
    return np.square(sum(weight * measures[name] for name, weight in _KERNEL.items()), dtype=np.float32)


def _most(values: Floats, members: sparse.csr_array) -> Floats:
    """For each row of `members`, the largest of its members' columns of `values`; 0 if it has none."""
    most = np.zeros_like(values)
    filled = np.flatnonzero(np.diff(members.indptr))
    if len(filled):
        most[:, filled] = np.maximum.reduceat(values[:, members.indices], members.indptr[filled], axis=1)
    return most
