"""How likely a noun phrase is in a verb's slot, in any of our languages.

    log P(object | slot) = log P(object) + PMI(slot, object)

GPT-2 gives the PMI of English words (`association`). Any other word takes the weighted mean ratio of its
English stand-ins (`bridge`), and keeps its own frequency.
"""

import math
from functools import cached_property

import numpy as np
import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.models.language_model.pairs import complete
from ontogrow.models.language_model.pmi import Association, Indices
from ontogrow.models.language_model.word_map import StandIns, WordMap
from ontogrow.models.transformer import Transformer
from ontogrow.models.word_vectors import PipelineVectors
from ontogrow.numeric.vectors import Floats

SCORES = pl.Schema({"log_conditional": pl.Float64, "log_object": pl.Float64, "log_slot": pl.Float64})

NOUN_SHARE = 0.2  # Of running words.

_NOUN_STAND_INS, _VERB_STAND_INS = 8, 4
_AT_ONCE = 200_000  # Pairs, each of which grows into all the pairs of its stand-ins.


class LanguageModel:
    """A pair's scores depend on that pair alone, and the model loads only when the cache lacks something."""

    def __init__(self, lang: str, transformer: Transformer, vectors: PipelineVectors) -> None:
        self._translated = get_language(lang).translation is not None
        self.lang, self._transformer, self._vectors = lang, transformer, vectors

    def score(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """Natural logs of P(object | slot), P(object) and P(verb), in the order of the pairs.

        `pairs` has `verb` and `object`, and may have `role` (by default "object") and `head`.
        """
        pairs = complete(pairs, self.lang)
        return pl.concat([pl.DataFrame(schema=SCORES), *map(self._score, pairs.iter_slices(_AT_ONCE))])

    def prepare(self) -> None:
        """Does ahead of time the work that no corpus changes."""
        self.score(pl.DataFrame({"verb": ["be"], "object": ["?"]}))  # An unknown noun needs every part.
        self._association.prepare()

    def _score(self, pairs: pl.DataFrame) -> pl.DataFrame:
        slots, slot = _distinct(pairs.select("verb", "role"))
        objects, phrase = _distinct(pairs.select("object", "head"))
        english, verbs = self._slots(slots)
        nouns = self._objects(objects)

        weights = verbs.weights[slot, :, None] * nouns.weights[phrase, None, :]
        pair, verb, noun = np.nonzero(weights)
        pmi = self._association.pmi(english, verbs.rows[slot[pair], verb], nouns.rows[phrase[pair], noun])
        ratio = np.bincount(pair, weights[pair, verb, noun] * np.exp(pmi), len(pairs))

        log_object = self._log_objects(nouns)[phrase]
        return pl.DataFrame(
            [log_object + np.log(ratio), log_object, verbs.log_frequencies[slot]], SCORES, orient="col"
        )

    def _slots(self, slots: list[tuple[str, str]]) -> tuple[list[tuple[str, str]], StandIns]:
        """English slots, and which of them stand in for each slot."""
        from ontogrow.lexicon.frequencies import log_frequency
        from ontogrow.models.language_model.frames import english_role

        if not self._translated:
            frequencies = np.array([log_frequency(verb, "en", "v") for verb, _ in slots], np.float32)
            return slots, StandIns(
                np.arange(len(slots))[:, None], np.ones((len(slots), 1), np.float32), frequencies
            )
        verbs = self._verb_map.stand_ins([verb for verb, _ in slots])
        english: dict[tuple[str, str], int] = {}
        words = self._association.verbs.words
        roles = {role: english_role(role, self.lang) for role in {role for _, role in slots}}
        rows = [
            [english.setdefault((words[row], roles[role]), len(english)) for row in stand_ins]
            for (_, role), stand_ins in zip(slots, verbs.rows, strict=True)
        ]
        return list(english), verbs._replace(rows=np.array(rows))

    def _objects(self, objects: list[tuple[str, str]]) -> StandIns:
        """A term's head carries it, and its other words make it rarer."""
        from ontogrow.lexicon.frequencies import log_modifiers

        heads = self._noun_map.stand_ins([head for _, head in objects])
        rarity = np.array([log_modifiers(term, head, self.lang) for term, head in objects], np.float32)
        return heads._replace(log_frequencies=heads.log_frequencies + rarity)

    def _log_objects(self, nouns: StandIns) -> Floats:
        if self._translated:
            return nouns.log_frequencies - np.float32(math.log(NOUN_SHARE))
        # How much likelier GPT-2 finds each noun as an object than it is in running text.
        lift = self._association.noun_marginal - self._association.nouns.log_frequencies
        lifted: Floats = nouns.log_frequencies + (nouns.weights * lift[nouns.rows]).sum(axis=1)
        return lifted

    @cached_property
    def _association(self) -> Association:
        return Association(self._transformer)

    @cached_property
    def _noun_map(self) -> WordMap:
        return WordMap(self.lang, self._vectors, self._association.nouns, _NOUN_STAND_INS)

    @cached_property
    def _verb_map(self) -> WordMap:
        return WordMap(self.lang, self._vectors, self._association.verbs, _VERB_STAND_INS)


def _distinct(table: pl.DataFrame) -> tuple[list[tuple[str, str]], Indices]:
    """The distinct rows, and the position of each row among them."""
    distinct = table.unique().sort(table.columns)
    positions = table.join(distinct.with_row_index(), on=table.columns, maintain_order="left")["index"]
    return distinct.rows(), positions.to_numpy().astype(np.int64)
