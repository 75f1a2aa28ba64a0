"""The paper's learner: a decision tree over one of its spaces, which reads as rules.

The paper uses C4.5. This is scikit-learn's CART with the entropy criterion: it splits by information gain,
not gain ratio, and is pruned by a least gain, not by estimated error.
"""

from typing import TYPE_CHECKING

import numpy as np

from ontogrow.terms.spaces import Space
from ontogrow.terms.termhood import Floats

if TYPE_CHECKING:
    from sklearn.tree import DecisionTreeClassifier

_LEAST_BITS = 4  # What a split must tell about the training labels, in all.


def grow(space: Space, labels: Floats) -> "DecisionTreeClassifier":
    """A tree for the labelled rows: 1 for a term, 0 for a refused candidate, NaN if unknown."""
    from sklearn.tree import DecisionTreeClassifier

    rows = np.flatnonzero(~np.isnan(labels))
    tree = DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, ccp_alpha=_LEAST_BITS / len(rows), random_state=0
    )
    return tree.fit(space.vectors[rows], labels[rows] > 0)


def _terms_by_node(tree: "DecisionTreeClassifier") -> Floats:
    shares = tree.tree_.value[:, 0, :] @ tree.classes_.astype(float)
    return np.asarray(np.rint(shares * tree.tree_.n_node_samples))


def log_odds(tree: "DecisionTreeClassifier", space: Space) -> Floats:
    """The odds in each candidate's leaf, with Laplace's correction."""
    terms = _terms_by_node(tree)
    by_node = np.log((terms + 1) / (tree.tree_.n_node_samples - terms + 1))
    return np.asarray(by_node[tree.apply(space.vectors)])


def rules(tree: "DecisionTreeClassifier", space: Space) -> list[str]:
    """One rule for each leaf, those that cover most examples first."""
    nodes, terms = tree.tree_, _terms_by_node(tree)
    found = []
    # A path keeps the tightest bound on each side of each axis.
    pending: list[tuple[int, dict[tuple[str, str], float]]] = [(0, {})]
    while pending:
        node, bounds = pending.pop()
        if nodes.children_left[node] >= 0:
            axis, threshold = space.axes[nodes.feature[node]], nodes.threshold[node]
            pending.append((nodes.children_left[node], bounds | {(axis, "<="): threshold}))
            pending.append((nodes.children_right[node], bounds | {(axis, ">"): threshold}))
            continue
        size, positive = int(nodes.n_node_samples[node]), int(terms[node])
        verdict, right = ("term", positive) if 2 * positive > size else ("non-term", size - positive)
        condition = " and ".join(f"{axis} {side} {value:.3g}" for (axis, side), value in bounds.items())
        found.append((-size, f"{condition or 'always'} => {verdict} ({right} of {size})"))
    return [rule for _, rule in sorted(found)]
