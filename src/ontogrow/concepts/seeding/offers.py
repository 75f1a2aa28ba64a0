"""Gathers the possible parents in the seed of each new class.

Two models say where a class goes: the general one (`concepts/parents.py`), and the seed's own (`placing.py`),
which counts for more the larger the seed is. Beside their guesses stand the kinds that are written down, in a
sentence or in the label itself.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import polars as pl

from ontogrow.concepts.evidence.nodes import Node, Sources, describe
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link
from ontogrow.concepts.parents import rank_parents
from ontogrow.concepts.seeding.broader import broader_classes
from ontogrow.concepts.seeding.likeness import Described
from ontogrow.concepts.seeding.passages import first_mentions
from ontogrow.concepts.seeding.placing import place
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon

MIN_LINK_PROBABILITY = 0.55  # That every member of the class is a member of the parent.
_HALF_TRUSTED_SIZE = 200  # The size of a seed whose own models count as much as the general one.
_MIN_KIND_WEIGHT = 0.3  # A sentence that is less likely to be a definition is no clue.
_MIN_AGREEMENT = 0.1  # The chance that the models must give a label's head for it to be taken as a kind.
_WRITTEN_KIND_PROBABILITY = 0.85
_RANKED = 10


@dataclass
class Offers:
    """The possible parents of one new class."""

    places: dict[int, float] = field(default_factory=dict)  # The chance that each node is its nearest parent.
    above: dict[int, float] = field(default_factory=dict)  # The chance that each is that, or above it.
    sure: list[Link] = field(default_factory=list)  # To the seed classes that it is a kind of.
    nested: list[Link] = field(default_factory=list)  # To the new classes that it is a kind of.


def trust(tree: SeedTree) -> float:
    """How far what is learned from this seed can be relied on, from 0 to 1."""
    return len(tree) / (len(tree) + _HALF_TRUSTED_SIZE)


def is_credible(link: Link, tree: SeedTree) -> bool:
    """Among the many classes of a large seed one is bound to fit by chance, so there only wording counts."""
    written = link.origin == "head" or (
        link.origin in ("definition", "pattern") and link.parent in tree.keyed
    )
    guessed = link.origin in ("broad", "resemblance")  # These only count toward the likeliest place.
    return link.score >= MIN_LINK_PROBABILITY and (written or (trust(tree) < 0.5 and not guessed))


def gather_offers(
    tree: SeedTree,
    concepts: Sequence[Concept],
    allowed: frozenset[int],
    sources: Sources,
    sentences: pl.LazyFrame,
    lexicon: Lexicon,
) -> dict[str, Offers]:
    """`concepts` has a class for each node, then the new ones. Only `allowed` nodes are offered."""
    size, weight = len(tree), trust(tree)
    if len(concepts) == size:
        return {}
    nodes = describe(concepts, sources)
    for row, parents in enumerate(tree.parents):
        own = {"definition": concepts[row].definition, "parents": parents, "can_be_parent": row in allowed}
        nodes[row] = replace(nodes[row], **own)  # type: ignore[arg-type]
    described = _describe(concepts, nodes, sources, sentences)
    offers = [
        Offers({node: weight * chance for node, chance in ranked.items()})
        for ranked in place(tree, described[:size], described[size:], allowed, lexicon)
    ]
    ranking = rank_parents(nodes, range(size, len(nodes)), lexicon, limit=_RANKED)
    for child, parent, direct, *evidence in ranking.iter_rows():
        offer = offers[child - size]
        link = Link(concepts[child].concept, concepts[parent].concept, *evidence)
        if parent in allowed:
            offer.places[parent] = offer.places.get(parent, 0) + (1 - weight) * direct
        if is_credible(link, tree) and (parent in allowed or parent >= size):
            (offer.sure if parent < size else offer.nested).append(link)

    kinds = [[kind for kind in node.kinds if kind.weight >= MIN_LINK_PROBABILITY] for node in nodes[size:]]
    phrases = [node.label for node in nodes[size:]] + [kind.phrase for own in kinds for kind in own]
    broader = broader_classes(phrases, tree, lexicon.lang)
    for concept, stated, offer in zip(concepts[size:], kinds, offers, strict=True):
        offer.above = _accumulated(offer.places, tree, allowed)
        for node in broader[concept.label]:
            if (agreement := offer.above.get(node, 0)) >= _MIN_AGREEMENT:
                score = max(_WRITTEN_KIND_PROBABILITY, agreement)
                offer.sure.append(Link(concept.concept, tree.keys[node], score, "head", ["its head noun"]))
        for kind in stated:
            score, basis = min(kind.weight, _WRITTEN_KIND_PROBABILITY), [f'the text calls it "{kind.phrase}"']
            offer.sure += [
                Link(concept.concept, tree.keys[node], score, "definition", basis, kind.doc, kind.sentence)
                for node in broader[kind.phrase]
                if node in allowed
            ]
    return {concept.concept: offer for concept, offer in zip(concepts[size:], offers, strict=True)}


def _accumulated(places: dict[int, float], tree: SeedTree, allowed: frozenset[int]) -> dict[int, float]:
    above: dict[int, float] = defaultdict(float)
    for node, chance in places.items():
        for higher in tree.near_lineage(node):
            above[higher] += chance
    return {node: min(chance, 1) for node, chance in above.items() if node in allowed}


def _describe(
    concepts: Sequence[Concept], nodes: Sequence[Node], sources: Sources, sentences: pl.LazyFrame
) -> list[Described]:
    used = sources.terms.filter(
        pl.col("term").is_in([term for concept in concepts for term in concept.terms])
    )
    variants = dict(used.select("term", "variants").iter_rows())
    forms = [[form for term in concept.terms for form in variants.get(term, ())] for concept in concepts]
    listed = dict(sources.glossary.drop_nulls("definition").select("term", "definition").iter_rows())
    return [
        Described(
            [concept.label, *concept.synonyms],
            concept.definition if concept.iri else listed.get(concept.concept, ""),
            [kind.phrase for kind in node.kinds if kind.weight >= _MIN_KIND_WEIGHT],
            passages,
        )
        for concept, node, passages in zip(concepts, nodes, first_mentions(forms, sentences), strict=True)
    ]
