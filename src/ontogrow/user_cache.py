"""The cache that all of a user's projects share. A folder appears in it in one rename, or not at all."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from ontogrow.errors import DownloadError


def cache_dir() -> Path:
    """The folder that all of a user's projects share."""
    return Path(os.environ.get("ONTOGROW_CACHE") or platformdirs.user_cache_dir("ontogrow")).expanduser()


@contextmanager
def staged(folder: Path, is_made: Callable[[Path], bool] = Path.is_dir) -> Iterator[Path | None]:
    """Yields a path to build `folder` at and then renames it, or None if the folder has been made already."""
    from filelock import FileLock

    partial = folder.with_name(f".{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            if is_made(folder):
                yield None
                return
            shutil.rmtree(partial, ignore_errors=True)  # What a killed process left.
            partial.mkdir()
            stage = partial / "model"
            try:
                yield stage
                shutil.rmtree(folder, ignore_errors=True)  # A damaged one.
                stage.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise DownloadError(
            f"Cannot write {folder}: {error.strerror or error}. "
            "Free some space, or set ONTOGROW_CACHE to another folder."
        ) from error
