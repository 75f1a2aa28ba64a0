"""Each edit of the tree, as the choices that it records."""

from collections.abc import Sequence
from typing import NamedTuple

from ontogrow.errors import InputError
from ontogrow.review.rows import tidy
from ontogrow.review.state import State
from ontogrow.workspace.decisions import Choice, subject_of


class Plan(NamedTuple):
    choices: list[Choice]
    notes: Sequence[str] = ()


def add(state: State, label: str, parent: str | None, definition: str | None) -> Plan:
    key, choices = _new_class(state, label)
    choices.append(Choice("parent", key, _classes(state, [parent], terms=True)[0] if parent else ""))
    if definition and tidy(definition):
        choices.append(Choice("definition", key, tidy(definition)))
    return Plan(choices)


def move(state: State, concept: str, parent: str | None, leaving: str | None) -> Plan:
    """A link that somebody accepted on its own is left only when it is named, or for the top."""
    child, label = _classes(state, [concept], terms=True)[0], state.names.label
    new = _classes(state, [parent], terms=True)[0] if parent else ""
    if child == new:
        raise InputError(f"{concept!r} and {parent!r} are the same class.")
    parents = state.parents(child)
    if leaving:
        left = _classes(state, [leaving])
        if not state.rows("hierarchy/edges", concept=child, parent=left[0]):
            raise InputError(f"{label(child)!r} is not directly under {label(left[0])!r}.")
        kept = {}
    else:
        said = {old: state.standing.get(subject_of(Choice("parent", child, old))) for old in parents}
        kept = {
            old: step.decision.author
            for old, step in said.items()
            if new not in ("", old) and step and not step.decision.edit and parents[old] == "accepted"
        }
        left = [old for old in parents if old not in kept]
    notes = [
        f"{label(child)!r} also stays under {label(old)!r}, as {author} accepted. "
        f"To take it away from there, move it with --leaving {label(old)!r}."
        for old, author in kept.items()
    ]
    rejections = [Choice("parent", child, old, "reject") for old in left if old != new]
    return Plan([*rejections, Choice("parent", child, new)], notes)


def split(state: State, concept: str, label: str, members: Sequence[str]) -> Plan:
    whole, *moved = _classes(state, [concept, *members])
    if not moved or not all(state.rows("hierarchy/edges", concept=key, parent=whole) for key in moved):
        raise InputError(f"Choose one or more of the children of {concept!r} for the new class.")
    key, choices = _new_class(state, label)
    choices += [Choice("parent", key, parent) for parent in state.parents(whole) or [""]]
    for member in dict.fromkeys(moved):
        choices += [Choice("parent", member, whole, "reject"), Choice("parent", member, key)]
    return Plan(choices)


def remove(state: State, concept: str, *, branch: bool) -> Plan:
    """A branch is the class and all that has no parent outside it."""
    if merged := state.merged(tidy(concept)):
        into = state.replay.label(state.replay.current(merged))
        raise InputError(f"{concept!r} was merged into {into!r}. Remove that, or undo the merge.")
    keys = _classes(state, [concept])
    if branch:
        edges = state.view["hierarchy/edges"].select("concept", "parent").rows()
        children: dict[str, list[str]] = {}
        holding: dict[str, int] = {}  # How many parents of each class remain.
        for child, parent in edges:
            if parent not in state.proposals.roles:
                children.setdefault(parent, []).append(child)
                holding[child] = holding.get(child, 0) + 1
        for key in keys:
            for child in children.get(key, ()):
                holding[child] -= 1
                if not holding[child]:
                    keys.append(child)
    return Plan([Choice("term", key, verdict="reject") for key in reversed(keys)])


def _classes(state: State, typed: Sequence[str], *, terms: bool = False) -> list[str]:
    """With `terms`, a candidate term will do, and becomes a class."""
    names = [tidy(name) for name in typed]
    found = state.names.classes(names)
    if terms:
        found |= state.names.terms(set(names) - found.keys())
    for name in names:
        if name not in found:
            raise InputError(f"The project has no class {name!r}. `show concepts` lists them.")
    return [found[name] for name in names]


def _new_class(state: State, label: str) -> tuple[str, list[Choice]]:
    """A term of the text keeps its mentions, and takes the label as it was typed."""
    if not (label := tidy(label)):
        raise InputError("The new class needs a label.")
    if taken := state.names.classes([label]):
        raise InputError(
            f"{label!r} already names the class {state.names.label(taken[label])!r}. Choose another name."
        )
    key = state.names.terms([label]).get(label, label)
    return key, [Choice("term", key), *([Choice("rename", key, label)] if key != label else [])]
