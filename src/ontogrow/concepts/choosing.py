"""Chooses links from the ranked parents.

Links are taken best first, and one that would close a cycle is passed over (Snow, Jurafsky and Ng 2006).
A wrong link makes every class below it wrong, so the more there are below, the surer a link must be.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from ontogrow.concepts.links import STANDING, Link, acyclic, ancestors, reduced
from ontogrow.concepts.parents import HEAD_NOUN

MAX_PARENTS = 3
_SURE_PROBABILITY = 0.75  # Of a link that vouches for a general kind.
_NARROWER_DIRECT = 0.5  # Of a parent that takes the place of a likelier one above it.
STATED = ("definition", "pattern", "head")  # The origins of the links that the text itself gives.


class Offer(NamedTuple):
    link: Link
    direct: float  # The probability that the parent is the nearest.


class Thresholds(NamedTuple):
    probability: float  # Of a link from a class with nothing below it.
    written: float  # The same, if the class's definition or its head noun names the parent.
    listed: float  # The same, if another sentence does: "nuts such as pecans".
    hypernym: float  # The same, if the parent is the wordnet's, and the class has no better offer.
    direct: float  # The probability, besides, that the parent is the nearest.
    second_direct: float  # Of a further parent.
    trusted: tuple[str, ...]  # The origins that a further parent may have instead.
    caution: float  # The odds needed grow with this power of the size of the branch.


# What is read from documents enters the ontology only if it is likely to be true.
DOCUMENTS = Thresholds(
    probability=0.8,
    written=0.52,
    listed=0.65,
    hypernym=0.75,
    direct=0,
    second_direct=1,
    trusted=STATED,
    caution=0.7,
)
# The user has asked for a glossary to be organised, so each entry gets its best parent that is at all likely.
GLOSSARY = Thresholds(
    probability=0.33,
    written=0.3,
    listed=0.33,
    hypernym=0.2,
    direct=0.17,
    second_direct=0.3,
    trusted=(),
    caution=0,
)


def choose_links(
    given: Sequence[Link],
    offers: Sequence[Offer],
    thresholds: Thresholds,
    general: Mapping[str, int],
    room: int,
    wholes: Mapping[str, Collection[str]] | None = None,
) -> list[Link]:
    """The given links and the chosen ones. At most `room` of the `general` kinds take part.

    `general` has the number of children that each general kind needs.
    `wholes` has what each class is a part of. No link of its own is chosen that leads up to one of those.
    """
    ordered = sorted(offers, key=lambda offer: (-offer.direct, *offer.link[:2]))
    firsts = {offer.link.concept: offer for offer in reversed(ordered)}
    likely = [
        offer for offer in ordered if _is_likely(offer, offer is firsts[offer.link.concept], thresholds)
    ]
    while True:
        links = _nearest(given, likely, thresholds)
        doubtful = _overloaded(links, thresholds) if thresholds.caution else set()
        if wholes and not doubtful:  # A part keeps its link if the way up to its whole is cut anyway.
            above = ancestors(links)
            doubtful = {link[:2] for link in links if leads_to_whole(link, above, wholes)}
        spare = _spare(links, general, room if not doubtful else len(general))
        kept = [o for o in likely if o.link[:2] not in doubtful and spare.isdisjoint(o.link[:2])]
        if len(kept) == len(likely):
            return links
        likely = kept


def leads_to_whole(link: Link, above: Mapping[str, set[str]], wholes: Mapping[str, Collection[str]]) -> bool:
    """Whether a proposed link would make a part a kind of its whole, however far up."""
    own = () if link.origin in STANDING else wholes.get(link.concept, ())
    return any(whole == link.parent or whole in above[link.parent] for whole in own)


def _is_likely(offer: Offer, first: bool, thresholds: Thresholds) -> bool:
    link = offer.link
    if first and link.origin == "wordnet" and link.score >= thresholds.hypernym:
        return True
    needed = thresholds.listed if link.origin == "pattern" else thresholds.probability
    if link.origin == "definition" or HEAD_NOUN in link.basis:
        needed = thresholds.written
    return link.score >= needed and offer.direct >= thresholds.direct


def _overloaded(links: Sequence[Link], thresholds: Thresholds) -> set[tuple[str, str]]:
    """The links that are not sure enough for the number of classes below them, judged from the leaves up."""
    entering: dict[str, list[Link]] = defaultdict(list)
    for link in links:
        entering[link.parent].append(link)
    children = {key: [link.concept for link in own] for key, own in entering.items()}
    branches: dict[str, set[str]] = {}
    cut, leaf_odds = set(), thresholds.written / (1 - thresholds.written)
    for key in TopologicalSorter(children).static_order():
        branches[key] = {key}
        for link in entering.get(key, ()):
            odds = leaf_odds * len(branches[link.concept]) ** thresholds.caution
            if link.score < odds / (1 + odds):
                cut.add(link[:2])
            else:
                branches[key] |= branches[link.concept]
    return cut


def _nearest(given: Sequence[Link], offers: Sequence[Offer], thresholds: Thresholds) -> list[Link]:
    """All given links, and of each other class's best and its sure others, those that no chain implies."""
    direct = {offer.link[:2]: offer.direct for offer in offers}
    chosen: dict[str, list[Link]] = defaultdict(list)
    for link in acyclic([*given, *(offer.link for offer in offers)]):
        own = chosen[link.concept]
        near = direct.get(link[:2], 0) >= thresholds.second_direct
        wanted = near or link.origin in thresholds.trusted
        # A shorter head is either above the longer one already, or wrong: a balance sheet is no sheet.
        # But a "lateral root cap of a seedling" is both a "lateral root cap" and a "root cap of a seedling".
        heads = [other.parent for other in own if HEAD_NOUN in other.basis and HEAD_NOUN in link.basis]
        wanted &= all(near and link.parent not in head for head in heads)
        # A less likely parent does not push out a likelier one by lying below it, unless it is likely itself.
        below = any((link.parent, other.parent) in direct for other in own)
        wanted &= not below or link.origin in thresholds.trusted or direct.get(link[:2], 0) > _NARROWER_DIRECT
        if not own or (wanted and len(own) < MAX_PARENTS) or link[:2] not in direct:
            own.append(link)
    return reduced([link for own in chosen.values() for link in own])


def _spare(links: Sequence[Link], general: Mapping[str, int], room: int) -> set[str]:
    """The linked general kinds that gather too little. One child fewer is enough if one is surely there
    on more than its head: a storage account and a service account share a word, not a kind.
    """
    children: dict[str, list[Link]] = {key: [] for link in links for key in link[:2] if key in general}
    for link in links:
        children.get(link.parent, []).append(link)
    sure = {link.parent for link in links if link.origin != "head" and link.score >= _SURE_PROBABILITY}
    support = {key: len(own) + (key in sure) for key, own in children.items()}
    useful = [key for key in children if support[key] >= general[key]]
    useful.sort(key=lambda key: (-round(sum(link.score for link in children[key]), 4), key))
    return children.keys() - useful[:room]
