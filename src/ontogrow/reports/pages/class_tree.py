"""The class tree, and the links above and below one class."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.pages.rows import Page

# A group's members have a real parent too, which comes first.
_BEST_FIRST = (pl.col("origin") == "role", -pl.col("score"), pl.col("parent"))


def class_tree(built: Snapshot) -> pl.DataFrame:
    """One row a class, with the keys of its parents.

    `waiting` is "groups" for a group with no name, "unplaced" for a class with no place, and otherwise null.
    """
    edges, decisions, concept = built["hierarchy/edges"], built["decisions"], pl.col("concept")
    named = decisions.filter(kind="rename")["item"]
    at_top = decisions.filter(kind="parent", target="", verdict="accept")["item"]
    placed = pl.concat([edges.filter(pl.col("origin") != "role")["concept"], edges["parent"], at_top])
    waiting = (
        pl.when(pl.col("origin") == "role", ~concept.is_in(named.implode()), status="proposed")
        .then(pl.lit("groups"))
        .when(~pl.col("origin").is_in(["seed", "decision"]), ~concept.is_in(placed.implode()))
        .then(pl.lit("unplaced"))
    )
    return (
        built["hierarchy/concepts"]
        .join(
            edges.sort(_BEST_FIRST).group_by("concept").agg(parents="parent"),
            on="concept",
            how="left",
            maintain_order="left",
        )
        .select("concept", "label", "status", "individual", pl.col("parents").fill_null([]), waiting=waiting)
    )


def parents_of(built: Snapshot, concept: str) -> pl.DataFrame:
    """Best first. `name` is the parent's key, and `link` the status of the edge."""
    return _far_ends(built, built["hierarchy/edges"].filter(concept=concept).sort(_BEST_FIRST), "parent")


def children_of(built: Snapshot, concept: str) -> pl.DataFrame:
    """Commonest first, with the columns of `parents_of`."""
    children = _far_ends(built, built["hierarchy/edges"].filter(parent=concept), "concept")
    return children.sort("count", "label", descending=[True, False], nulls_last=True)


def lineage(built: Snapshot, concept: str) -> list[Page]:
    """The best chain of ancestors, from the top."""
    chain: list[Page] = []
    seen = {concept}  # A seed may hold a cycle.
    while (parents := parents_of(built, concept)).height and (concept := parents["name"][0]) not in seen:
        chain.insert(0, {"name": concept, "label": parents["label"][0]})
        seen.add(concept)
    return chain


def children_by_parent(built: Snapshot) -> dict[str, list[str]]:
    return dict(built["hierarchy/edges"].group_by("parent").agg("concept").iter_rows())


def depths_below(
    built: Snapshot, concept: str, children: dict[str, list[str]] | None = None
) -> dict[str, int]:
    """The class and all that lie under it, each with its least distance from it."""
    children = children_by_parent(built) if children is None else children
    depths, reached = {concept: 0}, [concept]
    for parent in reached:
        for child in children.get(parent, ()):
            if child not in depths:
                depths[child] = depths[parent] + 1
                reached.append(child)
    return depths


def _far_ends(built: Snapshot, edges: pl.DataFrame, far: str) -> pl.DataFrame:
    classes = built["hierarchy/concepts"].select("label", "status", "count", "individual", name="concept")
    ends = edges.select(
        "score", "basis", "doc", "sentence", name=far, link="status", group=pl.col("origin") == "role"
    )
    return ends.join(classes, on="name", maintain_order="left")
