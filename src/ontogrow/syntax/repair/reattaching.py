"""Corrects arcs that the models get wrong over and over. Each rule changes the tree in place."""

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Tree


def reattach(tree: Tree, language: Language) -> None:
    _lists(tree)
    _relative_clauses(tree, language)
    _partitives(tree, language)
    _inverted_subjects(tree, language)
    _particles(tree, language)
    if not language.head_first:
        _amounts(tree, language)
        _small_clauses(tree)
        _fronted_participles(tree)


def _lists(tree: Tree) -> None:
    """Items of a list that were taken for appositions, or were hung from the verb."""
    dep, noun = tree.dep, tree.pos("NOUN", "PROPN")
    opening = tree.previous(~dep("det", "amod", "compound", "nummod", "poss", "det:poss", "advmod"))
    item = noun & tree.separator[opening] & ~tree.governs(dep("case", "cop", "nsubj"))
    continued = tree.governs(dep("conj")) | tree.instructive | tree.pos("CCONJ")[opening]
    continued |= tree.marked(tree.head[dep("conj")])[tree.head] & tree.word(",")[tree.after]
    dep.put(item & dep("appos") & continued, "conj")
    first = tree.child(dep("obj"))[tree.head]
    stray = item & dep("conj") & tree.pos("VERB")[tree.head] & (first != NONE) & (first < tree.rows)
    tree.attach(stray & (tree.previous(tree.pos("VERB", "AUX")) == tree.head), first, "conj")


def _relative_clauses(tree: Tree, language: Language) -> None:
    """A clause that opens with a relative pronoun, straight after its noun, is a relative clause."""
    pronoun = tree.word.among(language.relatives) & (tree.before == tree.head[tree.head])
    pronoun &= ~tree.dep("mark") | language.head_first
    tree.dep.put(tree.dep("acl") & tree.governs(pronoun), "acl:relcl")
    # Of the two subjects in "the loan which the bank approved", the pronoun is the object.
    subject = tree.dep("nsubj")
    relative = subject & tree.word.among(language.relatives)
    doubled = tree.governs(subject & ~relative) & ~tree.governs(tree.dep("obj"))
    tree.dep.put(relative & doubled[tree.head], "obj")


def _inverted_subjects(tree: Tree, language: Language) -> None:
    """In "« … », a déclaré le ministre" the minister is no object."""
    dep = tree.dep
    helper = tree.child(dep("aux") & tree.finite)
    tensed = np.where(helper == NONE, tree.rows, helper)
    opening = tree.previous(~dep("expl", "expl:comp", "expl:pass"))[tensed]
    quote = tree.word('"', "»", "”")
    inverted = quote[opening] | (tree.word(",")[opening] & quote[tree.before[opening]])
    if not language.drops_subjects:
        headless = (opening != NONE) & ~tree.pos("NOUN", "PROPN", "ADJ")[opening]
        inverted |= headless & dep("ROOT", "parataxis", "acl:relcl") & tree.has("Person=3")[tensed]
    reporting = tree.word(",")[opening] & tree.lemma.among(language.reporting_verbs)
    inverted |= reporting & ~tree.governs(dep("ccomp", "xcomp") & (tree.head < tree.rows))
    inverted &= tree.finite[tensed] & ~tree.governs(dep("nsubj", "nsubj:pass", "expl:subj"))
    dep.put(dep("obj") & inverted[tree.head] & (tree.head < tree.rows), "nsubj")


def _partitives(tree: Tree, language: Language) -> None:
    """In "il boit du lait" the word "du" is an article, unless the verb is one that takes "de"."""
    dep, head = tree.dep, tree.head
    of = tree.lemma.among(language.of) & dep("case")
    article = tree.word.among(language.partitive_articles)
    quantifier = tree.word.among(language.partitives) & tree.pos("ADV")
    partitive = of & (article | (article & dep("det"))[tree.after] | quantifier[tree.before])
    verb = tree.previous(~tree.pos("ADV"))
    active = tree.pos("VERB") & (~tree.participle | tree.governs(dep("aux")))
    active &= ~tree.governs(dep("obj", "ccomp", "xcomp", "aux:pass", "expl", "expl:comp", "expl:pass"))
    active &= ~tree.lemma.among(language.of_verbs | language.intransitives | language.copulas)
    found = np.flatnonzero(partitive & active[verb] & dep("obl", "nmod")[head] & (head > tree.rows))
    head[head[found]] = verb[found]
    dep.put(head[found], "obj")
    dep.put(found, "det")


