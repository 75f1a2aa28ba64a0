"""Keeps together a term that its acronym spells out: "left ventricular ejection fraction (LVEF)".

The model may take the term's first word for a verb. The acronym shows that it is a modifier, there and
wherever the document has it before the same word.
"""

import numpy as np

from ontogrow.syntax.parses import NONE, Mask, Tree

_ACRONYM = r"^\p{Lu}{3,6}$"  # Two initials match by chance.


def join_long_forms(tree: Tree) -> None:
    false = _openers(tree) & tree.pos("VERB") & ~tree.has("VBG") & ~tree.dep("amod")
    if not false.any():
        return
    noun = tree.climb(tree.dep("amod", "compound"))[tree.after]
    false &= tree.pos("NOUN", "PROPN")[noun] & (noun > tree.rows)
    # The true verb is the word before, or one that was taken for a second verb.
    earlier = (tree.head == tree.after) & tree.pos("AUX", "NOUN")
    earlier &= tree.pos("NOUN", "PROPN", "PRON")[tree.before]
    earlier &= false[tree.after]
    verb = np.where(earlier[tree.before], tree.before, tree.child(tree.dep("conj") & tree.pos("VERB")))
    governs = false & (tree.head[noun] == tree.rows)
    false &= governs | (tree.head != NONE)
    tree.dep.put(noun[governs & (verb > tree.rows)], "nsubj")
    tree.promote(np.where(verb == NONE, noun, verb)[governs], "amod")
    earlier &= governs[tree.after]
    tree.pos.put(earlier, "VERB")
    tree.features.put(earlier, "VERB|VerbForm=Fin")
    tree.dep.put(tree.dep("compound") & earlier[tree.head], "nsubj")
    tree.attach(false, noun, "amod")
    tree.pos.put(false, "ADJ")
    tree.features.put(false, "JJ")


def _openers(tree: Tree) -> Mask:
    """The words that open a long form."""
    bracketed = tree.word("(")[tree.before] & tree.word(")")[tree.after] & tree.text.matches(_ACRONYM)
    openers = np.zeros_like(bracketed)
    for row in np.flatnonzero(bracketed).tolist():
        first = row - 1 - len(tree.word[row])
        if first >= 0 and "".join(tree.word[at][:1] for at in range(first, row - 1)) == tree.word[row]:
            same = tree.word(tree.word[first]) & tree.word(tree.word[first + 1])[tree.after]
            openers |= same & (tree.doc == tree.doc[row])
    return openers
