"""The parses of a batch as arrays, so that a grammar rule is one expression over all its tokens.

Every array has one more entry than there are tokens. That last entry, row `NONE`, is a blank token that
stands for "no such token": it matches nothing, so look-ups can be chained without checks.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Rows = NDArray[np.intp]

NONE = -1


class Labels:
    """A string for each token, held as a code. Calling it tells which tokens have one of the strings."""

    def __init__(self, values: list[str], codes: Rows) -> None:
        self.values = values
        self.codes = codes
        self._index = dict(zip(values, range(len(values)), strict=True))
        self._series = pl.Series(dtype=pl.String)

    @classmethod
    def of(cls, strings: pl.Series) -> "Labels":
        distinct = strings.unique(maintain_order=True)
        codes = strings.cast(pl.Enum(distinct)).to_physical().to_numpy()
        return cls(distinct.to_list(), codes.astype(np.intp))

    def __call__(self, *wanted: str) -> Mask:
        return self.among(wanted)

    def __getitem__(self, row: int) -> str:
        return self.values[int(self.codes[row])]

    def among(self, wanted: Iterable[str]) -> Mask:
        codes = [self._index[value] for value in wanted if value in self._index]
        if len(codes) < 2:
            single: Mask = self.codes == (codes[0] if codes else NONE)
            return single
        table = np.zeros(len(self.values), np.bool_)
        table[codes] = True
        return table.take(self.codes)

    def test(self, holds: Callable[[str], object], within: Mask) -> Mask:
        """The tokens of `within` whose string passes a test, which runs once for each distinct string."""
        rows = np.flatnonzero(within)
        codes = self.codes[rows]
        table = np.zeros(len(self.values), np.bool_)
        table[[code for code in set(codes.tolist()) if holds(self.values[code])]] = True
        passed = np.zeros(len(within), np.bool_)
        passed[rows] = table[codes]
        return passed

    def matches(self, pattern: str) -> Mask:
        """The tokens in whose string a regular expression, in Polars' syntax, is found."""
        table: Mask = self._distinct().str.contains(pattern).to_numpy()
        return table.take(self.codes)

    def put(self, rows: Rows | Mask, strings: str | Sequence[str]) -> None:
        distinct = [strings] if isinstance(strings, str) else dict.fromkeys(strings)
        for value in distinct:
            if value not in self._index:
                self._index[value] = len(self.values)
                self.values.append(value)
        index = self._index
        self.codes[rows] = index[strings] if isinstance(strings, str) else [index[s] for s in strings]

    def derive(self, mask: Mask, function: Callable[[str, str], str], a: "Labels", b: "Labels") -> None:
        """Set the strings of `mask` to `function(a, b)`, which runs once for each distinct pair."""
        rows = np.flatnonzero(mask)
        pairs = a.codes[rows] * len(b.values) + b.codes[rows]
        _, first, inverse = np.unique(pairs, return_index=True, return_inverse=True)
        sample = rows[first]
        self.put(sample, list(map(function, a.take(sample), b.take(sample))))
        self.codes[rows] = self.codes[sample][inverse]

    def copy(self) -> "Labels":
        return Labels(self.values.copy(), self.codes.copy())

    def take(self, rows: Rows | Mask) -> list[str]:
        values = self.values
        return [values[code] for code in self.codes[rows].tolist()]

    def series(self, rows: Rows | Mask) -> pl.Series:
        return self._distinct().gather(self.codes[rows])

    def _distinct(self) -> pl.Series:
        """`values` as a series. They only ever grow."""
        if len(self._series) < len(self.values):
            self._series = pl.Series(self.values, dtype=pl.String)
        return self._series


@cache
def _split(held: str) -> frozenset[str]:
    return frozenset(held.split("|"))


