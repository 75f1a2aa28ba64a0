"""What differs between two states of an ontology."""

from collections import Counter
from collections.abc import Callable

import polars as pl

from ontogrow.tables import CHANGES

Tables = Callable[[str], pl.DataFrame]

_BEFORE, _AFTER, _STATUS = pl.col("before"), pl.col("after"), pl.col("status")
_IN_ONTOLOGY = ["proposed", "validated", "accepted"]
# What is said of a thing that takes each status.
_BECAME = _AFTER.replace(
    {"proposed": "reopened", "validated": "reopened", "seed": "seeded", "universal": "accepted"}
)
_PLURALS = {"class": "classes"}


def compare(before: Tables, after: Tables) -> pl.DataFrame:
    """CHANGES. Each argument gives the decided tables by name."""
    old, new = (tables("hierarchy/concepts") for tables in (before, after))
    labels = pl.concat([new.select("concept", "label"), old.select("concept", "label")])
    labels = labels.unique("concept", keep="first")
    parts = [*_classes(before, after, labels)]

    def label(column: str) -> pl.Expr:
        return pl.col(column).replace(labels["concept"], labels["label"])

    statement = pl.concat_str(label("subject"), "predicate", label("object"), separator=" / ")
    always = pl.when("universal").then(pl.lit("universal")).otherwise(_STATUS)
    relation = pl.concat_str(
        "verb", pl.col("role").replace("object", None), "object", separator=" / ", ignore_nulls=True
    )
    for name, table, key, item, state in (
        ("statement", "statements", ["subject", "predicate", "object"], statement, always),
        ("relation", "induced", ["verb", "role", "object"], relation, _STATUS),
    ):
        was, now = (
            t(table).filter(_STATUS.is_in(_IN_ONTOLOGY)).select(*key, v=state) for t in (before, after)
        )
        rows = _differences(was, now, key)
        if len(rows):
            parts.append(_named(rows.with_columns(item=item), name, _BECAME))
    # A definition or synonym that is accepted keeps its text, so only its status shows the change.
    key = ["concept", "kind", "text"]
    was, now = (
        t("annotations").filter(_STATUS.is_in(_IN_ONTOLOGY)).select(*key, v=_STATUS) for t in (before, after)
    )
    confirmed = (
        _differences(was, now, key)
        .drop_nulls()
        .with_columns(item=pl.format("{} / {}", label("concept"), "text"))
    )
    parts += [_named(confirmed.filter(kind=kind), kind, _BECAME) for kind in ("definition", "synonym")]
    return pl.concat([CHANGES.to_frame(), *parts]).fill_null("")


def _classes(before: Tables, after: Tables, labels: pl.DataFrame) -> list[pl.DataFrame]:
    old, new = (tables("hierarchy/concepts") for tables in (before, after))
    kept = new.select("concept").join(old, on="concept", how="semi")
    pair = ["concept", "parent"]
    old_edges, new_edges = (tables("hierarchy/edges").select(*pair, "status") for tables in (before, after))
    links = _differences(old_edges.rename({"status": "v"}), new_edges.rename({"status": "v"}), pair)
    parents = labels.rename({"concept": "parent", "label": "parent_label"})
    blank = pl.lit("").alias("v")
    unequal = _differences(old.select("concept", blank), new.select("concept", blank), ["concept"])
    relinked = links.filter(_BEFORE.is_null() | _AFTER.is_null())
    moved = pl.concat([unequal["concept"], relinked["concept"]]).unique().to_frame()

    def places(concepts: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
        above = edges.join(moved, on="concept", how="semi").join(parents, on="parent")
        above = above.group_by("concept").agg(v=pl.col("parent_label").sort().str.join(", "))
        rows = moved.join(concepts, on="concept", how="semi").join(above, on="concept", how="left")
        return rows.fill_null("")

    def itemised(rows: pl.DataFrame) -> pl.DataFrame:
        return rows.join(labels.rename({"label": "item"}), on="concept")

    def attribute(value: pl.Expr) -> pl.DataFrame:
        was, now = (table.select("concept", v=value) for table in (old, new))
        return itemised(_differences(was, now, ["concept"]).join(kept, on="concept", how="semi"))

    placed = itemised(_differences(places(old, old_edges), places(new, new_edges), ["concept"]))
    merges = after("decisions").filter(kind="merge").select(concept="item", parent="target")
    merged = placed.filter(_AFTER.is_null()).join(merges.join(parents, on="parent"), on="concept")
    confirmed = itemised(links.drop_nulls()).join(parents, on="parent")
    old_names, new_names = [
        table.join(kept, on="concept", how="semi")
        .select("concept", "synonyms")
        .explode("synonyms")
        .drop_nulls()
        .with_columns(v="synonyms")
        for table in (old, new)
    ]
    names = _differences(old_names, new_names, ["concept", "synonyms"])
    defined = attribute(pl.col("definition")).with_columns(pl.col("before", "after").replace("", None))
    return [
        _named(placed.join(merged, on="concept", how="anti"), "class", pl.lit("moved")),
        _named(merged.with_columns(after="parent_label"), "class", pl.lit("merged")),
        _named(attribute(pl.col("label")), "class", pl.lit("renamed")),
        _named(attribute(_STATUS), "class", _BECAME),
        _named(confirmed.with_columns(item=pl.format("{} / {}", "item", "parent_label")), "link", _BECAME),
        _named(defined, "definition", pl.lit("changed")),
        _named(itemised(names), "synonym", pl.lit("changed")),
    ]


def _differences(old: pl.DataFrame, new: pl.DataFrame, key: list[str]) -> pl.DataFrame:
    """The keys whose value `v` differs, with `before` and `after`; null where the key is absent."""
    if old.equals(new):
        old, new = old.clear(), new.clear()
    both = old.rename({"v": "before"}).join(new.rename({"v": "after"}), on=key, how="full", coalesce=True)
    return both.filter(_BEFORE.ne_missing(_AFTER))


def _named(rows: pl.DataFrame, thing: str, otherwise: pl.Expr) -> pl.DataFrame:
    verb = pl.when(_BEFORE.is_null()).then(pl.lit("added")).when(_AFTER.is_null()).then(pl.lit("removed"))
    rows = rows.with_columns(change=pl.format("{} {}", pl.lit(thing), verb.otherwise(otherwise)))
    return rows.select(CHANGES.names()).sort(CHANGES.names())


def in_a_line(changes: pl.DataFrame) -> str:
    """As in "2 classes added, 1 class moved"."""
    parts = []
    for change, count in Counter(changes["change"].to_list()).items():
        thing, verb = change.split()
        parts.append(f"{count:,} {thing if count == 1 else _PLURALS.get(thing, thing + 's')} {verb}")
    return ", ".join(parts) or "nothing"
