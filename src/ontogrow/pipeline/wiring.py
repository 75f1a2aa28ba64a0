"""Gives a stage what its parameters name, and nothing else.

A parameter names an earlier stage, a parsed table, a setting, `seed`, `lang`, `lexicon`, or a shared
function, whose own parameters are filled in the same way. A stage's cache key is made from the same names, so
it cannot read anything that its key leaves out.
"""

from collections.abc import Callable
from graphlib import TopologicalSorter
from inspect import signature
from typing import Any, TypeVar

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps import concepts, definitions, relations, seeding, statements, terms
from ontogrow.settings import Settings

Result = TypeVar("Result")

_MODULES = (terms, definitions, relations, concepts, seeding, statements)
_SHARED = {shared.__name__: shared for module in _MODULES for shared in getattr(module, "SHARED", ())}
_LABELS = {step: label for module in _MODULES for step, label in module.STAGES.items()}


def call(built: Snapshot, step: Callable[..., Result], **given: Any) -> Result:
    """Run a step on a build. `given` stands in for what the build holds under those names."""

    def value(name: str) -> Any:
        if name in given:
            return given[name]
        if name in _SHARED:
            return call(built, _SHARED[name], **given)
        if name in ("seed", "lang", "lexicon"):
            return getattr(built, name)
        if name in built.bundles:
            return built[name] if list(built.bundles[name].digests) == [name] else built.tables(name)
        return getattr(built.settings, name) if name in Settings.model_fields else built.scan(name)

    return step(*map(value, signature(step).parameters))


def reads(step: Callable[..., Any]) -> list[str]:
    """All the names that a step takes, itself or through shared functions."""
    names = signature(step).parameters
    return sorted({read for name in names for read in (reads(_SHARED[name]) if name in _SHARED else [name])})


def stages() -> dict[Callable[..., Any], str]:
    """Every stage with its progress label, each after those that it reads."""
    named = {step.__name__: step for step in _LABELS}

    order = TopologicalSorter(
        {name: [read for read in reads(step) if read in named] for name, step in named.items()}
    )
    return {named[name]: _LABELS[named[name]] for name in order.static_order()}
