"""Reads tables as people and spreadsheets save them, and writes tables that are safe to open in one.

The header is found by the columns that the caller wants, and it gives away the delimiter. A name such as
"text|body" takes the first of those columns that the table has.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from ontogrow.corpus.cleaning import clean, ungarbled
from ontogrow.corpus.files import MAX_RECORD, UnreadableError, extension, read_lines

if TYPE_CHECKING:
    import polars as pl

WORKBOOKS = frozenset({".xlsx", ".xlsm"})
_DELIMITERS = "\t,;|"
_HEADER_WITHIN = 30  # Lines.
_HEADER_LENGTH = 100_000
_FORMULA = re.compile(r"'*\s*[=+\-@]")  # With its own apostrophes, so that adding one can be undone.
_NUMBER = re.compile(r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")
FENCE = re.compile(r"```\w*")  # Around a table copied from Markdown.
_SEPARATORS = re.compile("[\t\n-\r\x1c-\x1e\x85\u2028\u2029]")

Row = tuple[int, list[str]]  # Its line in the file, and its cells.


class Header(NamedTuple):
    line: int
    delimiter: str  # Empty in a workbook.
    keys: list[str]
    names: Sequence[str] = ()


class Rows(Protocol):
    """A data frame, or a query's answer."""

    @property
    def columns(self) -> list[str]: ...

    def iter_rows(self) -> Iterator[tuple[Any, ...]]: ...


class MissingColumnError(UnreadableError):
    """No row of a file is a header with the required columns."""


def column_names(path: Path, required: Sequence[str], optional: Sequence[str]) -> list[str]:
    """All of a table's column names, in order: the wanted ones as given here, the others as typed."""
    header = find_header(path, required, optional)
    wanted = {column_key(name): name for name in (*required, *optional)}
    names = [wanted.get(column_key(name), name) for name in (header.names if header else required)]
    return [name for name in names if column_key(name)]


