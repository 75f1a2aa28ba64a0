"""Joins each verb's doer to what it acts on, always in the active voice."""

import numpy as np
import polars as pl

from ontogrow.syntax.extraction.statements.arguments import Arguments
from ontogrow.syntax.extraction.statements.predication import Predication
from ontogrow.syntax.extraction.statements.pronouns import dropped_subjects
from ontogrow.syntax.parses import NONE, Rows


def links(
    pattern: pl.Series | str, anchor: Rows, subject: Rows, object_: Rows, predicate: pl.Series | str
) -> pl.DataFrame:
    """A table of links between tokens. The anchor is the word whose clause has to be asserted."""
    table = pl.DataFrame({"anchor": anchor, "subject": subject, "object": object_})
    return table.with_columns(predicate=pl.lit(predicate), pattern=pl.lit(pattern))


def subjects(predication: Predication, arguments: Arguments) -> Rows:
    """The word that each verb or attribute is said of."""
    tree, source = predication.tree, predication.source
    subject = np.where(dropped_subjects(predication)[source], source, predication.subject)
    describing = np.flatnonzero(tree.dep("acl", "acl:relcl")[source] & (subject == tree.head[source]))
    subject[describing] = arguments.identified(subject[describing])
    return subject


def find_actions(predication: Predication, arguments: Arguments, subject: Rows) -> pl.DataFrame:
    """Links of the patterns "active", "passive" (with an agent), "preposition" and "state" (without one)."""
    tree, clauses, words = predication.tree, predication.clauses, predication.words
    dep, head, passive = tree.dep, tree.head, predication.passive
    particle = tree.child(dep("prt"))
    acting = clauses.verb & (subject != NONE)

    def spelled(verbs: Rows) -> pl.Series:
        return (tree.lemma.series(verbs) + " " + tree.word.series(particle[verbs])).str.strip_chars_end()

    families = (clauses.objects(), clauses.shared_objects())
    verbs, nouns = (
        np.concatenate([getattr(family, side) for family in families]) for side in ("verbs", "nouns")
    )
    # In "lets the pump run" and "makes the valve safe" the object is only half of what is said.
    complex_ = tree.governs(dep("ccomp", "oprd") & (tree.rows > head))
    complex_ |= tree.governs(dep("prep") & tree.word.among(words.hindering) & tree.governs(dep("pcomp")))
    idioms = _idioms(predication)
    complex_ |= (idioms != NONE) | tree.governs(dep("obj") & (clauses.object[head] < tree.rows))
    kept = (acting & ~passive & ~complex_)[verbs]
    transitive = tree.marked(verbs) | (clauses.object != NONE)
    verbs, nouns = verbs[kept], nouns[kept]
    described = nouns < verbs  # "Bile is a fluid that the liver produces".
    nouns[described] = arguments.identified(nouns[described])
    found = [links("active", verbs, subject[verbs], nouns, spelled(verbs))]

    complements = clauses.complements()
    verbs, prepositions, nouns = complements.verbs, np.asarray(complements.roles), complements.nouns
    agentive = tree.lemma.among(words.agentive)[predication.preposition]
    agents = np.flatnonzero((dep("obl:agent") | (dep("obl") & agentive)) & (acting & passive)[head])
    agents = agents[~tree.word.among(words.manners)[agents] | (predication.preposition[agents] < agents - 1)]
    agents = agents[~tree.lemma.among(words.agentless)[head[agents]]]
    found.append(links("passive", head[agents], agents, subject[head[agents]], spelled(head[agents])))

    # A preposition belongs to the predicate when it comes straight after the verb.
    close = tree.previous(~tree.pos("ADV") & ~dep("prt"))[prepositions] == verbs
    close |= tree.separator[tree.before[prepositions]] & (  # "Depends on the price and on the coupon".
        tree.lemma.codes[prepositions] == tree.lemma.codes[tree.after[verbs]]
    )
    close &= (acting & ~transitive)[verbs] & ~tree.lemma.among(words.adjuncts)[prepositions]
    close &= ~(agentive[nouns] & passive[verbs])
    fixed = tree.child(dep("fixed"))
    for pattern, voice in (("preposition", ~passive), ("state", passive)):
        kept = close & voice[verbs]
        verb, preposition = verbs[kept], prepositions[kept]
        predicate = (
            spelled(verb) + " " + tree.lemma.series(preposition) + " " + tree.lemma.series(fixed[preposition])
        )
        found.append(links(pattern, verb, subject[verb], nouns[kept], predicate.str.strip_chars_end()))
    verbs = np.flatnonzero(acting & (idioms != NONE))
    predicate = spelled(verbs) + " " + tree.word.series(verbs + 1) + " " + tree.lemma.series(verbs + 2)
    return pl.concat([*found, links("active", verbs, subject[verbs], idioms[verbs], predicate)])


def _idioms(predication: Predication) -> Rows:
    """For each verb that opens an idiom, such as "gives rise to", the noun after it."""
    tree, idioms = predication.tree, predication.words.idioms
    nouns = np.full(len(tree.head), NONE)
    opens = (
        tree.word.among(idiom.split()[1] for idiom in idioms)[tree.after]
        & tree.dep("case")[tree.after[tree.after]]
    )
    for verb in np.flatnonzero(opens).tolist():
        if f"{tree.lemma[verb]} {tree.word[verb + 1]} {tree.lemma[verb + 2]}" in idioms:
            nouns[verb] = tree.head[verb + 2]
    return nouns
