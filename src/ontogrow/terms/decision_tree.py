"""The paper's learner: a decision tree over one of its spaces, which reads as rules.

The paper uses C4.5 (Quinlan 1993). We grow scikit-learn's CART with the entropy criterion, which splits by
information gain and not by gain ratio, and then prune as C4.5 does: a subtree becomes a leaf unless that
raises the upper confidence limit of its errors.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv

from ontogrow.numeric.vectors import Floats
from ontogrow.terms.spaces import Space

if TYPE_CHECKING:
    from sklearn.tree import DecisionTreeClassifier

_CONFIDENCE = 0.25  # C4.5's default.


@dataclass(frozen=True)
class Tree:
    """A tree grown in full, with what pruning left of it. The arrays have a place for each node."""

    space: Space
    grown: "DecisionTreeClassifier"
    terms: Floats  # How many of the node's examples are terms.
    stop: NDArray[np.intp]  # The pruned tree's leaf above the node, or the node itself.
    is_leaf: NDArray[np.bool_]

    def log_odds(self) -> Floats:
        """The odds in each candidate's leaf, with Laplace's correction."""
        by_node = np.log((self.terms + 1) / (self.grown.tree_.n_node_samples - self.terms + 1))
        return np.asarray(by_node[self.stop[self.grown.apply(self.space.vectors)]])

    def rules(self) -> list[str]:
        """One rule for each leaf. The first that applies decides, so none needs to deny those above it."""
        nodes = self.grown.tree_
        rules: list[str] = []
        pending: list[tuple[int, dict[str, float]]] = [(0, {})]
        while pending:
            node, floors = pending.pop()
            if not self.is_leaf[node]:
                floor = {self.space.axes[nodes.feature[node]]: nodes.threshold[node]}
                pending += [(nodes.children_left[node], floors), (nodes.children_right[node], floors | floor)]
                continue
            size, terms = int(nodes.n_node_samples[node]), int(self.terms[node])
            verdict, right = ("term", terms) if 2 * terms > size else ("non-term", size - terms)
            condition = " and ".join(f"{axis} > {value:.3g}" for axis, value in floors.items())
            opening = (
                f"{'else if' if rules else 'if'} {condition}" if floors else "else" if rules else "always"
            )
            rules.append(f"{opening}: {verdict} ({right} of {size})")
        return rules


def grow(space: Space, labels: Floats) -> Tree:
    """A tree for the labelled rows: 1 for a term, 0 for a refused candidate, NaN if unknown."""
    from sklearn.tree import DecisionTreeClassifier

    rows = np.flatnonzero(~np.isnan(labels))
    grown = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2, random_state=0)
    nodes = grown.fit(space.vectors[rows], labels[rows] > 0).tree_
    size, left, right = nodes.n_node_samples, nodes.children_left, nodes.children_right
    terms = np.rint(nodes.value[:, 0, :] @ grown.classes_.astype(float) * size)
    wrong = np.minimum(terms, size - terms)
    errors = size * betaincinv(wrong + 1, size - wrong, 1 - _CONFIDENCE)

    # A node's children have higher numbers than it has.
    is_leaf, inner = left < 0, np.flatnonzero(left >= 0)
    for node in inner[::-1]:
        below = errors[left[node]] + errors[right[node]]
        is_leaf[node] = errors[node] <= below
        errors[node] = min(errors[node], below)
    stop = np.arange(len(size))
    for node in inner:
        if is_leaf[stop[node]]:
            stop[[left[node], right[node]]] = stop[node]
    return Tree(space, grown, terms, stop, is_leaf)
