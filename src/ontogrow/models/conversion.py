"""Converts a model's published files, once, into a folder that loads quickly.

One tensor is in memory at a time, and a table of embeddings only in part.
"""

import json
import shutil
from functools import partial
from pathlib import Path

import numpy as np
from safetensors import safe_open

from ontogrow.models import transformer_graph
from ontogrow.numeric.vectors import Floats

_ROWS = 4096


def convert(source: Path, target: Path) -> None:
    """Writes the layers, the token and position embeddings, and the tokenizer."""
    target.mkdir()
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    config = json.loads((source / "config.json").read_bytes())
    weights = partial(_tensor, source / "model.safetensors")
    with (target / "layers.weights").open("wb") as store:
        if config["model_type"] == "gpt2":
            graph = transformer_graph.Graph(
                config["n_embd"], config["n_head"], config["layer_norm_epsilon"], store
            )
            output = transformer_graph.gpt2(graph, weights, config["n_layer"])
            tokens, positions = "wte.weight", weights("wpe.weight")
        else:
            shape = config["hidden_size"], config["num_attention_heads"], config["layer_norm_eps"]
            graph = transformer_graph.Graph(*shape, store)
            output = transformer_graph.bert(graph, weights, config["num_hidden_layers"])
            tokens = "embeddings.word_embeddings.weight"
            positions = weights("embeddings.position_embeddings.weight")
            positions = positions + weights("embeddings.token_type_embeddings.weight")[0]
    _save_halved(source / "model.safetensors", tokens, target / "tokens.npy")
    np.save(target / "positions.npy", positions)
    (target / "layers.onnx").write_bytes(graph.model(output).SerializeToString())
    (target / "probe.onnx").write_bytes(transformer_graph.probe().SerializeToString())


def _tensor(path: Path, name: str) -> Floats:
    """The file is opened for each tensor: while it is open, all that was read of it stays in memory."""
    with safe_open(path, "numpy") as file:
        tensor: Floats = file.get_tensor(name)
    return tensor


def _save_halved(path: Path, name: str, target: Path) -> None:
    with safe_open(path, "numpy") as file:
        rows, width = file.get_slice(name).get_shape()
    with target.open("wb") as saved:
        np.lib.format.write_array_header_1_0(
            saved, {"descr": "<f2", "fortran_order": False, "shape": (rows, width)}
        )
        for start in range(0, rows, _ROWS):
            with safe_open(path, "numpy") as file:
                saved.write(file.get_slice(name)[start : min(start + _ROWS, rows)].astype("<f2").tobytes())
