"""The end of every build, and all of a review: apply the decisions, write the ontology, say what changed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from ontogrow.concepts.editing.changes import compare, in_a_line
from ontogrow.concepts.editing.replay import Replay
from ontogrow.pipeline import output
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.snapshot import Record, Snapshot
from ontogrow.pipeline.steps.deciding import decided, undecided
from ontogrow.pipeline.wiring import call
from ontogrow.tables import CHANGES
from ontogrow.workspace.cache import Cache
from ontogrow.workspace.decisions import Decision, DecisionLog
from ontogrow.workspace.files import digest, file_digest
from ontogrow.workspace.folder import Folder, Provenance

Decide = Callable[[Sequence[Decision]], Mapping[str, pl.DataFrame]]


def finish(
    folder: Folder,
    built: Snapshot,
    stamps: Mapping[str, Any],
    last: Record | None,
    progress: Progress,
    *,
    parsed: int = 0,
    decide: Decide | None = None,
) -> Record:
    """`built` has every stage's tables, and `decide` may know the decided. The caller holds the lock."""
    from ontogrow.ontology.export import write_ontology

    cache = Cache(folder.tables)
    # Stamped before it is read, so that a decision made meanwhile is never thought to be included.
    log_digest = file_digest(folder.decisions)
    decisions = DecisionLog(folder.decisions).live()
    tables = dict(decide(decisions) if decide else decided(Replay(call(built, undecided), decisions)))
    lost = last is None and folder.turtle.exists()
    before = last.snapshot.__getitem__ if last else _seed_alone(built, tables).__getitem__
    tables["changes"] = CHANGES.to_frame() if lost else compare(before, tables.__getitem__)
    built = _stored(built, tables, cache, last)

    progress("Writing the ontology", 0, 0)
    staging = cache.scratch()
    folder.stage_companions(staging)
    written = write_ontology(output.content(built), staging)
    summary = output.summarise(built, parsed, written, [])
    edited = folder.install_outputs(
        staging, written.files, Provenance([], log_digest, summary.documents, summary.words)
    )
    notes = [
        f"Your edits to the ontology are kept in {path}. Give it as --seed to grow it." for path in edited
    ]
    summary = replace(
        summary,
        notes=[*summary.notes, *notes],
        changes="not known, as the cache did not hold the last build"
        if lost
        else in_a_line(built["changes"]),
        contradicted=[f"{what} ({who}): {why}" for _, what, who, _, why in built["contradictions"].rows()],
    )
    record = Record(built, summary, {**stamps, "decisions": log_digest, "outputs": folder.output_digests()})
    record = record.save(folder)
    cache.keep_only({bundle.name for bundle in (*built.shards, *built.bundles.values())})
    return record


def _seed_alone(built: Snapshot, tables: Mapping[str, pl.DataFrame]) -> dict[str, pl.DataFrame]:
    """What there was before the first build."""
    seeded = {
        f"hierarchy/{name}": built[f"grafted/{name}"]
        .filter(origin="seed")
        .with_columns(status=pl.lit("seed"))
        for name in ("concepts", "edges")
    }
    return {name: table.clear() for name, table in tables.items()} | seeded


def _stored(
    built: Snapshot, tables: Mapping[str, pl.DataFrame], cache: Cache, last: Record | None
) -> Snapshot:
    """The build with these tables as bundles. They get new names, so the last build stays whole meanwhile."""
    bundles: dict[str, dict[str, pl.DataFrame]] = {}
    for name, table in tables.items():
        stage, _, part = name.partition("/")
        bundles.setdefault(stage, {})[part or stage] = table
    mark = digest(last and sorted(bundle.name for bundle in last.snapshot.bundles.values()))
    stored = {stage: cache.put(f"{stage}-{mark}", parts) for stage, parts in bundles.items()}
    return replace(built, bundles=built.bundles | stored).with_tables(tables)
