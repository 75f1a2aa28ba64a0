"""Decisions, each an annotation with its author and time on the record of what was decided."""

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import class_name, hashed, property_name
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.triples import (
    DCTERMS,
    OA,
    OG,
    OWL,
    RDF,
    RDFS,
    XSD,
    among,
    describe,
    literal,
    merge,
    typed,
)

_KIND, _ITEM, _TARGET = pl.col("kind"), pl.col("item"), pl.col("target")


def reviews(content: Content) -> pl.DataFrame:
    """People's decisions, with `verdict` as "accepted" or "rejected". `last` marks the latest on a thing."""
    role = pl.col("role").fill_null("")
    decisions = content.decisions.with_columns(
        _TARGET.fill_null(""),
        role=pl.when(_KIND == "relation", role == "").then(pl.lit("object")).otherwise(role),
        verdict=pl.col("verdict") + "ed",
    )
    return decisions.with_columns(last=pl.struct("kind", "item", "target", "role").is_last_distinct())


def decision_triples(
    decisions: pl.DataFrame, records: pl.DataFrame, concepts: pl.DataFrame, destination: Destination
) -> pl.DataFrame:
    """`records` are the relation records; `concepts` are the classes, with their `node`."""
    if decisions.is_empty():
        return merge([])
    named = concepts.select("node", word=pl.concat_list("concept", pl.col("terms").fill_null([]))).explode(
        "word"
    )
    named = named.filter(among(pl.col("word"), decisions["item"])).unique("word", keep="first")
    about = records.filter(pl.col("status") != "lifted").select("role", "record", item="verb", target="term")
    on_relations = decisions.filter(_KIND == "relation").join(about, on=["item", "role", "target"])
    others = decisions.filter(_KIND != "relation")
    item, target = (pl.lit(spelled(others[column], class_name)) for column in ("item", "target"))
    target = pl.when(_TARGET != "").then("--" + target).otherwise(pl.lit(""))
    role = pl.when(pl.col("role") != "").then("--" + pl.lit(spelled(others["role"], property_name)))
    name = pl.concat_str("proposal." + _KIND + "--" + item, role, target, ignore_nulls=True)
    others = others.with_columns(record=destination.record(name))
    parts = _ITEM, pl.col("role").replace("object", ""), _TARGET
    words = pl.concat_str([part.replace("", None) for part in parts], separator=" / ", ignore_nulls=True)
    proposals = others.filter("last").join(named.select("node", item="word"), on="item", how="left")
    rows = pl.concat([on_relations, others], how="diagonal").sort("time", "id")
    names = spelled(rows["id"], lambda key: key if key.isascii() and key.isalnum() else hashed("id", key))
    time = pl.col("time").str.to_datetime("%+", time_zone="UTC", strict=False).dt.strftime("%FT%T%.fZ")
    return merge(
        [
            describe(
                rows.with_columns(name=names),
                destination.record("decision." + pl.col("name")),
                (RDF.type, OWL.NamedIndividual),
                (RDF.type, OG.Decision),
                (RDFS.label, literal(pl.format("{} {}: {}", "verdict", _KIND, words))),
                (OG.kind, literal(_KIND)),
                (OA.hasTarget, pl.col("record")),
                (OA.bodyValue, literal(pl.col("verdict"))),
                (DCTERMS.creator, literal(pl.col("author"))),
                (DCTERMS.created, typed(time, XSD.dateTime)),
            ),
            describe(
                proposals.sort("record"),
                pl.col("record"),
                (RDF.type, OWL.NamedIndividual),
                (RDF.type, OG.Proposal),
                (RDFS.label, literal(pl.format("{}: {}", _KIND, words))),
                (OG.term, literal(_ITEM)),
                (OG.target, literal(_TARGET.replace("", None))),
                (OG.object, pl.col("node")),
                (OG.verdict, literal(pl.col("verdict"))),
            ),
        ]
    )
