"""Corrects word classes that the models get wrong over and over. Each rule changes the tree in place."""

import numpy as np

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Tree
from ontogrow.syntax.repair.arguments import mend_arguments
from ontogrow.syntax.repair.long_forms import join_long_forms
from ontogrow.syntax.repair.missed_verbs import restore_verbs

_WORD = r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}'’+#&.‐‑-]*$"
_TOO_LONG = "^.{61}"


def retag(tree: Tree, language: Language) -> None:
    _symbols(tree)
    join_long_forms(tree)
    restore_verbs(tree, language)
    mend_arguments(tree, language)
    _coordinated_participles(tree, language)
    if not language.head_first:
        _participles_in_compounds(tree, language)
    else:
        _nouns_from_adjectives(tree, language)


def _symbols(tree: Tree) -> None:
    """A bullet, a number or an address is neither noun, adjective nor verb."""
    lexical = tree.pos("NOUN", "PROPN", "ADJ", "VERB") & ~tree.word("%")
    letterless = lexical & ~tree.text.matches(r"\p{L}")
    tree.pos.put(lexical & (~tree.text.matches(_WORD) | tree.text.matches(_TOO_LONG)), "X")
    tree.pos.put(letterless, "PUNCT")
    tree.pos.put(letterless & tree.text.matches(r"\p{N}"), "NUM")


def _nouns_from_adjectives(tree: Tree, language: Language) -> None:
    """With an article and a noun's place, "une éolienne" and "il minore" are nouns."""
    article = tree.word.among(language.articles) | tree.has("PronType=Art")
    placed = tree.dep("nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "nmod")
    determined = article[tree.before] & (tree.head[tree.before] == tree.rows)
    tree.pos.put(tree.pos("ADJ") & placed & determined & ~tree.lemma.among(language.vague), "NOUN")


def _coordinated_participles(tree: Tree, language: Language) -> None:
    """In "collected, sorted and archived" the word "sorted" is no adjective."""
    verb = tree.pos("VERB") & tree.participle
    beside = (tree.dep("conj") & verb[tree.head]) | tree.governs(tree.dep("conj") & verb)
    found = tree.word.test(
        load_inflector(language.code).conjugated, tree.pos("ADJ") & beside & ~tree.dep("amod", "acomp")
    )
    found &= tree.word.test(lambda word: word.endswith(language.morphology.participle_endings), found)
    tree.pos.put(found, "VERB")
    tree.features.put(found, "VBN|Tense=Past|VerbForm=Part")
    tree.dep.put(tree.dep("cop") & found[tree.head], "aux:pass")


def _participles_in_compounds(tree: Tree, language: Language) -> None:
    """In "baking soda" and "dried thyme" nobody bakes or dries anything."""
    head, dep, before = tree.head, tree.dep, tree.before
    gerund = tree.has("VBG")
    noun = tree.child(dep("obj"))
    bare = tree.next(~(tree.pos("NOUN") & dep("compound"))) == noun
    bare &= (noun != NONE) & ~tree.governs(dep("aux", "nsubj"))
    after_verb = dep("xcomp", "advcl") & (head == before) & ~tree.lemma.among(language.catenatives)[head]
    after_noun_opener = tree.word.among(language.articles)[before] | tree.pos("NUM")[before]
    after_noun_opener |= tree.lemma.among(language.measures | language.units)[before]
    in_list = dep("conj") & ~gerund[head] & tree.pos("NOUN")[tree.previous(~tree.separator)]
    imperative = tree.instructive | tree.in_sentence_with(tree.has("Mood=Imp"))
    in_list |= imperative & tree.separator[before] & tree.separator[tree.after[noun]] & tree.has("NN")[noun]
    in_imperative = imperative & ~tree.word.among(language.clause_prepositions)[before]
    in_imperative &= ~tree.capital & ~(tree.separator[before] & ~in_list) & ~dep("xcomp")
    misread = gerund & bare & (after_verb | after_noun_opener | in_list | in_imperative)
    misread &= ~tree.lemma.among(language.catenatives) & ~tree.word.among(language.verbal_prepositions)

    listed = misread & in_list
    tree.attach(listed, tree.previous(tree.pos("NOUN")), "conj")
    dep.put(misread & after_verb, "obj")
    governed = np.flatnonzero(misread & dep("pcomp") & dep("prep")[head])
    preposition = head[governed]
    head[governed] = head[preposition]
    dep.put(governed, "obl")
    head[preposition] = governed
    dep.put(preposition, "case")
    tree.promote(noun[misread], "compound")

    modifier = tree.pos("VERB") & dep("amod", "compound") & (head > tree.rows)
    tree.pos.put(modifier & gerund, "NOUN")
    tree.pos.put(modifier & ~gerund, "ADJ")
