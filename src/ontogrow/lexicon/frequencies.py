"""How often a lemma or phrase occurs in the language at large, from wordfreq."""

import math

from wordfreq import word_frequency

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language

_UNSEEN = 1e-8  # The rarest words on record.


def log_frequency(word: str, lang: str, pos: str) -> float:
    """The log of a word's share of running text, in all its forms, or as a Romance infinitive."""
    inflector = load_inflector(lang)
    if pos == "n":
        forms = list(dict.fromkeys([word, inflector.plural(word)]))
    else:  # Where infinitives have an ending of their own, no noun adds to their frequency.
        forms = [word] if any(get_language(lang).morphology.infinitive) else inflector.verb_forms(word)
    return math.log(_UNSEEN + sum(word_frequency(form, lang) for form in forms))


def log_modifiers(term: str, head: str, lang: str) -> float:
    """An estimate of log P(term | its head).

    Words that form a term are far likelier together than by chance, so each other word costs the square
    root of its frequency, halfway between independence and certainty.
    """
    others = [word for word in term.lower().split() if word not in head.split()]
    return sum(math.log(_UNSEEN + word_frequency(word, lang)) for word in others) / 2
