"""Ranks the sentences that might define each term, with two fitted models (training/definitions.py).

    gloss    the chance that the passage says what an author's glossary entry for the term would
    score    the chance that a reader takes it as a definition at all, which has `gloss` among its features

Of the passages whose score reaches MIN_SCORE, the best has the greatest `score² · gloss`: it defines, and it
says the most. A term that has no such passage has no definition.
"""

import polars as pl

from ontogrow.models.boosting import Trees, load_trees
from ontogrow.tables import DEFINITIONS

MIN_SCORE = 0.5
_EXPLICIT_SCORE = 0.7
_KEPT = 4  # For each term.
_MIN_MENTION_SCORE = 0.2  # Below this, a sentence that states no kind is not even offered.


def scored(candidates: pl.DataFrame, glosses: Trees, definitions: Trees) -> pl.DataFrame:
    """The candidates with `gloss` and `score`, each term's best first."""
    candidates = candidates.with_columns(gloss=pl.Series(glosses.probabilities(candidates)))
    candidates = candidates.with_columns(score=pl.Series(definitions.probabilities(candidates)))
    score = pl.col("score")
    # The books seldom say "X means…", so the model underrates what is a definition by its very words.
    explicit = (pl.col("pattern") == "means") & pl.col("has_kind") & (pl.col("holes") == 0)
    candidates = candidates.with_columns(
        score=pl.max_horizontal(score, pl.when(explicit).then(_EXPLICIT_SCORE))
    )
    worth = pl.when(score >= MIN_SCORE).then(1 + score**2 * pl.col("gloss")).otherwise(score)
    return candidates.sort("term", -worth, maintain_order=True)


def choose_definitions(candidates: pl.DataFrame) -> pl.DataFrame:
    """DEFINITIONS from the table of `find_candidates`."""
    ranked = scored(candidates, load_trees("definitions_gloss"), load_trees("definitions"))
    offered = ranked.filter((pl.col("score") >= _MIN_MENTION_SCORE) | pl.col("kind").is_not_null())
    best = offered.filter(pl.int_range(pl.len()).over("term") < _KEPT)
    return best.with_columns(text="passage").select(DEFINITIONS.names()).cast(DEFINITIONS)
