"""Finds statements that one thing is a kind of another (Hearst 1992), preferring precision to recall.

Lists are read from the order of the words, which is more reliable than their attachment. A match is dropped
when either phrase may be only part of a longer one, or when another noun could be the parent.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.phrases import Phrases
from ontogrow.syntax.extraction.referents import substances
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree
from ontogrow.tables import HYPONYMS

Match = tuple[int, int, str]  # The rows of a child and its parent, and the pattern's name.


def find_hyponyms(tree: Tree, phrases: Phrases, named: Mask, language: Language) -> pl.DataFrame:
    patterns = _Patterns(tree, phrases, language)
    empty = language.measures | language.kinds | language.times | language.partitives | language.relational
    common = tree.pos("NOUN", "PROPN") & ~named & ~tree.lemma.among(empty | language.vague)
    matches = [*patterns.examples(), *patterns.others(), *patterns.definitions()]
    matches = [match for match in matches if common[match[0]] and common[match[1]]]
    child, parent = (np.array([match[side] for match in matches], np.intp) for side in (0, 1))
    columns = {
        "doc": tree.doc[child],
        "sentence": tree.start[tree.sentence[child]],
        "child": phrases.text(child),
        "parent": phrases.text(parent),
        "pattern": [name for _, _, name in matches],
    }
    table = pl.DataFrame(columns).cast(HYPONYMS).filter(tree.sentence[child] == tree.sentence[parent])
    return table.filter(pl.col("child") != pl.col("parent")).unique(maintain_order=True)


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

    def definitions(self) -> Iterator[Match]:
        """Matches "a pecan is a nut" and "a pecan is a kind of nut", said of pecans in general."""
        tree, language = self.tree, self.language
        dep, be = tree.dep, tree.word.among(language.defining)
        clause = np.where(dep("attr"), tree.head, tree.rows)
        subject = tree.child(dep("nsubj"))[clause]
        hedged = tree.governs(dep("mark", "aux", "case") | tree.word.among(language.negators))
        predicate = (dep("attr") & be[tree.head]) | tree.governs(dep("cop") & be)
        predicate &= ~hedged[clause] & (subject != NONE) & (subject < clause)

        indefinite = tree.word.among(language.indefinites)
        opening = tree.before[self.first]
        bare = ~tree.governs(dep("det", "poss", "det:poss", "nummod")) & ~tree.pos("ADJ")[opening]
        # Where bare nouns cannot be subjects, the definite article speaks of the kind too.
        generic = indefinite[opening] | (self.article[opening] if language.head_first else bare)
        restricted = dep("nmod", "acl", "acl:relcl", "conj") & (tree.rows > self.last[tree.head])
        predicate &= ~tree.governs(restricted)[subject] & (self.first - tree.sentence < 3)[subject]

        sort = tree.lemma.among(language.kinds) & (self.substance != tree.rows)
        plurals = (
            (tree.governs(dep("det")) if language.head_first else bare) & self.plural & self.plural[subject]
        )
        plain = (tree.governs(indefinite) | plurals) & ~self.of[tree.after[self.last]]
        plain &= ~tree.governs(tree.lemma.among(language.vague) & tree.pos("ADJ"))
        for row in np.flatnonzero(predicate & sort & (generic | self.article[opening])[subject]).tolist():
            yield subject[row], self.substance[row], "is a kind of"
        for row in np.flatnonzero(predicate & ~sort & plain & generic[subject]).tolist():
            yield subject[row], row, "is a"
