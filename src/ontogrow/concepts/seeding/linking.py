"""Chooses each new class's parents among those on offer, so that every one ends under the seed.

A kind that is written down comes first, and a guess only narrows it. Where the likeliest place is in doubt,
the class goes higher up, under the narrowest class that is likely to be above the right one.

A class with one parent can be read as a copy of that parent, so it is satisfiable whatever the seed says. It
gets a second only in a seed that declares nothing disjoint.
"""

from collections.abc import Collection, Mapping, Sequence
from graphlib import TopologicalSorter

from ontogrow.concepts.links import Link, acyclic, best_first
from ontogrow.concepts.seeding.offers import MIN_LINK_PROBABILITY, Offers, is_credible, trust
from ontogrow.concepts.seeding.seed_graph import SeedTree

MIN_PLACE_PROBABILITY = 0.3  # That the likeliest place is the very one that a maintainer would choose.


def link_to_seed(
    offers: Mapping[str, Offers], from_text: Sequence[Link], belonging: Collection[str], tree: SeedTree
) -> list[Link]:
    """The links of the classes that find a place. Only for those in `belonging` is a guess enough."""
    listed = [link for link in from_text if link.origin == "glossary" and link.concept in offers]
    nested = [link for link in from_text if {*link[:2]} <= offers.keys() and is_credible(link, tree)]
    nested += [link for offer in offers.values() for link in offer.nested]
    upper = {link.concept: link for link in acyclic([*listed, *best_first(nested)], single=True)}
    order = TopologicalSorter({key: [upper[key].parent] if key in upper else [] for key in offers})
    lineages: dict[str, frozenset[int]] = {}  # The seed classes above each new class that has a place.

    def above(link: Link) -> frozenset[int]:
        node = tree.keyed.get(link.parent)
        return lineages.get(link.parent, frozenset()) if node is None else tree.near_lineage(node)

    links = []
    for key in (key for key in order.static_order() if key in offers):
        chosen, parent = _seed_parents(key, offers[key], key in belonging, tree), upper.get(key)
        if parent and parent.origin == "glossary":
            chosen = [link for link in listed if link.concept == key]
        elif parent and above(parent):
            # A new parent is nearer, but must not hide what is written of the class itself.
            written = [link for link in chosen if link.origin != "placement"]
            chosen = [parent] if all(above(link) <= above(parent) for link in written) else chosen
        if lineage := frozenset().union(*map(above, chosen)):
            lineages[key] = lineage
            links += chosen
    return links


def beside_seed(links: Sequence[Link], allowed: Collection[int], tree: SeedTree) -> list[Link]:
    """The links that classes with no place in the seed may keep, under the same rule of one parent."""
    usable = [link for link in links if link.parent not in tree.keyed or tree.keyed[link.parent] in allowed]
    return acyclic(best_first(usable), single=tree.has_disjoint_classes)


def _seed_parents(key: str, offers: Offers, may_guess: bool, tree: SeedTree) -> list[Link]:
    options = [*offers.sure, *(_guess(key, offers, tree) if may_guess else ())]
    best = {tree.keyed[link.parent]: link for link in reversed(best_first(options))}
    implied = {higher for node in best for higher in tree.near_lineage(node) if higher != node}
    narrowest = sorted(best.keys() - implied, key=lambda node: (-offers.places.get(node, 0), node))
    sure = [node for node in narrowest if best[node].origin != "placement"] or narrowest
    return [best[node] for node in sure[: 1 if tree.has_disjoint_classes else 2]]


def _guess(key: str, offers: Offers, tree: SeedTree) -> list[Link]:
    # A small seed's own model is sure of something for any phrase, so there a guess needs more.
    needed = trust(tree) * MIN_PLACE_PROBABILITY + (1 - trust(tree)) * MIN_LINK_PROBABILITY
    likely = {node: chance for node, chance in offers.places.items() if chance >= needed}
    wider = [node for node, chance in offers.above.items() if chance >= MIN_LINK_PROBABILITY]
    if likely:
        node, basis = max(likely, key=likely.__getitem__), "the likeliest place in the seed"
    elif wider:
        node = max(wider, key=lambda node: (len(tree.near_lineage(node)), offers.above[node], node))
        basis = "above its likeliest places in the seed"
    else:
        return []
    return [Link(key, tree.keys[node], offers.above[node], "placement", [basis])]
