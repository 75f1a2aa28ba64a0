"""Converts a model's published files, once, into a folder that loads quickly."""

import json
import shutil
from pathlib import Path

import numpy as np
from safetensors import safe_open

from ontogrow.models import transformer_graph


def convert(source: Path, target: Path) -> None:
    """Writes the layers, the token and position embeddings, and the tokenizer."""
    target.mkdir()
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as file:
        weights = file.get_tensor
        if config["model_type"] == "gpt2":
            shape = config["n_embd"], config["n_head"], config["layer_norm_epsilon"]
            graph = transformer_graph.Graph(*shape)
            output = transformer_graph.gpt2(graph, weights, config["n_layer"])
            tokens, positions = weights("wte.weight"), weights("wpe.weight")
        else:
            shape = config["hidden_size"], config["num_attention_heads"], config["layer_norm_eps"]
            graph = transformer_graph.Graph(*shape)
            output = transformer_graph.bert(graph, weights, config["num_hidden_layers"])
            tokens = weights("embeddings.word_embeddings.weight")
            positions = weights("embeddings.position_embeddings.weight")
            positions = positions + weights("embeddings.token_type_embeddings.weight")[0]
    np.save(target / "tokens.npy", tokens.astype(np.float16))
    np.save(target / "positions.npy", positions)
    (target / "layers.onnx").write_bytes(graph.model(output).SerializeToString())
    (target / "probe.onnx").write_bytes(transformer_graph.probe().SerializeToString())
