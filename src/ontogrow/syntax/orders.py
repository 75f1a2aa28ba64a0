"""Finds the clauses that give an order, and their verbs.

The models were trained on statements and read "Brown beef in skillet" as a noun phrase. A clause is taken
for an order when it opens with a word that can be a verb and has no believable finite verb of its own.
"""

from dataclasses import dataclass

import numpy as np

from ontogrow.syntax.languages.record import Language
from ontogrow.syntax.morphology import load_inflector
from ontogrow.syntax.tree import NONE, Mask, Rows, Tree

_NEIGHBOURS = 10  # Clauses on each side that show whether a passage is a set of instructions.
_BULLETS = ("•", "-", "*", "–", ")")
_VERBAL = 0.1  # The verbness from which a word is more likely a verb than a noun.


@dataclass(frozen=True)
class Orders:
    clause: Rows  # The first token of each token's clause.
    main: Mask  # The first verb of each order.
    verbs: Mask  # Those, and the verbs coordinated with them.
    instructive: Mask


def find_orders(tree: Tree, language: Language) -> Orders:
    clause = _clauses(tree, language)
    opens = clause == tree.rows
    inflector = load_inflector(language)
    filler = tree.word.among(language.openers) | tree.pos("ADV", "PUNCT", "NUM", "X", "SYM", "CCONJ")
    filler &= ~tree.word(",") | (tree.pos("ADV") | tree.word.among(language.openers))[tree.before]
    filler &= ~(opens & tree.word.test(lambda word: _verbness(word, language) >= _VERBAL, opens))
    filler &= ~(opens & tree.word.among(language.particles)[tree.after])  # "Back up the files".
    content = np.where(filler, tree.next(~filler), tree.rows)
    following = tree.next(~tree.word.among(language.negators))
    determined = (tree.pos("DET") | tree.word.among(language.articles | language.object_pronouns))[following]

    first = tree.marked(content[opens])
    lead = content[clause]
    prefaced = (tree.pos("ADP", "SCONJ") | tree.has("VBG", "TO"))[lead]
    resumed = tree.marked(content[tree.after[tree.word(",") & prefaced]]) & ~tree.capital
    listed = tree.marked(content[tree.after[tree.word(",") | tree.pos("CCONJ") | tree.word("then", "/")]])
    open_class = tree.pos("NOUN", "PROPN", "VERB", "ADJ", "ADV", "INTJ", "X") | tree.word.test(
        lambda word: inflector.frequency(word) < 1e-4, first
    )
    asked = (first | resumed | listed) & open_class & ~tree.word.among(language.openers)
    capable = tree.word.test(inflector.ordered, asked)
    capable |= tree.word.test(lambda word: _unknown(word, language), first & open_class & determined)
    verbal = tree.word.test(lambda word: _verbness(word, language) >= _VERBAL, capable)
    tagged = tree.pos("VERB") & tree.has("VB", "VerbForm=Inf", "Mood=Imp")

    # "Peel and dice the potatoes": the determiner speaks for both verbs.
    partner = np.where(tree.word(",") | tree.pos("CCONJ"), content[tree.after], NONE)[tree.after]
    for _ in range(2):
        determined |= (capable & determined)[partner]

    main_verb = _main_verbs(tree, clause, language, prefaced)
    stated = tree.marked(clause[main_verb])[clause]
    candidate = capable & (first | resumed) & ~tree.word.among(language.of)[following]
    sure = candidate & ~stated & (determined | tagged)
    instructive = _share(tree, clause, tree.marked(clause[sure])) >= 0.3

    auxiliary = tree.pos("AUX") | tree.governs(tree.dep("aux", "aux:pass", "cop"))
    firmly = tree.marked(clause[main_verb & auxiliary])[clause]
    closed = tree.marked(clause[tree.word(".", ";", "!")])[clause]
    titled = tree.capital[tree.after] & ~instructive
    closed |= tree.has("LS")[tree.before] | tree.word.among(_BULLETS)[tree.before]
    described = (
        tree.has("JJR", "JJS", "UH") | tree.word("very")[tree.before] | tree.word(",")[tree.after]
    ) & ~verbal
    candidate &= instructive | ~described
    plain = ~stated & (instructive | closed) & ~titled & (first | verbal | instructive)
    doubted = stated & ~firmly & first & (instructive | (verbal & determined))
    main = sure | (candidate & (plain | doubted))
    earlier = tree.previous(main)
    main &= clause[earlier] != clause

    verbs = main.copy()
    for _ in range(3):
        verbs[partner[verbs & capable[partner]]] = True
    unbound = tree.pos("ADP", "ADV", "SCONJ", "PART", "NUM")[tree.after]
    within = listed & capable & (clause[earlier] == clause)
    verbs |= within & ((determined & ~tree.has("Number=Plur")) | (verbal & unbound))
    # Where the first object has no article, "and flush radiator" is another step, unless it ends a list.
    bare = tree.marked(clause[main & tree.pos("NOUN", "PROPN", "ADJ")[tree.after]])[clause]
    listing = tree.previous(tree.word(",")) > tree.previous(verbs)
    noun = tree.pos("NOUN", "PROPN")[tree.after]
    verbs |= within & verbal & noun & bare & ~listing
    # "Pour over the fish and top with cheese": a place has been named, so the list is over.
    preposition = tree.previous(tree.pos("ADP") & ~tree.word.among(language.of))
    placed = (preposition > tree.previous(verbs) + 1) & (
        tree.word.codes[preposition] != tree.word.codes[tree.after]
    )
    verbs |= within & placed & tree.word.among(language.instrumental)[tree.after]
    verbs |= within & verbal & verbs[partner]  # "Cover, and simmer".
    return Orders(clause, main, verbs, instructive)


