"""Turns the groups that no kind names into roles, in a branch of their own."""

from collections import Counter
from collections.abc import Sequence

from ontogrow.concepts.groups import Group
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link
from ontogrow.concepts.wording import role_label
from ontogrow.languages.registry import get_language

_SIZES = range(3, 13)  # What takes more members is a light verb.
_DEFINING = 0.25  # The share of its members' uses that a role's verbs must have,
_TELLING = 10  # and how many times their share of all uses that must be.


def role_classes(
    groups: Sequence[Group], keys: set[str], kinds: Sequence[Link], people: set[str], lang: str, limit: int
) -> tuple[list[Concept], list[Link]]:
    """At most `limit` classes, the root among them. No two roles share a verb or half of their members."""
    root = get_language(lang).labels.roles
    # A class with unlike kinds below it joins no role, since they would all inherit it.
    broad = {link.parent for link in kinds if link.origin != "head"}
    stated = {link.concept: link.parent for link in kinds if link.origin in ("head", "pattern")}
    roles: list[Concept] = []
    links: list[Link] = []
    used_verbs: set[str] = set()
    used_members: set[str] = set()
    for group in groups:
        verbs, members = group.verbs[:2], set(group.members) - broad
        defined = len(members) in _SIZES and group.share >= max(_DEFINING, _TELLING * group.chance)
        fresh = used_verbs.isdisjoint(verbs) and len(used_members & members) < len(members) / 2
        if not defined or not fresh or _named(group, stated) or len(roles) + 1 >= limit:
            continue
        label = role_label(verbs, lang, people=members <= people)
        if keys.isdisjoint({label, root}):
            used_verbs.update(verbs)
            used_members.update(members)
            roles.append(Concept(label, label, "role", verbs=group.verbs[:5], score=group.coherence))
            basis = [f"an object of {', '.join(group.verbs[:3])}"]
            links += [Link(key, label, group.coherence, "role", basis) for key in sorted(members)]
            links.append(Link(label, root, 1.0, "role", ["a group with no natural name"]))
    return ([*roles, Concept(root, root, "role")] if roles else []), links


def _named(group: Group, parents: dict[str, str]) -> bool:
    """Whether one head or pattern already names most of the group."""
    names = Counter(parents[key] for key in group.members if key in parents)
    return any(count + (name in group.members) > len(group.members) / 2 for name, count in names.items())
