"""How often a lemma or phrase occurs in the language at large, from wordfreq."""

import math

from wordfreq import word_frequency

from ontogrow.lexicon import english

_UNSEEN = 1e-8  # The rarest words on record.


def log_frequency(word: str, lang: str, pos: str) -> float:
    """The log of a word's share of running text. English sums its forms; others count the lemma alone."""
    forms = [word]
    if lang == "en":
        forms = english.verb_forms(word) if pos == "v" else [word, english.plural(word)]
    return math.log(_UNSEEN + sum(word_frequency(form, lang) for form in forms))
