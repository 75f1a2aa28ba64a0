"""What the pages' lists have in common: labels for keys, matching what was typed, and a cut at a length."""

import re
import unicodedata
from typing import Any

import polars as pl

from ontogrow.languages.inflection import load_inflector
from ontogrow.pipeline.snapshot import Snapshot

Page = dict[str, Any]

STANDING = pl.col("status").is_in(["proposed", "accepted", "validated"])  # It is in the ontology.


def label_of(built: Snapshot, key: pl.Expr) -> pl.Expr:
    classes = built["hierarchy/concepts"]
    return key.replace(classes["concept"], classes["label"])


def labelled(built: Snapshot, proposals: pl.DataFrame) -> pl.DataFrame:
    """Rows of the queue or of the decisions, with what to print for `item` and `target`."""
    kind, item, target = pl.col("kind"), pl.col("item"), pl.col("target")
    return proposals.with_columns(
        item_label=pl.when(kind.is_in(["relation", "rename"])).then(item).otherwise(label_of(built, item)),
        target_label=pl.when(kind.is_in(["parent", "merge", "statement"]))
        .then(label_of(built, target))
        .otherwise(target),
    )


def window(rows: pl.DataFrame, words: pl.Expr, text: str, limit: int, lang: str) -> Page:
    """The first rows whose columns `words` hold the text, and how many do."""
    if text.strip():
        rows = rows.filter(holds(pl.concat_str(words, separator=" ", ignore_nulls=True), text, lang))
    return {"rows": rows.head(limit), "total": rows.height}


def holds(text: pl.Expr, typed: str, lang: str) -> pl.Expr:
    """Whether a text holds each typed word, or its singular, whatever the case, accents and punctuation."""
    patterns = word_patterns(typed, lang) or [pl.escape_regex(typed.strip())]
    return pl.all_horizontal(plain(text).str.contains(pattern) for pattern in patterns)


def word_patterns(typed: str, lang: str) -> list[str]:
    """For each word, a pattern that finds it in `plain` text. A singular must end a word there."""
    singulars = load_inflector(lang).singulars
    return [
        "(?:" + "|".join([_unaccented(word), *(rf"{_unaccented(one)}\b" for one in singulars(word))]) + ")"
        for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", typed).lower())
    ]


def plain(text: pl.Expr) -> pl.Expr:
    return text.str.normalize("NFD").str.replace_all(r"\p{Mn}", "").str.to_lowercase()


def _unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if unicodedata.category(c) != "Mn")
