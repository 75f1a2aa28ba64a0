"""Tells whether a model's files are the ones that were published, or the ones that were written."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ontogrow.workspace.files import digest, file_digest

_SEAL = "checksum"

Stamp = tuple[Path, int, int]


def sha256_of(files: Sequence[Path]) -> str:
    """The SHA-256 of the files, one after another, as `cat FILES | sha256sum` prints it."""
    return _sha256(_stamps(files))


def seal(folder: Path) -> None:
    """Records the checksum of a folder that has just been made."""
    (folder / _SEAL).write_text(_checksum(_stamps(_contents(folder))))


def is_intact(folder: Path) -> bool:
    """Whether a folder exists and holds what it held when it was sealed."""
    try:
        return (folder / _SEAL).read_bytes() == _checksum(_stamps(_contents(folder))).encode()
    except OSError:
        return False


def _contents(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name != _SEAL)


def _stamps(files: Sequence[Path]) -> tuple[Stamp, ...]:
    """A process reads a file for its hash once, and again if the file changes."""
    return tuple((path, path.stat().st_mtime_ns, path.stat().st_ctime_ns) for path in files)


@cache
def _checksum(stamps: tuple[Stamp, ...]) -> str:
    return digest([(path.name, file_digest(path)) for path, *_ in stamps])


@cache
def _sha256(stamps: tuple[Stamp, ...]) -> str:
    state = hashlib.sha256()
    for path, *_ in stamps:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: state)
    return state.hexdigest()
