"""What the rankers make of the decisions. It changes scores, and a status only when it is applied."""

import threading
from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.concepts.editing.rows import among
from ontogrow.concepts.editing.verdicts import ranked_terms
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.relations import learned_induced
from ontogrow.pipeline.steps.terms import learned_terms
from ontogrow.pipeline.wiring import call
from ontogrow.review.state import State
from ontogrow.workspace.decisions import Choice

_RELATION = ["verb", "role", "object"]
_EARLY_VERDICTS, _VERDICTS_PER_FIT = 20, 5
_STATUS, _WOULD, _WAS = pl.col("status"), pl.col("would"), pl.col("was")
OPEN = _STATUS.is_in(["proposed", "candidate"])


class Learner:
    """Fits a ranker again only when the verdicts that it learns from have changed."""

    def __init__(self, built: Snapshot) -> None:
        self._built, self._lock = built, threading.Lock()
        self._fits: dict[str, tuple[pl.DataFrame, pl.DataFrame]] = {}
        self._questions: tuple[pl.DataFrame, pl.DataFrame] | None = None

    def ranked(self, view: Snapshot, *tables: str) -> Snapshot:
        """The view, with learned scores in these of "terms" and "induced"."""
        rankers = {"terms": self.terms, "induced": self.induced}
        return view.with_tables({table: rankers[table](view) for table in tables})

    def terms(self, view: Snapshot) -> pl.DataFrame:
        """The decided TERMS, with the learned scores."""
        learned = self._terms(view)
        if learned is None:
            return view["terms"]
        scores = learned.select("term", "score", "priority")
        return ranked_terms(view["terms"].update(scores, on="term"))

    def questions(self, view: Snapshot) -> pl.DataFrame:
        """Each `term` that had no verdict at the last fit, with its `score`; the most instructive first.

        A late verdict moves the ranking little, so those are learned a few at a time.
        """
        lessons = view["term_decisions"]
        waiting = max(0, len(lessons) - _EARLY_VERDICTS) % _VERDICTS_PER_FIT
        learned = self._fit(learned_terms, "term_decisions", lessons.head(len(lessons) - waiting))
        terms = self._built["proposed_terms"] if learned is None else learned
        if (last := self._questions) is None or last[0] is not terms:
            unanswered = terms.select("term", "score", "priority", "status").filter(OPEN)
            ordered = unanswered.sort("priority", "term", descending=[True, False]).select("term", "score")
            last = self._questions = terms, ordered
        return last[1]

    def induced(self, view: Snapshot) -> pl.DataFrame:
        """The decided INDUCED, with the learned scores."""
        learned = self._induced(view)
        if learned is None:
            return view["induced"]
        rescored = view["induced"].update(learned.select(*_RELATION, "score", "parts"), on=_RELATION)
        return rescored.sort(-pl.col("score"), *_RELATION)

    def offers(self, state: State) -> list[Choice]:
        """What the rankers would now add and drop, of all that nobody has decided on."""
        return self._term_offers(state) + self._relation_offers(state.view)

    def _term_offers(self, state: State) -> list[Choice]:
        view, replay = state.view, state.replay
        if (learned := self._terms(view)) is None:
            return []
        steps = replay.binding.steps
        theirs = {key for step in steps if step.decision.edit != "learned" for key in step.classes}
        theirs |= {step.target for step in steps if step.kind == "relation"}
        applied = [step.item for step in steps if step.decision.edit == "learned"]
        rows = (
            view["terms"]
            .filter("nominal", ~among("term", theirs))
            .join(learned.select("term", would="status"), on="term", maintain_order="left")
            .join(
                self._built["proposed_terms"].select("term", was="status"), on="term", maintain_order="left"
            )
            # Where the ranker has not changed its mind, the seed or the cap on classes has had the last word.
            .filter((_WOULD != _WAS) | among("term", applied), _WOULD != _STATUS)
        )
        unreviewed = view["hierarchy/concepts"].filter(status="proposed")["concept"]
        dropped = rows.filter(among("term", unreviewed), would="candidate")["term"]
        added = rows.filter(status="candidate", would="proposed")["term"].to_list()
        taken = state.names.classes(added)
        added = [term for term in added if term not in taken]
        if view.seed is not None:
            added = [
                term for term in added if term in replay.proposals.labels or replay.likeliest_parent(term)
            ]
        rejections = [Choice("term", term, verdict="reject") for term in dropped]
        return rejections + [Choice("term", term) for term in sorted(added, key=len)]  # Heads come first.

    def _relation_offers(self, view: Snapshot) -> list[Choice]:
        if (learned := self._induced(view)) is None:
            return []
        classes = view["hierarchy/concepts"]["terms"].explode().drop_nulls()
        open_to_change = _STATUS.is_in(["validated", "candidate"]) & _WOULD.is_in(["validated", "candidate"])
        rows = (
            view["induced"]
            .join(learned.select(*_RELATION, would="status"), on=_RELATION, maintain_order="left")
            .filter(open_to_change, _WOULD != _STATUS, among("object", classes))
        )
        return [
            Choice("relation", verb, term, "accept" if would == "validated" else "reject", role)
            for verb, role, term, would in rows.select(*_RELATION, "would").rows()
        ]

    def _terms(self, view: Snapshot) -> pl.DataFrame | None:
        return self._fit(learned_terms, "term_decisions", view["term_decisions"])

    def _induced(self, view: Snapshot) -> pl.DataFrame | None:
        lessons = view["decisions"].filter(pl.col("edit") != "learned", kind="relation")
        return self._fit(learned_induced, "decisions", lessons)

    def _fit(self, step: Callable[..., Any], name: str, lessons: pl.DataFrame) -> pl.DataFrame | None:
        if lessons.is_empty():
            return None
        with self._lock:
            if name not in self._fits or not self._fits[name][0].equals(lessons):
                self._fits[name] = lessons, call(self._built, step, **{name: lessons})
            return self._fits[name][1]
