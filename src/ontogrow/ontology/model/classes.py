"""Classes and their parent links; concepts and skos:broader where the seed is a thesaurus."""

from dataclasses import dataclass

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import class_name
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.triples import (
    OG,
    OWL,
    RDF,
    RDFS,
    SKOS,
    O,
    P,
    S,
    among,
    annotate,
    decimal,
    describe,
    instances,
    integer,
    literal,
    merge,
    node,
    pairs,
)

_CONCEPT, _NEW, _NODE = pl.col("concept"), pl.col("new"), pl.col("node")


@dataclass(frozen=True)
class Classes:
    concepts: pl.DataFrame  # CONCEPTS with `node`, `new` and `verdict`, for the seed's and the chosen.
    edges: pl.DataFrame  # The EDGES that the seed lacks, with `s`, `o`, `axiom` and `verdict`.
    named: pl.DataFrame  # Each `word` (term, key or label) with the `concept` and `node` that it names.
    offered: int  # How many new classes there were before the cap.


def choose_classes(
    content: Content, destination: Destination, decisions: pl.DataFrame, *, accepted_only: bool
) -> Classes:
    concepts = content.hierarchy.concepts.with_columns(new=pl.col("iri").is_null()).sort("concept")
    minted = destination.mint(spelled(concepts.select(pl.when(_NEW).then(_CONCEPT)).to_series(), class_name))
    concepts = concepts.with_columns(node=pl.coalesce(node(pl.col("iri")), pl.lit(minted)))
    spellings = [concepts.select("concept", "node", word=column) for column in ("terms", "concept", "label")]
    spellings[0] = spellings[0].explode("word", empty_as_null=False)
    named = pl.concat(spellings).unique("word", keep="first", maintain_order=True)

    def concept_of(column: str) -> pl.Expr:
        return pl.col(column).replace_strict(named["word"], named["concept"], default=None)

    accepted = decisions.filter("last", pl.col("verdict") == "accepted")
    accepted = accepted.select("kind", "verdict", concept=concept_of("item"), parent=concept_of("target"))
    kind = pl.col("kind")
    links = accepted.filter(kind == "parent").drop("kind").unique()
    edges = content.hierarchy.edges.filter(pl.col("origin") != "seed")
    edges = edges.join(links, on=["concept", "parent"], how="left")
    concepts = concepts.join(
        accepted.filter(kind == "term").select("concept", "verdict").unique(), on="concept", how="left"
    )
    decided = pl.concat([accepted.filter(kind != "relation")["concept"], accepted["parent"]]).drop_nulls()
    sure = among(_CONCEPT, decided) | pl.col("origin").is_in(["glossary", "decision"])
    if accepted_only:
        edges = edges.filter(pl.col("verdict").is_not_null() | (pl.col("origin") == "decision"))
    ranked = concepts.filter(_NEW).sort(
        sure, "count", _CONCEPT, descending=[True, True, False], nulls_last=True
    )
    room = 0 if accepted_only else content.caps.classes
    chosen = _with_ancestors(ranked.filter(sure | (pl.int_range(pl.len()) < room))["concept"], edges)
    concepts = concepts.filter(~_NEW | among(_CONCEPT, chosen)).sort("node")
    edges = (
        edges.join(concepts.select("concept", s="node"), on="concept")
        .join(concepts.select(parent="concept", o="node"), on="parent")
        .join(pairs(destination.known, _link(destination)), on=["s", "o"], how="anti")
        .sort("s", "o")
        .with_columns(axiom="_:axiomE" + pl.int_range(pl.len()).cast(pl.String))
    )
    offered = concepts["new"].sum() if accepted_only else len(ranked)
    return Classes(concepts, edges, named.filter(among(_CONCEPT, concepts["concept"])), int(offered))


def class_triples(classes: Classes, destination: Destination) -> pl.DataFrame:
    lang, edges = destination.lang, classes.edges
    new = classes.concepts.filter(_NEW)
    count = pl.col("count")
    synonyms = new.select("node", "label", synonym=pl.concat_list("terms", "synonyms").list.sort())
    synonyms = synonyms.explode("synonym").filter(pl.col("synonym") != pl.col("label"))
    kinds = [OWL.NamedIndividual, SKOS.Concept] if destination.thesaurus else [OWL.Class]
    return merge(
        [
            describe(
                new,
                _NODE,
                *((RDF.type, kind) for kind in kinds),
                (SKOS.prefLabel if destination.thesaurus else RDFS.label, literal(pl.col("label"), lang)),
            ),
            describe(synonyms, _NODE, (SKOS.altLabel, literal(pl.col("synonym"), lang))),
            annotate(
                edges,
                pl.col("axiom"),
                (S, _link(destination), O),
                (OG.score, decimal(pl.col("score"))),
                (OG.origin, literal(pl.col("origin"))),
                (OG.verdict, literal(pl.col("verdict"))),
            ),
            describe(edges.explode("basis"), pl.col("axiom"), (OG.basis, literal(pl.col("basis")))),
            _thesaurus_links(new, edges, destination),
            describe(
                new,
                _NODE,
                (SKOS.definition, literal(pl.col("definition").replace("", None), lang)),
                (OG.key, literal(_CONCEPT)),
                (OG.origin, literal(pl.col("origin"))),
                (OG.verdict, literal(pl.col("verdict"))),
                (OG.score, decimal(pl.col("score"))),
            ),
            describe(classes.concepts.filter(count > 0), _NODE, (OG.count, integer(count))),
            describe(classes.concepts.explode("verbs"), _NODE, (OG.slot, literal(pl.col("verbs")))),
            _renamed(classes.concepts, destination),
        ]
    )


def _link(destination: Destination) -> str:
    return SKOS.broader if destination.thesaurus else RDFS.subClassOf


def _with_ancestors(chosen: pl.Series, edges: pl.DataFrame) -> pl.Series:
    parent = pl.col("parent")
    while len(above := edges.filter(among(_CONCEPT, chosen), ~among(parent, chosen))["parent"].unique()):
        chosen = pl.concat([chosen, above])
    return chosen


def _thesaurus_links(new: pl.DataFrame, edges: pl.DataFrame, destination: Destination) -> pl.DataFrame:
    """New concepts follow the seed's habits: its scheme, if it has just one, and skos:narrower."""
    parts = []
    if destination.thesaurus and len(schemes := instances(destination.known, SKOS.ConceptScheme)) == 1:
        parts.append(describe(new, _NODE, (SKOS.inScheme, schemes[0])))
        parts.append(describe(new.filter(~among(_NODE, edges["s"])), _NODE, (SKOS.topConceptOf, schemes[0])))
    if destination.thesaurus and not destination.known.filter(P.eq(SKOS.narrower)).is_empty():
        parts.append(
            describe(edges.select(child=S, parent=O), pl.col("parent"), (SKOS.narrower, pl.col("child")))
        )
    return merge(parts)


def _renamed(concepts: pl.DataFrame, destination: Destination) -> pl.DataFrame:
    """The seed's labels are never replaced, so a new name for a seed class is added beside them."""
    theirs = destination.seed.entities.select("iri", names=pl.concat_list("label", "synonyms"))
    others = concepts.join(theirs, on="iri", maintain_order="left").filter(
        ~pl.col("names").list.contains(pl.col("label"))
    )
    return describe(others, _NODE, (SKOS.altLabel, literal(pl.col("label"), destination.lang)))
