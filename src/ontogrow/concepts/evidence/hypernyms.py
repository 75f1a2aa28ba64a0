"""Links classes by their wordnet senses, and adds the classes that gather them.

Synsets are visited from the narrowest up. One becomes a class when it has a familiar name and gathers enough
classes that nothing narrower has gathered. Fewer are needed when a verb cluster's group vouches for it.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from statistics import fmean

from wordfreq import zipf_frequency

from ontogrow.concepts.evidence.senses import Reading
from ontogrow.concepts.groups import Group
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link
from ontogrow.concepts.naming import Namer
from ontogrow.concepts.nouns import Nouns
from ontogrow.lexicon.wordnet import Wordnet

_LIKELY = 0.6
_PLAUSIBLE = 0.5  # Enough for the top level, where a noun's rival senses are just as true of it.
_RIVAL = 0.25  # A noun's second kind, out of context.
_SEEN = 3  # An unknown noun goes where its neighbours are if verbs take it this often.
_COMMON = 3.3  # Zipf frequency.
_TRUST = 0.9  # In a hypernym of the right sense.
_NARROWEST = 5  # A synset with fewer in it often has a near-synonym as its hyponym: a fridge, a freezer.
_MOST = 2 / 3  # The share of a group that its name must cover.
_LIVING = ("noun.plant", "noun.animal")
_NEARLY_ALL = 0.75
_GATHERED = 5
_VOUCHED = 3
_CLASSES_PER_MEMBER = 300  # A top-level class smaller than this share is off the subject, and mostly wrong.
_REASONS = {"wordnet": "a wordnet hypernym", "neighbours": "the nouns most like it are of this kind"}


class Kinds:
    """The synset that each class stands for, and the synsets that it lies under."""

    def __init__(self, nouns: Nouns, wordnet: Wordnet, namer: Namer) -> None:
        self._wordnet, self._namer = wordnet, namer
        self._named = {key.lower(): key for key in nouns.keys}
        self._readings = dict(zip(nouns.keys, nouns.readings, strict=True))
        self._arguments = dict(zip(nouns.keys, nouns.arguments, strict=True))
        self._classes: dict[int, str] = {}
        self._above: dict[str, dict[int, float]] = {}
        self._guessed: set[str] = set()
        self._groups: dict[int, list[Group]] = {}
        for row, concept in sorted(enumerate(nouns.concepts), key=lambda pair: -pair[1].count):
            self._settle(concept, nouns.readings[row], nouns.standing[row], nouns.arguments[row])
        self._follow_subclasses()

    def _settle(self, concept: Concept, reading: Reading, standing: float, arguments: int) -> None:
        namer, key = self._namer, concept.concept
        masses = Counter(reading.above)
        for sense, belief in reading.senses.items():
            masses.update(dict.fromkeys(namer.filed_under(sense), belief))
        # Nobody takes the turkey of a recipe for a live one.
        rivals = 1 if namer.organism in masses else max(1 - reading.usual.get(namer.organism, 0), 1e-9)
        least = sum(p * reading.usual.get(sense, 0) for sense, p in reading.senses.items())
        agreement = max(namer.shares(reading.company).values())
        typical = standing * (1 - (1 - concept.score) * (1 - agreement**3))

        def believed(beliefs: Mapping[int, float]) -> Counter[int]:
            usual = {a: min(max(reading.usual.get(a, 0), least) / rivals, 1) for a in beliefs}
            return Counter({a: p * (usual[a] + (1 - usual[a]) * typical) for a, p in beliefs.items()})

        masses, senses = believed(masses), believed(reading.senses)
        if reading.doubt > 0.5:
            self._guessed.add(key)
        if arguments >= _SEEN and standing == 1 and self._may_be_new(key, reading):
            masses.update({a: reading.doubt * p for a, p in reading.company.items() if a in namer.same})
        self._above[key] = self._likely(masses)

        named = namer.top_named(key)
        meant = masses + senses
        if named is not None and sum(meant[synset] for synset in namer.synsets[named]) >= _PLAUSIBLE:
            if self._classes.setdefault(named, key) == key:
                self._above[key] = {}
        elif (synset := reading.synset) in namer.same:
            self._above[key] = {namer.same[synset]: 1.0}
        elif synset is not None and synset not in namer.generic and senses[synset] >= _LIKELY:
            self._classes.setdefault(synset, key)

    def _may_be_new(self, key: str, reading: Reading) -> bool:
        """A common word that fits none of its senses, or a verb, is more likely no noun than a new one."""
        if reading.senses:
            return zipf_frequency(key, self._wordnet.lang) < _COMMON
        stems = key, key.removesuffix("ing"), key.removesuffix("ing") + "e"
        return reading.doubt > 0.5 and not any(self._wordnet.senses(stem, "v") for stem in stems)

    def _follow_subclasses(self) -> None:
        """Moves a plant or an animal to the branch where its subclasses are: a kitchen's nuts are food."""
        below = defaultdict(list)
        for key, synsets in self._above.items():
            for synset in synsets:
                below[synset].append(key)
        for synset, key in self._classes.items():
            members = below[synset] if self._wordnet.category(synset) in _LIVING else []
            for top, count in Counter(map(self.top_of, members)).most_common(1):
                if top is not None and top != self.top_of(key) and count >= max(2, _MOST * len(members)):
                    self._above[key] = {top: count / len(members)}
                    left = self._wordnet.ancestors(synset).keys() - self._namer.top.keys()
                    for member in members:
                        self._above[member] = {a: p for a, p in self._above[member].items() if a not in left}

    def _likely(self, masses: Mapping[int, float]) -> dict[int, float]:
        """The likely synsets below the top level, and the likeliest class of that level."""
        namer = self._namer
        likely = {
            synset: min(mass, 1.0)
            for synset, mass in masses.items()
            if mass >= _LIKELY and synset not in namer.generic and synset not in namer.same
            if self._wordnet.breadth(synset) >= _NARROWEST
        }
        tops = namer.shares(masses)
        top = next((top for top, mass in tops.items() if mass >= _LIKELY), None) or max(
            tops, key=tops.__getitem__
        )
        return likely | ({top: tops[top]} if tops[top] >= _PLAUSIBLE else {})

    def means_otherwise(self, compound: str, head: str) -> bool:
        """Whether a compound is used as the artifact that its head can also mean: a baking dish is no food.

        Other kinds, such as food and substance, overlap too much to be told apart by their verbs.
        """
        artifact = self._namer.artifact
        rival = self._readings[head].usual.get(artifact, 0) >= _RIVAL
        sure = self._among_artifacts(compound) >= _NEARLY_ALL and self._arguments[compound] >= _SEEN
        return rival and sure and self.top_of(head) not in (None, artifact)

    def _among_artifacts(self, key: str) -> float:
        return self._namer.shares(self._readings[key].company)[self._namer.artifact]

    def follow_compounds(self, compounds: Mapping[str, list[str]]) -> None:
        """A head with no place takes that of its compounds, or names their shape: "dough ball"."""
        namer = self._namer
        for key, phrases in compounds.items():
            readings = [self._readings[phrase] for phrase in phrases]
            company = Counter[int]()
            for reading in readings:
                company.update({a: p / len(readings) for a, p in reading.company.items() if a in namer.same})
            top, stuff = self.top_of(key), sum(company[synset] for synset in namer.stuff)
            # One "butter knife" does not outweigh the knife's own company.
            tool = len(readings) == 1 and self._among_artifacts(key) >= _LIKELY
            if top in (None, namer.artifact) and stuff >= _PLAUSIBLE and namer.is_shape(key) and not tool:
                self._above[key] = {namer.shape: _LIKELY}
                self._classes = {synset: other for synset, other in self._classes.items() if other != key}
            elif top is None and len(readings) > 1 and key not in self._classes.values():
                self._above[key] = self._likely({a: p for a, p in company.items() if p >= _LIKELY})
                self._guessed.add(key)

    def name_group(self, group: Group) -> bool:
        """Whether a kind narrower than the top level covers most of the group. It is then vouched for."""
        members = set(group.members)
        covered = Counter(synset for key in members for synset in self._above[key])
        covered.update([synset for synset in covered if self._classes.get(synset) in members])
        for synset in sorted(covered, key=self._narrowest):
            common = covered[synset] >= _MOST * len(members) and synset not in self._namer.top
            if common and (synset in self._classes or self._namer.names(synset)):
                self._groups.setdefault(synset, []).append(group)
                return True
        return False

    def gather(self, placed: set[str], limit: int) -> list[Concept]:
        """At most `limit` new classes. Those `placed` have a parent already."""
        waiting: dict[int, dict[str, float]] = defaultdict(dict)
        for key, synsets in self._above.items():
            for synset in () if key in placed else synsets:
                waiting[synset][key] = synsets[synset]
        candidates = {above for synset in waiting for above in (synset, *self._wordnet.ancestors(synset))}
        new: list[Concept] = []
        for synset in sorted(candidates - self._namer.generic, key=self._narrowest):
            members = waiting[synset]
            room = limit - len(new) - (0 if synset in self._namer.top else len(self._namer.top))
            if room > 0 and self._worth_a_class(synset, waiting) and (name := self._name(synset)):
                if name not in self._above:
                    new.append(Concept(name, name, "group", score=fmean(members.values())))
                # A class that is taken over keeps what its two senses have in common.
                lineage = self._lineage(synset)
                own = self._above.get(name) or lineage
                self._above[name] = {ancestor: own[ancestor] for ancestor in lineage if ancestor in own}
                self._classes[synset] = self._named[name.lower()] = name
                for ancestor, mass in self._above[name].items():
                    waiting[ancestor][name] = mass
            if synset in self._classes:
                for member in list(members):
                    for ancestor in self._above[member]:
                        waiting[ancestor].pop(member, None)
        return new

    def _worth_a_class(self, synset: int, waiting: Mapping[int, Mapping[str, float]]) -> bool:
        size, tops = len(waiting[synset]), self._namer.top
        needed = _VOUCHED if synset in self._groups else _GATHERED
        if synset in tops:
            needed = max(2, len(self._above) // _CLASSES_PER_MEMBER)
        if synset in self._classes or size < needed:
            return False
        # "Edible nut" adds nothing to "nut" when there are no others.
        wider = (waiting[a] for a in self._lineage(synset) if a in self._classes and a not in tops)
        return not any(_NEARLY_ALL * len(others) <= size <= len(others) for others in wider)

    def _lineage(self, synset: int) -> dict[int, float]:
        above = [*self._wordnet.ancestors(synset), *self._namer.filed_under(synset)]
        return {} if synset in self._namer.top else self._likely(dict.fromkeys(above, 1.0))

    def _name(self, synset: int) -> str | None:
        """The key of the synset's class. A class that has its name and no other meaning will do.

        A name in use for something else is told apart by its top-level class: "dish (food)".
        """
        names, tops = self._namer.names(synset), self._namer.top
        top = next((ancestor for ancestor in self._lineage(synset) if ancestor in tops), None)
        if names and (key := self._named.get(names[0].lower())):
            if self.top_of(key) in (None, top) and not any(self._classes.get(other) == key for other in tops):
                return key
            names = [f"{names[0]} ({tops[top][0]})"] if top else names
        return next((name for name in names if name.lower() not in self._named), None)

    def _narrowest(self, synset: int) -> tuple[bool, int, int]:
        return synset in self._namer.top, self._wordnet.breadth(synset), synset

    def links(self) -> list[Link]:
        """From each class to every class that it probably lies under."""
        verbs = {
            (key, synset): ", ".join(group.verbs[:3])
            for synset, groups in self._groups.items()
            for group in reversed(groups)
            for key in group.members
        }
        links = []
        for key, synsets in self._above.items():
            origin = "neighbours" if key in self._guessed else "wordnet"
            for synset, mass in synsets.items():
                parent = self._classes.get(synset, key)
                # Edible fruit is both food and a part of a plant, but is shown in one branch.
                if parent != key and self.top_of(parent) in (None, self.top_of(key)):
                    basis = [_REASONS[origin]]
                    if shared := verbs.get((key, synset)):
                        basis.append(f"like others of the kind, an object of {shared}")
                    links.append(Link(key, parent, _TRUST * mass, origin, basis))
        return links

    def people(self) -> set[str]:
        return {key for key, synsets in self._above.items() if self._namer.person in synsets}

    def top_of(self, key: str) -> int | None:
        """The top-level synset that a class lies under, if that is known."""
        return next((synset for synset in self._above[key] if synset in self._namer.top), None)