def find_header(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> Header | None:
    """The first header that has the required columns."""
    try:
        return next(_tables(path, required, optional))[0]
    except MissingColumnError:
        return None


def read_table(path: Path, required: Sequence[str], optional: Sequence[str] = ()) -> pl.DataFrame:
    """The named columns as clean strings, and each row's `line`. An empty or absent cell is ""."""
    import polars as pl

    schema = pl.Schema({name.partition("|")[0]: pl.String() for name in (*required, *optional)})
    schema["line"] = pl.UInt32()
    rows = [(*map(_tidy, cells), line) for line, cells in read_rows(Path(path), required, optional)]
    return pl.DataFrame(rows, schema=schema, orient="row")


def read_rows(path: Path, required: Sequence[str], optional: Sequence[str]) -> Iterator[Row]:
    """Stream each row's first line and its cells in the named columns."""
    for header, rows in _tables(path, required, optional):
        places = [_place(header.keys, name) for name in (*required, *optional)]
        for place in places:
            if place is not None and header.keys.count(header.keys[place]) > 1:
                raise UnreadableError(
                    path, f"line {header.line} has two `{header.keys[place]}` columns; keep one"
                )
        width = len(header.keys)
        for line, cells in rows:
            if any(cells[width:]) and header.delimiter:
                raise UnreadableError(
                    path,
                    f"line {line} has more cells than the header; quote any with {header.delimiter!r} in it",
                )
            cells += [""] * (width - len(cells))
            repeats = width > 1 and all(map(lambda cell, key: column_key(cell) == key, cells, header.keys))
            if any(cells) and not repeats and not FENCE.fullmatch(cells[0]):
                yield line, ["" if place is None else restored(cells[place]) for place in places]


def format_table(frame: Rows, kind: Literal["csv", "tsv"]) -> str:
    """The table with its header. Lists are joined by `|`, and an apostrophe goes before a formula."""
    rows = ([_written(value) for value in row] for row in (frame.columns, *frame.iter_rows()))
    if kind == "tsv":
        return "".join("\t".join(map(_tsv_cell, row)) + "\n" for row in rows)
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(rows)
    return output.getvalue()


def column_key(name: str) -> str:
    """The same for "Source verb", " source_verb" and "SOURCE-VERB"."""
    return re.sub(r"[\W_]+", "", name).casefold()


def _tables(
    path: Path, required: Sequence[str], optional: Sequence[str]
) -> Iterator[tuple[Header, Iterator[Row]]]:
    """The header and rows of a text file, or of each sheet of a workbook that has the required columns."""
    if extension(path) not in WORKBOOKS:
        head = [ungarbled(line[:_HEADER_LENGTH]) for line in islice(read_lines(path), _HEADER_WITHIN)]
        if not (header := _best(_headers(head), required, optional)):
            raise _no_header(path, _headers(head), required)
        yield header, _text_rows(path, header)
        return
    from ontogrow.corpus.workbooks import read_sheets

    seen: list[Header] = []
    for sheet in read_sheets(path):
        top = list(islice(sheet, _HEADER_WITHIN))
        seen += (headers := [_header(line, "", cells) for line, cells in top])
        if header := _best(headers, required, optional):
            yield header, chain([row for row in top if row[0] > header.line], sheet)
    if not _best(seen, required, optional):
        raise _no_header(path, seen, required)


def _header(line: int, delimiter: str, cells: list[str]) -> Header:
    return Header(line, delimiter, list(map(column_key, cells)), list(map(_tidy, cells)))


def _place(keys: list[str], name: str) -> int | None:
    return next((keys.index(key) for key in map(column_key, name.split("|")) if key in keys), None)


def _headers(head: Iterable[str]) -> Iterator[Header]:
    """Every way to read one of these lines as a header."""
    for number, line in enumerate(head, 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            # A header of one column has no delimiter, so its rows' commas are part of their values.
            if delimiter == "\t" or len(cells) > 1:
                yield _header(number, delimiter, cells)


def _found(header: Header, names: Iterable[str]) -> int:
    return sum(_place(header.keys, name) is not None for name in names)


def _best(headers: Iterable[Header], required: Sequence[str], optional: Sequence[str]) -> Header | None:
    fitting = [header for header in headers if _found(header, required) == len(required)]
    return max(
        fitting, key=lambda header: (_found(header, optional), -header.line, len(header.keys)), default=None
    )


def _no_header(path: Path, headers: Iterable[Header], required: Sequence[str]) -> MissingColumnError:
    nearest = max(headers, key=lambda header: _found(header, required), default=Header(0, "", []))
    missing = ", ".join(f"`{name.partition('|')[0]}`" for name in required if not _found(nearest, [name]))
    text = _tidy((nearest.delimiter or ", ").join(nearest.names))
    seen = f"line {nearest.line} reads {text[:80]!r}" if nearest.line else "it is empty"
    return MissingColumnError(path, f"no column named {missing} ({seen}); name the columns in a header row")


def _text_rows(path: Path, header: Header) -> Iterator[Row]:
    yield from _rows(path, header, quoted=header.delimiter != "\t" or _uses_quoting(path, header))


def _rows(path: Path, header: Header, *, quoted: bool) -> Iterator[Row]:
    csv.field_size_limit(MAX_RECORD)
    reader = csv.reader(
        map(ungarbled, islice(read_lines(path), header.line, None)),
        delimiter=header.delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = header.line + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise UnreadableError(
            path, f'line {line} has a stray quote mark ({error}); close it, or write it as "" inside quotes'
        ) from error


def _uses_quoting(path: Path, header: Header) -> bool:
    """In TSV a quote mark may be just text. Then it is unbalanced, or a cell swallows whole rows."""
    try:
        cells = (cell for _, row in _rows(path, header, quoted=True) for cell in row)
        tabs = max(len(header.keys) - 1, 1)
        return not any("\n" in cell and cell.count("\t") >= tabs for cell in cells)
    except UnreadableError:
        return False


def _tidy(cell: str) -> str:
    return clean(cell).strip()


def restored(cell: str) -> str:
    """A cell without the apostrophe that kept a spreadsheet from running it."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _written(value: object) -> str:
    if not isinstance(value, str | list | dict):
        return _joined(value)
    text = _joined(value).replace("\r\n", "\n").replace("\r", "\n")
    return "'" + text if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _joined(value: object) -> str:
    if isinstance(value, list):
        return "|".join(map(_joined, value))
    if isinstance(value, dict):
        return "=".join(map(_joined, value.values()))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def _tsv_cell(text: str) -> str:
    """Quoted only where a reader would otherwise take its first mark for quoting."""
    text = _SEPARATORS.sub(" ", text)
    return '"' + text.replace('"', '""') + '"' if text.lstrip().startswith('"') else text
