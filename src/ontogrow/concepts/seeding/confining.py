"""Keeps growth from making a class unsatisfiable.

A new class gets no axiom but its parents. If all of its seed ancestors lie above one satisfiable seed class,
it can be read as a copy of that class, so it is satisfiable whatever the seed's definitions say. Proposed
links are held to that. The user may join two branches, unless the seed declares them disjoint.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import networkx as nx

from ontogrow.concepts.links import STANDING, Link, best_first, upward
from ontogrow.concepts.seeding.seed_graph import SeedTree


class Confined(NamedTuple):
    kept: list[Link]
    clashes: dict[tuple[str, str], tuple[int, int]]  # The disjoint nodes that a link left out would join.


def confine(links: Iterable[Link], tree: SeedTree) -> Confined:
    """Take the seed's links, then the user's in their order, then the proposed ones from the top down.

    From the top, so that one misplaced child cannot keep its parent out of the seed.
    """
    links = list(links)
    kept = [link for link in links if link.origin == "seed"]
    decided = [link for link in links if link.origin == "decision"]
    graph = upward(kept, (key for link in links for key in link[:2]))
    above: dict[str, frozenset[int]] = defaultdict(frozenset)
    above |= {key: tree.lineage(node) for node, key in enumerate(tree.keys)}
    clashes = {}
    levels = nx.topological_generations(upward(links).reverse())
    depth = {key: level for level, keys in enumerate(levels) for key in keys}
    proposed = best_first(link for link in links if link.origin not in STANDING)
    for link in decided + sorted(proposed, key=lambda link: depth[link.concept]):
        gained = above[link.parent]
        below = sorted({link.concept, *nx.ancestors(graph, link.concept)})
        touched = [key for key in below if not gained <= above[key]]
        if clash := next(filter(None, (tree.clash(above[key] | gained) for key in touched)), None):
            clashes[link.concept, link.parent] = clash
        elif link.origin == "decision" or all(above[key] <= gained for key in touched):
            above |= {key: above[key] | gained for key in touched}
            graph.add_edge(link.concept, link.parent)
            kept.append(link)
    return Confined(kept, clashes)
