"""Finds the clauses that give a command, and their verbs.

The models were trained on statements and read "Brown beef in skillet" as a noun phrase. A clause is taken for
an imperative when it opens with a word that can be a verb and has no believable finite verb of its own. Less
evidence is asked for where the clauses around it are imperatives too.
"""

import numpy as np

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree

_CONTEXT_CLAUSES = 10  # Clauses on each side that show whether a passage is a set of instructions.
_MIN_IMPERATIVE_SHARE = 0.3  # The share of them that must be clear imperatives.
_LIKELY_VERBNESS = 0.1  # The verbness from which a word is more likely a verb than a noun.
_MIN_FINITE_VERBNESS = (
    0.02  # The verbness below which a supposed finite verb is a noun: "place chicken breasts".
)
_MIN_FUNCTION_WORD_FREQUENCY = 1e-4  # A rarer word is no preposition or pronoun, whatever its tag.
_RARE_FREQUENCY = 1e-6  # A rarer verb may have no other form on record.
_BULLETS = ("•", "-", "*", "–", ")")


class Imperatives:
    """Masks over the tokens of a tree as the model first parsed it."""

    clause: Rows  # The first token of each token's clause.
    instructive: Mask  # In a passage of instructions.
    main: Mask  # The first verb of each imperative.
    verbs: Mask  # Those, and the verbs coordinated with them.

    def __init__(self, tree: Tree, language: Language) -> None:
        self._tree, self._language = tree, language
        self._inflector = load_inflector(language.code)
        self.clause = _clauses(tree, language)
        opens = self.clause == tree.rows
        content = self._content(opens)

        # A verb can come first, after an opening phrase, or later in a series.
        comma = tree.word(",")
        self._prefaced = (tree.pos("ADP", "SCONJ") | tree.has("VBG", "TO"))[content[self.clause]]
        self._first = tree.marked(content[opens])
        resumed = tree.marked(content[tree.after[comma & self._prefaced]]) & ~tree.capital
        linked = tree.separator | tree.word("/") | tree.word.among(language.sequence)
        self._listed = tree.marked(content[tree.after[linked]])

        following = tree.next(~tree.word.among(language.negators))
        determiner = tree.pos("DET") | tree.word.among(language.articles | language.object_pronouns)
        self._determined = determiner[following]
        self._capable = self._can_be_verbs(self._first | resumed | self._listed)
        self._verbal = tree.word.test(self._is_verbal, self._capable)
        # In "peel and dice the potatoes" the determiner speaks for both verbs.
        self._partner = np.where(tree.separator, content[tree.after], NONE)[tree.after]
        for _ in range(2):
            self._determined |= (self._capable & self._determined)[self._partner]

        # "Forma del contratto" and "Figure 2 Rotor speed" are headings.
        fused = (form for form, word in language.contractions.items() if word in language.of)
        genitive = tree.word.among(language.of) | (tree.word.among(fused) & ~determiner)
        numbered = tree.word.matches(r"^\d") & (tree.capital | tree.word(".", ":", ")"))[tree.after]
        candidates = self._capable & (self._first | resumed) & ~genitive[following] & ~numbered[tree.after]
        self.instructive, self.main = self._choose(candidates)
        self.verbs = self._coordinated()

    def _anywhere(self, mask: Mask) -> Mask:
        """The tokens whose clause has a token among `mask`."""
        return self._tree.marked(self.clause[mask])[self.clause]

    def _content(self, opens: Mask) -> Rows:
        """The first word from each token on that is no list marker, adverb or conjunction."""
        tree, language = self._tree, self._language
        adverb = tree.pos("ADV") | tree.word.among(language.openers)
        filler = adverb | tree.pos("PUNCT", "NUM", "X", "SYM", "CCONJ")
        filler &= ~tree.word(",") | adverb[tree.before]
        filler &= ~tree.word.test(self._is_verbal, opens & filler)
        filler &= ~(opens & tree.word.among(language.particles)[tree.after])  # "Back up the files".
        return np.where(filler, tree.next(~filler), tree.rows)

    def _is_verbal(self, word: str) -> bool:
        verb = self._inflector.imperative_of(word)
        if verb is None:
            return False
        endings = self._language.morphology.sure_imperatives
        return word.endswith(endings) if endings else self._inflector.verbness(verb) >= _LIKELY_VERBNESS

    def _can_be_verbs(self, asked: Mask) -> Mask:
        tree, frequency = self._tree, self._inflector.frequency
        lexical = tree.pos("NOUN", "PROPN", "VERB", "ADJ", "ADV", "INTJ", "X")
        lexical |= tree.word.test(
            lambda word: frequency(word) < _MIN_FUNCTION_WORD_FREQUENCY, self._first & ~lexical
        )
        asked = asked & lexical & ~tree.word.among(self._language.openers)
        endings = tuple(
            old for rules in self._language.morphology.imperative_endings.values() for old, _ in rules
        )
        # "Peel and devein shrimp".
        second = (tree.pos("CCONJ") & self._first[tree.before])[tree.before]
        second &= self._determined | tree.pos("NOUN")[tree.after]
        unknown = tree.word.test(
            lambda word: word.isalpha() and word.endswith(endings) and frequency(word) < _RARE_FREQUENCY,
            asked & ((self._first & self._determined) | second),
        )
        return tree.word.test(self._inflector.imperative_of, asked) | unknown

    def _choose(self, candidates: Mask) -> tuple[Mask, Mask]:
        tree, first, verbal = self._tree, self._first, self._verbal
        finite = self._finite_verbs()
        declarative = self._anywhere(finite)
        tagged = tree.pos("VERB") & tree.has("VB", "VerbForm=Inf", "Mood=Imp")
        sure = candidates & ~declarative & (self._determined | tagged)
        instructive = self._surrounded(tree.marked(self.clause[sure]))

        # Headings have no finite verb either, but have capitals and no full stop.
        closed = self._anywhere(tree.word(".", ";", "!"))
        closed |= (tree.has("LS") | tree.word.among(_BULLETS))[tree.before]
        adjective = tree.has("JJR", "JJS", "UH") | tree.word("very")[tree.before] | tree.word(",")[tree.after]
        governing = tree.pos("NOUN")[tree.after] & (tree.next(tree.separator) == NONE)
        isolated = (
            closed
            & ~tree.capital[tree.after]
            & (verbal | ((first | governing) & ~adjective & (not self._language.head_first)))
        )
        # Among imperatives a statement must prove itself, by an auxiliary, a plural subject or an article.
        clearly_finite = tree.pos("AUX") | tree.governs(tree.dep("aux", "aux:pass", "cop"))
        marked = (tree.has("NNS") & tree.dep("nsubj"))[tree.before] | tree.pos("DET")[tree.after]
        marked |= tree.lemma.among(self._language.light_verbs)
        clearly_finite |= marked & tree.governs(tree.dep("obj")) & ~first
        overruled = (
            first & ~self._anywhere(finite & clearly_finite) & (instructive | (verbal & self._determined))
        )
        main = sure | (candidates & np.where(declarative, overruled, instructive | isolated))
        main &= self.clause[tree.previous(main)] != self.clause
        return self._surrounded(tree.marked(self.clause[main])), main

    def _finite_verbs(self) -> Mask:
        """Finite verbs with a subject that are not subordinate, and are not mistaken nouns."""
        tree, clause = self._tree, self.clause
        subject = tree.child(tree.dep("nsubj", "nsubj:pass", "csubj", "expl", "expl:subj"))
        helped = tree.governs(tree.dep("aux", "aux:pass", "cop")) | tree.pos("AUX")
        finite: Mask = (tree.finite | helped) & (subject != NONE) & (clause[subject] == clause)
        subordinate = tree.governs(tree.dep("mark") | tree.has("WRB")) | tree.dep("acl:relcl")
        subordinate |= self._prefaced & (clause[tree.previous(tree.word(","))] != clause)
        top = (clause[tree.head] != clause) | (tree.dep("ccomp") & (tree.head > tree.rows))
        top |= helped & (self._first | self._first[tree.before])[subject]
        finite &= top & ~subordinate & ~tree.has("Mood=Imp")
        if self._language.head_first:  # The noun after a verb that opens its clause is seldom its subject.
            opening: Mask = self._first & self._determined & ~tree.lemma.among(self._language.intransitives)
            return finite & ~opening
        verbness = self._inflector.verbness
        objectless = tree.has("VBZ") & ~tree.governs(tree.dep("obj", "ccomp", "xcomp"))
        nominal = tree.lemma.test(lambda lemma: verbness(lemma) < _MIN_FINITE_VERBNESS, finite & ~helped)
        nominal |= tree.lemma.test(
            lambda lemma: verbness(lemma) < _LIKELY_VERBNESS, finite & ~helped & objectless
        )
        # A plural is no modifier, so "rail strikes delay deliveries" has a verb after it.
        plural = tree.has("NNS") & self._first[tree.before]
        between = plural[tree.before] & tree.pos("NOUN")[tree.after]
        unseen = tree.word.test(lambda word: verbness(word) >= _MIN_FINITE_VERBNESS, between & tree.has("NN"))
        unseen |= between & tree.has("VBD", "VBN") & tree.word.matches("ed$")
        return (finite & ~nominal) | unseen

    def _surrounded(self, imperatives: Mask) -> Mask:
        """Whether enough of the neighbouring clauses of the same document are among `imperatives`."""
        tree = self._tree
        starts = np.flatnonzero(self.clause[:NONE] == tree.rows[:NONE])
        index, docs = np.arange(len(starts)), tree.doc[starts]
        document = np.cumsum(docs != np.roll(docs, 1))
        low = np.maximum(index - _CONTEXT_CLAUSES, np.searchsorted(document, document))
        high = np.minimum(index + _CONTEXT_CLAUSES + 1, np.searchsorted(document, document, side="right"))
        total = np.append(0, np.cumsum(imperatives[starts]))
        share = (total[high] - total[low] - imperatives[starts]) / (high - low)
        return tree.marked(starts[share >= _MIN_IMPERATIVE_SHARE])[self.clause]

    def _coordinated(self) -> Mask:
        tree, language, verbal = self._tree, self._language, self._verbal
        after = tree.after
        verbs = self.main.copy()
        for _ in range(3):
            verbs[self._partner[verbs & self._capable[self._partner]]] = True
        later = self._listed & self._capable & (self.clause[tree.previous(self.main)] == self.clause)
        unbound = tree.pos("ADP", "ADV", "SCONJ", "PART", "NUM")[after]
        verbs |= later & ((self._determined & ~tree.has("Number=Plur")) | (verbal & unbound))

        # Where the first object has no article, "and flush radiator" is another step, unless it ends a list.
        telegraphic = self._anywhere(self.main & tree.pos("NOUN", "PROPN", "ADJ")[after])
        listing = tree.previous(tree.word(",")) > tree.previous(verbs)
        verbs |= later & verbal & tree.pos("NOUN", "PROPN")[after] & telegraphic & ~listing

        # In "pour oil over the fish and top with cheese" a place has been named, so the list is over.
        instrumental = tree.word.among(language.instrumental)
        preposition = tree.previous(tree.pos("ADP") & ~tree.word.among(language.of))
        placed = (preposition > after[tree.previous(verbs)]) & ~instrumental[preposition]
        verbs |= later & placed & instrumental[after]
        paired: Mask = later & verbal & verbs[self._partner]  # "Cover, and simmer".
        return verbs | paired


def _clauses(tree: Tree, language: Language) -> Rows:
    """Sentences, cut again at semicolons, colons and the full stops that the parser ran past."""
    before = tree.before
    stop = tree.word(".", "!", "?")[before] & tree.space[before]
    opens = (before == NONE) | tree.word(";", ":")[before] | (stop & tree.capital)
    opens |= (tree.sentence == tree.rows) & (tree.pos("PUNCT") & ~tree.word(","))[before]
    opens |= (
        tree.word.matches(r"\.$")[before] & tree.word.among(language.units)[before[before]] & tree.capital
    )
    abbreviation = stop & tree.word.among(language.units)[before[before]] & ~tree.capital  # "2 tbsp. oil".
    clause = np.maximum.accumulate(np.where(opens & ~abbreviation, tree.rows, 0))
    clause[NONE] = NONE
    return clause
