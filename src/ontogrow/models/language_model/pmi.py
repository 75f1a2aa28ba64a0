"""Pointwise mutual information between English verb slots and nouns, read from GPT-2 in both directions.

    forward  = log P(noun | " to VERB the") - log P(noun)
    backward = log P(verb | "The NOUN was") - log P(verb)
    PMI      = (1 - w) forward + w backward

w is 1/4 for an object, and 3/4 for a subject, which comes before its verb. It is 0 for a preposition, and for
a verb outside the vocabulary. A slot's distribution is the mean of its prompts', and a marginal is the mean
over a fixed sample of common words.
The cost is one short run for each slot and each noun, not for each pair.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ontogrow.models.language_model.prompts import last_states
from ontogrow.models.language_model.vocabulary import Vocabulary
from ontogrow.models.result_cache import ResultCache
from ontogrow.models.transformer import Transformer
from ontogrow.numeric.vectors import Floats

Indices = NDArray[np.int64]

_DIRECTIONS = {"object": 0, "subject": 1}  # In the order of `noun_prompts`.
_BACKWARD_SHARES = np.array([0.25, 0.75], np.float32)
_COMMON_VERBS = 1024
_AT_ONCE = 256  # Distributions held in memory,
_STEP = 16  # and computed in one batch.


class Association:
    """Distributions are cached for all projects and languages."""

    def __init__(self, transformer: Transformer) -> None:
        self.nouns, self.verbs = Vocabulary(transformer, "n"), Vocabulary(transformer, "v")
        self._transformer = transformer
        self._slots = ResultCache(self.nouns.name, len(self.nouns), np.float16, threads=transformer.threads)
        self._fillers = ResultCache(
            self.verbs.name, 2 * len(self.verbs), np.float16, threads=transformer.threads
        )

    @cached_property
    def noun_marginal(self) -> Floats:
        """log P(noun), for each noun of the vocabulary."""
        sample = self.verbs.words[:_COMMON_VERBS:8]
        return _mean(self._noun_distributions([(verb, "object") for verb in sample]))

    def prepare(self) -> None:
        """Computes what most corpora ask for: every noun, and the main slots of the common verbs."""
        for start in range(0, len(self.nouns), _AT_ONCE):
            self._verb_distributions(self.nouns.words[start : start + _AT_ONCE])
        slots = list(product(self.verbs.words[:_COMMON_VERBS], _DIRECTIONS))
        for start in range(0, len(slots), _AT_ONCE):
            self._noun_distributions(slots[start : start + _AT_ONCE])

    def pmi(self, slots: Sequence[tuple[str, str]], slot: Indices, noun: Indices) -> Floats:
        """For each position, the PMI of `slots[slot]`, a verb and role, with the vocabulary's `noun`."""
        result = np.empty(len(slot), np.float32)
        for start in range(0, len(slots), _AT_ONCE):
            here = (start <= slot) & (slot < start + _AT_ONCE)
            distributions = self._noun_distributions(slots[start : start + _AT_ONCE])
            result[here] = distributions[slot[here] - start, noun[here]] - self.noun_marginal[noun[here]]

        column = np.array([self._column(*each) for each in slots], np.int64)[slot]
        wanted = np.unique(noun[column >= 0])
        for start in range(0, len(wanted), _AT_ONCE):
            some = wanted[start : start + _AT_ONCE]
            here = (column >= 0) & (some[0] <= noun) & (noun <= some[-1])
            distributions = self._verb_distributions([self.nouns.words[row] for row in some])
            backward = distributions[some.searchsorted(noun[here]), column[here]]
            backward = backward - self._verb_marginal[column[here]]
            result[here] += _BACKWARD_SHARES[column[here] // len(self.verbs)] * (backward - result[here])
        return result

    def _column(self, verb: str, role: str) -> int:
        known = verb in self.verbs.index and role in _DIRECTIONS
        return _DIRECTIONS[role] * len(self.verbs) + self.verbs.index[verb] if known else -1

    @cached_property
    def _verb_marginal(self) -> Floats:
        return _mean(self._verb_distributions(self.nouns.words[:4096:8]))

    def _noun_distributions(self, slots: Sequence[tuple[str, str]]) -> NDArray[np.float16]:
        by_key = {f"{verb}\t{role}": (verb, role) for verb, role in slots}

        def compute(keys: list[str]) -> Floats:
            from ontogrow.models.language_model.frames import slot_prompts

            sets = [slot_prompts(*by_key[key]) for key in keys]
            each = self.nouns.log_probabilities(last_states(self._transformer, sets))
            ends = np.cumsum([len(prompts) for prompts in sets])
            return np.array([_mean(part) for part in np.split(each, ends[:-1])])

        return self._slots.rows([f"{verb}\t{role}" for verb, role in slots], compute, step=_STEP)

    def _verb_distributions(self, nouns: Sequence[str]) -> NDArray[np.float16]:
        def compute(words: list[str]) -> Floats:
            from ontogrow.models.language_model.frames import noun_prompts

            states = last_states(self._transformer, [noun_prompts(word) for word in words])
            return self.verbs.log_probabilities(states).reshape(len(words), -1)

        return self._fillers.rows(nouns, compute, step=_STEP)


def _mean(distributions: NDArray[np.floating]) -> Floats:
    """The mixture of distributions given as logs."""
    mean: Floats = np.log(np.exp(distributions.astype(np.float32)).mean(axis=0))
    return mean
