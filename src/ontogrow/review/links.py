"""Refuses decisions on the class tree that could not stand.

A proposed link gives way to an accepted one. The seed's axioms and the user's other decisions do not.
"""

from collections.abc import Sequence

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.workspace.decisions import Choice, Decision

_EDIT_THE_SEED = "ontogrow never changes the seed's axioms: edit the seed and build again."


def check_links(built: Snapshot, choices: Sequence[tuple[str, Choice]], standing: Sequence[Decision]) -> None:
    """Each choice comes with its place, for the message."""
    edits = [(place, choice) for place, choice in choices if choice.kind in ("parent", "merge")]
    if not edits:
        return
    import networkx as nx

    seeded = built["hierarchy/edges"].filter(origin="seed").select("concept", "parent").rows()
    classes = set(built["hierarchy/concepts"].filter(pl.col("origin") == "seed")["concept"])
    fixed = nx.DiGraph(seeded)
    for place, (kind, item, target, verdict, _) in edits:
        if kind == "merge" and {item, target} <= classes:
            raise InputError(f"{place}{item!r} and {target!r} are both the seed's, and {_EDIT_THE_SEED}")
        if verdict == "reject" and item in fixed and target in nx.descendants(fixed, item):
            raise InputError(f"{place}the seed has {item!r} under {target!r}, and {_EDIT_THE_SEED}")

    links = [(place, (c.item, c.target), c.verdict) for place, c in edits if c.kind == "parent"]
    verdicts = {(d.item, d.target): d.verdict for d in standing if d.kind == "parent"}
    verdicts |= {pair: "reject" for _, pair, _ in links}
    earlier = [pair for pair, verdict in verdicts.items() if verdict == "accept"]
    accepted = {pair: place for place, pair, verdict in links if verdict == "accept"}
    fixed.add_edges_from(earlier)
    for (child, parent), place in accepted.items():
        fixed.add_edge(child, parent)
        if nx.has_path(fixed, parent, child):
            raise InputError(
                f"{place}{parent!r} is already under {child!r}, by the seed or by a decision, "
                "so this link would make a cycle."
            )
    _refuse_clashes(built, seeded, earlier, accepted)


def _refuse_clashes(
    built: Snapshot,
    seeded: list[tuple[str, str]],
    earlier: list[tuple[str, str]],
    accepted: dict[tuple[str, str], str],
) -> None:
    if built.seed is None or built.seed.disjoint.is_empty() or not accepted:
        return
    from ontogrow.concepts.links import Link
    from ontogrow.concepts.seeding.confining import confine
    from ontogrow.concepts.seeding.seed_graph import SeedTree

    tree = SeedTree(built.seed)
    links = [Link(*pair, 1.0, "seed", []) for pair in seeded]
    links += [Link(*pair, 1.0, "decision", []) for pair in (*earlier, *accepted)]
    for (child, parent), (one, other) in confine(links, tree).clashes.items():
        if (child, parent) in accepted:
            raise InputError(
                f"{accepted[child, parent]}with {child!r} under {parent!r}, a class would be both "
                f"{tree.keys[one]!r} and {tree.keys[other]!r}, which the seed declares disjoint."
            )
