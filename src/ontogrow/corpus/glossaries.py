"""A user's glossary: terms, with their definitions, synonyms and parents where it has them."""

from pathlib import Path

import polars as pl

from ontogrow.corpus.spreadsheets import read_glossary
from ontogrow.tables import GLOSSARY


def glossary_table(path: Path, lang: str) -> pl.DataFrame:
    return pl.DataFrame([(term, None, [], []) for term in read_glossary(path)], schema=GLOSSARY, orient="row")
