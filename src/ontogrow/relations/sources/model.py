"""The counts that the language model expects of a text the size of the web."""

from typing import TYPE_CHECKING

import polars as pl

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon

_WORDS = 1e12


class ModelCounts:
    """nb(v) = N P(v), nb(v, o) = nb(v) P(o | v), and nb(o) in proportion to P(o)."""

    def __init__(self, lexicon: "Lexicon") -> None:
        self._lexicon = lexicon

    def counts(self, pairs: pl.DataFrame) -> pl.DataFrame:
        from ontogrow.models.language_model.plausibility import NOUN_SHARE

        return self._lexicon.language_model.score(pairs).select(
            pair_count=(pl.col("log_slot") + pl.col("log_conditional")).exp() * _WORDS,
            verb_count=pl.col("log_slot").exp() * _WORDS,
            object_count=pl.col("log_object").exp() * _WORDS * NOUN_SHARE,
        )
