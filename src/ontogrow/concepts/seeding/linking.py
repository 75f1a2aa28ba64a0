"""Chooses the seed classes that a new class goes under.

Two models give a probability to each seed class: the one that ranks all parents (`concepts/parents.py`), and the
seed's own (`placing.py`), which counts for more the larger the seed is. A kind that the text states, or that the
first model is sure of, comes first. Where the likeliest place is in doubt, the class goes higher up, under the
narrowest class that is likely to be above the right one.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import polars as pl

from ontogrow.concepts.evidence.nodes import Node, Sources, describe
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link, best_first
from ontogrow.concepts.parents import rank_parents
from ontogrow.concepts.seeding.broader import broader_classes
from ontogrow.concepts.seeding.likeness import Described
from ontogrow.concepts.seeding.passages import first_mentions
from ontogrow.concepts.seeding.placing import place
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon

PLACEMENTS_SHOWN = 5
MIN_LINK_PROBABILITY = 0.5  # That every member of the class is a member of the parent.
MIN_PLACE_PROBABILITY = 0.25  # That the likeliest place is the very one that a maintainer would choose.
_MIN_KIND_WEIGHT = 0.3
_EQUAL_SAY = 60  # The size of a seed whose own model counts as much as the general one.
_MIN_AGREEMENT = 0.1
_SURE = 0.85
_RANKED = 10
_WRITTEN = ("definition", "pattern", "head")


@dataclass
class Offers:
    """The possible parents of one new class."""

    places: dict[int, float] = field(default_factory=dict)  # The chance that each node is its nearest parent.
    sure: list[Link] = field(default_factory=list)  # Seed classes that it is a kind of.
    nested: list[Link] = field(default_factory=list)  # New classes that it is a kind of.

    def likeliest(self) -> list[tuple[int, float]]:
        return sorted(self.places.items(), key=lambda place: (-round(place[1], 4), place[0]))[
            :PLACEMENTS_SHOWN
        ]


class SeedLinker:
    """`old` has a class for each of the tree's nodes. Only `allowed` nodes can be parents."""

    def __init__(
        self, tree: SeedTree, old: Sequence[Concept], allowed: Collection[int], lexicon: Lexicon
    ) -> None:
        self._tree, self._old, self._lexicon = tree, old, lexicon
        self._allowed = frozenset(allowed) - tree.unsatisfiable
        self.own_say = len(tree) / (len(tree) + _EQUAL_SAY)  # How far the models learned from the seed count.
        self._node = {key: node for node, key in enumerate(tree.keys)}

    def offers(self, new: Sequence[Concept], sources: Sources, sentences: pl.LazyFrame) -> dict[str, Offers]:
        tree, concepts, size = self._tree, [*self._old, *new], len(self._tree)
        if not new:
            return {}
        nodes = describe(concepts, sources)
        described = self._describe(concepts, nodes, sources, sentences)
        nodes[:size] = [
            Node(
                c.label,
                c.synonyms,
                c.definition,
                above,
                row in self._allowed,
                node.head,
                node.kinds,
                count=node.count,
            )
            for row, (c, node, above) in enumerate(zip(self._old, nodes, tree.parents, strict=False))
        ]
        own_say = self.own_say
        offers = [
            Offers({node: own_say * probability for node, probability in ranked.items()})
            for ranked in place(tree, described[:size], described[size:], self._allowed, self._lexicon)
        ]
        ranking = rank_parents(nodes, range(size, len(nodes)), self._lexicon, limit=_RANKED)
        share = pl.col("direct") / pl.col("direct").filter(pl.col("parent") < size).sum().over("child").clip(
            0.2
        )
        for child, parent, share, *evidence in ranking.with_columns(direct=share).iter_rows():
            offer, link = (
                offers[child - size],
                Link(concepts[child].concept, concepts[parent].concept, *evidence),
            )
            if parent in self._allowed:
                offer.places[parent] = offer.places.get(parent, 0) + (1 - own_say) * share
            # Among many classes one is bound to resemble it by chance, so a large seed goes by what is written.
            written = link.origin in _WRITTEN or own_say < 0.5
            written &= parent < size or link.origin == "head" or own_say < 0.5
            if written and link.score >= MIN_LINK_PROBABILITY and (parent in self._allowed or parent >= size):
                (offer.sure if parent < size else offer.nested).append(link)
        self._add_stated_kinds(new, nodes[size:], offers)
        return {concept.concept: offer for concept, offer in zip(new, offers, strict=True)}

    def links(self, key: str, offers: Offers, *, belongs: bool) -> list[Link]:
        """One link to the seed, or none; two if they say different things and the seed declares nothing disjoint.

        With one, the class can be read as a copy of its parent, and so is satisfiable whatever the seed says.
        """
        options = list(offers.sure)
        if belongs and (guess := self._likeliest_place(key, offers.places)):
            options.append(guess)
        lineages = {link.parent: self._tree.lineage(self._node[link.parent]) for link in options}
        implied = {node for parent, nodes in lineages.items() for node in nodes - {self._node[parent]}}
        narrowest = {
            link.parent: link
            for link in reversed(best_first(options))
            if self._node[link.parent] not in implied
        }
        chosen = sorted(narrowest.values(), key=lambda link: -offers.places.get(self._node[link.parent], 0))
        sure = [link for link in chosen if link.origin != "placement"] or chosen
        return sure[: 1 if self._tree.has_disjoint_classes else 2]

    def nodes(self, links: Sequence[Link]) -> list[int]:
        """The parents that are the seed's."""
        return [self._node[link.parent] for link in links if link.parent in self._node]

    def follows_from(self, links: Sequence[Link], nodes: Sequence[int]) -> bool:
        """Whether being under these nodes says all that the links do, apart from those that are a guess."""
        above = frozenset().union(*map(self._tree.lineage, nodes))
        return above.issuperset(self.nodes([link for link in links if link.origin != "placement"]))

    def _likeliest_place(self, key: str, places: dict[int, float]) -> Link | None:
        tree, above = self._tree, self._above(places)
        likely = [node for node, probability in places.items() if probability >= MIN_PLACE_PROBABILITY]
        if likely:
            node, basis = max(likely, key=places.__getitem__), "the likeliest place in the seed"
        elif wide := [node for node, probability in above.items() if probability >= MIN_LINK_PROBABILITY]:
            node = max(wide, key=lambda node: (len(tree.lineage(node)), above[node], node))
            basis = "above its likeliest places in the seed"
        else:
            return None
        return Link(key, tree.keys[node], min(above[node], 1), "placement", [basis])

    def _describe(
        self, concepts: Sequence[Concept], nodes: Sequence[Node], sources: Sources, sentences: pl.LazyFrame
    ) -> list[Described]:
        used = sources.terms.filter(pl.col("term").is_in([term for c in concepts for term in c.terms]))
        variants = dict(used.select("term", "variants").iter_rows())
        forms = [[form for term in concept.terms for form in variants.get(term, ())] for concept in concepts]
        listed = defaultdict(str, sources.glossary.drop_nulls("definition")["term", "definition"].iter_rows())
        return [
            Described(
                [concept.label, *concept.synonyms],
                concept.definition if concept.iri else listed[concept.concept],
                [kind.phrase for kind in node.kinds if kind.weight >= _MIN_KIND_WEIGHT],
                passages,
            )
            for concept, node, passages in zip(concepts, nodes, first_mentions(forms, sentences), strict=True)
        ]

    def _add_stated_kinds(
        self, new: Sequence[Concept], nodes: Sequence[Node], offers: Sequence[Offers]
    ) -> None:
        """A label states a kind too, where the seed's own model agrees: "olive oil" is an oil."""
        stated = [[kind for kind in node.kinds if kind.weight >= MIN_LINK_PROBABILITY] for node in nodes]
        phrases = [node.label for node in nodes] + [kind.phrase for own in stated for kind in own]
        broader = broader_classes(phrases, self._tree, self._lexicon.lang)
        for concept, kinds, offer in zip(new, stated, offers, strict=True):
            key, above = concept.concept, self._above(offer.places)
            for node in broader[concept.label]:
                if above[node] >= _MIN_AGREEMENT:
                    score = min(_SURE + (1 - _SURE) * above[node], 1)
                    offer.sure.append(Link(key, self._tree.keys[node], score, "head", ["its head noun"]))
            for kind in kinds:
                for node in (node for node in broader[kind.phrase] if node in self._allowed):
                    basis, score = [f'the text calls it "{kind.phrase}"'], min(kind.weight, _SURE)
                    offer.sure.append(
                        Link(key, self._tree.keys[node], score, "definition", basis, *kind[-2:])
                    )

    def _above(self, places: dict[int, float]) -> dict[int, float]:
        """The chance that each node is the right place, or above it."""
        above: dict[int, float] = defaultdict(float)
        for node, probability in places.items():
            for higher in self._tree.lineage(node) & self._allowed:
                above[higher] += probability
        return above
