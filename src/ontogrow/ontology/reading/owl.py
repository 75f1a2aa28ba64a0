"""OWL's own syntaxes, translated to RDF by horned-owl.

horned-owl is stricter than OWL API, so files that Protégé opens are first put in the form that it expects.
"""

import re

from lxml import etree

from ontogrow.sparql.local import PREFIXES

SYNTAXES = {"OWL/XML": "owx", "functional": "ofn", "Manchester": "omn", "OBO": "obo"}
XML_ROOT = f"{{{PREFIXES['owl']}}}Ontology"

_IMPLICIT = ("owl", "rdf", "rdfs", "xsd")  # The specifications declare these prefixes for every file.
_DECLARATIONS = {"functional": "Prefix({}:=<{}>) ", "Manchester": "Prefix: {}: <{}> "}
_ABSOLUTE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:")
# In "hasChild max 1 and ...", horned-owl takes "and" for the class that is counted.
_UNQUALIFIED = re.compile(r'"(?:[^"\\]|\\.)*"|(\b(?:min|max|exactly)\s+\d+)(?=\s+(?:and|or)\b)')


def to_rdf_xml(text: str, syntax: str) -> str:
    """Raises SyntaxError, as the RDF parsers do."""
    import pyhornedowl

    if syntax == "Manchester":
        text = _UNQUALIFIED.sub(lambda found: f"{found[1]} owl:Thing" if found[1] else found[0], text)
    if declaration := _DECLARATIONS.get(syntax):
        text = "".join(declaration.format(prefix, PREFIXES[prefix]) for prefix in _IMPLICIT) + text
    try:
        ontology = pyhornedowl.open_ontology_from_string(text, SYNTAXES[syntax])  # type: ignore[arg-type]
        return ontology.save_to_string("rdf")
    except ValueError as error:
        raise SyntaxError(_cause(str(error), text)) from None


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
