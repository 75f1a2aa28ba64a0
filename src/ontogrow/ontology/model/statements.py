"""Statements: one triple each between two classes, and a restriction where a person says it always holds.

OWL 2 reads a class at the end of such a triple as an individual of the same name, so the triple says nothing
of the class's members. A reasoner still applies the seed's axioms to those individuals. So a proposal that
would break a domain, a range or a characteristic of one of the seed's properties is left out.
"""

from collections import defaultdict
from collections.abc import Iterable

import polars as pl

from ontogrow.ontology.content import ACCEPTED, ADMITTED, Content
from ontogrow.ontology.model.classes import Classes
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.model.sources import Sources
from ontogrow.ontology.reading.axioms import property_facts
from ontogrow.ontology.triples import (
    OG,
    OWL,
    RDF,
    RDFS,
    VERDICT,
    O,
    P,
    S,
    among,
    annotate,
    decimal,
    describe,
    integer,
    literal,
    merge,
    node,
    numbered,
)

_INVERSE, _AXIOM = pl.col("inverse"), pl.col("axiom")
_SUBJECT, _OBJECT = pl.col("subject_node"), pl.col("object_node")


def choose_statements(content: Content, classes: Classes, *, accepted_only: bool) -> tuple[pl.DataFrame, int]:
    """The STATEMENTS whose ends are in the ontology, best first, and their number before the cap."""
    rows = content.statements.filter(ACCEPTED if accepted_only else ADMITTED)
    for end in "subject", "object":
        ends = classes.concepts.select(
            pl.col("node", "individual").name.prefix(f"{end}_"), **{end: "concept"}
        )
        rows = rows.join(ends, on=end)
    rows = rows.sort(~ACCEPTED, -pl.col("score"), "subject", "predicate", "object", nulls_last=True)
    return rows.filter(ACCEPTED | (pl.int_range(pl.len()) < content.caps.statements)), len(rows)


def as_triples(
    statements: pl.DataFrame, properties: pl.DataFrame, classes: Classes, destination: Destination
) -> tuple[pl.DataFrame, list[str]]:
    """With the triple `s`, `p`, `o` of each; and a warning of those that the seed's axioms rule out."""
    rows = statements.join(properties, on="predicate", maintain_order="left").with_columns(
        s=pl.when(_INVERSE).then(_OBJECT).otherwise(_SUBJECT),
        p="property",
        o=pl.when(_INVERSE).then(_SUBJECT).otherwise(_OBJECT),
    )
    rows = rows.unique(["s", "p", "o"], keep="first", maintain_order=True)
    fitting = _fitting(rows, classes, destination) if not rows["minted"].all() else rows
    warning = (
        f"Proposed statements left out of the ontology: {len(rows) - len(fitting):,}. They break the domain, "
        "range or a characteristic of the seed's property. Accept one to write it regardless."
    )
    return fitting.sort(S, P, O), [warning] if len(fitting) < len(rows) else []


def statement_triples(statements: pl.DataFrame, sources: Sources) -> pl.DataFrame:
    """With the predicate that each property stands for, by which a query finds the seed's property too."""
    rows = statements.with_columns(axiom=numbered("axiomS"))
    count = pl.col("count")
    notes = (OG.score, decimal(pl.col("score"))), (OG.count, integer(count)), (OG.verdict, VERDICT)
    cited = rows.select("axiom", pl.col("sources").list.first()).drop_nulls().unnest("sources")
    named = pl.when(_INVERSE).then(pl.lit(OG.inversePredicate)).otherwise(pl.lit(OG.predicate))
    ontology = [
        annotate(rows, _AXIOM, (S, P, O), *notes),
        sources.cite(cited, _AXIOM),
        _restrictions(rows.filter(is_universal(sources.destination))),
    ]
    return merge([*ontology, describe(rows, P, (named, literal(pl.col("predicate"))))])


def is_universal(destination: Destination) -> pl.Expr:
    """Only a class has members of which a statement could be true."""
    return ACCEPTED & pl.col("universal") & ~pl.col("subject_individual") & (not destination.thesaurus)


def _restrictions(rows: pl.DataFrame) -> pl.DataFrame:
    rows = rows.with_columns(some=numbered("some"), back=numbered("inverse"))
    some, back = pl.col("some"), pl.col("back")
    filler = pl.when("object_individual").then(pl.lit(OWL.hasValue)).otherwise(pl.lit(OWL.someValuesFrom))
    over = pl.when(_INVERSE).then(back).otherwise(P)
    return merge(
        [
            describe(rows, _SUBJECT, (RDFS.subClassOf, some)),
            describe(
                rows.with_columns(over=over),
                some,
                (RDF.type, OWL.Restriction),
                (OWL.onProperty, pl.col("over")),
                (filler, _OBJECT),
            ),
            describe(rows.filter(_INVERSE), back, (OWL.inverseOf, P)),
        ]
    )


def _fitting(rows: pl.DataFrame, classes: Classes, destination: Destination) -> pl.DataFrame:
    """`rows` are best first, so that of two which exclude each other the better stays."""
    facts = property_facts(destination.known).filter(among(S, rows["p"]))
    children = defaultdict(list)
    theirs = destination.seed.edges.select(s=node(pl.col("child")), o=node(pl.col("parent")))
    for child, parent in pl.concat([theirs, classes.edges.select(S, O)]).rows() if len(facts) else ():
        children[parent].append(child)
    pair = pl.struct(pl.min_horizontal(S, O).alias("one"), pl.max_horizontal(S, O).alias("other"), P)
    characteristics = {
        OWL.FunctionalProperty: pl.struct(S, P).is_first_distinct(),
        OWL.InverseFunctionalProperty: pl.struct(O, P).is_first_distinct(),
        OWL.AsymmetricProperty: pair.is_first_distinct() & (S != O),
        OWL.IrreflexiveProperty: S != O,
    }
    for term, fact, values in facts.sort(RDF.type == P, S, P).rows():
        if fact == RDF.type:
            fits = characteristics[values[0]]
        else:
            fits = (S if fact == RDFS.domain else O).is_in(_under(values, children))
        rows = rows.filter(P.ne(term) | ACCEPTED | fits)
    return rows


def _under(tops: Iterable[str], children: dict[str, list[str]]) -> set[str]:
    found, waiting = set(tops), list(tops)
    while waiting:
        fresh = set(children.get(waiting.pop(), ())) - found
        found |= fresh
        waiting += fresh
    return found
