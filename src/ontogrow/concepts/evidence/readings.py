"""Chooses each label's wordnet sense from the company that it keeps.

A label means one of its own senses or, if it is not listed, a kind of a sense of its head.

    P(sense | label) ∝ prior^½ · exp(fit)

The fit is the Resnik (1995) similarity of the sense to those of the label's company: the kinds that the text
gives it, its nearest neighbours and the whole vocabulary. It is estimated again as their senses settle.
"""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import dots, incidence, without_shared
from ontogrow.languages.heads import head_phrases
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.matrices import shares
from ontogrow.numeric.vectors import Floats

_FIT_WEIGHT = 2.0
# The share of the whole vocabulary in a label's company, round by round. It leads, because close neighbours
# are often ambiguous in the same way.
_VOCABULARY_SHARES = (1.0, 0.5, 0.25, 0.25)
_MAX_INFORMATION = 1.5  # What one synset, or one lexicographer's file, adds to a similarity.
_TRANSLATION_WEIGHT = 5.0


class Entry(NamedTuple):
    phrase: str  # The label, or its longest shorter form that is listed.
    priors: dict[int, float]  # Of each of the phrase's senses as a common noun.


def look_up(node: Node, wordnet: Wordnet, *, by_head: bool = True) -> Entry:
    for phrase in [node.label, *(head_phrases(node.label, wordnet.lang, node.head) if by_head else ())]:
        spellings = dict.fromkeys([phrase, phrase.replace("-", " ").replace("’", "'")])
        forms = (form for spelling in spellings for form in wordnet.base_forms(spelling))
        senses = [sense for form in forms for sense in wordnet.senses(form)]
        if priors := {synset: weight**0.5 for synset, weight in senses[::-1] if not wordnet.is_name(synset)}:
            return Entry(phrase, {synset: prior / sum(priors.values()) for synset, prior in priors.items()})
    return Entry(node.label, {})


class Readings:
    """The senses of some entries. Each matrix has a column for each of `synsets`, and a row for each entry.

    `company` weighs, for each entry, the others that its sense should fit.
    """

    def __init__(self, entries: Sequence[Entry], company: sparse.csr_array, lexicon: Lexicon) -> None:
        columns: dict[int, int] = {}
        self.options = incidence((entry.priors for entry in entries), columns)
        self.synsets, self._rows = list(columns), self.options.tocoo().row
        chosen = [self.synsets[column] for column in self.options.indices]
        priors = np.array([entries[row].priors[s] for row, s in zip(self._rows, chosen, strict=True)], float)
        # A row for each synset: its lexicographer's file and all that it lies in, and how much each says.
        self.traits = self.telling = sparse.csr_array((0, 0))
        if wordnet := lexicon.wordnet:
            self.traits, self.telling = _traits(self.synsets, wordnet)
            if wordnet.translated and chosen:
                priors *= _faithfulness([entries[row].phrase for row in self._rows], chosen, lexicon)

        company = shares(without_shared(company, [entry.phrase.lower() for entry in entries]))
        self.usual = self.beliefs = shares(self._spread(priors))
        listed = max(sum(bool(entry.priors) for entry in entries), 1)
        for share in _VOCABULARY_SHARES:
            overall = self.telling @ (self.beliefs.sum(axis=0) @ self.traits / listed)
            fits = (1 - share) * self._fits(company) + share * overall[self.options.indices]
            self.beliefs = shares(self._spread(priors * np.exp(_FIT_WEIGHT * fits)))
        self.fit: Floats = (self._spread(fits) * self.beliefs).sum(axis=1)

    def fit_with(self, company: sparse.csr_array) -> Floats:
        """How well each entry's likely senses fit those of some others."""
        return np.asarray((self._spread(self._fits(shares(company))) * self.beliefs).sum(axis=1))

    def _fits(self, company: sparse.csr_array) -> Floats:
        return dots(company @ self.beliefs @ self.traits, self.telling, self._rows, self.options.indices)

    def _spread(self, values: Floats) -> sparse.csr_array:
        return sparse.csr_array((values, self.options.indices, self.options.indptr), self.options.shape)


def _traits(synsets: Sequence[int], wordnet: Wordnet) -> tuple[sparse.csr_array, sparse.csr_array]:
    def information(trait: int | str) -> float:
        """What a synset says beyond its parents is the log of how many times narrower it is."""
        if isinstance(trait, str):
            return _MAX_INFORMATION
        own = wordnet.breadth(trait)
        parent = min(map(wordnet.breadth, wordnet.parents(trait)), default=own)
        return min(log(max(own, parent) / own), _MAX_INFORMATION)

    columns: dict[int | str, int] = {}
    traits = incidence(([wordnet.category(s), s, *wordnet.ancestors(s)] for s in synsets), columns)
    telling = traits.copy()
    telling.data = np.array([information(trait) for trait in columns], float)[traits.indices]
    return traits, telling


def _faithfulness(phrases: Sequence[str], synsets: Sequence[int], lexicon: Lexicon) -> Floats:
    """Favours the senses whose English word means the same: translated wordnets err, and rank no senses."""
    english, embed = load_wordnet("en"), lexicon.embedder.embed
    cosines = (embed(phrases) * embed([english.words(synset)[0] for synset in synsets])).sum(axis=1)
    return np.asarray(np.exp(_TRANSLATION_WEIGHT * (cosines - 1)))
