"""Our vocabulary, ontologies/ontogrow.ttl, and the part of it that an export declares."""

from functools import cache

import polars as pl
import pyoxigraph as ox

from ontogrow.ontology.reading.syntaxes import collect
from ontogrow.ontology.triples import (
    DCTERMS,
    OG,
    OWL,
    PROV,
    RDF,
    RDFS,
    O,
    P,
    S,
    among,
    describe,
    instances,
    is_named,
    merge,
    pairs,
)
from ontogrow.resources import shipped

RECORDS = (OG.Relation, OG.Sentence, OG.Document, OG.Build, OG.Decision, OG.Proposal)
_KINDS = (OWL.Class, OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty)


@cache
def vocabulary() -> pl.DataFrame:
    triples = collect(ox.parse(path=shipped("ontologies") / "ontogrow.ttl"))
    return triples.filter(~among(S, instances(triples, OWL.Ontology)))


def declarations(additions: pl.DataFrame, seed: pl.DataFrame) -> pl.DataFrame:
    """The terms that a file uses, with their parents.

    A term that the seed describes keeps its place, so PROV classes of its own do not move under ours.
    """
    known = vocabulary()
    seed = seed.filter(among(S, known["s"]) | among(O, known["s"]))
    described = pl.concat([seed["s"], pairs(seed, RDFS.subClassOf, RDFS.subPropertyOf)["o"]])
    theirs = seed.filter(P.eq(RDF.type), O.is_in(_KINDS), among(S, known["s"]))
    free = pl.when(P.eq(RDF.type)).then(~among(S, theirs["s"])).otherwise(~among(S, described))
    known = merge([known.filter(free), theirs])
    parents = (RDF.type, RDFS.subClassOf, RDFS.subPropertyOf)
    used = pl.concat([additions["p"].unique(), pairs(additions, *parents)["o"].unique()])
    while not (above := pairs(known, *parents).filter(among(S, used), ~among(O, used))["o"]).is_empty():
        used = pl.concat([used, above])
    return known.filter(among(S, used))


def is_record(kinds: tuple[str, ...] = RECORDS) -> pl.Expr:
    """Whether a triple gives the kind of a record, as logic or as an annotation."""
    return P.is_in([RDF.type, DCTERMS.type]) & O.is_in(kinds)


def spare_the_reasoner(additions: pl.DataFrame, seed: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The additions, and the declarations that they need in place of the vocabulary's.

    Once a class is defined by individuals, a reasoner goes through every fact about every individual for
    each class that it tests, and thousands of records turn seconds into hours. So beside such a seed,
    relations and evidence are annotations throughout.
    """
    if seed.filter(P.eq(OWL.oneOf) | (P.eq(OWL.hasValue) & is_named(O))).is_empty():
        return additions, merge([])
    plentiful = is_record((OG.Relation, OG.Sentence, OG.Document))
    additions = additions.filter(~(among(S, additions.filter(plentiful)["s"]) & O.eq(OWL.NamedIndividual)))
    links = vocabulary().filter(PROV.holds(S), O.is_in([OWL.ObjectProperty, OWL.DatatypeProperty]))
    declared = describe(links.filter(~among(S, seed["s"])), S, (RDF.type, OWL.AnnotationProperty))
    return additions.with_columns(p=pl.when(plentiful).then(pl.lit(DCTERMS.type)).otherwise(P)), declared


def avoid_punning(additions: pl.DataFrame, seed: pl.DataFrame) -> pl.DataFrame:
    """Where the seed declares a borrowed property as a kind that cannot take our values (say dcterms:creator
    as an object property), our own annotation property of the same name stands in."""
    kinds = pairs(seed, RDF.type).filter(O.is_in([OWL.ObjectProperty, OWL.DatatypeProperty]))
    clashes = kinds.filter(among(S, vocabulary()["s"])).join(vocabulary(), on=["s", "o"], how="anti")
    clashes = clashes.filter(among(S, additions["p"].unique()))
    if clashes.is_empty():
        return additions
    twins = clashes.select(S, twin=S.str.replace(r"^<.*[#/]", f"<{OG.iri}")).unique("s").sort("s")
    declared = twins.select(s="twin", p=pl.lit(RDF.type), o=pl.lit(OWL.AnnotationProperty))
    return merge([additions.with_columns(P.replace(twins["s"], twins["twin"])), declared])
