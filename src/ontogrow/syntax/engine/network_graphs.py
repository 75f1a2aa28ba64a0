"""Restates a pipeline's three networks as ONNX graphs, on the same weights.

    embedder  x = norm(maxout([hashed embeddings of six features; projected word vector]))
    encoder   x[i] += norm(maxout([x[i-1]; x[i]; x[i+1]])), `depth` times; then a linear layer per output
    scorer    scores of moves = linear(maxout([eight tokens around the stack and buffer]))

Source: spaCy's MultiHashEmbed, MaxoutWindowEncoder and TransitionBasedParser (Honnibal, Montani et al.).
All is in float32, and each output row is summed in the same order whatever rows come with it, provided
that a text starts on an even row of the encoder.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper
from thinc.api import Model

from ontogrow.numeric.vectors import Floats

Layer = Model[Any, Any]
_END = np.iinfo(np.int64).max


def layers(network: Layer, name: str) -> list[Layer]:
    return [layer for layer in network.walk(order="dfs_pre") if layer.name == name]


def embedder(embed: Layer, vectors: Floats) -> bytes:
    """`rows` (tokens, features, 4) of the stacked tables and `vector` (tokens; -1 for none) to `embedded`."""
    graph = _Graph()
    tables = np.vstack([_weights(table, "E") for table in layers(embed, "hashembed")])
    projected = vectors @ _weights(layers(embed, "static_vectors")[0], "W").T
    projected = np.vstack([projected, np.zeros_like(projected[0])])
    rows = graph.op("Gather", tables, graph.input("rows", TensorProto.INT64, None, None, 4))
    hashed = graph.op("Flatten", graph.op("ReduceSum", rows, [2], keepdims=0))
    static = graph.op("Gather", projected, graph.input("vector", TensorProto.INT64, None))
    mixed = graph.maxout(graph.op("Concat", hashed, static, axis=1), layers(embed, "maxout")[0])
    return graph.serialise(embedded=graph.normalise(mixed, layers(embed, "layernorm")[0]))


def encoder(encode: Layer, parser: Layer, classifiers: dict[str, Layer]) -> bytes:
    """`embedded` to the parser's `hidden` and each classifier's scores, less `depth` rows at either end."""
    graph = _Graph()
    embedded = graph.input("embedded", TensorProto.FLOAT, None, None)
    even, odd = (graph.op("Slice", embedded, [start], [_END], [0], [2]) for start in (0, 1))
    for maxout, norm in zip(layers(encode, "maxout"), layers(encode, "layernorm"), strict=True):
        a, b, c, d = (
            graph.op("Slice", rows, [start], [end], [0])
            for start, end in ((0, -1), (1, _END))
            for rows in (even, odd)
        )
        at_b, at_c = _two_windows(graph, maxout, a, b, c, d)
        even = graph.op("Add", b, graph.normalise(at_b, norm))
        odd = graph.op("Add", c, graph.normalise(at_c, norm))
    state = graph.op("Reshape", graph.op("Concat", even, odd, axis=1), [-1, maxout.get_dim("nO")])
    outputs = {name: graph.linear(state, layers(net, "softmax")[0]) for name, net in classifiers.items()}
    outputs["hidden"] = graph.linear(state, layers(parser.get_ref("tok2vec"), "linear")[0])
    return graph.serialise(**outputs)


def _two_windows(graph: "_Graph", maxout: Layer, a: str, b: str, c: str, d: str) -> tuple[str, str]:
    """The maxout of the rows [a; b; c] and that of [b; c; d], from four matrix products in place of six.

    This is Winograd's minimal filtering, F(2, 3). For a window's weights L, M and R:

        p = (b + c)(L + M + R) / 2        aL + bM + cR = (a - c)L + p + q
        q = (c - b)(L - M + R) / 2        bL + cM + dR = (d - b)R + p - q
    """
    weights, bias = _weights(maxout, "W"), _weights(maxout, "b")
    total = graph.op("Add", b, c)
    gap, before, after = (graph.op("Sub", *pair) for pair in ((c, b), (a, c), (d, b)))
    first, second = [], []
    for piece in range(bias.shape[1]):
        left, middle, right = np.split(weights[:, piece].T, 3)
        p = graph.op("Gemm", total, (left + middle + right) / 2, bias[:, piece])
        q = graph.op("Gemm", gap, (left - middle + right) / 2)
        first.append(graph.op("Gemm", before, left, graph.op("Add", p, q)))
        second.append(graph.op("Gemm", after, right, graph.op("Sub", p, q)))
    return graph.op("Max", *first), graph.op("Max", *second)


def scorer(parser: Layer) -> bytes:
    """`context` (states, 8) rows of `hidden`, and a `penalty` (states, moves), to `scores`.

    `hidden` has one more column than the encoder gives. A missing token is a row of zeros with a one there,
    which selects the padding that the model has learned for its place.
    """
    graph = _Graph()
    lower = parser.get_ref("lower")
    weights = np.concatenate([_weights(lower, "W"), _weights(lower, "pad")[0, ..., None]], axis=-1)
    weights = weights.transpose(1, 2, 0, 3).reshape(*weights.shape[1:3], -1)
    hidden = graph.input("hidden", TensorProto.FLOAT, None, None)
    context = graph.op("Gather", hidden, graph.input("context", TensorProto.INT64, None, 8))
    mixed = graph.pieces(graph.op("Flatten", context), weights, _weights(lower, "b"))
    scores = graph.linear(mixed, parser.get_ref("upper"))
    return graph.serialise(
        scores=graph.op("Add", scores, graph.input("penalty", TensorProto.FLOAT, None, None))
    )


def _weights(layer: Layer, name: str) -> Floats:
    return np.asarray(layer.get_param(name))


class _Graph:
    """Builds a graph, whose values are known by name."""

    def __init__(self) -> None:
        self._inputs: list[ValueInfoProto] = []
        self._constants: list[TensorProto] = []
        self._nodes: list[NodeProto] = []

    def input(self, name: str, kind: int, *shape: int | None) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def op(self, kind: str, *operands: str | ArrayLike, **attributes: Any) -> str:
        name = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, list(self._names(operands)), [name], **attributes))
        return name

    def linear(self, value: str, layer: Layer) -> str:
        return self.op("Gemm", value, _weights(layer, "W").T, _weights(layer, "b"))

    def maxout(self, value: str, layer: Layer) -> str:
        return self.pieces(value, _weights(layer, "W"), _weights(layer, "b"))

    def pieces(self, value: str, weights: Floats, bias: Floats) -> str:
        """The greatest of several linear maps, from `weights` (outputs, pieces, inputs)."""
        maps = [self.op("Gemm", value, weights[:, i].T, bias[:, i]) for i in range(bias.shape[1])]
        return self.op("Max", *maps)

    def normalise(self, value: str, layer: Layer) -> str:
        return self.op("LayerNormalization", value, _weights(layer, "G"), _weights(layer, "b"), epsilon=1e-8)

    def serialise(self, **outputs: str) -> bytes:
        self._nodes += [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        declared = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, "network", self._inputs, declared, self._constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        return bytes(model.SerializeToString())

    def _names(self, operands: Iterable[str | ArrayLike]) -> Iterable[str]:
        for operand in operands:
            if not isinstance(operand, str):
                array, operand = np.asarray(operand), f"constant{len(self._constants)}"
                self._constants.append(numpy_helper.from_array(array, operand))
            yield operand
