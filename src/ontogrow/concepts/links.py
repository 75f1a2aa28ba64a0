"""Subclass links, and the graphs that they make."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import networkx as nx
import polars as pl

from ontogrow.tables import EDGES

STANDING = ("seed", "glossary", "decision")  # The origins of links that are the user's own.


class Link(NamedTuple):
    """A row of EDGES."""

    concept: str
    parent: str
    score: float
    origin: str
    basis: list[str]
    doc: int | None = None
    sentence: int | None = None


def best_first(links: Iterable[Link]) -> list[Link]:
    return sorted(links, key=lambda link: (-round(link.score, 4), link.concept, link.parent, link.origin))


def acyclic(links: Iterable[Link], *, single: bool = False) -> list[Link]:
    """The links in their order, less each that repeats or would close a cycle with those before it.

    With `single`, a class keeps only the first parent that fits.
    """
    links = list(links)
    tangles = nx.strongly_connected_components(upward(links))
    tangle = {key: number for number, keys in enumerate(tangles) for key in keys}
    tangled: nx.DiGraph[str] = nx.DiGraph()
    kept: dict[object, Link] = {}
    for link in links:
        place = link.concept if single else link[:2]
        if place in kept:
            continue
        if tangle[link.concept] == tangle[link.parent]:  # Only such a link can be in a cycle.
            tangled.add_nodes_from(link[:2])
            if nx.has_path(tangled, link.parent, link.concept):
                continue
            tangled.add_edge(link.concept, link.parent)
        kept[place] = link
    return list(kept.values())


def reduced(links: list[Link]) -> list[Link]:
    """The links that no chain of others implies. The user's own always stay."""
    above, implied = ancestors(links), defaultdict[str, set[str]](set)
    for link in links:
        implied[link.concept] |= above[link.parent]
    return [link for link in links if link.origin in STANDING or link.parent not in implied[link.concept]]


def ancestors(links: Iterable[Link], concepts: Iterable[str] = ()) -> dict[str, set[str]]:
    """Everything above each class of a graph without cycles."""
    graph = upward(links, concepts)
    above: dict[str, set[str]] = {}
    for key in reversed(list(nx.topological_sort(graph))):
        above[key] = set(graph[key]).union(*(above[parent] for parent in graph[key]))
    return above


def upward(links: Iterable[Link], concepts: Iterable[str] = ()) -> "nx.DiGraph[str]":
    """The graph with an arc from each class to its parent."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(concepts)
    graph.add_edges_from((link.concept, link.parent) for link in links)
    return graph


def read_links(edges: pl.DataFrame) -> list[Link]:
    return [Link(*row) for row in edges.select(Link._fields).iter_rows()]


def edge_table(links: Iterable[Link]) -> pl.DataFrame:
    table = pl.DataFrame([tuple(link) for link in links], schema=EDGES, orient="row")
    return table.with_columns(pl.col("score").round(4)).sort("concept", "parent")
