"""Recognises the seed's classes among the classes and terms found in the text."""

from collections.abc import Sequence

import polars as pl

from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.tables import Seed


class Matcher:
    """A key from an earlier build comes first, since a label can be edited; then labels; then synonyms."""

    def __init__(self, tree: SeedTree, texts: Sequence[str], lang: str) -> None:
        earlier = [(key, node) for node, key in enumerate(tree.entities["key"]) if key]
        labels = [(names[0], node) for node, names in enumerate(tree.names)]
        synonyms = [(name, node) for node, names in enumerate(tree.names) for name in names[1:]]
        best_last = [*reversed(synonyms), *reversed(labels), *reversed(earlier)]
        self._spelling = spelling_keys([*texts, *(name for name, _ in best_last)], lang)
        self._exact = dict([*reversed(labels), *reversed(earlier)]) | tree.node
        self._spelled = {self._spelling[name]: node for name, node in best_last}

    def node(self, texts: Sequence[str]) -> int | None:
        """The seed class that the first of these texts to name one names."""
        found = (self._exact.get(text, self._spelled.get(self._spelling[text])) for text in texts)
        return next((node for node in found if node is not None), None)


def names_of(concept: Concept) -> list[str]:
    return [concept.concept, concept.label, *concept.terms]


def deleted(seed: Seed, concepts: Sequence[Concept], lang: str) -> set[str]:
    """The classes that an earlier build made and the user then took out. They do not come back."""
    gone = seed.entities.filter(pl.col("kind") != "property", "deprecated", pl.col("key").is_not_null())
    names = [*gone["key"], *gone["synonyms"].explode().drop_nulls()]
    keys = spelling_keys([*names, *(concept.concept for concept in concepts)], lang)
    unwanted = {keys[name] for name in names}
    return {c.concept for c in concepts if keys[c.concept] in unwanted and c.origin != "decision"}
