"""Finds the words that a person would use for a wordnet synset."""

from collections.abc import Container, Mapping
from math import log10

from wordfreq import zipf_frequency

from ontogrow.concepts.evidence.wordnet_entries import CONCRETE
from ontogrow.concepts.top_level import JARGON, SENSES
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet
from ontogrow.models.embedder import Embedder

_FAMILIAR = 3.0  # Zipf frequency, in the sense meant: once in a million words.
_RAREST_WORD = 2.5
_FAITHFUL = 0.8  # The cosine of a translated name with the English one.


class Namer:
    """`attested` holds the corpus's own terms, which are preferred as names."""

    def __init__(self, wordnet: Wordnet, embedder: Embedder, attested: Container[str]) -> None:
        self._wordnet, self._embedder, self._attested = wordnet, embedder, attested
        self.top: dict[int, list[str]] = {}
        self.same: dict[int, int] = {}  # The first synset of the top-level class that a synset stands for.
        self.synsets: dict[int, list[int]] = {}  # The reverse.
        for senses in SENSES:
            synsets = _synsets(senses)
            self.top[synsets[0]] = (
                get_language(wordnet.lang).labels.top_classes[senses.partition(".")[0]].split(", ")
            )
            self.synsets[synsets[0]] = synsets
            self.same.update(dict.fromkeys(synsets, synsets[0]))
        # "Entity", "whole" and "psychological feature" tell a reader nothing.
        self.generic = {above for synset in self.same for above in wordnet.ancestors(synset)} - set(self.same)
        self.generic.update(_synsets(JARGON))
        self.person, self.organism, self.artifact = _synsets("person.1 organism.1 artifact.1")
        self._food, substance, self.shape, *self._pieces = _synsets(
            "food.1 substance.1 shape.2 part.2 part.3"
        )
        self.stuff = self.synsets[self._food] + self.synsets[substance]

    def filed_under(self, synset: int) -> list[int]:
        """A top-level class that the links miss: a cutlet is a kind of helping, but is filed with food."""
        top = {"noun.food": self._food, "noun.person": self.person}.get(self._wordnet.category(synset))
        missed = top is not None and {synset, *self._wordnet.ancestors(synset)}.isdisjoint(self.synsets[top])
        return [top] if top is not None and missed else []

    def shares(self, masses: Mapping[int, float]) -> dict[int, float]:
        """The mass of each top-level class, in their order."""
        shares = dict.fromkeys(self.top, 0.0)
        for synset in sorted(masses.keys() & self.same.keys()):
            shares[self.same[synset]] = min(shares[self.same[synset]] + masses[synset], 1.0)
        return shares

    def is_shape(self, word: str) -> bool:
        """Whether the word can mean a shape or a piece of anything."""
        lineages = (self._wordnet.ancestors(synset) for synset, _ in self._wordnet.senses(word))
        return any(not lineage.keys().isdisjoint([self.shape, *self._pieces]) for lineage in lineages)

    def top_named(self, label: str) -> int | None:
        return next((synset for synset, names in self.top.items() if label == names[0]), None)

    def names(self, synset: int) -> list[str]:
        """The familiar words whose usual sense this is, best first."""
        if synset in self.top:
            return self.top[synset]
        scored = ((self._familiarity(word, synset), word) for word in self._wordnet.words(synset))
        return [word for score, word in sorted(scored, reverse=True) if score >= _FAMILIAR]

    def _familiarity(self, word: str, synset: int) -> float:
        lang = self._wordnet.lang
        share = next(weight for sense, weight in self._wordnet.senses(word) if sense == synset)
        attested = word in self._attested
        rarest = min(zipf_frequency(part, lang) for part in word.split())
        usual = share >= (0.2 if word == self._wordnet.words(synset)[0] else 0.6)
        # Only the corpus can vouch for a translation, or for a name of something abstract ("group action").
        safe = (
            not self._wordnet.translated
            and rarest >= _RAREST_WORD
            and self._wordnet.category(synset) in CONCRETE
        )
        if not usual or not word.islower() or not (attested or safe):
            return 0
        if self._wordnet.translated:
            own, english = self._embedder.embed([word, load_wordnet("en").words(synset)[0]])
            if own @ english < _FAITHFUL:
                return 0
        return (
            zipf_frequency(word, lang)
            + log10(share)
            + attested
            + (word == self._wordnet.words(synset)[0]) / 2
        )


def _synsets(senses: str) -> list[int]:
    english = load_wordnet("en")
    words = (sense.replace("_", " ").split(".") for sense in senses.split())
    return [english.senses(word)[int(number) - 1].synset for word, number in words]
