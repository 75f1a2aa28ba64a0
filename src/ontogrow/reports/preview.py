"""A build as it will be once it has taken in the latest decisions, without waiting for that."""

import threading
from collections.abc import Sequence

import polars as pl

from ontogrow.pipeline import steps
from ontogrow.pipeline.given import decision_table
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.review.reviewer import Reviewer
from ontogrow.workspace.decisions import Decision


class Preview:
    def __init__(self, reviewer: Reviewer) -> None:
        self.reviewer = reviewer
        self._lock = threading.Lock()
        self._edits, self._classes = _edits(reviewer.built["decisions"]), reviewer.built.tables("hierarchy")

    def ranked(self, standing: Sequence[Decision]) -> Snapshot:
        """With the terms and the induced relations up to date."""
        decisions, ranking = decision_table(standing), self.reviewer.ranking
        return self.reviewer.built.with_tables(
            {"decisions": decisions, "terms": ranking.terms(decisions), "induced": ranking.induced(decisions)}
        )

    def arranged(self, standing: Sequence[Decision]) -> Snapshot:
        """With the classes too. Only a newly accepted term has to wait for a build to find its place."""
        built = self.ranked(standing)
        with self._lock:
            if not (edits := _edits(built["decisions"])).equals(self._edits):
                self._edits, self._classes = edits, steps.hierarchy(built, edits)
            return built.with_tables({f"hierarchy/{name}": table for name, table in self._classes.items()})


def _edits(decisions: pl.DataFrame) -> pl.DataFrame:
    return decisions.filter(pl.col("kind") != "relation")
