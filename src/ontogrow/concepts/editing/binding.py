"""Ties the keys in the log to the classes of today's build.

A key is never read as a label while a class has that key. One that the build no longer has is matched to a
class that is only spelled differently, which then takes the key back so that its IRI lasts. Any other key
names a class that the decision itself keeps.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.workspace.decisions import CLASS_TARGETS, Decision, subject_of


class Step(NamedTuple):
    """A decision, with the build's names for what it decides on."""

    decision: Decision
    kind: str
    item: str
    target: str
    role: str
    accepted: bool

    @property
    def classes(self) -> list[str]:
        """The keys that it names."""
        if self.kind == "relation":
            return []
        return [self.item, self.target] if self.kind in CLASS_TARGETS and self.target else [self.item]


class Binding:
    def __init__(self, proposals: Proposals, decisions: Sequence[Decision]) -> None:
        self._proposals = proposals
        self.kept_keys: dict[str, str] = {}  # The key under which each class was first accepted.
        self.lost: set[str] = set()  # Classes of the seed that it no longer has.
        self._bound: dict[str, str] = {}
        self._unknown: dict[str, str] = {}  # By spelling, the first key given to a class of the user's own.
        self._renamed: dict[str, str] = {}  # The label that each class was last given.

        names = {name for decision in decisions for name in _names(decision) if name not in proposals.labels}
        labels = [decision.target for decision in decisions if decision.kind == "rename"]
        self._resolved = proposals.resolved(names)
        made = [decision.item for decision in decisions if labels]  # A new label is compared with these.
        self._spellings = proposals.spellings([*names, *labels, *made])
        self.steps = [self._step(decision) for decision in decisions]
        last = {subject_of(step): step for step in self.steps}
        self.standing = [step for step in self.steps if last[subject_of(step)] is step]

    def _step(self, decision: Decision) -> Step:
        kind, item, target, role = decision.kind, decision.item, decision.target, decision.role
        accepted = decision.verdict == "accept"
        if kind == "relation":
            term = self._resolved.get(target) or target
            return Step(decision, kind, item.lower(), term, role or "object", accepted)
        item = self._key(item, decision.item_iri, decision)
        if kind in CLASS_TARGETS and target:
            target = self._key(target, decision.target_iri, decision)
        if kind == "rename":
            self._renamed[item] = self._spellings[target]
        return Step(decision, kind, item, target, role, accepted)

    def _key(self, name: str, iri: str, decision: Decision) -> str:
        proposals, accepted = self._proposals, decision.verdict == "accept"
        if iri and iri in proposals.by_iri:
            return proposals.by_iri[iri]
        if name in proposals.labels:
            key = name
        elif decision.overrides is None and name not in self._bound and (bearer := self._bearer(name)):
            return bearer
        else:
            key = self._bound.get(name) or self._bound.setdefault(name, self._match(name, accepted=accepted))
        if iri and key not in proposals.labels:
            self.lost.add(key)
        if accepted and key not in proposals.seeded:
            self.kept_keys.setdefault(key, name)
        return key

    def _bearer(self, name: str) -> str | None:
        """Version 0.1.0 could log a class under the label that a rename had given it."""
        return next((key for key, label in self._renamed.items() if label == self._spellings[name]), None)

    def _match(self, name: str, *, accepted: bool) -> str:
        proposals, spelling, term = self._proposals, self._spellings[name], self._resolved[name]
        if term in proposals.labels:
            return term
        owner = proposals.owners.get(term or "")
        # The seed's own synonym is the seed's class. A term that was only matched to one stays apart.
        own = proposals.seed_names(owner) if owner and accepted else []
        if owner and spelling in map(proposals.spellings(own).get, own):
            return owner
        twins = proposals.spelled.get(spelling, [])
        if owner in twins:
            return owner
        # A term of its own that is rejected, or is no noun, leaves a class of like spelling alone.
        if twins and not (term == name and (not accepted or term in proposals.non_nouns)):
            return twins[0]
        return term or self._unknown.setdefault(spelling, name)


def _names(decision: Decision) -> list[str]:
    if decision.kind == "relation":
        return [decision.target]
    return (
        [decision.item, decision.target]
        if decision.kind in CLASS_TARGETS and decision.target
        else [decision.item]
    )
