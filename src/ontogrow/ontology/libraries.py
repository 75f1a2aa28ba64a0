"""An ontology, with its local imports and evidence, as other libraries' objects. Nothing is fetched."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ontogrow.ontology.reading.imports import read_closure, with_evidence
from ontogrow.ontology.serialising import FORMATS, n_triples, serialise
from ontogrow.sparql.local import DEFAULT_BASE, PREFIXES

if TYPE_CHECKING:
    import rdflib


def to_rdflib(path: Path) -> "rdflib.Graph":
    import rdflib

    closure = read_closure(path)
    graph = rdflib.Graph().parse(data=n_triples(with_evidence(closure)), format="nt")
    for name, iri in (closure.main.prefixes | PREFIXES).items():
        graph.bind(name, iri)
    return graph


def to_owlready(path: Path) -> Any:
    """An `owlready2.Ontology` in a world of its own."""
    import owlready2

    closure = read_closure(path)
    data = serialise(n_triples(with_evidence(closure)), FORMATS[".owl"], PREFIXES)
    ontology = owlready2.World().get_ontology(closure.main.iri or DEFAULT_BASE)
    return ontology.load(fileobj=io.BytesIO(data), format="rdfxml")
