"""Sentences that state a link: "nuts such as pecans", "a pecan is a nut" (Hearst 1992).

One such sentence is often a metaphor or a parsing error. It counts for more the closer the two nouns are,
and for less when the child is mentioned very often and said to be this only once.
"""

import numpy as np
import polars as pl

from ontogrow.concepts.links import Link
from ontogrow.concepts.nouns import Nouns
from ontogrow.languages.heads import head_phrases

_TRUST = 0.8  # In one sentence, at best.
_CLOSE = 0.4  # Nouns whose embeddings have this cosine are fully plausible.
_FAMILIAR = 300  # A link for a noun mentioned this often would be stated more than once.


def pattern_links(hyponyms: pl.DataFrame, nouns: Nouns, lang: str) -> list[Link]:
    """Links between classes. "A pecan is a sweet nut" also links pecan to nut."""
    concepts, vectors = nouns.concepts, nouns.vectors
    children, parents = (hyponyms[column].unique().sort().to_list() for column in ("child", "parent"))
    options = [[child] for child in children] + [[parent, *head_phrases(parent, lang)] for parent in parents]
    found = [rows[0] if rows else None for rows in nouns.find(options, lang)]
    stated = (
        hyponyms.with_columns(
            low=pl.col("child").replace_strict(children, found[: len(children)], return_dtype=pl.Int64),
            high=pl.col("parent").replace_strict(parents, found[len(children) :], return_dtype=pl.Int64),
        )
        .filter(pl.col("low") != pl.col("high"))
        .sort("low", "high", "doc", "sentence", "pattern")
        .group_by("low", "high", maintain_order=True)
        .agg(pl.col("doc", "sentence", "pattern").first(), sentences=pl.struct("doc", "sentence").n_unique())
    )
    links = []
    for low, high, doc, sentence, pattern, sentences in stated.iter_rows():
        closeness = float(np.clip(vectors[low] @ vectors[high] / _CLOSE, 0, 1))
        trust = _TRUST / (1 + concepts[low].count / _FAMILIAR) ** 0.5
        basis = f'the pattern "{pattern}"' + (
            f" and others, in {sentences} sentences" if sentences > 1 else ""
        )
        score = closeness * (1 - (1 - trust) ** sentences)
        links.append(
            Link(concepts[low].concept, concepts[high].concept, score, "pattern", [basis], doc, sentence)
        )
    return links
