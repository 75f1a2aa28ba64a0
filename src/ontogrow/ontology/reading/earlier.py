"""What an earlier build left in an ontology that is now the seed.

Its classes and properties are the user's now, and stay with the scores that they were proposed with.
Its records, links and counts are made again.
"""

import json

import polars as pl

from ontogrow.ontology.triples import DCAM, OG, OWL, RDF, RDFS, O, P, S, among, pairs, text_of
from ontogrow.ontology.vocabulary import is_record, vocabulary


def has_records(triples: pl.DataFrame) -> bool:
    return not triples.filter(is_record()).is_empty()


def without_records(triples: pl.DataFrame) -> pl.DataFrame:
    """All but what every build writes afresh. A comment that the user put on a record stays."""
    if not has_records(triples):
        return triples
    ours = pl.concat([vocabulary()["s"], pl.Series([RDF.type, RDFS.label])])
    links = (
        triples.filter(P.eq(OWL.annotatedProperty), O.is_in([DCAM.rangeIncludes, DCAM.domainIncludes]))
        .filter(among(S, triples.filter(P.eq(OG.status))["s"]))
        .select(axiom=S, p=O)
        .join(pairs(triples, OWL.annotatedSource).select(axiom=S, s=O), on="axiom")
        .join(pairs(triples, OWL.annotatedTarget).select(axiom=S, o=O), on="axiom")
    )
    stale = (
        OG.holds(S)
        | among(S, links["axiom"])
        | (among(S, triples.filter(is_record())["s"]) & (among(P, ours) | OG.holds(P)))
        | P.is_in([OG.evidence, OG.count, OG.slot])
    )
    known = pl.concat([links.select(S, P, O), vocabulary()])
    return triples.filter(~stale).join(known, on=["s", "p", "o"], how="anti", maintain_order="left")


def manifest(triples: pl.DataFrame, predicate: str) -> dict[str, list[str]]:
    """Each key that earlier builds made a class (og:classes) or property (og:properties) from, with its
    other terms. It is a literal, which outlives the deletion of the entity in an editor."""
    made: dict[str, list[str]] = {}
    for text in sorted(pairs(triples, predicate).select(text_of(O))["o"].drop_nulls()):
        try:
            made |= {key: terms for key, *terms in json.loads(text)}
        except (ValueError, TypeError):
            continue  # Edited by hand: the deletions that it recorded are forgotten.
    return made


def earlier_namespace(triples: pl.DataFrame) -> str | None:
    names: list[str] = sorted(pairs(triples, OG.namespace).select(text_of(O))["o"].drop_nulls())
    return names[0] if names else None
