"""Takes the decisions in order, each on the classes as the earlier ones left them.

The seed outranks a decision, and a decision outranks a proposal. A proposal that stands in a decision's way
gives way, and is listed in `displaced`. A decision that the seed or another decision rules out has no effect,
and is listed in `contradicted`; of two links that oppose each other, that is the older.
"""

from collections.abc import Sequence

from ontogrow.concepts.editing.binding import Binding, Step
from ontogrow.concepts.editing.classes import EDIT_THE_SEED, Classes, ContradictionError
from ontogrow.concepts.editing.linking import accept_link, hand_up, reject_link
from ontogrow.concepts.editing.merging import merge, rename
from ontogrow.concepts.editing.overriding import disputes
from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.concepts.editing.tree import is_seeded
from ontogrow.workspace.decisions import Decision


class Replay(Classes):
    """The classes after every decision."""

    def __init__(self, proposals: Proposals, decisions: Sequence[Decision]) -> None:
        super().__init__(proposals, Binding(proposals, decisions))
        self.verdicts: list[Step] = []  # On relations, statements, definitions and synonyms.
        self.disputed = disputes(self.binding)

        steps, standing = self.binding.steps, {step.decision.id for step in self.binding.standing}
        wanted = {key for s in steps if s.accepted and s.decision.edit != "learned" for key in s.classes}
        for step in steps:
            # A removal or a merge is corrected by taking it back, since no later step could reverse it.
            final = step.kind == "merge" or (step.kind == "term" and not step.accepted)
            outvoted = step.decision.edit == "learned" and step.item in wanted
            if not final or (step.decision.id in standing and not outvoted):
                self._take(step)
        self.contradicted = {ident: why for ident, why in self.contradicted.items() if ident in standing}

    def _take(self, step: Step) -> None:
        before = len(self.made)
        try:
            if step.kind == "term":
                (self._accept_term if step.accepted else self._reject_term)(step)
            elif step.kind == "parent":
                (accept_link if step.accepted else reject_link)(self, step)
            elif step.kind == "rename":
                rename(self, step)
            elif step.kind == "merge":
                merge(self, step)
            else:
                self._judge(step)
        except ContradictionError as error:
            self.contradicted[step.decision.id] = str(error)
        for key in list(self.made)[before:] if len(self.made) > before else ():
            waiting = self.exists(key) and key not in self.top and not self.tree.parents(key)
            if waiting and (found := self.likeliest_parent(key)):
                self.tree.join(key, *found)

    def _accept_term(self, step: Step) -> None:
        if step.item in self.proposals.labels or step.item not in self.proposals.non_nouns:
            key = self.keep(step.item, step)
            if step.decision.edit != "learned":
                self.accepted.add(key)

    def _reject_term(self, step: Step) -> None:
        key, tree = step.item, self.tree
        if key in self.proposals.seeded:
            raise ContradictionError(f"{self.label(key)!r} is a class of the seed, and {EDIT_THE_SEED}")
        if self.exists(key):
            if any(is_seeded(tree.parents(child)[key]) for child in tree.children(key)):
                raise ContradictionError(f"the seed has classes under {self.label(key)!r}")
            above = list(tree.kinds(key))
            for parent in list(tree.parents(key)):
                tree.cut(key, parent)
            for child in tree.children(key):
                hand_up(self, child, tree.cut(child, key), above)
        self.removed.add(key)

    def _judge(self, step: Step) -> None:
        proposals = self.proposals
        asked = step.accepted and step.decision.edit != "learned"
        if step.kind == "relation" and asked and step.target not in proposals.non_nouns:
            self.keep(proposals.owners.get(step.target, step.target), step)
        keys = [self.keep(key, step) if step.accepted else self.current(key) for key in step.classes]
        if step.kind in ("definition", "synonym") and keys[0] in proposals.seeded:
            own = proposals.hierarchy.concepts.filter(concept=keys[0])["definition"].item()
            if step.kind == "definition" and own and step.accepted != (step.target == own):
                raise ContradictionError(f"the seed defines {self.label(keys[0])!r}, and {EDIT_THE_SEED}")
            if step.kind == "synonym" and not step.accepted and step.target in proposals.seed_names(keys[0]):
                raise ContradictionError(f"{step.target!r} is a name in the seed, and {EDIT_THE_SEED}")
        if step.accepted and step.kind in ("definition", "synonym"):
            self.accepted.add(keys[0])
        self.verdicts.append(step)
