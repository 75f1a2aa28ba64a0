"""Statements, as proposals that can be decided on."""

from typing import NamedTuple

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.pages.rows import STANDING, Page, holds, labelled, window


class Wanted(NamedTuple):
    """Empty fields ask for anything."""

    subject: str = ""
    predicate: str = ""
    object: str = ""
    status: str = ""  # Or "standing", for those in the ontology.
    concept: str = ""  # The key of either end.


def as_proposals(built: Snapshot, wanted: Wanted) -> pl.DataFrame:
    """Best first, whatever their status, so that a decision leaves a row where it was."""
    rows = built["statements"]
    if wanted.concept:
        rows = rows.filter((pl.col("subject") == wanted.concept) | (pl.col("object") == wanted.concept))
    if wanted.status:
        rows = rows.filter(STANDING if wanted.status == "standing" else pl.col("status") == wanted.status)
    rows = rows.sort(-pl.col("score"), "subject", "predicate", "object").select(
        "count",
        "score",
        "status",
        "universal",
        kind=pl.lit("statement"),
        item="subject",
        role="predicate",
        target="object",
    )
    rows = labelled(built, rows)
    for column, typed in (
        ("item_label", wanted.subject),
        ("role", wanted.predicate),
        ("target_label", wanted.object),
    ):
        rows = rows.filter(holds(pl.col(column), typed, built.lang)) if typed.strip() else rows
    return rows


def listed(built: Snapshot, wanted: Wanted, text: str, limit: int) -> Page:
    return window(
        as_proposals(built, wanted), pl.col("item_label", "role", "target_label"), text, limit, built.lang
    )
