"""Replaces any word of any language by a few English words that GPT-2 says in one token.

A ridge regression maps the language's static word vectors into GPT-2's embeddings. It is fitted on this
machine to the pairs of words that share a wordnet synset (for English, to each word and itself). GPT-2's
own embedding of a word's tokens is added to that image, and is all there is for a word with no vector. Its
stand-ins are the nearest to its image by

    cosine(image, stand-in) - hubness(stand-in) / 2

where hubness is the stand-in's mean cosine with the ten images nearest to it, so that the few words that
are near everything do not stand in for everything. A softmax of that score gives their weights.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontogrow.languages.registry import get_language
from ontogrow.models.language_model.vocabulary import Vocabulary
from ontogrow.models.result_cache import ResultCache, derived
from ontogrow.models.word_vectors import PipelineVectors, TokenVectors
from ontogrow.numeric.vectors import Floats, Products, unit

_SHARPNESS = 15
_COGNATE = 0.25  # The weight of what a foreign word's spelling suggests in English.
_RIDGE = 0.3  # As a share of the mean variance.
_BLOCK = 256  # Words that are compared with the whole vocabulary at once.
_COMMON = 1e-6  # The vectors and senses of rarer words are too noisy to learn from.


class StandIns(NamedTuple):
    """A row for each word."""

    rows: NDArray[np.int64]  # Positions in the vocabulary.
    weights: Floats  # Each row sums to one.
    log_frequencies: Floats  # Of the word itself, in its own language.


class _Map(NamedTuple):
    centre: Floats
    project: Products
    hubness: Floats


class WordMap:
    """Finds `count` stand-ins for the nouns or the verbs of one language."""

    def __init__(self, lang: str, vectors: PipelineVectors, vocabulary: Vocabulary, count: int) -> None:
        self._lang, self._vectors, self._vocabulary, self._count = lang, vectors, vocabulary, count
        self._name = f"{vocabulary.name}-{lang}-{vectors.revision}"
        self._translated = get_language(lang).translation is not None
        self._store = ResultCache(self._name, 2 * count + 1, np.float32)

    def stand_ins(self, words: Sequence[str]) -> StandIns:
        table = self._store.rows(words, self._compute, step=_BLOCK)
        return StandIns(table[:, : self._count].astype(np.int64), table[:, self._count : -1], table[:, -1])

    def _compute(self, words: list[str]) -> Floats:
        from ontogrow.lexicon.frequencies import log_frequency

        rows = np.zeros((len(words), self._count), np.int64)
        weights = np.zeros(rows.shape, np.float32)
        own = [-1 if self._translated else self._vocabulary.index.get(word, -1) for word in words]
        rows[:], weights[:, 0] = np.array(own)[:, None], 1
        if foreign := [index for index, row in enumerate(own) if row < 0]:
            rows[foreign], weights[foreign] = self._nearest([words[index] for index in foreign])
        frequencies = [log_frequency(word, self._lang, self._vocabulary.pos) for word in words]
        return np.column_stack([rows, weights, frequencies]).astype(np.float32)

    def _nearest(self, words: list[str]) -> tuple[NDArray[np.int64], Floats]:
        vectors = unit(self._vectors.embed(words))
        images = self._map.project(vectors - self._map.centre)
        known = vectors.any(axis=1, keepdims=True)
        spelled = TokenVectors(self._vocabulary.transformer).embed(words) - self._centre
        images = known * unit(images) + (_COGNATE if self._translated else 1) * unit(spelled)
        scores = self._cosines(unit(images)) - self._map.hubness / 2
        rows = np.argpartition(-scores, self._count, axis=1)[:, : self._count]
        rows.sort(axis=1)
        weights = np.exp(_SHARPNESS * np.take_along_axis(scores, rows, axis=1))
        return rows, weights / weights.sum(axis=1, keepdims=True)

    @cached_property
    def _centre(self) -> Floats:
        """Of the vocabulary's embeddings."""
        centre: Floats = self._vocabulary.vectors().mean(axis=0)
        return centre

    def _directions(self) -> Floats:
        """Of the vocabulary's embeddings from their centre."""
        vectors = self._vocabulary.vectors()
        for block in np.array_split(vectors, len(vectors) // _BLOCK + 1):
            block[:] = unit(block - self._centre)
        return vectors

    @cached_property
    def _cosines(self) -> Products:
        return Products(self._directions())

    @cached_property
    def _map(self) -> _Map:
        with np.load(derived(self._name, self._fit) / "map.npz") as saved:
            return _Map(saved["centre"], Products(saved["projection"].T), saved["hubness"])

    def _fit(self, target: Path) -> None:
        from threadpoolctl import threadpool_limits

        pairs = self._dictionary()
        sources = unit(self._vectors.embed(pairs["word"].to_list()))
        known = np.flatnonzero(sources.any(axis=1))
        pairs, sources = pairs[known], sources[known]
        weights = pairs["weight"].sqrt().to_numpy()
        with threadpool_limits(1):  # The same sums on any number of cores.
            centre = weights @ sources / weights.sum()
            sources -= centre
            weighted = sources.T * weights
            covariance = weighted @ sources
            covariance += _RIDGE * covariance.diagonal().mean() * np.eye(len(covariance))
            projection = np.linalg.solve(covariance, weighted @ self._directions()[pairs["row"].to_numpy()])
            images = unit(sources[pairs["word"].is_first_distinct().to_numpy()] @ projection)
        nearest = np.empty((len(self._vocabulary), 0), np.float32)
        for start in range(0, len(images), _BLOCK):
            cosines = np.hstack([nearest, self._cosines(images[start : start + _BLOCK]).T])
            nearest = np.sort(np.partition(cosines, -10, axis=1)[:, -10:], axis=1)
        target.mkdir()
        np.savez(target / "map.npz", centre=centre, projection=projection, hubness=nearest.mean(axis=1))

    def _dictionary(self) -> pl.DataFrame:
        """Words of the language, the vocabulary rows that mean the same, and how likely they are to."""
        from wordfreq import get_frequency_dict

        from ontogrow.lexicon.wordnet import load_wordnet

        english = pl.DataFrame({"lemma": self._vocabulary.words}).with_row_index("row")
        if not self._translated:
            return english.select("row", word="lemma", weight=pl.lit(1, pl.Float32))
        common = [word for word, share in get_frequency_dict(self._lang).items() if share > _COMMON]
        senses = load_wordnet(self._lang).lemmas.filter(
            pl.col("lemma").is_in(common), pos=self._vocabulary.pos
        )
        shared = senses.join(load_wordnet("en").lemmas.join(english, on="lemma"), on="synset")
        weight = (pl.col("weight") * pl.col("weight_right")).sort().sum()
        return shared.group_by("row", word="lemma").agg(weight).sort("word", "row")
