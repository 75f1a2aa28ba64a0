"""Finds the entity that a phrase names, however the ontology writes that name.

Three keys are tried in turn, and for each of them labels come before synonyms:

1. the name as it is spelled, but for case, hyphens, plurals and regional spelling;
2. the same without a qualifier ("seals (machine parts)") or an inversion ("Valves, Gate");
3. its words in any order, with the same head ("cancer of the breast", "diabetes type II").

The last two count only if they lead to one entity. An acronym must have the same case.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

import polars as pl

from ontogrow.languages.heads import head_word
from ontogrow.languages.registry import get_language
from ontogrow.terms.spelling import term_keys

_QUALIFIER = re.compile(r"\s+[(\[][^()\[\]]*[)\]]$")
_INVERSION = re.compile(r"^([^,]+), ([^,]+)$")
_WORD = re.compile(r"[^\W_]+(?:[+#]+|['’]s\b)?")
_ROMAN = {
    numeral: str(value)
    for value, numeral in enumerate(["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"], 1)
}


def is_acronym(name: str) -> bool:
    return " " not in name and sum(map(str.isupper, name)) > max(1, len(name) // 2)


class Spellings:
    """The keys of a set of phrases."""

    def __init__(self, phrases: Iterable[str], lang: str) -> None:
        self._lang, language = lang, get_language(lang)
        self._small = language.articles | language.of | language.kinds
        phrases = list(dict.fromkeys(phrases))
        self.plain = {phrase: _plain(phrase, head_first=language.head_first) for phrase in phrases}
        words = {word for plain in self.plain.values() for word in _WORD.findall(plain)}
        texts = pl.Series(list({*phrases, *self.plain.values(), *map(str.lower, words)}), dtype=pl.String)
        self._key: dict[str, str] = dict(zip(texts.to_list(), term_keys(texts, lang).to_list(), strict=True))

    def key(self, phrase: str) -> str:
        if is_acronym(phrase):
            return phrase.removesuffix("s")
        return self._key[phrase] + "," * phrase.count(", ")  # "Valves, Gate" is no valve gate.

    def words(self, phrase: str) -> list[str]:
        """The keys of its words, without those that a change of order adds or drops."""
        words = _WORD.findall(self.plain[phrase])
        dropped = {word for word in words[:-1] if not word.isupper() and word.lower() in self._small}
        kept = [word for word in words if word not in dropped]
        return [_ROMAN.get(word) or self._key[word.lower()] for word in kept]

    def head(self, phrase: str) -> str:
        """The key of its head noun. A number or letter that follows the noun is not that."""
        words = self.plain[phrase].split()
        while len(words) > 1 and (is_designator(words[-1]) or words[-1].lower() in self._small):
            words.pop()
        head = _WORD.findall(head_word(" ".join(words), self._lang))
        return self._key.get(head[-1], head[-1]) if head else ""


def is_designator(word: str) -> bool:
    """Whether a word only numbers the members of a series: "2", "IV", "B", "1a"."""
    return len(word) == 1 or word in _ROMAN or word[0].isdigit()


def _plain(name: str, *, head_first: bool) -> str:
    name = _QUALIFIER.sub("", name)
    return _INVERSION.sub(r"\1 \2" if head_first else r"\2 \1", name)


class NameIndex:
    """`names` holds each entity's label, then its synonyms. `spellings` must know them and all queries."""

    def __init__(self, names: Sequence[Sequence[str]], spellings: Spellings) -> None:
        self._spellings = spellings
        labels = [(own[0], entity) for entity, own in enumerate(names)]
        synonyms = [(name, entity) for entity, own in enumerate(names) for name in own[1:]]
        self._tiers = labels, synonyms
        self._exact = dict(reversed(labels))
        self._spelled = {spellings.key(name): entity for name, entity in reversed(labels + synonyms)}

    def find(self, phrase: str) -> int | None:
        spellings = self._spellings
        found = self._exact.get(phrase, self._spelled.get(spellings.key(phrase)))
        if found is not None:
            return found
        words = sorted(spellings.words(phrase))
        for plain, unordered in self._loose:
            entities = plain.get(spellings.key(phrase)) or {
                entity
                for name, entity in unordered.get(tuple(words), ())
                if spellings.head(name) == spellings.head(phrase)
            }
            if entities:
                return min(entities) if len(entities) == 1 else None
        return None

    @cached_property
    def _loose(self) -> list[tuple[dict[str, set[int]], dict[tuple[str, ...], list[tuple[str, int]]]]]:
        spellings, indexes = self._spellings, []
        for tier in self._tiers:
            plain, unordered = defaultdict(set), defaultdict(list)
            for name, entity in tier:
                if spellings.plain[name] != name:
                    plain[spellings.key(spellings.plain[name])].add(entity)
                if len(words := spellings.words(name)) > 1:
                    unordered[tuple(sorted(words))].append((name, entity))
            indexes.append((dict(plain), dict(unordered)))
        return indexes
