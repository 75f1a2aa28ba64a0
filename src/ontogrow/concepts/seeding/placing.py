"""Ranks the seed's classes as parents of a new label, in the seed's own manner.

P(parent | label) = softmax over the candidates of w · clues. The weights are learned from the seed itself:
each leaf is hidden in turn and should find its parents again. They are drawn toward a fixed prior, which is
what a seed with few leaves is left with.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from ontogrow.concepts.evidence.senses import Reading
from ontogrow.concepts.seeding.clues import PRIOR, Clues
from ontogrow.concepts.seeding.likeness import Likeness
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.fitting import IMPOSSIBLE, fit_choice
from ontogrow.numeric.vectors import Floats

RANKS = 5
_PULL = 0.5
_STEPS = 80
_COMPARISONS = 20_000_000  # Of hidden leaves with classes, so that a large seed hides fewer.


class Candidate(NamedTuple):
    node: int
    probability: float  # If the label belongs in the seed at all.
    clues: dict[str, float]


class Placement(NamedTuple):
    candidates: list[Candidate]  # Best first.
    reading: Reading


def place(tree: SeedTree, labels: Sequence[str], lexicon: Lexicon) -> list[Placement]:
    """The best parents for each label."""
    if not labels or not len(tree):
        return [Placement([], Reading()) for _ in labels]
    likeness = Likeness([*tree.names, *([label] for label in labels)], lexicon)
    clues = Clues(tree, likeness)
    nodes, values = clues.of(np.arange(len(labels)) + len(tree))
    table = _stacked(values)
    weights = _learn(tree, clues, np.array([PRIOR.get(name, 0.0) for name in values]))
    odds = softmax(np.where(nodes < 0, IMPOSSIBLE, table @ weights), axis=1)
    best = np.argsort(-odds, axis=1, kind="stable")[:, :RANKS]
    return [
        Placement(
            [
                Candidate(
                    int(nodes[row, at]),
                    float(odds[row, at]),
                    dict(zip(values, table[row, at].tolist(), strict=True)),
                )
                for at in places
                if nodes[row, at] >= 0
            ],
            likeness.readings[len(tree) + row],
        )
        for row, places in enumerate(best)
    ]


def _stacked(values: dict[str, Floats]) -> Floats:
    return np.stack(list(values.values()), axis=-1)


def _learn(tree: SeedTree, clues: Clues, prior: np.ndarray) -> np.ndarray:
    has_children = tree.links.sum(axis=0) > 0
    leaves = np.array([node for node in clues.voters if tree.parents[node] and not has_children[node]])
    if not len(leaves):
        return prior
    leaves = leaves[:: -(-len(leaves) * len(tree) // _COMPARISONS)]
    nodes, values = clues.of(leaves)
    right = np.array([np.isin(row, tree.parents[leaf]) for leaf, row in zip(leaves, nodes, strict=True)])
    found = right.any(axis=1)
    if not found.any():
        return prior
    options = _stacked(values)[found].astype(np.float64)
    return fit_choice(options, right[found], nodes[found] >= 0, prior=prior, precision=_PULL, steps=_STEPS)
