"""The terminology: one entry for each class that a term names, and one for each other term of the field.

An entry has its class's present label, so it shows renamings, and all its class's terms, so it shows mergers.
"""

from pathlib import Path

import polars as pl
from lxml import etree

from ontogrow.ontology.content import ACCEPTED, ADMITTED, Content, Selection
from ontogrow.ontology.iris import class_name, hashed
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.model.naming import name_classes
from ontogrow.ontology.serialising import write_triples
from ontogrow.ontology.triples import (
    DCTERMS,
    OG,
    OWL,
    RDF,
    SKOS,
    VERDICT,
    among,
    bare,
    decimal,
    describe,
    grouped,
    integer,
    literal,
    merge,
    on_one_line,
)
from ontogrow.ontology.vocabulary import declarations

COLUMNS = ("term", "variants", "count", "score", "status", "synonyms", "definition", "broader", "iri")
_TERM, _CONCEPT = pl.col("term"), pl.col("concept")
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def find_entries(content: Content, destination: Destination, selection: Selection) -> pl.DataFrame:
    """COLUMNS, best first, with a `key` that no renaming changes and the keys `above` each entry."""
    classes = name_classes(content, destination)[0]
    named = classes.select("concept", term="terms").explode("term", empty_as_null=False).unique("term")
    terms = content.terms.select("term", "variants", "count", "score", "status").join(
        named, on="term", how="left"
    )
    terms = terms.filter(ADMITTED | (_CONCEPT.is_not_null() & (pl.col("status") != "rejected")))
    terms = terms.sort(_TERM.ne_missing(_CONCEPT), -pl.col("count").cast(pl.Int64), "term")
    entries = terms.group_by("concept", alone=pl.when(_CONCEPT.is_null()).then(_TERM)).agg(
        pl.sum("count"),
        pl.max("score"),
        pl.col("variants").list.explode(empty_as_null=False).unique(maintain_order=True),
        names=_TERM,
        accepted=ACCEPTED.any(),
        admitted=ADMITTED.any(),
    )
    added = pl.col("origin").is_in(["glossary", "decision"]) & pl.col("new")
    classes = classes.select(
        "concept", "label", "synonyms", "definition", "new", "status", "node", added=added
    )
    entries = entries.join(classes, on="concept", how="full", coalesce=True).filter(
        pl.col("admitted") | pl.col("added")
    )
    accepted = pl.col("accepted").fill_null(False) | ACCEPTED
    label, names = pl.coalesce("label", "alone"), pl.col("names").fill_null([])
    entries = entries.with_columns(
        pl.col("count").fill_null(0),
        pl.col("variants").fill_null([]),
        pl.col("definition").replace("", None),
        key=pl.coalesce(names.list.first(), _CONCEPT),
        term=label,
        status=pl.when(accepted).then(pl.lit("accepted")).otherwise(pl.lit("proposed")),
        synonyms=pl.concat_list(names, pl.col("synonyms").fill_null([]))
        .list.set_difference(pl.concat_list(label))
        .list.sort(),
        iri=bare(pl.col("node")),
    )
    if selection.accepted_only:
        entries = entries.filter(ACCEPTED)
    if selection.additions_only:
        entries = entries.filter(pl.col("new").fill_null(True))
    if selection.no_evidence and not selection.with_definitions:
        quoted = content.annotations.filter(kind="definition", origin="corpus", status="proposed")["text"]
        entries = entries.with_columns(pl.when(~among(pl.col("definition"), quoted)).then("definition"))
    entries = entries.unique("key").join(_broader(content, entries), on="key", how="left")
    return entries.sort(-pl.col("score"), "key", nulls_last=True).select(*COLUMNS, "key", "above")


