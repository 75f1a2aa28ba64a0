"""What an earlier build left in an ontology that is now the seed.

An export lists a fingerprint of each triple that nobody had reviewed. A triple that comes back with its
fingerprint is still a proposal; one that was edited or added has none, and is the user's; and a fingerprint
without its triple is a deletion. An entity is still a proposal while nothing but proposals mention it.
Records and counts are made again by every build.
"""

import base64
import json
import re
from dataclasses import dataclass

import polars as pl
import xxhash

from ontogrow.ontology.conventions import SOURCES, SYNONYMS
from ontogrow.ontology.triples import (
    DCAM,
    OG,
    OIO,
    OWL,
    RDF,
    RDFS,
    SKOS,
    O,
    P,
    S,
    among,
    axioms,
    instances,
    is_named,
    merge,
    number_of,
    pairs,
    text_of,
)
from ontogrow.ontology.vocabulary import is_record, vocabulary

SPO = ["s", "p", "o"]
MANIFEST = (OG.namespace, OG.classes, OG.properties, OG.proposed, OG.documents, OG.words)
_LABELS = (RDFS.label, SKOS.prefLabel)
_LINKS = (DCAM.rangeIncludes, DCAM.domainIncludes)
_DECLARED = P.eq(RDF.type) & (OWL.holds(O) | O.eq(SKOS.Concept))
_REIFYING = P.is_in([OWL.annotatedSource, OWL.annotatedProperty, OWL.annotatedTarget])


@dataclass(frozen=True)
class Earlier:
    """A file's triples, sorted by whose they are."""

    own: pl.DataFrame
    proposed: pl.DataFrame  # The untouched proposals, with the axioms that annotate them.
    deleted: pl.DataFrame  # The `fingerprint` of each proposal that the user took out.


def is_grown(triples: pl.DataFrame) -> bool:
    """Whether a build wrote any of the triples."""
    return not triples.filter(OG.holds(P) | is_record()).is_empty()


def separate(triples: pl.DataFrame) -> Earlier:
    listed = pairs(triples, OG.proposed).select(fingerprint=text_of(O).str.extract_all(r"\S+"))
    listed = listed.explode("fingerprint", empty_as_null=False)
    if not is_grown(triples):
        return Earlier(triples, merge([]), listed)
    triples = triples.unique(maintain_order=True)
    found, fingerprinted = fingerprints(triples, triples), OG.proposed in triples["p"]
    triples = _without_records(triples)
    marked = found.join(listed, on="fingerprint") if fingerprinted else _unlisted(found, triples)
    ours = OG.holds(P) | _REIFYING | P.is_in([RDF.type, OIO.hasSynonymType, *SOURCES])
    notes = axioms(triples).join(marked, on=SPO, how="semi")
    marked = marked.join(notes.filter(among(pl.col("axiom"), triples.filter(~ours)["s"])), on=SPO, how="anti")
    rows = triples.join(marked.select(*SPO, mark=True).unique(), on=SPO, how="left", maintain_order="left")
    mark = pl.col("mark").is_not_null() | among(S, notes.join(marked, on=SPO, how="semi")["axiom"])
    entities = _untouched(rows.filter(~mark), marked)
    # What the user has touched keeps its name, and a property its place, since no table holds them.
    kept = P.is_in([*_LABELS, RDFS.subPropertyOf, SKOS.inScheme, OIO.hasOBONamespace, *SOURCES]) & is_named(S)
    kept = kept | (P.eq(RDF.type) & is_named(S))
    # An editor declares the classes at the ends of a statement as individuals too.
    ends = marked.filter(among(P, instances(triples, OWL.ObjectProperty)))
    punned = among(S, pl.concat([ends["s"], ends["o"]])) & among(S, instances(triples, OWL.Class))
    rows = rows.filter(~(punned & O.eq(OWL.NamedIndividual)))
    rows = rows.with_columns(mark=among(S, entities) | (mark & ~kept))
    deleted = listed.join(found, on="fingerprint", how="anti")
    return Earlier(rows.filter(~pl.col("mark")).select(SPO), rows.filter("mark").select(SPO), deleted)


