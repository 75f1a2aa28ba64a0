"""Bundles of Parquet tables under cache/, each written whole and checked before it is trusted."""

import io
import json
import re
import shutil
import uuid
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ontogrow.workspace.files import digest, file_digest

if TYPE_CHECKING:
    import polars as pl

_MANIFEST = "digests.json"
_OURS = re.compile(r".*[0-9a-f]{32}")  # A bundle's name ends in a digest. Nothing else is ever deleted.


@dataclass(frozen=True)
class Bundle:
    """The tables that one stage made from one input."""

    folder: Path
    digests: dict[str, str]

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def content(self) -> str:
        """Equal for equal tables, so that a stage which changed nothing wakes no later one."""
        return digest(sorted(self.digests.items()))

    def path(self, table: str) -> Path:
        return self.folder / f"{table}.parquet"

    def read(self, table: str) -> "pl.DataFrame":
        import polars as pl

        return pl.read_parquet(self.path(table), glob=False)

    def read_all(self) -> dict[str, "pl.DataFrame"]:
        return {table: self.read(table) for table in self.digests}


class Cache:
    """A folder of bundles. Only the holder of the project's build lock writes to it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self, prefix: str) -> list[str]:
        return sorted(path.name for path in self.folder.glob(f"{prefix}*") if _OURS.fullmatch(path.name))

    def get(self, name: str) -> Bundle | None:
        """The bundle, or None if it is absent or damaged."""
        try:
            bundle = Bundle(
                self.folder / name, dict(json.loads((self.folder / name / _MANIFEST).read_bytes()))
            )
        except (OSError, ValueError, TypeError):
            return None
        whole = all(file_digest(bundle.path(table)) == wanted for table, wanted in bundle.digests.items())
        return bundle if whole and bundle.digests else None

    def put(self, name: str, tables: Mapping[str, "pl.DataFrame"]) -> Bundle:
        scratch = self.scratch()
        digests = {}
        for table, frame in tables.items():
            path = scratch / f"{table}.parquet"
            data = io.BytesIO()  # Polars would report a full disk as a malformed file.
            frame.rechunk().write_parquet(data, compression="zstd", compression_level=1)
            path.write_bytes(data.getbuffer())
            digests[table] = file_digest(path)
        (scratch / _MANIFEST).write_text(json.dumps(digests))
        shutil.rmtree(self.folder / name, ignore_errors=True)
        return Bundle(scratch.rename(self.folder / name), digests)

    def scratch(self) -> Path:
        """A new empty folder, which lasts until the next `keep_only`."""
        folder = self.folder / f"scratch-{uuid.uuid4().hex}"
        folder.mkdir(parents=True)
        return folder

    def keep_only(self, names: Collection[str], *, prefix: str = "") -> None:
        for name in self.names(prefix):
            if name not in names:
                shutil.rmtree(self.folder / name, ignore_errors=True)
