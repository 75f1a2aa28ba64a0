"""The decisions that stand, gathered into the actions that made them."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.pages.rows import Page, label_of, labelled, window
from ontogrow.review.reviewer import Review
from ontogrow.workspace.decisions import subject_of

_SHOWN = ("kind", "item", "target", "role", "verdict", "item_label", "target_label")


def actions(built: Snapshot, text: str, limit: int) -> Page:
    """Latest first."""
    words = pl.concat_str(
        "edit", pl.col("verdict") + "ed", "kind", "item_label", "role", "target_label", separator=" "
    )
    rows = (
        labelled(built, built["decisions"])
        .group_by("action", maintain_order=True)
        .agg(pl.col("edit", "author", "time").first(), rows=pl.struct(_SHOWN), words=words.str.join(" "))
        .reverse()
    )
    page = window(rows, pl.col("words", "author"), text, limit, built.lang)
    return page | {"rows": page["rows"].drop("words")}


def notice(built: Snapshot, review: Review) -> str:
    """Tells a reviewer that an action went against an earlier verdict, or only repeated one."""
    if not review.decisions:
        return (
            f"{_told(built, review.repeated[0].model_dump())} Nothing has changed." if review.repeated else ""
        )
    verdicts = {subject_of(one): one.verdict for one in review.decisions if not one.edit}
    for one in review.overridden:
        if not one.edit and verdicts.get(subject_of(one), one.verdict) != one.verdict:
            return f"{_told(built, one.model_dump())} Your decision overrides that."
    return ""


def undo_notice(before: Snapshot, review: Review) -> str:
    """Tells that an undone decision had been overridden already, so that the later one still stands."""
    standing = before["decisions"]
    for one in review.decisions:
        later = standing.filter(
            pl.col("id") != one.id, kind=one.kind, item=one.item, target=one.target, role=one.role
        )
        if later.height:
            return (
                f"Your decision is undone, but a later one stands. {_told(before, later.row(0, named=True))}"
            )
    return ""


def _told(built: Snapshot, decision: Page) -> str:
    label = pl.select(label_of(built, pl.lit(decision["item"]))).item()
    what = f"“{label}”" if decision["kind"] == "term" else f"this {decision['kind']} of “{label}”"
    time = decision["time"][:16].replace("T", " ")
    return f"{decision['author']} {decision['verdict']}ed {what} at {time} UTC."
