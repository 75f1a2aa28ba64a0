"""From the word in a subject's or an object's place to all the nouns that it stands for."""

from typing import NamedTuple

import numpy as np

from ontogrow.syntax.extraction.phrases import Phrases
from ontogrow.syntax.extraction.referents import circumstantial, conjuncts, definite, substances
from ontogrow.syntax.extraction.statements.predication import Predication
from ontogrow.syntax.extraction.statements.pronouns import antecedents
from ontogrow.syntax.parses import NONE, Mask, Rows
from ontogrow.tables import NounCue


class Referents(NamedTuple):
    source: Rows  # The index of the word that each noun came from.
    nouns: Rows
    cues: Rows  # NounCue flags.


class Arguments:
    def __init__(self, predication: Predication, phrases: Phrases, named: Mask) -> None:
        self._predication, self._phrases, self._named = predication, phrases, named
        tree, language = predication.tree, predication.language
        self._tree = tree
        self.head_noun: Mask = predication.noun & ~(
            tree.dep("compound", "flat", "poss", "amod") & ~tree.pos("VERB")[tree.head]
        )
        # The head of the noun phrase that starts at each token, or after its determiners.
        opening = tree.pos("DET", "ADJ", "NUM", "NOUN", "PROPN") | tree.dep("amod", "det", "det:poss")
        opening |= tree.word('"', "“", "«")
        following = tree.next(self.head_noun | ~opening)
        self.phrase_after: Rows = np.where(self.head_noun[following], following, NONE)
        self.substance = substances(tree, language)
        self._antecedent, self._ambiguous = antecedents(predication)
        self.name: Rows = self._names()
        self.example: Rows = self._examples()
        # The first item of a list after each word: "two parts: a rotor and a stator".
        mark = tree.next(~tree.pos("ADJ"))
        item = self.phrase_after[mark]
        counted = tree.governs(tree.dep("nummod"))
        opened = tree.word(":")[mark] | (tree.word(",", "—", "–")[mark] & counted & tree.dep("appos")[item])
        self.listed: Rows = np.where(opened & ~tree.dep("nsubj", "nsubj:pass")[item], item, NONE)
        self.example = np.where(
            (self.example == NONE) & predication.plural & counted, self.listed, self.example
        )
        self._usable = predication.noun & ~circumstantial(tree, language) & ~predication.clauses.denied
        self._usable &= ~tree.word.among(language.negators | language.negative_determiners)[
            tree.before[phrases.first]
        ]
        self._usable &= ~tree.governs(
            tree.word.among(language.negators) & tree.dep("advmod", "preconj", "cc")
        )

    def _names(self) -> Rows:
        """The name that follows each description: "a hormone called insulin"."""
        tree = self._tree
        cues = np.flatnonzero(tree.word.among(self._predication.words.naming) & tree.dep("acl", "amod"))
        last = tree.next(~tree.pos("ADP", "SCONJ", "PART"))[cues] - 1  # "Referred to as".
        names = np.full(len(tree.head), NONE)
        names[tree.head[cues]] = self.phrase_after[last]
        names[NONE] = NONE
        return names

    def _examples(self) -> Rows:
        """The first example that follows each noun: "predators such as owls"."""
        tree, language = self._tree, self._predication.language
        examples = np.full(len(tree.head), NONE)
        noun = tree.previous(~tree.word(",", "("))
        if language.head_first:
            noun = np.where(tree.dep("amod")[noun], tree.head[noun], noun)
        # After any other noun in the singular, the examples may be of a noun further back.
        owner = (self.head_noun & (self._predication.plural | tree.dep("nsubj", "nsubj:pass")))[noun]
        comparing = (
            tree.word.among(self._predication.words.adjuncts) & ~self._predication.plural[noun]
        )  # "Like".
        cues = [cue.split() for cues in language.example_cues.values() for cue in sorted(cues)]
        starts = np.flatnonzero(owner & ~comparing & tree.word.among(cue[0] for cue in cues))
        for start in starts.tolist():
            for cue in cues:
                if tree.word.take(tree.rows[start : start + len(cue)]) == cue:
                    end = start + len(cue) - 1
                    examples[noun[start]] = self.phrase_after[end + (tree.word[end + 1] == ",")]
        return examples

    def identified(self, nouns: Rows) -> Rows:
        """What a clause about each noun is about: in "a thermostat is a device that", the thermostat."""
        tree, predication = self._tree, self._predication
        outer = tree.head[nouns]
        sort = tree.lemma.among(predication.language.kinds)[outer] & (self.substance[outer] == nouns)
        described = np.where(sort, outer, nouns)
        subject = predication.subject[described]
        apposed = tree.dep("appos")[described] & tree.governs(tree.dep("det"))[described]
        found = np.where(apposed, tree.head[described], nouns)
        return np.where(predication.attribute[described] & (subject != NONE), subject, found)

    def referents(self, words: Rows) -> Referents:
        """The nouns that each word stands for: its antecedent, its conjuncts, their names and examples."""
        tree = self._tree
        resolved = self._antecedent[words] != NONE
        cues = resolved * int(NounCue.PRONOUN) + self._ambiguous[words] * int(NounCue.AMBIGUOUS)
        found = self._with_conjuncts(
            Referents(np.arange(len(words)), np.where(resolved, self._antecedent[words], words), cues)
        )
        for step in (self.substance, self.name):
            moved = (step[found.nouns] != NONE) & (step[found.nouns] != found.nouns)
            found = _join(_select(found, ~moved), self._follow(_select(found, moved), step))
        listed = _select(found, self.example[found.nouns] != NONE)
        found = _join(found, self._follow(listed, self.example))
        found = _select(
            found, self._usable[found.nouns] & (tree.doc[found.nouns] == tree.doc[words[found.source]])
        )
        return Referents(found.source, found.nouns, found.cues | self._cues(found.nouns))

    def _follow(self, found: Referents, step: Rows) -> Referents:
        return self._with_conjuncts(Referents(found.source, step[found.nouns], found.cues | NounCue.INDIRECT))

    def _with_conjuncts(self, found: Referents) -> Referents:
        index, nouns = conjuncts(self._tree, found.nouns)
        later = np.arange(len(nouns)) >= len(found.nouns)
        # A conjunct with another preposition belongs to another predicate.
        own, first = (self._predication.preposition[rows] for rows in (nouns, found.nouns[index]))
        lemma = self._tree.lemma.codes
        same = (own == NONE) | (lemma[own] == lemma[first])
        return _select(
            Referents(found.source[index], nouns, found.cues[index] | later * int(NounCue.CONJUNCT)), same
        )

    def _cues(self, nouns: Rows) -> Rows:
        tree, predication, phrases = self._tree, self._predication, self._phrases
        dep, head = tree.dep, tree.head
        language = predication.language
        outside = (tree.rows < phrases.first[head]) | (tree.rows > phrases.last[head])
        aside = tree.word(",", "(")[tree.after[phrases.last]][head] & (tree.rows > head)
        modifier = dep("amod", "compound", "nmod", "acl", "acl:relcl") & outside & ~aside
        genitive = predication.genitive
        cues = {
            NounCue.DEFINITE: definite(tree, language),
            NounCue.PLURAL: predication.plural,
            NounCue.POINTED: tree.governs(tree.word.among(predication.words.pointers) & dep("det", "amod")),
            NounCue.QUANTIFIED: tree.governs(
                dep("nummod") | (dep("det", "amod") & tree.lemma.among(language.vague | language.partitives))
            ),
            NounCue.FOLLOWED: tree.pos("NOUN", "PROPN", "ADJ", "NUM")[tree.after[phrases.last]],
            NounCue.AMBIGUOUS: dep("nmod", "conj") & tree.governs(dep("acl", "acl:relcl")),
            NounCue.OWNED: tree.governs(dep("poss", "det:poss") | (dep("det") & tree.has("Poss=Yes"))),
            NounCue.COMPLEMENTED: genitive > phrases.last,
            NounCue.QUALIFIED: tree.governs(modifier & (genitive[head] != tree.rows)),
            NounCue.NAMED: self._named,
        }
        return sum((held[nouns] * int(cue) for cue, held in cues.items()), np.zeros(len(nouns), np.intp))


def _select(found: Referents, kept: Mask) -> Referents:
    return Referents(*(column[kept] for column in found))


def _join(first: Referents, second: Referents) -> Referents:
    return Referents(*map(np.append, first, second))
