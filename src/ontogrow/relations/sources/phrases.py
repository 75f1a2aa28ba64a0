"""Spells a relation as the phrases that would state it: inflections, articles and prepositions."""

import re
from dataclasses import dataclass, field

from ontogrow.languages import inflection
from ontogrow.languages.registry import get_language


@dataclass(frozen=True)
class _Grammar:
    # The articles of web queries. "_" is none.
    singular: str
    before_vowel: str
    plural: str
    # What else a reference corpus may have between a verb and its object, or a subject and its verb.
    determiners: str
    auxiliaries: str
    fused: dict[str, str] = field(default_factory=dict)


_ITALIAN_ARTICLES = {"il": "l", "lo": "llo", "la": "lla", "l'": "ll'", "i": "i", "gli": "gli", "le": "lle"}
_ITALIAN_FUSED = {
    f"{preposition} {article}": stem + ending
    for preposition, stem in {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"}.items()
    for article, ending in _ITALIAN_ARTICLES.items()
}
_GRAMMARS = {
    "en": _Grammar(
        singular="the a _",
        before_vowel="the an _",
        plural="the _",
        determiners="this that these those some any no my your his her its our their",
        auxiliaries="has have had will would can could may might must should",
    ),
    "fr": _Grammar(
        singular="un une le la",
        before_vowel="un une l'",
        plural="les des",
        determiners="du de d' ce cet cette ces son sa ses leur leurs notre nos votre vos mon ma mes",
        auxiliaries="a ont avait avaient va vont peut peuvent doit doivent ne n'",
        fused={"à le": "au", "à les": "aux", "de le": "du", "de les": "des", "de des": "de"}
        | {"de un": "d'un", "de une": "d'une"},
    ),
    "it": _Grammar(
        singular="un una il la",
        before_vowel="un un' l'",
        plural="i gli le",
        determiners="del dello della dell' dei degli delle questo questa questi queste ogni",
        auxiliaries="ha hanno aveva avevano può possono deve devono non",
        fused=_ITALIAN_FUSED,
    ),
}


def verb_forms(verb: str, lang: str) -> list[str]:
    """Every form, commonest first, with a phrasal verb's particle after it."""
    lemma, space, particle = verb.partition(" ")
    return [form + space + particle for form in inflection.verb_forms(lemma, lang)]


def noun_forms(term: str, head: str, lang: str) -> list[str]:
    """The term and then its plural, if it has one. Adjectives that follow the head agree with it."""
    words = term.split()
    lowered = term.lower().split()
    if head not in lowered:
        return [term]
    start = len(words) - 1 - lowered[::-1].index(head) if lang == "en" else lowered.index(head)
    language = get_language(lang)
    for index in range(start, len(words)):
        word = lowered[index]
        if index > start and (
            lang == "en" or "'" in word or word in {*language.linking, *language.contractions}
        ):
            break
        words[index] = inflection.plural(word, lang)
    return list(dict.fromkeys([term, " ".join(words)]))


def links(role: str, lang: str) -> list[str]:
    """All that may stand between the verb and the noun. An empty string is nothing."""
    grammar = _GRAMMARS[lang]
    if role == "subject":
        return ["", *grammar.auxiliaries.split()]
    determiners = ["", *get_language(lang).articles, *grammar.determiners.split()]
    return sorted({_linked(role, determiner, grammar) for determiner in determiners})


def web_phrases(verb: str, role: str, term: str, head: str, lang: str) -> list[str]:
    """The few phrases worth a query: the paper's lemma, article and noun, and the same in the plural."""
    grammar = _GRAMMARS[lang]
    singular, *plurals = noun_forms(term, head, lang)
    if role == "subject":
        return [f"{noun} {form}" for noun in (singular, *plurals) for form in verb_forms(verb, lang)[:3]]
    vowel = re.match("[aeiouàâéèêîôœ]" if lang == "en" else "[aeiouàâéèêîôœh]", term.lower())
    choices = [(singular, grammar.before_vowel if vowel else grammar.singular)]
    choices += [(plural, grammar.plural) for plural in plurals]
    phrases = (
        f"{verb} {_linked(role, article.strip('_'), grammar)} {noun}"
        for noun, articles in choices
        for article in articles.split()
    )
    return list(dict.fromkeys(" ".join(phrase.split()).replace("' ", "'") for phrase in phrases))


def _linked(role: str, determiner: str, grammar: _Grammar) -> str:
    if role == "object":
        return determiner
    first, space, last = role.rpartition(" ")
    link = f"{last} {determiner}".strip()
    return first + space + grammar.fused.get(link, link)
