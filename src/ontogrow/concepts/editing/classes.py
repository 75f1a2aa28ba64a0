"""The classes of a build while decisions are applied to them. Keys are those of the proposals."""

from ontogrow.concepts.editing.binding import Binding, Step
from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.concepts.editing.tree import Link, Pair, Tree
from ontogrow.languages.heads import head_phrases

MIN_PLACEMENT_SCORE = 0.5  # Below it, an accepted term goes under its head noun, or waits.
EDIT_THE_SEED = "ontogrow never changes the seed's axioms: edit the seed and build again"


class ContradictionError(Exception):
    """A decision cannot take effect. It is raised before the decision has changed any link or name."""


class Classes:
    def __init__(self, proposals: Proposals, binding: Binding) -> None:
        self.proposals, self.binding, self.tree = proposals, binding, Tree(proposals)
        self.named = {key for step in binding.steps for key in step.classes}
        self.made: dict[str, bool] = {}  # The classes that no stage proposes, and whether a person asked.
        self.accepted: set[str] = set()
        self.labels: dict[str, str] = {}
        self.merged: dict[str, str] = {}
        self.removed: set[str] = set()  # Classes and terms.
        self.top: set[str] = set()
        self.refused: set[Pair] = set()  # The links that are rejected.
        self.contradicted: dict[str, str] = {}  # Reasons, by the id of the decision.
        self.opposed: dict[str, str] = {}  # The later decision that took each contradicted link away.
        self.displaced: dict[str, str] = {}  # What stood in a decision's way, by its id.

    def current(self, key: str) -> str:
        while key in self.merged:
            key = self.merged[key]
        return key

    def exists(self, key: str) -> bool:
        known = key in self.proposals.labels or key in self.made
        return known and key not in self.removed and key not in self.merged

    def label(self, key: str) -> str:
        kept = self.binding.kept_keys.get(key, key)
        return self.labels.get(key) or (kept if kept != key else self.proposals.labels.get(key, key))

    def bearers(self, spelling: str) -> list[str]:
        """The classes whose label is spelled so."""
        proposed = [key for key in self.proposals.spelled.get(spelling, ()) if key not in self.labels]
        own = {key: self.label(key) for key in (*self.made, *self.labels)}
        spellings = self.proposals.spellings(own.values())
        given = [key for key, label in own.items() if spellings[label] == spelling]
        return [key for key in (*proposed, *given) if self.exists(key)]

    def keep(self, name: str, step: Step) -> str:
        """The class that an accepted decision names. It is made if no stage proposes it any more."""
        key = self.current(name)
        if key in self.removed:
            raise ContradictionError(f"{self.label(key)!r} is rejected. Accept that term again first")
        if key in self.binding.lost:
            raise ContradictionError(f"the seed no longer has {key!r}")
        if key not in self.proposals.labels:
            if self.labels and key not in self.made and self.bearers(self.proposals.spelling(key)):
                raise ContradictionError(f"another class has been given the name {key!r}")
            self.made[key] = self.made.get(key, False) or step.decision.edit != "learned"
        return key

    def fits(self, child: str, parent: str) -> bool:
        return child not in self.tree.above([parent]) and not self.tree.clash(child, parent)

    def likeliest_parent(self, key: str) -> tuple[str, Link] | None:
        """For a term that becomes a class."""
        proposals = self.proposals
        ranked = [
            (up, score) for up, score in proposals.placements.get(key, ()) if score >= MIN_PLACEMENT_SCORE
        ]
        options = [(up, Link("proposed", origin="placement", score=score)) for up, score in ranked]
        for phrase in head_phrases(key, proposals.lang) if key not in proposals.individuals else ():
            for name in (phrase, phrase.lower()):
                head = Link("proposed", origin="head", score=MIN_PLACEMENT_SCORE)
                options.append((proposals.owners.get(name, name), head))
        for parent, link in options:
            parent = self.current(parent)
            usable = self.exists(parent) and parent not in proposals.individuals
            if usable and (key, parent) not in self.refused and self.fits(key, parent):
                return parent, link
        return None