def _verbness(word: str, language: Language) -> float:
    inflector = load_inflector(language)
    verb = inflector.ordered(word)
    if language.head_first:  # The ending shows whether it is a verb.
        return float(verb is not None and word.endswith(language.morphology.sure_orders))
    return inflector.verbness(verb) if verb else 0.0


def _unknown(word: str, language: Language) -> bool:
    """Whether a word is too rare for its other forms to be on record, and ends as an order could."""
    endings = tuple(ending for ending, _ in language.morphology.order_endings)
    return word.isalpha() and word.endswith(endings) and load_inflector(language).frequency(word) < 1e-6


def _clauses(tree: Tree, language: Language) -> Rows:
    """Sentences, cut again at semicolons, colons and the full stops that the parser ran past."""
    stop = tree.word(".", "!", "?")[tree.before] & tree.space[tree.before]
    opens = (tree.before == NONE) | tree.word(";", ":")[tree.before] | (stop & tree.capital)
    opens |= (tree.sentence == tree.rows) & tree.pos("PUNCT")[tree.before] & ~tree.word(",")[tree.before]
    opens &= tree.capital | ~(
        stop & tree.word.among(language.units)[tree.before[tree.before]]
    )  # "2 tbsp. oil".
    clause = np.maximum.accumulate(np.where(opens, tree.rows, 0))
    clause[NONE] = NONE
    return clause


def _main_verbs(tree: Tree, clause: Rows, language: Language, prefaced: Mask) -> Mask:
    """Finite verbs with a subject that are not subordinate, and are not mistaken nouns."""
    subject = tree.child(tree.dep("nsubj", "nsubj:pass", "csubj", "expl", "expl:subj"))
    helped = tree.governs(tree.dep("aux", "aux:pass", "cop"))
    finite = (tree.finite | helped) & (subject != NONE)
    finite &= ~tree.has("Mood=Imp") & (clause[subject] == clause)
    subordinate = tree.governs(tree.dep("mark") | tree.has("WRB")) | tree.dep("acl:relcl")
    subordinate |= prefaced & (clause[tree.previous(tree.word(","))] != clause)
    top = (clause[tree.head] != clause) | (tree.dep("ccomp") & (tree.head > tree.rows))
    inflector = load_inflector(language)
    nounlike = tree.lemma.test(
        lambda lemma: inflector.verbness(lemma) < _VERBAL / 5 and not language.head_first, finite & ~helped
    )
    return finite & top & ~subordinate & (helped | tree.pos("AUX") | ~nounlike)


def _share(tree: Tree, clause: Rows, marked: Mask) -> np.ndarray:
    """The share of the neighbouring clauses in the same document that are marked."""
    starts = np.flatnonzero(clause[:NONE] == tree.rows[:NONE])
    index = np.arange(len(starts))
    docs = tree.doc[starts]
    document = np.cumsum(docs != np.roll(docs, 1))
    low = np.maximum(index - _NEIGHBOURS, np.searchsorted(document, document))
    high = np.minimum(index + _NEIGHBOURS + 1, np.searchsorted(document, document, side="right"))
    total = np.append(0, np.cumsum(marked[starts]))
    share = np.zeros(len(clause))
    share[starts] = (total[high] - total[low] - marked[starts]) / (high - low)
    return share[clause]
