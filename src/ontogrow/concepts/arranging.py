"""Arranges the terms of a corpus: weighs heads, patterns and senses, adds groups, and picks the parents."""

from collections import Counter
from collections.abc import Sequence

from ontogrow.concepts.groups import Group
from ontogrow.concepts.heads import find_phrases, head_phrases
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.kinds import Kinds
from ontogrow.concepts.links import Link, acyclic, pooled, reduced
from ontogrow.concepts.naming import Namer
from ontogrow.concepts.roles import role_classes
from ontogrow.concepts.senses import Reading
from ontogrow.lexicon.resources import Lexicon

_HEAD = 0.9
_ENOUGH = 0.5
_CLASSES_PER_ROLE = 50


def head_links(
    concepts: Sequence[Concept], heads: Sequence[str | None], readings: Sequence[Reading], lang: str
) -> list[Link]:
    """From each phrase to the classes that its head names, unless the wordnet knows it to be none."""
    labels = [concept.label for concept in concepts]
    phrases = [head_phrases(label, lang, head) for label, head in zip(labels, heads, strict=True)]
    links = []
    for row, places in enumerate(find_phrases(phrases, labels, lang)):
        for place in places:
            child, parent = readings[row], readings[place]
            score = _HEAD
            if child.senses and parent.synset is not None:
                score *= min(
                    1, child.above.get(parent.synset, 0) + child.senses.get(parent.synset, 0) + child.doubt
                )
            if place != row:
                links.append(
                    Link(concepts[row].concept, concepts[place].concept, score, "head", ["its head noun"])
                )
    return links


def arrange(
    concepts: Sequence[Concept],
    readings: Sequence[Reading],
    evidence: Sequence[Link],
    groups: Sequence[Group],
    lexicon: Lexicon,
    attested: set[str],
    room: int,
) -> tuple[list[Concept], list[Link]]:
    """At most `room` new classes, and the links among all. `attested` holds the corpus's nouns."""
    new: list[Concept] = []
    if wordnet := lexicon.wordnet:
        kinds = Kinds(concepts, readings, wordnet, Namer(wordnet, attested))
        groups = [group for group in groups if not kinds.name_group(group)]
        evidence = [link for link in evidence if link.origin != "pattern" or _agree(kinds, link)]
        placed = {link.concept for link in evidence if link.origin == "head" and link.score >= _ENOUGH}
        new = kinds.gather(placed, {concept.label.lower() for concept in concepts}, room)
        evidence = [*evidence, *kinds.links()]
    links = _one_parent_each(reduced(acyclic(link for link in pooled(evidence) if link.score >= _ENOUGH)))

    groups = [group for group in groups if not _siblings(group, concepts, links)]
    limit = min(room - len(new), 3 + len(concepts) // _CLASSES_PER_ROLE)
    roles, memberships = role_classes(groups, [*concepts, *new], lexicon.lang, limit)
    return new + roles, reduced(links + memberships)


def _agree(kinds: Kinds, link: Link) -> bool:
    tops = kinds.top_of(link.concept), kinds.top_of(link.parent)
    return None in tops or tops[0] == tops[1]


def _one_parent_each(links: list[Link]) -> list[Link]:
    best: dict[str, Link] = {}
    for link in links:
        best.setdefault(link.concept, link)
    return list(best.values())


def _siblings(group: Group, concepts: Sequence[Concept], links: list[Link]) -> bool:
    """Whether one head or pattern already names most of the group."""
    members = {concepts[row].concept for row in group.members}
    parents = Counter(
        link.parent for link in links if link.concept in members and link.origin in ("head", "pattern")
    )
    return any(count + (parent in members) > len(members) / 2 for parent, count in parents.items())
