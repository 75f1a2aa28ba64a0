"""The terminology as a SKOS concept scheme."""

from pathlib import Path

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import class_name
from ontogrow.ontology.model.destination import load_ground, spelled
from ontogrow.ontology.serialising import format_of, write_triples
from ontogrow.ontology.triples import (
    DCTERMS,
    OG,
    OWL,
    RDF,
    SKOS,
    among,
    decimal,
    describe,
    grouped,
    integer,
    literal,
    merge,
)
from ontogrow.ontology.vocabulary import declarations

_NODE, _TERM = pl.col("node"), pl.col("term")


def export_terms(content: Content, path: Path, *, accepted_only: bool = False) -> int:
    """Write the accepted and proposed terms, with their variants and broader terms; return how many."""
    format_of(path)
    destination = load_ground(content)
    destination.refuse_writing([path])
    lang, scheme = content.lang, f"<{destination.prefix}terms.scheme>"
    statuses = ["accepted"] if accepted_only else ["accepted", "proposed"]
    terms = content.terms.filter(pl.col("status").is_in(statuses)).sort("term")
    terms = terms.with_columns(node=destination.record("term." + pl.lit(spelled(terms["term"], class_name))))
    variant = pl.col("variants")
    variants = terms.explode("variants").filter(variant.str.to_lowercase() != _TERM.str.to_lowercase())
    variants = variants.filter(pl.struct(_NODE, variant.str.to_lowercase()).is_first_distinct())
    broader = _broader(content, terms)
    title = pl.DataFrame({"title": [content.title]})
    triples = merge(
        [
            describe(title, f"<{destination.prefix.rstrip('#/:')}/terms>", (RDF.type, OWL.Ontology)),
            describe(
                title, scheme, (RDF.type, SKOS.ConceptScheme), (DCTERMS.title, literal(pl.col("title")))
            ),
            describe(terms, _NODE, (RDF.type, SKOS.Concept), (SKOS.prefLabel, literal(_TERM, lang))),
            describe(variants, _NODE, (SKOS.altLabel, literal(variant, lang))),
            describe(broader, _NODE, (SKOS.broader, pl.col("above"))),
            describe(terms.filter(~among(_NODE, broader["node"])), _NODE, (SKOS.topConceptOf, scheme)),
            describe(
                terms,
                _NODE,
                (SKOS.inScheme, scheme),
                (OG.count, integer(pl.col("count"))),
                (OG.score, decimal(pl.col("score"))),
                (OG.verdict, literal(pl.when(pl.col("status") == "accepted").then("status"))),
            ),
        ]
    )
    triples = grouped(merge([triples, declarations(triples, merge([]), merge([]))]))
    write_triples(triples, [path], {"": destination.prefix})
    return len(terms)


def _broader(content: Content, terms: pl.DataFrame) -> pl.DataFrame:
    """Each term with the nearest classes above it that a term names."""
    named = content.hierarchy.concepts.select("concept", term="terms").explode("term")
    named = named.join(terms.select("term", "node"), on="term", maintain_order="left")
    heads = named.unique("concept", keep="first").select(parent="concept", above="node")
    edges = content.hierarchy.edges.select("concept", "parent")
    climbing, found = named.join(edges, on="concept").select("node", "parent"), []
    while True:
        found.append(climbing.join(heads, on="parent").select("node", "above"))
        unnamed = climbing.join(heads, on="parent", how="anti").rename({"parent": "concept"})
        climbing = unnamed.join(edges, on="concept").select("node", "parent").unique()
        if climbing.is_empty():
            return pl.concat(found).unique().sort("node", "above")
