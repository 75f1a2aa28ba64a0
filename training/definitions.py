"""Fits the two models that choose a term's definition, on the textbooks.

`definitions_gloss.onnx` learns from the authors' glossaries: a passage is good if it has 40% of the words of
the term's entry. That favours long passages and knows only key terms, so `definitions.onnx` learns from
`definition_labels.tsv`, a model-labelled sample of passages for terms of every sort: does it define the term?
The file holds digests of the terms and sentences, and none of the books' text.
"""

import hashlib
import re
from collections.abc import Collection
from dataclasses import fields
from inspect import signature
from pathlib import Path

import polars as pl

from ontogrow.definitions.candidates import Text, find_candidates
from ontogrow.definitions.features import FEATURES
from ontogrow.definitions.passages import MAX_WORDS
from ontogrow.languages.inflection import stems
from ontogrow.languages.registry import get_language
from ontogrow.models.boosting import Trees
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.steps import terms as steps
from ontogrow.settings import Settings
from ontogrow.tables import GLOSSARY
from ontogrow.terms.variants import resolve
from training.boosting import fit_trees
from training.terms import parse

LABELS = Path(__file__).with_name("definition_labels.tsv")

_COVERED = 0.4

# The direction of these features is known. Holding the trees to it keeps them from learning accidents.
_DIRECTIONS = {
    "gloss": 1,
    "termhood": 1,
    "has_kind": 1,
    "constructed": 1,
    "subject": 1,
    "is_subject": 1,
    "in_heading": 1,
} | dict.fromkeys(
    (
        "strength",
        "holes",
        "fragment",
        "ranked",
        "count qualifiers",
        "renamed",
        "dangling",
        "count speakers",
        "count hedges",
        "count occasions",
        "count judgements",
        "count figures",
        "mention",
        "words_before",
        "digits",
    ),
    -1,
)
# With few labels, the second model gets only the features that bear on being a definition. How much text
# there is around the sentence does not: a lone sentence defines as well as one in a book.
_DEFINING_FEATURES = (
    *_DIRECTIONS,
    "passive",
    "defines",
    "count demonstratives",
    "sentence_words",
    "object",
    "words_after",
    "count relatives",
    "count vague",
    "count naming",
    "kinds",
    "term_words",
    "term_frequency",
    "pattern is a",
    "pattern label",
    "pattern entry",
    "pattern apposition",
    "pattern describes",
    "pattern called",
    "pattern is called",
    "follows preposition",
    "precedes be",
    "precedes of",
    "precedes comma",
    "precedes relative",
    "precedes hedge",
    "after indefinite",
    "prefixed",
)


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    books = [path for path in sorted((data / "textbooks").glob("*.tsv")) if path.stem not in leave_out]
    parsed = ((path, parse(path)) for path in books)
    examples = pl.concat(book_examples(path, tables, book_terms(tables)) for path, tables in parsed)
    for name, model in fit_examples(examples).items():
        (output / f"{name}.onnx").write_bytes(model)


def digest(text: str) -> str:
    """Of the first letters only, so that it outlives a change in how a sentence is ended or tidied."""
    return hashlib.sha256(re.sub(r"[\W\d_]", "", text.lower())[:48].removesuffix("s").encode()).hexdigest()[
        :8
    ]


def book_terms(tables: dict[str, pl.DataFrame]) -> pl.DataFrame:
    parsed = (tables[name].lazy() for name in list(signature(steps.features).parameters)[:-1])
    features = steps.features(*parsed, Lexicon("en"))
    return steps.proposed_terms(features, GLOSSARY.to_frame(), [], Settings().ranker, False, "en")


def book_examples(glossary: Path, tables: dict[str, pl.DataFrame], terms: pl.DataFrame) -> pl.DataFrame:
    """The candidates for a book's key terms and labelled terms, with `covers` and `verdict` where known."""
    entries = pl.read_csv(glossary, separator="\t", quote_char=None).drop_nulls()
    names = resolve(entries["term"].str.replace_all(r"\s*\(.*?\)", "").to_list(), terms, "en")
    wanted = {
        name: _content(gloss) - _content(term)
        for name, (term, gloss) in zip(names, entries.rows(), strict=True)
    }
    labels = pl.read_csv(LABELS, separator="\t", infer_schema=False).filter(book=glossary.stem)
    verdicts = {(term, sentence): defines == "1" for _, term, sentence, defines in labels.rows()}
    labelled = {term for term, _ in verdicts}
    used = pl.Series([term in wanted or digest(term) in labelled for term in terms["term"]])
    status = pl.when(used).then(pl.lit("proposed")).otherwise(pl.lit("candidate"))
    text = Text(*(tables[field.name].lazy() for field in fields(Text)))
    found = find_candidates(text, terms.with_columns(status=status), "en")

    def covers(term: str, passage: str) -> bool:
        shared = _content(passage) & wanted[term]
        return len(shared) >= _COVERED * len(wanted[term]) and len(passage.split()) <= MAX_WORDS

    rows = found.select("term", "text", "passage").rows()
    return found.with_columns(
        pl.Series(
            "covers",
            [covers(term, passage) if term in wanted else None for term, _, passage in rows],
            pl.Boolean,
        ),
        pl.Series(
            "verdict", [verdicts.get((digest(term), digest(text))) for term, text, _ in rows], pl.Boolean
        ),
        book=pl.lit(glossary.stem),
    )


def fit_examples(examples: pl.DataFrame) -> dict[str, bytes]:
    glossed = examples.drop_nulls("covers")
    features = glossed.select(pl.col(name) for name in FEATURES).columns
    # Each book counts for more than its share of the rows, or the largest would decide.
    weights = glossed.select(pl.len().over("book").cast(pl.Float64) ** -0.5).to_series().to_numpy()
    options = {"learning_rate": 0.06, "max_features": 0.4, "monotonic_cst": _DIRECTIONS}
    gloss = fit_trees(
        glossed,
        features,
        glossed["covers"].to_numpy(),
        weights / weights.mean(),
        max_iter=180,
        max_leaf_nodes=14,
        min_samples_leaf=60,
        **options,
    )
    judged = examples.drop_nulls("verdict")
    judged = judged.with_columns(gloss=pl.Series(Trees(gloss).probabilities(judged)))
    defines = fit_trees(
        judged,
        _DEFINING_FEATURES,
        judged["verdict"].to_numpy(),
        max_iter=150,
        max_depth=3,
        min_samples_leaf=12,
        l2_regularization=2,
        **options,
    )
    return {"definitions_gloss": gloss, "definitions": defines}


def _content(text: str) -> set[str]:
    language = get_language("en")
    small = language.function_words | language.prepositions | language.articles | language.defining
    return set(stems((word for word in re.findall(r"[^\W_]+", text.lower()) if word not in small), "en"))
