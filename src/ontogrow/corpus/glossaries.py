"""A user's glossary: terms, with their definitions, synonyms and parents where it has them."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import polars as pl

from ontogrow.corpus.cleaning import clean, ungarbled
from ontogrow.corpus.files import UnreadableError, extension, read_text
from ontogrow.corpus.outline import is_short
from ontogrow.corpus.spreadsheets import FENCE, WORKBOOKS, find_header, read_rows, restored
from ontogrow.corpus.termbases import Entry, read_termbase
from ontogrow.corpus.unwrapping import MARKER
from ontogrow.tables import GLOSSARY

_TERM = ("term|terms",)
_COLUMNS = (
    "definition|definitions|description|meaning",
    "synonyms|synonym|aliases|alias|alt label|alt labels",
    "parent|parents|broader|broader term",
)
_TABLES = frozenset({".csv", ".tsv"})
_OTHER_FORMATS = re.compile(
    r"\.(?:pdf|docx?|od[st]|xls|rtf|epub|x?html?|tex|json(?:l|ld)?|ya?ml|ttl|n[t3q]|rdf|owl|o[fmb][no])"
)
_FORMS = "give one term on each line, a table with a `term` column, or a TBX file"
_SEPARATOR = re.compile(r"[|;\n]")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")  # Not between digits: "1,2-diol" is one name.
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_GLOSSED = re.compile(r"(.{1,80}?)(?: ?:| [-–—=]) (\S+ .+)")  # A term, and then its definition.
_CODE = re.compile(r"""^(?:<[\w/?!]|[{}\]]|\[[^a-zA-Z\d]|@prefix)|[{\[]$|^"[^"]*":""")


def glossary_table(path: Path, lang: str) -> pl.DataFrame:
    """One row for each term. A term that is listed twice keeps its first definition and all its names."""
    listed = defaultdict(list)
    for entry in _entries(path, lang):
        listed[entry.term].append(entry)
    rows = [
        (
            term,
            next((entry.definition for entry in entries if entry.definition), None),
            _others((name for entry in entries for name in entry.synonyms), term),
            _others((name for entry in entries for name in entry.parents), term),
        )
        for term, entries in listed.items()
    ]
    return pl.DataFrame(rows, schema=GLOSSARY, orient="row")


def read_glossary(path: Path) -> list[str]:
    """The distinct terms, in order. Of a termbase, those of its main language."""
    return list(dict.fromkeys(entry.term for entry in _entries(Path(path), None)))


def _entries(path: Path, lang: str | None) -> list[Entry]:
    if extension(path) in {".tbx", ".xml"}:
        entries = read_termbase(path, lang)
    elif _OTHER_FORMATS.fullmatch(extension(path)):
        raise UnreadableError(path, f"a glossary cannot be a {extension(path)} file; {_FORMS}")
    else:
        entries = _from_table(path) if _has_header(path) else _from_list(path)
    tidy = [
        Entry(_tidy(term), _tidy(definition), list(map(_tidy, synonyms)), list(map(_tidy, parents)))
        for term, definition, synonyms, parents in entries
        if any(map(str.isalnum, term))
    ]
    if not tidy:
        raise UnreadableError(path, "no terms in it; write one on each line")
    return tidy


def _has_header(path: Path) -> bool:
    """Further down a plain list, "term" is one of the terms."""
    if not (header := find_header(path, _TERM)):
        return False
    if extension(path) in _TABLES | WORKBOOKS or len(header.keys) > 1:
        return True
    return not "".join(read_text(path).split("\n")[: header.line - 1]).strip()


def _from_table(path: Path) -> list[Entry]:
    rows = [cells for _, cells in read_rows(path, _TERM, _COLUMNS)]
    terms = {row[0].casefold() for row in rows}
    return [
        Entry(term, definition, _names(synonyms, terms), _names(parents, terms))
        for term, definition, synonyms, parents in rows
    ]


def _from_list(path: Path) -> list[Entry]:
    """Anything but a list of terms is refused, since each of its lines would become a class."""
    if extension(path) in WORKBOOKS:
        from ontogrow.corpus.workbooks import read_sheets

        lines = ["\t".join(map(_tidy, cells)) for sheet in read_sheets(path) for _, cells in sheet]
    else:
        text = ungarbled(read_text(path))
        lines = [line for line in text.split("\n") if line.strip() and not FENCE.match(line)]
    if _most([_CODE.search(line.strip()) for line in lines]):
        raise UnreadableError(path, f"it holds markup or code, not terms; {_FORMS}")
    if _is_table(lines, is_named_so=extension(path) in _TABLES):
        seen = _tidy(lines[0])[:80]
        raise UnreadableError(
            path, f"no column named `term` (it starts {seen!r}); name the columns in a header row"
        )
    lines = [_unquoted(line.strip().strip(",;")) for line in lines if not line.startswith("# ")]
    if _most(markers := [MARKER.match(line) for line in lines]):
        lines = [
            line[marker.end() :] if marker else line for line, marker in zip(lines, markers, strict=True)
        ]
    if _most(glosses := [_GLOSSED.fullmatch(line) for line in lines]):
        pairs = zip(lines, glosses, strict=True)
        return [Entry(gloss[1].strip("*"), gloss[2]) if gloss else Entry(line) for line, gloss in pairs]
    if _most([not is_short(line) for line in lines]):
        raise UnreadableError(path, f"it holds sentences, not terms; {_FORMS}")
    return list(map(Entry, lines))


def _is_table(lines: list[str], *, is_named_so: bool) -> bool:
    """Whether most lines have several cells. In a plain list, a comma before a space is part of a term."""
    texts = [line[:10_000] if is_named_so else re.sub("[,;] ", " ", line[:10_000]) for line in lines]
    for delimiter in "\t,;|":
        rows = [next(csv.reader([text], delimiter=delimiter)) for text in texts]
        filled = [sum(bool(cell.strip()) for cell in row) > 1 for row in rows]
        is_square = len(rows) > 1 and len({len(row) for row in rows}) == 1 and any(filled)
        if is_square or (sum(filled) > 1 and _most(filled)):
            return True
    return False


def _most(found: Sequence[object]) -> bool:
    return 2 * sum(map(bool, found)) > len(found)


def _tidy(text: str) -> str:
    return " ".join(clean(text).split())


def _unquoted(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return restored(quoted[1].replace('""', '"') if quoted else cell)


def _names(cell: str, terms: set[str]) -> list[str]:
    """Bars, semicolons or line breaks part the names. Failing those commas do, unless the cell is a term."""
    separator = _SEPARATOR if _SEPARATOR.search(cell) or cell.casefold() in terms else _COMMA
    return [name.strip() for name in separator.split(cell)]


def _others(names: Iterable[str], term: str) -> list[str]:
    return [name for name in dict.fromkeys(names) if name and name != term]
