"""Finds the decisions that an undo takes back."""

from ontogrow.errors import InputError
from ontogrow.review.choices import Keyed
from ontogrow.review.rows import Row, tidy
from ontogrow.review.state import State
from ontogrow.workspace.decisions import Decision, subject_of


def to_undo(state: State, kind: str | None, item: str, target: str, role: str) -> list[Decision]:
    """Given an item, the decision on it. Given only `kind`, that is an id. Given nothing, the last action."""
    live = state.decisions
    if not live:
        raise InputError("There is no decision to undo.")
    if not item:
        ident = kind or live[-1].action
        if action := [decision for decision in live if decision.action == ident]:
            return action
        for decision in live:
            if decision.id == ident:
                return _with_its_edit(decision, live)
        raise InputError(f"No decision that stands has the id {ident!r}. `show decisions` lists them.")

    # A name may stand for a class when it is accepted, and for only one of its terms when it is rejected.
    single = kind in ("rename", "merge")
    verdicts = ["accept"] if single else ["accept", "reject"]
    rows = [Row("", kind or "", item, target or item * single, verdict, role) for verdict in verdicts]
    asked = Keyed(state, rows)
    merged = state.merged(tidy(item))
    choices = [*asked.choices, *(choice._replace(item=merged) for choice in asked.choices if merged)]
    subjects = {subject_of(choice)[: None if role else 3] for choice in choices}
    for subject, step in reversed(state.standing.items()):
        if subject[: None if role else 3] in subjects:
            return list(
                dict.fromkeys([*_twins(state, step.decision, subject), *_with_its_edit(step.decision, live)])
            )
    raise InputError(f"No decision stands on that {kind}. `show decisions` lists them.")


def _with_its_edit(decision: Decision, live: list[Decision]) -> list[Decision]:
    """A row of a table is undone alone, and a part of an edit only with the rest."""
    action = [other for other in live if other.action == decision.action]
    # A move or a split of ontogrow 0.1.0 is known by its shape: it takes a class from one parent to another.
    links = {(other.item, other.verdict) for other in action if other.kind == "parent"}
    moved = all(other.kind == "parent" for other in action) and len(links) > len(dict(links))
    return action if decision.edit or moved else [decision]


def _twins(state: State, decision: Decision, subject: tuple[str, ...]) -> list[Decision]:
    """It, and the same author's like decisions just before it, which older logs and joined ones hold."""
    twins, effect = [], {"verdict", "target", "universal", "author", "edit"}
    for step in reversed(state.replay.binding.steps):
        said = step.decision
        if state.subject(step) == subject:
            if said.edit or said.model_dump(include=effect) != decision.model_dump(include=effect):
                break
            twins.append(said)
    return twins
