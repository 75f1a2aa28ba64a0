"""Decisions, each an annotation with its author and time on the record of what was decided."""

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import class_name, hashed
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.triples import DCTERMS, OA, OG, OWL, RDF, RDFS, XSD, describe, literal, merge, typed
from ontogrow.terms.variants import resolve

_KIND, _ITEM, _TARGET = pl.col("kind"), pl.col("item"), pl.col("target")


def resolve_decisions(content: Content) -> pl.DataFrame:
    """The decisions with each word as the tables spell it, and `verdict` as "accepted" or "rejected".

    `last` marks the latest decision on each thing.
    """
    decisions = content.decisions
    typed_words = [word for word in dict.fromkeys([*decisions["item"], *decisions["target"]]) if word]
    found = resolve(typed_words, content.terms, content.lang) if typed_words else []
    terms = {word: term or word for word, term in zip(typed_words, found, strict=True)}
    relation, role = _KIND == "relation", pl.col("role").fill_null("")
    return decisions.with_columns(
        item=pl.when(relation).then(_ITEM.str.to_lowercase()).otherwise(_ITEM.replace(terms)),
        target=pl.when(_KIND == "rename").then(_TARGET).otherwise(_TARGET.replace(terms)).fill_null(""),
        role=pl.when(relation & (role == "")).then(pl.lit("object")).otherwise(role),
        verdict=pl.col("verdict") + "ed",
    ).with_columns(last=pl.struct("kind", "item", "target", "role").is_last_distinct())


def decision_triples(
    decisions: pl.DataFrame, records: pl.DataFrame, named: pl.DataFrame, destination: Destination
) -> pl.DataFrame:
    """`records` are the relation records; `named` gives the class that each word names."""
    about = records.filter(pl.col("status") != "lifted").select("role", "record", item="verb", target="term")
    on_relations = decisions.filter(_KIND == "relation").join(about, on=["item", "role", "target"])
    others = decisions.filter(_KIND != "relation")
    item, target = (pl.lit(spelled(others[column], class_name)) for column in ("item", "target"))
    target = pl.when(_TARGET != "").then("--" + target).otherwise(pl.lit(""))
    others = others.with_columns(record=destination.record("proposal." + _KIND + "--" + item + target))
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