@dataclass
class Tree:
    """Dependency trees in the scheme of Universal Dependencies. A root's head is `NONE`."""

    doc: NDArray[np.uint64]
    piece: Rows
    sentence: Rows  # The row of the sentence's first token.
    start: Rows  # Offsets in the document.
    end: Rows
    head: Rows
    text: Labels
    word: Labels  # The text in lower case, with straight apostrophes.
    lemma: Labels
    pos: Labels
    features: Labels  # The fine tag and the morphological features, joined by "|".
    dep: Labels
    instructive: Mask  # Whether the text around the token is mostly imperatives.

    @cached_property
    def rows(self) -> Rows:
        return np.append(np.arange(len(self.head) - 1), NONE)

    @cached_property
    def before(self) -> Rows:
        """The previous token of the same piece."""
        return np.where(self.piece == np.roll(self.piece, 1), np.roll(self.rows, 1), NONE)

    @cached_property
    def after(self) -> Rows:
        return np.where(self.piece == np.roll(self.piece, -1), np.roll(self.rows, -1), NONE)

    @cached_property
    def space(self) -> Mask:
        """Whether white space, or the end of the piece, follows."""
        spaced: Mask = (self.after == NONE) | (self.start[self.after] > self.end)
        return spaced

    @cached_property
    def capital(self) -> Mask:
        return self.text.matches(r"^\p{Lu}")

    @cached_property
    def separator(self) -> Mask:
        return self.word(",") | self.pos("CCONJ")

    @property
    def finite(self) -> Mask:
        return self.has("VBZ", "VBP", "VBD", "MD", "VerbForm=Fin")

    @property
    def participle(self) -> Mask:
        """Past participles."""
        return self.has("VBN") | (self.has("VerbForm=Part") & self.has("Tense=Past"))

    def marked(self, rows: Rows) -> Mask:
        mask = np.zeros(len(self.head), np.bool_)
        mask[rows] = True
        mask[NONE] = False
        return mask

    def has(self, *features: str) -> Mask:
        """The tokens with any of these tags or features."""
        return self.features.among(
            [held for held in self.features.values if not _split(held).isdisjoint(features)]
        )

    def child(self, mask: Mask) -> Rows:
        """Each token's first dependent among `mask`."""
        rows = np.flatnonzero(mask & (self.head != NONE))
        heads, first = np.unique(self.head[rows], return_index=True)
        found = np.full(len(self.head), NONE)
        found[heads] = rows[first]
        return found

    def governs(self, mask: Mask) -> Mask:
        """Whether each token has a dependent among `mask`."""
        return self.marked(self.head[mask])

    def in_sentence_with(self, mask: Mask) -> Mask:
        """The tokens whose sentence has a token among `mask`."""
        return self.marked(self.sentence[mask])[self.sentence]

    def previous(self, mask: Mask) -> Rows:
        """The nearest earlier token of the same piece among `mask`."""
        marks = np.append(NONE, np.flatnonzero(mask[:NONE]))
        nearest = np.repeat(marks, np.diff(marks, append=len(mask) - 1))
        return np.where(self.piece.take(nearest) == self.piece, nearest, NONE)

    def next(self, mask: Mask) -> Rows:
        """The nearest later token of the same piece among `mask`."""
        marks = np.flatnonzero(mask[:NONE])
        nearest = np.repeat(np.append(marks, NONE), np.diff(marks, prepend=0, append=len(mask)))
        return np.where(self.piece.take(nearest) == self.piece, nearest, NONE)

    def climb(self, mask: Mask) -> Rows:
        """Where each token gets to by moving to its head for as long as it is among `mask`."""
        top = np.where(mask, self.head, self.rows)
        moving = np.flatnonzero(mask)
        for _ in range(7):  # Each round doubles the distance covered.
            top[moving] = top[top[moving]]
        return top

    def attach(self, rows: Rows | Mask, heads: Rows, dep: str) -> None:
        """Give tokens new heads. `heads` has an entry for every token."""
        self.head[rows] = heads[rows]
        self.dep.put(rows, dep)

    def promote(self, rows: Rows, dep: str) -> None:
        """Put tokens in the place of their heads, which become their `dep` and hand over their dependents."""
        old = self.head[rows]
        successor = self.rows.copy()
        successor[old] = rows
        above = self.head[old]
        self.dep.codes[rows] = self.dep.codes[old]
        self.head[:] = successor[self.head]
        self.head[rows], self.head[old] = successor[above], rows
        self.dep.put(old, dep)
