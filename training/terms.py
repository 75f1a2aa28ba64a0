"""Fits the two halves of the model of termhood on the textbooks (see `ontogrow.terms.termhood`).

`terms.onnx` tells a book's key terms, those of its glossary, from its other candidates. Most good terms are
in no glossary, so `terms_kept.onnx` tells apart those others. Its examples, in `term_labels.tsv`, are
model-labelled: whether an engineer of the field would keep each as a concept. They are a random sample, and
nearly all the candidates that score near or above the cut.
"""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import polars as pl

from ontogrow.corpus.reading import Document, list_files, read
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.parsing import parse_batch
from ontogrow.pipeline.stamps import code_stamp
from ontogrow.terms.presentation import Presented
from ontogrow.terms.signs import measure_signs
from ontogrow.terms.variants import rows_of
from training.boosting import fit_trees

LABELS = Path(__file__).with_name("term_labels.tsv")

_BATCH = 20  # Documents parsed together.
_SAMPLE = 0.1  # Of the unlabelled candidates, which are nearly all plain failures.
_NOT_SIGNS = "^(term|head|shape|synonyms|variants|keys|words|modifiers|vector|count|own|nominal)$"
_TREES = {
    "max_iter": 400,
    "learning_rate": 0.04,
    "max_leaf_nodes": 20,
    "min_samples_leaf": 60,
    "l2_regularization": 10,
    "max_features": 0.1,
}
_FOR = """
    frequency whole_uses peak whole heading subject keyness least_keyness head_keyness topic least_topic
    listed defined defined_in_prose defined_outright introduced abbreviated renamed as_type as_example as_kind
    as_heading modifier_share head_kin modifier_kin
"""
_AGAINST = """
    generic empty_head amount vague descriptive loose linked has_article in_code person identifier
    graded symbol passing has_participle numeric narrated
"""
# The direction of these signs is known. Holding the trees to it keeps out the books' accidents.
_DIRECTIONS = dict.fromkeys(_FOR.split(), 1) | dict.fromkeys(_AGAINST.split(), -1)

Tables = dict[str, pl.DataFrame]


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    books = [path for path in sorted((data / "textbooks").glob("*.tsv")) if path.stem not in leave_out]
    examples = pl.concat(book_examples(path, book_signs(parse(path))) for path in books)
    for name, model in fit_examples(examples).items():
        (output / f"{name}.onnx").write_bytes(model)


def parse(glossary: Path) -> Tables:
    """The parsed tables of a glossary's book, with its documents numbered in order."""
    corpus = (
        glossary.with_suffix("") if glossary.with_suffix("").is_dir() else glossary.with_suffix(".jsonl.gz")
    )
    documents = [
        found for source in list_files([corpus]) for found in read(source) if isinstance(found, Document)
    ]
    texts = [(number, (document.text, document.marks)) for number, document in enumerate(documents)]
    grammar = code_stamp("syntax", "languages")
    parts = [parse_batch("en", None, grammar, texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)]
    return {name: pl.concat(part[name] for part in parts) for name in parts[0]}


def book_signs(tables: Tables) -> pl.DataFrame:
    presented = Presented(*(tables[name].lazy() for name in ("defining", "synonyms", "hyponyms", "marks")))
    return measure_signs(tables["candidates"].lazy(), presented, Lexicon("en"))


def book_examples(glossary: Path, signs: pl.DataFrame) -> pl.DataFrame:
    """The key terms, the labelled candidates, and a sample of the rest that stands for `weight` each."""
    key_terms = rows_of(_read(glossary)["term"].str.replace_all(r"\s*\(.*?\)", ""), signs, "en")
    labels = _read(LABELS).filter(book=glossary.stem)
    labels = labels.select(row=rows_of(labels["term"], signs, "en"), keep=pl.col("keep") == "1")
    known = pl.col("key_term") | pl.col("keep").is_not_null()
    return (
        signs.select(pl.exclude(_NOT_SIGNS).cast(pl.Float32))
        .with_row_index("row")
        .join(labels.group_by("row").agg(pl.col("keep").any()), on="row", how="left", maintain_order="left")
        .with_columns(key_term=pl.col("row").is_in(key_terms.implode()))
        .filter(known | pl.Series(np.random.default_rng(0).random(len(signs)) < _SAMPLE))
        .with_columns(weight=pl.when(known).then(1).otherwise(1 / _SAMPLE))
        .drop("row")
    )


def fit_examples(examples: pl.DataFrame) -> dict[str, bytes]:
    signs = examples.drop("keep", "key_term", "weight").columns
    examples = examples.with_columns(map(_coarse, signs))
    others = examples.filter(~pl.col("key_term")).drop_nulls("keep")
    return {
        name: fit_trees(
            rows,
            signs,
            rows[label].to_numpy(),
            rows["weight"].to_numpy(),
            monotonic_cst=_DIRECTIONS,
            **_TREES,
        )
        for name, rows, label in (("terms", examples, "key_term"), ("terms_kept", others, "keep"))
    }


def _coarse(sign: str) -> pl.Expr:
    """A sign in at most 250 steps, which spares scikit-learn its slow weighted quantiles."""
    value = pl.col(sign).clip(upper_bound=pl.col(sign).quantile(0.9999))
    step = (value.max() - value.min()).clip(1e-3) / 250
    return (value / step).round() * step


def _read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)
