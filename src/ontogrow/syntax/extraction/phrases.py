"""Finds the term around each head noun: its adjectives, compounds and bare complements, and nothing else."""

import numpy as np
import polars as pl

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.spelling import STOPPED, Spelling
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree

_MODIFIERS = 3  # The most on one side of a noun.


class Phrases:
    """The first and last token of the phrase that each noun would head."""

    def __init__(self, tree: Tree, spelling: Spelling, language: Language) -> None:
        self._tree, self._spelling = tree, spelling
        self.nominal: Mask = tree.pos("NOUN", "PROPN")
        amount = (
            tree.lemma.among(language.units | language.measures)
            & tree.text.matches(r"[\p{N})]$")[tree.before]
        )
        amount |= tree.lemma.among(language.measures | language.units) & tree.pos("NUM")[tree.before]
        modifier = tree.pos("ADJ", "NOUN", "PROPN") & tree.dep("amod", "compound", "nmod", "flat", "appos")
        vague = tree.lemma.among(language.vague) & (tree.pos("ADJ") | tree.has("VBG"))
        vague &= ~(tree.lemma.among(language.ranking) & ~tree.has("NNS", "Number=Plur")[tree.head])
        modifier &= ~amount & ~tree.has("JJR", "JJS") & ~vague
        modifier &= ~tree.text.matches(r"^\p{N}\P{Lu}*$")  # "10-inch".
        modifier &= ~tree.text.matches(STOPPED)
        if language.head_first:
            self.first = tree.rows.copy()
            modifier &= ~spelling.named | spelling.named[tree.head]
            self._core = self._extend(modifier, tree.after)
            self._agrees = tree.pos("ADJ")
        else:
            first = self._extend(modifier & ~tree.dep("appos"), tree.before)
            mark = tree.before[first]
            eponym = tree.word.among(language.possessive)[mark] & spelling.named[tree.before[mark]]
            self.first = np.where(eponym & tree.pos("NOUN"), tree.before[mark], first)
            self._core = np.where(spelling.designator[tree.after], tree.after, tree.rows)
            self._agrees = np.zeros_like(modifier)

        link = tree.after[self._core]
        complement = tree.head[link]
        bare = tree.word.among(_uncontracted(language))[link] & tree.dep("case")[link]
        bare &= (tree.head[complement] == tree.rows) & (self.first[complement] == link + 1)
        bare &= (tree.pos("NOUN") & ~tree.lemma.among(language.times | language.units))[complement]
        bare &= ~tree.has("NNS")[complement]
        self.last = np.where(bare, self._core[complement], self._core)

    def _extend(self, modifier: Mask, step: Rows) -> Rows:
        tree = self._tree
        edge = tree.rows
        for _ in range(_MODIFIERS):
            word = step[edge]
            inside = (tree.head[word] - word) * (tree.rows - tree.head[word]) >= 0
            inside |= self._spelling.designator[word] & modifier[step[word]]  # "Type II cell".
            edge = np.where(modifier[word] & inside & (word != NONE), word, edge)
        return edge

    def text(self, heads: Rows) -> pl.Series:
        """The phrases, with the head and the adjectives that agree with it in the singular."""
        tree, spelling = self._tree, self._spelling
        first, last = self.first[heads], self.last[heads]
        phrases = spelling.singular.take(heads)
        longer = np.flatnonzero(last > first)
        lengths = (last - first + 1)[longer]
        ends = np.cumsum(lengths)
        rows = np.arange(lengths.sum()) + np.repeat(first[longer] - ends + lengths, lengths)
        head = np.repeat(heads[longer], lengths)
        inflected = (rows == head) | (self._agrees[rows] & (rows <= self._core[head]))
        words = [
            (singular if inflect else form) + " " * space
            for singular, form, inflect, space in zip(
                spelling.singular.take(rows),
                spelling.form.take(rows),
                inflected.tolist(),
                tree.space[rows].tolist(),
                strict=True,
            )
        ]
        for at, start, end in zip(longer.tolist(), (ends - lengths).tolist(), ends.tolist(), strict=True):
            phrases[at] = "".join(words[start:end]).rstrip()
        return pl.Series(phrases, dtype=pl.String)


def _uncontracted(language: Language) -> list[str]:
    """The linking prepositions with their elided forms, but not those fused with an article."""
    elided = (form for form, word in language.contractions.items() if word in language.linking)
    return [*language.linking, *(form for form in elided if len(form) == 2 and form.endswith("'"))]
