"""Verbs as object properties, under their clusters.

A verb that the seed already has a property for reuses it and adds no logic to it. Only new properties get a
super-property, and no property gets a domain or range, so the seed's entailments cannot change.
"""

import re
from collections import Counter
from dataclasses import dataclass

import polars as pl

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language
from ontogrow.ontology.iris import hashed, property_name
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.model.relations import PHRASE
from ontogrow.ontology.reading.labels import split_humps
from ontogrow.ontology.triples import OG, OWL, RDF, RDFS, decimal, describe, literal, pairs

_OTHERS, _PREPOSITIONAL = "group: other verbs", "group: verbs with a preposition"
_CLUSTER, _PREPOSITION = "cluster: ", "preposition: "


@dataclass(frozen=True)
class Verbs:
    new: pl.DataFrame  # The properties to add: `key`, `node`, `label`, `origin`, `parent`, `score`.
    properties: dict[str, str]  # The term for each phrase.
    clusters: dict[str, str]  # The term for each cluster's name.


def choose_verbs(
    records: pl.DataFrame, clusters: pl.DataFrame, destination: Destination, *, grouped: bool
) -> Verbs:
    """The properties that the records use and, if `grouped`, the clusters with all their verbs."""
    parents = _parents(records, clusters if grouped else clusters.clear())
    phrases = [key for key in parents if not key.startswith((_CLUSTER, _PREPOSITION))]
    seeded = destination.seed.entities.filter(pl.col("kind") == "property").sort("iri")
    removed = set(seeded.filter("deprecated")["key"])
    nodes = _match(phrases, seeded.filter(~pl.col("deprecated")), destination.lang)
    nodes |= _earlier_clusters(clusters, nodes, destination)
    wanted: dict[str, str | None] = {}
    for key in phrases:
        while key and key not in nodes and key not in wanted and key not in removed:
            parent = parents.get(key) if grouped else None
            while parent and parent in removed:
                parent = parents.get(parent)
            wanted[key], key = parent, parent or ""
    keys = sorted(wanted)
    nodes |= zip(
        keys, destination.mint(pl.Series([_name(key) for key in keys], dtype=pl.String)), strict=True
    )
    wording = get_language(destination.lang).labels
    labels = {_OTHERS: wording.other_verbs, _PREPOSITIONAL: wording.prepositional_verbs}
    scores = {_CLUSTER + name: score for name, score in clusters.select("cluster", "score").rows()}
    rows = [
        (
            key,
            nodes[key],
            labels.get(key, key.removeprefix(_CLUSTER).replace(_PREPOSITION, "… ")),
            "cluster" if key in scores else "group" if _is_group(key) else "corpus",
            nodes.get(wanted[key] or ""),
            scores.get(key),
        )
        for key in keys
    ]
    columns = dict.fromkeys(["key", "node", "label", "origin", "parent"], pl.String) | {"score": pl.Float64}
    new = pl.DataFrame(rows, schema=columns, orient="row").sort("node")
    return Verbs(new, nodes, {key.removeprefix(_CLUSTER): nodes[key] for key in scores if key in nodes})


def verb_triples(verbs: Verbs, lang: str) -> pl.DataFrame:
    return describe(
        verbs.new,
        pl.col("node"),
        (RDF.type, OWL.ObjectProperty),
        (RDFS.label, literal(pl.col("label"), lang)),
        (RDFS.subPropertyOf, pl.col("parent")),
        (OG.key, literal(pl.col("key"))),
        (OG.origin, literal(pl.col("origin"))),
        (OG.score, decimal(pl.col("score"))),
    )


def _parents(records: pl.DataFrame, clusters: pl.DataFrame) -> dict[str, str | None]:
    """The key above each key: a verb's smallest cluster, or else the group for its preposition."""
    parents: dict[str, str | None] = {}
    # Most verbs with a preposition take no class ("bake for" a minute), and would only lengthen the tree.
    records = records.filter(PHRASE.eq(pl.col("verb")) | pl.col("node").is_not_null())
    slots = records.select("verb", "role", phrase=PHRASE).unique().sort("phrase", "verb", "role")
    for verb, role, phrase in slots.rows():
        parents[phrase] = _OTHERS if phrase == verb else _PREPOSITION + role
        if phrase != verb:
            parents[_PREPOSITION + role] = _PREPOSITIONAL
    widest_first = clusters.sort(
        pl.col("verbs").list.len(), pl.col("parent").is_null(), "cluster", descending=True
    )
    for name, parent, members in widest_first.select("cluster", "parent", "verbs").rows():
        parents[_CLUSTER + name] = parent and _CLUSTER + parent
        parents |= dict.fromkeys(members, _CLUSTER + name)
    return parents


def _is_group(key: str) -> bool:
    return key.startswith((_CLUSTER, _PREPOSITION)) or key in (_OTHERS, _PREPOSITIONAL)


def _name(key: str) -> str:
    return (
        hashed("-".join(re.findall(r"[a-zà-öø-ÿ]+", key)[:5]), key) if _is_group(key) else property_name(key)
    )


def _match(phrases: list[str], seeded: pl.DataFrame, lang: str) -> dict[str, str]:
    """The seed's property for each key: the one made from it, or else the one that its words name."""
    rows = seeded.select("iri", "key", "label", "synonyms").rows()
    named: dict[str, str] = {}
    labels = [(iri, label) for iri, key, label, _ in rows if not _is_group(key or "")]
    for iri, name in labels + [(iri, synonym) for iri, _, _, synonyms in rows for synonym in synonyms]:
        named.setdefault(split_humps(name).lower().replace("-", " ").removeprefix("to "), f"<{iri}>")
    found = {}
    for phrase in phrases:
        verb, *rest = phrase.replace("-", " ").split(" ")
        forms = [verb, *load_inflector(lang).third_persons(verb)]  # Properties are named by either.
        if matches := [named[name] for form in forms if (name := " ".join([form, *rest])) in named]:
            found[phrase] = matches[0]
    return found | {key: f"<{iri}>" for iri, key, _, _ in rows if key}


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
