"""Finds the seed class that a phrase very nearly names, so that it is offered as a synonym of it.

The phrase must differ from one of the class's names in one word, and the two words must be interchangeable:
forms of one stem, or a pair that the seed itself swaps in the names of several classes ("tumor", "neoplasm").
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ontogrow.concepts.seeding.names import Spellings, is_designator
from ontogrow.languages.inflection import stems

_MIN_SWAPS = 3
_MIN_SWAP_SHARE = 0.7  # Of the names that differ in just these two words, the share that name the same class.
_MAX_RIVALS = 12  # Names that differ in one place more often than this are a series, not synonyms.

Frame = tuple[str, ...]


class NearNames:
    """`names` holds each entity's label, then its synonyms."""

    def __init__(self, names: Sequence[Sequence[str]], spellings: Spellings, lang: str) -> None:
        self._spellings, self._lang = spellings, lang
        self._fillers: dict[Frame, dict[str, int]] = defaultdict(dict)
        for entity, own in enumerate(names):
            for name in own:
                for frame, word in self._frames(name):
                    self._fillers[frame].setdefault(word, entity)
        met, swapped = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for fillers in self._fillers.values():
            if 1 < len(fillers) <= _MAX_RIVALS:
                for (one, first), (other, second) in combinations(sorted(fillers.items()), 2):
                    met[one, other] += 1
                    swapped[one, other] += first == second
        self.swaps: dict[str, set[str]] = defaultdict(set)  # The words that the seed uses in place of each.
        for (one, other), count in swapped.items():
            if count >= max(_MIN_SWAPS, _MIN_SWAP_SHARE * met[one, other]):
                self.swaps[one].add(other)
                self.swaps[other].add(one)

    def find(self, phrase: str) -> int | None:
        found = {
            entity
            for frame, word in self._frames(phrase)
            for other, entity in self._rivals(frame, word)
            if other != word and self._interchangeable(word, other, in_phrase=len(frame) > 1)
        }
        return min(found) if len(found) == 1 else None

    def _rivals(self, frame: Frame, word: str) -> Iterable[tuple[str, int]]:
        fillers = self._fillers.get(frame, {})
        if len(fillers) <= _MAX_RIVALS:
            return fillers.items()
        return [(other, fillers[other]) for other in self.swaps.get(word, ()) if other in fillers]

    def _interchangeable(self, one: str, other: str, *, in_phrase: bool) -> bool:
        """Alone, two words of one stem are seldom the same thing: "pump", "pumping"."""
        if is_designator(one) or is_designator(other):
            return False
        return other in self.swaps.get(one, ()) or (
            in_phrase and len(set(stems([one, other], self._lang))) == 1
        )

    def _frames(self, phrase: str) -> Iterator[tuple[Frame, str]]:
        """The phrase with a gap in each place, and the word that fills it."""
        words = self._spellings.words(phrase)
        for place, word in enumerate(words):
            yield (*words[:place], "", *words[place + 1 :]), word
