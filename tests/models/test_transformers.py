"""The 8-bit graphs against the published float32 weights, run the slow and obvious way."""

import subprocess
import sys

import numpy as np
import pytest
from safetensors import safe_open
from scipy.special import erf, log_softmax, softmax

from ontogrow.models import transformer_graph
from ontogrow.models.catalogue import GPT2, models_for
from ontogrow.models.downloads import hub_model
from ontogrow.models.language_model.prompts import last_states
from ontogrow.models.lexicon import Lexicon
from ontogrow.models.runtime import open_session, overflows
from ontogrow.models.transformer import Transformer
from ontogrow.numeric.vectors import Products, unit

PHRASES = ["olive oil", "pecan", "rotor blade", "éolienne flottante", "bene immobile", "C++", "pH", "nut"]


def norm(x, weights, name, epsilon):
    x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + epsilon)
    return x * weights(f"{name}.weight") + weights(f"{name}.bias")


def attend(query, key, value, mask=0):
    query, key, value = (part.reshape(len(part), 12, -1).swapaxes(0, 1) for part in (query, key, value))
    mixed = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5 + mask, axis=-1) @ value
    return mixed.swapaxes(0, 1).reshape(mixed.shape[1], -1)


def gelu(x):
    return x * (1 + erf(x / 2**0.5)) / 2


def slow_bert(file, ids, layers):
    weights = file.get_tensor

    def dense(x, name):
        return x @ weights(f"{name}.weight").T + weights(f"{name}.bias")

    table = file.get_slice("embeddings.word_embeddings.weight")
    x = np.vstack([table[token : token + 1] for token in ids])
    x += weights("embeddings.position_embeddings.weight")[: len(ids)]
    x = norm(
        x + weights("embeddings.token_type_embeddings.weight")[0], weights, "embeddings.LayerNorm", 1e-12
    )
    for layer in (f"encoder.layer.{index}" for index in range(layers)):
        mixed = attend(*(dense(x, f"{layer}.attention.self.{part}") for part in ("query", "key", "value")))
        x = x + dense(mixed, f"{layer}.attention.output.dense")
        x = norm(x, weights, f"{layer}.attention.output.LayerNorm", 1e-12)
        x = x + dense(gelu(dense(x, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
        x = norm(x, weights, f"{layer}.output.LayerNorm", 1e-12)
    return x.mean(axis=0)


def slow_gpt2(weights, ids):
    def dense(x, name):
        return x @ weights(f"{name}.weight") + weights(f"{name}.bias")

    x = weights("wte.weight")[ids] + weights("wpe.weight")[: len(ids)]
    causal = np.triu(np.full((len(ids), len(ids)), -np.inf, np.float32), 1)
    for layer in (f"h.{index}" for index in range(12)):
        parts = np.split(dense(norm(x, weights, f"{layer}.ln_1", 1e-5), f"{layer}.attn.c_attn"), 3, axis=1)
        x = x + dense(attend(*parts, causal), f"{layer}.attn.c_proj")
        wide = dense(norm(x, weights, f"{layer}.ln_2", 1e-5), f"{layer}.mlp.c_fc")
        x = x + dense(gelu(wide), f"{layer}.mlp.c_proj")
    return norm(x, weights, "ln_f", 1e-5)[-1]


@pytest.mark.parametrize(("lang", "layers"), [("en", 6), ("fr", 12)])
def test_phrase_vectors_match_float32(lang, layers, forget_results):
    forget_results()
    embedder = Lexicon(lang).embedder
    vectors = embedder.embed(PHRASES)
    encodings = embedder._transformer.tokenizer.encode_batch(PHRASES, padding=None)
    with safe_open(hub_model(models_for(lang).embedder) / "model.safetensors", "numpy") as file:
        expected = unit(np.array([slow_bert(file, list(each.ids), layers) for each in encodings]))
    assert vectors.dtype == np.float32
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-6)
    assert (vectors * expected).sum(axis=1).min() > 0.985


def test_a_tree_of_prompts_matches_float32_on_each_alone():
    transformer = Transformer(GPT2)
    prompts = [" to chop", " to chop the", " who caramelised their"]
    states = last_states(transformer, [prompts])
    with safe_open(hub_model(GPT2) / "model.safetensors", "numpy") as file:
        expected = np.array([slow_gpt2(file.get_tensor, ids) for ids in transformer.encode(prompts)])
        output = file.get_tensor("wte.weight").T
    found, expected = (log_softmax(each @ output, axis=1) for each in (states, expected))
    assert (np.exp(expected) * (expected - found)).sum(axis=1).max() < 0.05  # Kullback-Leibler divergence.


def test_a_vector_is_the_same_bytes_in_any_batch_on_any_threads_and_from_the_cache(forget_results):
    texts = [*PHRASES, "", " ", "\0", "[SEP]", "word " * 900, *(f"part {number}" for number in range(100))]
    forget_results()
    together = Lexicon("en", threads=2).embedder.embed(texts)
    warm = Lexicon("en").embedder
    assert warm.embed(texts[::-1])[::-1].tobytes() == together.tobytes()
    assert not {"tokenizer", "_session"} & vars(warm._transformer).keys()
    forget_results()
    cold = Lexicon("en").embedder
    assert np.vstack([cold.embed([text]) for text in texts]).tobytes() == together.tobytes()
    assert cold.embed([]).shape == (0, 384)


def test_the_widened_kernel_gives_exact_products():
    probe = transformer_graph.probe().SerializeToString()
    inputs = {"x": np.ones((1, 8, 64), np.float32), "mask": np.zeros((1, 1, 8, 8), np.float32)}
    assert open_session(probe, widened=True).run(None, inputs)[0] == pytest.approx(1, abs=1e-5)
    clipped = transformer_graph.Graph(64, 1, 0)
    halved = clipped.model(clipped.product("x", np.full((64, 64), 1 / 128, np.float32)))
    assert overflows(halved.SerializeToString())


def test_onnxruntime_starts_with_its_telemetry_off():
    script = """
import os, sys
os.environ.pop("ORT_DISABLE_TELEMETRY", None)
class Stop:
    def find_spec(self, name, *rest):
        if name == "onnxruntime":
            sys.exit(os.environ["ORT_DISABLE_TELEMETRY"])
sys.meta_path.insert(0, Stop())
import ontogrow.models.runtime
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == "1\n"


def test_products_are_close_and_do_not_depend_on_their_batch():
    random = np.random.default_rng(0)
    rows, fixed = (unit(random.normal(size=(count, 768))) for count in (70, 333))
    products = Products(fixed)
    assert products(rows) == pytest.approx(rows @ fixed.T, abs=1e-3)
    assert np.vstack([products(row[None]) for row in rows]).tobytes() == products(rows).tobytes()


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "butter cream senator"), ("fr", "beurre crème sénateur"), ("it", "burro panna senatore")],
)
def test_word_vectors_put_like_with_like(lang, words):
    source = Lexicon(lang).word_vectors
    first, like, unlike = unit(source.embed(words.split()))
    assert first @ like > first @ unlike
    assert source.embed([words])[0] == pytest.approx(source.embed([words, "", "x"])[0])
    assert len(source.embed([])) == 0
