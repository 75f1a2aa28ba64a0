"""Joins the hierarchy found in the text to the seed.

A class that the seed already has becomes that class and keeps the seed's parents. Every other class gets
ranked parents in the seed. A glossary term goes under the first, if it is at all like it. A class from
the text may well be foreign to the seed, so it needs a reason to be a kind of one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import networkx as nx
import polars as pl

from ontogrow.concepts.inventory import Concept, concept_table
from ontogrow.concepts.links import Link, edge_table, pooled, read_links, reduced, upward, without
from ontogrow.concepts.seeding.confining import confine
from ontogrow.concepts.seeding.matching import Matcher, deleted, names_of
from ontogrow.concepts.seeding.placing import RANKS, Candidate, Placement, place
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import PLACEMENTS, Hierarchy, Seed

_LIKELY = 0.5
_HEAD = 0.9
_SIBLING = 0.7  # How close in meaning a label must be to a class's child, where nothing else is known.
_RELATED = 0.45  # Below this, even a glossary term is foreign to its best candidate.
_SMALLEST_GROUP = 2


def graft(found: Hierarchy, seed: Seed, terms: pl.DataFrame, lexicon: Lexicon) -> Hierarchy:
    """The seed's classes and links, with what is new placed among them."""
    tree, lang = SeedTree(seed), lexicon.lang
    concepts = [Concept(**row) for row in found.concepts.select(Concept.__match_args__).to_dicts()]
    old, renamed = _recognise(tree, concepts, terms, lang)
    gone = deleted(seed, concepts, lang) - set(renamed)
    new = [concept for concept in concepts if concept.concept not in renamed and concept.concept not in gone]

    links = [link for link in without(read_links(found.edges), gone) if link.concept not in renamed]
    links = [link._replace(parent=renamed.get(link.parent, link.parent)) for link in links]
    children = Counter(link.parent for link in links)
    hollow = {c.concept for c in new if c.origin in ("group", "role") and not c.terms}
    hollow = {key for key in hollow if children[key] < _SMALLEST_GROUP}
    new, links = [c for c in new if c.concept not in hollow], without(links, hollow)

    kinds = [concept for concept in new if concept.origin != "role"]
    placements = place(tree, [concept.label for concept in kinds], lexicon)
    for concept, placement in zip(kinds, placements, strict=True):
        links += _links(concept, placement, tree)
    links += [
        Link(tree.keys[node], tree.keys[parent], 1.0, "seed", [])
        for node, parents in enumerate(tree.parents)
        for parent in parents
    ]
    lifted = found.lifted.with_columns(pl.col("concept").replace(renamed))
    lifted = lifted.filter(~pl.col("concept").is_in(sorted(gone | hollow)))
    return Hierarchy(
        concept_table(old + new),
        edge_table(reduced(confine(pooled(links), tree).kept)),
        _ranked(kinds, placements, tree, links),
        lifted.unique(["verb", "role", "concept"], keep="first", maintain_order=True),
    )


def keep_satisfiable(edited: Hierarchy, seed: Seed) -> Hierarchy:
    """After decisions, without the proposed links that no longer agree with them."""
    return replace(edited, edges=edge_table(confine(read_links(edited.edges), SeedTree(seed)).kept))


def _recognise(
    tree: SeedTree, concepts: Sequence[Concept], terms: pl.DataFrame, lang: str
) -> tuple[list[Concept], dict[str, str]]:
    """The seed's classes with the terms that name them, and the key that each recognised class takes."""
    used = {term for concept in concepts for term in concept.terms}
    spare = terms.filter("nominal", pl.col("status") != "rejected", ~pl.col("term").is_in(sorted(used)))
    matcher = Matcher(tree, [*spare["term"], *(name for c in concepts for name in names_of(c))], lang)
    rows = zip(tree.keys, tree.iris, tree.names, tree.entities["definition"], strict=True)
    old = [
        Concept(key, names[0], "seed", iri, [], names[1:], [], text or "") for key, iri, names, text in rows
    ]
    renamed = {}
    for concept in concepts:
        if (node := matcher.node(names_of(concept))) is not None:
            old[node].absorb(concept)
            renamed[concept.concept] = old[node].concept
    for term, count in spare.select("term", "count").iter_rows():
        if (node := matcher.node([term])) is not None:
            old[node].terms.append(term)
            old[node].count += count
    return old, renamed


def _links(concept: Concept, placement: Placement, tree: SeedTree) -> Iterator[Link]:
    listed = concept.origin == "glossary"
    for candidate in placement.candidates[: 1 if listed else RANKS]:
        score, reasons = _support(candidate, placement)
        closeness = max(candidate.clues["meaning"], candidate.clues["meaning, best child"])
        if listed and closeness >= _RELATED:
            score = max(score, candidate.probability * min(1, closeness / _SIBLING))
            reasons = reasons or ["the likeliest place in the seed"]
        if reasons:
            yield Link(concept.concept, tree.keys[candidate.node], score, "placement", reasons)


def _support(candidate: Candidate, placement: Placement) -> tuple[float, list[str]]:
    """How sure it is that the label is a kind of the candidate, and why."""
    clues, reading = candidate.clues, placement.reading
    unlisted = 1 - sum(reading.senses.values())  # A listed phrase is the wordnet's to judge: peanut butter.
    sibling = clues["meaning, best child"] >= _SIBLING and (
        unlisted >= _LIKELY or clues["kinds, best child"] >= _SIBLING
    )
    support = {
        "a wordnet hypernym": min(clues["wordnet"], 1.0),
        "its head noun": _HEAD * unlisted * (clues["head noun"] > 0),
        "like other kinds of it in the seed": candidate.probability * clues["meaning, best child"] * sibling,
    }
    return max(support.values()), [reason for reason, score in support.items() if score >= _LIKELY]


def _ranked(
    concepts: Sequence[Concept], placements: Sequence[Placement], tree: SeedTree, links: Sequence[Link]
) -> pl.DataFrame:
    """PLACEMENTS. What the text says of a class counts as much as the ranker does."""
    graph = upward((link for link in links if link.origin != "seed"), (c.concept for c in concepts))
    nodes = {key: node for node, key in enumerate(tree.keys)}
    rows = []
    for concept, placement in zip(concepts, placements, strict=True):
        odds = {candidate.node: candidate.probability for candidate in placement.candidates}
        reached = sorted(nodes[key] for key in nx.descendants(graph, concept.concept) if key in nodes)
        if reached and concept.origin != "glossary":
            nearest = max(reached, key=lambda node: (len(tree.lineage(node)), odds.get(node, 0)))
            odds = {node: (odds.get(node, 0) + (node == nearest)) / 2 for node in (nearest, *odds)}
        for rank, node in enumerate(sorted(odds, key=lambda node: -odds[node])[:RANKS], 1):
            rows.append((concept.concept, rank, tree.keys[node], tree.iris[node], round(odds[node], 4)))
    return pl.DataFrame(rows, schema=PLACEMENTS, orient="row").sort("concept", "rank")
