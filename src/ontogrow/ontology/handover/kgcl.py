"""The change in the Knowledge Graph Change Language, one command a line.

KGCL has no place for a source, and no escape for a quotation mark, so straight marks become typographic ones.
"""

import re

from ontogrow.ontology.handover.change import Change, Name

PROVISIONAL = "NEW"  # The prefix of a class without an ID, where the seed is an OBO ontology.


def as_kgcl(change: Change) -> str:
    entries, lang = change.entries, change.conventions.lang
    tag = f"@{lang}" if lang else ""

    def term(name: Name) -> str:
        return _term(name, change)

    new = [*(entry.name for entry in entries if entry.new), *change.properties]
    lines = [f"create node {term(name)} {_quoted(name.label)}{tag}" for name in new]
    for entry in entries:
        subject = term(entry.name)
        link = (
            "skos:broader"
            if change.destination.thesaurus
            else "rdf:type"
            if entry.individual
            else "rdfs:subClassOf"
        )
        lines += [f"create edge {subject} {link} {term(parent)}" for parent in entry.parents]
        if entry.definition and entry.defined:
            lines.append(f"change definition of {subject} to {_quoted(entry.definition.text)}")
        elif entry.definition:
            lines.append(f"add definition {_quoted(entry.definition.text)} to {subject}")
        lines += [f"create exact synonym {_quoted(text.text)}{tag} for {subject}" for text in entry.synonyms]
        lines += [
            f"create edge {subject} {term(link.property)} {term(link.object)}" for link in entry.relations
        ]
    return "".join(f"{line}\n" for line in lines)


def _term(name: Name, change: Change) -> str:
    """oaklib takes an IRI only if it knows a prefix for it, so a CURIE is written wherever there is one."""
    destination = change.destination
    if name.id != name.iri and ":" in name.id:
        return name.id
    if change.conventions.obo and name.id != name.iri:
        return _quoted(name.id)
    prefixes = {PROVISIONAL: destination.prefix} if change.conventions.obo else {}
    for prefix, iri in sorted((prefixes | destination.prefixes).items(), key=lambda item: -len(item[1])):
        if re.fullmatch(r"\w+", prefix, re.ASCII) and name.iri.startswith(iri) and name.iri != iri:
            return f"{prefix}:{name.iri.removeprefix(iri)}"
    return f"<{name.iri}>"


def _quoted(text: str) -> str:
    text = re.sub(r'(?<![^\s(\[])"', "\u201c", text).replace('"', "\u201d")
    return "'" + re.sub(r"(?<![^\s(\[])'", "\u2018", text).replace("'", "\u2019") + "'"
