"""Runs the embedder, the encoder and the scorer of moves in onnxruntime, on one thread."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from ontogrow.models.runtime import open_session
from ontogrow.numeric.vectors import Floats
from ontogrow.syntax.engine.hashing import hash_ids, hash_string
from ontogrow.syntax.engine.model import Ints, Model
from ontogrow.syntax.engine.ragged import changes, ranges

Word = tuple[str, str, bool]  # Text; the norm that a special case gives it or ""; whether a space follows.

_BLOCK = 1024  # Rows at a time: the activations then stay in the processor's cache.
_ASCII_SHAPES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "x" * 26 + "X" * 26 + "d" * 10
)


class Network:
    def __init__(self, model: Model) -> None:
        self._embedder, self._encoder, self._scorer = (
            open_session(model.graphs[name]) for name in ("embedder", "encoder", "scorer")
        )
        self._outputs = [output.name for output in self._encoder.get_outputs()]
        self._depth = model.rules["depth"]
        self._vector_rows = model.vector_rows
        self._symbols = model.rules["symbols"]
        self._norms = {int(key): self._id(norm) for key, norm in model.rules["norms"].items()}
        self._seeds = np.array(model.rules["seeds"], np.uint64)
        self._sizes = np.array(model.rules["table_sizes"], np.uint32)[:, None]
        self._offsets = self._sizes.cumsum(axis=0, dtype=np.int64) - self._sizes
        self._common_id = lru_cache(1 << 15)(self._id)

    def embed(self, words: Sequence[Word]) -> Floats:
        ids = np.array([self._features(*word) for word in words], np.uint64)
        vector = self._vector_rows.find(ids[:, 0]).astype(np.int64)
        rows = hash_ids(ids[:, 1:], self._seeds) % self._sizes + self._offsets
        feeds = ({"rows": rows[block], "vector": vector[block]} for block in _blocks(len(words)))
        return np.vstack([self._embedder.run(None, feed)[0] for feed in feeds])

    def encode(self, embeddings: Floats, types: Ints, pieces: Ints) -> tuple[Floats, Ints, dict[str, Ints]]:
        """The parser's hidden rows, each token's row among them, and each classifier's choice for it.

        Row 0 stands for a missing token. `depth` rows of zeros part the pieces, as they do in spaCy, which
        is as far as a token can see. One more is added where a piece would start on an odd row.
        """
        depth = self._depth
        lengths = np.diff(np.flatnonzero(changes(pieces)), append=len(types))
        heights = lengths + depth + (lengths + depth) % 2
        rows, size = ranges(heights.cumsum() - heights, lengths), heights.sum()
        padded = np.full(size + 2 * depth, -1)
        padded[rows + depth] = types
        hidden = np.empty((0, 0), np.float32)
        choices = {name: np.empty(size, np.intp) for name in self._outputs if name != "hidden"}
        for block in _blocks(size):
            window = padded[block.start : block.stop + 2 * depth]
            embedded = embeddings.take(window, axis=0)
            embedded[window < 0] = 0
            outputs = dict(zip(self._outputs, self._encoder.run(None, {"embedded": embedded}), strict=True))
            if not block.start:
                hidden = np.zeros((size + 1, outputs["hidden"].shape[1] + 1), np.float32)
                hidden[0, -1] = 1
            hidden[1:][block, :-1] = outputs["hidden"]
            for name, choice in choices.items():
                choice[block] = outputs[name].argmax(axis=1)
        return hidden, rows + 1, {name: choice[rows] for name, choice in choices.items()}

    def choose(self, hidden: Floats, context: Ints, penalty: Floats) -> Ints:
        """The best move of each state, from the hidden rows of its context."""
        moves = np.empty(len(context), np.intp)
        for block in _blocks(len(context), _BLOCK // 4):
            feed = {"hidden": hidden, "context": context[block], "penalty": penalty[block]}
            self._scorer.run(["scores"], feed)[0].argmax(axis=1, out=moves[block])
        return moves

    def _id(self, text: str) -> int:
        return self._symbols.get(text) or hash_string(text)

    def _features(self, text: str, norm: str, spaced: bool) -> tuple[int, ...]:
        """The word's own id, and then its FEATURES."""
        common, own, lower = self._common_id, self._id(text), text.lower()
        normal = common(norm) if norm else self._norms.get(own) or (own if lower == text else self._id(lower))
        return own, normal, common(text[0]), common(text[-3:]), common(_shape(text)), spaced, text.isspace()


def _blocks(size: int, step: int = _BLOCK) -> Iterator[slice]:
    return (slice(start, start + step) for start in range(0, size, step))


def _shape(text: str) -> str:
    """The word with x, X and d for its letters and digits, and each run cut to four: Xxxxx-dd."""
    if len(text) >= 100:
        return "LONG"
    if text.isascii():
        return _cut_runs(text.translate(_ASCII_SHAPES))
    return _cut_runs("".join(["xX"[c.isupper()] if c.isalpha() else "d" if c.isdigit() else c for c in text]))


@lru_cache(1 << 12)
def _cut_runs(shape: str) -> str:
    return "".join("".join(run)[:4] for _, run in groupby(shape))
