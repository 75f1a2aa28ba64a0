"""Two vectors for each noun and each slot: what the language knows of it, and how the corpus uses it."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import linalg, sparse

from ontogrow.numeric.matrices import (
    centre_of,
    centred,
    column_basis,
    commonest,
    count_matrix,
    damped,
    positions,
    ppmi,
    scaled,
    shares,
)
from ontogrow.numeric.vectors import Floats, unit

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon

RANK = 100
AXES = 200
MAX_SLOTS = 10_000
MAX_HEADS = 5_000
HEAD_WEIGHT = 5  # A phrase is used as its head is, with the weight of this many occurrences of its own.
_ROUNDING_STEPS = 2048


@dataclass(frozen=True)
class Vectors:
    """Rows of unit length, or zero for what is unknown."""

    lexical: Floats
    syntactic: Floats

    def __getitem__(self, rows: slice | np.ndarray) -> "Vectors":
        return Vectors(self.lexical[rows], self.syntactic[rows])

    def joined(self) -> Floats:
        rows = np.hstack([self.lexical, self.syntactic], dtype=np.float64)
        rows /= math.sqrt(2)
        return rows


class Spaces:
    """Fitted on `usage` (verb, role, head, count); `phrases` (verb, role, object, count) adds long terms."""

    def __init__(self, usage: pl.DataFrame, phrases: pl.DataFrame, lexicon: "Lexicon") -> None:
        self.usage, self.phrases, self._lexicon = usage, phrases, lexicon
        self.heads = commonest(usage, "head", limit=MAX_HEADS)
        self._slots = commonest(usage, "verb", "role", limit=MAX_SLOTS, least=2)
        counts = damped(count_matrix(usage, self.heads, self._slots))
        self._slot_totals = np.maximum(counts.sum(axis=0), 1)
        weighted = ppmi(counts, self._slot_totals)
        self._basis = column_basis(weighted, RANK)
        nouns = self._words(self.heads["head"])
        self._noun_centre = centre_of(nouns)
        self._verb_centre = centre_of(self._words(self._slots["verb"].unique().sort()))
        self.head_vectors = Vectors(_exact(centred(nouns, self._noun_centre)), _exact(weighted @ self._basis))
        joined = self.head_vectors.joined()
        self._axes = _principal_axes(joined.astype(np.float32))
        self.whitened_heads = joined @ self._axes
        # A slot lies at the mean of its nouns, which is steadier than its own row of the basis.
        self._slot_vectors = _exact(weighted.T @ self.head_vectors.syntactic)

    def whitened(self, nouns: Vectors) -> Floats:
        """Short rows whose dot products are those of a linear discriminant."""
        return nouns.joined() @ self._axes

    def of_nouns(self, nouns: pl.DataFrame) -> Vectors:
        """The lexical vector is the head's: "chicken broth" must not pass for chicken."""
        weighted = ppmi(shares(uses(nouns, self._slots, self.usage, self.phrases)), self._slot_totals)
        lexical = centred(self._words(nouns["head"]), self._noun_centre)
        return Vectors(_exact(lexical), _exact(weighted @ self._basis))

    def of_slots(self, slots: pl.DataFrame) -> Vectors:
        known = np.pad(self._slot_vectors, ((0, 1), (0, 0)))
        lexical = centred(self._words(slots["verb"]), self._verb_centre)
        return Vectors(_exact(lexical), known[positions(slots, self._slots)])

    def _words(self, words: pl.Series) -> Floats:
        return self._lexicon.word_vectors.embed(words.to_list())


def _principal_axes(vectors: Floats) -> Floats:
    """The main axes of the nouns, each divided by the nouns' spread along it, shrunk toward a sphere."""
    width = vectors.shape[1]
    covariance = vectors.T @ vectors / (len(vectors) + 100)
    variances, axes = linalg.eigh(covariance, driver="evd")
    return np.asarray((axes / np.sqrt(variances + 2 / width))[:, -AXES:], dtype=np.float64)


def uses(
    nouns: pl.DataFrame, slots: pl.DataFrame, usage: pl.DataFrame, phrases: pl.DataFrame
) -> sparse.csr_array:
    """Damped counts of nouns (object, head) in slots. A phrase adds a share of its head's to its own."""
    heads = nouns.select("head").unique(maintain_order=True)
    of_head = damped(count_matrix(usage, heads, slots))[positions(nouns, heads)]
    objects = nouns.select("object").unique(maintain_order=True)
    own = damped(count_matrix(phrases, objects, slots))[positions(nouns, objects)]
    phrase = (nouns["object"] != nouns["head"]).to_numpy()
    lent = np.minimum(1, HEAD_WEIGHT / np.maximum(of_head.sum(axis=1), 1))
    return scaled(of_head, np.where(phrase, lent, 1)) + scaled(own, phrase * 1.0)


def _exact(vectors: Floats) -> Floats:
    """Unit rows on a grid so coarse that float32 multiplies them exactly, in a block of any shape."""
    rows = unit(vectors)
    rows *= _ROUNDING_STEPS
    np.rint(rows, out=rows)
    rows /= _ROUNDING_STEPS
    return rows
