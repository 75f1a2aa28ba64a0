"""Finds dictionary forms with suffix rules, checked against the words that the language really uses.

The models' lemmas are kept when they are such words. Otherwise each rule proposes a form, and the most
frequent proposal of the longest matching ending wins. Frequencies are those of the wordfreq package.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from ontogrow.syntax.languages.record import Language

Endings = tuple[tuple[str, str], ...]

_REMEMBERED = 200_000


class Inflector:
    """Answers questions about the lower-case words of one language."""

    def __init__(self, language: Language) -> None:
        from wordfreq import get_frequency_dict

        self._rules = language.morphology
        self._frequencies = get_frequency_dict(language.code)
        self.verbness = lru_cache(_REMEMBERED)(self._verbness)
        self.infinitive = lru_cache(_REMEMBERED)(self._infinitive)
        self.ordered = lru_cache(_REMEMBERED)(self._ordered)
        self.singular = lru_cache(_REMEMBERED)(self._singular)

    def frequency(self, word: str) -> float:
        return self._frequencies.get(word, 0.0)

    def _verbness(self, infinitive: str) -> float:
        """How frequent the forms that only a verb has are, beside the word itself. Zero for no verb."""
        infinitive = infinitive.rpartition("-")[2]
        if not infinitive.endswith(self._rules.infinitive) or not self.frequency(infinitive):
            return 0.0
        proofs = _rewrite(infinitive, self._rules.verb_proofs)
        return max(map(self.frequency, proofs), default=0.0) / self.frequency(infinitive)

    def _infinitive(self, word: str, given: str) -> str:
        """The lemma of a verb form, for which the model proposed `given`."""
        rules = self._rules
        if word in rules.irregular:
            return rules.irregular[word]
        prefix, hyphen, last = word.rpartition("-")
        if prefix and last:
            return prefix + hyphen + self.infinitive(last, given.rpartition("-")[2])
        given = given.partition(" ")[0]
        stems = [word, *(word.removesuffix(clitic) for clitic in rules.clitics if word.endswith(clitic))]
        found = next(filter(None, (self._best_verb(stem, rules.verb_endings) for stem in stems)), None)
        if self.verbness(given) and (not found or self.frequency(given) * 30 > self.frequency(found)):
            return given
        if found:
            return found
        if given.endswith(rules.infinitive):
            return given
        return next(_rewrite(word, rules.verb_endings), word)

    def _ordered(self, word: str) -> str | None:
        """The verb of which a word could be the form that gives an order."""
        rules = self._rules
        stems = [word, *(word.removesuffix(clitic) for clitic in rules.clitics if word.endswith(clitic))]
        return next(filter(None, (self._best_verb(stem, rules.order_endings) for stem in stems)), None)

    def _best_verb(self, word: str, endings: Endings) -> str | None:
        proposals = [
            (len(old), self.frequency(verb), verb)
            for old, new in endings
            if word.endswith(old) and self.verbness(verb := word.removesuffix(old) + new)
        ]
        return max(proposals)[2] if proposals else None

    def _singular(self, word: str, given: str, feminine: bool) -> str:
        """The singular of a plural noun or adjective, in the same gender."""
        prefix, hyphen, last = word.rpartition("-")
        if prefix and last:
            return prefix + hyphen + self.singular(last, given.rpartition("-")[2], feminine)
        rules = self._rules
        if word in rules.plurals:
            return rules.plurals[word]
        endings = (feminine and rules.feminine_endings) or rules.plural_endings
        proposals = list(_rewrite(word, endings))
        # "Species" and "temps" are far more frequent than what a rule makes of them.
        usual = [form for form in proposals if self.frequency(form) * 30 > self.frequency(word)]
        if given in usual:
            return given
        if usual:
            return max(usual, key=self.frequency)
        if not self.frequency(word):
            return given if given in proposals else next(iter(proposals), word)
        return word


@cache
def load_inflector(language: Language) -> Inflector:
    return Inflector(language)


def _rewrite(word: str, endings: Endings) -> Iterator[str]:
    for old, new in endings:
        if word.endswith(old) and len(word) > len(old):
            yield word.removesuffix(old) + new
