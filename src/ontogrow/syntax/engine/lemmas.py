"""Gives the lemmas that spaCy's lemmatisers would, from their own tables.

English and French swap a suffix, and prefer an exception or a result that is in the dictionary. Other
languages apply the edit tree that a classifier chose (Müller, Cotterell, Fraser and Schütze 2015).
"""

from functools import lru_cache

import numpy as np

from ontogrow.syntax.engine.hashing import hash_string
from ontogrow.syntax.engine.model import Model

_NO_TREE = (1 << 32) - 1
_FRENCH_BY_RULE = {"NOUN", "VERB", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "PRON", "PUNCT", "SCONJ"}


class Lemmatiser:
    def __init__(self, model: Model) -> None:
        tables = model.rules["suffixes"]
        self._kind = model.rules["lemmatiser"]
        self._rules, self._exceptions = tables["rules"], tables["exceptions"]
        self._index = {pos: set(words) for pos, words in tables["index"].items()}
        self._base_forms = {(pos, morph) for pos, morphs in tables["base_forms"].items() for morph in morphs}
        self._offsets, self._lemmas = model.lemma_offsets, model.lemmas
        self._trees, self._tree_labels = model.rules["trees"], model.rules["tree_labels"]
        self.lemma = lru_cache(1 << 17)(self._lemma)

    def paradigm(self, pos: str, morph: str) -> str:
        """The part of speech whose rules apply to such a word, or "" if none do."""
        return "" if self._kind == "trees" or pos == "SPACE" or (pos, morph) in self._base_forms else pos

    def _lemma(self, text: str, paradigm: str, tree: int) -> str:
        if self._kind == "trees":
            lemma = self._edit(text, self._tree_labels[tree])
            return text if lemma is None else lemma
        if not paradigm:
            return text.lower()
        return self._french(text, paradigm) if self._kind == "french" else self._english(text, paradigm)

    def _english(self, text: str, pos: str) -> str:
        word, index = text.lower(), self._index.get(pos, ())
        if not (index or pos in self._rules or pos in self._exceptions):
            return text if pos == "PROPN" else word
        forms = self._swap_suffixes(word, pos)
        likely = [form for form in forms if form in index] + [form for form in forms if not form.isalpha()]
        exceptions = [form for form in self._exceptions.get(pos, {}).get(word, ()) if form not in likely]
        return [*reversed(dict.fromkeys(exceptions)), *likely, *forms, text][0]

    def _french(self, text: str, pos: str) -> str:
        if pos not in _FRENCH_BY_RULE:
            return self._look_up(text)
        word, index = text.lower(), self._index.get(pos, ())
        if word in index:
            return word
        if exceptions := self._exceptions.get(pos, {}).get(word):
            return exceptions[0]
        forms = self._swap_suffixes(word, pos)
        likely = [form for form in forms if form in index or not form.isalpha()]
        return (likely or forms or [self._look_up(word)])[0]

    def _swap_suffixes(self, word: str, pos: str) -> list[str]:
        forms = [word.removesuffix(old) + new for old, new in self._rules.get(pos, ()) if word.endswith(old)]
        return [form for form in forms if form]

    def _look_up(self, text: str) -> str:
        start = self._offsets.find(np.array([hash_string(text)], np.uint64))[0]
        return text if start < 0 else self._lemmas[start : self._lemmas.index(b"\n", start)].decode()

    def _edit(self, part: str, number: int) -> str | None:
        """What a tree makes of part of a word, or None if it does not fit."""
        if number == _NO_TREE:
            return ""
        tree = self._trees[number]
        if "orig" in tree:
            return str(tree["subst"]) if part == tree["orig"] else None
        start, end = tree["prefix_len"], len(part) - tree["suffix_len"]
        if start > end:
            return None
        before = self._edit(part[:start], tree["prefix_tree"])
        after = self._edit(part[end:], tree["suffix_tree"])
        return None if before is None or after is None else before + part[start:end] + after
