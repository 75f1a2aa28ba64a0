"""OWL's own syntaxes, translated to RDF by horned-owl.

horned-owl is stricter than OWL API, so files that Protégé opens are first put in the form that it expects.
"""

import re
from itertools import combinations
from typing import TYPE_CHECKING

import polars as pl
from lxml import etree

from ontogrow.ontology.reading import obo
from ontogrow.ontology.triples import OWL, RDF, Namespace, O, P, S, describe, merge
from ontogrow.sparql.local import PREFIXES

if TYPE_CHECKING:
    from pyhornedowl import PyIndexedOntology

SYNTAXES = {"OWL/XML": "owx", "functional": "ofn", "Manchester": "omn", "OBO": "obo"}
XML_ROOT = f"{{{PREFIXES['owl']}}}Ontology"

_STAND_IN = Namespace("urn:ontogrow:disjoint:")
_IMPLICIT = ("owl", "rdf", "rdfs", "xsd")  # The specifications declare these prefixes for every file.
_DECLARATIONS = {"functional": "Prefix({}:=<{}>) ", "Manchester": "Prefix: {}: <{}> "}
_ABSOLUTE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:")
# In "hasChild max 1 and ...", horned-owl takes "and" for the class that is counted.
_UNQUALIFIED = re.compile(r'"(?:[^"\\]|\\.)*"|(\b(?:min|max|exactly)\s+\d+)(?=\s+(?:and|or)\b)')


def to_rdf_xml(text: str, syntax: str) -> str:
    """Its triples need `restore_disjointness`. Raises SyntaxError, as the RDF parsers do."""
    import pyhornedowl

    ontology = None
    if syntax == "Manchester":
        text = _UNQUALIFIED.sub(lambda found: f"{found[1]} owl:Thing" if found[1] else found[0], text)
    if declaration := _DECLARATIONS.get(syntax):
        text = "".join(declaration.format(prefix, PREFIXES[prefix]) for prefix in _IMPLICIT) + text
    if syntax == "OBO" and (ontology := _open_obo(text)) is None:
        text = obo.mend(text, lambda part: _open_obo(part) is not None)
    try:
        if ontology is None:
            ontology = pyhornedowl.open_ontology_from_string(text + "\n", SYNTAXES[syntax])  # type: ignore[arg-type]
        _protect_disjointness(ontology)
        return ontology.save_to_string("rdf")
    except ValueError as error:
        raise SyntaxError(_cause(str(error), text)) from None


def _open_obo(text: str) -> "PyIndexedOntology | None":
    import pyhornedowl

    try:
        return pyhornedowl.open_ontology_from_string(text + "\n", "obo")
    except ValueError:
        return None


def _protect_disjointness(ontology: "PyIndexedOntology") -> None:
    """horned-owl writes DisjointClasses(A B C) as A against each, losing B against C. So such an axiom
    travels as the disjoint union of a stand-in class or, if it has annotations to keep, pair by pair."""
    import pyhornedowl.model as model

    groups = [found for found in ontology.get_axioms() if isinstance(found.component, model.DisjointClasses)]
    for number, group in enumerate(sorted(groups, key=str)):
        members = group.component.first
        if len(members) > 2:
            ontology.remove_axiom(group.component)
            if not group.ann:
                ontology.add_axiom(
                    model.DisjointUnion(model.Class(model.IRI.parse(f"{_STAND_IN.iri}{number}")), members)
                )
            for pair in combinations(members, 2) if group.ann else ():
                ontology.add_axiom(model.DisjointClasses(list(pair)), group.ann)


def restore_disjointness(triples: pl.DataFrame) -> pl.DataFrame:
    groups = triples.filter(_STAND_IN.holds(S), P.eq(OWL.disjointUnionOf))
    name = "_:group" + pl.int_range(pl.len()).cast(pl.String)
    restored = describe(groups, name, (RDF.type, OWL.AllDisjointClasses), (OWL.members, O))
    return merge([triples.filter(~_STAND_IN.holds(S)), restored])


def absolute_xml(root: etree._Element) -> str:
    """OWL/XML with every IRI in full. Like OWL API, this appends a relative IRI to the base."""
    base = root.base or root.get("ontologyIRI", "")
    prefixes = {prefix: PREFIXES[prefix] for prefix in _IMPLICIT}
    prefixes |= {found.get("name", ""): found.get("IRI", "") for found in root.iterfind("{*}Prefix")}

    def resolved(iri: str) -> str:
        return iri if _ABSOLUTE.match(iri) else base + iri

    def expanded(name: str) -> str:
        prefix, _, local = name.partition(":") if ":" in name else ("", "", name)
        if prefix not in prefixes:
            raise SyntaxError(f"the prefix of {name} is not declared")
        return prefixes[prefix] + local

    for element in root.iter(etree.Element):
        tag = etree.QName(element)
        if short := element.attrib.pop("abbreviatedIRI", None):
            element.set("IRI", expanded(short))
        elif (iri := element.get("IRI")) is not None:
            element.set("IRI", resolved(iri))
        elif tag.localname in ("IRI", "AbbreviatedIRI"):
            element.text = (resolved if tag.localname == "IRI" else expanded)((element.text or "").strip())
            element.tag = f"{{{tag.namespace}}}IRI"
    return etree.tostring(root, encoding="unicode")


def _cause(message: str, text: str) -> str:
    """horned-owl's errors are dumps of its own structures."""
    if place := re.search(r"line_col: \w+\(\((\d+),", message):
        return f"unexpected text at line {place[1]}"
    if span := re.search(r'"([^"]+)", ByteSpan\((\d+)\.\.(\d+)', message):
        source, start = text.encode(), int(span[2])
        line = source.count(b"\n", 0, start) + 1
        return f"{span[1]} in {source[start : int(span[3])].decode(errors='replace')!r} at line {line}"
    return message.removeprefix("Failed to open ontology: ")
