"""Links classes by their wordnet senses, and adds the classes that gather them.

Synsets are visited from the narrowest up. One becomes a class when it has a familiar name and gathers enough
classes that nothing narrower has gathered. Fewer are needed when a verb cluster's group vouches for it.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ontogrow.concepts.groups import Group
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link
from ontogrow.concepts.naming import Namer
from ontogrow.concepts.senses import Reading
from ontogrow.lexicon.wordnet import Wordnet

LIKELY = 0.6
_MOST = 2 / 3  # The share of a group that its name must cover.
_GATHERED = 5
_VOUCHED = 3


class Kinds:
    """The synset that each class stands for, and the synsets that it lies under."""

    def __init__(
        self, concepts: Sequence[Concept], readings: Sequence[Reading], wordnet: Wordnet, namer: Namer
    ) -> None:
        self._wordnet, self._namer = wordnet, namer
        self._keys = [concept.concept for concept in concepts]
        self._classes: dict[int, str] = {}
        self._above: dict[str, dict[int, float]] = {}
        self._guessed: set[str] = set()
        self._verbs: dict[int, Group] = {}
        for concept, reading in sorted(zip(concepts, readings, strict=True), key=lambda pair: -pair[0].count):
            key, synset = concept.concept, reading.synset
            masses = Counter(reading.above) + Counter(reading.guessed)
            self._above[key] = self._pooled(masses)
            if sum(reading.guessed.values()) > sum(reading.above.values()):
                self._guessed.add(key)
            if synset is not None and synset not in namer.generic and reading.senses[synset] >= 0.5:
                synset = namer.same.get(synset, synset)
                if self._classes.setdefault(synset, key) == key:
                    # What a class stands for settles what it lies under.
                    sure = dict.fromkeys(wordnet.ancestors(synset), reading.senses.get(synset, 1.0))
                    masses = {} if synset in namer.top else {a: max(p, masses[a]) for a, p in sure.items()}
                    self._above[key] = {a: max(p, LIKELY) for a, p in self._pooled(masses, 0).items()}

    def _pooled(self, masses: Mapping[int, float], least: float = LIKELY) -> dict[int, float]:
        """The likely synsets. Those of one top-level class count together, and the top level is flat."""
        namer, pooled = self._namer, defaultdict[int, float](float)
        for synset, mass in masses.items():
            if synset not in namer.generic:
                pooled[namer.same.get(synset, synset)] += mass
        likely = {synset: min(mass, 1.0) for synset, mass in pooled.items() if mass >= least}
        tops = [synset for synset in likely if synset in namer.top]
        top = min(tops, key=lambda synset: (self._top_order(synset), synset), default=None)
        return {synset: mass for synset, mass in likely.items() if synset == top or synset not in tops}

    def _top_order(self, synset: int) -> int:
        return -len([a for a in self._wordnet.ancestors(synset) if a in self._namer.same])

    def name_group(self, group: Group) -> bool:
        """Whether a kind narrower than the top level covers most of the group. It is then vouched for."""
        covered = Counter(synset for row in group.members for synset in self._above[self._keys[row]])
        members = {self._keys[row] for row in group.members}
        covered.update(synset for synset in list(covered) if self._classes.get(synset) in members)
        for synset in sorted(covered, key=self._narrowest):
            common = covered[synset] >= _MOST * len(members) and synset not in self._namer.top
            if common and (synset in self._classes or self._namer.names(synset)):
                self._verbs.setdefault(synset, group)
                return True
        return False

    def gather(self, placed: set[str], taken: set[str], limit: int) -> list[Concept]:
        """New classes. Those `placed` have a parent already, and the labels `taken` are in lower case."""
        waiting = defaultdict(set)
        for key, synsets in self._above.items():
            if key not in placed:
                for synset in synsets:
                    waiting[synset].add(key)
        candidates = {a for synset in waiting for a in (synset, *self._wordnet.ancestors(synset))}
        new: list[Concept] = []
        gathered: set[str] = set()
        for synset in sorted(candidates - self._namer.generic, key=self._narrowest):
            members, top = waiting[synset] - gathered, synset in self._namer.top
            needed = 2 if top else _VOUCHED if synset in self._verbs else _GATHERED
            room = limit - (0 if top else len(self._namer.top))
            if synset not in self._classes and len(members) >= needed and len(new) < room:
                name = next((name for name in self._namer.names(synset) if name.lower() not in taken), None)
                if name:
                    score = sum(self._above[key][synset] for key in sorted(members)) / len(members)
                    new.append(Concept(name, name, "group", score=score))
                    taken.add(name.lower())
                    self._classes[synset] = name
                    self._above[name] = (
                        {} if top else self._pooled(dict.fromkeys(self._wordnet.ancestors(synset), 1))
                    )
                    for above in self._above[name]:
                        waiting[above].add(name)
            if synset in self._classes:
                gathered |= members
        return new

    def _narrowest(self, synset: int) -> tuple[bool, int, int]:
        return synset in self._namer.top, self._wordnet.breadth(synset), synset

    def links(self) -> list[Link]:
        """From each class to every class that it probably lies under."""
        links = []
        for key, synsets in self._above.items():
            for synset, mass in synsets.items():
                if (parent := self._classes.get(synset, key)) != key:
                    guessed = key in self._guessed
                    basis = ["the nouns most like it are of this kind" if guessed else "a wordnet hypernym"]
                    group = self._verbs.get(synset)
                    if group and any(self._keys[row] == key for row in group.members):
                        basis.append(f"like others of the kind, an object of {', '.join(group.verbs[:3])}")
                    links.append(Link(key, parent, 0.9 * mass, "neighbours" if guessed else "wordnet", basis))
        return links

    def top_of(self, key: str) -> int | None:
        """The top-level synset that a class lies under, if that is known."""
        return next((synset for synset in self._above[key] if synset in self._namer.top), None)
