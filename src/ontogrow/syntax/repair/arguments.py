"""Mends the subjects and objects of clauses whose verb the model did find."""

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Tree


def mend_arguments(tree: Tree, language: Language) -> None:
    _nouns(tree, language)
    _second_subjects(tree)
    _subject_of_a_second_clause(tree)
    _conjuncts_beyond_the_verb(tree)
    _verbs_among_objects(tree)
    _repeated_prepositions(tree, language)
    _gerunds(tree, language)
    _examples_as_subjects(tree, language)


def _nouns(tree: Tree, language: Language) -> None:
    """The tagger takes a rare noun for an adjective or a verb, though the parser gives it a noun's place."""
    dep, head = tree.dep, tree.head
    listed = tree.pos("ADJ") & dep("conj") & (tree.pos("NOUN") & dep("obj", "nsubj", "obl", "conj"))[head]
    listed |= tree.pos("ADJ") & dep("obj") & (head == tree.before) & tree.has("JJ")
    listed &= (tree.separator | tree.word("."))[tree.after] & ~tree.lemma.among(language.vague)
    listed &= ~tree.governs(dep("advmod")) & ~tree.instructive
    determined = tree.word.among(language.articles)[tree.before] & (head[tree.before] == tree.rows)
    placed = tree.pos("VERB") & dep("nsubj", "nsubj:pass") & determined & language.head_first
    bare = tree.pos("VERB") & dep("obj") & (head == tree.before) & ~tree.governs(tree.rows != NONE)
    bare &= tree.word.matches("[^s]s$") & tree.pos("PUNCT")[tree.after] & (not language.head_first)
    tree.features.put(bare, "NNS|Number=Plur")
    tree.pos.put(listed | placed | bare, "NOUN")


def _second_subjects(tree: Tree) -> None:
    """Of two subjects of one verb, the second is a conjunct of the first, or the object if it follows."""
    subject = tree.dep("nsubj") & tree.pos("NOUN", "PROPN")
    first = tree.child(subject)[tree.head]
    second = subject & (first < tree.rows) & (first < tree.head)
    tree.attach(second & (tree.rows < tree.head) & (tree.previous(tree.pos("CCONJ")) > first), first, "conj")
    transitive = tree.pos("VERB") & ~tree.governs(tree.dep("obj"))
    tree.dep.put(second & (tree.rows > tree.head) & transitive[tree.head], "obj")


def _subject_of_a_second_clause(tree: Tree) -> None:
    """A list ends at its "and". A noun after a further ", and" opens a clause, and is its only subject."""
    conjunction, first = tree.pos("CCONJ"), tree.head
    verb = tree.head[first]
    opens = tree.dep("conj") & tree.dep("nsubj")[first] & (verb == tree.after)
    opens &= conjunction[tree.before] & tree.word(",")[tree.before[tree.before]]
    opens &= tree.previous(conjunction)[tree.before[tree.before]] > first
    tree.dep.put(first[opens], "dep")
    tree.attach(opens, verb, "nsubj")


def _conjuncts_beyond_the_verb(tree: Tree) -> None:
    """A noun after the verb continues the list of its complements, and never its subject."""
    dep, head = tree.dep, tree.head
    verb = head[head]
    complement = tree.previous(dep("obj", "obl", "obl:agent"))
    stray = (
        dep("conj", "appos") & tree.pos("NOUN", "PROPN") & dep("nsubj", "nsubj:pass")[head] & (head < verb)
    )
    tree.attach(stray & (complement > verb) & (head[complement] == verb), complement, "conj")


def _verbs_among_objects(tree: Tree) -> None:
    """In "filters packets and logs errors" the second verb is no conjunct of the first one's object."""
    dep, head = tree.dep, tree.head
    verb = tree.pos("VERB") & tree.finite
    stray = verb & dep("conj") & (dep("obj") & verb[head])[head] & tree.pos("CCONJ")[tree.before]
    tree.attach(stray & ~tree.governs(dep("nsubj", "nsubj:pass")), head[head], "conj")


def _repeated_prepositions(tree: Tree, language: Language) -> None:
    """In "d'un cadre, d'une selle et de deux roues" the second noun is an item, and no complement."""
    marker = tree.child(tree.dep("case"))
    repeated = tree.dep("nmod") & tree.word(",")[tree.before[marker]] & language.head_first
    repeated &= tree.word.codes[marker] == tree.word.codes[marker[tree.head]]
    tree.dep.put(repeated & tree.governs(tree.dep("conj")), "conj")


def _gerunds(tree: Tree, language: Language) -> None:
    """In "responsible for filtering toxins" the gerund is a verb with an object, and no modifier."""
    dep, head, before = tree.dep, tree.head, tree.before
    words = language.statements
    enabler = tree.word.among(words.enablers) & tree.pos("ADJ")
    enabler |= tree.participle & tree.lemma.among(words.passive_enablers)
    gerund = tree.word.matches("ing$") & dep("amod", "compound") & dep("case")[before]
    gerunds = np.flatnonzero(gerund & enabler[before[before]] & (head[before] == head) & tree.has("VBG"))
    nouns = head[gerunds]
    for rows, heads, name in (
        (gerunds - 1, gerunds - 2, "prep"),
        (gerunds, gerunds - 1, "pcomp"),
        (nouns, gerunds, "obj"),
    ):
        head[rows] = heads
        dep.put(rows, name)


def _examples_as_subjects(tree: Tree, language: Language) -> None:
    """In "les prédateurs tels que les hiboux chassent" the verb's subject is the first noun."""
    dep, head = tree.dep, tree.head
    cues = {cue.split()[0] for cue in language.example_cues["such as"]}
    root = tree.dep("ROOT") & tree.pos("NOUN") & ~tree.governs(dep("cop"))
    verb = tree.pos("VERB") & tree.finite & tree.word.among(cues)[head] & root[head[head]]
    example = tree.child(dep("nsubj"))
    verbs = np.flatnonzero(verb & (example != NONE))
    nouns, examples = head[head[verbs]], example[verbs]
    markers = np.flatnonzero(dep("mark") & tree.marked(verbs)[head])
    head[markers] = example[head[markers]]
    for rows, heads, name in ((examples, nouns, "nmod"), (nouns, verbs, "nsubj"), (verbs, NONE, "ROOT")):
        head[rows] = heads
        dep.put(rows, name)
    dep.put(markers, "case")
