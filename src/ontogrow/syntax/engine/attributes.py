"""Applies the rules of spaCy's attribute ruler, which map tags to parts of speech and mend known errors.

All rules are matched against the networks' output, and the later of two wins. A rule sees little of a token,
so few tokens differ in its eyes, and each kind is worked out once.
"""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ontogrow.syntax.engine.model import Ints, Rules
from ontogrow.syntax.engine.ragged import distinct


class Analysis(NamedTuple):
    lemma: str = ""  # Empty unless a rule sets it.
    pos: str = ""
    tag: str = ""
    morph: str = ""
    dep: str = ""


_Kind = tuple[int, ...]  # A token's word class, its dependency label, and each classifier's choice.


class Ruler:
    def __init__(self, rules: Rules, relations: list[str]) -> None:
        self._overrides = rules["overrides"]
        self._labels = rules["labels"]
        self._relations = relations
        # Sets of tests are bit masks, with one bit for each token of each pattern.
        self._tests = [test for rule in self._overrides for test in rule["pattern"]]
        sizes = [len(rule["pattern"]) for rule in self._overrides]
        self._first_bits = np.cumsum([0, *sizes]).tolist()
        self._rule_of_bit = np.arange(len(sizes)).repeat(sizes).tolist()
        self._phrases = [number for number, size in enumerate(sizes) if size > 1]
        self._singles = sum(1 << self._first_bits[n] for n, size in enumerate(sizes) if size == 1)
        conditions = [test["LOWER"] for test in self._tests if "LOWER" in test]
        self._words = {word for condition in conditions for word in _words_of(condition)}
        expressions = [c["REGEX"] for c in conditions if isinstance(c, dict) and "REGEX" in c]
        self._expression = re.compile("|".join(expressions) or "(?!)")
        self._classes: dict[int, int] = {}  # Words that pass the same tests are one class.
        self._class_masks: list[int] = []
        self._passed = cache(self._find_passed)
        self._mask = lru_cache(1 << 16)(self._find_mask)
        self._analysis = lru_cache(1 << 16)(self._find_analysis)

    def word_class(self, text: str) -> int:
        lower = text.lower()
        named = lower in self._words or self._expression.search(lower)
        mask = self._passed("LOWER", lower if named else "") & self._passed("IS_SPACE", text.isspace())
        if mask not in self._classes:
            self._classes[mask] = len(self._class_masks)
            self._class_masks.append(mask)
        return self._classes[mask]

    def apply(
        self, classes: Ints, labels: Ints, choices: dict[str, Ints], pieces: Ints
    ) -> tuple[list[Analysis], Ints]:
        """Some analyses, and each token's place among them."""
        columns = [classes, labels, *(choices[name] for name in self._labels)]
        examples, places = distinct(*columns)
        kinds = list(zip(*(column[examples].tolist() for column in columns), strict=True))
        analyses = [self._analysis(kind, ()) for kind in kinds]
        for token, rules in self._match_phrases([self._mask(kind) for kind in kinds], places, pieces).items():
            analyses.append(self._analysis(kinds[places[token]], tuple(rules)))
            places[token] = len(analyses) - 1
        return analyses, places

    def _match_phrases(self, masks: list[int], places: Ints, pieces: Ints) -> dict[int, list[int]]:
        """The rules of several tokens that apply to each token."""
        matches: dict[int, list[int]] = {}
        for number in self._phrases:
            rule = self._overrides[number]
            starts = np.arange(len(places) - len(rule["pattern"]) + 1)
            for step in range(len(rule["pattern"])):
                bit = 1 << self._first_bits[number] + step
                passes = np.array([mask & bit != 0 for mask in masks])
                starts = starts[passes[places[starts + step]]]
                starts = starts[pieces[starts] == pieces[starts + step]]
            for start in starts.tolist():
                matches.setdefault(start + rule["index"], []).append(number)
        return matches

    def _predicted(self, kind: _Kind) -> dict[str, str]:
        attrs = {"POS": "", "TAG": "", "DEP": self._relations[kind[1]]}
        for labels, choice in zip(self._labels.values(), kind[2:], strict=True):
            attrs |= labels[choice]
        return attrs

    def _find_passed(self, attr: str, value: str | bool) -> int:
        """The tests that this value of this attribute does not fail."""
        return sum(1 << bit for bit, t in enumerate(self._tests) if attr not in t or _meets(value, t[attr]))

    def _find_mask(self, kind: _Kind) -> int:
        mask, attrs = self._class_masks[kind[0]], self._predicted(kind)
        for attr in ("POS", "TAG", "DEP"):
            mask &= self._passed(attr, attrs[attr])
        return mask

    def _find_analysis(self, kind: _Kind, phrases: tuple[int, ...]) -> Analysis:
        rules, mask = list(phrases), self._mask(kind) & self._singles
        while mask:
            rules.append(self._rule_of_bit[bit := mask.bit_length() - 1])
            mask ^= 1 << bit
        attrs = self._predicted(kind)
        for number in sorted(rules):
            attrs |= self._overrides[number]["attrs"]
        return Analysis(**{attr.lower(): value for attr, value in attrs.items()})


def _words_of(condition: Any) -> list[str]:
    if isinstance(condition, dict):
        return [*condition.get("IN", ()), *condition.get("NOT_IN", ())]
    return [condition]


def _meets(value: str | bool, condition: Any) -> bool:
    if not isinstance(condition, dict):
        return bool(value == condition)
    return (
        value in condition.get("IN", [value])
        and value not in condition.get("NOT_IN", [])
        and re.search(condition.get("REGEX", ""), str(value)) is not None
    )
