"""Reads the complements of an order from left to right, in languages that put the head noun last.

A step has a plain shape: verb, objects, prepositional phrases. Without articles the parser still loses
its way in "place bacon, split peas and broth in pan", so the arcs between a verb and the next clause are
drawn again from word classes alone.
"""

import numpy as np

from ontogrow.syntax.languages.record import Language
from ontogrow.syntax.morphology import load_inflector
from ontogrow.syntax.tree import NONE, Mask, Rows, Tree


def redraw_steps(tree: Tree, ordered: Mask, language: Language) -> None:
    """`ordered` marks the verbs of orders."""
    before, after = tree.before, tree.after
    bracketed = (tree.previous(tree.word("(")) > tree.previous(tree.word(")"))) | tree.word("(")
    bracketed &= tree.previous(tree.word("(")) > tree.previous(ordered)
    bracketed |= tree.word("(") & (tree.next(ordered) > tree.next(tree.word(")")))
    bracketed |= tree.word(".") & tree.word.among(language.units)[before] & ~tree.capital[after]
    _nouns_after_to(tree, ordered, language)
    noun, modifier = _classes(tree, ordered, language)
    barrier = (tree.pos("VERB", "AUX", "SCONJ") & ~noun & ~modifier) | tree.has("TO", "WDT", "WRB", "WP")
    barrier |= tree.word(".", ";", ":", "!") | tree.word.among(language.subordinators)
    barrier |= (
        tree.dep("nsubj", "nsubj:pass")
        & (tree.pos("AUX") | tree.governs(tree.dep("aux", "aux:pass")))[tree.head]
    )
    verb = tree.previous((barrier & ~bracketed) | ordered)
    inside = (ordered & ~tree.word.among(language.causatives))[verb] & ~barrier & ~bracketed & ~ordered
    inside &= tree.sentence[verb] == tree.sentence

    noun &= inside
    specifier = tree.pos("DET", "NUM") | tree.has("PRP$", "POS") | tree.dep("quantmod")
    specifier |= tree.word.among(language.vague) | (tree.word("about") & tree.pos("NUM")[after])
    between = tree.separator & modifier[before] & modifier[after]  # "A large, heavy pan".
    member = inside & (noun | modifier | specifier | between)
    earlier = tree.previous(~bracketed)
    opens = member & (~member[earlier] | (specifier & noun[earlier] & ~tree.has("POS")))
    chunk = np.where(member, np.where(opens, tree.rows, tree.previous(opens)), NONE)
    last = np.full(len(chunk), NONE)
    np.maximum.at(last, chunk[noun], np.flatnonzero(noun))
    head = last[chunk]
    heads = (head == tree.rows) & noun

    tree.pos.put(noun & ~tree.pos("PROPN"), "NOUN")
    leading = member & (tree.rows < head)
    for words, dep in (
        (noun, "compound"),
        (modifier, "amod"),
        (specifier & ~modifier, "det"),
        (tree.pos("NUM"), "nummod"),
    ):
        tree.attach(leading & words, head, dep)
    tree.attach(inside & ~leading & ~heads & ~tree.dep("prt"), verb, "advmod")
    _attach_heads(tree, heads, tree.previous(~tree.pos("ADV") & ~bracketed)[chunk], verb, language)


def _nouns_after_to(tree: Tree, ordered: Mask, language: Language) -> None:
    """ "Add to skillet" has no infinitive."""
    asked = (
        tree.has("TO")[tree.before]
        & tree.pos("VERB")
        & (tree.sentence[tree.previous(ordered)] == tree.sentence)
    )
    inflector = load_inflector(language)
    noun = tree.word.test(lambda word: inflector.frequency(word) and not inflector.ordered(word), asked)
    tree.pos.put(noun, "NOUN")
    tree.features.put(noun, "NN")
    tree.pos.put(noun[tree.after], "ADP")
    tree.features.put(noun[tree.after], "IN")


def _classes(tree: Tree, ordered: Mask, language: Language) -> tuple[Mask, Mask]:
    """Nouns and their modifiers, including those that were tagged as verbs."""
    noun = tree.pos("NOUN", "PROPN")
    verb = tree.pos("VERB") & ~ordered
    noun |= verb & tree.has("VBZ", "VBP", "VB") & tree.pos("NOUN", "PROPN", "ADJ", "DET")[tree.before]
    stranded = (
        tree.pos("DET", "ADJ")[tree.before] & tree.pos("ADP", "PUNCT")[tree.after] & tree.pos("ADV", "VERB")
    )
    noun |= tree.word.test(
        lambda word: not word.endswith("ly"),
        stranded & ~ordered & ~tree.word.among(language.adverbs) & ~tree.has("VBG"),
    )
    ahead = (
        noun
        | tree.pos("ADJ")
        | (tree.pos("NUM") & tree.word.among(language.vague)[tree.before])
        | (verb & tree.participle)
    )[tree.after]
    listed = tree.word(",")[tree.before] & tree.has("VBG") & ~tree.separator[tree.after[tree.after]]
    participle = verb & tree.has("VBN", "VBD", "VBG") & ahead & (~listed | tree.dep("amod", "compound"))
    return noun, tree.pos("ADJ") | participle


def _attach_heads(tree: Tree, heads: Mask, opening: Rows, verb: Rows, language: Language) -> None:
    """`opening` is the word before each phrase, which tells its function."""
    previous = tree.previous(heads)
    previous = np.where(previous > verb, previous, NONE)
    particle = tree.word.among(language.particles) & ~tree.word("of")[tree.after]
    direct = heads & ((opening == verb) | (particle[opening] & (previous == NONE)))
    governed = heads & tree.pos("ADP")[opening] & ~direct
    genitive = (
        governed
        & tree.word.among(language.of)[opening]
        & ~tree.word.among(language.particles)[tree.before[opening]]
    )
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
