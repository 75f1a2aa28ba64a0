"""Subclass links, and the graphs that they make."""

from collections import defaultdict
from collections.abc import Iterable
from graphlib import TopologicalSorter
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
    # Only a link from a class that has subclasses can be in a cycle.
    parents = {link.parent for link in links}
    inner = [link[:2] for link in links if link.concept in parents]
    tangles = nx.strongly_connected_components(nx.DiGraph(inner))
    tangle = {key: number for number, keys in enumerate(tangles) for key in keys}
    tangled: nx.DiGraph[str] = nx.DiGraph()
    kept: dict[object, Link] = {}
    for link in links:
        place = link.concept if single else link[:2]
        if place in kept:
            continue
        if link.concept in parents and tangle[link.concept] == tangle[link.parent]:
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
    parents: dict[str, list[str]] = {key: [] for key in concepts}
    for link in links:
        parents.setdefault(link.concept, []).append(link.parent)
    above: dict[str, set[str]] = {}
    for key in TopologicalSorter(parents).static_order():
        own = parents.get(key, ())
        above[key] = set(own).union(*(above[parent] for parent in own))
    return above


def read_links(edges: pl.DataFrame) -> list[Link]:
    return [Link(*row) for row in edges.select(Link._fields).iter_rows()]


def edge_table(links: Iterable[Link]) -> pl.DataFrame:
    table = pl.DataFrame([tuple(link) for link in links], schema=EDGES, orient="row")
    return table.with_columns(pl.col("score").round(4)).sort("concept", "parent")
