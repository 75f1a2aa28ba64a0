"""Finds the nodes that phrases name, in any spelling."""

import re
from collections.abc import Iterable, Sequence

import polars as pl

from ontogrow.concepts.evidence.nodes import Node
from ontogrow.languages.heads import head_phrases
from ontogrow.languages.inflection import stems
from ontogrow.languages.registry import get_language
from ontogrow.terms.spelling import term_keys

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|['’]s\b")
_TOKEN = re.compile(r"[^\W_]+[+#]*(?:'(?=\w))?|[,;:.]")


def tokens(text: str) -> list[str]:
    """The lower-case words and the stops of a text, without what it has in brackets."""
    return _TOKEN.findall(_ASIDE.sub(" ", text.lower()).replace("’", "'"))


class Names:
    """An index of labels and synonyms. A label wins over a synonym, and an earlier node over a later one."""

    def __init__(self, nodes: Sequence[Node], lang: str) -> None:
        self.lang, language = lang, get_language(lang)
        self._articles = language.articles - set(language.contractions)
        # The words that end a noun phrase.
        self.grammar = (
            language.function_words
            | language.prepositions
            | language.relatives
            | language.articles
            | language.defining
            | language.verbal_prepositions
            | set(language.contractions)
            | set(",;:.")
        ) - language.conjunctions
        self.key_of: dict[str, str] = {}
        self.stem_of: dict[str, str] = {}
        names = [(node.label, row) for row, node in enumerate(nodes)]
        self._exact = dict(reversed(names))
        names += [(name, row) for row, node in enumerate(nodes) for name in node.synonyms]
        words = self.split(name for name, _ in names)
        self.words = words[: len(nodes)]  # Of each label.
        self.by_key = {self.key(own): row for own, (_, row) in zip(words[::-1], names[::-1], strict=True)}
        self.by_key.pop("", None)
        self.by_stem = {
            "".join(self.stem_of[word] for word in own): row for row, own in list(enumerate(self.words))[::-1]
        }

    def split(self, texts: Iterable[str]) -> list[list[str]]:
        """The tokens of each text, which `key_of` and `stem_of` then know."""
        split = [tokens(text) for text in texts]
        if new := sorted({word for words in split for word in words} - self.key_of.keys()):
            self.key_of.update(zip(new, term_keys(pl.Series(new), self.lang), strict=True))
            self.key_of.update(dict.fromkeys(self._articles.intersection(new), ""))
            self.stem_of.update(zip(new, stems(new, self.lang), strict=True))
        return split

    def key(self, words: Sequence[str]) -> str:
        return "".join(self.key_of[word] for word in words)

    def find(self, phrases: Iterable[str]) -> dict[str, int]:
        """The node of each phrase that names one."""
        distinct = list(dict.fromkeys(phrases))
        keys = map(self.key, self.split(distinct))
        rows = (self._exact.get(text, self.by_key.get(key)) for text, key in zip(distinct, keys, strict=True))
        return {text: row for text, row in zip(distinct, rows, strict=True) if row is not None}

    def kinds(self, phrases: Iterable[tuple[str, str | None]]) -> list[list[int]]:
        """For each phrase and its head, if known: the nodes that it and its shorter forms name, in turn."""
        forms = [[phrase, *head_phrases(phrase, self.lang, head)] for phrase, head in phrases]
        found = self.find(form for own in forms for form in own)
        return [list(dict.fromkeys(found[form] for form in own if form in found)) for own in forms]
