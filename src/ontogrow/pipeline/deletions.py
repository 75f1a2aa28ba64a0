"""Marks as rejected what was deleted in an editor, so that the tables agree with the ontology."""

from dataclasses import replace

import polars as pl

from ontogrow.concepts.editing.replay import Replay
from ontogrow.pipeline import output
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.deciding import decided, undecided
from ontogrow.pipeline.user_inputs import store_table
from ontogrow.pipeline.wiring import call
from ontogrow.workspace.cache import Cache


def reject_deleted(built: Snapshot, cache: Cache) -> Snapshot:
    """This is done before any decision is applied, so a reviewer can still accept what was deleted."""
    if built.seed is None or built.seed.entities["key"].is_null().all():  # It is no earlier export.
        return built
    from ontogrow.ontology.model.deletions import find_deletions

    unreviewed = built.with_tables(decided(Replay(call(built, undecided), [])))
    if (deletions := find_deletions(output.content(unreviewed))) is None:
        return built
    tables = {}
    for name, rows in deletions._asdict().items():
        rejected = rows.unique(maintain_order=True).with_columns(status=pl.lit("rejected"))
        # A synonym that only its class lists has no row yet.
        table = built[f"proposed_{name}"]
        added = rejected.join(table, on=rows.columns, how="anti", maintain_order="left")
        tables[f"proposed_{name}"] = pl.concat(
            [table.update(rejected, on=rows.columns), added], how="diagonal"
        )
    bundles = {name: store_table(cache, name, table) for name, table in tables.items()}
    return replace(built, bundles=built.bundles | bundles).with_tables(tables)
