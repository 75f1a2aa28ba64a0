"""Head nouns: a phrase is a kind of each shorter phrase that keeps its head ("olive oil" of "oil")."""

import re

import polars as pl

from ontogrow.languages.record import Language
from ontogrow.languages.registry import get_language

_ASIDE = re.compile(r"\s*\([^)]*\)")
_WORDS = {False: re.compile(r"\S+"), True: re.compile(r"[^\s'’]+['’]?")}  # By whether the language elides.
# A letter, Roman numeral or code that picks one kind of the noun before it: "vitamin B12", "factor IX".
DESIGNATOR = r"^(?:[A-Z]\d{0,2}|[IVX]{2,4})$"
_MAX_WORDS = 12  # More words make a sentence, not a term.


def head_phrases(label: str, lang: str, head: str | None = None) -> list[str]:
    """The shorter phrases that keep the head of `label`, longest first.

    `head` is only needed where an adjective comes before a French or Italian noun.
    """
    language = get_language(lang)
    text = _ASIDE.sub("", label).strip()
    spans = list(_WORDS[language.head_first].finditer(text))
    lower = [span[0].lower().replace("’", "'") for span in spans]
    if not 0 < len(lower) <= _MAX_WORDS or lower[0] in language.privatives:
        return []
    core = _core(lower, language)
    if language.head_first:
        at = lower.index(head) if head in lower[:core] else 0
        open_ends = language.prepositions | language.conjunctions | language.articles
        ends = [end for end in range(at + 1, len(lower) + 1) if lower[end - 1] not in open_ends]
    else:
        at = _last_noun([span[0] for span in spans[:core]])
        ends = sorted({at + 1, core, len(lower)})
    if core < len(lower) and lower[core] in language.of and lower[at] in language.kinds:
        return []
    ranges = [
        (start, end)
        for start in range(at + 1)
        for end in ends
        if not language.privatives.intersection(lower[:start] + lower[end:core])
        and lower[start] not in language.conjunctions
    ]
    ranges.sort(key=lambda pair: (pair[0] - pair[1], pair[0]))
    phrases = (text[spans[start].start() : spans[end - 1].end()] for start, end in ranges)
    return [phrase for phrase in phrases if phrase != label]


def head_word(label: str, lang: str) -> str:
    """The word that a phrase is about, in lower case, guessed from its position."""
    language = get_language(lang)
    words = _WORDS[language.head_first].findall(_ASIDE.sub("", label).replace("’", "'")) or [""]
    lower = [str(word).lower() for word in words]
    return lower[0 if language.head_first else _last_noun(words[: _core(lower, language)])]


def head_words(labels: pl.Series, lang: str) -> pl.Series:
    """`head_word` of each label."""
    return labels.replace({label: head_word(label, lang) for label in labels.unique().drop_nulls()})


def _last_noun(words: list[str]) -> int:
    """The place of the last word that is no designator."""
    return len(words) - (2 if len(words) > 1 and re.match(DESIGNATOR, words[-1]) else 1)


def _core(words: list[str], language: Language) -> int:
    """The number of words before the first inner preposition."""
    return next((i for i, word in enumerate(words) if i and word in language.prepositions), len(words))
