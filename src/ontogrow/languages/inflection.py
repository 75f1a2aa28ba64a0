"""The inflected forms of a lemma. French and Italian take theirs from simplemma's dictionaries."""

from collections import defaultdict
from functools import cache

from wordfreq import word_frequency

from ontogrow.lexicon import english

# A dictionary gives each form one lemma, so it lacks the regular forms that spell another word, like "porte".
_VERB_ENDINGS = {
    "fr": {"er": "e es é ée és ées ant", "ir": "i ie is ies it", "re": "t te ts tes u ue us ues"},
    "it": {
        "are": "a o i ato ata ati ate ano",
        "ere": "e o i a uto uta uti ute",
        "ire": "e o i a ito ita iti ite",
    },
}
_PLURAL_ENDINGS = {
    "fr": {"": "s x", "al": "aux", "ail": "aux", "œil": "yeux", "ciel": "cieux"},
    "it": {"o": "i hi", "io": "i", "a": "e he i", "e": "i", "uomo": "uomini", "uovo": "uova"},
}


def verb_forms(lemma: str, lang: str) -> list[str]:
    """Every form, commonest first."""
    if lang == "en":
        return _by_frequency(set(english.verb_forms(lemma)), lang)
    return _by_frequency(
        {lemma, *_dictionary(lang).get(lemma, ()), *_rewritten(lemma, _VERB_ENDINGS.get(lang, {}))}, lang
    )


def plural(word: str, lang: str) -> str:
    """The plural of a noun or adjective, or the word itself if none is on record."""
    if lang == "en":
        return english.plural(word)
    used = {form for form in _rewritten(word, _PLURAL_ENDINGS.get(lang, {})) if word_frequency(form, lang)}
    if len(used) > 1:  # "Casa" gives "case", not "casi".
        used = used.intersection(_dictionary(lang).get(word, ())) or used
    return next(iter(_by_frequency(used, lang)), word)


def _rewritten(word: str, rules: dict[str, str]) -> set[str]:
    return {word.removesuffix(old) + new for old in rules if word.endswith(old) for new in rules[old].split()}


def _by_frequency(forms: set[str], lang: str) -> list[str]:
    return sorted(forms, key=lambda form: (-word_frequency(form, lang), form))


@cache
def _dictionary(lang: str) -> dict[str, list[str]]:
    """The forms of each lemma."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    forms = defaultdict(list)
    for form, lemma in DefaultDictionaryFactory().get_dictionary(lang).items():
        if form.islower():
            forms[lemma].append(form)
    return dict(forms)
