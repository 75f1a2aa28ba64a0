"""Which decisions take the effect of earlier ones away, and whether their authors knew.

A decision lists those that it overrides when it is recorded. One that overrides another without listing it
was made on another copy of the log.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ontogrow.concepts.editing.binding import Binding, Step
from ontogrow.workspace.decisions import Decision, subject_of


def overridings(steps: Sequence[Step]) -> Iterator[tuple[Decision, Decision]]:
    """Each decision with every later one that says otherwise, or redefines or removes its class."""
    on_subject: dict[tuple[str, ...], list[Step]] = defaultdict(list)
    on_class: dict[str, list[Step]] = defaultdict(list)
    for step in steps:
        same = on_subject[subject_of(step)]
        earlier = [other for other in same if _effect(other) != _effect(step)]
        if step.kind == "term" and not step.accepted:
            earlier += on_class[step.item]
        elif step.kind == "definition" and step.accepted:
            earlier += [
                one for one in on_class[step.item] if one.kind == step.kind and one.target != step.target
            ]
        yield from ((other.decision, step.decision) for other in earlier)
        if step.decision.edit != "learned":
            same.append(step)
            if step.accepted and step.kind != "term":
                for key in [step.target] if step.kind == "merge" else step.classes:
                    on_class[key].append(step)


def disputes(binding: Binding) -> dict[str, Decision]:
    """By id, the decisions that were overridden unknowingly, each with the one that stands against it."""
    known = {ident for step in binding.steps for ident in step.decision.overrides or ()}
    standing = {step.decision.id for step in binding.standing}
    return {
        earlier.id: later
        for earlier, later in overridings(binding.steps)
        if later.id in standing and earlier.id not in known
        # Version 0.1.0 listed nothing, so nothing can be told of two of its decisions.
        if (earlier.overrides, later.overrides) != (None, None)
    }


def _effect(step: Step) -> tuple[object, ...]:
    return step.accepted, step.target, step.decision.universal
