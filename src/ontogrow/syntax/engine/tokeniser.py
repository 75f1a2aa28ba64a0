"""Splits one run of non-space characters into tokens, by the rules of a spaCy tokenizer.

Prefixes and suffixes are peeled off until a special case or an unsplittable word is left, what remains is
split at its infixes, and special cases that this broke up are put together again. Source: spaCy's manual,
"How spaCy's tokenizer works". Unlike spaCy, we do not look for a special case across a space, and we
take it that no rule splits a run of letters.
"""

import re

from ontogrow.syntax.engine.model import TokeniserRules

Token = tuple[str, str]  # Its text, and the norm that a special case gives it or "".

# Suffix patterns are tried at every position, so the search starts near the end, and widens if it must.
_SUFFIX_REACH = 16


class Tokeniser:
    def __init__(self, rules: TokeniserRules) -> None:
        self._prefix = re.compile(rules["prefix"]).match
        self._suffix = re.compile(rules["suffix"]).search
        self._infixes = re.compile(rules["infix"]).finditer
        self._whole = re.compile(rules["whole"]).match
        self._url = re.compile(rules["url"]).match
        self._special = {text: [(t, norm) for t, norm in case] for text, case in rules["special"].items()}
        self._beginnings = {text[:end] for text in self._special for end in range(1, len(text) + 1)}

    def split(self, chunk: str) -> list[Token]:
        if chunk in self._special:
            return self._special[chunk]
        if chunk.isalpha():
            return [(chunk, "")]
        return self._rejoin(self._peel(chunk, self._special))

    def _peel(self, rest: str, special: dict[str, list[Token]]) -> list[Token]:
        before: list[Token] = []
        after: list[Token] = []
        while rest and rest not in special and not rest.isalpha() and not self._whole(rest):
            prefix = found[0] if (found := self._prefix(rest)) else ""
            suffix = "" if prefix and rest[len(prefix) :] in special else self._ending(rest[len(prefix) :])
            if suffix and rest[: -len(suffix)] in special:
                prefix = ""
            if not prefix and not suffix:
                break
            before.append((prefix, ""))
            after.append((suffix, ""))
            rest = rest[len(prefix) : len(rest) - len(suffix)]
        middle = special.get(rest) or [(text, "") for text in self._split_inside(rest)]
        return [token for token in (*before, *middle, *reversed(after)) if token[0]]

    def _ending(self, text: str) -> str:
        if text.isalpha():
            return ""
        start = max(len(text) - _SUFFIX_REACH, 0)
        found = self._suffix(text, start)
        if found and found.start() == start > 0:
            found = self._suffix(text)
        return found[0] if found else ""

    def _split_inside(self, text: str) -> list[str]:
        if text.isalpha() or self._whole(text) or self._url(text):
            return [text]
        cuts = [cut for found in self._infixes(text) if found.start() for cut in found.span()]
        return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]

    def _rejoin(self, tokens: list[Token]) -> list[Token]:
        """Applies the special cases that affixes and infixes have split, the longest first."""
        texts = [text for text, _ in tokens]
        spans = []
        for start in range(len(texts) - 1):
            joined, end = texts[start], start + 1
            while joined in self._beginnings and end < len(texts):
                joined, end = joined + texts[end], end + 1
                if joined in self._special and [t for t, _ in self._peel(joined, {})] == texts[start:end]:
                    spans.append((start, end))
        if not spans:
            return tokens
        groups = [[token] for token in tokens]
        seen: set[int] = set()
        for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span[0])):
            if start not in seen and end - 1 not in seen:
                groups[start:end] = [self._special["".join(texts[start:end])], *[[]] * (end - start - 1)]
            seen.update(range(start, end))
        return [token for group in groups for token in group]
