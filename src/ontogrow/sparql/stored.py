"""Keeps a project's ontology as a store on disk, which opens at once where Turtle has to be loaded.

Writing the store takes about twice as long as loading the file, and each decision makes it stale. So it
is written only when the same ontology is queried a second time.
"""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pyoxigraph as ox

from ontogrow.sparql.local import open_store, with_companions
from ontogrow.workspace.files import digest, file_digest
from ontogrow.workspace.folder import Folder

_SMALL_BYTES = 2**20  # Which loads faster than anyone notices.


def store_for(path: Path) -> ox.Store:
    """Any file that is not a project's ontology is loaded into memory."""
    folder = Folder(path.parent)
    built = path == folder.turtle and folder.last_build.is_file()
    if built and sum(file.stat().st_size for file in with_companions(path)) > _SMALL_BYTES:
        with suppress(OSError):  # The project may be read-only, or another query may be writing the store.
            if kept := _kept(path, folder.last_build.with_name("sparql")):
                return ox.Store.read_only(str(kept))
    return open_store(path)


def _kept(turtle: Path, cache: Path) -> Path | None:
    """A store's folder is named by the digest of its files, which tells a whole one from a damaged one."""
    home = cache / digest(ox.__version__, [file_digest(file) for file in with_companions(turtle)])
    if not home.is_dir():
        shutil.rmtree(cache, ignore_errors=True)
        home.mkdir(parents=True)
        return None
    for kept in home.iterdir():
        if kept.name == _contents(kept):
            return kept
        shutil.rmtree(kept)
    scratch = Path(tempfile.mkdtemp(dir=cache))
    open_store(turtle, folder=scratch).flush()
    return scratch.rename(home / _contents(scratch))


def _contents(store: Path) -> str:
    return digest([(file.name, file_digest(file)) for file in sorted(store.iterdir())])
