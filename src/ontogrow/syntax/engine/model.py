"""A converted pipeline: all that the engine needs of it, in one archive that loads without spaCy."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self, TypedDict
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray

from ontogrow.errors import OntogrowError

FORMAT = 2  # Raise it with any change to what `conversion` writes.

# What the embedder reads of a token, in the order of its tables.
FEATURES = ["NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"]

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


class DamagedModelError(OntogrowError):
    """A converted pipeline cannot be read, and has to be made again."""


class TokeniserRules(TypedDict):
    prefix: str
    suffix: str
    infix: str
    whole: str  # Never split.
    url: str  # Not split at infixes.
    special: dict[str, list[tuple[str, str]]]  # Each token's text, and its norm or "".


class Override(TypedDict):
    """Sets `attrs` on the token at `index` of any run of tokens that matches `pattern`."""

    pattern: list[dict[str, Any]]
    index: int
    attrs: dict[str, str]


class SuffixRules(TypedDict):
    """A rule lemmatiser's tables, by part of speech."""

    rules: dict[str, list[tuple[str, str]]]
    index: dict[str, list[str]]
    exceptions: dict[str, dict[str, list[str]]]
    base_forms: dict[str, list[str]]  # The morphologies that mark a word as uninflected.


class Rules(TypedDict):
    tokeniser: TokeniserRules
    symbols: dict[str, int]  # Strings whose id is not their hash.
    norms: dict[str, str]  # By the decimal id of the word.
    seeds: list[int]  # For each of FEATURES, its hash's seed and its table's size.
    table_sizes: list[int]
    depth: int
    labels: dict[str, list[dict[str, str]]]  # For each classifier, the attributes that each class sets.
    moves: list[str]
    overrides: list[Override]
    lemmatiser: str  # "english", "french" or "trees".
    suffixes: SuffixRules
    trees: list[dict[str, Any]]
    tree_labels: list[int]


class Table(NamedTuple):
    """Whole numbers by string id. The keys are sorted."""

    keys: NDArray[np.uint64]
    values: NDArray[np.int32]

    def find(self, ids: NDArray[np.uint64]) -> NDArray[np.int32]:
        """Each id's value, or -1."""
        places = self.keys.searchsorted(ids) % len(self.keys)
        return np.where(self.keys[places] == ids, self.values[places], -1)


@dataclass(frozen=True)
class Model:
    rules: Rules
    graphs: dict[str, bytes]  # In ONNX.
    vector_rows: Table
    lemma_offsets: Table  # Where a word's lemma starts in `lemmas`.
    lemmas: bytes  # One a line.

    def save(self, path: Path) -> None:
        with ZipFile(path, "w") as archive:
            archive.writestr("rules.json", json.dumps(self.rules))
            archive.writestr("lemmas.txt", self.lemmas)
            for name, graph in self.graphs.items():
                archive.writestr(f"{name}.onnx", graph)
            for name, table in (("vector_rows", self.vector_rows), ("lemma_offsets", self.lemma_offsets)):
                archive.writestr(f"{name}.keys", table.keys.astype("<u8").tobytes())
                archive.writestr(f"{name}.values", table.values.astype("<i4").tobytes())

    @classmethod
    def load(cls, path: Path) -> Self:
        """Reads an archive, whose checksums reveal any damage."""
        try:
            with ZipFile(path) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
            return cls(
                rules=json.loads(files["rules.json"]),
                graphs={name: files[f"{name}.onnx"] for name in ("embedder", "encoder", "scorer")},
                vector_rows=_table(files, "vector_rows"),
                lemma_offsets=_table(files, "lemma_offsets"),
                lemmas=files["lemmas.txt"],
            )
        except (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError) as error:
            raise DamagedModelError(f"Cannot read {path}: {error}. Delete its folder.") from error


def _table(files: dict[str, bytes], name: str) -> Table:
    return Table(np.frombuffer(files[f"{name}.keys"], "<u8"), np.frombuffer(files[f"{name}.values"], "<i4"))
