"""Vectors of single words that cost no forward pass: GPT-2's own for English, else the parser's."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from ontogrow.models.downloads import parser_revision, spacy_model
from ontogrow.models.result_cache import derived
from ontogrow.models.transformer import Transformer
from ontogrow.numeric.vectors import Floats


class WordVectors(Protocol):
    def embed(self, texts: Sequence[str]) -> Floats:
        """The mean vector of each text's known words, not normalised; zeros if none is known."""


class TokenVectors:
    """A language model's token embeddings."""

    def __init__(self, transformer: Transformer) -> None:
        self._transformer = transformer

    def embed(self, texts: Sequence[str]) -> Floats:
        return _means(self._transformer.embeddings, self._transformer.encode([f" {text}" for text in texts]))


class PipelineVectors:
    """The static vectors of a spaCy pipeline, read without loading it."""

    def __init__(self, name: str, models: Path | None = None) -> None:
        self._name, self._models = name, models

    def embed(self, texts: Sequence[str]) -> Floats:
        table, index = self._loaded
        words = pl.DataFrame({"word": texts}, {"word": pl.String}).with_row_index("text")
        words = words.with_columns(pl.col("word").str.to_lowercase().str.extract_all(r"[^\s'’]+"))
        known = words.explode("word").join(index, on="word", maintain_order="left")
        rows: list[list[int]] = [[] for _ in texts]
        for text, row in known.select("text", "row").iter_rows():
            rows[text].append(row)
        return _means(np.load(table, mmap_mode="r").__getitem__, rows)

    @cached_property
    def _loaded(self) -> tuple[Path, pl.DataFrame]:
        folder = derived(f"{self._name}-vectors-{self.revision}", self._extract)
        return folder / "vectors.npy", pl.read_parquet(folder / "words.parquet", glob=False)

    @cached_property
    def revision(self) -> str:
        """What is cached from these vectors carries it."""
        return parser_revision(self._name, self._models).rpartition(":")[2][:12]

    def _extract(self, target: Path) -> None:
        from spacy.vocab import Vocab

        vocab = Vocab().from_disk(spacy_model(self._name, self._models) / "vocab", exclude=["lookups"])
        rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        words = pl.DataFrame({"word": list(rows), "row": list(rows.values())})
        target.mkdir()
        words.filter(pl.col("word") == pl.col("word").str.to_lowercase()).write_parquet(
            target / "words.parquet"
        )
        np.save(target / "vectors.npy", vocab.vectors.data)


def _means(vectors_of: Callable[[NDArray[np.int64]], Floats], rows: Sequence[Sequence[int]]) -> Floats:
    sizes = np.array([len(each) for each in rows], np.int64)
    used, columns = np.unique(np.array([row for each in rows for row in each], np.int64), return_inverse=True)
    shares = np.repeat(1 / np.maximum(sizes, 1), sizes).astype(np.float32)
    mixing = sparse.csr_array((shares, columns, np.r_[0, sizes.cumsum()]), (len(rows), len(used)))
    means: Floats = mixing @ vectors_of(used)
    return means
