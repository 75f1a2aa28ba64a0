"""How near a candidate's words lie to what the corpus is about, by their embeddings.

    topic(w) = e(w) · (centre of the corpus's prominent phrases − centre of all its words)

in standard deviations. A phrase is prominent if it often stands whole, and its words are key (see `words`).
"""

import numpy as np
import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.vectors import unit
from ontogrow.terms.variants import is_noun
from ontogrow.terms.words import by_row, is_lone

WIDTH = 96  # Vectors are kept along this many principal axes.

_MAX_WORDS = 8000
_MAX_PROMINENT = 200


def topic_measures(terms: pl.DataFrame, words: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """The measures of each term, in order, and each embedded word's `vector`. `words` are `content_words`."""
    lone = terms.with_row_index("entry").filter(is_lone()).head(_MAX_WORDS)
    prominence = (pl.col("keyness") + 1) * pl.col("whole_uses") * (1 - pl.col("named"))
    prominent = terms.filter(is_noun(), ~pl.col("symbol"), ~pl.col("generic"))
    prominent = prominent.sort(-prominence, nulls_last=True, maintain_order=True)
    prominent = prominent.head(min(_MAX_PROMINENT, len(lone) // 4 + 1))
    vectors, central = (lexicon.embedder.embed(each["term"].to_list()) for each in (lone, prominent))
    mean = vectors.sum(axis=0) / (len(lone) + 1)
    closeness = pl.lit(pl.Series((vectors - mean) @ (central - mean).sum(axis=0)))
    # Rounded, so that the last bits of a sum decide nothing.
    entries = lone.select("entry", topic=((closeness - closeness.mean()) / (closeness.std() + 1e-6)).round(3))
    topic = pl.col("topic")
    measures = words.join(entries, on="entry", maintain_order="left").group_by("row")
    centred = unit(vectors - mean).astype(np.float64)
    reduced = unit(centred @ np.linalg.eigh(centred.T @ centred)[1][:, -WIDTH:])
    embedded = lone.select(row="entry", vector=pl.Series(reduced, dtype=pl.Array(pl.Float32, WIDTH)))
    return by_row(terms, measures.agg(topic.mean(), least_topic=topic.min())).hstack(by_row(terms, embedded))
