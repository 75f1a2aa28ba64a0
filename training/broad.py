"""Fits the model of broad kinds (`concepts.evidence.broad`), one for each embedder.

It learns from the wordnet's nouns, and from `broad_labels.tsv`, a model-written list of technical terms from
many fields. The list counts for more, because the wordnet knows everyday senses best. No book is read.
"""

import json
from collections.abc import Collection
from pathlib import Path

import numpy as np
import polars as pl
from onnx import TensorProto, helper, numpy_helper
from sklearn.linear_model import LogisticRegression
from wordfreq import zipf_frequency

from ontogrow.concepts.evidence.broad import label_vectors, synset_kinds
from ontogrow.languages.registry import LANGUAGES, get_language
from ontogrow.lexicon.wordnet import load_wordnet
from ontogrow.models.lexicon import Lexicon
from training.boosting import serialised

LABELS = Path(__file__).with_name("broad_labels.tsv")

# The wordnet's synsets for each kind, as a word and its sense's number. A noun takes the nearest above it.
_SYNSETS = {
    "anatomy": ("body part 1", "cell 2", "plant part 1"),
    "artifact": ("artifact 1",),
    "data": ("information 1", "information 2", "communication 2"),
    "device": ("instrumentality 3",),
    "discipline": ("discipline 1",),
    "disorder": ("pathological state 1", "disorder 1", "symptom 1"),
    "document": ("writing 2",),
    "food": ("food 1", "food 2"),
    "idea": ("idea 1", "belief 1"),
    "method": ("know-how 1",),
    "object": ("natural object 1", "particle 2"),
    "organism": ("organism 1",),
    "organization": ("organization 1",),
    "period": ("time period 1",),
    "person": ("person 1",),
    "phenomenon": ("phenomenon 1",),
    "place": ("location 1", "geological formation 1", "body of water 1"),
    "possession": ("possession 2",),
    "process": ("act 2", "event 1", "process 6", "process 2"),
    "property": ("attribute 2", "ability 2"),
    "quantity": ("measure 2", "magnitude 1", "magnitude relation 1", "rate 1", "cost 1"),
    "rule": ("agreement 1", "rule 3", "law 2"),
    "shape": ("shape 2",),
    "software": ("software 1",),
    "state": ("state 2",),
    "substance": ("matter 3", "substance 1", "drug 1"),
    "system": ("group 1", "system 1"),
    "unit": ("unit of measurement 1",),
}
KINDS = sorted(_SYNSETS)  # In the order of the model's scores.
_MIN_SENSE = 0.6  # A noun is an example only if one sense is this likely,
_MIN_ZIPF = 1.8  # and the embedder can be expected to know it.
_PER_KIND = 1200  # Nouns of the wordnet, shared among an embedder's languages.
_LIST_WEIGHT = 5


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    listed = pl.read_csv(LABELS, separator="\t", quote_char=None)
    tops = {
        load_wordnet("en").senses(word)[int(number) - 1].synset: kind
        for kind, names in _SYNSETS.items()
        for word, _, number in (name.rpartition(" ") for name in names)
    }
    for embedder in sorted({get_language(lang).embedder for lang in LANGUAGES}):
        langs = [lang for lang in LANGUAGES if get_language(lang).embedder == embedder]
        parts = {lang: _nouns(lang, tops, _PER_KIND // len(langs)) for lang in langs}
        vectors = [label_vectors(part["term"].to_list(), Lexicon(lang), lang) for lang, part in parts.items()]
        # The list is in English, which every embedder knows.
        vectors.append(label_vectors(listed["term"].to_list(), Lexicon(langs[0]), "en"))
        kinds = pl.concat([*parts.values(), listed.select("term", "kind")])["kind"].to_numpy()
        weights = np.where(np.arange(len(kinds)) < len(kinds) - len(listed), 1, _LIST_WEIGHT)
        model = LogisticRegression(C=2, max_iter=400).fit(np.vstack(vectors), kinds, sample_weight=weights)
        (output / f"broad-{embedder}.onnx").write_bytes(_as_onnx(model, tops))


def _nouns(lang: str, tops: dict[int, str], per_kind: int) -> pl.DataFrame:
    wordnet, rows = load_wordnet(lang), []
    senses = wordnet.lemmas.filter(pl.col("weight") >= _MIN_SENSE, pos="n")
    for word, synset in senses["word", "synset"].rows():
        if not wordnet.is_name(synset) and zipf_frequency(word, lang) > _MIN_ZIPF:
            rows += [(word, kind) for kind in synset_kinds(synset, tops, wordnet)]
    nouns = pl.DataFrame(rows, schema=["term", "kind"], orient="row").sample(fraction=1, shuffle=True, seed=0)
    return nouns.filter(pl.int_range(pl.len()).over("kind") < per_kind)


def _as_onnx(model: LogisticRegression, tops: dict[int, str]) -> bytes:
    kinds, width = model.coef_.shape
    graph = helper.make_graph(
        [helper.make_node("Gemm", ["rows", "weights", "biases"], ["scores"], transB=1)],
        "broad kinds",
        [helper.make_tensor_value_info("rows", TensorProto.FLOAT, [None, width])],
        [helper.make_tensor_value_info("scores", TensorProto.FLOAT, [None, kinds])],
        [
            numpy_helper.from_array(model.coef_.astype(np.float32), "weights"),
            numpy_helper.from_array(model.intercept_.astype(np.float32), "biases"),
        ],
    )
    about = {kind: [top for top in tops if tops[top] == kind] for kind in model.classes_}
    return serialised(graph, {"kinds": json.dumps(about)})
