"""A build as it will be once it has taken in the latest decisions, without waiting for that."""

import threading
from collections.abc import Callable, Sequence

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps import deciding, relations, terms
from ontogrow.pipeline.user_inputs import decision_table
from ontogrow.pipeline.wiring import call
from ontogrow.review.reviewer import Reviewer
from ontogrow.workspace.decisions import Decision


class Preview:
    """Threads that ask at the same time share one ranking of each new decision."""

    def __init__(self, reviewer: Reviewer, standing: Callable[[], Sequence[Decision]]) -> None:
        self.reviewer, self._standing = reviewer, standing
        self._ranking, self._arranging = threading.Lock(), threading.Lock()
        self._edits, self._classes = _edits(reviewer.built["decisions"]), reviewer.built.tables("hierarchy")

    def rehearse(self) -> None:
        """Load the code that a decision runs, so that the first is as quick as the rest."""
        for step in (terms.learned_terms, relations.learned_induced, deciding.hierarchy):
            call(self.reviewer.built, step)

    def queue(self, kind: str | None) -> pl.DataFrame:
        with self._ranking:
            return self.reviewer.queue(kind)

    def ranked(self) -> Snapshot:
        """With the terms and the induced relations up to date."""
        with self._ranking:
            decisions, ranking = decision_table(self._standing()), self.reviewer.ranking
            terms, induced = ranking.terms(decisions), ranking.induced(decisions)
        return self.reviewer.built.with_tables({"decisions": decisions, "terms": terms, "induced": induced})

    def arranged(self) -> Snapshot:
        """With the classes too. Only a newly accepted term has to wait for a build to find its place."""
        with self._arranging:
            built = self.ranked()
            if not (edits := _edits(built["decisions"])).equals(self._edits):
                self._edits, self._classes = edits, call(built, deciding.hierarchy, decisions=edits)
            return built.with_tables({f"hierarchy/{name}": table for name, table in self._classes.items()})


def _edits(decisions: pl.DataFrame) -> pl.DataFrame:
    return decisions.filter(pl.col("kind") != "relation")


# mypy: ignore-errors
