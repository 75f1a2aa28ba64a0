"""Definitions and synonyms under the decisions."""

from collections import defaultdict
from typing import Any

import polars as pl

from ontogrow.concepts.editing.replay import Replay
from ontogrow.concepts.editing.rows import among, with_rows

_SHOWN = ("accepted", "proposed")


def decided_annotations(replay: Replay) -> pl.DataFrame:
    """ANNOTATIONS. A class has one definition at most: the last accepted, or else its own."""
    proposals = replay.proposals
    verdicts = [step for step in replay.verdicts if step.kind in ("definition", "synonym")]
    dropped = {term: proposals.owners.get(term) or replay.merged.get(term) for term in sorted(replay.removed)}
    dropped |= {term: proposals.owners.get(term) for term in replay.made}
    dropped = {
        term: key for term, key in dropped.items() if key and key != term and key not in replay.removed
    }
    touched = [step.item for step in verdicts] + [
        *replay.merged,
        *replay.made,
        *filter(None, dropped.values()),
    ]
    touched += [replay.current(key) for key in touched]

    offered = proposals.annotations.filter(among("concept", touched)).to_dicts()
    rows: dict[tuple[str, str], dict[str, dict[str, Any]]] = defaultdict(dict)
    for row in sorted(offered + _found_definitions(replay), key=lambda row: row["concept"] in replay.merged):
        key = replay.current(row["concept"])
        if row["kind"] != "synonym" or replay.current(dropped.get(row["text"]) or "") != key:
            rows[key, row["kind"]].setdefault(" ".join(row["text"].split()), row | {"concept": key})
    for step in verdicts:
        key = replay.current(step.item)
        new = {"concept": key, "kind": step.kind, "text": step.target, "score": 1.0, "origin": "decision"}
        row = rows[key, step.kind].pop(step.target, new)
        row["status"] = "accepted" if step.accepted else "rejected"
        rows[key, step.kind] = {step.target: row} | rows[key, step.kind]
    for (_, kind), texts in rows.items():
        shown = sorted((row for row in texts.values() if row["status"] in _SHOWN), key=_is_proposed)
        for row in shown[1:] if kind == "definition" else ():
            row["status"] = "candidate"
    decided = [row for texts in rows.values() for row in texts.values()]
    return with_rows(proposals.annotations.filter(~among("concept", touched)), decided)


def _is_proposed(row: dict[str, Any]) -> bool:
    return bool(row["status"] == "proposed")


def _found_definitions(replay: Replay) -> list[dict[str, Any]]:
    """What the text says of the terms that became classes by a decision."""
    found = replay.proposals.definitions.filter(among("term", replay.made))
    if found.is_empty():
        return []
    from ontogrow.definitions.choosing import MIN_SCORE

    sure = pl.col("term").is_first_distinct() & (pl.col("score") >= MIN_SCORE)
    return found.select(
        "text",
        "score",
        "doc",
        "sentence",
        concept="term",
        kind=pl.lit("definition"),
        status=pl.when(sure).then(pl.lit("proposed")).otherwise(pl.lit("candidate")),
        origin=pl.lit("corpus"),
    ).to_dicts()


def annotated(concepts: pl.DataFrame, annotations: pl.DataFrame) -> pl.DataFrame:
    """The classes with the definition and the synonyms that enter the ontology. The seed's own come first."""
    text, kind, status = pl.col("text"), pl.col("kind"), pl.col("status")
    shown = status.is_in(_SHOWN)
    texts = annotations.group_by("concept").agg(
        defined=text.filter(shown, kind == "definition").first(),
        named=text.filter(shown, kind == "synonym"),
        unnamed=text.filter(status == "rejected", kind == "synonym"),
    )
    own = pl.when(pl.col("origin") == "seed").then(pl.col("definition").replace("", None))
    names = pl.concat_list("synonyms", pl.col("named").fill_null([]))
    excluded = pl.concat_list("label", pl.col("unnamed").fill_null([]))
    return (
        concepts.join(texts, on="concept", how="left", maintain_order="left")
        .with_columns(
            definition=pl.coalesce(own, "defined", pl.lit("")), synonyms=names.list.set_difference(excluded)
        )
        .select(concepts.columns)
    )
