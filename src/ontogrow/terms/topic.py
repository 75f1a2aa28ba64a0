"""What the embeddings of a candidate's words say of it.

    topic(w) = e(w) · (centre of the corpus's key words − centre of all its words), in standard deviations

A corpus may have many topics, so `company` is also measured: a word's mean cosine with the key words nearest
to it. The language's lists of empty nouns and describing adjectives extend to the words that resemble them.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.numeric.vectors import Floats, unit
from ontogrow.terms.words import by_row, is_lone

if TYPE_CHECKING:
    from ontogrow.models.embedder import Embedder

WIDTH = 96  # Vectors are kept along this many principal axes.

_MAX_WORDS = 8000
_CENTRAL = 100  # The key words that make the centre,
_KEY = 400  # and those among which company is sought.
_NEAREST = 4
_MAX_KEY_RARITY = 17  # A rarer word, such as a variable's name, means little to the embedder.


def topic_measures(terms: pl.DataFrame, words: pl.DataFrame, embedder: "Embedder", lang: str) -> pl.DataFrame:
    """The measures of each term, in order, and each embedded word's `vector`. `words` are `content_words`."""
    language = get_language(lang)
    known = pl.col("rarity") < _MAX_KEY_RARITY
    prominence = pl.when(known).then(pl.col("keyness") + 1).otherwise(0.5) * pl.col("count").log1p()
    lone = (
        terms.with_row_index("entry").filter(is_lone()).sort(prominence, descending=True, maintain_order=True)
    )
    lone = lone.head(_MAX_WORDS)
    vectors = embedder.embed(lone["term"].to_list())
    # Without their mean, or the rare words, which the embedder sets close together, would all be neighbours.
    mean = vectors.sum(axis=0) / (len(lone) + 1)
    centred = unit(vectors - mean)

    def likeness(listed: Iterable[str]) -> Floats:
        return _standard(_nearest(centred @ unit(embedder.embed(sorted(listed)) - mean).T))

    to_key = centred @ centred[:_KEY].T
    np.fill_diagonal(to_key, 0)
    central = min(_CENTRAL, len(lone) // 4 + 1)
    entries = lone.select(
        "entry",
        topic=_standard(centred @ centred[:central].sum(axis=0)),
        company=_standard(_nearest(to_key)),
        empty=likeness(language.placeholders | language.relational | language.kinds),
        describing=likeness(language.descriptive | language.vague),
        measuring=likeness(language.units | language.measures | language.times),
    )
    topic, company, is_head = pl.col("topic"), pl.col("company"), pl.col("is_head")
    measures = (
        words.select("row", "entry", "is_head")
        .join(entries, on="entry", maintain_order="left")
        .with_columns(
            head_topic=pl.when(is_head).then(topic),
            head_empty=pl.when(is_head).then("empty"),
            head_measuring=pl.when(is_head).then("measuring"),
            modifier_topic=pl.when(~is_head).then(topic),
            modifier_describing=pl.when(~is_head).then("describing"),
        )
        .group_by("row")
        .agg(
            topic.mean(),
            company.mean(),
            pl.col("head_topic", "head_empty", "head_measuring", "modifier_describing").max(),
            pl.col("modifier_topic").min(),
            least_topic=topic.min(),
        )
    )
    embedded = lone.select(
        row="entry", vector=pl.Series(_principal(centred), dtype=pl.Array(pl.Float32, WIDTH))
    )
    return by_row(terms, measures).hstack(by_row(terms, embedded))


def _nearest(cosines: Floats) -> Floats:
    return np.asarray(np.sort(cosines, axis=1)[:, -_NEAREST:].sum(axis=1))


def _standard(values: Floats) -> Floats:
    """In standard deviations from the mean, rounded so that the last bits of a sum decide nothing."""
    if len(values) < 2:
        return np.zeros(len(values), np.float32)
    return np.asarray(((values - values.mean()) / max(values.std(), 1e-6)).round(3), np.float32)


def _principal(centred: Floats) -> Floats:
    """On the main axes, at unit length."""
    centred = centred.astype(np.float64)
    projected = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -WIDTH:]
    return np.asarray(projected / (np.linalg.norm(projected, axis=1, keepdims=True) + 1e-9), np.float32)
