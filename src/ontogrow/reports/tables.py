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


def classes(built: Snapshot) -> pl.LazyFrame:
    """`source` is the document that the definition comes from."""
    rows = _entities(built).filter(~pl.col("individual"))
    return rows.select(
        pl.col("label").alias("class"), "iri", "origin", "synonyms", "definition", "source", "parents",
        "status", "count", "score",
    )  # fmt: skip


def individuals(built: Snapshot) -> pl.LazyFrame:
    """One row for each class of an individual. `score` is that of the link, where there is one."""
    links = built["hierarchy/edges"].lazy().select("concept", _label(built, "parent"), link="score")
    rows = _entities(built).filter("individual").join(links, on="concept", how="left")
    score = pl.coalesce("link", "score").alias("score")
    columns = ("iri", "synonyms", "definition", "source", "status", "count")
    rows = rows.select(pl.col("label").alias("individual"), pl.col("parent").alias("class"), score, *columns)
    return rows.sort(pl.col("class").is_null(), -pl.col("score"), "individual", "class", nulls_last=True)


def statements(built: Snapshot) -> pl.LazyFrame:
    """Those in the ontology come first. `documents` and `sentence` are of the best few sources."""
    rows = built["statements"].lazy().with_row_index("row")
    sources = rows.select("row", "sources").explode("sources").unnest("sources").with_row_index("rank")
    quoted = (
        located(built, sources, built.scan("sentences"))
        .sort("rank")
        .group_by("row")
        .agg(pl.col("sentence").first(), documents=pl.col("document").unique(maintain_order=True))
    )
    standing = pl.col("status").replace_strict({"candidate": 1, "rejected": 2}, default=0)
    return (
        rows.join(quoted, on="row", how="left")
        .with_columns(_label(built, "subject"), _label(built, "object"))
        .sort(standing, -pl.col("score"), "subject", "predicate", "object")
        .select(
            "subject", "predicate", "object", "count", "score", "status", "documents", "universal", "sentence"
        )
    )


def _entities(built: Snapshot) -> pl.LazyFrame:
    """The classes and individuals, new ones first, with their IRIs, parents and definitions' sources."""
    from ontogrow.pipeline.output import class_iris

    documents = built["documents"].drop_nulls("doc").unique("doc", keep="first")
    sources = (
        built["annotations"]
        .filter(kind="definition")
        .join(documents, on="doc", how="left", maintain_order="left")
        .select("concept", definition="text", source=pl.coalesce("document", "origin"))
        .unique(["concept", "definition"], keep="first")
    )
    parents = built["hierarchy/edges"].group_by("concept").agg(parents=_label(built, "parent").sort())
    seeded = pl.col("origin") == "seed"
    return (
        built["hierarchy/concepts"]
        .drop("iri")
        .join(class_iris(built), on="concept")
        .join(sources, on=["concept", "definition"], how="left")
        .join(parents, on="concept", how="left")
        .with_columns(
            pl.col("individual").fill_null(False),
            pl.col("source").fill_null(pl.when(seeded & pl.col("definition").is_not_null()).then("origin")),
        )
        .sort(seeded, -pl.col("score"), "label", "concept", nulls_last=True)
        .lazy()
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
    for table in (
        documents, mentions, relations, induced, verbs, terms, concepts, classes, individuals, statements,
        placements, lifted, rules,
    )
}  # fmt: skip