def _particles(tree: Tree, language: Language) -> None:
    """The particle of a phrasal verb, when it was read as an adverb or a preposition."""
    dep, head, before = tree.dep, tree.head, tree.before
    particle = tree.word.among(language.particles) & tree.pos("VERB")[head] & (head < tree.rows)
    dep.put(particle & dep("prep") & ~tree.governs(tree.rows != NONE), "prt")
    # Next to the object, and with no complement of its own, it is a particle: "switch the alarm on."
    others = tree.word.among(entry.split()[1] for entry in language.phrasal_verbs)
    noun = tree.child(dep("obj"))[head]
    split = (noun == before) & tree.pos("NOUN")[before] & tree.word(".")[tree.after] & dep("prep", "advmod")
    joined = (head == before) & (noun > tree.rows) & tree.pos("DET")[tree.after] & dep("advmod")
    dep.put((particle | others) & (split | joined), "prt")
    phrasal = np.zeros_like(particle)
    for word in sorted({entry.split()[1] for entry in language.phrasal_verbs}):
        verbs = (entry.split()[0] for entry in language.phrasal_verbs if entry.endswith(f" {word}"))
        phrasal |= tree.word(word) & tree.lemma.among(verbs)[before]
    # Otherwise "in" before a noun is a preposition: "bake in oven".
    loose = dep("prt") & tree.word("in") & ~phrasal & tree.instructive & (noun > tree.rows)
    dep.put(noun[loose], "obl")
    tree.attach(loose, noun, "case")
    phrasal &= dep("case") & (head[head] == before) & ~tree.governs(dep("obj", "aux:pass"))[before]
    phrasal &= ~tree.participle[before] & ~tree.word.among(language.indefinites)[tree.after]
    dep.put(head[phrasal], "obj")
    tree.attach(phrasal, before, "prt")


def _amounts(tree: Tree, language: Language) -> None:
    """In "two cups flour" the head is the flour."""
    counted = tree.pos("NUM")[tree.before] | tree.word(")")[tree.before]
    measure = tree.lemma.among(language.measures | language.units) & counted & ~tree.dep("compound", "nmod")
    noun = tree.next(~(tree.dep("amod", "compound") & (tree.head > tree.rows)))
    measure &= tree.pos("NOUN", "PROPN")[noun] & (
        (tree.head[noun] == tree.rows) | (tree.head[noun] == tree.head)
    )
    measure &= tree.dep("obj", "conj", "obl", "appos") & (tree.head != noun)
    tree.head[noun[measure]] = np.flatnonzero(measure)
    tree.promote(noun[measure], "nmod")


def _fronted_participles(tree: Tree) -> None:
    """The form is what is attached in "attached is a form"."""
    participle = tree.participle & tree.lemma("be")[tree.after] & (tree.head == tree.after)
    subject = tree.dep("nsubj", "attr") & participle[tree.before[tree.head]] & (tree.head < tree.rows)
    tree.attach(subject, tree.before[tree.head], "nsubj:pass")


def _small_clauses(tree: Tree) -> None:
    """The sauce is the object in "keep the sauce warm" and "let the sauce cool"."""
    dep, head = tree.dep, tree.head
    tensed = tree.finite | tree.governs(tree.finite & dep("aux", "aux:pass")) | tree.governs(dep("mark"))
    small = dep("ccomp") & ~tensed & (head < tree.rows) & ~tree.governs(dep("obj"))[head]
    subject = (
        dep("nsubj", "nsubj:pass") & small[head] & (tree.previous(tree.pos("VERB", "AUX")) == head[head])
    )
    tree.attach(subject, head[head], "obj")
