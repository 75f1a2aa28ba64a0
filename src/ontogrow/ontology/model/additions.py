"""Everything that a build adds to its seed, in the order in which a reader meets it."""

import json
from dataclasses import dataclass

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.model.classes import choose_classes, class_triples
from ontogrow.ontology.model.decisions import decision_triples, resolve_decisions
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.model.evidence import evidence_triples
from ontogrow.ontology.model.relations import choose_relations, relation_triples
from ontogrow.ontology.model.verbs import choose_verbs, verb_triples
from ontogrow.ontology.reading.earlier import manifest
from ontogrow.ontology.triples import (
    DCTERMS,
    OG,
    OWL,
    RDF,
    RDFS,
    describe,
    instances,
    listed,
    literal,
    merge,
    on_one_line,
)


@dataclass(frozen=True)
class Additions:
    triples: pl.DataFrame
    added: dict[str, int]
    capped: dict[str, tuple[int, int]]


def build_additions(
    content: Content, destination: Destination, *, evidence: bool, accepted_only: bool, with_seed: bool
) -> Additions:
    """`with_seed` says that the triples will share a file with the seed's."""
    decisions = resolve_decisions(content)
    classes = choose_classes(content, destination, decisions, accepted_only=accepted_only)
    relations = choose_relations(content, destination, classes, decisions, accepted_only=accepted_only)
    records, build = relations.records, f"<{destination.prefix}ontogrow.build>"
    verbs = choose_verbs(records, content.clusters, destination, grouped=not accepted_only)
    links, described = relation_triples(records, verbs.properties, verbs.clusters, build, content.lang)
    if accepted_only:
        decisions = decisions.filter("last", pl.col("verdict") == "accepted")
    parts = [class_triples(classes, destination), verb_triples(verbs, content.lang), links, described]
    parts.append(decision_triples(decisions, records, classes.named, destination))
    cited, citable = merge([]), 0
    if evidence:
        cited, citable = evidence_triples(content, destination, records, classes.edges, renew=with_seed)

    new = classes.concepts.filter("new")
    statuses = dict(records["status"].value_counts().rows())
    origins = dict(verbs.new["origin"].value_counts().rows())
    noun = "concepts" if destination.thesaurus else "classes"
    added = {
        noun: len(new),
        "parent links": len(classes.edges),
        "verbs": origins.get("corpus", 0),
        "verb clusters": origins.get("cluster", 0),
        **{f"{status} relations": statuses.get(status, 0) for status in ("attested", "induced", "lifted")},
        "sentences": len(instances(cited, OG.Sentence)),
        "decisions": len(decisions),
    }
    offered = {f"{status} relations": count for status, count in relations.offered.items()}
    offered = {noun: classes.offered, **offered, "sentences": citable}
    capped = {what: (added[what], total) for what, total in offered.items() if added[what] < total}
    made = {
        OG.classes: {
            key: [term for term in terms if term != key]
            for key, terms in new.select(on_one_line(pl.col("concept")), "terms").rows()
        },
        OG.properties: {key: [] for key in verbs.new.select(on_one_line(pl.col("key")))["key"]},
    }
    facts = [(DCTERMS.language, content.lang), (OG.namespace, destination.prefix)]
    facts += [(OG.setting, f"{name} = {value}") for name, value in sorted(content.run.items())]
    facts += [(OG.capped, f"{what}: {kept} of {total}") for what, (kept, total) in capped.items()]
    for predicate, keys in made.items():
        entries = [
            [key, *sorted(terms)]
            for key, terms in sorted((manifest(destination.whole, predicate) | keys).items())
        ]
        facts.append((predicate, json.dumps(entries, separators=(",", ":"))))
    return Additions(merge([*parts, cited, _build_record(build, facts)]), added, capped)


def _build_record(build: str, facts: list[tuple[str, str]]) -> pl.DataFrame:
    table = pl.DataFrame([(RDFS.label, "ontogrow build"), *facts], schema=["fact", "text"], orient="row")
    kinds = listed((build, RDF.type, kind) for kind in (OWL.NamedIndividual, OG.Build))
    return merge([kinds, describe(table, build, (pl.col("fact"), literal(pl.col("text"))))])
