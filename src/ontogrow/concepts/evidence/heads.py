"""Head nouns: a phrase is a kind of each shorter phrase that keeps its head ("olive oil" of "oil")."""

import re
from collections.abc import Iterable, Sequence

import polars as pl

from ontogrow.concepts.wording import WORDINGS
from ontogrow.languages.registry import get_language
from ontogrow.terms.spelling import term_keys

_ASIDE = re.compile(r"\s*\([^)]*\)")
_WORDS = {False: re.compile(r"\S+"), True: re.compile(r"[^\s'’]+['’]?")}  # By whether the language elides.
_LONGEST = 12  # More words make a sentence, not a term.


def head_phrases(label: str, lang: str, head: str | None = None) -> list[str]:
    """The shorter phrases that keep the head of `label`, longest first.

    `head` is only needed where an adjective comes before a French or Italian noun.
    """
    language, wording = get_language(lang), WORDINGS[lang]
    text = _ASIDE.sub("", label).strip()
    spans = list(_WORDS[language.head_first].finditer(text))
    lower = [span[0].lower().replace("’", "'") for span in spans]
    if not 0 < len(lower) <= _LONGEST or lower[0] in wording.privatives:
        return []
    core = next((i for i, word in enumerate(lower) if i and word in wording.prepositions), len(lower))
    if language.head_first:
        at = lower.index(head) if head in lower[:core] else 0
        open_ends = wording.prepositions | wording.conjunctions | language.articles
        ends = [end for end in range(at + 1, len(lower) + 1) if lower[end - 1] not in open_ends]
    else:
        at, ends = core - 1, sorted({core, len(lower)})
    if core < len(lower) and lower[core] in language.of and lower[at] in language.kinds:
        return []
    ranges = [
        (start, end)
        for start in range(at + 1)
        for end in ends
        if not wording.privatives.intersection(lower[:start] + lower[end:core])
        and lower[start] not in wording.conjunctions
    ]
    ranges.sort(key=lambda pair: (pair[0] - pair[1], pair[0]))
    phrases = (text[spans[start].start() : spans[end - 1].end()] for start, end in ranges)
    return [phrase for phrase in phrases if phrase != label]


def spelling_keys(texts: Iterable[str], lang: str) -> dict[str, str]:
    """The key that each text shares with its other spellings."""
    distinct = pl.Series(list(dict.fromkeys(texts)), dtype=pl.String)
    return dict(zip(distinct, term_keys(distinct, lang), strict=True))


def find_phrases(phrases: Sequence[Sequence[str]], labels: Sequence[str], lang: str) -> list[list[int]]:
    """For each list of phrases, the places in `labels` of those that are there, in any spelling."""
    keys = spelling_keys([*labels, *(phrase for options in phrases for phrase in options)], lang)
    places = {keys[label]: place for place, label in reversed(list(enumerate(labels)))}
    found = ((places.get(keys[phrase]) for phrase in options) for options in phrases)
    return [[place for place in dict.fromkeys(row) if place is not None] for row in found]
