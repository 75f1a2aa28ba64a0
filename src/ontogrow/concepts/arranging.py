"""Arranges the terms of a corpus: weighs heads, patterns and senses, adds groups, and picks the parents."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from ontogrow.concepts.groups import Group
from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.kinds import Kinds
from ontogrow.concepts.links import Link, acyclic, pooled, reduced
from ontogrow.concepts.naming import Namer
from ontogrow.concepts.nouns import Nouns
from ontogrow.concepts.roles import role_classes
from ontogrow.lexicon.resources import Lexicon

_ENOUGH = 0.5
_SURE = 0.65
_UNSUPPORTED = (
    0.7  # What is left of a pattern's score if the wordnet knows the child, and again if it objects.
)
_CLASSES_PER_ROLE = 100
_STRAYS = 20


def arrange(
    nouns: Nouns, evidence: list[Link], groups: list[Group], lexicon: Lexicon, attested: set[str], room: int
) -> tuple[list[Concept], list[Link]]:
    """The classes, at most `room` of them new, and their links. `attested` holds the corpus's nouns."""
    new: list[Concept] = []
    people: set[str] = set()
    if wordnet := lexicon.wordnet:
        kinds = Kinds(nouns, wordnet, Namer(wordnet, lexicon.embedder, attested))
        groups = [group for group in groups if not kinds.name_group(group)]
        evidence = _checked(evidence, nouns, kinds)
        placed = {link.concept for link in evidence if link.origin == "head" and link.score >= _ENOUGH}
        new = kinds.gather(placed, room)
        evidence += kinds.links()
        people = kinds.people()
    links = reduced(
        acyclic(link for link in pooled(evidence) if link.score >= _ENOUGH or link.origin == "wordnet")
    )
    links = _one_parent_each(links, [*nouns.concepts, *new], lexicon)
    links = _without_guesses(links, nouns)

    groups = [group for group in groups if not _named(group, nouns.concepts, links)]
    limit = min(room - len(new), 3 + len(nouns.concepts) // _CLASSES_PER_ROLE)
    roles, memberships = role_classes(groups, [*nouns.concepts, *new], links, people, lexicon.lang, limit)
    links = reduced(links + memberships)
    strays = _strays(nouns, links) if wordnet else set()
    return [concept for concept in nouns.concepts if concept.concept not in strays] + new + roles, links


def _without_guesses(links: list[Link], nouns: Nouns) -> list[Link]:
    """An unsure link is worth its risk only for a class that would otherwise stand at the top."""
    middle = median(concept.score for concept in nouns.concepts)
    needed = {link.parent for link in links} | nouns.wanted
    needed.update(concept.concept for concept in nouns.concepts if concept.score >= middle)
    return [
        link for link in links if link.concept in needed or link.score >= _SURE or link.origin != "wordnet"
    ]


def _strays(nouns: Nouns, links: list[Link]) -> set[str]:
    """The proposed terms that nothing links, less the best few. Most are no nouns, and would bury the top level."""
    linked = {key for link in links for key in link[:2]}
    alone = sorted(
        (not arguments, -concept.score, concept.concept)
        for concept, arguments in zip(nouns.concepts, nouns.arguments, strict=True)
        if concept.concept not in linked and concept.concept not in nouns.wanted
    )
    return {key for *_, key in alone[_STRAYS:]}


def _checked(evidence: list[Link], nouns: Nouns, kinds: Kinds) -> list[Link]:
    """Holds patterns to the wordnet where it knows better."""
    readings = dict(zip(nouns.keys, nouns.readings, strict=True))
    checked = []
    for link in evidence:
        if link.origin == "pattern":
            tops = kinds.top_of(link.concept), kinds.top_of(link.parent)
            doubts = (readings[link.concept].synset is not None) + (None not in tops and tops[0] != tops[1])
            link = link._replace(score=link.score * _UNSUPPORTED**doubts)
        checked.append(link)
    return checked


def _one_parent_each(links: list[Link], concepts: Sequence[Concept], lexicon: Lexicon) -> list[Link]:
    """Of several parents, a reader looks under the one that is both likely and close in meaning."""
    labels = [concept.label for concept in concepts]
    vectors = dict(zip((c.concept for c in concepts), lexicon.embedder.embed(labels), strict=True))

    def merit(link: Link) -> float:
        return round(link.score * (1 + float(vectors[link.concept] @ vectors[link.parent])), 4)

    return list(
        {link.concept: link for link in sorted(links, key=lambda link: (merit(link), link[:2]))}.values()
    )


def _named(group: Group, concepts: Sequence[Concept], links: list[Link]) -> bool:
    """Whether one head or pattern already names most of the group."""
    members = {concepts[row].concept for row in group.members}
    stated = (link for link in links if link.origin in ("head", "pattern"))
    parents = Counter(link.parent for link in stated if link.concept in members)
    return any(count + (parent in members) > len(members) / 2 for parent, count in parents.items())
