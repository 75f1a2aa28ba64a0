"""Fills the slots of each verb with the nouns that its clause is about."""

from dataclasses import dataclass

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.clauses import Clauses
from ontogrow.syntax.extraction.referents import circumstantial, conjuncts, substances
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree


@dataclass(frozen=True)
class Slots:
    """One entry for each noun in each slot."""

    verb: Rows
    role: Rows  # OBJECT, SUBJECT or the row of a preposition.
    noun: Rows
    negated: Mask


def fill_slots(tree: Tree, language: Language) -> Slots:
    clauses = Clauses(tree, language)
    families = (
        clauses.subjects(),
        clauses.agents(),
        clauses.objects(),
        clauses.gaps(),
        clauses.shared_objects(),
        clauses.complements(),
    )
    verb = np.concatenate([links.verbs for links in families])
    role = np.concatenate([np.broadcast_to(links.roles, len(links.verbs)) for links in families])
    noun = np.concatenate([links.nouns for links in families])
    slots = Slots(verb, role, noun, clauses.negated()[verb] | clauses.denied[noun])

    substance = substances(tree, language)
    slots = _own_prepositions(tree, _with_conjuncts(tree, slots, clauses.denied), language)
    slots = Slots(slots.verb, slots.role, substance[slots.noun], slots.negated)
    slots = _with_conjuncts(tree, slots, clauses.denied)  # "A cup of flour or starch".
    verb, noun = slots.verb, substance[slots.noun]

    # A lone letter is a list marker, and "art." or "M." only leads to a number or a name.
    common = tree.lemma.test(lambda word: len(word) > 1 and not word.endswith("."), tree.pos("NOUN"))
    common &= ~tree.lemma.among(language.others)
    thing = (common | tree.pos("PROPN")) & ~circumstantial(tree, language)
    kept = np.flatnonzero(clauses.verb[verb] & thing[noun] & (tree.sentence[verb] == tree.sentence[noun]))
    _, first = np.unique((verb * len(tree.head) + noun)[kept], return_index=True)
    kept = kept[first]
    return Slots(verb[kept], slots.role[kept], noun[kept], slots.negated[kept])


def _with_conjuncts(tree: Tree, slots: Slots, denied: Mask) -> Slots:
    source, noun = conjuncts(tree, slots.noun)
    return Slots(slots.verb[source], slots.role[source], noun, slots.negated[source] | denied[noun])


def _own_prepositions(tree: Tree, slots: Slots, language: Language) -> Slots:
    """A conjunct with a preposition of its own fills that slot, and is never an object or a subject."""
    of = tree.lemma.among(language.of)
    own = np.where(tree.dep("conj"), tree.child(tree.dep("case") & tree.pos("ADP")), NONE)
    partitive = of[own] & tree.governs(tree.dep("det") & of)[tree.head]  # "Du lait et du pain".
    agent = tree.dep("obl:agent")[tree.climb(tree.dep("conj"))]
    marked, oblique = own[slots.noun] != NONE, slots.role >= 0
    role = np.where(marked & oblique, own[slots.noun], slots.role)
    stray = marked & ~oblique & ~(partitive | agent)[slots.noun]
    return Slots(slots.verb, role, np.where(stray, NONE, slots.noun), slots.negated)
