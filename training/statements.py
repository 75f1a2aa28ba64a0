"""Fits the models that score statements: `statements.onnx` for verbs, and `statements_parts.onnx`.

They learn from `statement_labels.tsv`, a model-labelled sample of the textbooks' statements: is it true, and
does it say something of the field? The file holds digests, and none of the books' text. A label says that at
least one sentence was read rightly, so a statement's example is the sentence that leaves least in doubt.
"""

import hashlib
import tempfile
from collections.abc import Collection
from pathlib import Path

import polars as pl

from ontogrow import Project
from ontogrow.pipeline.steps.statements import described_assertions
from ontogrow.pipeline.wiring import call
from ontogrow.tables import PART_OF
from training.boosting import fit_trees

LABELS = Path(__file__).with_name("statement_labels.tsv")


def _ends(*names: str) -> list[str]:
    return [f"{side}_{name}" for side in ("subject", "object") for name in names]


# The direction of most features is known. Holding the trees to it keeps them from learning accidents.
_RISING = ["support", "patterns", "documents", "pair_support", *_ends("termhood", "words")]
_FALLING = [
    *(f"clause_{cue}" for cue in ("past", "hedged", "occasional", "restrictive", "embedded", "inherited")),
    *(
        f"clause_{cue}"
        for cue in (
            "continued",
            "directed",
            "distant",
            "personal",
            "numeric",
            "long",
            "late",
            "interrupted",
            "passing",
        )
    ),
    *_ends("pointed", "owned", "complemented", "qualified", "shortened", "dependence", "frequency", "empty"),
    *_ends(
        "conjunct",
        "indirect",
        "pronoun",
        "ambiguous",
        "quantified",
        "followed",
        "kinds",
        "named",
        "individual",
    ),
    "doubts",
    "narrowings",
    "same_head",
    "reversed",
]
_SHARED = dict.fromkeys(_RISING, 1) | dict.fromkeys(_FALLING, -1)
_DIRECTIONS = {
    "statements": _SHARED
    | dict.fromkeys(("verb_support", "share_of_verb", "verb_uses", "object_support", *_ends("physical")), 1)
    | dict.fromkeys(("verb_frequency", "light_verb", "preposition", "verb_directed"), -1)
    | dict.fromkeys(("passive", "state", *_ends("definite", "plural")), 0),
    "statements_parts": _SHARED
    | dict.fromkeys(("share_of_subject", "known_part", *_ends("physical")), 1)
    | dict.fromkeys(
        ("consists of", "makes up", "includes", "region", "has", "genitive", "genitive member"), -1
    )
    | dict.fromkeys(("place", "suggested", "wholes", "broader"), -1),
}


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    books = [path for path in sorted((data / "textbooks").glob("*.tsv")) if path.stem not in leave_out]
    examples = pl.concat(book_examples(path) for path in books)
    for name, model in fit_examples(examples).items():
        (output / f"{name}.onnx").write_bytes(model)


def book_examples(glossary: Path) -> pl.DataFrame:
    corpus = glossary.with_suffix("")
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder) / "book")
        project.build(corpus if corpus.is_dir() else glossary.with_suffix(".jsonl.gz"), lang="en")
        return labelled(call(project.snapshot(), described_assertions).with_columns(book=pl.lit(corpus.name)))


def labelled(described: pl.DataFrame) -> pl.DataFrame:
    """The described assertions of labelled statements, with their `statement` digest and `label`."""
    labels = pl.read_csv(LABELS, separator="\t", schema_overrides={"statement": pl.String})
    triples = described.select("subject_term", "predicate", "object_term").rows()
    keyed = described.with_columns(statement=pl.Series([digest("|".join(triple)) for triple in triples]))
    return keyed.join(labels, on=["book", "statement"], maintain_order="left")


def digest(text: str) -> str:
    return hashlib.sha256(text.lower().encode()).hexdigest()[:8]


def fit_examples(examples: pl.DataFrame) -> dict[str, bytes]:
    examples = examples.sort("suggested", "narrowings", "doubts", maintain_order=True)
    examples = examples.unique(["book", "statement"], keep="first", maintain_order=True)
    models = {}
    for name, directions in _DIRECTIONS.items():
        rows = examples.filter((pl.col("predicate") == PART_OF) == (name == "statements_parts"))
        models[name] = fit_trees(
            rows,
            list(directions),
            rows["label"].to_numpy(),
            monotonic_cst=directions,
            max_iter=250,
            learning_rate=0.05,
            max_depth=2 + (name == "statements_parts"),
            min_samples_leaf=15,
            l2_regularization=5,
            max_features=0.3,
        )
    return models
