"""What the corpus says of a noun in a slot where it may never have stood.

Most clues are the log of a ratio to chance, so 0 means "no idea", which is what unknown words get.

- Similar objects, similar uses: the slot's nouns, each weighed by exp(8 cos) with the noun asked about,
  against the same sum over all the role's nouns (Erk 2007), in the lexical and in the syntactic space.
- Similar verbs: the same with the verbs that take the noun.
- Shared slots: a three-step random walk, slot to noun to slot to noun.
- Typical object: the linear discriminant between the slot's nouns and the role's.
- Expected object: the same, with the slot's mean predicted from the verb's vector by ridge regression.
- Related words: the cosine of the verb's and the noun's own vectors.
- Seen: ln((n + 1) / (expected + 1)), which is negative for two common words that never meet.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import linalg, sparse

from ontogrow.numeric.matrices import (
    Indices,
    commonest,
    count_matrix,
    damped,
    keys,
    look_up,
    positions,
    shares,
)
from ontogrow.numeric.vectors import Floats
from ontogrow.relations.scoring.slot_vectors import Spaces, Vectors, uses

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon

MAX_VERBS = 800  # A role's verbs that others are compared with.
SHARPNESS = 8
_RIDGE = 1 / 400  # Of the role's size.
_TYPICAL_PRIOR = 10  # A slot starts with this many average nouns.
_COSINE_SCALE = 5  # Gives a cosine the spread of the other clues.
_BLOCK = 1_024
_THREADS = 4  # Each holds a block, and a few roles are most of the work.


def corpus_clues(
    pairs: pl.DataFrame, usage: pl.DataFrame, phrases: pl.DataFrame, lexicon: "Lexicon"
) -> pl.DataFrame:
    """A row of clues for each of the pairs (verb, role, object, head), of which there must be some."""
    spaces = Spaces(usage, phrases, lexicon)
    nouns = keys(pairs, "object", "head")
    noun_vectors = spaces.of_nouns(nouns)

    def of_role(asked: pl.DataFrame) -> list[pl.DataFrame]:
        role, parts = _Role(asked["role"][0], spaces), []
        for block in _blocks(asked):
            its_nouns = keys(block, "object", "head")
            clues = role.clues(block, its_nouns, noun_vectors[positions(its_nouns, nouns)])
            parts.append(pl.DataFrame(clues).cast(pl.Float64).with_columns(block["row"]))
        return parts

    roles = sorted(pairs.with_row_index("row").partition_by("role"), key=len, reverse=True)
    with ThreadPoolExecutor(min(lexicon.threads, _THREADS)) as pool:
        found = pool.map(of_role, roles) if lexicon.threads > 1 else map(of_role, roles)
        return pl.concat(chain.from_iterable(found)).sort("row").drop("row")


class _Role:
    """The slots of one role, which are each other's only neighbours."""

    def __init__(self, name: str, spaces: Spaces) -> None:
        self.spaces = spaces
        self.usage = spaces.usage.filter(role=name)
        self.phrases = spaces.phrases.filter(role=name)
        attested = pl.concat([self.usage.rename({"head": "object"}), self.phrases])
        self.seen = attested.group_by("verb", "object").agg(pl.col("count").max().log() + 1)
        self.slots = commonest(self.usage, "verb", "role", limit=MAX_VERBS)
        self.heads = spaces.heads.join(self.usage, on="head", how="semi", maintain_order="left")
        self.counts = damped(count_matrix(self.usage, self.slots, self.heads))
        self.slot_totals, self.head_totals = self.counts.sum(axis=1), self.counts.sum(axis=0)
        self.takers = shares(self.counts.T.tocsr())
        self.total = max(self.counts.sum(), 1.0)
        self.slot_vectors = spaces.of_slots(self.slots)
        rows = positions(self.heads, spaces.heads)
        self.head_vectors, nouns = spaces.head_vectors[rows], spaces.whitened_heads[rows]
        self.centre = self.head_totals @ nouns / self.total
        self.nouns = nouns - self.centre
        verbs = self.slot_vectors.joined()
        self.verb_centre = self.slot_totals @ verbs / self.total
        verbs -= self.verb_centre
        # Ridge regression in its dual form, with each verb weighed by its size.
        ridge = (self.total * _RIDGE + _TYPICAL_PRIOR) / np.maximum(self.slot_totals, 1)
        gram = linalg.cho_factor(verbs @ verbs.T + np.diag(ridge))
        self.expected = verbs.T @ linalg.cho_solve(gram, shares(self.counts) @ self.nouns)

    def clues(self, pairs: pl.DataFrame, nouns: pl.DataFrame, noun_vectors: Vectors) -> dict[str, Floats]:
        slots = keys(pairs, "verb", "role")
        slot, noun = positions(pairs, slots), positions(pairs, nouns)
        slot_vectors = self.spaces.of_slots(slots)
        taken = damped(count_matrix(self.usage, slots, self.heads))
        used = uses(nouns, self.slots, self.usage, self.phrases)
        size, noun_size = taken.sum(axis=1)[slot], used.sum(axis=1)[noun]
        same_head, same_slot = positions(nouns, self.heads), positions(slots, self.slots)

        def by_nouns(asked: Floats, known: Floats) -> Floats:
            return _neighbours(taken, self.head_totals, asked, known, same_head)[slot, noun]

        by_verbs = _neighbours(
            used, self.slot_totals, slot_vectors.lexical, self.slot_vectors.lexical, same_slot
        )
        steps = (shares(taken) @ self.takers).toarray() / np.maximum(self.slot_totals, 1)
        walk = (used @ steps.T)[noun, slot] * self.total / np.maximum(noun_size, 1e-9)
        walk = np.where(noun_size > 0, walk, 1)

        noun_rows = (self.spaces.whitened(noun_vectors) - self.centre) * noun_vectors.lexical.any(
            axis=1, keepdims=True
        )
        typical = (taken @ self.nouns) / (taken.sum(axis=1)[:, None] + _TYPICAL_PRIOR)
        expected = (slot_vectors.joined() - self.verb_centre) @ self.expected
        return {
            "similar objects": _ratio(by_nouns(noun_vectors.lexical, self.head_vectors.lexical), size),
            "similar uses": _ratio(by_nouns(noun_vectors.syntactic, self.head_vectors.syntactic), size),
            "similar verbs": _ratio(by_verbs[noun, slot], noun_size),
            "shared slots": np.log(0.1 + 0.9 * (walk * size + 1) / (size + 1)),
            "typical object": (typical @ noun_rows.T)[slot, noun],
            "expected object": (expected @ noun_rows.T)[slot, noun],
            "related words": _COSINE_SCALE * (slot_vectors.lexical @ noun_vectors.lexical.T)[slot, noun],
            "seen": np.log((look_up(pairs, self.seen) + 1) / (size * noun_size / self.total + 1)),
        }


def _blocks(pairs: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """Pairs in groups of so few verbs and nouns that a dense table of them is small."""
    block = [
        ((pl.col(name).rank("dense") - 1) // _BLOCK).alias(f"{name} block") for name in ("verb", "object")
    ]
    for _, rows in pairs.group_by(block):
        yield rows


def _neighbours(
    counts: sparse.csr_array, totals: Floats, asked: Floats, known: Floats, same: Indices
) -> Floats:
    """Rows × asked: each row's counts as they would be if every known word were like the one asked."""
    kernel = known @ (SHARPNESS * asked).T
    np.exp(kernel, out=kernel)
    itself = np.flatnonzero(same >= 0)
    kernel[same[itself], itself] = 0
    # A sparse product sums in one order, whatever else is asked.
    sums = sparse.vstack([counts, sparse.csr_array(totals[None])], format="csr", dtype=np.float32) @ kernel
    return np.asarray(sums[:-1] * (totals.sum() / np.maximum(sums[-1], 1e-9)))


def _ratio(found: Floats, expected: Floats) -> Floats:
    return np.log((found + 2) / (expected + 2))
