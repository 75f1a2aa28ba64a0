"""Ranks the passages that might define each term, with two fitted models (training/definitions.py).

A passage's score is the chance that a strict reader takes it as a definition of its term. Its log-odds are
the mean of those of boosted trees and of a linear model that also reads the wording. A term whose best
passage falls short of MIN_SCORE has no definition.
"""

import numpy as np
import polars as pl

from ontogrow.definitions.excerpts import with_excerpts
from ontogrow.definitions.wording import Wording, load_wording
from ontogrow.models.boosting import Trees, load_trees
from ontogrow.tables import DEFINITIONS

MIN_SCORE = 0.55
_EXPLICIT_SCORE = 0.7
_MIN_GAIN = 0.02  # A second sentence must raise the score by so much.
_KEPT = 4  # For each term.
_MIN_MENTION_SCORE = 0.2  # Below this, a sentence that states no kind is not even offered.


def scored(candidates: pl.DataFrame, trees: Trees, wording: Wording, lang: str) -> pl.DataFrame:
    """The candidates with their `score`, each term's best first, and one passage for each sentence."""
    odds = (trees.log_odds(candidates) + wording.log_odds(candidates, lang)) / 2
    score = pl.lit(pl.Series(1 / (1 + np.exp(-odds))))
    # The books seldom say "X means…", so the models underrate what is a definition by its very words.
    explicit = (pl.col("pattern") == "means") & pl.col("has_kind") & (pl.col("holes") == 0)
    if wording.lang == lang:
        # Where the words themselves are weighed, that holds only of a term in quotation marks, as in laws.
        explicit &= pl.col("text").str.contains(r"""^[^"“«]{0,12}["“«]""")
    else:
        # Whether a mere mention defines depends on its words, so without them it is left to a reviewer.
        score = pl.when("constructed").then(score).otherwise(score * MIN_SCORE)
    score = pl.max_horizontal(score, pl.when(explicit).then(_EXPLICIT_SCORE))
    return (
        candidates.with_columns(score=score.round(6))
        .sort("term", _MIN_GAIN * pl.col("extended") - pl.col("score"), maintain_order=True)
        .unique(["term", "place"], keep="first", maintain_order=True)
    )


def choose_definitions(candidates: pl.DataFrame, lang: str) -> pl.DataFrame:
    """DEFINITIONS from the table of `find_candidates`."""
    ranked = scored(candidates, load_trees("definitions"), load_wording(), lang)
    offered = ranked.filter((pl.col("score") >= _MIN_MENTION_SCORE) | pl.col("kind").is_not_null())
    best = with_excerpts(offered.filter(pl.int_range(pl.len()).over("term") < _KEPT), lang)
    return best.with_columns(text="excerpt").select(DEFINITIONS.names()).cast(DEFINITIONS)
