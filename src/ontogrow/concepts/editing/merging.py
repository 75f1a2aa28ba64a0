"""Renames and merges. No two classes come to share a label."""

from ontogrow.concepts.editing.binding import Step
from ontogrow.concepts.editing.classes import EDIT_THE_SEED, Classes, ContradictionError
from ontogrow.concepts.editing.linking import cut_proposed, make_way, refuse_clash
from ontogrow.concepts.editing.tree import Follows, Pair, any_link, is_firm


def rename(classes: Classes, step: Step) -> None:
    key, proposals = classes.keep(step.item, step), classes.proposals
    for other in [other for other in classes.bearers(proposals.spelling(step.target)) if other != key]:
        reason = f"there is already a class {classes.label(other)!r}. Merge the two, or choose another name"
        if other in classes.named or other in proposals.seeded:
            raise ContradictionError(reason)
        _fold(classes, other, key, step)  # New text has brought a class of the name that the user chose.
        classes.displaced[step.decision.id] = reason
    classes.accepted.add(key)
    classes.labels[key] = step.target


def merge(classes: Classes, step: Step) -> None:
    source, into = classes.keep(step.item, step), classes.keep(step.target, step)
    if source == into:
        return
    if {source, into} <= classes.proposals.seeded:
        both = f"{classes.label(source)!r} and {classes.label(into)!r}"
        raise ContradictionError(f"{both} are both the seed's, and {EDIT_THE_SEED}")
    if source in classes.proposals.seeded:
        source, into = into, source
    _fold(classes, source, into, step)
    classes.accepted.add(into)


def _fold(classes: Classes, source: str, into: str, step: Step) -> None:
    """The class that remains takes the other's place only if it has none, or lay under the other."""
    tree, names = classes.tree, f"{classes.label(source)!r} and {classes.label(into)!r}"
    if into in classes.proposals.individuals and tree.children(source):
        raise ContradictionError(f"{classes.label(into)!r} is an individual, so nothing is a kind of it")
    if path := _detour(classes, source, into, is_firm):
        raise ContradictionError(f"{classes.label(path[0][1])!r} lies between {names}. Move it first")
    refuse_clash(classes, source, into, f"with {names} merged")
    while path := _detour(classes, source, into, any_link):
        cut_proposed(
            classes, path, step, f"{classes.label(path[0][1])!r} lies between {names}. Move it first"
        )
    rises = source in tree.parents(into)
    if rises:
        tree.cut(into, source)
    fixed = into in classes.proposals.seeded
    placeless = (rises or not tree.kinds(into)) and into not in classes.top
    above = {parent: tree.cut(source, parent) for parent in list(tree.parents(source))}
    make_way(classes, source, into, step)
    for child in tree.children(source):
        link = tree.cut(child, source)
        known = tree.parents(child).get(into)
        if known is None or (is_firm(link) and not is_firm(known)):
            tree.join(child, into, link._replace(evidence=link.evidence or (child, source)))
    for parent, link in above.items():
        vouched = link.step is not None and not link.step.decision.edit
        wanted = not fixed and (placeless or vouched) and (into, parent) not in classes.refused
        if wanted and parent not in tree.above([into]) and classes.fits(into, parent):
            tree.join(into, parent, link._replace(evidence=link.evidence or (source, parent)))
    classes.merged[source] = into


def _detour(classes: Classes, one: str, other: str, follows: Follows) -> list[Pair]:
    """A way up from either class to the other that passes through a third."""
    for low, high in ((one, other), (other, one)):
        for up, link in classes.tree.parents(low).items():
            if follows(link) and (rest := classes.tree.path(up, high, follows)):
                return [(low, up), *rest]
    return []
