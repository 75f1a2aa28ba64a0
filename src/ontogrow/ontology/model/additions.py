"""Everything that a build adds to its seed: chosen as tables, then spelled as triples."""

import json
from dataclasses import dataclass

import polars as pl

from ontogrow.ontology.content import Content
from ontogrow.ontology.model.annotations import annotation_triples, choose_annotations
from ontogrow.ontology.model.classes import Classes, choose_classes, class_triples
from ontogrow.ontology.model.decisions import decision_triples, reviews
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.model.evidence import citations, evidence_triples
from ontogrow.ontology.model.relations import Relations, choose_relations, relation_triples
from ontogrow.ontology.model.sources import Sources, find_sources
from ontogrow.ontology.model.statements import as_triples, choose_statements, statement_triples
from ontogrow.ontology.model.verbs import Verbs, choose_verbs, verb_triples
from ontogrow.ontology.reading.earlier import SPO, fingerprints, unreviewed
from ontogrow.ontology.triples import (
    DCTERMS,
    OG,
    OWL,
    RDF,
    RDFS,
    SKOS,
    P,
    S,
    among,
    axioms,
    describe,
    instances,
    integer,
    listed,
    literal,
    merge,
    on_one_line,
    pairs,
)


@dataclass(frozen=True)
class Chosen:
    sources: Sources
    classes: Classes
    annotations: pl.DataFrame
    statements: pl.DataFrame
    relations: Relations
    verbs: Verbs
    decisions: pl.DataFrame
    offered: dict[str, int]  # How many of each thing there were before the caps.
    warnings: list[str]

    def counts(self) -> dict[str, int]:
        new, thesaurus = self.classes.concepts.filter("new"), self.sources.destination.thesaurus
        statuses = dict(self.relations.records["status"].value_counts().rows())
        origins = dict(self.verbs.new["origin"].value_counts().rows())
        individuals = 0 if thesaurus else int(new["individual"].sum())
        return {
            "concepts" if thesaurus else "classes": len(new) - individuals,
            "individuals": individuals,
            "parent links": len(self.classes.edges),
            **{f"{kind}s": len(self.annotations.filter(kind=kind)) for kind in ("definition", "synonym")},
            "statements": len(self.statements),
            "verbs": origins.get("corpus", 0),
            "verb clusters": origins.get("cluster", 0),
            **{
                f"{status} relations": statuses.get(status, 0) for status in ("attested", "induced", "lifted")
            },
        }


@dataclass(frozen=True)
class Additions:
    ontology: pl.DataFrame  # The domain, with scores and sources as annotations.
    records: pl.DataFrame  # Relations, sentences, documents, decisions and the build.
    added: dict[str, int]
    capped: dict[str, tuple[int, int]]
    chosen: Chosen


def choose(content: Content, destination: Destination, *, accepted_only: bool) -> Chosen:
    sources, decisions = find_sources(content, destination), reviews(content)
    classes = choose_classes(content, destination, sources, accepted_only=accepted_only)
    annotations = choose_annotations(content, classes, sources, accepted_only=accepted_only)
    statements, stated = choose_statements(content, classes, accepted_only=accepted_only)
    relations = choose_relations(content, destination, classes, decisions, accepted_only=accepted_only)
    predicates = statements["predicate"].unique()
    verbs = choose_verbs(content, destination, relations.records, predicates, grouped=not accepted_only)
    written, warnings = as_triples(statements, verbs.properties, classes, destination)
    if accepted_only:
        decisions = decisions.filter("last", pl.col("verdict") == "accepted")
    offered = {f"{status} relations": count for status, count in relations.offered.items()}
    offered["statements"] = stated - len(statements) + len(written)
    warnings = classes.warnings + warnings
    return Chosen(sources, classes, annotations, written, relations, verbs, decisions, offered, warnings)


