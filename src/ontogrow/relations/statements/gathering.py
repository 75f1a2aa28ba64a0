"""Gathers the sentences that assert the same thing into one statement, and decides whether to propose it.

A statement's score is that of its best sentence, whose features already count the others.
"""

import polars as pl

from ontogrow.tables import PART_OF, STATEMENTS

MIN_PROPOSED_SCORE = 0.76
MIN_PROPOSED_PART_SCORE = 0.52  # A doubtful `part of` is mostly a near miss: the thing lies in the whole.
MIN_SUGGESTED_SCORE = 0.4  # Below this, a `part of` that no sentence states outright is not even a candidate.
MAX_SOURCES = 5
MAX_CANDIDATES = 20_000  # No reviewer reads further, and a large corpus has many times more.
_KEY = ("subject", "predicate", "object")


def gather_statements(scored: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """STATEMENTS, best first, from grounded assertions that each have a `probability`."""
    score, part = pl.col("score"), pl.col("predicate") == PART_OF
    sentences = scored.sort(-pl.col("probability"), "suggested", "doubts", "doc", "sentence").unique(
        [*_KEY, "doc", "sentence"], keep="first", maintain_order=True
    )
    statements = sentences.group_by(_KEY).agg(
        pl.col("suggested").all(),
        count=pl.len(),
        score=pl.col("probability").first().round(4),
        sources=pl.struct("doc", "sentence").head(MAX_SOURCES),
        between_concepts=(pl.col("subject_is_concept") & pl.col("object_is_concept")).all(),
    )
    statements = statements.filter(~pl.col("suggested") | (score >= MIN_SUGGESTED_SCORE))
    needed = pl.when(part).then(MIN_PROPOSED_PART_SCORE).otherwise(MIN_PROPOSED_SCORE)
    statements = statements.with_columns(proposed=pl.col("between_concepts") & (score >= needed))
    proposed = pl.col("proposed")
    ranked = statements.sort(~proposed, -score, *_KEY)
    ranked = ranked.with_columns(proposed & ~pl.Series(_contradicted(ranked, edges), dtype=pl.Boolean))
    ranked = ranked.sort(~proposed, ~pl.col("between_concepts"), maintain_order=True)
    kept = ranked.filter(proposed | ((~proposed).cum_sum() <= MAX_CANDIDATES))
    status = pl.when(proposed).then(pl.lit("proposed")).otherwise(pl.lit("candidate"))
    return kept.with_columns(status=status, universal=False).select(STATEMENTS.names()).cast(STATEMENTS)


def _contradicted(ranked: pl.DataFrame, edges: pl.DataFrame) -> list[bool]:
    """Whether each is a `part of` that closes a cycle with surer ones.

    One that is only suggested also gives way to the hierarchy, where the part is a kind of the whole.
    """
    import networkx as nx

    kinds, wholes = nx.DiGraph(edges.select("concept", "parent").rows()), nx.DiGraph()

    def leads(graph: nx.DiGraph, start: str, end: str) -> bool:
        return start in graph and end in graph and nx.has_path(graph, start, end)

    found = []
    for part, predicate, whole, proposed, suggested in ranked.select(
        *_KEY, "proposed", "suggested"
    ).iter_rows():
        asked = proposed and predicate == PART_OF
        found.append(asked and (leads(wholes, whole, part) or (suggested and leads(kinds, part, whole))))
        if asked and not found[-1]:
            wholes.add_edge(part, whole)
    return found
