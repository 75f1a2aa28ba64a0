"""Writes triples as a series of SPARQL updates, each small enough for any store.

A blank node's label holds within one request. So linked blank nodes are sent one after another, and the few
that two requests share are given a temporary name, by which the later request finds them.
"""

import re
from collections.abc import Iterator, Sequence

import pyoxigraph as ox

_MAX_TRIPLES = 400  # Virtuoso compiles an update to SQL, and refuses about 1,500 triples with blank nodes.
_MAX_CHARACTERS = 150_000
_NAMED = ox.NamedNode("urn:ontogrow:staging:name")


def insertions(triples: Sequence[ox.Triple], graph: ox.NamedNode) -> Iterator[str]:
    """The updates that add the triples to the graph, in order."""
    for batch in _batches([triple for triple in triples if not _blanks(triple)]):
        yield f"INSERT DATA {{ GRAPH {graph} {{\n{_statements(batch, {})}}} }}"
    batches = list(_batches(_by_neighbourhood([triple for triple in triples if _blanks(triple)])))
    last = {node: index for index, batch in enumerate(batches) for each in batch for node in _blanks(each)}
    names: dict[ox.BlankNode, ox.Literal] = {}
    for index, batch in enumerate(batches):
        nodes = list(dict.fromkeys(node for triple in batch for node in _blanks(triple)))
        variables = {node: f"?n{names[node].value}" for node in nodes if node in names}
        found = "".join(
            f"GRAPH {graph} {{ {variables[node]} {_NAMED} {names[node]} }} " for node in variables
        )
        for node in nodes:
            if node not in names and last[node] > index:
                names[node] = ox.Literal(str(len(names)))
                batch.append(ox.Triple(node, _NAMED, names[node]))
        # Virtuoso allows no blank node in INSERT DATA.
        yield f"INSERT {{ GRAPH {graph} {{\n{_statements(batch, variables)}}} }} WHERE {{ {found}}}"
    if names:
        yield f"DELETE WHERE {{ GRAPH {graph} {{ ?node {_NAMED} ?name }} }}"


def _blanks(triple: ox.Triple) -> list[ox.BlankNode]:
    return [term for term in (triple.subject, triple.object) if isinstance(term, ox.BlankNode)]


def _by_neighbourhood(triples: list[ox.Triple]) -> list[ox.Triple]:
    """In breadth-first order of their blank nodes, so that a cut anywhere parts few of them."""
    import networkx as nx

    links = nx.Graph((nodes[0], nodes[-1]) for nodes in map(_blanks, triples))
    places: dict[ox.BlankNode, int] = {}
    for root in links:
        if root not in places:
            for node in (root, *(reached for _, reached in nx.bfs_edges(links, root))):
                places[node] = len(places)
    return sorted(triples, key=lambda triple: max(map(places.__getitem__, _blanks(triple))))


def _batches(triples: Sequence[ox.Triple]) -> Iterator[list[ox.Triple]]:
    batch, size = [], 0
    for triple in triples:
        batch.append(triple)
        size += len(str(triple))
        if len(batch) >= _MAX_TRIPLES or size >= _MAX_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _statements(triples: Sequence[ox.Triple], variables: dict[ox.BlankNode, str]) -> str:
    r"""Some stores expand \u0022 before they parse, even after an escaped backslash: escape that u too."""
    text = "".join(
        " ".join(variables.get(term) or str(term) for term in triple) + " .\n" for triple in triples
    )
    return re.sub(r"(\\\\)([uU]?)", lambda m: m[1] + (m[2] and f"\\U{ord(m[2]):08X}"), text)
