"""The parent links of a build under edits. Only the classes that change are copied."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ontogrow.concepts.editing.binding import Step
from ontogrow.concepts.editing.proposals import Proposals

Pair = tuple[str, str]


class Link(NamedTuple):
    status: str  # "seed", "proposed" or "accepted".
    step: Step | None = None  # What accepted it.
    evidence: Pair | None = None  # The proposed link that speaks for it, if that joined other classes.
    origin: str = ""  # Why a link that no stage proposed is there: "inherited", "placement" or "head".
    score: float = 1.0


Follows = Callable[[Link], bool]
_SEED, _PROPOSED = Link("seed"), Link("proposed")


def any_link(link: Link) -> bool:
    return True


def is_firm(link: Link) -> bool:
    return link.status != "proposed"


def is_seeded(link: Link) -> bool:
    return link.status == "seed"


class Tree:
    def __init__(self, proposals: Proposals) -> None:
        self._proposals = proposals
        self.edited: dict[str, dict[str, Link]] = {}  # All the links of each class whose links changed.
        self._children: dict[str, dict[str, None]] = {}

    def parents(self, key: str) -> Mapping[str, Link]:
        if key in self.edited:
            return self.edited[key]
        return {up: _SEED if seeded else _PROPOSED for up, seeded in self._proposals.parents.get(key, ())}

    def kinds(self, key: str) -> dict[str, Link]:
        """Its parents, less the groups of things that only share a verb, which say nothing of its place."""
        return {up: link for up, link in self.parents(key).items() if up not in self._proposals.roles}

    def children(self, key: str) -> list[str]:
        return list(self._children[key] if key in self._children else self._proposals.children.get(key, ()))

    def join(self, child: str, parent: str, link: Link) -> None:
        self.edited[child] = {**self.parents(child), parent: link}
        self._own_children(parent)[child] = None

    def cut(self, child: str, parent: str) -> Link:
        links = self.edited[child] = dict(self.parents(child))
        del self._own_children(parent)[child]
        return links.pop(parent)

    def above(self, starts: Iterable[str], follows: Follows = any_link) -> dict[str, str | None]:
        """The starts and all that is above them, each with the class from which it was reached."""
        return _reach(starts, lambda key: (up for up, link in self.parents(key).items() if follows(link)))

    def below(self, start: str, follows: Follows = any_link) -> dict[str, str | None]:
        return _reach([start], lambda key: (c for c in self.children(key) if follows(self.parents(c)[key])))

    def path(self, low: str, high: str, follows: Follows = any_link) -> list[Pair]:
        """The links of a shortest way up from one class to another, lowest first; empty if there is none."""
        reached = self.above([low], follows)
        return _trail(reached, high)[::-1] if high in reached else []

    def clash(self, child: str, parent: str, follows: Follows = any_link) -> tuple[Pair, list[Pair]] | None:
        """Two disjoint classes that a link would put one class under, and the links that lead to them."""
        groups = self._proposals.disjoint
        gained = self.above([parent], follows) if groups else {}
        members = {group: key for key in gained for group in groups.get(key, ())}
        if not members:
            return None
        branch = self.below(child, follows)
        held = self.above(branch, follows)
        for key in held:
            for group in groups.get(key, ()):
                if key not in gained and (other := members.get(group)):
                    outward = _trail(held, key)[::-1]
                    inward = [(low, high) for high, low in _trail(branch, outward[0][0] if outward else key)]
                    return (key, other), outward + inward + _trail(gained, other)[::-1]
        return None

    def _own_children(self, key: str) -> dict[str, None]:
        if key not in self._children:
            self._children[key] = dict.fromkeys(self.children(key))
        return self._children[key]


def _reach(starts: Iterable[str], neighbours: Callable[[str], Iterator[str]]) -> dict[str, str | None]:
    reached: dict[str, str | None] = dict.fromkeys(starts)
    waiting = deque(reached)
    while waiting:
        for neighbour in neighbours(key := waiting.popleft()):
            if neighbour not in reached:
                reached[neighbour] = key
                waiting.append(neighbour)
    return reached


def _trail(reached: Mapping[str, str | None], end: str) -> list[Pair]:
    """The steps that led to `end`, last first."""
    steps = []
    while (before := reached[end]) is not None:
        steps.append((before, end))
        end = before
    return steps
