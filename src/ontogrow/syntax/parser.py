"""Texts in, one table of tagged and parsed tokens out."""

import hashlib
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import polars as pl

from ontogrow.models.catalogue import models_for
from ontogrow.models.downloads import spacy_model
from ontogrow.syntax.engine.model import FORMAT, DamagedModelError, Model
from ontogrow.user_cache import cache_dir, staged

_ARCHIVE = "model.zip"
_UNSUPPORTED = "unsupported"


class Parser(Protocol):
    def parse(self, texts: Sequence[str]) -> pl.DataFrame:
        """The TOKENS table of the texts, on one thread. A text's parse does not depend on the others."""


@cache
def load_parser(lang: str, models: Path | None = None) -> Parser:
    return open_pipeline(spacy_model(models_for(lang).parser, models))


def open_pipeline(pipeline: Path) -> Parser:
    """The fast engine on a spaCy pipeline's weights, or spaCy itself if its architecture is another."""
    folder = cache_dir() / "parsers" / _fingerprint(pipeline)
    try:
        return _open(pipeline, folder)
    except DamagedModelError:
        shutil.rmtree(folder, ignore_errors=True)
        return _open(pipeline, folder)


def _open(pipeline: Path, folder: Path) -> Parser:
    if not folder.is_dir():
        # One process converts while the others wait, and only that one pays for importing spaCy.
        with staged(folder) as stage:
            if stage:
                _convert(pipeline, stage)
    if (folder / _UNSUPPORTED).exists():
        from ontogrow.syntax.engine.stock import StockParser, load_pipeline

        return StockParser(load_pipeline(pipeline))
    from ontogrow.syntax.engine.fast import FastParser

    return FastParser(Model.load(folder / _ARCHIVE))


def _convert(pipeline: Path, folder: Path) -> None:
    from ontogrow.syntax.engine.architecture import is_supported
    from ontogrow.syntax.engine.conversion import convert
    from ontogrow.syntax.engine.stock import load_pipeline

    nlp = load_pipeline(pipeline)
    folder.mkdir()
    if is_supported(nlp):
        convert(nlp).save(folder / _ARCHIVE)
    else:
        (folder / _UNSUPPORTED).touch()


def _fingerprint(pipeline: Path) -> str:
    """A name that changes with any file of the pipeline."""
    files = [(path.relative_to(pipeline).as_posix(), path.stat()) for path in sorted(pipeline.rglob("*"))]
    stamps = [(name, status.st_size, status.st_mtime_ns) for name, status in files]
    return hashlib.sha256(repr((FORMAT, stamps)).encode()).hexdigest()[:16]
