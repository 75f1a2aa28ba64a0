"""Which clauses their writer asserts. Negations, questions, conditions, wishes and hearsay assert nothing."""

import numpy as np

from ontogrow.syntax.extraction.statements.predication import Predication
from ontogrow.syntax.parses import NONE, Mask, Rows
from ontogrow.tables import ClauseCue

# The parser errs more often over long spans, and a general fact tends to open a short sentence.
MAX_NEAR_TOKENS = 12  # Between a subject and an object.
MAX_SHORT_TOKENS = 25  # In a sentence.
MAX_OPENING_TOKENS = 4  # Before the head of its first noun phrase.


def asserted(predication: Predication) -> Mask:
    """The tokens of asserted clauses. What lies inside an unasserted clause is unasserted too."""
    tree, words = predication.tree, predication.words
    dep, head = tree.dep, tree.head
    unreal = tree.word.among(words.unreal) | tree.has("Mood=Cnd")
    reported = dep("ccomp") & ~tree.lemma.among(words.factives)[head] & ~predication.controlled
    # The parser also makes a complement of the first of two clauses that a semicolon joins.
    reported &= ~((head > tree.rows) & (tree.previous(tree.word(";", ":"))[head] > tree.rows))
    intended = (dep("xcomp") & ~predication.controlled) | dep("csubj")
    withheld = reported | intended | unreal | tree.governs(unreal & dep("aux", "aux:pass", "cop"))
    denied = predication.clauses.negated() | tree.governs(tree.word.among(words.near_negators))

    condition = tree.word.among(words.conditionals) & (dep("mark", "prep") | tree.pos("SCONJ"))
    supposed = tree.lemma.among(words.supposing) & dep("ROOT") & (predication.clauses.subject == NONE)
    unasserted = tree.in_sentence_with(tree.word("?") | condition | supposed)
    unasserted |= withheld[tree.climb(~withheld & (head != NONE))]
    # Whether a negation reaches a coordinated verb is settled already.
    clause = dep("conj") & tree.pos("VERB", "AUX")
    unasserted |= denied[tree.climb(~denied & ~clause & (head != NONE))]
    return ~unasserted


def clause_cues(predication: Predication, anchors: Rows, subjects: Rows, objects: Rows) -> Rows:
    """The ClauseCue flags of the clause around each anchor, which joins a subject to an object."""
    tree, words = predication.tree, predication.words
    dep, head = tree.dep, tree.head
    top = predication.source[anchors]
    helper = dep("aux", "aux:pass", "cop")
    past = tree.has("VBD", "Tense=Imp") | (tree.has("Tense=Past") & tree.finite)
    hedge = tree.lemma.among(words.hedges)
    timed = tree.governs(tree.word.among(words.occasions) & dep("mark", "advmod"))
    aside = tree.marked(head[tree.word(",")])[head] | tree.word(",")[tree.before[predication.clauses.subject]]
    narrowing = dep("acl", "acl:relcl") & ~aside & ~predication.attribute[head]
    main = tree.climb(dep("conj"))[top]
    further = np.zeros(len(head), np.intp)  # The last complement of each verb.
    complements = np.flatnonzero(dep("obl", "iobj", "xcomp", "prep"))
    further[head[complements]] = complements
    goal = dep("iobj") | (dep("obl") & tree.lemma.among(words.goals)[predication.preposition])
    goal &= ~tree.marked(objects) & (tree.rows > head)
    sentence, tensed = tree.sentence[anchors], np.cumsum(tree.finite)
    cues = {
        ClauseCue.CONTINUED: further[anchors] > np.maximum(np.maximum(subjects, objects), anchors),
        ClauseCue.DIRECTED: tree.governs(goal)[anchors],
        ClauseCue.DISTANT: np.abs(subjects - objects) > MAX_NEAR_TOKENS,
        ClauseCue.INTERRUPTED: tensed[np.maximum(subjects, objects)] - tensed[np.minimum(subjects, objects)]
        > 1,
        ClauseCue.PASSING: tree.governs(
            dep("aux") & (tree.has("VBG")[head] | tree.word.among(words.futures))
        )[top],
        ClauseCue.LONG: np.bincount(tree.sentence)[sentence] > MAX_SHORT_TOKENS,
        ClauseCue.LATE: np.minimum(subjects, objects) - sentence > MAX_OPENING_TOKENS,
        ClauseCue.PAST: (past | tree.governs(past & helper))[top],
        ClauseCue.HEDGED: (hedge | tree.governs(hedge & helper))[top],
        ClauseCue.OCCASIONAL: (timed | tree.governs(timed & dep("advcl")))[top],
        ClauseCue.RESTRICTIVE: narrowing[top],
        ClauseCue.EMBEDDED: head[main] != NONE,
        ClauseCue.INHERITED: predication.inherited[anchors],
        ClauseCue.PERSONAL: tree.in_sentence_with(tree.word.among(words.persons | words.illustrating))[
            anchors
        ],
        ClauseCue.NUMERIC: tree.in_sentence_with(tree.word.matches(r"^\p{N}"))[anchors],
    }
    return sum((held * int(cue) for cue, held in cues.items()), np.zeros(len(anchors), np.intp))
