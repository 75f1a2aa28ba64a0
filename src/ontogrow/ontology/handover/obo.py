"""The change as an OBO 1.4 file, whose stanzas can be pasted into the seed.

A class of the seed has a stanza with its ID and only what it gains. Readers such as pronto refuse a reference
to an undeclared term, so the classes and properties that the change merely mentions are declared at the end.
"""

import re

from ontogrow.ontology.conventions import xref
from ontogrow.ontology.handover.change import Change, Entry, Name, Text, obo_id
from ontogrow.ontology.identifiers import OBO_BASE


def as_obo(change: Change) -> str:
    written = {entry.name for entry in change.entries}
    relations = [relation for entry in change.entries for relation in entry.relations]
    parents = {parent for entry in change.entries for parent in entry.parents}
    classes = (parents | {relation.object for relation in relations}) - written
    properties = {relation.property for relation in relations} - set(change.properties)
    stanzas = [
        _header(change),
        *(_stanza(entry, change) for entry in change.entries),
        *(["[Typedef]", f"id: {name.id}", f"name: {_unquoted(name.label)}"] for name in change.properties),
        *(["[Term]", f"id: {_mention(name)}"] for name in sorted(classes)),
        *(["[Typedef]", f"id: {_mention(name)}", *_longhand(name)] for name in sorted(properties)),
    ]
    return "\n\n".join("\n".join(lines) for lines in stanzas) + "\n"


def _header(change: Change) -> list[str]:
    """It has the seed's name, by which a reader expands a short ID such as part_of."""
    closure, kind = change.destination.closure, change.conventions.abbreviation
    iri = closure.main.iri if closure else None
    named = re.fullmatch(rf"{re.escape(OBO_BASE)}([\w-]+)\.(owl|obo|json)", iri or "")
    lines = ["format-version: 1.4"]
    if kind and any(synonym.abbreviation for entry in change.entries for synonym in entry.synonyms):
        lines.append(f'synonymtypedef: {obo_id(kind[1:-1])} "abbreviation"')
    return [*lines, f"ontology: {named[1] if named else 'additions'}"]


def _stanza(entry: Entry, change: Change) -> list[str]:
    kind = change.conventions.abbreviation
    lines = ["[Instance]" if entry.individual else "[Term]"]
    if entry.new:
        lines += [f"id: {entry.name.id}", f"name: {_unquoted(entry.name.label)}"]
        if namespace := change.conventions.namespace:
            lines.append(f"namespace: {namespace.split(chr(34))[1]}")
    else:
        lines.append(f"id: {_mention(entry.name)}")
    if entry.definition:
        lines.append(f"def: {_quoted(entry.definition.text)} {_xrefs(entry.definition)}")
    for synonym in entry.synonyms:
        scope = f"EXACT {obo_id(kind[1:-1])}" if kind and synonym.abbreviation else "EXACT"
        lines.append(f"synonym: {_quoted(synonym.text)} {scope} {_xrefs(synonym)}")
    # An xref of the class would say that it is the same as the document, so the sources go on its links.
    sources = ", ".join(f"source={_quoted(xref(source))}" for source in entry.sources)
    tag, qualifiers = "instance_of" if entry.individual else "is_a", f" {{{sources}}}" if sources else ""
    lines += [f"{tag}: {_mention(parent, qualifiers)}" for parent in entry.parents]
    return lines + [f"relationship: {link.property.id} {_mention(link.object)}" for link in entry.relations]


def _longhand(name: Name) -> list[str]:
    return [f"xref: {obo_id(name.iri)}"] if obo_id(name.iri) != name.id else []


def _mention(name: Name, qualifiers: str = "") -> str:
    return f"{name.id}{qualifiers} ! {name.label}"


def _xrefs(text: Text) -> str:
    return "[" + ", ".join(re.sub(r"([\\,\]\[{}!])", r"\\\1", xref(source)) for source in text.sources) + "]"


def _quoted(text: str) -> str:
    return '"' + re.sub(r'([\\"])', r"\\\1", text) + '"'


def _unquoted(text: str) -> str:
    return re.sub(r"([\\!{}])", r"\\\1", text)