def fingerprints(triples: pl.DataFrame, context: pl.DataFrame) -> pl.DataFrame:
    """The triples that a build may have proposed, each with a hash that outlives a change of IRI.

    `context` gives the keys of the entities.
    """
    keys = pairs(context, OG.key).sort(O).unique("s", keep="first")
    annotated = axioms(triples).filter(among(pl.col("axiom"), triples.filter(OG.holds(P))["s"]))
    about = among(S, keys["s"]) | among(O, keys["s"]) | among(S, annotated["s"])
    rows = triples.filter(about, is_named(S), ~OG.holds(P), ~_DECLARED)
    terms = (term.replace(keys["s"], keys["o"]) for term in (S, P, O))
    spelled = rows.select(pl.concat_str(*terms, separator=" ")).to_series()
    digests = b"".join([xxhash.xxh3_64_digest(text)[:6] for text in spelled.cast(pl.Binary).to_list()])
    hashes = re.findall(".{8}", base64.urlsafe_b64encode(digests).decode())  # Six bytes are eight letters.
    return rows.with_columns(fingerprint=pl.Series(hashes, dtype=pl.String))


def unreviewed(triples: pl.DataFrame, context: pl.DataFrame) -> pl.DataFrame:
    """The triples that carry no verdict, of those that `context` annotates or not."""
    decided = axioms(context).filter(among(pl.col("axiom"), pairs(context, OG.verdict)["s"]))
    return triples.join(decided, on=SPO, how="anti", maintain_order="left")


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


def corpus_size(triples: pl.DataFrame) -> tuple[int, int]:
    """The documents and words that an export was built from. Version 0.1.0 shows only the cited documents."""
    documents, words = (
        int(pairs(triples, count).select(number_of(O).max()).item() or 0)
        for count in (OG.documents, OG.words)
    )
    return documents or len(instances(triples, OG.Document)), words


def earlier_namespace(triples: pl.DataFrame) -> str | None:
    names: list[str] = sorted(pairs(triples, OG.namespace).select(text_of(O))["o"].drop_nulls())
    return names[0] if names else None


def _untouched(others: pl.DataFrame, proposed: pl.DataFrame) -> pl.Series:
    """The entities with one key and a proposed label, which none of the `others` judges or mentions."""
    keyed = pairs(others, OG.key).filter(S.is_unique(), among(S, pairs(proposed, *_LABELS)["s"]))["s"]
    said = others.filter(~_DECLARED, ~OG.holds(P) | P.eq(OG.verdict))
    touched = pl.concat([said["s"], said["p"], said["o"]]).unique()
    above = pl.concat([pairs(proposed, RDFS.subPropertyOf), pairs(proposed, RDF.type)])
    while len(more := above.filter(among(S, touched), ~among(O, touched))["o"]):
        touched = pl.concat([touched, more])
    return keyed.filter(~keyed.is_in(touched.implode()))


def _unlisted(found: pl.DataFrame, triples: pl.DataFrame) -> pl.DataFrame:
    """The proposals of an export that lists no fingerprints, as far as their annotations show them."""
    scored = axioms(triples).filter(among(pl.col("axiom"), pairs(triples, OG.origin, OG.score)["s"]))
    keys = pairs(triples, OG.key).select(S, key=text_of(O)).unique("s")
    same = text_of(O).str.to_lowercase() == pl.col("key").str.to_lowercase().str.replace("^[a-z]+: ", "")
    groups = among(S, pairs(triples, OG.origin).filter(O.eq('"group"'))["s"])
    plain = found.join(keys, on="s").filter(
        (P.is_in(_LABELS) & (same | (groups & among(S, instances(triples, OWL.ObjectProperty)))))
        | P.is_in(
            [
                SKOS.definition,
                *SYNONYMS,
                SKOS.inScheme,
                SKOS.topConceptOf,
                OIO.hasOBONamespace,
                *SOURCES,
                *_LINKS,
            ]
        )
        | (P.eq(RDFS.subPropertyOf) & among(O, keys["s"]))
    )
    return unreviewed(pl.concat([found.join(scored, on=SPO, how="semi"), plain.drop("key")]), triples)


def _without_records(triples: pl.DataFrame) -> pl.DataFrame:
    """All but what every build writes afresh. A comment that the user put on a record stays."""
    ours = pl.concat([vocabulary()["s"], pl.Series([RDF.type, RDFS.label])])
    links = axioms(triples).filter(P.is_in(_LINKS), among(pl.col("axiom"), pairs(triples, OG.status)["s"]))
    stale = (
        OG.holds(S)
        | among(S, links["axiom"])
        | (among(S, triples.filter(is_record() | P.eq(OG.namespace))["s"]) & (among(P, ours) | OG.holds(P)))
        | P.is_in([OG.slot, OG.predicate, OG.inversePredicate, *MANIFEST])
        | (P.eq(OG.count) & is_named(S))
    )
    known = pl.concat([links.select(SPO), vocabulary()])
    return triples.filter(~stale).join(known, on=SPO, how="anti", maintain_order="left")
