"""The change as a ROBOT template: a row of headings, a row of template strings, and a row for each class.

An annotation's sources are in the column after it, so a class's synonyms take a pair of columns each.
"""

import polars as pl

from ontogrow.ontology.handover.change import Change, Entry, Name, Text, obo_id
from ontogrow.ontology.triples import OIO, RDFS

Cells = dict[tuple[str, str], str]  # By heading and template string.


def as_template(change: Change) -> pl.DataFrame:
    label = ("Label", _annotation(change.conventions.label, change.conventions.lang))
    label = ("Label", "LABEL") if label[1] == "A rdfs:label" else label
    rows: list[Cells] = [
        {("ID", "ID"): name.iri, label: name.label, ("Type", "TYPE"): "owl:ObjectProperty"}
        for name in change.properties
    ]
    rows += [_row(entry, change, label) for entry in change.entries]
    columns = dict.fromkeys(
        [("ID", "ID"), label, ("Type", "TYPE"), *(column for row in rows for column in row)]
    )
    return pl.DataFrame(
        {column[0]: [column[1], *(row.get(column, "") for row in rows)] for column in columns}
    )


def _row(entry: Entry, change: Change, label: tuple[str, str]) -> Cells:
    conventions, thesaurus = change.conventions, change.destination.thesaurus
    source = f">{_annotation(conventions.source)} SPLIT=|"
    single = entry.individual or thesaurus
    row = {
        ("ID", "ID"): entry.name.id,
        label: entry.name.label if entry.new else "",
        ("Type", "TYPE"): "owl:NamedIndividual" if single else "owl:Class",
    }
    heading, template = ("Class", "TI %") if entry.individual else ("Parent", "SC %")
    if thesaurus:
        row["Class", "TI % SPLIT=|"] = "skos:Concept"
        heading, template = "Broader", "I skos:broader"
    row[heading, f"{template} SPLIT=|"] = "|".join(map(_reference, entry.parents))
    row[f"{heading} source", source] = "|".join(entry.sources if entry.parents else [])
    texts: list[tuple[str, str, Text]] = [
        ("Definition", conventions.definition, entry.definition or Text("", []))
    ]
    texts += [(f"Synonym {n}", conventions.synonym, synonym) for n, synonym in enumerate(entry.synonyms, 1)]
    for heading, predicate, text in texts:
        row[heading, _annotation(predicate, conventions.lang)] = text.text
        row[f"{heading} source", source] = "|".join(text.sources)
    if entry.new and conventions.namespace:
        row["Namespace", _annotation(OIO.hasOBONamespace)] = conventions.namespace.split('"')[1]
    for link in entry.relations:  # ROBOT finds a property in a class expression only by its label.
        name = link.property.label.replace("'", "\\'")
        column = f"Relation: {link.property.label}", f"SC '{name}' some % SPLIT=|"
        row[column] = "|".join(filter(None, [row.get(column), _reference(link.object)]))
    return row


def _reference(name: Name) -> str:
    """In Manchester syntax `#` opens a comment, so a class with one in its IRI goes by its label."""
    return name.label if "#" in name.iri else name.id


def _annotation(predicate: str, lang: str | None = None) -> str:
    name = obo_id(predicate[1:-1]).replace(OIO.iri, "oboInOwl:").replace(RDFS.iri, "rdfs:")
    return f"AL {name}@{lang}" if lang else f"A {name}"
