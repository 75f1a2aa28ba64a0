"""Texts in, one table of tagged and parsed tokens out."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

import polars as pl

from ontogrow.lexicon.catalogue import models_for
from ontogrow.lexicon.downloads import spacy_model


class Parser(Protocol):
    def parse(self, texts: Sequence[str]) -> pl.DataFrame:
        """The TOKENS table of the texts. A text's parse does not depend on the others."""


@cache
def load_parser(lang: str, models: Path | None = None) -> Parser:
    from ontogrow.syntax.engine.stock import StockParser, load_pipeline

    return StockParser(load_pipeline(spacy_model(models_for(lang).parser, models)))
