"""Relation records, and the links from verbs to classes that they back.

A link is an annotation, not logic: ranges intersect, and a restriction would claim too much.
"""

from dataclasses import dataclass

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import class_name, hashed, property_name
from ontogrow.ontology.model.classes import Classes
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.model.evidence import KEY
from ontogrow.ontology.model.sources import Sources
from ontogrow.ontology.model.verbs import Verbs
from ontogrow.ontology.triples import (
    DCAM,
    OG,
    OWL,
    PROV,
    RDF,
    RDFS,
    among,
    annotate,
    decimal,
    describe,
    integer,
    literal,
    merge,
    numbered,
)

_VERB, _ROLE, _TERM, _STATUS = pl.col("verb"), pl.col("role"), pl.col("term"), pl.col("status")
_VERDICT, _RECORD = pl.col("verdict"), pl.col("record")
# The property of a relation: a verb, with its preposition if it has one.
PHRASE = pl.when(_ROLE.is_in(["object", "subject"])).then(_VERB).otherwise(_VERB + " " + _ROLE)
# The annotation that links that property to the term's class. A seed's property may run the other way.
_HAS_LINK = _ROLE.is_in(["object", "subject"]) | ~pl.col("inverse")
_LINK = (
    pl.when(_ROLE.eq("subject") != pl.col("inverse"))
    .then(pl.lit(DCAM.domainIncludes))
    .otherwise(pl.lit(DCAM.rangeIncludes))
)
MIN_LINK_COUNT = 2  # An attested relation that is rarer has its link only beside the ontology.
_STATUSES = [
    "attested",
    "unattested",
    "induced",
    "lifted",
]  # Of two records behind one link, the first counts.


@dataclass(frozen=True)
class Relations:
    records: pl.DataFrame  # Best first within each status. `node` is the class of the term, or null.
    offered: dict[str, int]  # How many of each status there were before the caps.


def choose_relations(
    content: Content,
    destination: Destination,
    classes: Classes,
    decisions: pl.DataFrame,
    *,
    accepted_only: bool,
) -> Relations:
    decided = decisions.filter("last", pl.col("kind") == "relation")
    decided = decided.select("role", "verdict", verb="item", term="target")
    refused = content.terms.filter(_STATUS == "rejected")["term"]
    removed = destination.seed.entities.filter("deprecated", pl.col("kind") == "property")["key"].drop_nulls()
    terms = classes.concepts.select("node", term="terms").explode("term").drop_nulls()
    # A class that a person added has no term, so a decision names it by its key.
    terms = pl.concat([terms, classes.concepts.filter("new").select("node", term="concept")])
    terms = terms.unique("term", keep="first")

    def usable(table: pl.DataFrame, status: str) -> pl.DataFrame:
        table = table.join(terms, on="term", how="left").with_columns(status=pl.lit(status))
        return table.filter(_VERDICT.is_not_null() | ~(among(_TERM, refused) | among(PHRASE, removed)))

    attested = content.relations.select("verb", "role", "count", term="object")
    attested = usable(attested.join(decided, on=KEY, how="left"), "attested")
    induced = (
        content.induced.rename({"object": "term"})
        .select(*KEY, "score", "source_verb", "sisters", "cluster", "parts", "status")
        .join(attested, on=KEY, how="anti")
        .join(decided, on=KEY, how="left")
        .filter(_VERDICT.is_not_null() | _STATUS.is_in(["validated", "accepted"]))
    )
    induced = usable(induced.drop_nulls("source_verb"), "induced")
    unattested = usable(
        decided.join(attested, on=KEY, how="anti").join(induced, on=KEY, how="anti"), "unattested"
    )
    kept = _best(induced, "score", content.caps.induced, _VERDICT.is_not_null())
    sources = kept.select("role", "term", verb="source_verb", source=True).unique()
    needed = _VERDICT.is_not_null() | pl.col("source").is_not_null()
    sourced = _best(attested.join(sources, on=KEY, how="left"), "count", content.caps.attested, needed)
    lifted = (
        content.hierarchy.lifted.join(classes.concepts.select("concept", "node", term="label"), on="concept")
        .join(decided.filter(_VERDICT == "rejected"), on=KEY, how="anti")
        .filter(~among(PHRASE, removed))
        .select(*KEY, "concept", "node", "score", "members", status=pl.lit("lifted"))
    )
    chosen = _best(lifted, "score", content.caps.lifted, pl.lit(False))
    records = pl.concat([sourced.drop("source"), unattested.sort(KEY), kept, chosen], how="diagonal")
    same = content.predicates["verb"], content.predicates["predicate"]
    verb = _VERB.replace(*same)
    predicate = (
        pl.when(_ROLE.is_in(["object", "subject"])).then(verb).otherwise((verb + " " + _ROLE).replace(*same))
    )
    records = records.with_columns(predicate=predicate)
    if accepted_only:
        return Relations(_named(records.filter(_VERDICT == "accepted"), destination), {})
    offered = {"attested": len(attested), "induced": len(induced), "lifted": len(lifted)}
    return Relations(_named(records, destination), offered)


