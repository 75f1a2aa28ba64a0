"""OBO Graphs JSON, in which OBO ontologies are published, translated to the OWL that it was made from."""

import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import polars as pl
import pyoxigraph as ox

from ontogrow.ontology.identifiers import OBO_BASE
from ontogrow.ontology.reading.blemishes import sound_iri
from ontogrow.ontology.triples import OBO, OIO, OWL, RDF, RDFS, XSD, listed

Json = Mapping[str, Any]
Triple = tuple[str, str, str]

_KINDS = {
    "CLASS": OWL.Class,
    "INDIVIDUAL": OWL.NamedIndividual,
    "OBJECT": OWL.ObjectProperty,
    "ANNOTATION": OWL.AnnotationProperty,
    "DATA": OWL.DatatypeProperty,
}
_PLAIN_EDGES = {
    "is_a": RDFS.subClassOf,
    "subPropertyOf": RDFS.subPropertyOf,
    "inverseOf": OWL.inverseOf,
    "type": RDF.type,
}


def read_graphs(text: str) -> pl.DataFrame:
    """Raises SyntaxError, as the RDF parsers do."""
    try:
        graphs, translator = json.loads(text, object_hook=_without_nulls)["graphs"], _Translator()
        triples = [
            triple for place, graph in enumerate(graphs) for triple in translator.graph(graph, not place)
        ]
    except json.JSONDecodeError as error:
        raise SyntaxError(f"{error.msg} at line {error.lineno}") from None
    except KeyError as error:
        raise SyntaxError(f"an entry lacks its {error}") from None
    except (TypeError, AttributeError, ValueError) as error:
        raise SyntaxError(f"an entry has a value of the wrong type ({error})") from None
    notes = {p for _, p, _ in triples if not p.startswith("<http://www.w3.org/")}
    declared = {s for s, p, _ in triples if p == RDF.type}
    return listed(
        [*triples, *((note, RDF.type, OWL.AnnotationProperty) for note in sorted(notes - declared))]
    )


