"""Fits boosted trees with scikit-learn, and writes them as the ONNX graph that `models.boosting` runs."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from onnx import GraphProto, TensorProto, helper
from sklearn.ensemble import HistGradientBoostingClassifier


def fit_trees(
    table: pl.DataFrame,
    features: Sequence[str],
    labels: np.ndarray,
    weights: np.ndarray | None = None,
    **options: Any,
) -> bytes:
    """`options` are those of HistGradientBoostingClassifier; `monotonic_cst` is a dictionary by feature."""
    signs = options.pop("monotonic_cst", {})
    model = HistGradientBoostingClassifier(
        early_stopping=False,
        random_state=0,
        monotonic_cst=[signs.get(name, 0) for name in features],
        **options,
    )
    model.fit(table.select(pl.col(features).cast(pl.Float32)).to_numpy(), labels, sample_weight=weights)
    return as_onnx(model, features)


def as_onnx(model: HistGradientBoostingClassifier, features: Sequence[str]) -> bytes:
    trees = [predictor.nodes for (predictor,) in model._predictors]
    nodes = np.concatenate(trees)
    tree = np.repeat(np.arange(len(trees)), [len(each) for each in trees])
    node = np.concatenate([np.arange(len(each)) for each in trees])
    leaf = nodes["is_leaf"].astype(bool)
    # A threshold must not be rounded up past a 32-bit value that the fit sent to the right.
    thresholds = nodes["num_threshold"].astype(np.float32)
    thresholds = np.where(thresholds > nodes["num_threshold"], np.nextafter(thresholds, -np.inf), thresholds)
    ensemble = helper.make_node(
        "TreeEnsembleRegressor",
        ["rows"],
        ["log_odds"],
        domain="ai.onnx.ml",
        n_targets=1,
        base_values=[float(model._baseline_prediction.item())],
        nodes_treeids=tree.tolist(),
        nodes_nodeids=node.tolist(),
        nodes_featureids=nodes["feature_idx"].tolist(),
        nodes_values=thresholds.tolist(),
        nodes_modes=np.where(leaf, "LEAF", "BRANCH_LEQ").tolist(),
        nodes_truenodeids=nodes["left"].tolist(),
        nodes_falsenodeids=nodes["right"].tolist(),
        nodes_missing_value_tracks_true=nodes["missing_go_to_left"].tolist(),
        target_treeids=tree[leaf].tolist(),
        target_nodeids=node[leaf].tolist(),
        target_ids=[0] * int(leaf.sum()),
        target_weights=nodes["value"][leaf].tolist(),
    )
    graph = helper.make_graph(
        [ensemble],
        "trees",
        [helper.make_tensor_value_info("rows", TensorProto.FLOAT, [None, len(features)])],
        [helper.make_tensor_value_info("log_odds", TensorProto.FLOAT, [None, 1])],
    )
    return serialised(graph, {"features": json.dumps(list(features))})


def serialised(graph: GraphProto, properties: dict[str, str]) -> bytes:
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("ai.onnx.ml", 3)]
    written = helper.make_model(graph, opset_imports=opsets, ir_version=8)
    helper.set_model_props(written, properties)
    return written.SerializeToString()
