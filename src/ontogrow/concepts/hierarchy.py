"""Builds the class hierarchy: the classes, then their parents, then what verbs say of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import polars as pl

from ontogrow.concepts.choosing import DOCUMENTS, GLOSSARY, STATED, Offer, choose_links, leads_to_whole
from ontogrow.concepts.evidence.nodes import Node, Sources, describe
from ontogrow.concepts.evidence.profiles import Profiles, Usage, count_slots
from ontogrow.concepts.general import fragments, general_kinds
from ontogrow.concepts.groups import Group, group_objects, memberships, unnamed_groups
from ontogrow.concepts.inventory import Concept, concept_table, glossary_classes, term_classes
from ontogrow.concepts.lifting import extents, lift, typical_verbs
from ontogrow.concepts.links import Link, ancestors, edge_table
from ontogrow.concepts.parents import rank_parents
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import CONCEPTS, EDGES, LIFTED, PLACEMENTS, Hierarchy

_TERMS_SHARE = 0.9  # Of `max_classes`. The rest is kept for general kinds and groups.
_GENERAL_KINDS = 15  # Any field may have this many general kinds,
_GENERAL_SHARE = 0.08  # and this share of its other classes besides.
_FAIR_TERMHOOD = 0.2  # A general kind that is nearly a term itself needs two children, and any other three.
_SHORT_TEXT = 50  # Among so few classes, the kind that a definition names needs only that one child.
_CANDIDATE_TERMS = 300  # These get placements, so that accepting one can place it.
_PLACEMENTS = 5
_RANKED = 10


class Verbs(NamedTuple):
    """RELATIONS, CLUSTERS and INDUCED."""

    relations: pl.DataFrame
    clusters: pl.DataFrame
    induced: pl.DataFrame


class Field(NamedTuple):
    """All that the model of parents reads. `nodes` has a row for each of `concepts`."""

    concepts: list[Concept]  # The classes, then possible general kinds, then candidate terms.
    nodes: list[Node]
    given: list[Link]  # The glossary's own links.
    groups: list[Group]
    usage: Usage | None

    def wholes(self) -> dict[str, list[str]]:
        """What the text says that each class is a part of."""
        return {
            concept.concept: [self.concepts[row].concept for row in node.wholes]
            for concept, node in zip(self.concepts, self.nodes, strict=True)
        }


def survey(
    sources: Sources, verbs: Verbs, lexicon: Lexicon, *, glossary_only: bool, max_classes: int
) -> Field:
    """Gathers the classes and their evidence. Glossary entries are kept even past `max_classes`."""
    concepts, given = glossary_classes(sources.glossary, sources.terms, lexicon.lang)
    if not glossary_only:
        ranked = sources.terms.filter("nominal").sort(-pl.col("score"), "term")
        room = max(0, int(_TERMS_SHARE * max_classes) - len(concepts))
        proposed = term_classes(ranked.filter(status="proposed"), concepts, "corpus", room)
        nodes = describe(concepts + proposed, sources)
        partial = fragments(nodes[len(concepts) :], lexicon.lang)
        concepts += [concept for concept in proposed if concept.label not in partial]
        others = ranked.filter(status="candidate")
        kinds = general_kinds(nodes, ranked, lexicon, len(concepts))
        concepts += term_classes(others.filter(pl.col("term").is_in(kinds)), concepts, "group", len(kinds))
        concepts += term_classes(others, concepts, "candidate", _CANDIDATE_TERMS if concepts else 0)
    rows = {concept.concept: row for row, concept in enumerate(concepts)}
    nodes = describe(concepts, sources)
    for link in given:
        node = nodes[rows[link.concept]]
        nodes[rows[link.concept]] = replace(node, parents=[*node.parents, rows[link.parent]])
    if verbs.relations.is_empty() or not concepts:
        return Field(concepts, nodes, given, [], None)
    profiles = Profiles(
        lexicon.embedder.embed([n.label for n in nodes]), count_slots(verbs.relations, concepts)
    )
    classes = [concept for concept in concepts if concept.origin != "candidate"]
    groups = group_objects(*verbs, classes, profiles)
    return Field(concepts, nodes, given, groups, Usage(profiles.slots, memberships(groups, rows)))


def build_hierarchy(
    sources: Sources, verbs: Verbs, lexicon: Lexicon, *, glossary_only: bool = False, max_classes: int
) -> Hierarchy:
    """The classes, their links, their other likely parents and what they do with verbs."""
    field = survey(sources, verbs, lexicon, glossary_only=glossary_only, max_classes=max_classes)
    offers = _offers(field, lexicon)
    links = _links(field, offers, glossary_only, max_classes)
    linked = {key for link in links for key in link[:2]}
    # A general kind is there for its children, and an individual only as a member of a class.
    concepts = [
        concept
        for concept in field.concepts
        if concept.concept in linked or (concept.origin in ("glossary", "corpus") and not concept.individual)
    ]
    if not concepts:
        return Hierarchy(CONCEPTS.to_frame(), EDGES.to_frame(), PLACEMENTS.to_frame(), LIFTED.to_frame())
    placements = _placements(offers, concepts, links, field.wholes())
    if not glossary_only:
        unnamed, members = unnamed_groups(
            field.groups, concepts, links, lexicon.lang, max_classes - len(concepts)
        )
        concepts, links = concepts + unnamed, links + members

    slots, extent = count_slots(verbs.relations, concepts), extents(concepts, links)
    for concept, typical in zip(concepts, typical_verbs(extent, slots), strict=True):
        concept.verbs = concept.verbs or typical
    return Hierarchy(concept_table(concepts), edge_table(links), placements, lift(concepts, extent, slots))


def _offers(field: Field, lexicon: Lexicon) -> list[Offer]:
    keys = [concept.concept for concept in field.concepts]
    children = [row for row, node in enumerate(field.nodes) if not node.parents]
    ranking = rank_parents(field.nodes, children, lexicon, limit=_RANKED, usage=field.usage)
    return [
        Offer(Link(keys[child], keys[parent], *rest), direct)
        for child, parent, direct, *rest in ranking.rows()
    ]


def _links(field: Field, offers: Sequence[Offer], glossary_only: bool, max_classes: int) -> list[Link]:
    concepts = {concept.concept: concept for concept in field.concepts}
    size = sum(concept.origin in ("glossary", "corpus") for concept in field.concepts)
    general = {c.concept: 3 - (c.score >= _FAIR_TERMHOOD) for c in field.concepts if c.origin == "group"}
    if size <= _SHORT_TEXT:
        defining = {offer.link.parent for offer in offers if offer.link.origin == "definition"}
        general |= dict.fromkeys(defining.intersection(general), 1)
    usable = [
        offer
        for offer in offers
        if (child := concepts[offer.link.concept]).origin != "candidate"
        # Among a corpus's terms, one that merely resembles another is as often its sister.
        and (glossary_only or offer.link.origin != "resemblance")
        and (not child.individual or offer.link.origin in STATED)
    ]
    room = max(0, min(max_classes - size, _GENERAL_KINDS + int(_GENERAL_SHARE * size)))
    thresholds = GLOSSARY if glossary_only else DOCUMENTS
    return choose_links(field.given, usable, thresholds, general, room, field.wholes())


def _placements(
    offers: Sequence[Offer], concepts: Sequence[Concept], links: Sequence[Link], wholes: dict[str, list[str]]
) -> pl.DataFrame:
    """The likeliest parents among the classes, the chosen first. None makes a cycle or leads to a whole."""
    above, chosen = ancestors(links, (concept.concept for concept in concepts)), {link[:2] for link in links}
    rows = [
        (link.concept, link.parent, link.score, link[:2] not in chosen)
        for link, _ in offers
        if link.parent in above
        and link.concept not in above[link.parent]
        and not leads_to_whole(link, above, wholes)
    ]
    schema = {"concept": pl.String, "parent": pl.String, "score": pl.Float64, "passed": pl.Boolean}
    return (
        pl.DataFrame(rows, schema=schema, orient="row")
        .sort("concept", "passed", -pl.col("score"), "parent")
        .with_columns(rank=pl.int_range(1, pl.len() + 1).over("concept"), parent_iri=None)
        .filter(pl.col("rank") <= _PLACEMENTS)
        .select(PLACEMENTS.names())
        .cast(PLACEMENTS)
    )
