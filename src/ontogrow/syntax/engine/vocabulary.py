"""Remembers how each chunk of text splits into tokens, and the embedding of each type of token.

A chunk is a run of non-space characters with the one space after it, or a run of other white space. A type is
a token's text, its norm and whether a space follows: all that the embedder sees.
"""

import re
from array import array
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ontogrow.numeric.vectors import Floats
from ontogrow.syntax.engine.model import Ints
from ontogrow.syntax.engine.network import Network, Word
from ontogrow.syntax.engine.ragged import ranges
from ontogrow.syntax.engine.tokeniser import Tokeniser

_CHUNKS = re.compile(r"\S+ ?|\s+")


class Tokens(NamedTuple):
    """The tokens of several texts, end to end."""

    types: Ints
    pieces: Ints
    starts: Ints


class Vocabulary:
    def __init__(self, tokeniser: Tokeniser, network: Network) -> None:
        self._tokeniser = tokeniser
        self._network = network
        self._chunks: dict[str, int] = {}
        self._characters = 0
        self._bounds = array("q", [0])  # Where each chunk's types start in `_members`.
        self._members = array("q")
        self._types: dict[Word, int] = {}
        self._widths = array("q")  # Each type's characters, with its space.
        self._fresh: list[Word] = []
        self.texts: list[str] = []
        self.embeddings: Floats = np.empty((0, 0), np.float32)  # May have spare rows.

    def __len__(self) -> int:
        """About how many entries it holds, a very long one counting as several."""
        return max(len(self._chunks), len(self._types), self._characters // 20)

    def read(self, texts: Sequence[str]) -> Tokens:
        found = [_CHUNKS.findall(text) for text in texts]
        known = self._chunks.get
        chunks = np.array(
            [known(chunk) or self._learn(chunk) for chunk in chain.from_iterable(found)], np.intp
        )
        self._embed_fresh()
        bounds = np.frombuffer(self._bounds, np.int64)
        sizes = bounds[chunks] - bounds[chunks - 1]
        types = np.frombuffer(self._members, np.int64)[ranges(bounds[chunks - 1], sizes)]
        pieces = np.arange(len(texts)).repeat([len(piece) for piece in found]).repeat(sizes)
        widths = np.frombuffer(self._widths, np.int64)[types]
        origins = np.cumsum([0, *map(len, texts)])
        return Tokens(types, pieces, widths.cumsum() - widths - origins[pieces])

    def _learn(self, chunk: str) -> int:
        """Numbers a new chunk, from 1."""
        spaced = chunk[-1] == " " and not chunk[0].isspace()
        tokens = self._tokeniser.split(chunk[:-1] if spaced else chunk)
        for place, (text, norm) in enumerate(tokens, 1):
            word = (text, norm, spaced and place == len(tokens))
            number = self._types.setdefault(word, len(self.texts))
            if number == len(self.texts):
                self.texts.append(text)
                self._widths.append(len(text) + word[2])
                self._fresh.append(word)
            self._members.append(number)
        self._characters += len(chunk)
        self._chunks[chunk] = number = len(self._bounds)
        self._bounds.append(len(self._members))
        return number

    def _embed_fresh(self) -> None:
        if not self._fresh:
            return
        rows = self._network.embed(self._fresh)
        first, total = len(self.texts) - len(rows), len(self.texts)
        if total > len(self.embeddings):
            grown = np.empty((2 * total, rows.shape[1]), np.float32)
            if first:
                grown[:first] = self.embeddings[:first]
            self.embeddings = grown
        self.embeddings[first:total] = rows
        self._fresh = []
