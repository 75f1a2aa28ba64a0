"""Whole-file replacement and content digests."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import xxhash


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path, which takes the place of `path` once the block has ended well."""
    path = path.resolve()
    scratch = path.with_name(f".{path.stem}-{uuid.uuid4().hex[:8]}.part{path.suffix}")
    try:
        yield scratch
        move_durably(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)


def move_durably(source: Path, target: Path) -> None:
    """Rename a file so that a power cut leaves either the old target or the whole new one."""
    with source.open("rb+") as file:
        os.fsync(file.fileno())
    source.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def digest(*parts: object) -> str:
    """A short hash of values that have a stable `repr`."""
    return xxhash.xxh3_128_hexdigest(repr(parts).encode())


def file_digest(path: Path) -> str:
    """A hash of a file's bytes; empty if there is no such file."""
    if not path.is_file():
        return ""
    state = xxhash.xxh3_128()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            state.update(block)
    return state.hexdigest()
