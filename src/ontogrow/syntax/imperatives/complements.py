"""Reads the complements of an imperative from left to right, in languages that put the head noun last.

A step has a plain shape: verb, objects, prepositional phrases. Without articles the parser still loses
its way in "place bacon, split peas and broth in pan", so the arcs between a verb and the next clause are
drawn again from word classes alone.
"""

import numpy as np

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree


def redraw_complements(tree: Tree, imperative: Mask, language: Language) -> None:
    """`imperative` marks the verbs of imperatives."""
    _nouns_after_to(tree, imperative, language)
    noun, modifier = _classes(tree, imperative, language)
    aside = _asides(tree, imperative, language)
    barrier = (tree.pos("VERB", "AUX", "SCONJ") & ~noun & ~modifier) | tree.has("TO", "WDT", "WRB", "WP")
    barrier |= tree.word(".", ";", ":", "!") | tree.word.among(language.subordinators)
    helped = tree.pos("AUX") | tree.governs(tree.dep("aux", "aux:pass"))
    barrier |= tree.dep("nsubj", "nsubj:pass") & helped[tree.head]
    verb = tree.previous((barrier & ~aside) | imperative)
    inside = (imperative & ~tree.word.among(language.causatives))[verb] & ~barrier & ~aside & ~imperative
    inside &= tree.sentence[verb] == tree.sentence

    # A phrase is a run of such words, and its head is its last noun.
    noun &= inside
    specifier = tree.pos("DET", "NUM") | tree.has("PRP$", "POS") | tree.dep("quantmod")
    specifier |= tree.word.among(language.vague) | (tree.word("about") & tree.pos("NUM")[tree.after])
    between = tree.separator & modifier[tree.before] & modifier[tree.after]  # "A large, heavy pan".
    member = inside & (noun | modifier | specifier | between)
    earlier = tree.previous(~aside)
    opens = member & (~member[earlier] | (specifier & noun[earlier] & ~tree.has("POS")))
    phrase = np.where(member, np.where(opens, tree.rows, tree.previous(opens)), NONE)
    last = np.full(len(phrase), NONE)
    np.maximum.at(last, phrase[noun], np.flatnonzero(noun))
    head = last[phrase]

    tree.pos.put(noun & ~tree.pos("PROPN"), "NOUN")
    leading, heads = member & (tree.rows < head), noun & (tree.rows == head)
    tree.attach(inside & ~leading & ~heads & ~tree.dep("prt"), verb, "advmod")
    tree.attach(leading & specifier, head, "det")
    tree.attach(leading & noun, head, "compound")
    tree.attach(leading & modifier, head, "amod")
    tree.attach(leading & tree.pos("NUM"), head, "nummod")
    _attach_heads(tree, heads, tree.previous(~tree.pos("ADV") & ~aside)[phrase], verb, language)


def _asides(tree: Tree, imperative: Mask, language: Language) -> Mask:
    """Brackets that hold no imperative, and the stop of an abbreviated unit."""
    opening, closing = tree.word("("), tree.word(")")
    aside = opening | (tree.previous(opening) > tree.previous(closing | imperative))
    return aside | (tree.word(".") & tree.word.among(language.units)[tree.before] & ~tree.capital[tree.after])


def _nouns_after_to(tree: Tree, imperative: Mask, language: Language) -> None:
    """There is no infinitive in "add to skillet"."""
    in_imperative = tree.sentence[tree.previous(imperative)] == tree.sentence
    asked = tree.has("TO")[tree.before] & tree.pos("VERB") & in_imperative
    inflector = load_inflector(language.code)
    noun = tree.word.test(lambda word: inflector.frequency(word) and not inflector.imperative_of(word), asked)
    tree.pos.put(noun, "NOUN")
    tree.features.put(noun, "NN")
    tree.pos.put(noun[tree.after], "ADP")
    tree.features.put(noun[tree.after], "IN")


def _classes(tree: Tree, imperative: Mask, language: Language) -> tuple[Mask, Mask]:
    """Nouns and their modifiers, including those that were tagged as verbs or adverbs."""
    before, after = tree.before, tree.after
    verb = tree.pos("VERB") & ~imperative
    finite = verb & tree.has("VBZ", "VBP", "VB") & tree.pos("NOUN", "PROPN", "ADJ", "DET")[before]
    adverb = tree.pos("ADV") & ~tree.word.among(language.adverbs) & ~tree.word.matches("ly$")
    stranded = tree.pos("DET", "ADJ")[before] & tree.pos("ADP", "PUNCT")[after]  # "A Dutch oven with".
    noun = tree.pos("NOUN", "PROPN") | finite | (stranded & (adverb | (verb & ~tree.has("VBG"))))

    counted = tree.pos("NUM") & tree.word.among(language.vague)[before]  # "Remaining 2 eggs".
    ahead = (noun | tree.pos("ADJ") | counted | (verb & tree.participle))[after]
    # After a comma a gerund opens a clause, unless the list goes on: "flour, baking soda, salt".
    clause = tree.word(",")[before] & tree.has("VBG") & ~tree.separator[after[after]] & ~counted[after]
    participle = verb & tree.has("VBN", "VBD", "VBG") & ahead & (~clause | tree.dep("amod", "compound"))
    return noun, tree.pos("ADJ") | participle


def _attach_heads(tree: Tree, heads: Mask, opening: Rows, verb: Rows, language: Language) -> None:
    """`opening` is the word before each phrase, which tells its function."""
    previous = tree.previous(heads)
    previous = np.where(previous > verb, previous, NONE)
    particle = tree.word.among(language.particles) & ~tree.word("of")[tree.after]
    direct = heads & ((opening == verb) | (particle[opening] & (previous == NONE)))
    governed = heads & tree.pos("ADP")[opening] & ~direct
    of = tree.word.among(language.of) & ~tree.word.among(language.particles)[tree.before]
    genitive = governed & of[opening]
    listed = heads & tree.separator[opening] & (previous != NONE)
    tree.attach(heads, verb, "dep")
    tree.attach(direct, verb, "obj")
    tree.attach(governed, verb, "obl")
    tree.attach(genitive & (previous != NONE), previous, "nmod")
    tree.dep.put(genitive & (tree.before[opening] != previous), "dep")
    # "Half of the butter".
    tree.attach(genitive & (previous == NONE) & (tree.previous(tree.pos("ADP"))[opening] < verb), verb, "obj")
    tree.attach(listed, previous, "conj")
    tree.head[opening[governed]] = np.flatnonzero(governed)
    tree.dep.put(opening[governed], "case")
    tree.dep.put(opening[direct & (opening != verb)], "prt")
