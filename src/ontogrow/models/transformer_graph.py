"""Writes the layers of BERT and GPT-2 as an ONNX graph, from their published weights.

The graph takes embedded tokens `x` (texts, tokens, width) and an additive attention `mask`
(texts, 1, tokens, tokens), and gives the last hidden states.

Dense layers run in 8-bit integers, with one scale for each column of weights and one for each token.
Integer products are exact and no scale is shared between tokens, so a text's result does not depend on
the others in its batch, as it does with onnxruntime's own dynamic quantisation.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, external_data_helper, helper, numpy_helper

from ontogrow.numeric.vectors import Floats

Weights = Callable[[str], Floats]

_LARGE = 1 << 16  # Bytes.
_CONTRIB = "com.microsoft"
_CONTRIB_OPERATORS = ("MatMulIntegerToFloat", "BiasGelu", "FastGelu")


class Graph:
    """A graph under construction. Each method adds nodes and returns the name of their result."""

    def __init__(self, width: int, heads: int, epsilon: float, store: BinaryIO | None = None) -> None:
        """Large weights go to `store`, a file beside the graph, which loads without a second copy."""
        self._store = store
        self.width, self.heads, self.epsilon = width, heads, epsilon
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []

    def apply(self, operator: str, *inputs: str | NDArray[Any] | np.generic, **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"n{len(self._nodes)}"
        domain = _CONTRIB if operator in _CONTRIB_OPERATORS else None
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def product(self, x: str, weight: Floats) -> str:
        columns = np.maximum(np.abs(weight).max(axis=0), 1e-12) / 127
        integers = np.rint(weight / columns).astype(np.int8)
        peak = self.apply("ReduceMax", self.apply("Abs", x), np.array([-1]))
        peak = self.apply("Max", peak, np.float32(1e-12))
        step, zero = np.float32(1 / 127), np.uint8(128)
        rows = self.apply("QuantizeLinear", self.apply("Div", x, peak), step, zero)
        return self.apply(
            "Mul", self.apply("MatMulIntegerToFloat", rows, integers, step, columns, zero), peak
        )

    def dense(self, x: str, weight: Floats, bias: Floats) -> str:
        return self.apply("Add", self.product(x, weight), bias)

    def normalise(self, x: str, gain: Floats, bias: Floats) -> str:
        return self.apply("LayerNormalization", x, gain, bias, epsilon=self.epsilon)

    def attend(self, x: str, weight: Floats, bias: Floats) -> str:
        """Self-attention, given the query, key and value projections side by side."""
        size = self.width // self.heads
        scale = np.repeat(np.array([size**-0.5, 1, 1], np.float32), self.width)
        parts = self.apply(
            "Reshape", self.dense(x, weight * scale, bias * scale), np.array([0, 0, 3, self.heads, size])
        )
        parts = self.apply("Transpose", parts, perm=[2, 0, 3, 1, 4])
        query, key, value = (self.apply("Gather", parts, np.int64(part)) for part in range(3))
        scores = self.apply("MatMul", query, self.apply("Transpose", key, perm=[0, 1, 3, 2]))
        mixed = self.apply("MatMul", self.apply("Softmax", self.apply("Add", scores, "mask")), value)
        return self.apply("Reshape", self.apply("Transpose", mixed, perm=[0, 2, 1, 3]), np.array([0, 0, -1]))

    def model(self, output: str) -> ModelProto:
        inputs = [
            helper.make_tensor_value_info("x", TensorProto.FLOAT, ["texts", "tokens", self.width]),
            helper.make_tensor_value_info("mask", TensorProto.FLOAT, ["texts", 1, "tokens", "tokens"]),
        ]
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, ["texts", "tokens", self.width])
        graph = helper.make_graph(self._nodes, "transformer", inputs, [result], self._constants)
        operators = [helper.make_opsetid("", 18), helper.make_opsetid(_CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)

    def _constant(self, value: NDArray[Any] | np.generic) -> str:
        name = f"c{len(self._constants)}"
        tensor = numpy_helper.from_array(np.asarray(value), name)
        if self._store and value.nbytes >= _LARGE:
            offset = self._store.tell()
            size = self._store.write(tensor.raw_data)
            external_data_helper.set_external_data(tensor, Path(self._store.name).name, offset, size)
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # Clearing a field frees nothing.
        self._constants.append(tensor)
        return name


def probe() -> ModelProto:
    """One dense layer that averages its input, with every weight at the 8-bit limit."""
    graph = Graph(64, 1, 0)
    return graph.model(graph.product("x", np.full((64, 64), 1 / 64, np.float32)))


def bert(graph: Graph, weights: Weights, layers: int) -> str:
    """An encoder that normalises after each residual connection."""

    def dense(name: str) -> tuple[Floats, Floats]:
        return weights(f"{name}.weight").T, weights(f"{name}.bias")

    def norm(name: str) -> tuple[Floats, Floats]:
        return weights(f"{name}.LayerNorm.weight"), weights(f"{name}.LayerNorm.bias")

    x = graph.normalise("x", *norm("embeddings"))
    for index in range(layers):
        layer = f"encoder.layer.{index}"
        projections = [dense(f"{layer}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = graph.attend(x, *(np.hstack(side) for side in zip(*projections, strict=True)))
        x = graph.apply("Add", x, graph.dense(attended, *dense(f"{layer}.attention.output.dense")))
        x = graph.normalise(x, *norm(f"{layer}.attention.output"))
        weight, bias = dense(f"{layer}.intermediate.dense")
        wide = graph.apply("BiasGelu", graph.product(x, weight), bias)
        x = graph.apply("Add", x, graph.dense(wide, *dense(f"{layer}.output.dense")))
        x = graph.normalise(x, *norm(f"{layer}.output"))
    return x


def gpt2(graph: Graph, weights: Weights, layers: int) -> str:
    """A decoder that normalises before each block. The caller's mask makes it causal."""

    def pair(name: str) -> tuple[Floats, Floats]:
        return weights(f"{name}.weight"), weights(f"{name}.bias")

    x = "x"
    for index in range(layers):
        layer = f"h.{index}"
        attended = graph.attend(graph.normalise(x, *pair(f"{layer}.ln_1")), *pair(f"{layer}.attn.c_attn"))
        x = graph.apply("Add", x, graph.dense(attended, *pair(f"{layer}.attn.c_proj")))
        weight, bias = pair(f"{layer}.mlp.c_fc")
        wide = graph.apply(
            "FastGelu", graph.product(graph.normalise(x, *pair(f"{layer}.ln_2")), weight), bias
        )
        x = graph.apply("Add", x, graph.dense(wide, *pair(f"{layer}.mlp.c_proj")))
    return graph.normalise(x, *pair("ln_f"))
