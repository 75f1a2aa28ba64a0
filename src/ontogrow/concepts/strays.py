"""Finds the proposed terms that are better left out of the tree.

A common word with no place, or an unsure one, is mostly no noun or has no domain sense, and hundreds of them
would bury the top level. A rare word with no place is what a technical domain is made of, so it stays.
"""

from collections import defaultdict
from statistics import median

from wordfreq import zipf_frequency

from ontogrow.concepts.links import Link
from ontogrow.concepts.nouns import Nouns

_SURE = 0.65
_VAGUE = 5  # Senses.
_TECHNICAL = 3.5  # The Zipf frequency below which a word is no everyday one.
_SPARED = 12  # The best of those with no place, and of those with an unsure one.


def strays(nouns: Nouns, links: list[Link], lang: str) -> set[str]:
    """The keys to drop. An only child goes with its parent."""
    upward, children = {link.concept: link for link in links}, defaultdict(list)
    for link in links:
        children[link.parent].append(link.concept)
    middle = median(concept.score for concept in nouns.concepts)
    homeless, unsure = list[tuple[bool, float, list[str]]](), list[tuple[bool, float, list[str]]]()
    for concept, reading, arguments in zip(nouns.concepts, nouns.readings, nouns.arguments, strict=True):
        key, good = concept.concept, concept.score >= middle
        family = [key, *children[key]]
        if len(family) > 2 or any(children[child] for child in family[1:]) or nouns.wanted & set(family):
            continue
        rank = not arguments, -concept.score, family
        if key not in upward:
            if not (good and arguments > 1 and zipf_frequency(key, lang) < _TECHNICAL):
                homeless.append(rank)
        elif not good and upward[key].origin == "wordnet":
            # To say that a line or a surface is man-made is to guess.
            vague = len(reading.senses) >= _VAGUE and upward[key].parent not in upward
            if vague or upward[key].score < _SURE:
                unsure.append(rank)
    return {key for ranks in (homeless, unsure) for *_, family in sorted(ranks)[_SPARED:] for key in family}
