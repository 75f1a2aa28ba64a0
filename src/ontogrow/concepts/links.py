"""Pools the evidence for each subclass link, and chooses links that make a graph without cycles.

Independent pieces of evidence combine as a noisy OR: p = 1 - Π(1 - p_i). Links are then taken best first,
and one that would close a cycle is passed over, as in Snow, Jurafsky and Ng (2006).
"""

from collections import defaultdict
from collections.abc import Iterable
from math import prod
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


def pooled(evidence: Iterable[Link]) -> list[Link]:
    """One link for each pair, best first, with the origin of its strongest evidence."""
    pairs = defaultdict(list)
    for link in best_first(evidence):
        pairs[link.concept, link.parent].append(link)
    links = []
    for pieces in pairs.values():
        stated = next((piece for piece in pieces if piece.doc is not None), pieces[0])
        links.append(
            pieces[0]._replace(
                score=1 - prod(1 - piece.score for piece in pieces),
                basis=list(dict.fromkeys(reason for piece in pieces for reason in piece.basis)),
                doc=stated.doc,
                sentence=stated.sentence,
            )
        )
    return best_first(links)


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


def without(links: list[Link], removed: set[str]) -> list[Link]:
    """Hands the children of each removed class to its parents."""
    for key in sorted(removed):
        above = [link for link in links if link.concept == key]
        bridges = [
            Link(
                low.concept, high.parent, low.score * high.score, "inherited", ["by way of a rejected class"]
            )
            for low in links
            if low.parent == key and low.origin != "role"
            for high in above
            if high.origin != "role"
        ]
        links = [link for link in links if key not in link[:2]] + bridges
    return acyclic(links) if removed else links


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
