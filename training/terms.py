"""Fits the model of termhood, `terms.onnx`, on the textbooks.

A book's glossary gives its key terms, but most of its good terms are in no glossary. So `term_labels.tsv`
holds a model-labelled sample of the other candidates: whether an engineer of the field would keep each as a
concept. A first model extends those labels to every candidate, with the help of the ontologies' labels. The
shipped model is then fitted to

    target = 1 for a key term,    _OTHER_TERMS · P(kept) for any other candidate

on several views of each book, so that it also serves small corpora and those that define nothing.
"""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
import polars as pl

from ontogrow.corpus.reading import Document, list_files, read
from ontogrow.models.boosting import Trees
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.parsing import parse_batch
from ontogrow.pipeline.stamps import code_stamp
from ontogrow.terms.presentation import Presented, rows_of
from ontogrow.terms.signs import measure_signs
from ontogrow.terms.spelling import term_keys
from training.boosting import fit_trees

LABELS = Path(__file__).with_name("term_labels.tsv")

_OTHER_TERMS = 0.75
_SLICES = (1, 1, 1, 2, 2, 4, 4, 8, 20, 20, 50)  # The numbers of consecutive documents in each smaller view.
_BATCH = 20  # Documents parsed together.
_MIN_SAMPLE = 0.02  # Candidates are sampled in proportion to their target, but no more thinly than this.
_NOT_SIGNS = "^(term|head|shape|synonyms|variants|keys|words|vector|count|own|opening|documents)$"
_FOR = """
    frequency rate whole_uses whole heading subject keyness least_keyness head_keyness topic company
    head_topic modifier_topic least_topic listed defined introduced abbreviated renamed as_type as_example
    as_heading modifier_share defined_outright has_kind head_kin modifier_kin
"""
_AGAINST = """
    generic amount vague descriptive absorbed loose linked has_article in_code person head_empty graded symbol
    head_measuring modifier_describing modifier_graded numeric narrated modifier_in_code
"""
# The direction of these signs is known. Holding the trees to it keeps out the books' accidents.
_DIRECTIONS = dict.fromkeys(_FOR.split(), 1) | dict.fromkeys(_AGAINST.split(), -1)

Tables = dict[str, pl.DataFrame]


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    books = [path for path in sorted((data / "textbooks").glob("*.tsv")) if path.stem not in leave_out]
    listed = ontology_keys(data, leave_out)
    examples = pl.concat(book_examples(path, parse(path), listed) for path in books)
    (output / "terms.onnx").write_bytes(fit_examples(examples))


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


def ontology_keys(data: Path, leave_out: Collection[str]) -> pl.Series:
    paths = [
        path
        for path in sorted((data / "tables").glob("*.tsv.gz"))
        if path.name.split(".")[0] not in leave_out
    ]
    tables = pl.concat(_read(path).select("label", "synonyms") for path in paths)
    return term_keys(
        pl.concat([tables["label"], tables["synonyms"].str.split("|").explode().drop_nulls()]), "en"
    )


def book_examples(glossary: Path, tables: Tables, listed: pl.Series) -> pl.DataFrame:
    """The signs of the candidates of each view. `row` is a candidate's place in view 0, the whole book."""
    views = list(_views(tables))
    whole = views[0]
    key_terms = pl.Series([re.sub(r"\s*\(.*?\)", "", term) for term in _read(glossary)["term"]])
    labels = _read(LABELS).filter(book=glossary.stem)
    labels = labels.select(row=rows_of(labels["term"], whole, "en"), keep=pl.col("keep").cast(pl.Float32))
    truths = whole.with_row_index("row").select(
        "row",
        key_term=pl.col("row").is_in(rows_of(key_terms, whole, "en").implode()),
        in_ontology=term_keys(whole["term"], "en").is_in(listed.implode()),
    )
    truths = truths.join(labels.unique("row", keep="first"), on="row", how="left", maintain_order="left")
    examples = pl.concat(
        view.select(
            pl.exclude(_NOT_SIGNS).cast(pl.Float32),
            book=pl.lit(glossary.stem),
            view=pl.lit(number),
            row=rows_of(view["term"], whole, "en"),
        )
        for number, view in enumerate(views)
    )
    return examples.join(truths, on="row", maintain_order="left")


def fit_examples(examples: pl.DataFrame) -> bytes:
    signs = examples.columns[: examples.columns.index("book")]
    examples = examples.join(
        _targets(examples.filter(view=0), signs), on=["book", "row"], maintain_order="left"
    )
    target = examples["target"].to_numpy()
    chance = np.clip(target, _MIN_SAMPLE, 1)
    drawn = np.random.default_rng(0).random(len(target)) < chance
    table, target, weight = (
        examples.filter(drawn).select(map(_coarse, signs)),
        target[drawn],
        1 / chance[drawn],
    )
    # A target between 0 and 1 is one example for and one against, weighted.
    return fit_trees(
        pl.concat([table, table]),
        signs,
        np.repeat([1, 0], len(table)),
        np.concatenate([weight * target, weight * (1 - target)]),
        max_iter=180,
        learning_rate=0.1,
        max_leaf_nodes=24,
        l2_regularization=10,
        min_samples_leaf=100,
        max_features=0.3,
        monotonic_cst=_DIRECTIONS,
    )


def _coarse(sign: str) -> pl.Expr:
    """A sign in at most 250 steps, which spares scikit-learn its slow weighted quantiles."""
    value = pl.col(sign).clip(upper_bound=pl.col(sign).quantile(0.9999))
    step = (value.max() - value.min()).clip(1e-3) / 250
    return (value / step).round() * step


def _targets(whole: pl.DataFrame, signs: list[str]) -> pl.DataFrame:
    labelled = whole.filter(pl.col("keep").is_not_null(), ~pl.col("key_term"))
    options = {"max_iter": 300, "learning_rate": 0.03, "max_leaf_nodes": 8, "max_features": 0.2}
    first = fit_trees(
        labelled, [*signs, "in_ontology"], labelled["keep"].to_numpy(), monotonic_cst=_DIRECTIONS, **options
    )
    kept = pl.col("keep").fill_null(pl.Series(Trees(first).probabilities(whole)))
    return whole.select("book", "row", target=pl.when("key_term").then(1).otherwise(_OTHER_TERMS * kept))


def _views(tables: Tables) -> Iterator[pl.DataFrame]:
    """The whole book, then the book without definitions or layout, then slices with and without them."""
    random, lexicon = np.random.default_rng(0), Lexicon("en")
    documents = tables["candidates"]["doc"].n_unique()
    for number, size in enumerate([documents, documents, *_SLICES]):
        first = random.integers(documents - size + 1)
        view = {
            name: table.lazy().filter(pl.col("doc").is_between(first, first + size - 1))
            for name, table in tables.items()
        }
        if number % 2:
            view |= {name: view[name].clear() for name in ("defining", "marks")}
        presented = Presented(view["defining"], view["synonyms"], view["hyponyms"], view["marks"])
        yield measure_signs(
            view["candidates"], presented, Lexicon("en", wordnet=False) if number % 5 == 4 else lexicon
        )


def _read(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)
