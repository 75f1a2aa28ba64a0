"""Classes, individuals and their parent links; concepts and skos:broader where the seed is a thesaurus."""

from collections import defaultdict
from dataclasses import dataclass

import polars as pl

from ontogrow.ontology.content import ACCEPTED, Content
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.model.naming import name_classes
from ontogrow.ontology.model.sources import SOURCES_EACH, Sources, term_documents
from ontogrow.ontology.triples import (
    OG,
    OIO,
    OWL,
    RDF,
    SKOS,
    VERDICT,
    O,
    P,
    S,
    among,
    annotate,
    axiom_notes,
    decimal,
    describe,
    instances,
    integer,
    literal,
    merge,
    numbered,
    pairs,
)

_CONCEPT, _PARENT, _NEW, _NODE = pl.col("concept"), pl.col("parent"), pl.col("new"), pl.col("node")
_INDIVIDUAL = pl.col("individual")


@dataclass(frozen=True)
class Classes:
    # The decided CONCEPTS that are the seed's or chosen, with `node` and `new`. A new one has its label in
    # the seed's case as `name`, and the documents that use it most as `cited`.
    concepts: pl.DataFrame
    edges: pl.DataFrame  # The decided EDGES that the seed lacks, with their triples `s`, `p`, `o`.
    warnings: list[str]


def choose_classes(
    content: Content, destination: Destination, sources: Sources, *, accepted_only: bool
) -> Classes:
    concepts, warnings = name_classes(content, destination)
    own = destination.seed.edges.filter(origin="seed").select("child", above="parent")
    iris = concepts.select("concept", "iri").drop_nulls()
    own = own.join(iris, left_on="child", right_on="iri").join(
        iris.rename({"concept": "parent"}), left_on="above", right_on="iri"
    )
    edges = content.hierarchy.edges.join(own, on=["concept", "parent"], how="anti")
    if accepted_only:
        sure = ~_NEW | ACCEPTED | among(_CONCEPT, _needed(content, concepts, edges))
        chosen, edges = _accepted_tree(concepts.filter(sure)["concept"], edges)
        concepts = concepts.filter(among(_CONCEPT, chosen))
    concepts = concepts.sort("node")
    typed = _INDIVIDUAL & (not destination.thesaurus)
    link = pl.when(typed).then(pl.lit(RDF.type)).otherwise(pl.lit(destination.link))
    edges = (
        edges.join(concepts.select("concept", s="node", p=link), on="concept")
        .join(concepts.filter(~typed).select(parent="concept", o="node"), on="parent")
        .sort("s", "o")
    )
    names = spelled(concepts.select(pl.when(_NEW).then("label")).to_series(), destination.conventions.cased)
    concepts = concepts.with_columns(name=pl.coalesce(names, "label"))
    concepts = concepts.join(
        _cited(content, concepts, sources), on="concept", how="left", maintain_order="left"
    )
    return Classes(concepts, sources.locate(edges), warnings)


