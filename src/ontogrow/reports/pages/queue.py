"""The tabs of the review page, and the checklist of a branch."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.pages.class_tree import depths_below
from ontogrow.reports.pages.rows import Page, label_of, labelled, window

_PROPOSAL = ("kind", "item", "target", "role")


def queue(
    built: Snapshot, tree: pl.DataFrame, tab: str, ranked: pl.DataFrame, text: str, limit: int, held: str
) -> Page:
    """One tab, in the order of `ranked`. The row whose key is `held` is added if it is still undecided.

    Each row lists under `accept` and `reject` what that verdict covers when it is given without the card.
    """
    rows = ranked.select(*_PROPOSAL, "score")
    if tab in ("classes", "unplaced", "groups"):
        rows = _classes(built, tree, tab, rows["item"])
    else:
        if tab == "candidates":
            rows = rows.filter(pl.col("item").is_in(_possible_classes(built).implode()))
        rows = labelled(built, rows)
    rows = rows.with_columns(key=pl.concat_str(_PROPOSAL, separator="\t"))
    page = window(rows, pl.col("item_label", "role", "target_label"), text, limit, built.lang)
    listed = pl.concat([page["rows"], rows.filter(key=held)]).unique("key", keep="first", maintain_order=True)
    return page | {"rows": _with_verdicts(built, listed)}


def checklist(built: Snapshot, tree: pl.DataFrame, key: str) -> list[Page]:
    """The classes under one that have something undecided, each under the parent that leads to it."""
    depths = depths_below(built, key)
    inside = pl.col("concept").is_in([below for below in depths if below != key])
    edges = built["hierarchy/edges"].filter(inside, pl.col("parent").is_in(list(depths)))
    nearest = edges.sort(pl.col("parent").replace_strict(depths, return_dtype=pl.UInt32), "parent").unique(
        "concept", keep="first"
    )
    rows = (
        tree.join(nearest.select("concept", "parent", link="status"), on="concept", maintain_order="left")
        .join(
            built["hierarchy/concepts"].select("concept", "definition"), on="concept", maintain_order="left"
        )
        .with_columns(parent_label=label_of(built, pl.col("parent")))
    )
    defined = built["annotations"].filter(inside, kind="definition", status="proposed")
    proposed = set(defined.select("concept", "text").iter_rows())
    found = []
    for row in rows.iter_rows(named=True):
        item = row["concept"]
        parts = {
            ("term", ""): row["status"] == "proposed",
            ("parent", row["parent"]): row["link"] == "proposed",
            ("definition", row["definition"]): (item, row["definition"]) in proposed,
        }
        if shown := [
            {"kind": kind, "item": item, "target": target} for (kind, target), due in parts.items() if due
        ]:
            found.append(
                {name: row[name] for name in ("label", "parent_label", "definition")}
                | {"depth": depths[item], "shown": shown}
            )
    return sorted(found, key=lambda row: (row["depth"], row["parent_label"]))


def _possible_classes(built: Snapshot) -> pl.Series:
    """The terms that name no class yet and could. An adjective cannot, whatever is decided."""
    named = built["hierarchy/concepts"]["terms"].explode().drop_nulls().implode()
    return built["terms"].filter(pl.col("nominal") | pl.col("individual"), ~pl.col("term").is_in(named))[
        "term"
    ]


def _classes(built: Snapshot, tree: pl.DataFrame, tab: str, ranked: pl.Series) -> pl.DataFrame:
    """After the classes that nobody has reviewed come those with a link, definition or synonym undecided."""
    edges, notes = (built[name].filter(status="proposed") for name in ("hierarchy/edges", "annotations"))
    waiting = tree.filter(pl.col("waiting").is_not_null())["concept"]
    rest = (
        [edges.filter(pl.col("origin") != "role")["concept"], notes["concept"]]
        if tab == "classes"
        else [waiting]
    )
    order = pl.concat([ranked, *rest]).unique(maintain_order=True).to_frame("concept")
    wanted = pl.col("waiting").ne_missing("groups") if tab == "classes" else pl.col("waiting") == tab
    rows = order.join(tree.filter(wanted), on="concept", maintain_order="left").join(
        built["hierarchy/concepts"].select("concept", "origin", "score"), on="concept", maintain_order="left"
    )
    parent = pl.when(pl.col("waiting").is_null()).then(pl.col("parents").list.first())
    return rows.select(
        "origin",
        "status",
        "score",
        kind=pl.lit("term"),
        item="concept",
        target=pl.lit(""),
        role=pl.lit(""),
        item_label="label",
        parent=parent,
        target_label=label_of(built, parent).fill_null(""),
    )


def _with_verdicts(built: Snapshot, rows: pl.DataFrame) -> list[Page]:
    """A class is listed with its parent, so accepting it accepts that link. The seed's are only annotated."""
    listed = pl.col("concept").is_in(rows["item"].implode())
    links = set(
        built["hierarchy/edges"].filter(listed, status="proposed").select("concept", "parent").iter_rows()
    )
    notes = (
        built["annotations"].filter(listed, status="proposed").select("kind", item="concept", target="text")
    )
    found = rows.to_dicts()
    for row in found:
        own = [{name: row[name] for name in _PROPOSAL}]
        if row.get("status") == "seed":
            own = notes.filter(item=row["item"]).to_dicts()
        link = {"kind": "parent", "item": row["item"], "target": row.get("parent")}
        row |= {"reject": own, "accept": own + [link] * ((link["item"], link["target"]) in links)}
    return found
