"""Tells names of people, places and bodies from common nouns, by their tags and their own document.

A capital does not make a name. A word that takes an indefinite article or has a plural names a kind
("a Deployment"), and so does a noun with a designator ("vitamin C").
"""

import numpy as np

from ontogrow.languages.heads import DESIGNATOR
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Tree


def attach_designators(tree: Tree) -> Mask:
    """Hangs each designator from the noun before it, which the models take for its modifier."""
    before = tree.before
    found = tree.text.matches(DESIGNATOR) & tree.pos("NOUN", "PROPN", "NUM", "X")
    # At the end of a sentence the tokenizer leaves the full stop on the letter, as on an initial.
    closing = (tree.after == NONE) | (tree.capital & ~tree.pos("PROPN"))[tree.after]
    found |= tree.text.matches(r"^[A-Z]\.$") & ~tree.capital[before] & closing
    found &= (tree.pos("NOUN", "PROPN") & tree.space & ~found)[before]
    heads_noun = found & (tree.head[before] == tree.rows)
    # In "helper T cell" the letter goes with the noun after it, but in "type II cell" with the one before.
    leads = (tree.head > tree.rows) & tree.dep("compound") & tree.text.matches("^[^IVX]")
    found &= (heads_noun | (tree.head == before) | tree.dep("compound", "nummod")) & ~leads
    tree.promote(before[found & heads_noun], "flat")
    tree.attach(found, before, "flat")
    tree.pos.put(found, "NOUN")
    return found


def title_case(tree: Tree) -> Mask:
    """The tokens of headings, where any word may have a capital."""
    prose = tree.text.matches(r"^\p{Ll}{5}|^[.;]$") | (tree.pos("NOUN", "VERB", "AUX") & ~tree.capital)
    return ~tree.marked(tree.sentence[prose])[tree.sentence]


def find_names(tree: Tree, language: Language, designators: Mask) -> tuple[Mask, Mask]:
    """The tokens that are names, and the plurals of kinds that are written as names.

    Tags that the document contradicts are corrected.
    """
    _, document = np.unique(tree.doc, return_inverse=True)
    stem = tree.word.copy()
    ends_in_s = tree.text.matches(r"^\p{Lu}.*[^su]s$")
    stem.derive(ends_in_s, lambda word, _: word.removesuffix("s"), tree.word, tree.word)
    key = document * len(stem.values) + stem.codes

    def elsewhere(evidence: Mask, asked: Mask) -> Mask:
        """Those of `asked` whose word, in either number, is among `evidence` in the same document."""
        return tree.marked(np.flatnonzero(asked)[np.isin(key[asked], key[evidence])])

    capital, before, after = tree.capital, tree.before, tree.after
    opening, heading = tree.sentence == tree.rows, title_case(tree)
    tree.pos.put(tree.pos("PROPN") & ~capital, "NOUN")
    noun, proper = tree.pos("NOUN"), tree.pos("PROPN")

    titled = tree.text.test(str.istitle, noun & capital & ~tree.instructive & ~designators)
    titled &= ~elsewhere(~capital, titled)
    determined = tree.governs(tree.dep("det", "poss"))
    midway = tree.word.test(str.isalpha, titled[after] & ~capital)[before] & ~opening
    missed = elsewhere(proper & ~heading, titled) | (titled & midway & ~determined & ~heading)
    missed |= titled & ~opening & proper[after] & ~heading  # "Le Palais Bourbon".
    doubted = proper & (heading | (opening & ~capital[after]) | designators[after])
    mistaken = elsewhere(~capital, doubted) | (proper & opening & designators[after])
    tree.pos.put(missed, "PROPN")
    tree.pos.put(mistaken, "NOUN")
    tree.features.put(mistaken & ends_in_s & tree.has("NNP"), "NNS")

    # "5-HT" and "C++" are things, as are "an MRI" and the "EF" of "ejection fraction (EF)".
    name = tree.text.test(lambda text: not any(c.isdigit() or c in "+#" for c in text), tree.pos("PROPN"))
    bracketed = name & tree.word("(")[before] & tree.word(")")[after]
    defined = tree.text.test(lambda text: text.removesuffix("s").isupper(), bracketed)
    defined &= (before[before] != NONE) & ~capital[before[before]]
    counted = name & tree.governs(tree.word.among(language.indefinites) & tree.dep("det"))
    alone = name & ~capital[before] & ~capital[after]  # The "States" of "United States" is no such plural.
    plural = elsewhere(tree.pos("NOUN", "PROPN") & ~ends_in_s, alone & ends_in_s)
    plural |= name & tree.text.matches(r"^\p{Lu}\p{Ll}+\p{Lu}\p{Ll}+[^su]s$")
    inflector = load_inflector(language.code)
    bare = alone & ends_in_s & tree.has("NNPS") & ~determined  # "Pods", but not "Mars" or "the Alps".
    plural |= tree.word.test(lambda word: inflector.frequency(word[:-1]) > inflector.frequency(word), bare)
    # What instructions tell the reader to handle is a product: "add the Parmesan".
    handled = tree.instructive & tree.marked(tree.sentence[tree.has("Mood=Imp")])[tree.sentence]
    kind = elsewhere(defined | counted | plural, name)
    return name & ~kind & ~handled, elsewhere(name & ~ends_in_s | plural, kind & ends_in_s)
