"""Says what each class as a whole does with verbs, as ASIUM does (Faure and Nédellec 1998).

A slot is lifted to a class when most of the class's members fill it, each member counting by the logarithm
of its mentions, and when they fill it more than nouns do at large. Only the most general such class keeps it.
"""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.profiles import Slots
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link, ancestors
from ontogrow.tables import LIFTED

_MEMBERS = 3
_COVERAGE = 0.5
_ASSOCIATION = np.log(2)  # Twice as often as by chance.
_VERBS = 5
_LISTED = 20


def slot_name(verb: str, role: str) -> str:
    return verb if role == "object" else f"{verb} {role}"


def extents(concepts: Sequence[Concept], links: Sequence[Link]) -> sparse.csr_array:
    """1 where the class of the column is at or below that of the row."""
    rows = {concept.concept: row for row, concept in enumerate(concepts)}
    above = ancestors(links, rows)
    cells = [(rows[high], row) for key, row in rows.items() for high in (key, *above[key])]
    matrix = sparse.csr_array((np.ones(len(cells)), tuple(zip(*cells, strict=True))), (len(rows), len(rows)))
    matrix.sort_indices()
    return matrix


def typical_verbs(extent: sparse.csr_array, slots: Slots) -> list[list[str]]:
    """For each class, the slots that it and its members fill most tellingly."""
    counts = slots.counts[:-1]
    weights = slots.association(extent @ counts).multiply(extent @ counts.log1p())
    subjects = [column for column, (_, role) in enumerate(slots.names) if role == "subject"]
    best = (
        _table(weights, "weight")
        .filter(pl.col("weight") > 0, ~pl.col("slot").is_in(subjects))
        .sort(-pl.col("weight").round(6), "slot")
        .group_by("row")
        .agg(pl.col("slot").head(_VERBS))
    )
    verbs: list[list[str]] = [[] for _ in range(extent.shape[0])]
    for row, columns in best.iter_rows():
        verbs[row] = list(dict.fromkeys(slot_name(*slots.names[column]) for column in columns))
    return verbs


def lift(concepts: Sequence[Concept], extent: sparse.csr_array, slots: Slots) -> pl.DataFrame:
    """LIFTED: the slots that hold for a kind as a whole, with the members that attest each."""
    counts = slots.counts[:-1]
    filled = counts.sign()
    weight = np.log1p(counts.sum(axis=1))
    coverage = sparse.diags_array(1 / np.maximum(extent @ weight, 1e-9)) @ extent @ sparse.diags_array(weight)
    kinds = sparse.diags_array([float(concept.origin != "role") for concept in concepts])
    shares = kinds @ coverage @ filled
    held = (
        (shares >= _COVERAGE)
        .multiply(extent @ filled >= _MEMBERS)
        .multiply(slots.association(extent @ counts) >= _ASSOCIATION)
        .astype(float)
    )
    # A class that adds no member to one of its subclasses only repeats it.
    attested = _table((extent @ filled).multiply(held), "members").filter(pl.col("members") > 0)
    below = _table(extent, "one").select("row", lower="slot").filter(pl.col("row") != pl.col("lower"))
    repeats = attested.rename({"row": "lower"}).join(below, on="lower")
    own = attested.join(repeats, on=["row", "slot", "members"], how="anti")
    held = sparse.csr_array((np.ones(len(own)), (own["row"].to_numpy(), own["slot"].to_numpy())), held.shape)
    general = shares.multiply(held.multiply(extent.T @ held == 1))
    cells = _table(general, "score").filter(pl.col("score") > 0)

    by_slot, rows = counts.tocsc(), []
    for row, column, score in cells.iter_rows():
        span = slice(by_slot.indptr[column], by_slot.indptr[column + 1])
        fillers = dict(zip(by_slot.indices[span].tolist(), by_slot.data[span].tolist(), strict=True))
        below = extent.indices[extent.indptr[row] : extent.indptr[row + 1]].tolist()
        members = sorted((-fillers[i], concepts[i].concept) for i in below if i in fillers and i != row)
        rows.append(
            (*slots.names[column], concepts[row].concept, round(score, 4), [k for _, k in members[:_LISTED]])
        )
    return pl.DataFrame(rows, schema=LIFTED, orient="row").sort("verb", "role", "concept")


def _table(matrix: sparse.sparray, name: str) -> pl.DataFrame:
    cells = matrix.tocoo()
    table = pl.DataFrame({"row": cells.row, "slot": cells.col, name: cells.data})
    return table.cast({"row": pl.Int64, "slot": pl.Int64})
