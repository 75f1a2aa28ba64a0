"""Finds the verbs that the models read as nouns or adjectives in a plain statement, and mends the tree."""

import numpy as np

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Tree

_LONGEST_SERIES = 4


def restore_verbs(tree: Tree, language: Language) -> None:
    _in_series(tree, language)
    _in_relative_clauses(tree, language)
    _alone(tree, language)
    _after_a_verb(tree, language)
    _with_nominal_arcs(tree)


def _in_series(tree: Tree, language: Language) -> None:
    """As in "workers load, transport and unload crates", where no verb comes earlier."""
    before, after = tree.before, tree.after
    verb = tree.pos("VERB", "AUX") & ~tree.dep("amod")
    conjunction, following = tree.pos("CCONJ"), tree.next(~tree.separator)
    opens_object = tree.pos("DET", "NOUN", "ADJ")[after]
    asked = tree.in_sentence_with(tree.word(".")) & (
        tree.separator[after] | (conjunction[before] & opens_object)
    )
    asked &= ~tree.has("VerbForm=Part", "VBN", "VBG", "VBD")
    last = conjunction[before] & opens_object & (verb | (tree.sentence[tree.next(verb)] != tree.sentence))
    last = _can_be_finite(tree, language, asked & last)
    possible = _can_be_finite(tree, language, asked & tree.in_sentence_with(last))
    found = np.zeros_like(last)
    for _ in range(_LONGEST_SERIES - 1):
        found = possible & tree.separator[after] & (last | found)[following]
    subject = tree.pos("NOUN")
    if not language.head_first:  # Either the subject ends in -s, or its verbs do.
        subject &= (
            tree.has("NNS") | (tree.word.matches("s$") & tree.pos("DET")[after[tree.next(last)]])[after]
        )
    first = found & subject[before] & (tree.sentence[tree.previous(verb)] != tree.sentence)
    leader = tree.previous(first)
    later = (found | last) & (tree.sentence[leader] == tree.sentence)
    later &= tree.previous(last) < leader
    misread = tree.in_sentence_with((first | later) & ~verb)
    first, later = first & misread, later & misread

    objectless = later & last & ~(verb & tree.governs(tree.dep("obj")))
    _take_objects(tree, objectless)
    tree.attach(later, leader, "conj")
    tree.attach(first[after], after, "nsubj")
    tree.attach(first, np.full_like(leader, NONE), "ROOT")
    _make_finite(tree, first | later)


def _in_relative_clauses(tree: Tree, language: Language) -> None:
    """As in "the pump that the plumber fitted leaks", which is left with no main verb."""
    before = tree.before
    subject, article = before, before[before]
    pronoun = before[article]
    noun = before[pronoun]
    asked = tree.word.among(language.relatives)[pronoun] & tree.word.among(language.articles)[article]
    asked &= (tree.pos("NOUN") & tree.dep("ROOT"))[noun] & tree.dep("amod", "nsubj", "acl")
    found = tree.word.test(lambda word: word.endswith(language.morphology.participle_endings), asked)
    asked &= tree.pos("AUX")[tree.after]
    found |= (asked & tree.pos("VERB")) | _can_be_finite(tree, language, asked)
    tree.attach(found, noun, "acl:relcl")
    for rows, dep in ((subject, "nsubj"), (pronoun, "obj")):
        tree.head[rows[found]] = np.flatnonzero(found)
        tree.dep.put(rows[found], dep)
    _make_finite(tree, found)


def _alone(tree: Tree, language: Language) -> None:
    """As in "la pompe refroidit le moteur" and "dust storms damage crops"."""
    before, after = tree.before, tree.after
    finite = tree.finite & ~tree.dep("amod")
    subject = tree.pos("NOUN", "PROPN", "ADJ")[before] & ~tree.in_sentence_with(finite | tree.has("Mood=Imp"))
    partitive = tree.pos("VERB") & tree.word.among(language.of | set(language.contractions))[after]
    determined = (_articles(tree, language)[after] | partitive) & ~tree.participle
    # A plural is no modifier, so it ends the subject.
    between = tree.in_sentence_with(tree.word(".")) & tree.has("NNS")[before] & tree.pos("NOUN")[after]
    between &= tree.has("NN", "JJ") | (tree.word.matches("ed$") & tree.dep("amod"))
    between &= ~tree.lemma.among(language.measures | language.units)[before]
    missed = _can_be_finite(tree, language, subject & ~finite & ~tree.pos("ADV") & (determined | between))
    missed &= tree.sentence[tree.previous(missed)] != tree.sentence

    _take_objects(tree, missed)
    verb = tree.next(missed)
    root = tree.pos("NOUN", "PROPN") & tree.dep("ROOT")
    tree.attach(root & (tree.sentence[verb] == tree.sentence), verb, "nsubj")
    tree.attach(missed, np.full_like(verb, NONE), "ROOT")
    _make_finite(tree, missed)


def _after_a_verb(tree: Tree, language: Language) -> None:
    """As in "it encrypts and stores the keys"."""
    finite, earlier = tree.finite & ~tree.dep("amod"), tree.before[tree.before]
    asked = tree.pos("CCONJ")[tree.before] & finite[earlier] & _articles(tree, language)[tree.after]
    missed = _can_be_finite(tree, language, asked & ~finite & ~tree.participle & ~tree.has("VB"))
    tree.attach(missed, earlier, "conj")
    _make_finite(tree, missed)


def _with_nominal_arcs(tree: Tree) -> None:
    """In "the lab studies two species" the tagger finds the verb, and the parser does not."""
    verb = tree.pos("VERB") & tree.finite & tree.dep("ROOT") & ~tree.governs(tree.dep("obj", "nsubj"))
    subject = (
        tree.dep("compound") & (tree.head == tree.after) & (verb & tree.governs(tree.dep("det")))[tree.head]
    )
    tree.dep.put(tree.dep("appos") & tree.governs(subject)[tree.head], "obj")
    tree.dep.put(subject, "nsubj")


def _can_be_finite(tree: Tree, language: Language, asked: Mask) -> Mask:
    inflector = load_inflector(language.code)
    asked = asked & tree.pos("NOUN", "PROPN", "ADJ", "ADV", "VERB") & ~tree.capital
    possible = tree.word.test(inflector.conjugated, asked)
    if not language.head_first:  # After a plural, the verb has no ending.
        possible |= tree.word.test(inflector.imperative_of, asked & ~possible)
    return possible


def _take_objects(tree: Tree, verbs: Mask) -> None:
    """The first noun phrase after each verb becomes its object."""
    verb = tree.previous(verbs)
    noun = tree.pos("NOUN", "PROPN") & ~tree.dep("compound")
    inside = (verb != NONE) & (tree.sentence[verb] == tree.sentence)
    tree.attach(noun & inside & (tree.previous(noun) <= verb), verb, "obj")


def _make_finite(tree: Tree, verbs: Mask) -> None:
    tree.features.put(verbs & ~(tree.pos("VERB") & tree.finite), "VERB|VerbForm=Fin")
    tree.pos.put(verbs, "VERB")


def _articles(tree: Tree, language: Language) -> Mask:
    return tree.word.among(language.articles) & ~tree.word.among(language.contractions)
