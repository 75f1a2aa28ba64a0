"""Finds the lemma of a form and the forms of a lemma, by rules checked against the words in real use.

The models' lemmas are kept when they are such words. Otherwise each rule proposes a form, and the most
frequent proposal of the longest matching ending wins.
Frequencies are wordfreq's; the dictionary is simplemma's.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache

from ontogrow.languages.notation import Endings, Spellings
from ontogrow.languages.record import Language
from ontogrow.languages.registry import get_language

_CACHED_WORDS = 200_000
_UNSEEN = 1e-9  # The frequency given to a form that is not on record.
_RIVAL_RATIO = 30  # How many times more frequent a rival must be to overrule the model.
_MIN_VERBNESS = 0.002  # Below this verbness a word's use as a verb is a curiosity.
_MIN_LAST_PART = 5  # Letters. A shorter word may end a longer one by chance.


class Inflector:
    """Answers questions about the lower-case words of one language."""

    def __init__(self, language: Language) -> None:
        self._code, self._rules = language.code, language.morphology
        self._forms = lru_cache(_CACHED_WORDS)(self._frequencies_of)
        self.support = lru_cache(_CACHED_WORDS)(self._support)
        self.verbness = lru_cache(_CACHED_WORDS)(self._verbness)
        self.infinitive = lru_cache(_CACHED_WORDS)(self._infinitive)
        self.imperative_of = lru_cache(_CACHED_WORDS)(self._imperative_of)
        self.singular = lru_cache(_CACHED_WORDS)(self._singular)

    @cached_property
    def _frequencies(self) -> Mapping[str, float]:
        from wordfreq import get_frequency_dict

        return get_frequency_dict(self._code)

    @cached_property
    def _dictionary(self) -> Mapping[str, str]:
        """The lemma of each form."""
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        return DefaultDictionaryFactory().get_dictionary(self._code)

    @cached_property
    def _paradigms(self) -> Mapping[str, list[str]]:
        """The forms of each lemma."""
        forms = defaultdict(list)
        for form, lemma in self._dictionary.items():
            if form.islower():
                forms[lemma].append(form)
        return dict(forms)

    def frequency(self, word: str) -> float:
        return self._frequencies.get(word, 0.0)

    def knows(self, word: str) -> bool:
        """Whether the dictionary has the word, or the word that it ends in: "osmoreceptor"."""
        starts = range(max(len(word) - _MIN_LAST_PART, 0) + 1)
        return any(word[start:] in self._dictionary for start in starts)

    def _frequencies_of(self, infinitive: str) -> tuple[float, float, float]:
        """The frequencies of a supposed verb's infinitive, past participle and present participle."""
        rules = self._rules
        past, present = (
            max(map(self.frequency, _rewrite(infinitive, endings)), default=0.0)
            for endings in (rules.past_participles, rules.present_participles)
        )
        return self.frequency(infinitive), past, present

    def _support(self, infinitive: str) -> float:
        """The geometric mean of those frequencies, or zero unless two of the forms are on record."""
        forms = self._forms(infinitive)
        if not infinitive.endswith(self._rules.infinitive) or sum(map(bool, forms)) < 2:
            return 0.0
        return statistics.geometric_mean(max(form, _UNSEEN) for form in forms)

    def _verbness(self, infinitive: str) -> float:
        """How frequent the participles are, beside the word itself. Zero for no verb."""
        infinitive = infinitive.rpartition("-")[2]
        own, past, present = self._forms(infinitive)
        if not self.support(infinitive):
            return 0.0
        if not past and present < own / 20:  # "Hard" has "Harding"; "cut" has only "cutting", but often.
            return 0.0
        return max(present, min(past, present * 10) if present else past) / max(own, _UNSEEN)

    def _infinitive(self, word: str, given: str) -> str:
        """The lemma of a verb form, for which the model proposed `given`."""
        rules = self._rules
        if word in rules.irregular:
            return rules.irregular[word]
        prefix, hyphen, last = word.rpartition("-")
        if prefix and last:
            return prefix + hyphen + self.infinitive(last, given.rpartition("-")[2])
        given = given.lower().partition(" ")[0]
        found = self._best_verb(word, rules.verb_endings)
        if found and (given == word or self._outweighs(found, given)):
            return found
        if given.endswith(rules.infinitive):
            return given
        return next(_rewrite(word, rules.verb_endings), word)

    def _outweighs(self, rival: str, verb: str) -> bool:
        # An English infinitive shares its frequency with a noun, so the gap has to be wider.
        trust = _RIVAL_RATIO**2 if self._rules.infinitive == ("",) else _RIVAL_RATIO
        rare = self.frequency(verb) * trust < self.frequency(rival)
        return rare or self.support(verb) * _RIVAL_RATIO < self.support(rival)

    def _imperative_of(self, word: str) -> str | None:
        """The verb of which a word could be the form that gives a command."""
        prefix, hyphen, last = word.rpartition("-")
        verb = self._best_verb(last, self._rules.imperative_endings)
        if irregular := self._rules.irregular_imperatives.get(word):
            return irregular
        return prefix + hyphen + verb if verb and self.verbness(verb) >= _MIN_VERBNESS else None

    def conjugated(self, word: str) -> bool:
        """Whether a word could be a finite form of a verb that is not much rarer than the word."""
        verb = self._best_verb(word, self._rules.verb_endings)
        return verb is not None and self.support(verb) * _RIVAL_RATIO > self.frequency(word)

    def doubtful(self, infinitive: str) -> bool:
        """Whether a lemma is no verb: it has the wrong ending, or is a common word without verb forms."""
        if not infinitive.endswith(self._rules.infinitive) or not infinitive.replace("-", "").isalpha():
            return True
        return len(infinitive) < 2 or (
            self.frequency(infinitive) > 1e-6 and not any(self._forms(infinitive)[1:])
        )

    def _best_verb(self, word: str, endings: Endings) -> str | None:
        clitics = self._rules.clitics
        stems = [word, *(word.removesuffix(clitic) for clitic in clitics if word.endswith(clitic))]
        verbs = [verb for stem in stems for verb in _rewrite(stem, endings)]
        best = max(verbs, key=self.support, default=None)
        return best if best and self.support(best) else None

    def _singular(self, word: str, given: str, *, feminine: bool) -> str:
        """The singular of a plural noun or adjective, in the same gender."""
        prefix, hyphen, last = word.rpartition("-")
        if prefix and last:
            return prefix + hyphen + self.singular(last, given.rpartition("-")[2], feminine=feminine)
        rules = self._rules
        if word in rules.plurals:
            return rules.plurals[word]
        endings = (feminine and rules.feminine_endings) or rules.plural_endings
        proposals = list(_rewrite(word, endings))
        if not rules.regular_forms and self._dictionary.get(word) == word:  # "Lens", "macroeconomics".
            return word
        if word.endswith(rules.borrowed_singulars) and self._dictionary.get(word) not in proposals:
            return word
        # "Species" and "temps" are far more frequent than what a rule makes of them.
        usual = [form for form in proposals if self.frequency(form) * _RIVAL_RATIO > self.frequency(word)]
        given = given.lower()
        if given in usual:
            return given
        if usual:
            return max(
                usual, key=lambda form: (not form.endswith(rules.sure_imperatives), self.frequency(form))
            )
        if not self.frequency(word):
            return given if given in proposals else next(iter(proposals), word)
        return word

    def borrowed_singulars(self, word: str) -> list[str]:
        """What a word could be the Latin or Greek plural of. The dictionary decides if it has the word."""
        rules = self._rules.borrowed_plurals
        forms = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
        if not forms or self._dictionary.get(word + "s") == word:  # "Cornea" has a plural of its own.
            return []
        return [form for form in forms if self._dictionary.get(word, form) == form]

    def singulars(self, word: str) -> list[str]:
        """All that a word could be the plural of, whether or not they are words."""
        rules = self._rules
        endings = filter(None, (rules.plural_endings, rules.feminine_endings))
        return [rules.plurals.get(word, word), *(form for each in endings for form in _rewrite(word, each))]

    def plural(self, word: str) -> str:
        """The plural of a noun or adjective."""
        irregular = [plural for plural, singular in self._rules.plurals.items() if singular == word]
        options = _spell(word, self._rules.pluralising)
        if len(used := list(filter(self.frequency, options))) > 1 and self._rules.regular_forms:
            options = [
                form for form in used if self._dictionary.get(form) == word
            ] or used  # "Case", not "casi".
        return self._commonest(irregular + options)

    def third_persons(self, verb: str) -> list[str]:
        """The possible spellings of a verb's third person."""
        return _spell(verb, self._rules.third_person)

    def gerund(self, verb: str) -> str:
        return self._commonest(_spell(verb, self._rules.gerund))

    def pasts(self, verb: str) -> list[str]:
        """The past and, if it differs, the past participle. The verb itself where there are no rules."""
        irregular = self._rules.irregular_pasts
        if verb in irregular:
            return irregular[verb]
        regular = self._commonest(_spell(verb, self._rules.past))
        for prefix in self._rules.verb_prefixes:
            if verb.startswith(prefix) and (pasts := irregular.get(verb.removeprefix(prefix))):
                # "Rebuilt", but "relayed".
                if self._commonest([regular, prefix + pasts[-1]]) != regular:
                    return [prefix + past for past in pasts]
                break
        return [regular]

    def verb_forms(self, verb: str) -> list[str]:
        """Every form, the infinitive first."""
        if regular := self._rules.regular_forms:
            forms = sorted({*self._paradigms.get(verb, ()), *_rewrite(verb, regular)})
        else:
            forms = [self._commonest(self.third_persons(verb)), *self.pasts(verb), self.gerund(verb)]
        return list(dict.fromkeys([verb, *forms]))

    def _commonest(self, forms: Iterable[str]) -> str:
        return max(forms, key=self.frequency)


@cache
def load_inflector(lang: str) -> Inflector:
    return Inflector(get_language(lang))


def stems(words: Iterable[str], lang: str) -> list[str]:
    """The Snowball stem of each lower-case word, which it shares with the words derived from it."""
    from Stemmer import Stemmer

    return list(Stemmer(lang).stemWords(words))


def _spell(word: str, rules: Spellings) -> list[str]:
    for ending, options in rules:
        if ending.search(word):
            return [ending.sub(option, word, count=1) for option in options]
    return [word]


def _shortest_stem(old: str, new: str) -> int:
    """An ending as long as "mise" may be a whole word; a short one needs a stem."""
    return 0 if len(new) > 3 and len(old) > 2 else 1 if len(new) > 2 or not old else 2


def _rewrite(word: str, endings: Endings) -> Iterator[str]:
    for old, new in endings.get(word[-1:], endings[""]):
        if word.endswith(old) and len(word) - len(old) >= _shortest_stem(old, new):
            yield word.removesuffix(old) + new
