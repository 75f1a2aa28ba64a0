"""Finds the examples that a sentence gives of a class (Hearst 1992), preferring precision to recall.

Lists are read from the order of the words, which is more reliable than their attachment. A match is dropped
when either phrase may be only part of a longer one, or when another noun could be the parent.
"""

from collections.abc import Iterator

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.phrases import Phrases
from ontogrow.syntax.extraction.referents import substances
from ontogrow.syntax.parses import NONE, Rows, Tree

Match = tuple[int, int, str]  # The rows of a child and its parent, and the pattern's name.


def find_hyponyms(tree: Tree, phrases: Phrases, language: Language) -> list[Match]:
    patterns = _Patterns(tree, phrases, language)
    empty = language.measures | language.kinds | language.times | language.partitives | language.relational
    noun = tree.pos("NOUN", "PROPN") & ~tree.lemma.among(empty | language.vague)
    return [
        (child, parent, pattern)
        for child, parent, pattern in (*patterns.examples(), *patterns.others())
        if noun[child] and noun[parent] and tree.sentence[child] == tree.sentence[parent]
    ]


class _Patterns:
    def __init__(self, tree: Tree, phrases: Phrases, language: Language) -> None:
        self.tree, self.language = tree, language
        self.first, self.last = phrases.first, phrases.last
        self.substance = substances(tree, language)
        self.article = tree.word.among(language.articles)
        self.of = tree.lemma.among(language.of)
        self.plural = tree.has("NNS", "Number=Plur")
        self.conjunction = tree.pos("CCONJ") & ~tree.word.among(language.contrasts)
        self.comma = tree.word(",")
        self.complement = tree.dep("nmod") & (self.substance[tree.head] != tree.rows)

        # The head of the phrase that starts, or ends, at each token. Of two that end together, the outer
        # one counts if the inner is singular: "contracts of sale", but "the effect of drugs".
        noun = tree.pos("NOUN", "PROPN") & ~tree.dep("compound", "flat")
        self.starting = self._by_token(self.first, np.flatnonzero(noun))
        inner = noun & (self.last[tree.head] == self.last) & (tree.head < tree.rows)
        outer = tree.governs(inner & self.plural)
        self.ending = self._by_token(self.last, np.flatnonzero(noun & ~outer & ~(inner & ~self.plural)))

    def _by_token(self, edge: Rows, heads: Rows) -> Rows:
        found = np.full(len(edge), NONE)
        np.maximum.at(found, edge[heads], heads)
        return found

    def examples(self) -> Iterator[Match]:
        """Matches "nuts such as pecans and almonds"."""
        tree = self.tree
        before = self.ending[tree.previous(~tree.word(",", "("))]
        sort = tree.dep("nmod") & ~self.complement & self.plural[tree.head]  # "Types of cancer".
        rivalled = self.complement & self.plural[tree.head]  # "Risks of drugs such as".
        sure = (self.plural | sort) & ~rivalled
        for name, cues in self.language.example_cues.items():
            for cue in sorted(cues):
                first, *rest = cue.split()
                ends = np.flatnonzero(tree.word(first) & sure[before])
                for word in rest:
                    ends = ends[tree.word(word)[tree.after[ends]]] + 1
                for end in ends.tolist():
                    parent = self.substance[before[end - len(rest)]]
                    yield from ((child, parent, name) for child in self._items_after(end))

    def _items_after(self, row: int) -> Iterator[int]:
        tree = self.tree
        closed = False
        while not closed:
            row = tree.after[row]
            while tree.separator[row] or self.article[row]:
                closed |= self.conjunction[row]
                row = tree.after[row]
            item = self.starting[row]
            row = self.last[item]
            following = tree.after[row]
            if item == NONE or self.of[following] or tree.dep[item] in ("nsubj", "nsubj:pass", "poss"):
                return
            if tree.pos[following] not in ("PROPN", "NOUN", "ADJ", "NUM"):
                yield self.substance[item]
            closed |= not tree.separator[following]

    def others(self) -> Iterator[Match]:
        """Matches "pecans, almonds and other nuts"."""
        tree = self.tree
        opening = tree.previous(~self.article & ~self.of)
        listed = tree.previous(~tree.separator)
        leader = tree.climb(tree.dep("conj"))
        cues = tree.word.among(self.language.others) & self.conjunction[opening]
        for cue in np.flatnonzero(cues).tolist():
            parent = self.starting[tree.after[cue]]
            if not self.plural[parent] or tree.dep[parent] != "conj":
                continue
            item = self.ending[listed[opening[cue]]]
            while item != NONE and leader[item] == leader[parent]:
                yield item, self.substance[parent], "and other"
                separator = opening[self.first[item]]
                item = self.ending[tree.before[separator]] if self.comma[separator] else NONE