def class_triples(classes: Classes, sources: Sources) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The triples for the ontology, and the figures for the file beside it."""
    destination = sources.destination
    conventions, axiom, count = destination.conventions, pl.col("axiom"), pl.col("count")
    new, edges = classes.concepts.filter(_NEW), classes.edges.with_columns(axiom=numbered("axiomE"))
    single = _INDIVIDUAL | destination.thesaurus
    made = among(_NODE, pairs(destination.known, OG.key)["s"])
    counted = (OG.count, integer(pl.when(count > 0).then(count)))
    # A link that an earlier build proposed keeps the evidence that it was proposed with.
    earlier = axiom_notes(destination.proposed).join(
        edges.filter(pl.col("basis").list.len().fill_null(0) == 0).select(S, P, O, "axiom"),
        on=["s", "p", "o"],
    )
    earlier = earlier.filter(pl.col("note").is_in([OG.basis, OG.evidence, conventions.source]))
    ontology = [
        describe(
            new,
            _NODE,
            (RDF.type, pl.when(single).then(pl.lit(OWL.NamedIndividual)).otherwise(pl.lit(OWL.Class))),
            *([(RDF.type, SKOS.Concept)] if destination.thesaurus else []),
            (conventions.label, conventions.text(pl.col("name"))),
            *([(OIO.hasOBONamespace, conventions.namespace)] if conventions.namespace else []),
        ),
        annotate(
            edges,
            axiom,
            (S, P, O),
            (OG.score, decimal(pl.col("score"))),
            (OG.origin, literal(pl.col("origin"))),
            (OG.verdict, VERDICT),
            *sources.citing,
        ),
        describe(edges.explode("basis"), axiom, (OG.basis, literal(pl.col("basis")))),
        describe(earlier.sort("axiom", "note", "value"), axiom, (pl.col("note"), pl.col("value"))),
        _thesaurus_links(new, edges, destination),
        describe(classes.concepts.filter(~_NEW, made), _NODE, counted),
        describe(
            new,
            _NODE,
            (OG.key, literal(_CONCEPT)),
            (OG.origin, literal(pl.col("origin"))),
            (OG.verdict, VERDICT),
            (OG.score, decimal(pl.col("score"))),
            counted,
            (conventions.class_source, literal(pl.col("cited").list.first())),
        ),
    ]
    figures = [
        describe(classes.concepts.filter(~_NEW, ~made), _NODE, counted),
        describe(classes.concepts.explode("verbs"), _NODE, (OG.slot, literal(pl.col("verbs")))),
    ]
    return merge(ontology), merge(figures)


def _needed(content: Content, concepts: pl.DataFrame, edges: pl.DataFrame) -> pl.Series:
    """The classes at the ends of what a person accepted."""
    links, statements = edges.filter(ACCEPTED), content.statements.filter(ACCEPTED)
    objects = content.decisions.filter(kind="relation", verdict="accept")["target"]
    named = concepts.select("concept", "terms").explode("terms")
    named = named.filter(among(pl.col("terms"), objects) | among(_CONCEPT, objects))
    ends = links["concept"], links["parent"], statements["subject"], statements["object"], named["concept"]
    return pl.concat([*ends, content.annotations.filter(ACCEPTED)["concept"]])


def _with_ancestors(chosen: pl.Series, edges: pl.DataFrame) -> pl.Series:
    while len(above := edges.filter(among(_CONCEPT, chosen), ~among(_PARENT, chosen))["parent"].unique()):
        chosen = pl.concat([chosen, above])
    return chosen


def _accepted_tree(kept: pl.Series, edges: pl.DataFrame) -> tuple[pl.Series, pl.DataFrame]:
    """The classes and links of an export of what was accepted, in which no class loses its place.

    A class goes under its nearest ancestors that are kept. If it has none, its proposed ancestors are kept.
    """
    parents = defaultdict(list)
    for child, parent in edges.select("concept", "parent").rows():
        parents[child].append(parent)

    def nearest(start: list[str], among_these: set[str]) -> set[str]:
        seen, waiting = set(start), list(start)
        for concept in waiting:
            if concept not in among_these:
                waiting += [parent for parent in parents.get(concept, []) if parent not in seen]
                seen.update(waiting)
        return seen & among_these

    chosen = set(kept)
    rootless = [concept for concept in parents if concept in chosen and not nearest(parents[concept], chosen)]
    chosen |= set(_with_ancestors(pl.Series(rootless, dtype=pl.String), edges))
    links = edges.filter(_CONCEPT.is_in(chosen))
    lifted = links.filter(~_PARENT.is_in(chosen))
    above = [sorted(nearest([parent], chosen)) for parent in lifted["parent"]]
    # The evidence for the link to the class that is passed over says nothing of the new parent.
    lifted = lifted.select(
        "concept", "score", "origin", "status", parent=pl.Series(above, dtype=pl.List(pl.String))
    )
    links = pl.concat([links.filter(_PARENT.is_in(chosen)), lifted.explode("parent")], how="diagonal")
    return pl.Series(sorted(chosen), dtype=pl.String), links.unique(["concept", "parent"], keep="first")


def _cited(content: Content, concepts: pl.DataFrame, sources: Sources) -> pl.DataFrame:
    terms = concepts.filter(_NEW).select("concept", term="terms").explode("term", empty_as_null=False)
    uses = terms.join(term_documents(content), on="term").join(sources.documents, on="doc")
    uses = (
        uses.group_by("concept", "source")
        .agg(pl.sum("count"))
        .sort("count", "source", descending=[True, False])
    )
    return uses.group_by("concept").agg(cited=pl.col("source").head(SOURCES_EACH))


def _thesaurus_links(new: pl.DataFrame, edges: pl.DataFrame, destination: Destination) -> pl.DataFrame:
    """New concepts follow the seed's habits: its scheme, if it has just one, and skos:narrower."""
    parts = []
    if destination.thesaurus and len(schemes := instances(destination.known, SKOS.ConceptScheme)) == 1:
        parts.append(describe(new, _NODE, (SKOS.inScheme, schemes[0])))
        parts.append(describe(new.filter(~among(_NODE, edges["s"])), _NODE, (SKOS.topConceptOf, schemes[0])))
    if destination.thesaurus and len(pairs(destination.known, SKOS.narrower)):
        parts.append(describe(edges.select(child=S, parent=O), _PARENT, (SKOS.narrower, pl.col("child"))))
    return merge(parts)