class _Translator:
    def __init__(self) -> None:
        self._blanks = (f"_:b{number}" for number in itertools.count())

    def graph(self, graph: Json, first: bool) -> Iterator[Triple]:
        """The graphs after the first are the ontologies that it imports."""
        if first and graph.get("id"):
            yield (header := _term(graph["id"])), RDF.type, OWL.Ontology
            yield from self._meta(header, graph.get("meta", {}))
        edges, nodes = graph.get("edges", []), graph.get("nodes", [])
        relating = {_term(edge["pred"]) for edge in edges if edge["pred"] not in _PLAIN_EDGES}
        annotating = {_term(value["pred"]) for node in nodes for value in _values(node.get("meta", {}))}
        kinds = dict.fromkeys(sorted(relating), OWL.ObjectProperty)
        for node in nodes:
            term = _term(node["id"])
            kind = node.get("propertyType") or node.get("type") or ("CLASS" if node.get("lbl") else None)
            if kind == "PROPERTY":  # Older files do not say which kind.
                noting = term in annotating or term.startswith(f"<{OIO.iri}") or term == OBO.IAO_0000115
                kind = "ANNOTATION" if noting else "OBJECT"
            if kind in _KINDS and not term.startswith("<http://www.w3.org/2000/01/rdf-schema#"):
                kinds[term] = _KINDS[kind]
            if node.get("lbl"):
                yield term, RDFS.label, _text(node["lbl"])
            yield from self._meta(term, node.get("meta", {}))
        for edge in edges:
            subject, target = _term(edge["sub"]), _term(edge["obj"])
            if edge["pred"] in _PLAIN_EDGES or kinds.get(subject) == OWL.NamedIndividual:
                yield subject, _PLAIN_EDGES.get(edge["pred"]) or _term(edge["pred"]), target
            else:
                yield subject, RDFS.subClassOf, (some := next(self._blanks))
                yield from _restriction(some, edge["pred"], edge["obj"])
            if edge["pred"] == "is_a" or (
                edge["pred"] not in _PLAIN_EDGES and kinds.get(subject) == OWL.Class
            ):
                kinds.setdefault(subject, OWL.Class)
                kinds.setdefault(target, OWL.Class)
        yield from ((term, RDF.type, kind) for term, kind in kinds.items())
        yield from self._logic(graph)

    def _meta(self, term: str, meta: Json) -> Iterator[Triple]:
        if meta.get("definition"):
            yield from self._annotated(term, OBO.IAO_0000115, meta["definition"])
        for synonym in meta.get("synonyms", []):
            name = synonym.get("pred") or "hasRelatedSynonym"
            yield from self._annotated(term, getattr(OIO, name) if name.isalpha() else _term(name), synonym)
        yield from ((term, OIO.hasDbXref, _text(xref["val"])) for xref in meta.get("xrefs", []))
        yield from ((term, RDFS.comment, _text(comment)) for comment in meta.get("comments", []))
        yield from ((term, OIO.inSubset, _term(subset)) for subset in meta.get("subsets", []))
        yield from ((term, _term(value["pred"]), _text(value["val"])) for value in _values(meta))
        if meta.get("deprecated"):
            yield term, OWL.deprecated, f'"true"^^{XSD.boolean}'
        if ":" in meta.get("version", ""):
            yield term, OWL.versionIRI, _term(meta["version"])

    def _annotated(self, term: str, predicate: str, value: Json) -> Iterator[Triple]:
        yield term, predicate, (text := _text(value.get("val", "")))
        notes = [(OIO.hasDbXref, _text(xref)) for xref in value.get("xrefs", [])]
        notes += [(OIO.hasSynonymType, _term(value["synonymType"]))] if value.get("synonymType") else []
        if notes:
            axiom = next(self._blanks)
            ends = (
                (OWL.annotatedSource, term),
                (OWL.annotatedProperty, predicate),
                (OWL.annotatedTarget, text),
            )
            yield from ((axiom, *note) for note in ((RDF.type, OWL.Axiom), *ends, *notes))

    def _logic(self, graph: Json) -> Iterator[Triple]:
        for same in graph.get("equivalentNodesSets", []):
            for one, other in itertools.pairwise(same["nodeIds"]):
                yield _term(one), OWL.equivalentClass, _term(other)
        for defined in graph.get("logicalDefinitionAxioms", []):
            parts, whole = [_term(genus) for genus in defined.get("genusIds", [])], next(self._blanks)
            for part in filter(None, defined.get("restrictions", [])):
                parts.append(next(self._blanks))
                yield from _restriction(parts[-1], part["propertyId"], part["fillerId"])
            if parts:
                yield _term(defined["definedClassId"]), OWL.equivalentClass, whole if parts[1:] else parts[0]
            if parts[1:]:
                yield from [(whole, RDF.type, OWL.Class), *self._list(whole, OWL.intersectionOf, parts)]
        for ends in graph.get("domainRangeAxioms", []):
            for key, predicate in ("domainClassIds", RDFS.domain), ("rangeClassIds", RDFS.range):
                yield from ((_term(ends["predicateId"]), predicate, _term(end)) for end in ends.get(key, []))
        for chain in graph.get("propertyChainAxioms", []):
            links = [_term(link) for link in chain["chainPredicateIds"]]
            yield from self._list(_term(chain["predicateId"]), OWL.propertyChainAxiom, links)

    def _list(self, subject: str, predicate: str, items: Sequence[str]) -> Iterator[Triple]:
        for item in items:
            yield subject, predicate, (cell := next(self._blanks))
            yield cell, RDF.first, item
            subject, predicate = cell, RDF.rest
        yield subject, predicate, RDF.nil


def _without_nulls(entry: Json) -> Json:
    return {key: value for key, value in entry.items() if value is not None}


def _values(meta: Json) -> list[Json]:
    return [value for value in meta.get("basicPropertyValues", []) if "val" in value]


def _restriction(node: str, predicate: str, filler: str) -> list[Triple]:
    facts = (
        (RDF.type, OWL.Restriction),
        (OWL.onProperty, _term(predicate)),
        (OWL.someValuesFrom, _term(filler)),
    )
    return [(node, *fact) for fact in facts]


def _term(name: str) -> str:
    if curie := re.fullmatch(r"(\w+):([\w.-]+)", name):
        name = f"{OBO_BASE}{curie[1]}_{curie[2]}"
    return f"<{sound_iri(name if ':' in name else OBO_BASE + name)}>"


def _text(value: str) -> str:
    return str(ox.Literal(str(value)))
