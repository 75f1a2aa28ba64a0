"""Gathers the sentences that assert the same thing into one statement.

    score = 1 − Π (1 − p_i / i)

where p_1 ≥ p_2 ≥ ... are the probabilities that each sentence, taken alone, makes the statement true and
worth keeping. A writer repeats a wording and the parser its mistake, so each further one counts for less.
"""

import polars as pl

from ontogrow.tables import STATEMENTS

MIN_PROPOSED_SCORE = 0.6
MAX_SOURCES = 5
MAX_CANDIDATES = 20_000  # No reviewer reads further, and a large corpus has many times more.
_KEY = ("subject", "predicate", "object")


def gather_statements(scored: pl.DataFrame) -> pl.DataFrame:
    """STATEMENTS, best first, from grounded assertions that each have a `probability`."""
    probability = pl.col("probability")
    sentences = scored.sort(-probability, "doc", "sentence").unique(
        [*_KEY, "doc", "sentence"], keep="first", maintain_order=True
    )
    doubt = 1 - probability / pl.int_range(1, pl.len() + 1)
    statements = sentences.group_by(_KEY).agg(
        count=pl.len(),
        score=(1 - doubt.head(MAX_SOURCES).product()).round(4),
        sources=pl.struct("doc", "sentence").head(MAX_SOURCES),
        between_concepts=(pl.col("subject_is_concept") & pl.col("object_is_concept")).all(),
    )
    proposed = pl.col("between_concepts") & (pl.col("score") >= MIN_PROPOSED_SCORE)
    ranked = statements.sort(~proposed, ~pl.col("between_concepts"), -pl.col("score"), *_KEY)
    kept = ranked.filter(proposed | ((~proposed).cum_sum() <= MAX_CANDIDATES))
    status = pl.when(proposed).then(pl.lit("proposed")).otherwise(pl.lit("candidate"))
    return kept.with_columns(status=status, universal=False).select(STATEMENTS.names()).cast(STATEMENTS)