def relation_triples(
    records: pl.DataFrame, verbs: Verbs, cited: pl.DataFrame, sources: Sources, build: str
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The links for the ontology, and the records for the file beside it.

    The ontology annotates the links that are inferred or accepted. An attested one is a plain triple there,
    and is annotated beside it, since there are thousands and each would repeat its record.
    """
    lang = sources.destination.lang
    first = (
        cited.filter(turn=0)
        .join(sources.documents, on="doc")
        .select("role", "term", "source", source_verb="verb")
    )
    records = (
        records.join(verbs.properties, on="predicate", how="left")
        .join(first, on=["source_verb", "role", "term"], how="left")
        .with_columns(pl.col("cluster").replace_strict(verbs.clusters, default=None, return_dtype=pl.String))
        .sort("record")
    )
    subject = _ROLE == "subject"
    words = pl.when(subject).then(_TERM + " " + _VERB).otherwise(PHRASE + " " + _TERM)
    label = pl.when(_STATUS == "attested").then(words).otherwise(words + " (" + _STATUS + ")")
    figures = (
        (OG.status, literal(_STATUS)),
        (OG.verdict, literal(_VERDICT)),
        (OG.count, integer(pl.col("count"))),
        (OG.score, decimal(pl.col("score"))),
    )
    links = choose_links(records)
    triple = pl.col("property"), pl.col("link"), pl.col("node")
    described = describe(
        records,
        _RECORD,
        (RDF.type, OWL.NamedIndividual),
        (RDF.type, OG.Relation),
        (RDFS.label, literal(label, lang)),
        (OG.verb, pl.col("property")),
        (OG.object, pl.col("node")),
        (OG.lemma, literal(_VERB)),
        (OG.role, literal(_ROLE)),
        (OG.term, literal(_TERM)),
        *figures,
        (OG.cluster, pl.col("cluster")),
        (PROV.wasGeneratedBy, pl.when(_STATUS.is_in(["induced", "lifted"])).then(pl.lit(build))),
    )
    plain = (_STATUS == "attested") & _VERDICT.is_null()
    notes = *figures, (OG.record, _RECORD)
    origin = (
        (OG.sourceVerb, literal(pl.col("source_verb"))),
        (OG.basis, literal("the verb also takes " + pl.col("sisters").list.join(", ").replace("", None))),
        (sources.destination.conventions.source, literal(pl.col("source"))),
    )
    ontology = [
        annotate(links.filter(~plain), numbered("axiomL"), triple, *notes, *origin),
        describe(links.filter(plain, "minted", pl.col("count") >= MIN_LINK_COUNT), triple[0], triple[1:]),
    ]
    beside = annotate(links.filter(plain), numbered("axiomR"), triple, *notes)
    return merge(ontology), merge([beside, described, _derivations(records), _score_parts(records)])


def choose_links(records: pl.DataFrame) -> pl.DataFrame:
    """The record that speaks for each `link` from a `property` to a `node`; an attested one comes first."""
    return (
        records.filter(_VERDICT.ne_missing("rejected"))
        .drop_nulls(["property", "node"])
        .filter(_HAS_LINK)
        .with_columns(link=_LINK)
        .sort(
            "property",
            "link",
            "node",
            _STATUS.cast(pl.Enum(_STATUSES)),
            -pl.col("count").cast(pl.Int64),
            "record",
        )
        .unique(["property", "link", "node"], keep="first", maintain_order=True)
    )


def _best(table: pl.DataFrame, by: str, room: int, needed: pl.Expr) -> pl.DataFrame:
    """What is needed, then relations with classes before those with other terms, by rank."""
    ranked = table.with_columns(needed=needed).sort(
        "needed", pl.col("node").is_not_null(), by, *KEY, descending=[True] * 3 + [False] * 3, nulls_last=True
    )
    chosen = ranked.filter(pl.col("needed") | (pl.int_range(pl.len()) < room)).drop("needed")
    return chosen.sort(by, *KEY, descending=[True, False, False, False], nulls_last=True)


def _named(records: pl.DataFrame, destination: Destination) -> pl.DataFrame:
    """`chop--Onion`, `bake--in--Oven`, `Water--boil`, and `chop--Vegetable--lifted` for a whole class."""
    verb, role = (pl.lit(spelled(records[column], property_name)) for column in ("verb", "role"))
    term = pl.lit(spelled(records.select(pl.coalesce("concept", "term")).to_series(), class_name))
    name = (
        pl.when(_ROLE == "object")
        .then(verb + "--" + term)
        .when(_ROLE == "subject")
        .then(term + "--" + verb)
        .otherwise(verb + "--" + role + "--" + term)
    )
    return records.with_columns(
        record=destination.record(pl.when(_STATUS == "lifted").then(name + "--lifted").otherwise(name))
    )


def _derivations(records: pl.DataFrame) -> pl.DataFrame:
    """An induced relation derives from its source, and a lifted one from its members' relations."""
    attested = records.filter(_STATUS == "attested").select(*KEY, source="record")
    induced = records.select("role", "term", "record", verb="source_verb")
    lifted = records.select("role", "record", "verb", term="members").explode("term")
    derived = pl.concat([induced, lifted], how="diagonal").join(attested, on=KEY).sort("record", "source")
    return describe(derived, _RECORD, (PROV.wasDerivedFrom, pl.col("source")))


def _score_parts(records: pl.DataFrame) -> pl.DataFrame:
    parts = records.select("record", "parts").explode("parts").drop_nulls().unnest("parts")
    parts = parts.with_columns(part=spelled(parts["name"], _part_property))
    part = pl.col("part")
    declared = describe(
        parts.select("part", "name").unique().sort("part"),
        part,
        (RDF.type, OWL.AnnotationProperty),
        (RDFS.subPropertyOf, OG.scorePart),
        (RDFS.label, literal(pl.col("name"))),
    )
    return merge([describe(parts, _RECORD, (part, decimal(pl.col("value")))), declared])


def _part_property(name: str) -> str:
    local = class_name(name.replace("_", " "))
    return f"<{OG.iri}score-{local if local.isascii() else hashed('part', name)}>"
