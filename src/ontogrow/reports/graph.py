"""The ontology as a property graph, for tools such as Gephi, Cytoscape and Neo4j.

A node is a class or an individual, and its id is its IRI. An edge leads to a parent, or is a statement.
"""

from pathlib import Path
from typing import Literal

import polars as pl

from ontogrow.corpus.spreadsheets import format_table
from ontogrow.pipeline.output import class_iris
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.workspace.files import replacing

GraphFormat = Literal["graphml", "nodes", "edges"]


def export_graph(
    built: Snapshot,
    path: Path,
    form: GraphFormat,
    *,
    accepted_only: bool = False,
    additions_only: bool = False,
) -> None:
    """A table is tab-separated if the file ends in .tsv, and otherwise comma-separated."""
    nodes, edges = graph_tables(built, accepted_only=accepted_only, additions_only=additions_only)
    with replacing(path) as scratch:
        if form == "graphml":
            _write_graphml(nodes, edges, scratch)
        else:
            separated: Literal["tsv", "csv"] = "tsv" if path.suffix.lower() == ".tsv" else "csv"
            scratch.write_text(format_table(nodes if form == "nodes" else edges, separated), encoding="utf-8")


def graph_tables(
    built: Snapshot, *, accepted_only: bool = False, additions_only: bool = False
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The nodes and the edges. Both ends of every edge are among the nodes."""
    statuses = ["accepted"] + ["proposed"] * (not accepted_only) + ["seed"] * (not additions_only)
    wanted = pl.col("status").is_in(statuses)
    concepts = built["hierarchy/concepts"].drop("iri").join(class_iris(built), on="concept")
    individual = pl.col("individual").fill_null(False)
    is_a = pl.col("concept").is_in(concepts.filter(individual)["concept"].implode())
    parents = built["hierarchy/edges"].select(
        "score",
        "status",
        subject="concept",
        object="parent",
        predicate=pl.when(is_a).then(pl.lit("instance of")).otherwise(pl.lit("subclass of")),
    )
    edges = pl.concat([parents, built["statements"]], how="diagonal_relaxed").filter(wanted)
    for side, end in (("subject", "source"), ("object", "target")):
        ends = concepts.select(pl.col("concept").alias(side), pl.col("iri").alias(end))
        edges = edges.join(ends, on=side)
    edges = edges.select("source", "target", "predicate", "score", "count", "status")
    joined = pl.col("iri").is_in(pl.concat([edges["source"], edges["target"]]).implode())
    nodes = concepts.filter(wanted | joined).select(
        pl.col("iri").alias("id"),
        "label",
        pl.when(individual).then(pl.lit("individual")).otherwise(pl.lit("class")).alias("kind"),
        "origin",
        "status",
        pl.col("synonyms").list.join("|"),
        "definition",
        "count",
        "score",
    )
    return nodes.sort("id"), edges.sort("source", "predicate", "target")


def _write_graphml(nodes: pl.DataFrame, edges: pl.DataFrame, path: Path) -> None:
    import networkx as nx

    def present(row: dict[str, object]) -> dict[str, object]:
        return {name: value for name, value in row.items() if value not in (None, "")}

    graph = nx.MultiDiGraph()
    for row in nodes.iter_rows(named=True):
        graph.add_node(row.pop("id"), **present(row))
    # Gephi and yEd show an edge's `label`, and want an id that no other edge has.
    for number, row in enumerate(edges.with_columns(label="predicate").iter_rows(named=True)):
        graph.add_edge(row.pop("source"), row.pop("target"), key=f"e{number}", **present(row))
    nx.write_graphml_xml(graph, path, named_key_ids=False)
