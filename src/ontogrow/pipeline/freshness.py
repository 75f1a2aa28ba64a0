"""Tells whether the last build still stands, without loading any table."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ontogrow.pipeline.snapshot import Record
from ontogrow.pipeline.stamps import code_stamp, file_stamp
from ontogrow.settings import Settings
from ontogrow.workspace.files import digest, file_digest
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    from ontogrow.corpus.reading import Source


def corpus_stamp(sources: Sequence["Source"]) -> str:
    return digest([(source.name, file_stamp(source.path)) for source in sources])


def outside_stamps(settings: Settings) -> dict[str, str]:
    """For each setting that names a file which a stage reads itself."""
    sources = []
    if settings.reference:
        from ontogrow.corpus.reading import list_files

        sources = list_files([settings.reference])
    return {
        "thesaurus": file_stamp(settings.thesaurus) if settings.thesaurus else "",
        "counts": corpus_stamp(sources),
    }


def setup_stamp(settings: Settings, seed_files: Sequence[Path]) -> str:
    """Of all that the stages depend on, apart from the documents."""
    files = [file_stamp(path) for path in (settings.glossary, *seed_files) if path]
    return digest(code_stamp(), settings.model_dump(), files, outside_stamps(settings))


def has_same_setup(settings: Settings, last: Record) -> bool:
    seed_files = [Path(path) for path in last.stamps["seed_files"]]
    return bool(last.stamps["setup"] == setup_stamp(settings, seed_files))


def has_all_decisions(folder: Folder, last: Record) -> bool:
    return bool(last.stamps["decisions"] == file_digest(folder.decisions))


def has_same_outputs(folder: Folder, last: Record) -> bool:
    return bool(last.stamps["outputs"] == folder.output_digests())


def is_current(folder: Folder, settings: Settings, corpus: str, last: Record) -> bool:
    same_inputs = last.stamps["corpus"] == corpus and has_same_setup(settings, last)
    return same_inputs and has_all_decisions(folder, last) and has_same_outputs(folder, last)
