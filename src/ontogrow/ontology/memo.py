"""Keeps the results that no decision changes, such as the parsed seed, from one writing to the next."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import polars as pl

from ontogrow.workspace.cache import Cache
from ontogrow.workspace.files import digest, file_digest

Tables = dict[str, pl.DataFrame]


class Memo:
    """Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self._cache = Cache(folder) if folder else None
        self._used: set[str] = set()

    def tables(self, key: object, make: Callable[[], Tables]) -> Tables:
        """What `make` gives. `key` has a stable `repr`, and changes whenever that result would."""
        if self._cache is None:
            return make()
        name = digest(_code(), key)
        self._used.add(name)
        with suppress(OSError):  # A build may be clearing the folder.
            if bundle := self._cache.get(name):
                return bundle.read_all()
        made = make()
        with suppress(OSError):  # A project that cannot be written to can still be exported.
            self._cache.put(name, made)
        return made

    def table(self, key: object, make: Callable[[], pl.DataFrame]) -> pl.DataFrame:
        return self.tables(key, lambda: {"table": make()})["table"]

    def forget_unused(self) -> None:
        if self._cache:
            self._cache.keep_only(self._used)


@cache
def _code() -> str:
    return digest([file_digest(path) for path in sorted(Path(__file__).parent.rglob("*.py"))])
