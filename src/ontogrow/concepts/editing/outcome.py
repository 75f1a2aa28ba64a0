"""The tables of a build once its decisions are applied. Rows that none touches are left as they are."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import polars as pl

from ontogrow.concepts.editing.annotations import annotated, decided_annotations
from ontogrow.concepts.editing.replay import Replay
from ontogrow.concepts.editing.rows import among, with_rows
from ontogrow.concepts.editing.verdicts import decided_induced, decided_statements, decided_terms
from ontogrow.tables import CONTRADICTIONS, DECISIONS
from ontogrow.workspace.decisions import CLASS_TARGETS

_BASIS = {
    "inherited": "by way of a class that was removed",
    "placement": "its likeliest parent",
    "head": "its head noun",
}
_STATUS = pl.col("origin").replace_strict({"seed": "seed", "glossary": "accepted"}, default="proposed")


def decided_tables(replay: Replay) -> dict[str, pl.DataFrame]:
    """By the names under which a snapshot gives them."""
    hierarchy = replay.proposals.hierarchy
    kept = {key: name for key, name in replay.binding.kept_keys.items() if key != name}
    keys = kept | {key: kept.get(replay.current(key), replay.current(key)) for key in replay.merged}
    gone = [key for key in (*replay.removed, *replay.merged) if replay.current(key) in replay.removed]
    members = defaultdict(list)
    for key in replay.merged:
        members[replay.current(key)].append(key)

    def rekeyed(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
        table = table.filter(*(~among(column, gone) for column in columns))
        return table.with_columns(pl.col(columns).replace(keys)) if keys else table

    annotations = decided_annotations(replay)
    concepts = annotated(_concepts(replay, members), annotations)
    lifted = rekeyed(hierarchy.lifted, "concept")
    if keys or gone:
        member = pl.element().filter(~pl.element().is_in(gone)).replace(keys).unique(maintain_order=True)
        lifted = lifted.with_columns(pl.col("members").list.eval(member))
    return {
        "terms": decided_terms(replay, concepts),
        "induced": decided_induced(replay, concepts),
        "annotations": rekeyed(annotations, "concept"),
        "statements": rekeyed(decided_statements(replay), "subject", "object"),
        "hierarchy/concepts": rekeyed(concepts, "concept").sort("concept"),
        "hierarchy/edges": rekeyed(_edges(replay), "concept", "parent").sort("concept", "parent"),
        "hierarchy/placements": _placements(replay, rekeyed(_offers(replay), "concept", "parent")),
        "hierarchy/lifted": lifted.unique(["verb", "role", "concept"], keep="first", maintain_order=True),
        "decisions": _decisions(replay, kept),
        "contradictions": _contradictions(replay),
    }


def _concepts(replay: Replay, members: Mapping[str, list[str]]) -> pl.DataFrame:
    proposals = replay.proposals
    table = proposals.hierarchy.concepts.with_columns(status=_STATUS)
    loose = [
        key for key in dict.fromkeys((*replay.made, *sorted(replay.removed))) if key not in proposals.labels
    ]
    owners = [proposals.owners[term] for term in loose if term in proposals.owners]
    respelled = [key for key, name in replay.binding.kept_keys.items() if key != name]
    touched = {*replay.labels, *replay.merged, *members, *owners, *respelled}
    rows = {row["concept"]: row for row in table.filter(among("concept", touched)).to_dicts()}
    names = [*loose, *replay.merged, *replay.labels.values()]
    terms = {row["term"]: row for row in proposals.terms.filter(among("term", names)).to_dicts()}

    for term in loose:  # It is rejected, or is a class of its own.
        if owner := rows.get(proposals.owners.get(term, "")):
            _drop_name(owner, term, terms[term]["count"], proposals.seed_names(owner["concept"]))
    for key, asked in replay.made.items():
        rows[key] = _made(key, terms.get(key), asked=asked)
    for key, row in rows.items():
        if not replay.exists(key):
            continue
        for member in members.get(key, ()):
            if member not in replay.removed:
                _absorb(row, rows[member], replay.label(member))
        row["label"], former = replay.label(key), row["label"]
        if key in replay.labels:
            row["synonyms"] = [*row["synonyms"], former]
            spare = row["label"] not in proposals.owners and row["label"] not in loose
            if spare and (found := terms.get(row["label"])):
                row["terms"], row["count"] = [*row["terms"], found["term"]], row["count"] + found["count"]
    # A name that has passed to another class is no longer a synonym of the first.
    given = {label for key, label in replay.labels.items() if replay.exists(key)}
    for row in rows.values():
        if row["status"] != "seed":
            row["synonyms"] = [name for name in row["synonyms"] if name not in given]
    left = table.filter(~among("concept", [*rows, *replay.removed]))
    accepted = among("concept", replay.accepted) & (pl.col("status") != "seed")
    return with_rows(left, [row for key, row in rows.items() if replay.exists(key)]).with_columns(
        status=pl.when(accepted).then(pl.lit("accepted")).otherwise("status")
    )


def _made(key: str, term: dict[str, Any] | None, *, asked: bool) -> dict[str, Any]:
    term = term or {"synonyms": [], "individual": False, "count": 0, "score": 1.0}
    return {name: term[name] for name in ("individual", "count", "score")} | {
        "concept": key,
        "label": key,
        "origin": "corpus" if term["count"] else "decision",
        "terms": [key],
        "synonyms": [],
        "verbs": [],
        "status": "accepted" if asked else "proposed",
    }


def _drop_name(row: dict[str, Any], term: str, count: int, fixed: Iterable[str]) -> None:
    row["terms"] = [name for name in row["terms"] if name != term]
    row["synonyms"] = [name for name in row["synonyms"] if name != term or name in fixed]
    row["count"] = max(0, row["count"] - count)


def _absorb(row: dict[str, Any], other: dict[str, Any], label: str) -> None:
    for name in ("terms", "verbs"):
        row[name] = list(dict.fromkeys(row[name] + other[name]))
    row["synonyms"] = [*row["synonyms"], label, other["label"], *other["synonyms"]]
    row["count"] += other["count"]
    row["score"] = max(row["score"], other["score"])


def _edges(replay: Replay) -> pl.DataFrame:
    status = pl.when(pl.col("origin") == "seed").then(pl.lit("seed")).otherwise(pl.lit("proposed"))
    table, edited = replay.proposals.hierarchy.edges.with_columns(status=status), replay.tree.edited
    proposed = {(r["concept"], r["parent"]): r for r in table.filter(among("concept", edited)).to_dicts()}
    rows: list[dict[str, Any]] = []
    for child, links in edited.items():
        for parent, link in links.items():
            if link.origin:
                row: dict[str, Any] = {
                    "score": link.score,
                    "origin": link.origin,
                    "basis": [_BASIS[link.origin]],
                }
            else:
                row = proposed.get(link.evidence or (child, parent), {"basis": []})
            if link.status == "accepted":
                row = row | {"score": 1.0, "origin": "decision", "basis": ["accepted", *row["basis"]]}
            rows.append(row | {"concept": child, "parent": parent, "status": link.status})
    return with_rows(table.filter(~among("concept", edited)), rows)


def _offers(replay: Replay) -> pl.DataFrame:
    """The placements that no decision has ruled out."""
    table = replay.proposals.hierarchy.placements.filter(~among("concept", replay.merged))
    refused = pl.DataFrame(list(replay.refused), {"concept": pl.String, "parent": pl.String}, orient="row")
    return table.join(refused, on=["concept", "parent"], how="anti", maintain_order="left")


def _placements(replay: Replay, offers: pl.DataFrame) -> pl.DataFrame:
    if not replay.merged:
        return offers
    offers = offers.filter(pl.col("concept") != pl.col("parent"))
    return offers.unique(["concept", "parent"], keep="first", maintain_order=True)


def _decisions(replay: Replay, kept: Mapping[str, str]) -> pl.DataFrame:
    rows = []
    for decision, kind, item, target, role, _ in replay.binding.standing:
        item = item if kind == "relation" else kept.get(item, item)
        target = kept.get(target, target) if kind in CLASS_TARGETS else target
        row = vars(decision) | {"item": item, "target": target, "role": role}
        rows.append([row[name] for name in DECISIONS])
    return pl.DataFrame(rows, schema=DECISIONS, orient="row")


def _contradictions(replay: Replay) -> pl.DataFrame:
    reasons = replay.contradicted | {
        ident: f"`{later}` overrides it, and {later.author} had not seen it"
        for ident, later in replay.disputed.items()
    }
    rows = [
        (one.id, str(one), one.author, one.time, reasons[one.id])
        for one in (step.decision for step in replay.binding.steps)
        if one.id in reasons
    ]
    return pl.DataFrame(rows, schema=CONTRADICTIONS, orient="row")
