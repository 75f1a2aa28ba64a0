"""Verbs as object properties, under their clusters.

A property is written only if a statement, an admitted relation or a cluster of the field needs it. A verb
that the seed has a property for reuses it and adds no logic to it. Only new properties get a super-property,
and no property gets a domain or range, so the seed's entailments cannot change.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import hashed, property_name
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.model.reuse import Reused, reuse_properties
from ontogrow.ontology.triples import OG, OWL, RDF, RDFS, decimal, describe, instances, literal, merge, pairs
from ontogrow.tables import PART_OF

_OTHERS, _PREPOSITIONAL = "group: other verbs", "group: verbs with a preposition"
_CLUSTER, _PREPOSITION = "cluster: ", "preposition: "
_NEW = pl.Schema(
    dict.fromkeys(["key", "node", "label", "origin", "parent"], pl.String)
    | {"score": pl.Float64, "spellings": pl.List(pl.String)}
)


@dataclass(frozen=True)
class Verbs:
    new: pl.DataFrame  # The properties to add.
    properties: pl.DataFrame  # Each `predicate` with its `property`, `inverse`, and whether it is `minted`.
    clusters: dict[str, str]  # The term for each cluster's name.


def choose_verbs(
    content: Content, destination: Destination, records: pl.DataFrame, stated: pl.Series, *, grouped: bool
) -> Verbs:
    """The properties for the relation `records` and the `stated` predicates; if `grouped`, in clusters."""
    linked = records.filter(pl.col("node").is_not_null(), pl.col("verdict").ne_missing("rejected"))
    admitted = linked.filter((pl.col("status") != "attested") | pl.col("verdict").is_not_null())
    clusters = _field_clusters(content, set(linked.filter(role="object")["predicate"]) if grouped else set())
    parents = _parents({*stated, *admitted["predicate"]}, clusters, records)
    spellings = defaultdict(
        list, {key: [key] for key in {*parents, *records["predicate"]} if not _is_group(key)}
    )
    for verb, predicate in content.predicates.select("verb", "predicate").sort("verb").rows():
        if predicate in spellings and verb != predicate:
            spellings[predicate].append(verb)
    seeded = destination.seed.entities.filter(kind="property")
    removed = set(seeded.filter("deprecated")["key"])
    seeded = seeded.filter(~pl.col("deprecated"))
    theirs = reuse_properties(
        spellings, seeded.filter(~pl.col("key").str.contains(": ").fill_null(False)), content.lang
    )
    theirs |= {key: Reused(f"<{iri}>") for key, iri in seeded.select("key", "iri").drop_nulls().rows()}
    nodes = {key: reused.node for key, reused in theirs.items()}
    nodes |= _earlier_clusters(clusters, nodes, destination)
    wanted: dict[str, str | None] = {}
    for key in [key for key in parents if not _is_group(key)]:
        while key and key not in nodes and key not in wanted and key not in removed:
            parent = parents.get(key) if grouped else None
            while parent and parent in removed:
                parent = parents.get(parent)
            wanted[key], key = parent, parent or ""
    keys = sorted(wanted)
    earlier = destination.keyed(instances(destination.proposed, OWL.ObjectProperty))
    minted = destination.mint(pl.Series([_name(key) for key in keys], dtype=pl.String))
    nodes |= {key: earlier.get(key, term) for key, term in zip(keys, minted, strict=True)}
    wording = get_language(destination.lang).labels
    labels = {_OTHERS: wording.other_verbs, _PREPOSITIONAL: wording.prepositional_verbs}
    spellings[PART_OF] = [
        PART_OF,
        *(name for name in get_language(content.lang).properties.part_of if name != PART_OF),
    ]
    scores = {_CLUSTER + name: score for name, score in clusters.select("cluster", "score").rows()}
    rows = [
        (
            key,
            nodes[key],
            labels.get(key, key.removeprefix(_CLUSTER).replace(_PREPOSITION, "… ")),
            "cluster" if key in scores else "group" if _is_group(key) else "corpus",
            nodes.get(wanted[key] or ""),
            scores.get(key),
            spellings[key][1:],
        )
        for key in keys
    ]
    properties = pl.DataFrame(
        [(key, term, key in theirs and theirs[key].inverse, key in wanted) for key, term in nodes.items()],
        schema={"predicate": pl.String, "property": pl.String, "inverse": pl.Boolean, "minted": pl.Boolean},
        orient="row",
    )
    return Verbs(
        pl.DataFrame(rows, schema=_NEW, orient="row").sort("node"),
        properties,
        {key.removeprefix(_CLUSTER): nodes[key] for key in scores if key in nodes},
    )


def verb_triples(verbs: Verbs, destination: Destination) -> pl.DataFrame:
    conventions, node = destination.conventions, pl.col("node")
    return merge(
        [
            describe(
                verbs.new,
                node,
                (RDF.type, OWL.ObjectProperty),
                (RDFS.label, conventions.text(pl.col("label"))),
            ),
            describe(
                verbs.new.explode("spellings"),
                node,
                (conventions.synonym, conventions.text(pl.col("spellings"))),
            ),
            describe(
                verbs.new,
                node,
                (RDFS.subPropertyOf, pl.col("parent")),
                (OG.key, literal(pl.col("key"))),
                (OG.origin, literal(pl.col("origin"))),
                (OG.score, decimal(pl.col("score"))),
            ),
        ]
    )


def _field_clusters(content: Content, taking_a_class: set[str]) -> pl.DataFrame:
    """Each cluster with those of its predicates that take a class, if there are two or more."""
    predicate = pl.element().replace(content.predicates["verb"], content.predicates["predicate"])
    verbs = pl.col("verbs").list.eval(predicate.filter(predicate.is_in(taking_a_class)))
    clusters = content.clusters.with_columns(verbs.list.unique(maintain_order=True))
    return clusters.filter(pl.col("verbs").list.len() > 1)


def _parents(predicates: set[str], clusters: pl.DataFrame, records: pl.DataFrame) -> dict[str, str | None]:
    """The key above each key: a verb's smallest cluster, or else the group for its preposition."""
    parents: dict[str, str | None] = {}
    phrasal = set(records["verb"])
    for predicate in sorted(predicates):
        verb, _, last = predicate.rpartition(" ")
        if predicate == PART_OF:
            parents[predicate] = None
        elif verb and predicate not in phrasal:
            parents[predicate], parents[_PREPOSITION + last] = _PREPOSITION + last, _PREPOSITIONAL
        else:
            parents[predicate] = _OTHERS
    widest_first = clusters.sort(
        pl.col("verbs").list.len(), pl.col("parent").is_null(), "cluster", descending=True
    )
    kept = set(clusters["cluster"])
    for name, parent, members in widest_first.select("cluster", "parent", "verbs").rows():
        parents[_CLUSTER + name] = _CLUSTER + parent if parent in kept else None
        parents |= dict.fromkeys(members, _CLUSTER + name)
    return parents


