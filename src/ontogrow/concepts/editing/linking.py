"""Decisions on parent links. The tree never gets a cycle, nor a class under two disjoint classes."""

from ontogrow.concepts.editing.binding import Step
from ontogrow.concepts.editing.classes import EDIT_THE_SEED, MIN_PLACEMENT_SCORE, Classes, ContradictionError
from ontogrow.concepts.editing.tree import Link, Pair, is_firm, is_seeded


def accept_link(classes: Classes, step: Step) -> None:
    child, tree = classes.keep(step.item, step), classes.tree
    parent = classes.keep(step.target, step) if step.target else None
    if parent is None:
        if seeded := [up for up, link in tree.parents(child).items() if is_seeded(link)]:
            raise ContradictionError(_seed_has(classes, child, seeded[0]))
    elif child == parent:
        raise ContradictionError(f"{classes.label(child)!r} cannot be its own parent")
    elif parent in classes.proposals.individuals:
        raise ContradictionError(f"{classes.label(parent)!r} is an individual, so nothing is a kind of it")
    else:
        _check_firm_links(classes, child, parent, step)
    classes.accepted.add(child)
    known = tree.parents(child).get(parent or "")
    replaced = [] if known else [up for up, link in tree.kinds(child).items() if not is_firm(link)]
    for up in replaced:
        tree.cut(child, up)
    if parent is None:
        classes.top.add(child)
        return
    orphans = make_way(classes, child, parent, step)
    if not (known and is_seeded(known)):
        tree.join(child, parent, Link("accepted", step, known.evidence if known else None))
    classes.top.discard(child)
    classes.refused.discard((child, parent))
    for orphan, lost in orphans:
        hand_up(classes, orphan, lost, replaced)


def reject_link(classes: Classes, step: Step) -> None:
    child, parent, tree = classes.current(step.item), classes.current(step.target), classes.tree
    if tree.path(child, parent, is_seeded):
        raise ContradictionError(_seed_has(classes, child, parent))
    if not step.decision.edit:  # To move a class away from a parent is not to rule that parent out.
        classes.refused.add((child, parent))
    for up, link in list(tree.parents(child).items()):  # Nor may it come back by way of a chain.
        if up == parent or (not is_firm(link) and tree.path(up, parent)):
            tree.cut(child, up)


def hand_up(classes: Classes, child: str, lost: Link, parents: list[str]) -> None:
    """Proposes these parents for a class in place of the link that it has lost."""
    for parent in parents:
        refused = (child, parent) in classes.refused and not is_firm(lost)
        if not refused and parent not in classes.tree.above([child]) and classes.fits(child, parent):
            classes.tree.join(child, parent, Link("proposed", origin="inherited", score=MIN_PLACEMENT_SCORE))


def refuse_clash(classes: Classes, child: str, parent: str, how: str) -> None:
    if clash := classes.tree.clash(child, parent, is_firm):
        one, other = map(classes.label, clash[0])
        raise ContradictionError(
            f"{how}, a class would be both {one!r} and {other!r}, which the seed declares disjoint"
        )


def make_way(classes: Classes, child: str, parent: str, step: Step) -> list[tuple[str, Link]]:
    """Cuts the proposed links that rule a link out, and returns the classes cut out of a cycle."""
    low, high, orphans = classes.label(child), classes.label(parent), []
    while path := classes.tree.path(parent, child):
        orphans.append(cut_proposed(classes, path, step, f"{high!r} is under {low!r}. Move it out first"))
    while clash := classes.tree.clash(child, parent):
        one, other = map(classes.label, clash[0])
        reason = f"a class would be both {one!r} and {other!r}, which the seed declares disjoint"
        cut_proposed(classes, clash[1], step, reason)
    return orphans


def cut_proposed(classes: Classes, path: list[Pair], step: Step, reason: str) -> tuple[str, Link]:
    low, high = next(pair for pair in path if not is_firm(classes.tree.parents(pair[0])[pair[1]]))
    # To accept a link is to turn down what is proposed against it, if that concerns no third class.
    if step.kind != "parent" or step.decision.edit or low not in map(classes.current, step.classes):
        classes.displaced.setdefault(step.decision.id, reason)
    return low, classes.tree.cut(low, high)


def _check_firm_links(classes: Classes, child: str, parent: str, step: Step) -> None:
    """Refuses what the seed rules out. An older decision that closes a cycle loses its link."""
    tree, low, high = classes.tree, classes.label(child), classes.label(parent)
    if tree.path(parent, child, is_seeded):
        raise ContradictionError(f"the seed has {high!r} under {low!r}, so this link would make a cycle")
    refuse_clash(classes, child, parent, f"with {low!r} under {high!r}")
    while path := tree.path(parent, child, is_firm):
        older = tree.cut(*next(pair for pair in path if tree.parents(pair[0])[pair[1]].step)).step
        assert older is not None
        classes.opposed[older.decision.id] = step.decision.id
        classes.contradicted[older.decision.id] = (
            f"with this link, {step.decision.author}'s putting {low!r} under {high!r} makes a cycle"
        )


def _seed_has(classes: Classes, child: str, parent: str) -> str:
    return f"the seed has {classes.label(child)!r} under {classes.label(parent)!r}, and {EDIT_THE_SEED}"
