"""Joins the lines of a paragraph, and tells "sauce-/pan" from "all-/purpose".

The document's own spelling elsewhere decides first, then general word frequencies.
"""

import re
from collections import Counter
from functools import cached_property

from ontogrow.corpus.language import likeliest_supported
from ontogrow.corpus.marks import unmarked
from ontogrow.languages.registry import LANGUAGES

_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"\b([^\W\d_]+)-(?=([^\W\d_]+))")
_LAST_WORD = re.compile(r"([^\W\d_]+)-$")
_CONJUNCTIONS = frozenset(word for each in LANGUAGES.values() for word in each.layout.coordinators)
_CLITICS = frozenset(word for each in LANGUAGES.values() for word in each.layout.hyphenated)
_KNOWN = 1.5  # Zipf frequency of a real word.
_COMMON = 2.0  # Zipf frequency above which a half is a word and not a stray syllable.


class Joiner:
    """Knows how one document spells its words."""

    def __init__(self, text: str) -> None:
        self._text = unmarked(text)

    def attach(self, line: str, following: str) -> str:
        """`line`, ending as it must for `following` to come straight after it."""
        if not (line.endswith("-") and line[-2:-1].isalnum()):
            return line + " "
        left, right = _LAST_WORD.search(line[-40:]), _WORD.match(following)
        if not left or not right or right[0][0].isupper() != left[1][-1].isupper():
            return line
        if right[0] not in _CLITICS and self._is_one_word(left[1].lower(), right[0].lower()):
            return line[:-1]
        return line + " " if following[:4].partition(" ")[0] in _CONJUNCTIONS else line

    def _is_one_word(self, left: str, right: str) -> bool:
        solid, hyphenated = self._words[left + right], self._compounds[left, right]
        if solid or hyphenated:
            return solid >= hyphenated
        from wordfreq import zipf_frequency

        whole, *halves = (zipf_frequency(word, self._lang) for word in (left + right, left, right))
        # Typesetters never leave one letter on a line, so "x-/ray" is a compound.
        return len(left) > 1 and (whole >= _KNOWN or min(halves) < _COMMON)

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(word[0].lower() for word in _WORD.finditer(self._text))

    @cached_property
    def _compounds(self) -> Counter[tuple[str, str]]:
        return Counter((pair[1].lower(), pair[2].lower()) for pair in _COMPOUND.finditer(self._text))

    @cached_property
    def _lang(self) -> str:
        return likeliest_supported(self._text)
