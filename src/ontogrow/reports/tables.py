"""The tables of `ontogrow show`, under their public column names, best first."""

from collections.abc import Callable

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.terms import term_lessons
from ontogrow.pipeline.wiring import call
from ontogrow.reports.evidence import located


def documents(built: Snapshot) -> pl.LazyFrame:
    return built["documents"].lazy().select("document", "words", "status")


def mentions(built: Snapshot) -> pl.LazyFrame:
    """Without named people and places, which take no part in any relation."""
    common = built.scan("mentions").filter(~pl.col("named"))
    rows = located(built, common, built.scan("sentences")).sort(
        "order", "start", "verb_start", "role", "verb", "object"
    )
    columns = ("document", "verb", "role", "object", "head", "negated", "sentence", "page")
    return rows.select(columns)


def relations(built: Snapshot) -> pl.LazyFrame:
    rows = built["relations"].lazy().select("verb", "role", "object", "count")
    return rows.sort("count", "verb", "role", "object", descending=[True, False, False, False])


def induced(built: Snapshot) -> pl.LazyFrame:
    return (
        built["induced"].lazy().select("verb", "role", "object", "score", "source_verb", "status", "cluster")
    )


def verbs(built: Snapshot) -> pl.LazyFrame:
    return built["clusters"].lazy().explode("verbs").select("cluster", verb="verbs", parent="parent")


def terms(built: Snapshot) -> pl.LazyFrame:
    return built["terms"].lazy().select("term", "variants", "count", "score", "status")


def concepts(built: Snapshot) -> pl.LazyFrame:
    """One row an edge, and one for each root. `origin` is the edge's, or for a root the class's."""
    classes = built["hierarchy/concepts"].lazy()
    edges = built["hierarchy/edges"].lazy().select("concept", "parent", "score", "origin", "basis")
    return (
        classes.join(edges, on="concept", how="left", suffix="_edge")
        .select(
            concept="label",
            parent=_label(built, "parent"),
            score=pl.coalesce("score_edge", "score"),
            origin=pl.coalesce("origin_edge", "origin"),
            verbs="verbs",
            basis="basis",
        )
        .sort(pl.col("parent").is_null(), -pl.col("score"), "concept", "parent", nulls_last=True)
    )


def placements(built: Snapshot) -> pl.LazyFrame:
    rows = (
        built["hierarchy/placements"].lazy().with_columns(_label(built, "concept"), _label(built, "parent"))
    )
    return rows.sort(-pl.col("score").max().over("concept"), "concept", "rank")


def lifted(built: Snapshot) -> pl.LazyFrame:
    rows = built["hierarchy/lifted"].lazy().with_columns(_label(built, "concept"))
    return rows.sort(-pl.col("score"), "verb", "role", "concept")


def rules(built: Snapshot) -> pl.LazyFrame:
    from ontogrow.terms.ranking import term_rules

    found = term_rules(built["features"], built.lang, **call(built, term_lessons))
    return pl.LazyFrame({"rule": found}, schema={"rule": pl.String})


def _label(built: Snapshot, key: str) -> pl.Expr:
    classes = built["hierarchy/concepts"]
    return pl.col(key).replace(classes["concept"], classes["label"])


TABLES: dict[str, Callable[[Snapshot], pl.LazyFrame]] = {
    table.__name__: table
    for table in (documents, mentions, relations, induced, verbs, terms, concepts, placements, lifted, rules)
}
