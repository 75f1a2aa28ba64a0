"""The probability that one sentence makes a statement true of its classes, and worth keeping."""

import polars as pl

from ontogrow.tables import ClauseCue, NounCue


def score_assertions(grounded: pl.DataFrame) -> pl.DataFrame:
    clause = ClauseCue.PAST | ClauseCue.OCCASIONAL | ClauseCue.RESTRICTIVE | ClauseCue.DISTANT
    noun = NounCue.POINTED | NounCue.COMPLEMENTED | NounCue.QUALIFIED | NounCue.AMBIGUOUS
    doubts = pl.sum_horizontal(
        (pl.col("clause_cues") & int(clause)).bitwise_count_ones(),
        (pl.col("subject_cues", "object_cues") & int(noun)).bitwise_count_ones(),
        pl.col("subject_shortened", "object_shortened"),
    )
    doubts += 2 * pl.col("pattern").is_in(["genitive", "genitive member", "has"])
    return grounded.with_columns(probability=0.9 * pl.lit(0.6).pow(doubts))
