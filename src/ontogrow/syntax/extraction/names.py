"""Tells names of people, places and bodies from common nouns, by their tags and their own document."""

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Tree


def find_names(tree: Tree, language: Language) -> Mask:
    """The tokens that are names. Tags that the document contradicts are corrected."""
    _, document = np.unique(tree.doc, return_inverse=True)
    key = document * len(tree.word.values) + tree.word.codes

    def elsewhere(evidence: Mask, asked: Mask) -> Mask:
        """Those of `asked` whose word is among `evidence` somewhere in the same document."""
        return tree.marked(np.flatnonzero(asked)[np.isin(key[asked], key[evidence])])

    capital, before, after = tree.capital, tree.before, tree.after
    opening = tree.sentence == tree.rows
    tree.pos.put(tree.pos("PROPN") & ~capital, "NOUN")
    noun, proper = tree.pos("NOUN"), tree.pos("PROPN")

    titled = tree.text.test(str.istitle, noun & capital & ~tree.instructive)
    titled &= ~elsewhere(~capital, titled)
    determined = tree.governs(tree.dep("det", "poss"))
    midway = tree.word.test(str.isalpha, titled[after] & ~capital)[before] & ~opening
    missed = elsewhere(proper, titled) | (titled & midway & ~determined)
    missed |= titled & ~opening & proper[after]  # "Le Palais Bourbon".
    mistaken = elsewhere(noun & ~capital, proper & opening & ~capital[after])
    tree.pos.put(missed, "PROPN")
    tree.pos.put(mistaken, "NOUN")

    # "5-HT" and "C++" are things, as are "an MRI" and the "EF" of "ejection fraction (EF)".
    name = tree.text.test(lambda text: not any(c.isdigit() or c in "+#" for c in text), tree.pos("PROPN"))
    bracketed = name & tree.word("(")[before] & tree.word(")")[after]
    defined = tree.text.test(lambda text: text.removesuffix("s").isupper(), bracketed)
    defined &= (before[before] != NONE) & ~capital[before[before]]
    counted = name & tree.governs(tree.word.among(language.indefinites) & tree.dep("det"))
    # What instructions tell the reader to handle is a product: "add the Parmesan".
    handled = tree.instructive & tree.marked(tree.sentence[tree.has("Mood=Imp")])[tree.sentence]
    return name & ~elsewhere(defined | counted, name) & ~handled
