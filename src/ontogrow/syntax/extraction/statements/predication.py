"""The subject of every verb and of every noun or adjective after a copula, wherever it stands."""

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.clauses import Clauses
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree


class Predication:
    """Arrays by token, which the rules for statements share."""

    def __init__(self, tree: Tree, language: Language) -> None:
        self.tree, self.language, self.words = tree, language, language.statements
        self.clauses = clauses = Clauses(tree, language)
        dep, head = tree.dep, tree.head
        self.noun: Mask = tree.pos("NOUN", "PROPN")
        self.plural: Mask = tree.has("NNS", "NNPS", "Number=Plur")
        self.preposition: Rows = tree.child(dep("case") & (tree.rows < head))
        of = tree.governs(dep("case", "det") & tree.lemma.among(language.of))
        self.genitive: Rows = tree.child(dep("nmod", "obl") & of & (tree.rows > head))  # The Y of "X of Y".
        self.possessor: Rows = tree.child(dep("poss") & self.noun)

        # The English model makes the copula the head, and the others its complement.
        complement = dep("attr", "acomp") & tree.lemma.among(language.copulas)[head]
        self.attribute: Mask = complement | (tree.governs(dep("cop")) & (self.preposition == NONE))
        complement |= (
            dep("obl") & tree.lemma.among(self.words.enablers) & tree.lemma.among(language.copulas)[head]
        )  # "In charge of".
        self.reflexive: Mask = tree.governs(dep("expl", "expl:comp", "expl:pass"))
        self.passive: Mask = clauses.passive & ~self.reflexive
        self.passive |= tree.participle & tree.governs(dep("cop"))
        self.controlled: Mask = self._controlled()
        self.inherited: Mask = (clauses.coordinated | self.controlled) & (clauses.subject == NONE)
        self.source: Rows = tree.climb(self.inherited | complement)  # The word that governs the subject.

        gerund = tree.has("VBG") | (tree.has("VerbForm=Part") & tree.has("Tense=Pres"))
        self.reduced: Mask = clauses.modifying & (gerund | tree.participle) & ~tree.governs(dep("mark"))
        subject = np.where(self.reduced, head, clauses.antecedent(clauses.subject))
        owner = np.where(self.genitive == NONE, self.possessor, self.genitive)
        purpose = tree.lemma.among(self.words.purposes)[subject] & (owner[subject] != NONE)
        self.subject: Rows = np.where(
            purpose[self.source] & self.controlled, owner[subject[self.source]], subject[self.source]
        )

    def _controlled(self) -> Mask:
        """The verbs that the subject of their head performs, with any preposition that leads to them."""
        tree, words, clauses = self.tree, self.words, self.clauses
        dep, head, lemma = tree.dep, tree.head, tree.lemma
        enabler = lemma.among(words.enablers) & (clauses.object == NONE)
        enabler |= (
            lemma.among(words.passive_enablers) & (self.passive | tree.participle) & (clauses.object == NONE)
        )
        copular = lemma.among(self.language.copulas) | tree.governs(dep("cop"))
        enabler |= copular & lemma.among(words.purposes)[clauses.subject]
        untensed = tree.pos("VERB") & ~tree.finite & (clauses.subject == NONE)
        direct = untensed & dep("xcomp", "advcl", "acl", "ccomp") & enabler[head] & (head < tree.rows)
        means = tree.word.among(words.means)
        acting = (tree.pos("VERB") & ~self.passive)[head]
        leading = dep("prep") & tree.governs(dep("pcomp") & untensed) & (enabler[head] | (means & acting))
        direct |= untensed & dep("advcl") & tree.governs(means & dep("mark")) & acting
        controlled: Mask = direct | leading | (dep("pcomp") & leading[head])
        return controlled
