"""Chooses links from the ranked parents.

Links are taken best first, and one that would close a cycle is passed over (Snow, Jurafsky and Ng 2006).
A wrong link makes every class below it wrong, so the more there are below, the surer a link must be.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ontogrow.concepts.general import MIN_CHILDREN
from ontogrow.concepts.links import Link, acyclic, ancestors, reduced

MAX_PARENTS = 2


class Offer(NamedTuple):
    link: Link
    direct: float  # The probability that the parent is the nearest.


class Thresholds(NamedTuple):
    probability: float  # Of a link from a class with nothing below it.
    direct: float
    second_direct: float  # Of a second parent.
    caution: float  # The odds needed grow with this power of the size of the branch.


# What is read from documents enters the ontology only if it is sure.
DOCUMENTS = Thresholds(probability=0.62, direct=0.0, second_direct=0.3, caution=0.2)
# The user has asked for a glossary to be organised, so each entry gets its best parent that is at all likely.
GLOSSARY = Thresholds(probability=0.25, direct=0.15, second_direct=0.33, caution=0.0)


def choose_links(
    given: Sequence[Link], offers: Sequence[Offer], optional: Collection[str], thresholds: Thresholds
) -> list[Link]:
    """The given links and the chosen ones. An `optional` class takes part only if it gets enough children."""
    likely = [o for o in offers if o.link.score >= thresholds.probability and o.direct >= thresholds.direct]
    likely.sort(key=lambda offer: (-offer.direct, *offer.link[:2]))
    least_odds = thresholds.probability / (1 - thresholds.probability)
    while True:
        links = _nearest(given, likely, thresholds.second_direct)
        children = Counter(link.parent for link in links)
        thin = {key for link in links for key in link[:2] if key in optional and children[key] < MIN_CHILDREN}
        below = Counter(high for above in ancestors(links).values() for high in above)
        kept = [
            offer
            for offer in likely
            if thin.isdisjoint(offer.link[:2])
            and offer.link.score
            >= (1 - offer.link.score) * least_odds * (1 + below[offer.link.concept]) ** thresholds.caution
        ]
        if len(kept) == len(likely):
            return links
        likely = kept


def _nearest(given: Sequence[Link], offers: Sequence[Offer], second_direct: float) -> list[Link]:
    direct = {offer.link[:2]: offer.direct for offer in offers}
    chosen: dict[str, list[Link]] = defaultdict(list)
    for link in reduced(acyclic([*given, *(offer.link for offer in offers)])):
        own = chosen[link.concept]
        if (
            link[:2] not in direct
            or not own
            or (len(own) < MAX_PARENTS and direct[link[:2]] >= second_direct)
        ):
            own.append(link)
    return [link for own in chosen.values() for link in own]
