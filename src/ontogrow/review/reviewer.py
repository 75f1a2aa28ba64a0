"""Decisions on one build: single ones, tables, edits of the tree, and their undoing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.review.choices import Row, rows_of, settle, spellings
from ontogrow.review.naming import find_concepts
from ontogrow.review.queue import KINDS, Queue
from ontogrow.workspace.decisions import Decision, DecisionLog, subject_of


@dataclass(frozen=True)
class Review:
    """What one action recorded or undid."""

    decisions: list[Decision]
    unknown: list[str] = field(default_factory=list)  # Words that the project has not met; maybe typos.
    undecided: int = 0  # Rows with no verdict.


class Reviewer:
    def __init__(self, built: Snapshot, log: Path) -> None:
        self.built = built
        self.ranking = Queue(built)
        self._log = DecisionLog(log)

    def on(self, built: Snapshot) -> "Reviewer":
        """A reviewer with the same log, who knows the names in `built`."""
        return Reviewer(built, self._log.path)

    def queue(self, kind: str | None) -> pl.DataFrame:
        if kind not in (None, *KINDS):
            raise InputError(f"The queue has no kind {kind!r}. Choose from: {', '.join(KINDS)}.")
        return self.ranking.items(self._log.standing(), kind)

    def decide(
        self, kind: str, item: str, target: str, verdict: str, role: str, author: str | None
    ) -> Review:
        return self._record([Row("", kind, item, target, verdict, role)], author)

    def decide_table(self, table: Path | pl.DataFrame, author: str | None) -> Review:
        rows = rows_of(table)
        decided = [row for row in rows if row.verdict.strip()]
        return self._record(decided, author, undecided=len(rows) - len(decided))

    def move(self, concept: str, parent: str, author: str | None) -> Review:
        child, new = self._classes([concept, parent])
        links = [(child, old, "reject") for old in self._parents(child) if old != new]
        return self._link([*links, (child, new, "accept")], author)

    def split(self, concept: str, label: str, members: Sequence[str], author: str | None) -> Review:
        whole, *moved = self._classes([concept, *members])
        if not moved or any(whole not in self._parents(member) for member in moved):
            raise InputError(f"Choose one or more of the children of {concept!r} for the new class.")
        links = [(label, parent, "accept") for parent in self._parents(whole)]
        for member in moved:
            links += [(member, whole, "reject"), (member, label, "accept")]
        return self._link(links, author)

    def undo(self, kind: str | None, item: str, target: str, role: str) -> Review:
        if not item:
            return Review(self._log.undo(kind))
        row = Row(
            "", kind or "", item, target or (item if kind in ("rename", "merge") else ""), "accept", role
        )
        asked = {subject_of(choice) for choice in spellings(self.built, row)}
        for decision in reversed(self._log.standing()):
            if decision.subject in asked or (not role and (*decision.subject[:3], "") in asked):
                return Review(self._log.undo(decision.id))
        raise InputError(f"No decision stands on that {kind}. `show decisions` lists them.")

    def _record(self, rows: Sequence[Row], author: str | None, undecided: int = 0) -> Review:
        choices, unknown = settle(self.built, rows, self._log.standing())
        return Review(self._log.record(choices, author=author) if choices else [], unknown, undecided)

    def _link(self, links: Sequence[tuple[str, str, str]], author: str | None) -> Review:
        return Review(self._record([Row("", "parent", *link, "") for link in links], author).decisions)

    def _classes(self, typed: Sequence[str]) -> list[str]:
        found = find_concepts(self.built, typed)
        for name in typed:
            if name not in found:
                raise InputError(f"The project has no class {name!r}. `show concepts` lists them.")
        return [found[name] for name in typed]

    def _parents(self, concept: str) -> list[str]:
        """As of now: the last build may not have the latest decisions."""
        parents = dict.fromkeys(self.built["hierarchy/edges"].filter(concept=concept)["parent"], "accept")
        parents |= {
            d.target: d.verdict for d in self._log.standing() if (d.kind, d.item) == ("parent", concept)
        }
        return [parent for parent, verdict in parents.items() if verdict == "accept"]