def _is_group(key: str) -> bool:
    return key.startswith((_CLUSTER, _PREPOSITION)) or key in (_OTHERS, _PREPOSITIONAL)


def _name(key: str) -> str:
    return (
        hashed("-".join(re.findall(r"[a-zà-öø-ÿ]+", key)[:5]), key) if _is_group(key) else property_name(key)
    )


def _earlier_clusters(
    clusters: pl.DataFrame, nodes: dict[str, str], destination: Destination
) -> dict[str, str]:
    """A cluster changes its name as it grows. It is still the seed's cluster that holds most of its verbs."""
    earlier = {term for key, term in nodes.items() if key.startswith(_CLUSTER)}
    above = dict(
        pairs(destination.known, RDFS.subPropertyOf).filter(pl.col("o").is_in(earlier)).sort("o").rows()
    )

    def holders(term: str | None) -> list[str]:
        found: list[str] = []
        while (term := above.get(term)) and term not in found:
            found.append(term)
        return found

    found = {}
    for name, members in clusters.select("cluster", "verbs").rows() if earlier else []:
        votes = Counter(holder for verb in members for holder in holders(nodes.get(verb)))
        most = [holder for holder, count in votes.items() if 2 * count >= len(members)]
        if most and _CLUSTER + name not in nodes:
            found[_CLUSTER + name] = max(most, key=lambda holder: (len(holders(holder)), holder))
    return found
