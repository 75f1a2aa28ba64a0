"""The class tree, and the links above and below one class."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot


def class_tree(built: Snapshot) -> pl.DataFrame:
    """One row a class, with the keys of its parents, in alphabetical order."""
    above = (
        built["hierarchy/edges"].sort(-pl.col("score"), "parent").group_by("concept").agg(parents="parent")
    )
    return (
        built["hierarchy/concepts"]
        .join(above, on="concept", how="left")
        .select("concept", "label", "origin", "count", pl.col("synonyms", "parents").fill_null([]))
        .sort(pl.col("label").str.normalize("NFD").str.to_lowercase(), "concept")
    )


def parents_of(built: Snapshot, concept: str) -> pl.DataFrame:
    """Best first. `name` is the parent's key and `link` the origin of the edge."""
    return _far_ends(built, "concept", concept, "parent").sort(-pl.col("score"), "label")


def children_of(built: Snapshot, concept: str) -> pl.DataFrame:
    """Commonest first, with the columns of `parents_of`."""
    children = _far_ends(built, "parent", concept, "concept")
    return children.sort("count", "label", descending=[True, False], nulls_last=True)


def lineage(built: Snapshot, concept: str) -> list[dict[str, object]]:
    """The best chain of ancestors, from the top."""
    chain: list[dict[str, object]] = []
    while (parents := parents_of(built, concept)).height:
        chain.insert(0, parents.select("name", "label").row(0, named=True))
        concept = parents["name"][0]
    return chain


def label_of(built: Snapshot, key: pl.Expr) -> pl.Expr:
    classes = built["hierarchy/concepts"]
    return key.replace(classes["concept"], classes["label"])


def _far_ends(built: Snapshot, near: str, concept: str, far: str) -> pl.DataFrame:
    edges = built["hierarchy/edges"].filter(pl.col(near) == concept)
    classes = built["hierarchy/concepts"].select("label", "origin", "count", name="concept")
    return edges.select("score", "basis", name=far, link="origin").join(classes, on="name")
