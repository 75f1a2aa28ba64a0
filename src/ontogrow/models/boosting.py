"""Runs the boosted trees in `fitted/`, which the scripts in `training/` make.

A tree is applied to whole columns. The number of the leaf that each row reaches from a node is

    left + (right − left) · goes right

where left and right are those that it would reach from the node's children. This leaves the processor no
branch to guess, and so is several times quicker than onnxruntime, which gives the same sums.
"""

import json
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from ontogrow.numeric.vectors import Floats

FITTED = Path(__file__).with_name("fitted")

_BLOCK = 65_536  # Rows at a time.
_FIELDS = ("treeids", "featureids", "values", "missing_value_tracks_true", "truenodeids", "falsenodeids")


class _Node(NamedTuple):
    tree: int
    feature: int
    threshold: float
    missing_goes_left: bool
    left: int  # 0 at a leaf. All the nodes on the left are numbered before those on the right.
    right: int


class Trees:
    """A fitted model, which knows the names of its features."""

    def __init__(self, model: Path | bytes) -> None:
        import onnx

        saved = onnx.load_from_string(model if isinstance(model, bytes) else model.read_bytes())
        self.features: list[str] = json.loads({p.key: p.value for p in saved.metadata_props}["features"])
        fields = {each.name: onnx.helper.get_attribute_value(each) for each in saved.graph.node[0].attribute}
        nodes = map(_Node, *(fields[f"nodes_{name}"] for name in _FIELDS))
        self._trees = [list(tree) for _, tree in groupby(nodes, lambda node: node.tree)]
        self._values = np.zeros((len(self._trees), max(map(len, self._trees))), np.float32)
        self._values[fields["target_treeids"], fields["target_nodeids"]] = fields["target_weights"]
        self._base = fields["base_values"][0]

    def log_odds(self, table: pl.DataFrame) -> Floats:
        """One for each row. A null feature is a missing one."""
        if table.is_empty():
            return np.zeros(0)
        blocks = table.select(pl.col(self.features).cast(pl.Float32)).iter_slices(_BLOCK)
        sums = [self._sum([column.to_numpy() for column in block]) for block in blocks]
        return np.concatenate(sums, dtype=np.float64)

    def probabilities(self, table: pl.DataFrame) -> Floats:
        return np.asarray(1 / (1 + np.exp(-self.log_odds(table))))

    def _sum(self, columns: list[Floats]) -> Floats:
        number = np.min_scalar_type(self._values.shape[1]).type

        def leaves(tree: list[_Node], place: int) -> Any:
            node = tree[place]
            if not node.left:
                return number(place)
            left, right, column = leaves(tree, node.left), leaves(tree, node.right), columns[node.feature]
            goes_right = column > node.threshold if node.missing_goes_left else ~(column <= node.threshold)
            return left + (right - left) * goes_right.view(np.uint8)

        total = np.zeros(len(columns[0]), np.float32)
        for tree, values in zip(self._trees, self._values, strict=True):
            total += values.take(leaves(tree, 0))
        total += self._base
        return total


@cache
def load_trees(name: str) -> Trees:
    return Trees(FITTED / f"{name}.onnx")
