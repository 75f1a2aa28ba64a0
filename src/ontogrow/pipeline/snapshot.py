"""The tables of one build, and the record by which a project finds its last good one."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ontogrow.settings import Settings
from ontogrow.version import __version__
from ontogrow.workspace.cache import Bundle, Cache
from ontogrow.workspace.files import file_digest, replacing
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    import polars as pl

    from ontogrow.models.lexicon import Lexicon
    from ontogrow.tables import Hierarchy, Seed


@dataclass(frozen=True)
class Summary:
    """What a build read and made."""

    lang: str
    documents: int
    words: int
    parsed: int  # The documents that were new or changed.
    skipped: list[tuple[str, str]]  # Name and cause.
    counts: dict[str, int]
    added: dict[str, int]  # What the seed did not have.
    capped: dict[str, tuple[int, int]]  # How many the ontology keeps, of how many in the tables.
    notes: list[str]
    changed: bool = True


@dataclass
class Snapshot:
    """Parsed shards, and the bundle of each later stage."""

    settings: Settings
    lang: str
    shards: list[Bundle]
    bundles: dict[str, Bundle]
    threads: int = 1
    _loaded: dict[str, "pl.DataFrame"] = field(default_factory=dict)

    def __getitem__(self, table: str) -> "pl.DataFrame":
        """A stage's only table, by the stage's name, or one of several as "stage/table"."""
        if table not in self._loaded:
            stage, _, name = table.partition("/")
            self._loaded[table] = self.bundles[stage].read(name or stage)
        return self._loaded[table]

    def scan(self, table: str) -> "pl.LazyFrame":
        """A parsed table, which may be larger than memory."""
        import polars as pl

        return pl.scan_parquet([shard.path(table) for shard in self.shards], glob=False)

    def hold(self) -> Self:
        """Load the stages' tables now, so that a build which replaces them does not disturb a reader."""
        for stage, bundle in self.bundles.items():
            for name in bundle.digests:
                self[stage if name == stage else f"{stage}/{name}"]
        return self

    def with_tables(self, tables: Mapping[str, "pl.DataFrame"]) -> Self:
        """The same build, with some tables replaced in memory."""
        return replace(self, _loaded=self._loaded | dict(tables))

    def tables(self, stage: str) -> dict[str, "pl.DataFrame"]:
        return {name: self[f"{stage}/{name}"] for name in self.bundles[stage].digests}

    @cached_property
    def lexicon(self) -> "Lexicon":
        from ontogrow.models.lexicon import Lexicon

        return Lexicon(self.lang, self.settings.models, wordnet=self.settings.wordnet, threads=self.threads)

    @property
    def hierarchy(self) -> "Hierarchy":
        from ontogrow.tables import Hierarchy

        return Hierarchy(**self.tables("hierarchy"))

    @property
    def seed(self) -> "Seed | None":
        from ontogrow.tables import Seed

        return Seed(**self.tables("seed")) if "seed" in self.bundles else None


@dataclass(frozen=True)
class Record:
    """The last good build, as kept in the cache."""

    snapshot: Snapshot
    summary: Summary
    stamps: Mapping[str, Any]  # What it was built from, and the files that it wrote.
    source: str = ""  # The digest of the file that it was loaded from.

    def save(self, folder: Folder) -> None:
        snapshot = self.snapshot
        record = {
            "version": __version__,
            "settings": snapshot.settings.stored(folder.path),
            "shards": [shard.name for shard in snapshot.shards],
            "bundles": {stage: bundle.name for stage, bundle in snapshot.bundles.items()},
            "summary": asdict(self.summary),
            "stamps": self.stamps,
        }
        with replacing(folder.last_build) as scratch:
            scratch.write_text(json.dumps(record))

    @classmethod
    def load(cls, folder: Folder) -> Self | None:
        """None if there was no build, or if any part of it is missing or damaged."""
        cache = Cache(folder.tables)

        def whole(name: str) -> Bundle:
            if bundle := cache.get(name):
                return bundle
            raise FileNotFoundError(Path(name))

        try:
            source = file_digest(folder.last_build)
            record = json.loads(folder.last_build.read_bytes())
            if record["version"] != __version__:
                return None
            summary = Summary(**record["summary"])
            snapshot = Snapshot(
                Settings.model_validate(record["settings"], context=folder.path),
                summary.lang,
                [whole(name) for name in record["shards"]],
                {stage: whole(name) for stage, name in record["bundles"].items()},
            )
            return cls(snapshot, summary, record["stamps"], source)
        except (OSError, ValueError, LookupError, TypeError):
            return None
