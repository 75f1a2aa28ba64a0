"""Spells a relation as the phrases that would state it: inflections, articles and prepositions."""

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import CountedPhrases
from ontogrow.languages.registry import get_language


def verb_forms(verb: str, lang: str) -> list[str]:
    """Every form, commonest first, with a phrasal verb's particle after it."""
    lemma, space, particle = verb.partition(" ")
    inflector = load_inflector(lang)
    forms = sorted(inflector.verb_forms(lemma), key=lambda form: (-inflector.frequency(form), form))
    return [form + space + particle for form in forms]


def noun_forms(term: str, head: str, lang: str) -> list[str]:
    """The term and then its plural, if it has one. Adjectives that follow the head agree with it."""
    words = term.split()
    lowered = term.lower().split()
    if head not in lowered:
        return [term]
    language = get_language(lang)
    start = lowered.index(head) if language.head_first else len(words) - 1 - lowered[::-1].index(head)
    for index in range(start, len(words)):
        word = lowered[index]
        if index > start and (
            not language.head_first or "'" in word or word in {*language.linking, *language.contractions}
        ):
            break
        words[index] = load_inflector(lang).plural(word)
    return list(dict.fromkeys([term, " ".join(words)]))


def links(role: str, lang: str) -> list[str]:
    """All that may stand between the verb and the noun. An empty string is nothing."""
    grammar = get_language(lang).counted_phrases
    if role == "subject":
        return ["", *grammar.auxiliaries.split()]
    determiners = ["", *get_language(lang).articles, *grammar.determiners.split()]
    return sorted({_linked(role, determiner, grammar) for determiner in determiners})


def web_phrases(verb: str, role: str, term: str, head: str, lang: str) -> list[str]:
    """The few phrases worth a query: the paper's lemma, article and noun, and the same in the plural."""
    grammar = get_language(lang).counted_phrases
    singular, *plurals = noun_forms(term, head, lang)
    if role == "subject":
        return [f"{noun} {form}" for noun in (singular, *plurals) for form in verb_forms(verb, lang)[:3]]
    vowel = term.lower().startswith(tuple(grammar.vowels))
    choices = [(singular, grammar.before_vowel if vowel else grammar.singular)]
    choices += [(plural, grammar.plural) for plural in plurals]
    phrases = (
        f"{verb} {_linked(role, article.strip('_'), grammar)} {noun}"
        for noun, articles in choices
        for article in articles.split()
    )
    return list(dict.fromkeys(" ".join(phrase.split()).replace("' ", "'") for phrase in phrases))


def _linked(role: str, determiner: str, grammar: CountedPhrases) -> str:
    if role == "object":
        return determiner
    first, space, last = role.rpartition(" ")
    link = f"{last} {determiner}".strip()
    return first + space + grammar.fused.get(link, link)
