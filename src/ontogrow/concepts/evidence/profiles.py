"""What each noun is like: the verb slots that it fills, joined with its embedding.

A slot is weighted by PPMI(noun, slot) = max(0, log P(noun, slot) / P(noun) P(slot)). Slots alone mix raisins
with nuts, and embeddings alone know nothing of the corpus's senses, so a noun's profile has both.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.pairs import Rows, cells, dots
from ontogrow.concepts.inventory import Concept, term_rows
from ontogrow.numeric.matrices import ppmi, shares
from ontogrow.numeric.vectors import Floats

_HALF_TRUST = 5  # With this many mentions, a noun's slots have half of their full weight.


@dataclass(frozen=True)
class Slots:
    """How often each class fills each (verb, role)."""

    names: list[tuple[str, str]]
    counts: sparse.csr_array

    def association(self, counts: sparse.csr_array) -> sparse.csr_array:
        """The PPMI of each row of `counts` with each slot."""
        return ppmi(counts, self.counts.sum(axis=0), smoothing=1)


def count_slots(relations: pl.DataFrame, concepts: Sequence[Concept]) -> Slots:
    """A row for each class. Other objects share one more row, the last."""
    rows, size = term_rows(concepts), len(concepts)
    table = relations.sort("verb", "role", "object").select(
        "verb",
        "role",
        "count",
        row=pl.col("object").replace_strict(rows, default=size, return_dtype=pl.Int64),
        column=pl.struct("verb", "role").rle_id(),
    )
    names = table.select("verb", "role").unique(maintain_order=True).rows()
    filled = table["count"].cast(pl.Float64).to_numpy(), (table["row"].to_numpy(), table["column"].to_numpy())
    return Slots(names, sparse.csr_array(filled, shape=(size + 1, len(names))))


class Profiles:
    """The similarity of nouns: the cosine of their embeddings, raised by that of their slots."""

    def __init__(self, vectors: Floats, slots: Slots | None = None) -> None:
        self.vectors = vectors
        self.slots = sparse.csr_array((len(vectors), 0), dtype=np.float32)
        if slots is not None and slots.names:
            counts = slots.counts[:-1]
            weights = slots.association(counts).multiply(counts.log1p())
            mentions, lengths = counts.sum(axis=1), np.sqrt(weights.multiply(weights).sum(axis=1))
            scale = np.sqrt(mentions / (mentions + _HALF_TRUST)) / np.maximum(lengths, 1e-9)
            self.slots = (sparse.diags_array(scale) @ weights).astype(np.float32).tocsr()

    def similarities(self, rows: Sequence[int]) -> Floats:
        """Among some of the nouns."""
        slots, vectors = self.slots[rows], self.vectors[rows]
        by_meaning = vectors @ vectors.T
        return np.asarray(by_meaning + (slots @ slots.T).toarray() * (1 - by_meaning))


class Usage(NamedTuple):
    """How a corpus's verbs treat the nodes. Each matrix has a row for each node."""

    slots: sparse.csr_array  # The verb slots that it fills, as a vector no longer than 1.
    groups: sparse.csr_array  # The groups of a verb cluster's objects that it is in.


def usage_features(
    usage: Usage | None, tree: sparse.csr_array, child: Rows, parent: Rows
) -> dict[str, Floats]:
    """Whether verbs treat the child like the parent, and its groups' other members went there."""
    if usage is None:
        return dict.fromkeys(("slots", "group_vote"), np.full(len(child), np.nan))
    mates = usage.groups @ usage.groups.T
    return {
        "slots": dots(usage.slots, usage.slots, child, parent),
        "group_vote": cells(shares(mates - sparse.diags_array(mates.diagonal())) @ tree, child, parent),
    }
