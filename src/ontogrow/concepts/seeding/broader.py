"""Finds the seed classes that a phrase is a kind of by its wording alone.

"Rare autosomal recessive disorder" is an "autosomal recessive disease": it has every word of that name, and
the same head. Words count as the same if they share a stem, or if the seed uses one in place of the other.
"""

from collections import defaultdict
from collections.abc import Sequence

from ontogrow.concepts.seeding.names import Spellings, is_acronym
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.concepts.seeding.synonyms import NearNames
from ontogrow.languages.inflection import stems
from ontogrow.languages.registry import get_language


def broader_classes(phrases: Sequence[str], tree: SeedTree, lang: str) -> dict[str, list[int]]:
    """For each phrase, the nodes that it falls under, those with the longest names first."""
    spellings = Spellings([*phrases, *(name for names in tree.names for name in names)], lang)
    swaps, privatives = NearNames(tree.names, spellings, lang).swaps, get_language(lang).privatives
    by_word: dict[tuple[str, str], list[tuple[frozenset[str], int]]] = defaultdict(list)
    for node, names in enumerate(tree.names):
        for name in names:
            if (words := stems(spellings.words(name), lang)) and not is_acronym(name):
                by_word[spellings.head(name), max(words, key=len)].append((frozenset(words), node))

    def broader(phrase: str) -> list[int]:
        own, head = spellings.words(phrase), spellings.head(phrase)
        if privatives.intersection(own):
            return []
        words = set(stems([*own, *(other for word in own for other in swaps.get(word, ()))], lang))
        heads = [head, *swaps.get(head, ())]
        listed = (entry for each in heads for word in words for entry in by_word.get((each, word), ()))
        # A lone word in place of the head says no more than the head did.
        exact = set(stems(own, lang))
        found = sorted(
            (-len(needed), node) for needed, node in listed if needed <= (words if len(needed) > 1 else exact)
        )
        return list(dict.fromkeys(node for _, node in found))

    return {phrase: broader(phrase) for phrase in dict.fromkeys(phrases)}
