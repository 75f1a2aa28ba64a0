"""Cheap signs that something a stage depends on has changed."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from ontogrow.workspace.files import digest, file_digest


@cache
def code_stamp(*packages: str) -> str:
    """A hash of our own source and fitted weights, so that no table outlives the code that made it."""
    folders = [Path(__file__).parents[1] / package for package in packages or [""]]
    files = [path for folder in folders for path in sorted(_sources(folder), key=Path.as_posix)]
    # Git may check sources out with either line end, and a cluster's workers must agree with the build.
    return digest([digest(p.read_text("utf-8")) if p.suffix == ".py" else file_digest(p) for p in files])


def _sources(folder: Path) -> list[Path]:
    return [*folder.rglob("*.py"), *folder.rglob("*.onnx")]


def file_stamp(path: Path) -> str:
    """Changes when the file does, without reading it. Unlike mtime, ctime is not restored by a copy."""
    with suppress(OSError):
        stat = path.stat()
        return digest(str(path), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    return digest(str(path))
