"""A subject pronoun stands for the subject of the clause before it, in the same paragraph, if they agree."""

import numpy as np

from ontogrow.syntax.extraction.statements.predication import Predication
from ontogrow.syntax.parses import NONE, Mask, Rows

_LONGEST_CHAIN = 3  # Clauses in a row whose subjects are pronouns for one noun.


def dropped_subjects(predication: Predication) -> Mask:
    """The main verbs whose ending is their subject, in a language that allows it. Each is its own pronoun."""
    tree = predication.tree
    third = tree.has("Person=3")
    tensed = third | tree.governs(third & tree.dep("aux", "aux:pass", "cop"))
    bare = (predication.clauses.subject == NONE) & ~predication.reflexive
    dropped: Mask = tree.dep("ROOT") & tensed & bare & predication.language.drops_subjects
    return dropped


def antecedents(predication: Predication) -> tuple[Rows, Mask]:
    """The noun for each subject pronoun, and whether an object in between agrees with it as well."""
    tree, words = predication.tree, predication.words
    dep, head = tree.dep, tree.head
    subject = dep("nsubj", "nsubj:pass")
    dropped = dropped_subjects(predication)
    plural = tree.word.among(words.plural_pronouns)
    pronoun = subject & (plural | tree.word.among(words.singular_pronouns))
    # In "it takes time to learn" and "it follows that" the pronoun stands for the clause.
    clausal = dep("ccomp", "csubj") | (dep("xcomp") & ~predication.controlled)
    pronoun = (pronoun & ~tree.governs(clausal & (tree.rows > head))[head]) | dropped
    plural |= predication.plural | (predication.noun & tree.governs(dep("conj")))
    plural |= dropped & tree.governs(predication.plural & dep("aux", "aux:pass", "cop"))

    # Only the subject of a main clause stays in mind into the next sentence.
    main = (subject & (head[tree.climb(dep("conj"))] == NONE)[head]) | dropped
    nearest = tree.previous((subject & ~dep("acl:relcl")[head]) | dropped)
    earlier = np.where(tree.sentence[nearest] == tree.sentence, nearest, tree.previous(main))
    adjacent = tree.sentence[earlier] >= tree.sentence[tree.sentence - 1]
    clash = tree.word.among(words.feminine_pronouns) & tree.has("Gender=Masc")[earlier]
    clash |= tree.word.among(words.masculine_pronouns) & tree.has("Gender=Fem")[earlier]
    found = np.where(pronoun & adjacent & (plural == plural[earlier]) & ~clash, earlier, NONE)

    other = predication.noun & dep("obj")
    rival = np.where(plural, tree.previous(other & plural), tree.previous(other & ~plural))
    ambiguous = (found != NONE) & (rival > found)
    for _ in range(_LONGEST_CHAIN - 1):
        ambiguous |= pronoun[found] & ambiguous[found]
        found = np.where(pronoun[found], found[found], found)
    return np.where(predication.noun[found], found, NONE), ambiguous
