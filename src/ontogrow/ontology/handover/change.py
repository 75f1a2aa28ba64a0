"""The change to a seed, as plain records that each format spells in its own way."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

import polars as pl

from ontogrow.ontology.content import ACCEPTED, Content
from ontogrow.ontology.conventions import Conventions
from ontogrow.ontology.identifiers import OBO_BASE
from ontogrow.ontology.model.additions import Chosen, choose
from ontogrow.ontology.model.annotations import IS_ABBREVIATION
from ontogrow.ontology.model.destination import Destination, load_ground
from ontogrow.ontology.model.statements import is_universal
from ontogrow.ontology.triples import OIO, O, S, among, node, on_one_line, pairs, text_of

_OBO_ID = re.compile(rf"{re.escape(OBO_BASE)}(?:([A-Za-z][A-Za-z0-9_]*?)_([A-Za-z]*\d+)|[\w-]+#([\w-]+))")


class Name(NamedTuple):
    iri: str
    id: str  # As OBO writes it: DOID:4, part_of, or the whole IRI.
    label: str


class Text(NamedTuple):
    text: str
    sources: list[str]
    abbreviation: bool = False


class Statement(NamedTuple):
    subject: Name
    property: Name
    object: Name


@dataclass
class Entry:
    """A new class or individual, or what a class of the seed gains."""

    name: Name
    new: bool
    individual: bool
    sources: list[str]
    defined: bool  # The seed has a definition of it.
    parents: list[Name] = field(default_factory=list)
    definition: Text | None = None
    synonyms: list[Text] = field(default_factory=list)
    relations: list[Statement] = field(default_factory=list)  # Each is true of every member.


@dataclass(frozen=True)
class Change:
    entries: list[Entry]  # The new ones first.
    properties: list[Name]  # Those of the relations that the seed lacks.
    others: list[Statement]  # The statements that are no existential restriction on a named property.
    destination: Destination
    warnings: list[str]

    @property
    def conventions(self) -> Conventions:
        return self.destination.conventions

    def counts(self) -> dict[str, int]:
        entries = self.entries
        return {
            "classes": sum(entry.new and not entry.individual for entry in entries),
            "individuals": sum(entry.new and entry.individual for entry in entries),
            "parent links": sum(len(entry.parents) for entry in entries),
            "definitions": sum(entry.definition is not None for entry in entries),
            "synonyms": sum(len(entry.synonyms) for entry in entries),
            "relations": sum(len(entry.relations) for entry in entries),
        }


def obo_id(iri: str) -> str:
    found = _OBO_ID.fullmatch(iri)
    return iri if found is None else found[3] or f"{found[1]}:{found[2]}"


def find_change(
    content: Content, *, with_proposals: bool, with_sources: bool, with_definitions: bool
) -> Change:
    """`with_definitions` includes those that quote a document and that nobody has accepted."""
    destination = load_ground(content)
    chosen = choose(content, destination, accepted_only=not with_proposals)
    concepts, edges, annotations = chosen.classes.concepts, chosen.classes.edges, chosen.annotations
    if not with_definitions:
        vouched = ACCEPTED | (pl.col("kind") != "definition") | pl.col("origin").eq_missing("glossary")
        annotations = annotations.filter(vouched)
    if not with_sources:
        annotations = annotations.with_columns(source=None)
        concepts, edges = concepts.with_columns(cited=None), edges.with_columns(source=None)
    restricting = is_universal(destination) & ~pl.col("inverse") & ~pl.col("object_individual")
    statements = chosen.statements.with_columns(restricting=restricting.fill_null(False))
    touched = pl.concat([edges["s"], annotations["node"], statements.filter("restricting")["s"]])
    names = _names(chosen, pl.concat([touched, edges["o"], *statements.select("s", "p", "o")]))
    defined = set(destination.seed.entities.drop_nulls("definition")["iri"])
    entries = {
        row["node"]: Entry(
            names[row["node"]], row["new"], row["individual"], row["cited"] or [], row["iri"] in defined
        )
        for row in concepts.filter(pl.col("new") | among(pl.col("node"), touched)).iter_rows(named=True)
    }
    for child, parent, source in edges.select("s", "o", "source").rows():
        entries[child].parents.append(names[parent])
        entries[child].sources = list(dict.fromkeys([*filter(None, [source]), *entries[child].sources]))
    texts = annotations.select("node", "kind", on_one_line(pl.col("text")), "source", short=IS_ABBREVIATION)
    for term, kind, text, source, short in texts.rows():
        if kind == "definition":
            entries[term].definition = Text(text, [source] if source else [])
        else:
            entries[term].synonyms.append(Text(text, [source] if source else [], short))
    others: list[Statement] = []
    minted: set[Name] = set()
    for *triple, restricts, new in statements.select("s", "p", "o", "restricting", "minted").rows():
        statement = Statement(*(names[term] for term in triple))
        (entries[triple[0]].relations if restricts else others).append(statement)
        minted |= {statement.property} if restricts and new else set()
    ordered = sorted(entries.values(), key=lambda entry: (not entry.new, entry.name.iri))
    return Change(
        ordered, sorted(minted), others, destination, chosen.warnings + _warnings(ordered, destination)
    )


def _names(chosen: Chosen, mentioned: pl.Series) -> dict[str, Name]:
    destination, term = chosen.sources.destination, pl.col("node")
    labels = pl.concat(
        [
            chosen.classes.concepts.filter(pl.col("new") | among(term, mentioned)).select(
                "node", label="name"
            ),
            chosen.verbs.new.select("node", "label"),
            destination.seed.entities.select(node=node(pl.col("iri")), label="label").filter(
                among(term, mentioned)
            ),
        ]
    )
    new = chosen.classes.concepts.filter("new").select("node", label="name")
    labels = pl.concat([labels, new]).select(term, on_one_line(pl.col("label")))
    # An OBO ontology calls BFO:0000050 by a short name, such as part_of.
    short = pairs(destination.known, OIO.shorthand).filter(among(S, mentioned)).select(S, text_of(O))
    ids = dict(short.sort(S, O).rows())
    return {
        term: Name(term[1:-1], ids.get(term) or obo_id(term[1:-1]), label) for term, label in labels.rows()
    }


def _warnings(entries: list[Entry], destination: Destination) -> list[str]:
    if not entries:
        return [
            "Nothing has been accepted yet, so the change is empty. Review first, or add --with-proposals."
        ]
    warnings = []
    unnumbered = sum(entry.new and entry.name.iri.startswith(destination.prefix) for entry in entries)
    if unnumbered and destination.conventions.obo:
        warnings.append(
            f"New classes with no ID in the seed's style: {unnumbered:,}. To mint IDs, "
            "build with --id-pattern and the --id-range that its maintainers give you."
        )
    roots = [entry.name.label for entry in entries if entry.new and not entry.parents]
    if roots and destination.seed.entities.height:
        warnings.append(
            f"Accepted classes that have no parent yet: {', '.join(roots)}. Give each one with `review move`."
        )
    return warnings
