"""Which nouns a noun phrase is about: its conjuncts, and what its measure or kind word stands for."""

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree


def conjuncts(tree: Tree, nouns: Rows) -> tuple[Rows, Rows]:
    """Each noun and those coordinated after it, with the index in `nouns` of the one that each came from."""
    verb = tree.pos("VERB", "AUX")
    joined = tree.dep("conj") & ~verb & ~verb[tree.head] & ~tree.governs(tree.dep("nsubj", "cop"))
    # A conjunct beyond another clause is more often a mistake than not.
    clause = (verb & ~tree.participle) | tree.word(";", ":", "(", "...", "--", "—")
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
    of = tree.lemma.among(language.of)
    genitive = tree.governs(tree.dep("case", "det") & of)
    inner = tree.child(tree.dep("nmod", "obl") & genitive & (tree.head < tree.rows))
    article = tree.dep("det", "poss", "det:poss") & ~of
    bare = ~tree.governs(article | (tree.dep("case") & tree.has("PronType=Art")))[inner]
    counted = tree.governs(tree.dep("nummod") | tree.word.among(language.indefinites))
    # In "reduce the amount of salt" it is the amount that is reduced.
    open_amount = bare & ~(definite(tree, language) & ~tree.has("Number=Plur", "NNS"))
    amount = tree.lemma.among(language.measures | language.units) & (counted | open_amount)
    share = tree.lemma.among(language.partitives) | tree.pos("NUM")
    sort = tree.lemma.among(language.kinds) & bare
    step = np.where((amount | share | sort) & (inner != NONE), inner, tree.rows)
    return step[step]


def circumstantial(tree: Tree, language: Language) -> Mask:
    """Durations, dates and bare amounts, which say when or how much and not what."""
    counted = tree.governs(tree.dep("nummod")) | tree.pos("NUM")[tree.before]
    compound = tree.governs(tree.dep("compound") & tree.pos("NOUN"))
    # "Set the time" and "save time" have objects; "rest an hour" has none.
    determined = tree.governs(tree.dep("det", "amod"))
    thing = compound | (tree.dep("obj") & (definite(tree, language) | (~determined & tree.has("NN"))))
    time = tree.lemma.among(language.times) & (counted | ~thing)
    unit = tree.lemma.among(language.units) & (counted | tree.pos("PUNCT")[tree.before]) & ~compound
    scale = tree.text.test(lambda text: len(text.rstrip(".")) == 1, unit[tree.before])  # "350 degrees F".
    return time | unit | scale


def definite(tree: Tree, language: Language) -> Mask:
    """The nouns that have a definite article."""
    return tree.governs(
        tree.word.among(language.articles - language.indefinites - set(language.contractions))
        & tree.dep("det")
    )