def build_additions(content: Content, destination: Destination, *, accepted_only: bool) -> Additions:
    chosen = choose(content, destination, accepted_only=accepted_only)
    sources, records, build = (
        chosen.sources,
        chosen.relations.records,
        f"<{destination.prefix}ontogrow.build>",
    )
    cited = citations(content, records)
    classes, figures = class_triples(chosen.classes, sources)
    statements = statement_triples(chosen.statements, sources)
    links, described = relation_triples(records, chosen.verbs, cited, sources, build)
    annotations = annotation_triples(chosen.annotations, sources)
    domain = merge([classes, annotations, verb_triples(chosen.verbs, destination), statements, links])
    ontology, proposed = _respect_edits(domain, destination)
    quoted = pairs(merge([ontology, destination.known]), OG.evidence)["o"]
    sentences, citable = evidence_triples(content, sources, cited, quoted)
    decisions = decision_triples(chosen.decisions, records, chosen.classes.concepts, destination)

    added = chosen.counts() | {
        "sentences": len(instances(sentences, OG.Sentence)),
        "decisions": len(chosen.decisions),
    }
    offered = chosen.offered | {"sentences": citable}
    capped = {what: (added[what], offered[what]) for what in added if added[what] < offered.get(what, 0)}
    facts = [(RDFS.label, "ontogrow build"), (DCTERMS.language, content.lang)]
    facts.append((OG.namespace, destination.prefix))
    facts += [(OG.setting, f"{name} = {value}") for name, value in sorted(content.run.items())]
    facts += [(OG.capped, f"{what}: {kept} of {total}") for what, (kept, total) in capped.items()]
    kinds = listed((build, RDF.type, kind) for kind in (OWL.NamedIndividual, OG.Build))
    size = _corpus_size(content.documents, destination)
    return Additions(
        merge([ontology, _manifest(chosen, proposed), size]),
        merge([figures, described, decisions, sentences, kinds, _facts(build, facts)]),
        added,
        capped,
        chosen,
    )


def _respect_edits(domain: pl.DataFrame, destination: Destination) -> tuple[pl.DataFrame, pl.Series]:
    """The triples less those that the seed has or the user deleted from it, and the fingerprints to list."""
    known = destination.known
    proposals = unreviewed(fingerprints(domain, merge([domain, known.filter(P.eq(OG.key))])), domain)
    if not destination.parts:
        return domain, proposals["fingerprint"]
    deleted = pl.concat([part.deleted["fingerprint"] for part in destination.parts])
    # A deleted class or parent link is not proposed again. The rest is, and is told by its fingerprint.
    placing = P.is_in([RDFS.label, SKOS.prefLabel, RDF.type, RDFS.subPropertyOf, destination.link])
    unwanted = proposals.filter(among(pl.col("fingerprint"), deleted), ~placing).select(SPO)
    theirs = known.filter(among(S, domain["s"])).join(domain, on=SPO, how="semi")
    dropped = merge([unwanted, theirs])
    notes = axioms(domain).join(dropped, on=SPO, how="semi")["axiom"]
    kept = domain.filter(~among(S, notes)).join(dropped, on=SPO, how="anti", maintain_order="left")
    return kept, pl.concat([proposals.join(theirs, on=SPO, how="anti")["fingerprint"], deleted])


def _manifest(chosen: Chosen, proposed: pl.Series) -> pl.DataFrame:
    """What a later build needs in order to tell the user's edits from our proposals.

    It annotates an annotation property, which every syntax keeps and an editor shows out of the way.
    """
    destination, key = chosen.sources.destination, on_one_line(pl.col("key"))
    earlier = destination.seed.entities.filter(pl.col("key").is_not_null(), pl.col("origin") == "seed")
    earlier = earlier.select("key", "kind", terms="synonyms")
    is_property = pl.col("kind") == "property"
    made = {
        OG.classes: [
            earlier.filter(~is_property),
            chosen.classes.concepts.filter("new").select("terms", key="concept"),
        ],
        OG.properties: [earlier.filter(is_property), chosen.verbs.new.select("key")],
    }
    facts = [(RDFS.label, "ontogrow manifest"), (OG.namespace, destination.prefix)]
    facts += [(OG.proposed, " ".join(proposed.unique().sort()))]
    for predicate, tables in made.items():
        rows = dict(pl.concat(tables, how="diagonal").select(key, pl.col("terms").fill_null([])).rows())
        entries = [[name, *sorted(set(terms) - {name})] for name, terms in sorted(rows.items())]
        facts.append((predicate, json.dumps(entries, separators=(",", ":"))))
    subject = _manifest_term(destination)
    return merge([listed([(subject, RDF.type, OWL.AnnotationProperty)]), _facts(subject, facts)])


def _corpus_size(documents: pl.DataFrame, destination: Destination) -> pl.DataFrame:
    """In a clone of the project, only the ontology itself can tell how much text it was built from."""
    size = documents.drop_nulls("doc").select(documents=pl.len(), words=pl.col("words").cast(pl.Int64).sum())
    counts = (OG.documents, integer(pl.col("documents"))), (OG.words, integer(pl.col("words")))
    return describe(size, _manifest_term(destination), *counts)


def _manifest_term(destination: Destination) -> str:
    return f"<{destination.prefix}ontogrow.manifest>"


def _facts(subject: str, facts: list[tuple[str, str]]) -> pl.DataFrame:
    table = pl.DataFrame(facts, schema=["fact", "text"], orient="row")
    return describe(table, subject, (pl.col("fact"), literal(pl.col("text"))))
