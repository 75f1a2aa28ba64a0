"""Fills the slots of each verb with nouns, undoing passives, coordination and relative clauses."""

from dataclasses import dataclass

import numpy as np

from ontogrow.syntax.languages.record import Language
from ontogrow.syntax.morphology import load_inflector
from ontogrow.syntax.tree import NONE, Mask, Rows, Tree

OBJECT, SUBJECT = -2, -3  # Any other role is the row of a preposition.


@dataclass(frozen=True)
class Slots:
    """One entry for each noun in each slot."""

    verb: Rows
    role: Rows
    noun: Rows
    negated: Mask


def fill_slots(tree: Tree, language: Language) -> Slots:
    clauses = _Clauses(tree, language)
    links = [*clauses.subjects(), *clauses.objects(), *clauses.complements()]
    verb = np.concatenate([verbs for verbs, _, _ in links])
    noun = np.concatenate([nouns for _, _, nouns in links])
    role = np.concatenate([np.broadcast_to(roles, len(verbs)) for verbs, roles, _ in links])
    kept = clauses.verb[verb] & (noun != NONE)
    verb, role, noun = verb[kept], role[kept], noun[kept]
    denied = _denied(tree, language)
    negated = clauses.negated(denied)[verb] | denied[noun]

    substance = substances(tree, language)
    for step in range(2):  # Conjuncts of the measure, then conjuncts of what is measured.
        source, noun = conjuncts(tree, noun)
        verb, role, negated = verb[source], role[source], negated[source] | denied[noun]
        own = tree.child(tree.dep("case"))[noun]
        genitive = tree.lemma.among(language.of)[own]
        role = np.where((role >= 0) & (own != NONE) & (step == 0), own, role)
        # "Une hausse des prix et des salaires": with a preposition, it is no conjunct of the object.
        stray = (role < 0) & (own != NONE) & tree.dep("conj")[noun] & (step == 0)
        stray &= ~genitive | ~tree.governs(tree.dep("det") & tree.lemma.among(language.of))[tree.head[noun]]
        noun = np.where(stray, NONE, substance[noun])
    lexical = tree.pos("NOUN", "PROPN") & ((tree.end - tree.start > 1) | tree.capital)
    kept = lexical[noun] & ~_circumstantial(tree, language, noun, role)
    _, first = np.unique((verb * len(tree.head) + noun)[kept], return_index=True)
    rows = np.flatnonzero(kept)[first]
    return Slots(verb[rows], role[rows], noun[rows], negated[rows])


def conjuncts(tree: Tree, nouns: Rows) -> tuple[Rows, Rows]:
    """Each noun and those coordinated after it, with the index in `nouns` of the one that each came from."""
    joined = tree.dep("conj") & ~tree.pos("VERB", "AUX") & ~tree.governs(tree.dep("nsubj", "cop"))
    joined &= ~tree.pos("VERB", "AUX")[tree.head]
    # A conjunct beyond another clause is more often a mistake than not.
    clause = tree.pos("VERB", "AUX") & ~tree.participle | tree.word(";", ":", "(", "...", "--", "—")
    joined &= (tree.previous(clause) < tree.head) | tree.instructive
    members = np.flatnonzero(joined)
    leaders = tree.climb(joined)[members]
    order = np.argsort(leaders, kind="stable")
    members, leaders = members[order], leaders[order]
    low = np.searchsorted(leaders, nouns)
    counts = np.searchsorted(leaders, nouns, side="right") - low
    source = np.repeat(np.arange(len(nouns)), counts)
    within = np.arange(len(source)) - np.repeat(np.cumsum(counts) - counts, counts)
    return np.append(np.arange(len(nouns)), source), np.append(nouns, members[low[source] + within])


def substances(tree: Tree, language: Language) -> Rows:
    """The noun that each noun measures or classifies ("two cups of flour"), or else the noun itself."""
    of = tree.governs(tree.dep("case", "det") & tree.lemma.among(language.of))
    inner = tree.child(tree.dep("nmod", "obl") & of & (tree.head < tree.rows))
    article = tree.governs(tree.dep("det", "poss", "det:poss") & ~tree.lemma.among(language.of))
    fused = tree.governs(tree.dep("case") & tree.has("PronType=Art"))
    bare = ~(article | fused)[inner]
    counted = tree.governs(tree.dep("nummod") | tree.word.among(language.indefinites))
    amount = tree.lemma.among(language.measures | language.units) & (bare | counted)
    amount |= tree.lemma.among(language.partitives) | tree.pos("NUM")
    sort = tree.lemma.among(language.kinds) & bare
    step = np.where((amount | sort) & (inner != NONE), inner, tree.rows)
    return step[step]


