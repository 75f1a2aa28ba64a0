"""Runs a converted transformer in onnxruntime. Each part loads when it is first needed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ontogrow.models.catalogue import HubModel
from ontogrow.models.downloads import hub_model
from ontogrow.models.result_cache import derived
from ontogrow.numeric.vectors import Floats

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

FORMAT = 3  # Raise it when a change alters any result: converted models and their caches carry it.
_BLOCK = 192  # Tokens in one run; more of them fall out of the processor's cache.


class Transformer:
    """A tokenizer, embeddings and layers. A text's states never depend on the texts beside it."""

    def __init__(self, model: HubModel, models: Path | None = None, *, threads: int = 1) -> None:
        self.name = f"{model.name}-{model.revision[:12]}-{FORMAT}"
        self._model, self._models, self.threads = model, models, threads

    @cached_property
    def tokenizer(self) -> "CompiledTokenizer":
        return _load_tokenizer(self._folder)

    def embeddings(self, ids: Sequence[int] | NDArray[np.int64]) -> Floats:
        """The rows of these tokens. They are read, as mapping so many would draw the table into memory."""
        table = self._tokens
        rows = np.empty((len(ids), table.shape[1]), table.dtype)
        with (self._folder / "tokens.npy").open("rb", buffering=0) as file:
            for row, token in zip(rows, ids, strict=True):
                file.seek(table.offset + int(token) * row.nbytes)
                file.readinto(row.data)
        return rows.astype(np.float32)

    def fetch(self) -> None:
        """Downloads and converts the model, if need be. Ctrl-C could not stop that in another thread."""
        _ = self._folder

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        """Token ids, with no marks added. A text that spells a mark, like "[SEP]", stays text."""
        encodings = self.tokenizer.encode_batch(
            texts, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
        return [list(encoding.ids) for encoding in encodings]

    def run(
        self,
        ids: NDArray[np.int64],
        positions: NDArray[np.int64] | None = None,
        visible: NDArray[np.bool_] | None = None,
    ) -> Floats:
        """The last states of texts of one length. Token i attends to j where `visible[text, i, j]`."""
        texts, length = ids.shape
        x = self._tokens[ids] + self._positions[np.arange(length) if positions is None else positions]
        mask = np.zeros((texts, 1, length, length), np.float32)
        if visible is not None:
            mask[~visible[:, None]] = -1e9
        states: Floats = self._session.run(None, {"x": x, "mask": mask})[0]
        return states

    @cached_property
    def _tokens(self) -> "np.memmap[tuple[int, int], np.dtype[np.float16]]":
        return np.lib.format.open_memmap(self._folder / "tokens.npy", "r")

    @cached_property
    def _positions(self) -> Floats:
        positions: Floats = np.load(self._folder / "positions.npy")
        return positions

    @cached_property
    def _session(self) -> "InferenceSession":
        from ontogrow.models.runtime import open_session, overflows

        return open_session(self._folder / "layers.onnx", widened=overflows(self._folder / "probe.onnx"))

    @cached_property
    def _folder(self) -> Path:
        return derived(self.name, self._convert)

    def _convert(self, target: Path) -> None:
        from ontogrow.models.conversion import convert

        convert(hub_model(self._model, self._models), target)


@cache
def _load_tokenizer(folder: Path) -> "CompiledTokenizer":
    """It is slower to load than the layers, and smaller, so it stays when they are unloaded."""
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


def blocks(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Indices of texts of one length, as many at a time as make a run, so that none is padded."""
    by_length = defaultdict(list)
    for index, length in enumerate(lengths):
        by_length[length].append(index)
    for length, indices in sorted(by_length.items()):
        size = max(1, _BLOCK // length)
        for start in range(0, len(indices), size):
            yield indices[start : start + size]
