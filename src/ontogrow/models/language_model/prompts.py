"""Runs GPT-2 on sets of prompts. A set is laid out as a tree, so that what its prompts share runs once."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ontogrow.models.transformer import Transformer, blocks
from ontogrow.numeric.vectors import Floats

_TOKENS = 24  # Of a longer prompt, only the end is read.


class _Tree(NamedTuple):
    ids: list[int]
    positions: list[int]
    visible: NDArray[np.bool_]  # Each token sees itself and its ancestors.
    ends: list[int]


def last_states(transformer: Transformer, sets: Sequence[Sequence[str]]) -> Floats:
    """The state after each prompt, in order: the same as if each had been run alone."""
    encoded = iter(transformer.encode([prompt for prompts in sets for prompt in prompts]))
    trees = [_tree(list(islice(encoded, len(prompts)))) for prompts in sets]
    found: dict[int, Floats] = {}
    for block in blocks([len(tree.ids) for tree in trees]):
        ids, positions, visible, ends = zip(*(trees[index] for index in block), strict=True)
        states = transformer.run(np.array(ids), np.array(positions), np.array(visible))
        found |= {index: states[row, ends[row]] for row, index in enumerate(block)}
    return np.concatenate([found[index] for index in range(len(sets))])


def _tree(prompts: list[list[int]]) -> _Tree:
    paths = [tuple(ids[-_TOKENS:]) for ids in prompts]
    starts = dict.fromkeys(path[:length] for path in paths for length in range(1, len(path) + 1))
    nodes = {start: node for node, start in enumerate(starts)}
    visible = np.eye(len(nodes), dtype=np.bool_)
    for start, node in nodes.items():
        if len(start) > 1:
            visible[node] |= visible[nodes[start[:-1]]]
    ids, positions = [start[-1] for start in nodes], [len(start) - 1 for start in nodes]
    return _Tree(ids, positions, visible, [nodes[path] for path in paths])