def write_skos(entries: pl.DataFrame, content: Content, destination: Destination, path: Path) -> None:
    lang, scheme, node = content.lang, f"<{destination.prefix}terms.scheme>", pl.col("node")

    def with_node(table: pl.DataFrame, key: str, name: str) -> pl.DataFrame:
        return table.with_columns(
            destination.record("term." + pl.lit(spelled(table[key], class_name))).alias(name)
        )

    entries = with_node(entries.sort("key"), "key", "node")
    broader = with_node(entries.explode("above").drop_nulls("above"), "above", "parent")
    title = pl.DataFrame({"title": [content.title]})
    triples = merge(
        [
            describe(title, f"<{destination.prefix.rstrip('#/:')}/terms>", (RDF.type, OWL.Ontology)),
            describe(
                title, scheme, (RDF.type, SKOS.ConceptScheme), (DCTERMS.title, literal(pl.col("title")))
            ),
            describe(entries, node, (RDF.type, SKOS.Concept), (SKOS.prefLabel, literal(_TERM, lang))),
            describe(_other_names(entries), node, (SKOS.altLabel, literal(pl.col("name"), lang))),
            describe(broader, node, (SKOS.broader, pl.col("parent"))),
            describe(entries.filter(pl.col("above").is_null()), node, (SKOS.topConceptOf, scheme)),
            describe(
                entries,
                node,
                (SKOS.definition, literal(pl.col("definition"), lang)),
                (SKOS.inScheme, scheme),
                (OG.count, integer(pl.col("count"))),
                (OG.score, decimal(pl.col("score"))),
                (OG.verdict, VERDICT),
            ),
        ]
    )
    triples = grouped(merge([triples, declarations(triples, merge([]))]))
    write_triples(triples, [path], {"": destination.prefix})


def as_tbx(entries: pl.DataFrame, content: Content) -> bytes:
    """In the TBX of ISO 30042:2008, which translation tools read."""

    def add(parent: etree._Element, tag: str, text: str | None = None, **attributes: str) -> etree._Element:
        element = etree.SubElement(parent, tag, attributes)
        element.text = (
            text and pl.select(on_one_line(pl.lit(text))).item() if text and not text.isprintable() else text
        )
        return element

    root = etree.Element("martif", {"type": "TBX", _XML_LANG: content.lang})
    described = add(add(root, "martifHeader"), "fileDesc")
    add(add(described, "titleStmt"), "title", content.title)
    add(add(described, "sourceDesc"), "p", "ontogrow")
    body = add(add(root, "text"), "body")
    ids = {key: f"c.{hashed('', key).removeprefix('term.')}" for key in entries["key"]}
    for row in entries.sort("key").iter_rows(named=True):
        entry = add(body, "termEntry", id=ids[row["key"]])
        for key, label in zip(row["above"] or [], row["broader"] or [], strict=True):
            add(entry, "descrip", label, type="superordinateConceptGeneric", target=ids[key])
        language = add(entry, "langSet", **{_XML_LANG: content.lang})
        if row["definition"]:
            add(language, "descrip", row["definition"], type="definition")
        for place, name in enumerate([row["term"], *row["synonyms"]]):
            group = add(language, "tig")
            add(group, "term", name)
            status = "admittedTerm-admn-sts" if place else "preferredTerm-admn-sts"
            add(group, "termNote", status, type="administrativeStatus")
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _other_names(entries: pl.DataFrame) -> pl.DataFrame:
    folded = pl.col("name").str.to_lowercase()
    names = entries.select("node", "term", name=pl.concat_list("synonyms", "variants")).explode("name")
    names = names.filter(folded != _TERM.str.to_lowercase())
    return names.filter(pl.struct("node", folded).is_first_distinct())


def _broader(content: Content, entries: pl.DataFrame) -> pl.DataFrame:
    """Each entry's `key` with the keys, `above`, and terms, `broader`, of the nearest entries above it."""
    named = entries.drop_nulls("concept").select("concept", "key", "term")
    heads = named.select(parent="concept", above="key", broader="term")
    edges = content.hierarchy.edges.select("concept", "parent")
    climbing, found = named.join(edges, on="concept").select("key", "parent"), []
    while True:
        found.append(climbing.join(heads, on="parent").select("key", "above", "broader"))
        unnamed = climbing.join(heads, on="parent", how="anti").rename({"parent": "concept"})
        climbing = unnamed.join(edges, on="concept").select("key", "parent").unique()
        if climbing.is_empty():
            return pl.concat(found).unique().sort("above").group_by("key").agg("above", "broader")
