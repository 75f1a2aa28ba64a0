"""What a corpus's sentences say: "a pecan is a nut", "nuts such as pecans" (Hearst 1992)."""

from collections.abc import Sequence

import polars as pl

from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import DEFINITION, Node
from ontogrow.concepts.evidence.pairs import PAIR, pair_table
from ontogrow.languages.registry import get_language

# Families of HYPONYMS patterns, which are counted apart because they differ in how often they are right.
_FAMILIES = {
    "copulas": ("is a", "which is", "are", "means"),
    "namings": ("called", "is called", "term last"),
    "appositions": ("apposition",),
    "entries": ("entry", "title"),
    "typings": ("types list", "types heading", "types of", "is a kind of"),
    "listings": ("list", "plural heading", "enumeration", "include"),
}


def stated_pairs(nodes: Sequence[Node], children: Sequence[int], names: Names) -> pl.DataFrame:
    """The nodes that the stated kinds name. `statement` is the place of the best one in the child's kinds."""
    said = [(child, place, kind) for child in children for place, kind in enumerate(nodes[child].kinds)]
    named = names.kinds((kind.phrase, None) for *_, kind in said)
    cues = get_language(names.lang).example_cues
    rows = []
    for (child, place, kind), found in zip(said, named, strict=True):
        defines, words = kind.pattern == DEFINITION, max(len(kind.phrase.split()), 1)
        counted = not defines, kind.pattern in cues, *(kind.pattern in each for each in _FAMILIES.values())
        share = 1 / len(nodes[child].kinds)
        for rank, parent in enumerate((row for row in found if row != child), 1):
            best = 1 / rank, kind.weight * defines, len(names.words[parent]) / words
            rows.append((child, parent, place, *best, *counted, share))
    greatest = ["stated_nearest", "defined_as", "stated_whole"]
    summed = ["patterns", "examples", *_FAMILIES, "stated_share"]
    table = pair_table(rows, "statement", *greatest, *summed).group_by(PAIR)
    stated = table.agg(pl.min("statement"), pl.max(*greatest), pl.col(summed).sum().round(6))
    return stated.join(_compound_pairs(nodes, children, names), on=PAIR, how="full", coalesce=True)


def _compound_pairs(nodes: Sequence[Node], children: Sequence[int], names: Names) -> pl.DataFrame:
    """The share of the child's mentions that have the parent as their head, as in "feta cheese"."""
    found = names.find(head for child in children for head, _ in nodes[child].compounds)
    rows = (
        (child, found[head], count / (nodes[child].count or 1))
        for child in children
        for head, count in nodes[child].compounds
        if head in found
    )
    return pair_table(rows, "compounds").group_by(PAIR).max()
