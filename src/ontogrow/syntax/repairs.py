"""Mends mistakes that the models make over and over. Each rule changes the tree in place."""

import numpy as np

from ontogrow.syntax.languages.record import Language
from ontogrow.syntax.tree import NONE, Tree


def repair(tree: Tree, language: Language) -> None:
    _symbols(tree)
    if not language.head_first:
        _participles_in_compounds(tree)
        _particles(tree, language)


def _symbols(tree: Tree) -> None:
    """A bullet or a number is neither noun, adjective nor verb."""
    lexical = tree.pos("NOUN", "PROPN", "ADJ", "VERB")
    letterless = tree.text.test(lambda text: text != "%" and not any(map(str.isalpha, text)), lexical)
    tree.pos.put(letterless, "PUNCT")
    tree.pos.put(tree.text.test(lambda text: any(map(str.isnumeric, text)), letterless), "NUM")


def _participles_in_compounds(tree: Tree) -> None:
    """ "Baking soda" and "dried thyme" name things; nobody bakes the soda."""
    modifier = tree.pos("VERB") & tree.dep("amod", "compound") & (tree.head > tree.rows)
    gerund = tree.has("VBG")
    tree.pos.put(modifier & gerund, "NOUN")
    tree.pos.put(modifier & ~gerund, "ADJ")


def _particles(tree: Tree, language: Language) -> None:
    particle = tree.word.among(language.particles) & tree.pos("VERB")[tree.head] & (tree.head < tree.rows)
    tree.dep.put(particle & tree.dep("prep") & ~tree.governs(np.ones_like(particle)), "prt")
