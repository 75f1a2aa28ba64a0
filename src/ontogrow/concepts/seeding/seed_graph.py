"""The seed's living classes as numbered nodes, with their names and their links."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.tables import Seed

_MAX_LEVELS = 25  # Ancestors further up say nothing of a class, and would take quadratic memory in a chain.


class SeedTree:
    """Deprecated classes are left out: they are never reused and never parents."""

    def __init__(self, seed: Seed) -> None:
        self.entities = seed.entities.filter(pl.col("kind") != "property", ~pl.col("deprecated")).sort("iri")
        self.iris: list[str] = self.entities["iri"].to_list()
        self.node = {iri: node for node, iri in enumerate(self.iris)}
        self.parents: list[list[int]] = [[] for _ in self.iris]
        self.children: list[list[int]] = [[] for _ in self.iris]
        for child, parent in seed.edges.select("child", "parent").sort("child", "parent").iter_rows():
            if child in self.node and parent in self.node:
                self.parents[self.node[child]].append(self.node[parent])
                self.children[self.node[parent]].append(self.node[child])
        self._groups: dict[int, list[int]] = defaultdict(list)
        for group, iri in seed.disjoint.iter_rows():
            if iri in self.node:
                self._groups[self.node[iri]].append(group)

    def __len__(self) -> int:
        return len(self.iris)

    @cached_property
    def names(self) -> list[list[str]]:
        """Each node's label, then its synonyms."""
        return [
            [label, *synonyms] for label, synonyms in self.entities.select("label", "synonyms").iter_rows()
        ]

    @cached_property
    def keys(self) -> list[str]:
        """Each node's CONCEPTS.concept: the key of an earlier build, else its label, else its IRI."""
        key = pl.coalesce("key", "label")
        shared = key.is_duplicated() & (pl.col("key").is_null() | ~pl.col("key").is_first_distinct())
        return self.entities.select(pl.when(shared).then("iri").otherwise(key)).to_series().to_list()

    @cached_property
    def keyed(self) -> dict[str, int]:
        """The node of each key."""
        return {key: node for node, key in enumerate(self.keys)}

    @cached_property
    def links(self) -> sparse.csr_array:
        """1 where the column is a parent of the row."""
        return self._matrix(self.parents)

    @cached_property
    def lineages(self) -> sparse.csr_array:
        """1 where the column is the row or one of its nearer ancestors."""
        return self._matrix([sorted(self.near_lineage(node)) for node in range(len(self))])

    def _matrix(self, rows: list[list[int]]) -> sparse.csr_array:
        starts = np.cumsum([0, *map(len, rows)])
        columns = np.array([column for row in rows for column in row], dtype=np.int64)
        return sparse.csr_array((np.ones(len(columns), np.float32), columns, starts), (len(self), len(self)))

    def lineage(self, node: int) -> frozenset[int]:
        """The node and all that are above it."""
        return _reach([node], self.parents, len(self))

    def near_lineage(self, node: int) -> frozenset[int]:
        """The same, without the far end of a very long chain."""
        return _reach([node], self.parents, _MAX_LEVELS)

    def branches(self, nodes: Iterable[int]) -> frozenset[int]:
        """The nodes and all that are below them."""
        return _reach(nodes, self.children, len(self))

    def clash(self, nodes: frozenset[int]) -> tuple[int, int] | None:
        """Two of these nodes that the seed declares disjoint, if there are any."""
        members: dict[int, int] = {}
        for node in sorted(nodes):
            for group in self._groups.get(node, ()):
                if members.setdefault(group, node) != node:
                    return members[group], node
        return None

    @property
    def has_disjoint_classes(self) -> bool:
        return bool(self._groups)

    @cached_property
    def unsatisfiable(self) -> frozenset[int]:
        """The nodes under two disjoint ones. The highest has several parents, or is itself disjoint."""
        if not self._groups:
            return frozenset()
        suspects = (node for node, above in enumerate(self.parents) if len(above) > 1 or node in self._groups)
        return self.branches(node for node in suspects if self.clash(self.lineage(node)))


def _reach(starts: Iterable[int], neighbours: Sequence[list[int]], levels: int) -> frozenset[int]:
    found = set(starts)
    level = set(found)
    for _ in range(levels):
        if not (level := {other for node in level for other in neighbours[node]} - found):
            break
        found |= level
    return frozenset(found)
