"""A user's glossary: terms, with their definitions, synonyms and parents where it has them."""

import re
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from ontogrow.corpus.spreadsheets import glossary_rows
from ontogrow.tables import GLOSSARY

_COLUMNS = (
    "definition|definitions|description|meaning",
    "synonyms|synonym|aliases|alias|alt label|alt labels",
    "parent|parents|broader|broader term",
)

_SEPARATOR = re.compile(r"[|;\n]")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")  # Not between digits: "1,2-diol" is one name.


def glossary_table(path: Path, lang: str) -> pl.DataFrame:
    """One row for each term. A term that is listed twice keeps its first definition and all its names."""
    rows = glossary_rows(path, _COLUMNS)
    terms = {row[0].casefold() for row in rows}
    entries: dict[str, tuple[list[str], list[str], list[str]]] = {}
    for term, definition, synonyms, parents in rows:
        entry = entries.setdefault(term, ([], [], []))
        entry[0].extend([" ".join(definition.split())] if definition else [])
        entry[1].extend(_names(synonyms, terms))
        entry[2].extend(_names(parents, terms))
    merged = [
        (term, next(iter(definitions), None), _others(synonyms, term), _others(parents, term))
        for term, (definitions, synonyms, parents) in entries.items()
    ]
    return pl.DataFrame(merged, schema=GLOSSARY, orient="row")


def _names(cell: str, terms: set[str]) -> list[str]:
    """Bars, semicolons or line breaks part the names. Failing those commas do, unless the cell is a term."""
    separator = _SEPARATOR if _SEPARATOR.search(cell) or cell.casefold() in terms else _COMMA
    return [name.strip() for name in separator.split(cell)]


def _others(names: Iterable[str], term: str) -> list[str]:
    return [name for name in dict.fromkeys(names) if name and name != term]
