"""What each verb inherits from the words that it depends on: subject, object, voice and negation."""

from typing import NamedTuple

import numpy as np

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.referents import definite
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree

OBJECT, SUBJECT = -2, -3  # Any other role is the row of a preposition.
_REACH = 10  # The most tokens from a verb to the head of its object.


class Links(NamedTuple):
    verbs: Rows
    roles: Rows | int
    nouns: Rows


class Clauses:
    """Each public method finds the links of one family of constructions."""

    def __init__(self, tree: Tree, language: Language) -> None:
        self._tree, self._language = tree, language
        head, dep, lemma = tree.head, tree.dep, tree.lemma
        self.object = tree.child(dep("obj"))
        self.subject = tree.child(dep("nsubj", "nsubj:pass"))
        self._helped = tree.governs(dep("aux", "aux:pass", "cop"))
        self._relative = tree.word.among(language.relatives)
        subjectless = self.subject == NONE
        self.coordinated = dep("conj") & tree.pos("VERB", "AUX", "ADJ")[head] & subjectless
        self._leader = tree.climb(self.coordinated & ~self._helped)  # The verb whose auxiliaries it shares.
        self._raised = dep("xcomp") & subjectless & (self.object[head] == NONE)
        self.modifying = dep("acl") & subjectless & ~self._helped

        intransitive = lemma.among(language.intransitives)
        passive = tree.governs(dep("aux:pass", "nsubj:pass", "expl:pass"))
        passive |= (self.modifying | tree.governs(dep("obl:agent"))) & tree.participle
        passive |= passive[self._leader] & (tree.participle | tree.has("VBD"))
        reflexive = tree.governs(dep("expl:comp", "expl"))
        self.passive = passive & ~intransitive & ~reflexive
        self._complete = (self.object != NONE) | self.passive | intransitive | reflexive
        self._complete |= tree.governs(dep("ccomp", "xcomp"))

        modal = lemma.among(language.modals) & tree.governs(dep("xcomp")) & (self.object == NONE)
        preposition = tree.word.among(language.verbal_prepositions) & dep("acl", "prep")
        verb = tree.pos("VERB") & ~dep("amod", "case", "fixed") & ~lemma.among(language.copulas)
        verb &= ~modal & ~preposition
        inflector = load_inflector(language.code)
        # A known word with an unknown lemma was no verb: the model made "ambassadricer" of a noun.
        invented = tree.word.test(inflector.frequency, verb & ~lemma.test(inflector.frequency, verb))
        invented &= ~lemma.test(inflector.support, invented)
        self.verb: Mask = verb & ~invented & ~lemma.test(inflector.doubtful, verb)

        negative = tree.word.among(language.negative_determiners)
        self.denied: Mask = negative | tree.governs(negative & (tree.rows < head))

    def antecedent(self, nouns: Rows) -> Rows:
        """The noun that a relative pronoun stands for; other nouns stand for themselves."""
        tree = self._tree
        clause = tree.climb(tree.dep("conj", "xcomp"))[tree.head[nouns]]
        resolved = np.where(tree.dep("acl:relcl")[clause], tree.head[clause], NONE)
        return np.where(self._relative[nouns], resolved, nouns)

    def subjects(self) -> Links:
        """Own and inherited subjects. The subject of a passive is the verb's object."""
        tree = self._tree
        gerund = tree.has("VBG") | (tree.has("VerbForm=Part") & tree.has("Tense=Pres"))
        # A participle after its noun is a clause, and no mere adjective, if it has an agent. Where
        # adjectives come before the noun, any complement shows as much.
        complements = ("obl:agent",) if self._language.head_first else ("obl:agent", "obl")
        eventive = tree.governs(tree.dep(*complements))
        eventive |= tree.governs(eventive & self.coordinated)
        reduced = self.modifying & (gerund | (tree.participle & eventive))
        subject = np.where(reduced, tree.head, self.antecedent(self.subject))
        subject = subject[tree.climb(self.coordinated | self._raised)]
        verbs = np.flatnonzero(self.verb & (subject != NONE))
        return Links(verbs, np.where(self.passive[verbs], OBJECT, SUBJECT), subject[verbs])

    def agents(self) -> Links:
        nouns = np.flatnonzero(self._tree.dep("obl:agent"))
        return Links(self._tree.head[nouns], SUBJECT, nouns)

    def objects(self) -> Links:
        tree, language = self._tree, self._language
        head, dep, lemma = tree.head, tree.dep, tree.lemma
        first = self.object[head]
        second = (first != tree.rows) & ~tree.pos("PRON")[first] & ~tree.instructive
        addressee = (lemma.among(language.addressing) & ~tree.governs(dep("iobj")))[head]
        # An object beyond another verb, or far away, is more often a mistake than not.
        crossed = tree.previous(tree.pos("VERB") & ~tree.participle) > head
        crossed &= ~tree.governs(self.coordinated)[head]
        remote = (crossed | (tree.rows - head > _REACH)) & ~tree.instructive
        direct = dep("obj") & ~second & ~addressee & ~remote
        # In "let rise" the second word is a verb.
        causative = lemma.among(language.causatives - language.light_verbs)[head] & (head == tree.before)
        direct &= ~tree.word.test(
            load_inflector(language.code).imperative_of, direct & causative & tree.instructive
        )
        if language.head_first:
            bare = ~tree.governs(dep("det", "nummod")) & ~tree.has("Number=Plur") & ~self._relative
            idiom = lemma.among(language.light_verbs)[head] & bare  # "Avoir lieu".
            inverted = lemma.among(language.intransitives)[head]  # "Puis vient le pliage".
            direct &= ~idiom & ~inverted
        nouns = np.flatnonzero(direct)
        return Links(head[nouns], OBJECT, self.antecedent(nouns))

    def gaps(self) -> Links:
        """Objects of "the report the auditor signed", with no pronoun or one taken for a conjunction."""
        tree, language = self._tree, self._language
        dep = tree.dep
        filled = tree.governs(dep("prep") | tree.has("WRB") | (self._relative & dep("obl", "obj", "nsubj")))
        gap = dep("acl:relcl") & ~self._complete & ~filled & (self.subject != NONE)
        if language.head_first:
            gap &= tree.governs(self._relative & dep("mark"))
        # "The best film I have seen" and "the things we do" say nothing of the noun's kind.
        noun = definite(tree, language) & ~tree.lemma.among(language.circumstances)
        noun &= ~tree.governs(tree.has("JJS")) & ~tree.word(",")[tree.after]
        verbs = np.flatnonzero(gap & noun[tree.head] & ~tree.lemma.among(language.light_verbs))
        return Links(verbs, OBJECT, tree.head[verbs])

    def shared_objects(self) -> Links:
        """Objects of "inspect and lubricate the bearings", whichever verb the parser hung them from."""
        tree = self._tree
        conjunction = tree.pos("CCONJ") | tree.word("/")
        following = tree.next(~(conjunction | tree.word(",") | tree.pos("ADV") | tree.dep("prt")))
        joined = (self.verb & self.coordinated & ~self._helped)[following] & self.verb & ~self._complete
        joined &= (tree.previous(conjunction)[following] > tree.rows) | (self.object[following] == NONE)
        joined &= ~tree.word.among(self._language.sequence)[tree.before[following]]
        shared = self.object
        for _ in range(3):
            shared = np.where(joined, shared[following], shared)
        earlier = self.object[self._leader]
        behind = self.coordinated & ~self._complete & ((earlier > tree.rows) | self._relative[earlier])
        shared = np.where(behind, self.antecedent(earlier), shared)
        verbs = np.flatnonzero(shared != self.object)
        return Links(verbs, OBJECT, shared[verbs])

    def complements(self) -> Links:
        """Prepositional complements. Set phrases such as "en ce qui concerne" open no slot."""
        tree, language = self._tree, self._language
        marker = tree.dep("case") & (tree.rows < tree.head) & tree.pos("ADP")
        usable = tree.lemma.test(str.isalpha, marker) & ~tree.word.among(language.subordinators)
        fixed = tree.child(tree.dep("fixed"))
        for row in np.flatnonzero(usable & (fixed != NONE)).tolist():
            usable[row] = f"{tree.lemma[row]} {tree.lemma[fixed[row]]}" in language.complex_prepositions
        preposition = tree.child(marker)
        nouns = np.flatnonzero(tree.dep("obl") & usable[preposition])
        return Links(tree.head[nouns], preposition[nouns], self.antecedent(nouns))

    def negated(self) -> Mask:
        """The verbs that are denied, by a word of their own or through a modal or a conjunct."""
        tree, language = self._tree, self._language
        restrictive = tree.word.among(language.restrictives)
        negator = tree.word.among(language.negators) & ~restrictive[tree.after]  # "Not only".
        negator &= ~(restrictive & ~tree.dep("mark"))[tree.after[tree.head]]  # "Ne boit que".
        negated = tree.governs(negator & ~tree.dep("case", "obl", "prep")) | self.denied[self.subject]
        negated |= tree.dep("pcomp") & negator[tree.head]  # "Without adding salt".
        negated |= tree.governs(negated & tree.dep("aux", "aux:pass"))
        conjunction = tree.previous(tree.pos("CCONJ"))
        carried = tree.word.among(language.alternatives)[conjunction] | tree.word(",")[tree.before]
        carried &= ~tree.word.among(language.contrasts)[conjunction]
        for _ in range(2):
            negated |= self._raised & (negated & tree.lemma.among(language.modals))[tree.head]
            negated |= negated[self._leader] & carried
        return negated
