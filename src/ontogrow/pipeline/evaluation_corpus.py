"""Parses a second corpus for an evaluation. It is cached apart, and never enters the ontology."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from ontogrow.corpus.reading import list_files
from ontogrow.pipeline import inventory
from ontogrow.pipeline.parsing import Shards
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.updating import locked
from ontogrow.pipeline.workers import count_cores
from ontogrow.workspace.cache import Cache
from ontogrow.workspace.folder import Folder


def second_mentions(
    folder: Folder, built: Snapshot, inputs: Sequence[Path], progress: Progress
) -> pl.LazyFrame:
    sources, cache = list_files(inputs), Cache(folder.tables.with_name("second"))
    with locked(folder, progress), tempfile.TemporaryFile(dir=folder.tables) as spool:
        texts = inventory.Inventory(sources, built.settings.text_column, spool)
        documents = inventory.admit(texts.readings(None, progress), built.lang)
        inventory.require_text(documents)
        parser = Shards(cache, built.lang, built.settings.models)
        shards, _ = parser.cover(documents.drop_nulls("doc"), texts, progress, count_cores(), None)
        cache.keep_only({shard.name for shard in shards})
    return Snapshot(built.settings, built.lang, shards, {}).scan("mentions")
