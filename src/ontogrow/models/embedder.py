"""Phrase vectors: the mean of MiniLM's last states, scaled to unit length (Reimers and Gurevych 2019)."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ontogrow.models.result_cache import ResultCache
from ontogrow.models.transformer import Transformer, blocks
from ontogrow.numeric.vectors import Floats, unit

WIDTH = 384
_TOKENS = 126  # The models were trained on no more, besides the two marks.
_STEP = 256  # Texts that one thread takes at a time.


class Embedder:
    """Vectors are cached for all projects, and the model loads only when one is missing."""

    def __init__(self, transformer: Transformer) -> None:
        self._transformer = transformer
        self._store = ResultCache(transformer.name, WIDTH, np.float16, threads=transformer.threads)

    def embed(self, texts: Sequence[str]) -> Floats:
        """A unit row for each text, the same bytes whatever else is asked and whatever is cached."""
        if texts:
            self._transformer.fetch()
        return unit(self._store.rows(texts, self._compute, step=_STEP))

    def _compute(self, texts: list[str]) -> Floats:
        first, last = self._marks
        encoded = [[first, *ids[:_TOKENS], last] for ids in self._transformer.encode(texts)]
        vectors = np.empty((len(texts), WIDTH), np.float32)
        for block in blocks([len(ids) for ids in encoded]):
            vectors[block] = self._transformer.run(np.array([encoded[i] for i in block])).mean(axis=1)
        return vectors

    @cached_property
    def _marks(self) -> list[int]:
        return list(self._transformer.tokenizer.encode("", padding=None).ids)
