"""Gets a language's models, and the converter of documents, ready ahead of a first build."""

import shutil
from pathlib import Path

from ontogrow.corpus.pandoc import fetch_pandoc
from ontogrow.models.downloads import download
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.workers import count_cores
from ontogrow.syntax.parser import load_parser
from ontogrow.user_cache import staged


def prepare_models(lang: str, models: Path | None) -> list[Path]:
    """Fetch and convert them, and return their folders."""
    folders = download(lang, models)
    load_parser(lang, models)
    Lexicon(lang, models, threads=count_cores()).prepare()
    return [*folders, _pandoc(models)]


def _pandoc(models: Path | None) -> Path:
    """A folder for an offline machine gets a copy, for ONTOGROW_PANDOC to name there."""
    program = fetch_pandoc()
    if models is None or not program.is_file():
        return program.parent
    with staged(models / "pandoc") as stage:
        if stage:
            stage.mkdir()
            shutil.copy(program, stage)
    return models / "pandoc"
