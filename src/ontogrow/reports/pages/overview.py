"""What was read, what came of it, and how much of that is reviewed."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot, Summary
from ontogrow.reports.pages.class_tree import children_by_parent, depths_below
from ontogrow.reports.pages.rows import STANDING, Page


def overview(built: Snapshot, tree: pl.DataFrame, summary: Summary) -> Page:
    concepts, documents = built["hierarchy/concepts"], built["documents"]
    children = children_by_parent(built)
    roots = tree.filter(pl.col("parents").list.len() == 0, pl.col("waiting").is_null())
    tops = [
        row | {"size": len(depths_below(built, row["name"], children)) - 1}
        for row in roots.select("label", "status", name="concept").iter_rows(named=True)
    ]
    individuals, read = concepts["individual"].sum(), documents.drop_nulls("doc")
    return {
        "documents": read.height,
        "words": read["words"].sum(),
        "skipped": documents.height - read.height,
        "notes": summary.notes,
        "counts": {
            "classes": concepts.height - int(individuals),
            "individuals": individuals,
            "definitions": concepts.filter(pl.col("definition") != "").height,
            "statements": built["statements"].filter(STANDING).height,
            "induced relations": built["induced"].filter(STANDING).height,
        },
        "tops": sorted(tops, key=lambda row: -row["size"]),
        "reviewed": {"statements": _reviewed(built["statements"]), "relations": _reviewed(built["induced"])},
        "waiting": {name: tree.filter(waiting=name).height for name in ("unplaced", "groups")},
    }


def _reviewed(proposals: pl.DataFrame) -> tuple[int, int]:
    """How many are decided, of those that are or were in the ontology."""
    status = proposals["status"]
    return int(status.is_in(["accepted", "rejected"]).sum()), int((status != "candidate").sum())
