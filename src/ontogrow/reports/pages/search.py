"""Finds classes, verbs and terms by any of their names."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.pages.class_tree import depths_below
from ontogrow.reports.pages.rows import Page, holds, label_of, plain, word_patterns
from ontogrow.reports.pages.verbs import verb_index


def search(
    built: Snapshot, tree: pl.DataFrame, typed: str, limit: int, *, classes: bool, within: str
) -> Page:
    """Whole names first, then those that start with the text, then the rest; commonest first in each.

    A row is `within` if it is that class or lies under it.
    """
    concepts = built["hierarchy/concepts"]
    names = pl.concat_list("label", pl.col("synonyms", "terms").fill_null([]))
    found = [
        concepts.select("label", "count", kind=pl.lit("class"), name="concept", known_as=names).explode(
            "known_as"
        )
    ]
    if not classes:
        terms = built["terms"].filter(
            ~pl.col("term").is_in(concepts["terms"].explode().drop_nulls().implode())
        )
        found += [
            rows.select("count", kind=pl.lit(kind), name=kind, label=kind, known_as=kind)
            for kind, rows in (("verb", verb_index(built)), ("term", terms))
        ]
    name, start = plain(pl.col("known_as")), "^" + r"[\W_]*".join(word_patterns(typed, built.lang))
    order = [
        name.str.contains(rf"{start}\W*$"),
        pl.col("kind") != "term",
        pl.col("known_as") == typed.strip(),
        name.str.contains(start),
        pl.col("count"),
    ]
    rows = (
        pl.concat(found, how="diagonal_relaxed")
        .filter(holds(pl.col("known_as"), typed, built.lang))
        .sort(order, descending=True, nulls_last=True, maintain_order=True)
        .unique(["kind", "name"], keep="first", maintain_order=True)
    )
    parents = tree.select(name="concept", parent=label_of(built, pl.col("parents").list.first()))
    below = list(depths_below(built, within)) if within else []
    shown = rows.head(limit).join(parents, on="name", how="left", maintain_order="left")
    return {
        "rows": shown.select("kind", "name", "label", "parent", within=pl.col("name").is_in(below)),
        "total": rows.height,
    }
