"""Turns the groups that no kind names into roles, in a branch of their own."""

from collections.abc import Sequence

from ontogrow.concepts.groups import Group
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link
from ontogrow.concepts.wording import WORDINGS, role_label

_SIZES = range(3, 13)  # What takes more members is a light verb.
_DEFINING = 0.25  # The share of its members' uses that a role's verbs must have,
_TELLING = 10  # and how many times their share of all uses that must be.


def role_classes(
    groups: Sequence[Group],
    concepts: Sequence[Concept],
    kinds: Sequence[Link],
    people: set[str],
    lang: str,
    limit: int,
) -> tuple[list[Concept], list[Link]]:
    """At most `limit` classes, the root among them. No two roles share a verb or half of their members.

    A class with unlike kinds below it joins no role, since they would all inherit it.
    """
    broad = {link.parent for link in kinds if link.origin != "head"}
    narrow = ([row for row in group.members if concepts[row].concept not in broad] for group in groups)
    groups = [
        group._replace(members=members)
        for group, members in zip(groups, narrow, strict=True)
        if len(members) in _SIZES
    ]
    root = WORDINGS[lang].roles
    taken = {concept.concept for concept in concepts}
    roles: list[Concept] = []
    links: list[Link] = []
    used_verbs: set[str] = set()
    used_members: set[int] = set()
    for group in groups:
        verbs = group.verbs[:2]
        repeats = used_verbs.intersection(verbs) or 2 * len(used_members & {*group.members}) >= len(
            group.members
        )
        if repeats or group.share < max(_DEFINING, _TELLING * group.chance) or len(roles) + 1 >= limit:
            continue
        label = role_label(verbs, lang, people=all(concepts[row].concept in people for row in group.members))
        if taken & {label, root}:
            continue
        used_verbs.update(verbs)
        used_members.update(group.members)
        roles.append(Concept(label, label, "role", verbs=group.verbs[:5], score=group.coherence))
        basis = [f"an object of {', '.join(group.verbs[:3])}"]
        links += [Link(concepts[row].concept, label, group.coherence, "role", basis) for row in group.members]
        links.append(Link(label, root, 1.0, "role", ["a group with no natural name"]))
    return ([*roles, Concept(root, root, "role")] if roles else []), links
