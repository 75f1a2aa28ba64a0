"""Runs a spaCy pipeline as it is: the path for other architectures, and the oracle for ours."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import polars as pl
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ontogrow.errors import InputError
from ontogrow.syntax.engine.tokens import TOKENS


def load_pipeline(folder: Path) -> Language:
    try:
        return spacy.load(folder, exclude=["ner", "senter"])
    except Exception as error:  # Those of spaCy, its configuration parser and its serialisers.
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise InputError(
            f"Cannot load the parser in {folder}: {cause}. Delete the folder and download the model again."
        ) from error


def token_table(docs: Iterable[Doc]) -> pl.DataFrame:
    rows: list[tuple[int | str, ...]] = []
    sentence = -1
    for piece, doc in enumerate(docs):
        first = len(rows)
        for word in doc:
            sentence += bool(word.is_sent_start)
            labels = word.lemma_, word.pos_, word.tag_, str(word.morph), word.dep_
            rows.append((piece, sentence, word.idx, word.text, *labels, first + word.head.i))
    return pl.DataFrame(rows, schema=TOKENS, orient="row")


class StockParser:
    def __init__(self, pipeline: Language) -> None:
        self._pipeline = pipeline

    def parse(self, texts: Sequence[str]) -> pl.DataFrame:
        # Without the zone, spaCy keeps every word that it has met.
        with self._pipeline.memory_zone():
            return token_table(self._pipeline.pipe(texts))
