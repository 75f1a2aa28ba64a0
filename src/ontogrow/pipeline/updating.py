"""Brings a project up to date: checks the request, takes the lock, and runs what is stale."""

import errno
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ontogrow.errors import InputError, OntogrowError, ProjectError
from ontogrow.pipeline.freshness import corpus_stamp, has_all_decisions, has_same_setup, is_current
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.rereading import joined_inputs
from ontogrow.pipeline.snapshot import Record
from ontogrow.settings import Settings
from ontogrow.workspace.files import file_digest
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    from ontogrow.pipeline.finishing import Decide


def stored_settings(folder: Folder) -> Settings:
    return Settings.parse(folder.read_settings(), source=folder.settings)


def build(
    folder: Folder,
    options: Mapping[str, Any],
    progress: Progress,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    replace_inputs: bool = False,
    asked: bool = True,
) -> Record:
    """Build from the documents, with `options` on top of the remembered settings."""
    from ontogrow.corpus.reading import list_files

    def wanted() -> Settings:
        stored = stored_settings(folder)
        settings = stored.updated(options)
        if options.get("inputs") and not replace_inputs:
            return settings.updated({"inputs": joined_inputs(stored.inputs, settings.inputs)})
        return settings

    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be 1 or more, not {jobs}.")
    _check(folder, wanted())
    with locked(folder, progress):
        settings = wanted()  # The build we waited for may have changed them.
        sources = list_files(settings.inputs)
        corpus, last = corpus_stamp(sources), Record.load(folder)
        if last and is_current(folder, settings, corpus, last):
            unchanged = replace(last.summary, parsed=0, notes=[], changed=False, changes="nothing")
            record = replace(last, summary=unchanged)
        else:
            from ontogrow.pipeline.building import Run
            from ontogrow.pipeline.workers import count_cores

            _check_names(settings)
            run = Run(folder, settings, progress, jobs or count_cores(), last)
            record = run.from_documents(sources, corpus, scheduler, asked=asked)
            settings = record.snapshot.settings
        folder.write_settings(settings.stored(folder.path))
        return record


def take_in_decisions(
    folder: Folder, progress: Progress, known: Record | None = None, decide: "Decide | None" = None
) -> Record:
    """The last build with every decision applied; a whole build if the cache is gone.

    `decide` gives the decided tables of the build `known`, and is used if that is still the last.
    """
    with locked(folder, progress):
        if last := _last(folder, known):
            if has_all_decisions(folder, last) and folder.holds_all_decisions():
                return replace(last, summary=replace(last.summary, notes=[]))
            built = last.snapshot
            if has_same_setup(built.settings, last):
                from ontogrow.pipeline.finishing import finish

                return finish(
                    folder, built, last.stamps, last, progress, decide=decide if last is known else None
                )
            from ontogrow.pipeline.building import Run
            from ontogrow.pipeline.workers import count_cores

            return Run(folder, built.settings, progress, count_cores(), last).from_parsed(last)
    return build(folder, {}, progress, asked=False)


def open_last(folder: Folder, known: Record | None, progress: Progress, *, current: bool) -> Record:
    """The last build, made again if the cache is damaged; with `current`, also if it lacks a decision."""
    last = _last(folder, known)
    if last is None or (current and not has_all_decisions(folder, last)):
        return take_in_decisions(folder, progress, last)
    return last


def _last(folder: Folder, known: Record | None) -> Record | None:
    same = known is not None and known.source == file_digest(folder.last_build) != ""
    if same:
        return known
    from ontogrow.pipeline.steps.deciding import DECIDED

    try:  # They are loaded now, since a review in another process may replace them at any moment.
        last = Record.load(folder)
        return last and replace(last, snapshot=last.snapshot.hold(DECIDED))
    except FileNotFoundError:
        return None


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
    folder.refuse_foreign_cache()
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
    from ontogrow.ontology.identifiers import Identifiers
    from ontogrow.ontology.iris import namespace

    Identifiers(None, settings.id_pattern, settings.id_range).check()
    if settings.lang:
        get_language(settings.lang)
    if settings.base_iri:
        namespace(settings.base_iri)
