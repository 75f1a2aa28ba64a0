"""A build under one list of decisions, in memory."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import polars as pl

from ontogrow.concepts.editing.binding import Step
from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.concepts.editing.replay import Replay
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.deciding import decided
from ontogrow.review.naming import Names
from ontogrow.workspace.decisions import CLASS_TARGETS, Choice, Decision, subject_of


class State:
    """Each part is worked out when it is first needed."""

    def __init__(
        self, built: Snapshot, proposals: Proposals, decisions: Sequence[Decision], *, keys: bool = False
    ) -> None:
        self.decisions = list(decisions)
        self._built, self.proposals, self._keys = built, proposals, keys

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.proposals, self.decisions)

    @cached_property
    def tables(self) -> dict[str, pl.DataFrame]:
        return decided(self.replay)

    @cached_property
    def view(self) -> Snapshot:
        stored = self._built["applied"]["id"].to_list() == [decision.id for decision in self.decisions]
        return self._built if stored else self._built.with_tables(self.tables)

    @cached_property
    def names(self) -> Names:
        return Names(self.view, self.proposals, keys=self._keys)

    @cached_property
    def standing(self) -> dict[tuple[str, ...], Step]:
        """The decisions that stand, by their subject under the keys of the view."""
        return {self.subject(step): step for step in self.replay.binding.standing}

    def subject(self, step: Step) -> tuple[str, ...]:
        kept = self.replay.binding.kept_keys
        item = step.item if step.kind == "relation" else kept.get(step.item, step.item)
        target = kept.get(step.target, step.target) if step.kind in CLASS_TARGETS else step.target
        return subject_of(step._replace(item=item, target=target))

    def merged(self, text: str) -> str | None:
        """The class of this name that was merged into another, unless some class now bears the name."""
        replay = self.replay
        if not replay.merged or self.names.is_own_name(text):
            return None
        spellings = self.proposals.spellings([text, *replay.merged, *map(replay.label, replay.merged)])
        term = self.names.terms([text]).get(text)
        for key in replay.merged:
            if key == term or spellings[text] in (spellings[key], spellings[replay.label(key)]):
                return replay.binding.kept_keys.get(key, key)
        return None

    def rows(self, table: str, **values: str) -> list[dict[str, Any]]:
        return self.view[table].filter(**values).to_dicts()

    def concept(self, key: str) -> dict[str, Any]:
        return self.rows("hierarchy/concepts", concept=key)[0]

    def parents(self, key: str) -> dict[str, str]:
        """The status of the link to each parent. A group of things that only share a verb is none."""
        links = self.view["hierarchy/edges"].filter(concept=key).select("parent", "status").rows()
        return {parent: status for parent, status in links if parent not in self.proposals.roles}

    def repeats(self, choice: Choice) -> Decision | None:
        """The decision that already says this, and is in force."""
        step = self.standing.get(subject_of(choice))
        if step is None or step.decision.edit == "learned" or step.decision.id in self.replay.contradicted:
            return None
        said, accepted = step.decision, choice.verdict == "accept"
        if said in self.replay.disputed.values():  # Saying it again settles the dispute.
            return None
        same = (said.verdict, said.universal) == (choice.verdict, choice.universal)
        if choice.kind == "rename":
            same = said.target == choice.target
        elif choice.kind == "merge":
            same = self.replay.binding.kept_keys.get(step.target, step.target) == choice.target
        elif choice.kind == "parent" and same:
            parents = self.parents(choice.item)
            linked = parents.get(choice.target) if choice.target else not parents
            same = linked in (True, "accepted", "seed") if accepted else not linked
        elif choice.kind == "definition" and same and accepted:
            same = bool(self.rows("hierarchy/concepts", concept=choice.item, definition=choice.target))
        return said if same else None
