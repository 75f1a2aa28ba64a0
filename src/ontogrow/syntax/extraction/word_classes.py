"""The words of a tree as the grammar of term candidates sees them, each with a letter for its class.

N noun    A adjective    E past participle    G present participle    V other verb    R adverb
p linking preposition    q the same, fused with an article    d article    9 number    x other
o other preposition      L designator ("vitamin C")           s joiner ("Ohm's law", "acid–base pair")
"""

import numpy as np

from ontogrow.languages.heads import DESIGNATOR
from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.spelling import Spelling
from ontogrow.syntax.parses import NONE, Labels, Mask, Tree

_WORD = r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}'+#&‐‑-]*$"


class Words:
    """Each word's class, spelling and neighbours in its sentence."""

    def __init__(self, tree: Tree, spelling: Spelling, language: Language) -> None:
        self._head_first = language.head_first
        self.before, self.after = (
            np.where(tree.sentence[rows] == tree.sentence, rows, NONE) for rows in (tree.before, tree.after)
        )
        self.is_word = spelling.form.matches(_WORD) & spelling.form.matches(r"\p{L}")
        self.kind = kind = _classes(tree, spelling, self.is_word, language)
        self.spaced = tree.space | ~(tree.word.matches("'$") | kind("s") | kind("s")[self.after])

        # Taggers take many names for common nouns, but a capital inside a sentence gives them away.
        capital = tree.text.matches(r"^\p{Lu}\p{Ll}") & self.is_word[self.before] & kind("N")
        capital &= tree.in_sentence_with(spelling.form.matches(r"^\p{Ll}") & kind("N", "V"))  # No heading.
        self.named = spelling.named | capital
        self.form, self.singular = spelling.form.copy(), spelling.singular.copy()
        for labels in (self.form, self.singular):
            labels.derive(capital, lambda text, _: text[:1].upper() + text[1:], labels, labels)

    def modified(self) -> tuple[Mask, Mask]:
        """Whether a phrase goes on to the left of each word, and whether one goes on to its right."""
        kind, before, after = self.kind, self.before, self.after
        if self._head_first:
            # A bare complement modifies as the first noun of an English compound does: "turbine à gaz".
            left = kind("N") | (kind("p") & kind(*"NA")[before])
            right = kind(*"NAEL") | (kind("p") & kind("N")[after])
        else:
            left, right = kind(*"NALs"), kind(*"NLs") | (kind(*"AE") & kind("N")[after])
        return left[before], right[after]


def _classes(tree: Tree, spelling: Spelling, is_word: Mask, language: Language) -> Labels:
    """The letter of each word's class."""
    word, pos, named, before, after = tree.word, tree.pos, spelling.named, tree.before, tree.after
    fused = word.among(form for form, plain in language.contractions.items() if plain in language.linking)
    links = (fused | word.among(language.linking)) & pos("ADP", "DET")
    joiner = word.among(language.possessive) & spelling.form.matches(r"^\p{Lu}")[before]
    joiner |= word("–", "/") & ~tree.space & ~tree.space[before]
    # A conjunction may be inside one name, as in "Food and Drug Administration".
    within_name = named[before] & named[after] & named[after[after]]
    joiner |= word.among(language.conjunctions) & tree.dep("cc") & within_name
    classes = {
        "L": tree.dep("flat") & spelling.form.matches(DESIGNATOR),
        "s": joiner,
        "9": pos("NUM"),
        "q": links & fused & ~word.matches("^.?'$"),
        "p": links,
        "d": word.among(language.articles) & pos("DET"),
        "o": word.among(language.prepositions) & pos("ADP"),
        "x": ~is_word,
        "N": pos("NOUN", "PROPN"),
        "A": pos("ADJ"),
        "E": pos("VERB") & (tree.participle | tree.has("V_Part")),
        "G": pos("VERB") & tree.has("VBG"),
        "V": pos("VERB"),
        "R": pos("ADV"),
    }
    letters = list(classes)
    return Labels(letters, np.select(list(classes.values()), range(len(letters)), letters.index("x")))
