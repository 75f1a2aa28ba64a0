"""Fits the two models that choose a term's definition, on the textbooks.

Both learn from `definition_labels.tsv`, a model-labelled sample of passages for terms of every sort. A
passage is good if it tells a reader what its term is: its kind and what sets it apart, or the function or the
place that a glossary would give. The file holds digests of the terms and passages, and no text.
"""

import hashlib
import re
from collections.abc import Collection
from dataclasses import fields
from inspect import signature
from pathlib import Path

import numpy as np
import polars as pl
from onnx import TensorProto, helper
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from ontogrow.definitions.candidates import Text, find_candidates
from ontogrow.definitions.features import FEATURES
from ontogrow.definitions.wording import WORDLESS, cues, measures
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.steps import terms as steps
from ontogrow.settings import Settings
from ontogrow.tables import GLOSSARY
from training.boosting import fit_trees, serialised
from training.terms import parse

LABELS = Path(__file__).with_name("definition_labels.tsv")

_LANG = "en"
_MIN_BOOKS_WITH_CUE = 3
# A measure is scaled to this spread, so that the penalty holds it back about as much as a common cue.
_SPREAD = 0.4

# The direction of these features is known. Holding the trees to it keeps them from learning accidents.
_RISING = ("has_kind", "constructed", "subject", "is_subject", "in_heading", "nearby defines")
_FALLING = (
    *("strength", "holes", "fragment", "ranked", "renamed", "dangling", "mention", "words_before", "digits"),
    *("count qualifiers", "count speakers", "count hedges", "count occasions", "count judgements"),
    *("count figures", "same_words"),
)


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    books = [path for path in sorted((data / "textbooks").glob("*.tsv")) if path.stem not in leave_out]
    parsed = ((path.stem, parse(path)) for path in books)
    examples = pl.concat(book_examples(book, tables, book_terms(tables)) for book, tables in parsed)
    for name, model in fit_examples(examples).items():
        (output / f"{name}.onnx").write_bytes(model)


def digest(text: str) -> str:
    """Of the letters only, so that it outlives a change in how a passage is tidied."""
    return hashlib.sha256(re.sub(r"[\W\d_]", "", text.lower()).removesuffix("s").encode()).hexdigest()[:8]


def book_terms(tables: dict[str, pl.DataFrame]) -> pl.DataFrame:
    parsed = (tables[name].lazy() for name in list(signature(steps.features).parameters)[:-1])
    features = steps.features(*parsed, Lexicon("en"))
    return steps.proposed_terms(features, GLOSSARY.to_frame(), [], Settings().ranker, False, "en")


def book_examples(book: str, tables: dict[str, pl.DataFrame], terms: pl.DataFrame) -> pl.DataFrame:
    """The labelled candidates of a book, each with its `verdict`."""
    labels = pl.read_csv(LABELS, separator="\t", infer_schema=False).filter(book=book)
    verdicts = {(term, passage): defines == "1" for _, term, passage, defines in labels.rows()}
    labelled = {term for term, _ in verdicts}
    used = pl.Series([digest(term) in labelled for term in terms["term"]])
    status = pl.when(used).then(pl.lit("proposed")).otherwise("status")
    text = Text(*(tables[field.name].lazy() for field in fields(Text)))
    found = find_candidates(text, terms.with_columns(status=status), _LANG)
    verdict = [verdicts.get((digest(term), digest(text))) for term, text in found["term", "passage"].rows()]
    return found.with_columns(pl.Series("verdict", verdict, pl.Boolean), book=pl.lit(book)).drop_nulls(
        "verdict"
    )


def fit_examples(examples: pl.DataFrame) -> dict[str, bytes]:
    trees = fit_trees(
        examples,
        examples.select(pl.col(name) for name in FEATURES).columns,
        examples["verdict"].to_numpy(),
        learning_rate=0.035,
        max_iter=280,
        max_depth=7,
        max_leaf_nodes=20,
        min_samples_leaf=20,
        l2_regularization=3,
        max_features=0.2,
        monotonic_cst=dict.fromkeys(_RISING, 1) | dict.fromkeys(_FALLING, -1),
    )
    found = cues(examples)
    found = found.with_columns(book=examples["book"].gather(found["row"]))
    found = found.filter(pl.col("book").n_unique().over("cue") >= _MIN_BOOKS_WITH_CUE)
    wordless = {WORDLESS + name: weight for name, weight in _fit_linear(examples, found.clear()).items()}
    return {"definitions": trees, "definitions_wording": _as_lookup(_fit_linear(examples, found) | wordless)}


def _fit_linear(examples: pl.DataFrame, found: pl.DataFrame) -> dict[str, float]:
    """The weight of each cue that is `found`, and of each measure."""
    names, columns = np.unique(found["cue"].to_list(), return_inverse=True)
    counts = sparse.csr_array((np.ones(found.height), (found["row"], columns)), (examples.height, len(names)))
    measured = measures(examples).drop("bias")
    values = measured.to_numpy()
    # The constant keeps a measure that hardly varies from being blown up.
    centre, scale = values.mean(axis=0), _SPREAD / (values.std(axis=0) + 0.02)
    rows = sparse.hstack([counts, (values - centre) * scale], "csr")
    model = LogisticRegression(C=0.06, max_iter=500).fit(rows, examples["verdict"].to_numpy())
    said, slopes = np.split(model.coef_[0], [len(names)])
    weights = zip([*names.tolist(), *measured.columns], [*said, *(slopes * scale)], strict=True)
    return dict(weights) | {"bias": model.intercept_[0] - (slopes * scale) @ centre}


def _as_lookup(weights: dict[str, float]) -> bytes:
    """An ONNX graph that gives the weight of each name, and zero for a name that it does not have."""
    lookup = helper.make_node(
        "LabelEncoder",
        ["names"],
        ["weights"],
        domain="ai.onnx.ml",
        keys_strings=list(weights),
        values_floats=[float(weight) for weight in weights.values()],
        default_float=0.0,
    )
    graph = helper.make_graph(
        [lookup],
        "wording",
        [helper.make_tensor_value_info("names", TensorProto.STRING, [None])],
        [helper.make_tensor_value_info("weights", TensorProto.FLOAT, [None])],
    )
    return serialised(graph, {"lang": _LANG})
