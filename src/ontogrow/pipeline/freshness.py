"""Tells whether the last build still stands, without loading any table."""

from collections.abc import Sequence
from pathlib import Path

from ontogrow.corpus.reading import Source, list_files
from ontogrow.pipeline.snapshot import Record
from ontogrow.pipeline.stamps import code_stamp, file_stamp
from ontogrow.settings import Settings
from ontogrow.workspace.files import digest, file_digest
from ontogrow.workspace.folder import Folder


def corpus_stamp(sources: Sequence[Source]) -> str:
    return digest([(source.name, file_stamp(source.path)) for source in sources])


def outside_stamps(settings: Settings) -> dict[str, str]:
    """For each setting that names a file which a stage reads itself."""
    reference = [settings.reference] if settings.reference else []
    return {
        "thesaurus": file_stamp(settings.thesaurus) if settings.thesaurus else "",
        "counts": corpus_stamp(list_files(reference)),
    }


def stamps(folder: Folder, settings: Settings, seed_files: Sequence[Path]) -> dict[str, str]:
    files = [file_stamp(path) for path in (settings.glossary, *seed_files) if path]
    return {
        "setup": digest(code_stamp(), settings.model_dump(), files, outside_stamps(settings)),
        "decisions": file_digest(folder.decisions),
    }


def has_all_decisions(folder: Folder, last: Record) -> bool:
    return bool(last.stamps["decisions"] == file_digest(folder.decisions))


def is_current(folder: Folder, settings: Settings, corpus: str, last: Record) -> bool:
    now = stamps(folder, settings, [Path(path) for path in last.stamps["seed_files"]])
    wanted = now | {"corpus": corpus, "outputs": folder.output_digests()}
    return all(last.stamps.get(name) == stamp for name, stamp in wanted.items())
