"""Ranks the seed's classes as parents of a new class, in the seed's own manner.

P(parent | class) = softmax over the candidates of w · clues. The weights are learned from the seed itself:
leaves, and classes that the documents mention, are hidden in turn and should find their parents again. The
weights are drawn toward a fixed prior, which is what a small seed is left with.
"""

from collections.abc import Collection, Sequence

import numpy as np
from scipy.special import softmax

from ontogrow.concepts.seeding.clues import PRIOR, Clues
from ontogrow.concepts.seeding.likeness import Described, Likeness
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.fitting import IMPOSSIBLE, fit_choice
from ontogrow.numeric.vectors import Floats

_PRIOR_PRECISION = 0.2
_FITTING_STEPS = 80
_MAX_COMPARISONS = 12_000_000  # Of hidden classes with all others, so that a large seed hides fewer.


def place(
    tree: SeedTree,
    old: Sequence[Described],
    new: Sequence[Described],
    allowed: Collection[int],
    lexicon: Lexicon,
) -> list[dict[int, float]]:
    """The chance of each `allowed` node, for each new class that belongs. `old` describes the nodes."""
    if not new or not allowed:
        return [{} for _ in new]
    clues = Clues(tree, Likeness([*old, *new], lexicon))
    # A seed's definition often names the parent, so training may use no more of them than new classes have.
    defined = np.array([bool(each.definition) for each in new])
    weights = _learn(tree, clues, [node for node, each in enumerate(old) if each.passages], defined.mean())
    nodes, values = clues.of(np.arange(len(new)) + len(tree), defined, allowed)
    odds = softmax(np.where(nodes < 0, IMPOSSIBLE, _stacked(values) @ weights), axis=1)
    return [
        {node: chance for node, chance in zip(row, chances, strict=True) if node >= 0}
        for row, chances in zip(nodes.tolist(), odds.tolist(), strict=True)
    ]


def _stacked(values: dict[str, Floats]) -> Floats:
    return np.stack(list(values.values()), axis=-1)


def _learn(tree: SeedTree, clues: Clues, mentioned: list[int], defined_share: float) -> Floats:
    prior = np.array([PRIOR.get(name, 0.0) for name in clues.names])
    leaves = [node for node in clues.voters.tolist() if not tree.children[node]]
    room = max(1, _MAX_COMPARISONS // len(tree))
    hidden = _spread([node for node in mentioned if tree.parents[node]], room // 2)
    hidden += _spread(
        [node for node in leaves if tree.parents[node] and node not in hidden], room - len(hidden)
    )
    if not hidden:
        return prior
    defined = np.random.default_rng(0).random(len(hidden)) < defined_share
    nodes, values = clues.of(np.array(hidden), defined, range(len(tree)))
    right = np.array([np.isin(row, tree.parents[node]) for node, row in zip(hidden, nodes, strict=True)])
    if not (found := right.any(axis=1)).any():
        return prior
    options = _stacked(values)[found].astype(np.float64)
    return fit_choice(
        options,
        right[found],
        nodes[found] >= 0,
        prior=prior,
        precision=_PRIOR_PRECISION,
        steps=_FITTING_STEPS,
    )


def _spread(nodes: list[int], limit: int) -> list[int]:
    """At most `limit` of them, evenly spaced."""
    return nodes[:: -(-len(nodes) // limit)] if nodes and limit else []
