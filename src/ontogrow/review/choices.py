"""Turns the names that a user typed into keys, before anything is recorded."""

from collections.abc import Sequence

from ontogrow.errors import InputError
from ontogrow.review.rows import Row, parse
from ontogrow.review.state import State
from ontogrow.workspace.decisions import CLASS_TARGETS, Choice, subject_of


class Keyed:
    """Choices under the project's keys, in the order of their rows."""

    def __init__(self, state: State, rows: Sequence[Row]) -> None:
        self._state, self._names = state, state.names
        self._typed, self._places = [parse(row) for row in rows], [row.place for row in rows]
        labels = [name for choice in self._typed for name in _class_names(choice)]
        self._classes = self._names.classes(labels)
        objects = [choice.target for choice in self._typed if choice.kind == "relation"]
        rejected = [c.item for c in self._typed if (c.kind, c.verdict) == ("term", "reject")]
        self._terms = self._names.terms([*objects, *rejected, *(set(labels) - self._classes.keys())])
        self._terms |= self._terms_of_classes([name for name in objects if name not in self._terms])
        pairs = [(c.item.lower(), self._term(c.target)) for c in self._typed if c.kind == "relation"]
        self._roles = self._names.roles(pairs)
        self.choices = []
        for typed in self._typed:
            self.choices.append(choice := self._keyed(typed))
            if choice.kind == "rename":  # Later rows may use the new label.
                self._classes.setdefault(choice.target, choice.item)
        known = self._classes.keys() | self._terms.keys() | state.replay.removed
        self.unknown = [name for name in dict.fromkeys([*labels, *objects]) if name not in known]

    def checked(self) -> dict[Choice, str]:
        """Each distinct choice with its place. One bad row refuses them all."""
        settled: dict[tuple[str, ...], Choice] = {}
        places: dict[Choice, str] = {}
        made = {c.item for c in self._typed if c.kind == "term"}
        made |= {name for c in self._typed if c.kind == "parent" for name in _class_names(c)}
        missing = set(self.unknown) - made
        for place, typed, choice in zip(self._places, self._typed, self.choices, strict=True):
            if choice.kind == "relation" and "|" in choice.role:
                raise InputError(
                    f"{place}{choice.item} takes {choice.target} as {choice.role}. Give the role."
                )
            if choice.kind in ("parent", "merge") and choice.item == choice.target:
                raise InputError(f"{place}{typed.item!r} and {typed.target!r} are the same class.")
            if absent := [name for name in _class_names(typed) if name in missing]:
                raise InputError(f"{place}the project has no class {absent[0]!r}. `review add` makes one.")
            if settled.setdefault(subject_of(choice), choice) != choice:
                raise InputError(f"{place}an earlier row says otherwise of {typed.item!r}. Keep one of them.")
            places.setdefault(choice, place)
        self._refuse_taken_names(places)
        return places

    def _term(self, name: str) -> str:
        return self._terms.get(name, name)

    def _key(self, name: str) -> str:
        return self._classes.get(name) or self._term(name)

    def _terms_of_classes(self, names: list[str]) -> dict[str, str]:
        """A relation's object may be given by the label that its class has now."""
        keys = self._names.classes(names)
        return {name: terms[0] for name, key in keys.items() if (terms := self._state.concept(key)["terms"])}

    def _keyed(self, choice: Choice) -> Choice:
        kind, item, target = choice[:3]
        if kind == "relation":
            item, target = item.lower(), self._term(target)
            found = self._roles.get((item, target), {"object"})
            role = choice.role or ("object" if "object" in found else "|".join(sorted(found)))
            return choice._replace(item=item, target=target, role=role)
        if kind == "term" and choice.verdict == "reject":
            return choice._replace(item=self._rejected(item))
        key = (kind == "merge" and self._state.merged(item)) or self._key(item)
        target = self._key(target) if kind in CLASS_TARGETS else target
        if kind == "merge" and list(self._names.seed_iris([key, target])) == [key]:
            key, target = target, key  # The seed's class is the one that remains.
        role = self._names.predicate(choice.role) if kind == "statement" else ""
        return choice._replace(item=key, target=target, role=role)

    def _rejected(self, name: str) -> str:
        """A class, or just one of its further terms."""
        key, term = self._classes.get(name), self._terms.get(name)
        if merged := self._state.merged(name):
            return merged
        if key is None or term in (None, key):
            return self._key(name)
        assert term is not None
        row = self._state.concept(key)
        if term == name and term not in row["terms"] and name not in (key, row["label"]):
            return term
        spellings = self._state.proposals.spellings([term, key, row["label"]])
        further = term in row["terms"] and spellings[term] not in (spellings[key], spellings[row["label"]])
        return term if further and name != row["label"] and (len(row["terms"]) > 1 or row["iri"]) else key

    def _refuse_taken_names(self, places: dict[Choice, str]) -> None:
        """Names are unique up to case, plural and variant. A class that was renamed gives its old one up."""
        naming = [c for c in places if c.kind in ("rename", "synonym") and c.verdict == "accept"]
        if not naming:
            return
        view = self._state.view
        holders = self._names.classes(choice.target for choice in naming)
        freed = {
            *view["decisions"].filter(kind="rename")["item"],
            *(c.item for c in naming if c.kind == "rename"),
        }
        removed = {c.item for c in places if (c.kind, c.verdict) == ("term", "reject")}
        for choice in naming:
            holder = holders.get(choice.target, choice.item)
            if holder == choice.item or holder in removed or (choice.kind == "rename" and holder in freed):
                continue
            offered = self._state.rows("annotations", concept=choice.item, text=choice.target)
            if choice.kind == "rename" or not offered:
                raise InputError(
                    f"{places[choice]}{choice.target!r} already names the class "
                    f"{self._names.label(holder)!r}. Merge the two, or choose another name."
                )


def _class_names(choice: Choice) -> list[str]:
    if choice.kind == "relation":
        return []
    return [choice.item, choice.target] if choice.kind in CLASS_TARGETS else [choice.item]
