"""A disk cache of arrays under text keys, which any number of processes may share.

It is one SQLite file, read and written in bulk. A damaged row or file counts as missing and is made again.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ontogrow.errors import OntogrowError
from ontogrow.memory import release_memory
from ontogrow.models.checksums import is_intact, seal
from ontogrow.user_cache import cache_dir, staged

_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def derived(name: str, build: Callable[[Path], None]) -> Path:
    """A folder of the cache, which is built first if it is missing or fails its checksum.

    Nothing is computed from a damaged folder, so no wrong result can enter a cache.
    """
    folder = cache_dir() / "converted" / name
    if not is_intact(folder):
        with staged(folder, is_intact) as stage:
            if stage:
                build(stage)
                seal(stage)
                release_memory()
    return folder


class ResultCache:
    """Rows of `width` numbers each, of which `threads` batches are computed at once."""

    def __init__(self, name: str, width: int, dtype: type[np.generic], *, threads: int = 1) -> None:
        self.path: Path = cache_dir() / "results" / f"{name}.sqlite"
        self._width, self._dtype, self._threads = width, dtype, threads

    def rows(
        self, keys: Sequence[str], compute: Callable[[list[str]], NDArray[Any]], *, step: int = 4096
    ) -> NDArray[Any]:
        """A row for each key. Missing ones are computed and saved `step` at a time, so that work resumes."""
        distinct = list(dict.fromkeys(keys))
        found = self.read(distinct)
        missing = [key for key in distinct if key not in found]
        batches = [missing[start : start + step] for start in range(0, len(missing), step)]
        with ThreadPoolExecutor(self._threads) as pool:
            computed = pool.map(compute, batches) if self._threads > 1 else map(compute, batches)
            for batch, rows in zip(batches, computed, strict=True):
                fresh = dict(zip(batch, (row.tobytes() for row in rows.astype(self._dtype)), strict=True))
                self._write(fresh)
                found |= fresh
        data = bytearray().join([found[key] for key in keys])
        return np.frombuffer(data, self._dtype).reshape(len(keys), self._width)

    def read(self, keys: Sequence[str]) -> dict[str, bytes]:
        """The saved rows among `keys`."""
        found = {}
        with self._connection() as connection:
            query = "SELECT wanted.key, row, crc FROM json_each(?) AS wanted JOIN rows ON name = wanted.value"
            # Quoted twice, since SQLite's strings cannot hold NUL or half a surrogate pair.
            names = json.dumps([ascii(key) for key in keys])
            for index, row, crc in connection.execute(query, [names]):
                if isinstance(row, bytes) and zlib.crc32(row) == crc:
                    found[keys[index]] = row
        return found

    def _write(self, rows: Mapping[str, bytes]) -> None:
        records = [(ascii(key), row, zlib.crc32(row)) for key, row in rows.items()]
        with self._connection() as connection, connection:
            connection.executemany("INSERT OR REPLACE INTO rows VALUES (?, ?, ?)", records)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._open()) as connection:
                yield connection
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(_DAMAGED):
                self.path.unlink(missing_ok=True)
                return
            raise OntogrowError(
                f"Cannot use the cache {self.path}: {error}. "
                "Free some space, delete that file, or set ONTOGROW_CACHE to another folder."
            ) from error

    def _open(self, *, again: bool = True) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=120)
        try:
            connection.execute("PRAGMA page_size = 16384")
            connection.execute("PRAGMA synchronous = OFF")  # Rows carry a checksum, and can be made again.
            connection.execute(
                "CREATE TABLE IF NOT EXISTS rows (name TEXT PRIMARY KEY, row BLOB, crc INTEGER)"
            )
        except sqlite3.Error as error:
            connection.close()
            if not (again and error.sqlite_errorname.startswith(_DAMAGED)):
                raise sqlite3.Error(str(error)) from error
            self.path.unlink(missing_ok=True)
            return self._open(again=False)
        return connection
