"""Mends mistakes that the models make over and over. Each rule changes the tree in place."""

import numpy as np

from ontogrow.syntax.languages.record import Language
from ontogrow.syntax.morphology import load_inflector
from ontogrow.syntax.tree import NONE, Tree

_WORD = r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}'’+#&.‐‑-]{0,59}$"


def repair_tags(tree: Tree, language: Language) -> None:
    """The repairs that change word classes, and so come before lemmas."""
    _symbols(tree)
    _missed_verbs(tree, language)
    _coordinated_participles(tree, language)
    if not language.head_first:
        _participles_in_compounds(tree, language)


def repair_arcs(tree: Tree, language: Language) -> None:
    _lists(tree)
    _relative_clauses(tree, language)
    _partitives(tree, language)
    _inverted_subjects(tree, language)
    _particles(tree, language)
    if not language.head_first:
        _amounts(tree, language)
        _small_clauses(tree)
        _fronted_participles(tree)


def _symbols(tree: Tree) -> None:
    """A bullet, a number or an address is neither noun, adjective nor verb."""
    lexical = tree.pos("NOUN", "PROPN", "ADJ", "VERB") & ~tree.word("%")
    letterless = lexical & ~tree.text.matches(r"\p{L}")
    tree.pos.put(lexical & ~tree.text.matches(_WORD), "X")
    tree.pos.put(letterless, "PUNCT")
    tree.pos.put(letterless & tree.text.matches(r"\p{N}"), "NUM")


def _missed_verbs(tree: Tree, language: Language) -> None:
    """Verbs read as nouns or adjectives: "la pompe refroidit le moteur", "it encrypts and stores keys"."""
    before, after = tree.before, tree.after
    finite = tree.finite & ~tree.dep("amod")
    stated = tree.marked(tree.sentence[finite | tree.has("Mood=Imp")])[tree.sentence]
    other = tree.pos("NOUN", "PROPN", "ADJ", "ADV", "VERB") & ~finite & ~tree.capital & ~tree.participle
    subject = tree.pos("NOUN", "PROPN", "ADJ")[before] & ~stated
    article = tree.word.among(language.articles) & ~tree.word.among(language.contractions)
    opens = article | (tree.word.among(language.of | set(language.contractions)) & tree.pos("VERB")[before])
    conjunction = tree.pos("CCONJ")
    alone = other & subject & opens[after] & ~tree.pos("ADV")
    second = other & conjunction[before] & finite[before[before]] & article[after]
    first = other & conjunction[after] & finite[after[after]] & tree.dep("ROOT") & tree.pos("NOUN")[before]
    missed = tree.word.test(load_inflector(language).conjugated, alone | second | first)
    missed &= tree.sentence[tree.previous(missed)] != tree.sentence

    verb = tree.previous(missed & alone)
    noun = tree.pos("NOUN", "PROPN") & ~tree.dep("compound")
    tree.attach(noun & (verb != NONE) & (tree.previous(noun) <= verb), verb, "obj")
    verb = tree.next(missed & alone)
    tree.attach(noun & tree.dep("ROOT") & (tree.sentence[verb] == tree.sentence), verb, "nsubj")
    tree.attach(missed & alone, np.full_like(verb, NONE), "ROOT")
    tree.attach(missed & second, before[before], "conj")
    tree.attach((missed & first)[after] & ~missed, after, "nsubj")
    tree.pos.put(missed, "VERB")
    tree.features.put(missed, "VERB|VerbForm=Fin")


def _coordinated_participles(tree: Tree, language: Language) -> None:
    """In "collected, sorted and archived" the word "sorted" is no adjective."""
    verb = tree.pos("VERB") & tree.participle
    beside = (tree.dep("conj") & verb[tree.head]) | tree.governs(tree.dep("conj") & verb)
    found = tree.word.test(
        load_inflector(language).conjugated, tree.pos("ADJ") & beside & ~tree.dep("amod", "acomp")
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
    in_order = tree.instructive & ~tree.word.among(language.clause_prepositions)[before]
    in_order &= ~tree.capital & ~(tree.separator[before] & ~in_list) & ~dep("xcomp")
    misread = gerund & bare & (after_verb | after_noun_opener | in_list | in_order)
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


def _inverted_subjects(tree: Tree, language: Language) -> None:
    """In "« … », a déclaré le ministre" the minister is no object."""
    dep = tree.dep
    helper = tree.child(dep("aux") & tree.finite)
    opening = tree.before[np.where(helper == NONE, tree.rows, helper)]
    opening = np.where(dep("expl", "expl:comp", "expl:pass")[opening], tree.before[opening], opening)
    quote = tree.word('"', "»", "”")
    reporting = (tree.word(",")[opening] & quote[tree.before[opening]]) | quote[opening]
    if not language.drops_subjects:
        reporting |= (
            dep("ROOT", "parataxis", "acl:relcl")
            & tree.has("Person=3")[np.where(helper == NONE, tree.rows, helper)]
            & (opening != NONE)
            & ~tree.pos("NOUN", "PROPN", "ADJ")[opening]
        )
    reporting &= (tree.finite | (helper != NONE)) & ~tree.governs(dep("nsubj", "nsubj:pass", "expl:subj"))
    dep.put(dep("obj") & reporting[tree.head] & (tree.head < tree.rows), "nsubj")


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
    phrasal = np.zeros_like(particle)
    for word in {entry.split()[1] for entry in language.phrasal_verbs}:
        verbs = (entry.split()[0] for entry in language.phrasal_verbs if entry.endswith(f" {word}"))
        phrasal |= tree.word(word) & tree.lemma.among(verbs)[before]
    # Otherwise "in" and "on" before a noun are prepositions: "bake in oven".
    noun = tree.child(dep("obj"))[head]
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
    """ "Attached is a form" is a passive."""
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
