"""The tables of one build, and the record by which a project finds its last good one."""

import json
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import asdict, dataclass, field, fields, replace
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

_SHARDS_IN_A_PART = 16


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
    changes: str = "nothing"  # What it changed in the ontology, in a line.
    contradicted: list[str] = field(default_factory=list)  # The decisions that cannot take effect, and why.


@dataclass
class Snapshot:
    """Parsed shards, and the bundle of each later stage."""

    settings: Settings
    lang: str
    shards: list[Bundle]
    bundles: dict[str, Bundle]
    threads: int = 1
    _loaded: dict[str, "pl.DataFrame"] = field(default_factory=dict)
    _replaced: dict[str, "pl.DataFrame"] = field(default_factory=dict)
    _lexicon: list["Lexicon"] = field(default_factory=list)  # A list, so that copies share it.

    def __getitem__(self, table: str) -> "pl.DataFrame":
        """A stage's only table, by the stage's name, or one of several as "stage/table"."""
        if table in self._replaced:
            return self._replaced[table]
        if table not in self._loaded:
            stage, _, name = table.partition("/")
            self._loaded[table] = self.bundles[stage].read(name or stage)
        return self._loaded[table]

    def scan(self, table: str) -> "pl.LazyFrame":
        """A parsed table, which may be larger than memory."""
        import polars as pl

        return pl.scan_parquet([shard.path(table) for shard in self.shards], glob=False)

    def scan_parts(self, table: str) -> list["pl.LazyFrame"]:
        """A parsed table in parts that fit in memory. All of a document's rows are in one part."""
        starts = range(0, len(self.shards), _SHARDS_IN_A_PART)
        return [replace(self, shards=self.shards[at : at + _SHARDS_IN_A_PART]).scan(table) for at in starts]

    def hold(self, stages: Iterable[str] = ()) -> Self:
        """Load the stages' tables now, so that a build which replaces them does not disturb a reader."""
        for stage in stages or self.bundles:
            for name in self.bundles[stage].digests:
                self[stage if name == stage else f"{stage}/{name}"]
        return self

    def with_tables(self, tables: Mapping[str, "pl.DataFrame"]) -> Self:
        """The same build, with some tables replaced in memory."""
        other = copy(self)  # It shares what is loaded.
        other._replaced = self._replaced | dict(tables)
        return other

    def tables(self, stage: str) -> dict[str, "pl.DataFrame"]:
        return {name: self[f"{stage}/{name}"] for name in self.bundles[stage].digests}

    @property
    def lexicon(self) -> "Lexicon":
        if not self._lexicon:
            from ontogrow.models.lexicon import Lexicon

            models, wordnet = self.settings.models, self.settings.wordnet
            self._lexicon.append(Lexicon(self.lang, models, wordnet=wordnet, threads=self.threads))
        return self._lexicon[0]

    @property
    def hierarchy(self) -> "Hierarchy":
        from ontogrow.tables import Hierarchy

        return Hierarchy(*(self[f"hierarchy/{table.name}"] for table in fields(Hierarchy)))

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

    def save(self, folder: Folder) -> Self:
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
        return replace(self, source=file_digest(folder.last_build))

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
