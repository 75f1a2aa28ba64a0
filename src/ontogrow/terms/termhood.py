"""Termhood without labels: log-odds as a sum of signs that terminologists go by.

Frequency against general language (Ahmad et al.'s weirdness), unithood and closeness to the domain's topic
count for a candidate; the marks of a loose phrase or of noise count against it. The weights are round
numbers, and decisions adjust them for each project (see `learning`).
"""

from math import sqrt

import numpy as np
import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.numeric.vectors import Floats

WEIGHTS = {
    "frequency": 0.5,
    "keyness": 0.25,
    "rarity": 0.25,
    "topic": 0.5,
    "word_topic": 0.5,
    "compound": 0.5,
    "whole": 0.5,
    "classlike": 0.5,
    "listed": 1.0,
    "abbreviated": 1.0,
    "continued": -1.0,
    "graded": -1.0,
    "named": -1.0,
    "long": -0.5,
    "loose": -1.5,
    "described": -1.0,
    "vague": -2.0,
    "generic": -1.0,
    "adjective": -0.5,
    "verb": -1.0,
    "unknown": -1.0,
    "symbol": -1.0,
}

CUT = -0.5  # The log-odds given to the last term of a list of the expected size.


def signs(lang: str) -> dict[str, pl.Expr]:
    """The signs in WEIGHTS that follow from a candidate's count and shape."""
    shape = pl.col("shape")
    # Terms seldom hold an article or a participle, and English prefers a compound to "of".
    # Repetition excuses it.
    loose = "[dqR]|.E|^A" if get_language(lang).head_first else "[pEGR]"
    compound = shape.str.len_bytes() > 1
    return {
        "frequency": pl.col("count").log(),
        "compound": compound,
        "long": pl.col("size").clip(2) - 2,
        "loose": (compound & shape.str.contains(loose)) / (1 + pl.col("count").log() / 2),
        "adjective": shape == "A",
        "verb": shape.is_in(list("VEGR")),
        "unknown": pl.col("unknown") & ~pl.col("abbreviated"),
        "symbol": pl.col("symbol") & ~pl.col("abbreviated"),
    }


def termhood() -> pl.Expr:
    """The log-odds, up to a constant."""
    return pl.sum_horizontal(weight * pl.col(sign) for sign, weight in WEIGHTS.items())


def expected_terms(words: int) -> int:
    """How many terms a corpus is taken to hold. Like its vocabulary, they grow as the root of its size."""
    return max(round(3 * sqrt(words)), 1)


def at_rank(scores: Floats, rank: int) -> float:
    """The score at a rank counted from 1, or the lowest if there are fewer."""
    return float(np.sort(scores)[-min(rank, len(scores))]) if len(scores) else 0.0
