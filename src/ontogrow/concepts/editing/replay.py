"""Takes the decisions in order, each on the classes as the earlier ones left them.

The seed outranks a decision, and a decision outranks a proposal. A proposal that stands in a decision's way
gives way, and is listed in `displaced`. A decision that the seed or another decision rules out has no effect,
and is listed in `contradicted`; of two links that oppose each other, that is the older.
"""

from collections.abc import Sequence

from ontogrow.concepts.editing.binding import Binding, Step
from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.concepts.editing.tree import Follows, Link, Pair, Tree, any_link, is_firm, is_seeded
from ontogrow.languages.heads import head_phrases
from ontogrow.workspace.decisions import Decision

MIN_PLACEMENT_SCORE = 0.5  # Below it, an accepted term goes under its head noun, or waits.
_EDIT_THE_SEED = "ontogrow never changes the seed's axioms: edit the seed and build again"


class _ContradictionError(Exception):
    """Raised before a decision has changed any link or name."""


class Replay:
    """The state of the classes after every decision. Keys are those of the proposals."""

    def __init__(self, proposals: Proposals, decisions: Sequence[Decision]) -> None:
        self.proposals, self.binding = proposals, Binding(proposals, decisions)
        self.tree = Tree(proposals)
        self.made: dict[str, bool] = {}  # The classes that no stage proposes, and whether a person asked.
        self.accepted: set[str] = set()
        self.labels: dict[str, str] = {}
        self.merged: dict[str, str] = {}
        self.removed: dict[str, Step] = {}  # Classes and terms.
        self.top: set[str] = set()
        self.refused: set[Pair] = set()  # The links that are rejected.
        self.verdicts: list[Step] = []  # On relations, statements, definitions and synonyms.
        self.contradicted: dict[str, str] = {}  # Reasons, by the id of the decision.
        self.opposed: dict[str, str] = {}  # The later decision that took each contradicted link away.
        self.displaced: dict[str, str] = {}

        steps, standing = self.binding.steps, {step.decision.id for step in self.binding.standing}
        self._named = {key for step in steps for key in step.classes}
        wanted = {key for s in steps if s.accepted and s.decision.edit != "learned" for key in s.classes}
        for step in steps:
            # A removal or a merge is corrected by taking it back, since no later step could reverse it.
            final = step.kind == "merge" or (step.kind == "term" and not step.accepted)
            outvoted = step.decision.edit == "learned" and step.item in wanted
            if not final or (step.decision.id in standing and not outvoted):
                self._take(step)
        self.contradicted = {ident: why for ident, why in self.contradicted.items() if ident in standing}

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

    def _take(self, step: Step) -> None:
        before = len(self.made)
        try:
            if step.kind == "term":
                (self._accept_term if step.accepted else self._reject_term)(step)
            elif step.kind == "parent":
                (self._accept_link if step.accepted else self._reject_link)(step)
            elif step.kind == "rename":
                self._rename(step)
            elif step.kind == "merge":
                self._merge(step)
            else:
                self._judge(step)
        except _ContradictionError as error:
            self.contradicted[step.decision.id] = str(error)
        for key in list(self.made)[before:] if len(self.made) > before else ():
            waiting = self.exists(key) and key not in self.top and not self.tree.parents(key)
            if waiting and (found := self.likeliest_parent(key)):
                self.tree.join(key, *found)

    def _keep(self, name: str, step: Step) -> str:
        """The class that an accepted decision names. It is made if no stage proposes it any more."""
        key = self.current(name)
        if key in self.removed:
            raise _ContradictionError(f"{self.label(key)!r} is rejected. Accept that term again first")
        if key in self.binding.lost:
            raise _ContradictionError(f"the seed no longer has {key!r}")
        if key not in self.proposals.labels:
            self.made[key] = self.made.get(key, False) or step.decision.edit != "learned"
        return key

    def _accept_term(self, step: Step) -> None:
        if step.item in self.proposals.labels or step.item not in self.proposals.non_nouns:
            key = self._keep(step.item, step)
            if step.decision.edit != "learned":
                self.accepted.add(key)

    def _reject_term(self, step: Step) -> None:
        key, tree = step.item, self.tree
        if key in self.proposals.seeded:
            raise _ContradictionError(f"{self.label(key)!r} is a class of the seed, and {_EDIT_THE_SEED}")
        if self.exists(key):
            if any(is_seeded(tree.parents(child)[key]) for child in tree.children(key)):
                raise _ContradictionError(f"the seed has classes under {self.label(key)!r}")
            above = list(tree.kinds(key))
            for parent in list(tree.parents(key)):
                tree.cut(key, parent)
            for child in tree.children(key):
                self._hand_up(child, tree.cut(child, key), above)
        self.removed[key] = step

    def _hand_up(self, child: str, lost: Link, parents: list[str]) -> None:
        for parent in parents:
            refused = (child, parent) in self.refused and not is_firm(lost)
            if not refused and parent not in self.tree.above([child]) and self.fits(child, parent):
                self.tree.join(child, parent, Link("proposed", origin="inherited", score=MIN_PLACEMENT_SCORE))

    def fits(self, child: str, parent: str) -> bool:
        return child not in self.tree.above([parent]) and not self.tree.clash(child, parent)

    def _accept_link(self, step: Step) -> None:
        child, tree = self._keep(step.item, step), self.tree
        parent = self._keep(step.target, step) if step.target else None
        if parent is None:
            if seeded := [up for up, link in tree.parents(child).items() if is_seeded(link)]:
                raise _ContradictionError(self._seed_has(child, seeded[0]))
        elif child == parent:
            raise _ContradictionError(f"{self.label(child)!r} cannot be its own parent")
        elif parent in self.proposals.individuals:
            raise _ContradictionError(f"{self.label(parent)!r} is an individual, so nothing is a kind of it")
        else:
            self._check_firm_links(child, parent, step)
        self.accepted.add(child)
        known = tree.parents(child).get(parent or "")
        replaced = [] if known else [up for up, link in tree.kinds(child).items() if not is_firm(link)]
        for up in replaced:
            tree.cut(child, up)
        if parent is None:
            self.top.add(child)
            return
        orphans = self._make_way(child, parent, step)
        if not (known and is_seeded(known)):
            tree.join(child, parent, Link("accepted", step, known.evidence if known else None))
        self.top.discard(child)
        self.refused.discard((child, parent))
        for orphan, lost in orphans:
            self._hand_up(orphan, lost, replaced)

    def _check_firm_links(self, child: str, parent: str, step: Step) -> None:
        """Refuses what the seed rules out. An older decision that closes a cycle loses its link."""
        tree, low, high = self.tree, self.label(child), self.label(parent)
        if tree.path(parent, child, is_seeded):
            raise _ContradictionError(f"the seed has {high!r} under {low!r}, so this link would make a cycle")
        self._refuse_clash(child, parent, f"with {low!r} under {high!r}")
        while path := tree.path(parent, child, is_firm):
            older = tree.cut(*next(pair for pair in path if tree.parents(pair[0])[pair[1]].step)).step
            assert older is not None
            self.opposed[older.decision.id] = step.decision.id
            self.contradicted[older.decision.id] = (
                f"with this link, {step.decision.author}'s putting {low!r} under {high!r} makes a cycle"
            )

    def _refuse_clash(self, child: str, parent: str, how: str) -> None:
        if clash := self.tree.clash(child, parent, is_firm):
            one, other = map(self.label, clash[0])
            raise _ContradictionError(
                f"{how}, a class would be both {one!r} and {other!r}, which the seed declares disjoint"
            )

    def _make_way(self, child: str, parent: str, step: Step) -> list[tuple[str, Link]]:
        """Cuts the proposed links that rule a link out, and returns the classes cut out of a cycle."""
        low, high, orphans = self.label(child), self.label(parent), []
        while path := self.tree.path(parent, child):
            orphans.append(self._cut_proposed(path, step, f"{high!r} is under {low!r}. Move it out first"))
        while clash := self.tree.clash(child, parent):
            one, other = map(self.label, clash[0])
            reason = f"a class would be both {one!r} and {other!r}, which the seed declares disjoint"
            self._cut_proposed(clash[1], step, reason)
        return orphans

    def _cut_proposed(self, path: list[Pair], step: Step, reason: str) -> tuple[str, Link]:
        low, high = next(pair for pair in path if not is_firm(self.tree.parents(pair[0])[pair[1]]))
        # To accept a link is to turn down what is proposed against it, if that concerns no third class.
        if step.kind != "parent" or step.decision.edit or low not in map(self.current, step.classes):
            self.displaced.setdefault(step.decision.id, reason)
        return low, self.tree.cut(low, high)

    def _reject_link(self, step: Step) -> None:
        child, parent, tree = self.current(step.item), self.current(step.target), self.tree
        if tree.path(child, parent, is_seeded):
            raise _ContradictionError(self._seed_has(child, parent))
        if not step.decision.edit:  # To move a class away from a parent is not to rule that parent out.
            self.refused.add((child, parent))
        for up, link in list(tree.parents(child).items()):  # Nor may it come back by way of a chain.
            if up == parent or (not is_firm(link) and tree.path(up, parent)):
                tree.cut(child, up)

    def _seed_has(self, child: str, parent: str) -> str:
        return f"the seed has {self.label(child)!r} under {self.label(parent)!r}, and {_EDIT_THE_SEED}"

    def _rename(self, step: Step) -> None:
        key, proposals = self._keep(step.item, step), self.proposals
        for other in [other for other in self.bearers(proposals.spelling(step.target)) if other != key]:
            reason = f"there is already a class {self.label(other)!r}. Merge the two, or choose another name"
            if other in self._named or other in proposals.seeded:
                raise _ContradictionError(reason)
            self._fold(other, key, step)  # New text has brought a class of the name that the user chose.
            self.displaced[step.decision.id] = reason
        self.accepted.add(key)
        self.labels[key] = step.target

    def _merge(self, step: Step) -> None:
        source, into = self._keep(step.item, step), self._keep(step.target, step)
        if source == into:
            return
        if {source, into} <= self.proposals.seeded:
            both = f"{self.label(source)!r} and {self.label(into)!r}"
            raise _ContradictionError(f"{both} are both the seed's, and {_EDIT_THE_SEED}")
        if source in self.proposals.seeded:
            source, into = into, source
        self._fold(source, into, step)
        self.accepted.add(into)

    def _fold(self, source: str, into: str, step: Step) -> None:
        """The class that remains takes the other's place only if it has none, or lay under the other."""
        tree, names = self.tree, f"{self.label(source)!r} and {self.label(into)!r}"
        if into in self.proposals.individuals and tree.children(source):
            raise _ContradictionError(f"{self.label(into)!r} is an individual, so nothing is a kind of it")
        if path := self._detour(source, into, is_firm):
            raise _ContradictionError(f"{self.label(path[0][1])!r} lies between {names}. Move it first")
        self._refuse_clash(source, into, f"with {names} merged")
        while path := self._detour(source, into, any_link):
            self._cut_proposed(path, step, f"{self.label(path[0][1])!r} lies between {names}. Move it first")
        rises = source in tree.parents(into)
        if rises:
            tree.cut(into, source)
        fixed = into in self.proposals.seeded
        placeless = (rises or not tree.kinds(into)) and into not in self.top
        above = {parent: tree.cut(source, parent) for parent in list(tree.parents(source))}
        self._make_way(source, into, step)
        for child in tree.children(source):
            link = tree.cut(child, source)
            known = tree.parents(child).get(into)
            if not (known and is_firm(known)) if is_firm(link) else not known:
                tree.join(child, into, link._replace(evidence=link.evidence or (child, source)))
        for parent, link in above.items():
            vouched = link.step is not None and not link.step.decision.edit
            wanted = not fixed and (placeless or vouched) and (into, parent) not in self.refused
            if wanted and parent not in tree.above([into]) and self.fits(into, parent):
                tree.join(into, parent, link._replace(evidence=link.evidence or (source, parent)))
        self.merged[source] = into

    def _detour(self, one: str, other: str, follows: Follows) -> list[Pair]:
        """A way up from either class to the other that passes through a third."""
        for low, high in ((one, other), (other, one)):
            for up, link in self.tree.parents(low).items():
                if follows(link) and (rest := self.tree.path(up, high, follows)):
                    return [(low, up), *rest]
        return []

    def _judge(self, step: Step) -> None:
        proposals = self.proposals
        asked = step.accepted and step.decision.edit != "learned"
        if step.kind == "relation" and asked and step.target not in proposals.non_nouns:
            self._keep(proposals.owners.get(step.target, step.target), step)
        keys = [self._keep(key, step) if step.accepted else self.current(key) for key in step.classes]
        if step.kind in ("definition", "synonym") and keys[0] in proposals.seeded:
            own = proposals.hierarchy.concepts.filter(concept=keys[0])["definition"].item()
            if step.kind == "definition" and own and step.accepted != (step.target == own):
                raise _ContradictionError(f"the seed defines {self.label(keys[0])!r}, and {_EDIT_THE_SEED}")
            if step.kind == "synonym" and not step.accepted and step.target in proposals.seed_names(keys[0]):
                raise _ContradictionError(f"{step.target!r} is a name in the seed, and {_EDIT_THE_SEED}")
        if step.accepted and step.kind in ("definition", "synonym"):
            self.accepted.add(keys[0])
        self.verdicts.append(step)
