"""Finds the proposed terms that are better left out of the tree.

A common word with no place, or an unsure one, is mostly no noun or has no domain sense, and hundreds of them
would bury the top level. A rare word with no place is what a technical domain is made of, so it stays.
"""

from collections import defaultdict
from statistics import median

from wordfreq import zipf_frequency

from ontogrow.concepts.links import Link
from ontogrow.concepts.nouns import Nouns

_VAGUE = 5  # Senses.
_TECHNICAL = 3.0  # The Zipf frequency below which a word is no everyday one,
_BLAND = 4.5  # and above which it belongs to no domain.
_CROWD = 10  # Children.
_SPARED = 8  # The best of the everyday words with no place.


def strays(nouns: Nouns, links: list[Link], lang: str) -> set[str]:
    """The keys to drop. An only child goes with its parent."""
    upward, children = {link.concept: link.parent for link in links}, defaultdict(list)
    for link in links:
        children[link.parent].append(link.concept)
    worth = {c.concept: c.score * alone for c, alone in zip(nouns.concepts, nouns.standing, strict=True)}
    middle = median(worth.values())
    crowded = {key for key, below in children.items() if key not in upward and len(below) >= _CROWD}
    homeless, dropped = [], set()
    for key, reading, arguments in zip(nouns.keys, nouns.readings, nouns.arguments, strict=True):
        family, zipf = [key, *children[key]], zipf_frequency(key, lang)
        if len(family) > 2 or any(children[child] for child in family[1:]) or nouns.wanted & set(family):
            continue
        good = worth[key] >= middle
        vague = len(reading.senses) >= _VAGUE or (reading.senses and zipf >= _BLAND)
        if key not in upward:
            if not (good and arguments > 1 and (zipf < _TECHNICAL or not reading.senses)):
                homeless.append((-round(sum(worth.get(member, 0) for member in family), 4), family))
        elif vague and not good and not children[key] and upward[key] in crowded:
            # That a line or a situation is a thing of some top-level class is a guess, or says nothing.
            dropped.add(key)
    return dropped.union(*(family for _, family in sorted(homeless)[_SPARED:]))
