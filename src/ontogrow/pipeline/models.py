"""Gets a language's models ready ahead of its first build."""

from pathlib import Path

from ontogrow.models.downloads import download
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.workers import count_cores
from ontogrow.syntax.parser import load_parser


def prepare_models(lang: str, models: Path | None) -> list[Path]:
    """Fetch and convert them, and return their folders."""
    folders = download(lang, models)
    load_parser(lang, models)
    Lexicon(lang, models, threads=count_cores()).prepare()
    return folders
