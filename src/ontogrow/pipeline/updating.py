"""Brings a project up to date: checks the request, takes the lock, and runs what is stale."""

import errno
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ontogrow.corpus.reading import list_files
from ontogrow.errors import InputError, OntogrowError, ProjectError
from ontogrow.pipeline.freshness import corpus_stamp, has_all_decisions, is_current
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.snapshot import Record
from ontogrow.pipeline.workers import count_cores
from ontogrow.settings import Settings
from ontogrow.workspace.files import file_digest
from ontogrow.workspace.folder import Folder


def stored_settings(folder: Folder) -> Settings:
    return Settings.parse(folder.read_settings(), source=folder.settings)


def build(
    folder: Folder, options: Mapping[str, Any], progress: Progress, jobs: int | None, scheduler: str | None
) -> Record:
    """Build from the documents, with `options` on top of the remembered settings."""
    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be 1 or more, not {jobs}.")
    _check(folder, stored_settings(folder).updated(options))
    with locked(folder, progress):
        settings = stored_settings(folder).updated(options)  # The build we waited for may have changed them.
        sources = list_files(settings.inputs)
        corpus, last = corpus_stamp(sources), Record.load(folder)
        if last and is_current(folder, settings, corpus, last):
            record = replace(last, summary=replace(last.summary, parsed=0, notes=[], changed=False))
        else:
            from ontogrow.pipeline.building import Run

            _check_names(settings)
            run = Run(folder, settings, progress, jobs or count_cores())
            record = run.from_documents(sources, corpus, last, scheduler)
        folder.write_settings(settings.stored(folder.path))
        return record


def take_in_decisions(folder: Folder, progress: Progress) -> Record:
    """The last build with every decision applied; a whole build if the cache is gone."""
    with locked(folder, progress):
        if last := Record.load(folder):
            if has_all_decisions(folder, last):
                return last
            from ontogrow.pipeline.building import Run

            return Run(folder, last.snapshot.settings, progress, count_cores()).from_parsed(last)
    return build(folder, {}, progress, None, None)


def open_last(folder: Folder, known: Record | None, progress: Progress, *, current: bool) -> Record:
    """The last build, made again if the cache is damaged; with `current`, also if it lacks a decision."""
    same = known is not None and known.source == file_digest(folder.last_build) != ""
    last = known if same else Record.load(folder)
    if last is None or (current and not has_all_decisions(folder, last)):
        return take_in_decisions(folder, progress)
    return last


@contextmanager
def locked(folder: Folder, progress: Progress) -> Iterator[None]:
    """Hold the build lock, and put a failure of the disk into words."""
    new = not folder.path.exists()
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with folder.building(lambda: progress("Waiting for another build of this project", 0, 0)):
            try:
                yield
            except OntogrowError:
                if new and not folder.settings.exists():
                    shutil.rmtree(folder.path, ignore_errors=True)
                raise
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT) or "No space left" in str(error)
        cause, remedy = ("the disk is full", "Free some space") if full else (str(error), "Mend that")
        raise ProjectError(
            f"Cannot build {folder.path}: {cause}. {remedy} and build again; what was finished is kept."
        ) from None


def _check(folder: Folder, settings: Settings) -> None:
    """Refuse what would fail later, or would write over something of the user's."""
    if not settings.inputs and not settings.glossary:
        raise InputError(f"Nothing to build {folder.path} from. Name documents, or give a --glossary.")
    if settings.glossary_only and not settings.glossary:
        raise InputError("--glossary-only needs a --glossary.")
    files = [path for path in (settings.seed, settings.glossary, settings.thesaurus) if path]
    for path in (*settings.inputs, *files):
        if not path.exists():
            raise InputError(f"{path}: no such file or folder. Check the path.")
    for path in files:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file.")
    if folder.path.is_file():
        raise InputError(f"{folder.path} is a file. A project is a folder: give -o another name.")
    if folder.path.resolve() in map(Path.resolve, settings.inputs):
        raise InputError(f"{folder.path} holds the documents. Give -o a folder of its own.")
    if settings.seed and settings.seed.resolve() in (folder.owl.resolve(), folder.turtle.resolve()):
        raise InputError(
            f"Each build replaces {settings.seed}, so it cannot be the seed. "
            "Save a copy under another name and give that."
        )


def _check_names(settings: Settings) -> None:
    """Refuse values that only a stage's own module can judge."""
    from ontogrow.languages.registry import get_language
    from ontogrow.ontology.iris import namespace

    if settings.lang:
        get_language(settings.lang)
    if settings.base_iri:
        namespace(settings.base_iri)
