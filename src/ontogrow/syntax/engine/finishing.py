"""Finishes the parser's projective trees: finds their sentences, and restores crossing arcs.

The label "x||y" marks an x that was lifted, for training, from under a y. It goes back to the first y below
its head, breadth first. Source: Nivre and Nilsson 2005, "Pseudo-projective dependency parsing", scheme Head.
"""

from collections.abc import Callable

import numpy as np

from ontogrow.syntax.engine.model import Ints
from ontogrow.syntax.engine.ragged import changes


def number_sentences(heads: Ints) -> Ints:
    """Each token's sentence, from 0: a sentence is a tree."""
    roots = heads
    while not np.array_equal(higher := roots[roots], roots):
        roots = higher
    counts: Ints = changes(roots).cumsum()
    return counts - 1


class Relations:
    """The dependency labels, numbered."""

    def __init__(self, move_labels: list[str]) -> None:
        parts = {part for label in move_labels for part in label.split("||")}
        self.names = sorted({"ROOT", *move_labels, *parts})
        self._of_move = np.array([self.names.index(label) for label in move_labels])
        self._lifted = {
            number: [self.names.index(part) for part in name.split("||")]
            for number, name in enumerate(self.names)
            if "||" in name
        }

    def restore(self, heads: Ints, moves: Ints, is_space: Callable[[int], bool]) -> tuple[Ints, Ints]:
        """Each token's true head and label."""
        roots = heads == np.arange(len(heads))
        labels = np.where(roots, self.names.index("ROOT"), self._of_move[moves])
        lifted = np.flatnonzero(np.isin(labels, list(self._lifted)))
        if not len(lifted):
            return heads, labels
        by_head = heads.argsort(kind="stable")
        bounds = np.append(0, np.bincount(heads, minlength=len(heads)).cumsum())
        heads = heads.copy()
        for token in lifted.tolist():
            labels[token], wanted = self._lifted[labels[token]]
            queue = [heads[token]]
            for node in queue:
                children = [
                    child
                    for child in by_head[bounds[node] : bounds[node + 1]].tolist()
                    if child not in (token, node) and heads[child] == node and not is_space(child)
                ]
                if found := [child for child in children if labels[child] == wanted]:
                    heads[token] = found[0]
                    break
                queue += children
        return heads, labels
