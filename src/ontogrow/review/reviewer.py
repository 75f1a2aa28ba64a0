"""Records actions on one build, and undoes them. An action that cannot take effect whole is refused."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

import polars as pl

from ontogrow.concepts.editing.binding import Binding
from ontogrow.concepts.editing.changes import compare, in_a_line
from ontogrow.concepts.editing.overriding import overridings
from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.errors import InputError, ProjectError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.deciding import DECIDED, undecided
from ontogrow.pipeline.wiring import call
from ontogrow.review import edits
from ontogrow.review.choices import Keyed
from ontogrow.review.edits import Plan
from ontogrow.review.learning import Learner
from ontogrow.review.rows import Row
from ontogrow.review.state import State
from ontogrow.review.undoing import to_undo
from ontogrow.tables import CHANGES
from ontogrow.workspace.decisions import CLASS_TARGETS, Choice, Decision, DecisionLog, Edit, draft


@dataclass(frozen=True)
class Review:
    """What one action recorded or undid."""

    decisions: list[Decision]
    unknown: list[str] = field(default_factory=list)  # Words that the project has not met; maybe typos.
    undecided: int = 0  # Rows with no verdict.
    repeated: list[Decision] = field(default_factory=list)  # They said so already, and nothing was added.
    overridden: list[Decision] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    compared: Callable[[], pl.DataFrame] = field(default=CHANGES.to_frame, repr=False, compare=False)

    @cached_property
    def changes(self) -> pl.DataFrame:
        return self.compared()

    @property
    def action(self) -> str:
        return self.decisions[0].action if self.decisions else ""

    @property
    def summary(self) -> str:
        return in_a_line(self.changes)


class Reviewer:
    """Threads may share one."""

    def __init__(self, built: Snapshot, log: Path, earlier: "Reviewer | None" = None, *, keys: bool) -> None:
        """What `earlier` has indexed and learned is kept if no stage has run since."""
        self.built, self._keys = built, keys
        self._log, self._lock = DecisionLog(log), threading.RLock()
        self._state: State | None = None
        self.learner: Learner = Learner(built)
        self._shared: list[Proposals] = []
        if earlier and _stage_names(earlier.built) == _stage_names(built):
            self.learner, self._shared = earlier.learner, earlier._shared

    @property
    def _proposals(self) -> Proposals:
        if not self._shared:
            self._shared.append(call(self.built, undecided))
        return self._shared[0]

    def tables(self, decisions: Sequence[Decision]) -> dict[str, pl.DataFrame]:
        return self.state(decisions).tables

    def state(self, decisions: Sequence[Decision] | None = None) -> State:
        """Under these decisions, or else under all that are stored. It is the same object while they are."""
        with self._lock:
            decisions = self._log.live() if decisions is None else list(decisions)
            if self._state is None or self._state.decisions != decisions:
                self._state = self._under(decisions)
            _ = self._state.view  # Worked out under the lock, so that all threads get one object.
            return self._state

    def decide(self, rows: Sequence[Row], author: str | None) -> Review:
        """Rows with no verdict are left undecided."""
        decided = [row for row in rows if row.verdict.strip()]
        with self._lock, self._log.lock:
            state = self.state()
            keyed = Keyed(state, decided)
            places = keyed.checked()
            # A row may need the room that a rejection in a later row makes.
            ordered = sorted(places, key=lambda choice: choice.verdict == "accept")
            review = self._record(state, ordered, "", author, places)
        return replace(review, unknown=keyed.unknown, undecided=len(rows) - len(decided))

    def add(self, label: str, parent: str | None, definition: str | None, author: str | None) -> Review:
        return self._edit("add", lambda state: edits.add(state, label, parent, definition), author)

    def move(self, concept: str, parent: str | None, leaving: str | None, author: str | None) -> Review:
        return self._edit("move", lambda state: edits.move(state, concept, parent, leaving), author)

    def split(self, concept: str, label: str, members: Sequence[str], author: str | None) -> Review:
        return self._edit("split", lambda state: edits.split(state, concept, label, members), author)

    def remove(self, concept: str, author: str | None, *, branch: bool) -> Review:
        return self._edit("remove", lambda state: edits.remove(state, concept, branch=branch), author)

    def _edit(self, name: Edit, plan: Callable[[State], Plan], author: str | None) -> Review:
        with self._lock, self._log.lock:
            state = self.state()
            choices, notes = plan(state)
            return replace(self._record(state, choices, name, author, {}), notes=list(notes))

    def learned(self, author: str | None, *, apply: bool) -> Review:
        if apply:
            return self._edit("learned", lambda state: Plan(self.learner.offers(state)), author)
        state = self.state()
        after = self._under([*state.decisions, *draft(self.learner.offers(state), edit="learned")])
        return Review([], compared=_changes(state, after))

    def undo(self, kind: str | None, item: str, target: str, role: str, author: str | None) -> Review:
        with self._lock, self._log.lock:
            state = self.state()
            undone = to_undo(state, kind, item, target, role)
            ids = {decision.id for decision in undone}
            after = self._under([decision for decision in state.decisions if decision.id not in ids])
            for later in after.decisions:
                reason = _new_obstacle(state, after, later, displacing=later.kind == "rename")
                if reason and not state.replay.contradicted.keys() & {*ids, later.id}:
                    raise InputError(f"Undo `{later}` first: without this, {reason}.")
            self._store(lambda: self._log.retract(undone, author=author), after)
            return Review(undone, compared=_changes(state, after))

    def _under(self, decisions: Sequence[Decision]) -> State:
        return State(self.built, self._proposals, decisions, keys=self._keys)

    def _record(
        self,
        state: State,
        choices: Sequence[Choice],
        edit: Edit,
        author: str | None,
        places: Mapping[Choice, str],
    ) -> Review:
        repeats = {choice: said for choice in choices if (said := state.repeats(choice))}
        if len(repeats) == len(choices):
            return Review([], repeated=list(repeats.values()))
        if edit:  # An edit is recorded whole, since it is undone whole.
            repeats = {}
        choices = [choice for choice in choices if choice not in repeats]
        made = draft(_with_iris(state, choices), author=author, edit=edit)
        overridden: dict[str, list[Decision]] = {decision.id: [] for decision in made}
        for earlier, later in overridings(Binding(self._proposals, [*state.decisions, *made]).steps):
            overridden.get(later.id, []).append(earlier)
        made = [d.model_copy(update={"overrides": tuple(e.id for e in overridden[d.id])}) for d in made]
        after = self._under([*state.decisions, *made])
        where = {decision.id: places.get(choice, "") for decision, choice in zip(made, choices, strict=True)}
        _refuse_obstacles(state, after, where)
        self._store(lambda: self._log.add(made), after)
        # Only what was in force is worth telling.
        spent = {ident for decision in state.decisions for ident in decision.overrides or ()}
        standing = {step.decision.id for step in state.standing.values()} - spent
        told = {one.id: one for earlier in overridden.values() for one in earlier if one.id in standing}
        return Review(
            made,
            repeated=list(repeats.values()),
            overridden=list(told.values()),
            compared=_changes(state, after),
        )

    def _store(self, write: Callable[[], None], after: State) -> None:
        try:
            write()
        except OSError as error:
            raise ProjectError(f"Nothing was stored: {self._log.path} cannot be written ({error}).") from None
        self._state = after


def _stage_names(built: Snapshot) -> list[str]:
    return [bundle.name for stage, bundle in built.bundles.items() if stage not in DECIDED]


def _changes(before: State, after: State) -> Callable[[], pl.DataFrame]:
    """The comparison waits until it is asked for, which the workbench seldom does."""
    return partial(compare, before.view.__getitem__, after.view.__getitem__)


def _with_iris(state: State, choices: Sequence[Choice]) -> list[Choice]:
    iris = state.names.seed_iris(name for choice in choices for name in (choice.item, choice.target))
    return [
        choice._replace(
            item_iri=iris.get(choice.item, "") if choice.kind != "relation" else "",
            target_iri=iris.get(choice.target, "") if choice.kind in CLASS_TARGETS else "",
        )
        for choice in choices
    ]


def _new_obstacle(before: State, after: State, decision: Decision, *, displacing: bool) -> str | None:
    """Why a decision cannot take effect, or only at the cost of a proposal that it does not name."""
    ident, old, new = decision.id, before.replay, after.replay
    if ident in old.contradicted:
        return None
    displaced = new.displaced.get(ident) if displacing and ident not in old.displaced else None
    return new.contradicted.get(ident) or displaced


def _refuse_obstacles(before: State, after: State, places: Mapping[str, str]) -> None:
    """`places` says where each new decision was typed."""
    replay = after.replay
    for step in replay.binding.standing:
        ident = step.decision.id
        reason = _new_obstacle(before, after, step.decision, displacing=ident in places)
        if ident in places and (step.kind, step.accepted) == ("parent", False):
            direct = step.target in before.replay.tree.parents(step.item)
            if not direct and (path := replay.tree.path(step.item, step.target)):
                low, high, middle = map(replay.label, (step.item, step.target, path[0][1]))
                reason = reason or f"{low!r} is under {high!r} by way of {middle!r}. Reject that link instead"
        if reason and ident in places:
            raise InputError(f"{places[ident]}{reason}.")
        if reason:
            place, said = places.get(replay.opposed.get(ident, ""), ""), step.decision
            raise InputError(f"{place}`{said}` ({said.author}) stands against this: {reason}.")