def _denied(tree: Tree, language: Language) -> Mask:
    """Nouns with a negative determiner, and negative pronouns."""
    negative = tree.word.among(language.negative_determiners)
    return negative | tree.governs(negative & (tree.rows < tree.head))


def _circumstantial(tree: Tree, language: Language, noun: Rows, role: Rows) -> Mask:
    """Durations, dates and bare amounts, which say when or how much and not what."""
    counted = tree.governs(tree.dep("nummod")) | tree.pos("NUM")[tree.before]
    compound = tree.governs(tree.dep("compound") & tree.pos("NOUN"))
    time = tree.lemma.among(language.times) & (counted | ~compound)
    time &= counted | ~(
        tree.dep("obj")
        & (tree.word("time") | tree.governs(tree.word.among(language.articles - language.indefinites)))
    )
    unit = tree.lemma.among(language.units) & (counted | tree.pos("PUNCT")[tree.before]) & ~compound
    unit |= unit[tree.before] & tree.text.test(lambda text: len(text.rstrip(".")) == 1)  # "350 degrees F".
    return (time | unit)[noun]


class _Clauses:
    """What each verb inherits from the verbs and nouns that it depends on."""

    def __init__(self, tree: Tree, language: Language) -> None:
        self.tree, self.language = tree, language
        head, dep = tree.head, tree.dep
        self.verb = tree.pos("VERB") & ~tree.lemma.among(language.copulas) & ~dep("amod", "case", "fixed")
        self.verb &= ~tree.lemma.test(load_inflector(language).doubtful, self.verb)
        self.participle = tree.participle
        self.verb &= ~(tree.word.among(language.verbal_prepositions) & dep("acl", "prep"))
        self.object = tree.child(dep("obj"))
        self.own_subject = tree.child(dep("nsubj", "nsubj:pass"))
        self.auxiliary = tree.governs(dep("aux", "aux:pass", "cop"))
        self.coordinated = dep("conj") & tree.pos("VERB", "AUX", "ADJ")[head] & (self.own_subject == NONE)
        self.leader = tree.climb(self.coordinated & ~self.auxiliary)  # The verb whose auxiliaries it shares.
        self.raised = dep("xcomp") & (self.own_subject == NONE) & (self.object[head] == NONE)

        passive = tree.governs(dep("aux:pass", "nsubj:pass", "expl:pass"))
        agent = tree.governs(dep("obl:agent"))
        self.reduced = dep("acl") & self.participle & ~self.auxiliary & (self.own_subject == NONE)
        passive |= (passive | self.reduced)[self.leader] & (self.participle | tree.has("VBD"))
        self.passive = (passive | (agent & self.participle)) & ~tree.lemma.among(language.intransitives)
        self.passive &= ~tree.governs(dep("expl:comp", "expl")) | tree.governs(dep("expl:pass"))
        self.relative = tree.word.among(language.relatives)

    def _antecedent(self, nouns: Rows) -> Rows:
        """The noun that a relative pronoun stands for; other nouns stand for themselves."""
        tree = self.tree
        clause = tree.climb(tree.dep("conj", "xcomp"))[tree.head[nouns]]
        resolved = np.where(tree.dep("acl:relcl")[clause], tree.head[clause], NONE)
        return np.where(self.relative[nouns], resolved, nouns)

    def subjects(self) -> list[tuple[Rows, Rows | int, Rows]]:
        tree = self.tree
        source = tree.climb(self.coordinated | self.raised)
        subject = self._antecedent(self.own_subject[source])
        modifying = tree.dep("acl") & (self.own_subject == NONE) & ~self.auxiliary
        gerund = tree.has("VBG") | (tree.has("VerbForm=Part") & tree.has("Tense=Pres"))
        # Without an agent, a participle after its noun is most often an adjective where adjectives follow.
        eventive = tree.governs(tree.dep("obl:agent") | (tree.dep("obl") & (not self.language.head_first)))
        reduced = self.reduced & (eventive | tree.governs(eventive & self.coordinated))
        subject = np.where(((modifying & gerund) | reduced)[source], tree.head[source], subject)
        verbs = np.flatnonzero(self.verb & (subject != NONE))
        agents = np.flatnonzero(tree.dep("obl:agent"))
        return [
            (verbs, np.where(self.passive[verbs], OBJECT, SUBJECT), subject[verbs]),
            (tree.head[agents], SUBJECT, agents),
        ]

    def objects(self) -> list[tuple[Rows, Rows | int, Rows]]:
        tree, dep = self.tree, self.tree.dep
        language = self.language
        idiom = tree.lemma.among(language.light_verbs)[tree.head] & ~tree.governs(dep("det", "nummod"))
        idiom &= ~tree.has("Number=Plur") & ~self.relative & language.head_first
        inverted = tree.lemma.among(language.intransitives)[tree.head] & language.head_first
        second = (self.object[tree.head] != tree.rows) & ~tree.instructive  # A verb has one direct object.
        direct = np.flatnonzero(dep("obj") & ~idiom & ~inverted & ~second)
        complete = (self.object != NONE) | self.passive | tree.lemma.among(self.language.intransitives)
        complete |= tree.governs(dep("ccomp", "xcomp", "expl", "expl:comp"))

        # "The report the auditor signed", with no pronoun or with one taken for a conjunction.
        oblique = tree.governs(dep("prep") | tree.has("WRB") | (self.relative & dep("obl", "obj", "nsubj")))
        gap = dep("acl:relcl") & ~complete & ~oblique & (self.own_subject != NONE)
        gap &= ~tree.lemma.among(self.language.circumstances)[tree.head]
        gap &= ~tree.lemma.among(language.light_verbs) & ~tree.governs(tree.has("JJS"))[tree.head]
        if self.language.head_first:
            gap &= tree.governs(tree.word.among(self.language.relatives) & dep("mark"))
        gapped = np.flatnonzero(gap)

        # "Inspect and lubricate the bearings": only conjunctions, adverbs and particles between the verbs.
        filler = tree.word(",", "/") | tree.pos("CCONJ", "ADV") | dep("prt")
        following = tree.next(~filler)
        adjacent = self.verb & (self.verb & self.coordinated & ~self.auxiliary)[following]
        adjacent &= (following > tree.rows + 1) & ~tree.word.among(self.language.sequence)[following - 1]
        shared = self.object.copy()
        for _ in range(3):
            shared = np.where(adjacent & ~complete, shared[following], shared)
        ahead = np.flatnonzero(shared != self.object)
        # The same object, when it hangs from the first verb or stands before it as a relative pronoun.
        earlier = self.object[self.leader]
        behind = np.flatnonzero(
            self.coordinated & ~complete & ((earlier > tree.rows) | self.relative[earlier])
        )
        return [
            (tree.head[direct], OBJECT, self._antecedent(direct)),
            (gapped, OBJECT, tree.head[gapped]),
            (ahead, OBJECT, shared[ahead]),
            (behind, OBJECT, self._antecedent(earlier[behind])),
        ]

    def complements(self) -> list[tuple[Rows, Rows | int, Rows]]:
        tree = self.tree
        preposition = tree.child(tree.dep("case") & (tree.rows < tree.head) & tree.pos("ADP"))
        preposition[tree.word.among(self.language.subordinators)[preposition]] = NONE
        nouns = np.flatnonzero(tree.dep("obl") & (preposition != NONE))
        return [(tree.head[nouns], preposition[nouns], self._antecedent(nouns))]

    def negated(self, denied: Mask) -> Mask:
        tree, language = self.tree, self.language
        restrictive = tree.word.among(language.restrictives)
        negator = tree.word.among(language.negators) & ~restrictive[tree.after]
        negator &= ~(restrictive & ~tree.dep("mark"))[tree.after[tree.head]]  # "Ne boit que".
        negated = tree.governs(negator & ~tree.dep("case", "obl", "prep")) | denied[self.own_subject]
        negated |= tree.dep("pcomp") & negator[tree.head]  # "Without adding salt".
        negated |= tree.governs(negated & tree.dep("aux", "aux:pass"))
        contrast = tree.word.among(language.contrasts)[tree.previous(tree.pos("CCONJ"))]
        alternative = tree.word.among(language.alternatives)[tree.previous(tree.pos("CCONJ"))]
        for _ in range(2):
            negated |= self.raised & (negated & tree.lemma.among(language.modals))[tree.head]
            negated |= negated[self.leader] & ~contrast & (alternative | tree.word(",")[tree.before])
        return negated
