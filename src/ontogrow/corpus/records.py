"""Files that hold many documents: JSON Lines, and tables with a text column."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ontogrow.corpus.cleaning import ungarbled
from ontogrow.corpus.files import UnreadableError, read_lines
from ontogrow.corpus.marks import unmarked
from ontogrow.corpus.prose import Prose
from ontogrow.corpus.spreadsheets import MissingColumnError, column_key, read_rows
from ontogrow.errors import InputError

_TEXT_COLUMNS = "text|content|body"


class Record(NamedTuple):
    line: int  # 0 if it is the whole file.
    id: str  # Empty if it has none.
    text: str | Prose | UnreadableError | None  # None if it has no such field.


def json_records(path: Path, text_column: str | None) -> Iterator[Record]:
    """One record for each line that is not blank."""
    wanted = [column_key(name) for name in (text_column or _TEXT_COLUMNS).split("|")]
    for number, line in enumerate(map(ungarbled, read_lines(path)), 1):
        if line.isspace():
            continue
        fields = {column_key(key): value for key, value in _parse(path, number, line).items()}
        text = next((fields[key] or "" for key in wanted if key in fields), None)
        if isinstance(text, list) and all(isinstance(paragraph, str) for paragraph in text):
            text = "\n\n".join(text)
        name = fields.get("id")
        yield Record(number, "" if name is None else str(name), text if isinstance(text, str) else None)


def table_records(path: Path, text_column: str | None) -> Iterator[Record]:
    """One record for each row."""
    for number, row in read_rows(path, [text_column or _TEXT_COLUMNS], ["id"]):
        yield Record(number, row[1], row[0])


def workbook_records(path: Path, text_column: str | None) -> Iterator[Record]:
    """A workbook with a text column is a table of documents. Any other is one document of its cells."""
    from ontogrow.corpus.workbooks import read_sheets

    try:
        yield from table_records(path, text_column)
    except MissingColumnError:
        if text_column:
            raise
        cells = (cell for sheet in read_sheets(path) for _, row in sheet for cell in row)
        yield Record(0, "", Prose([unmarked(cell) for cell in cells if any(map(str.isalpha, cell))]))


def _parse(path: Path, number: int, line: str) -> dict[str, object]:
    """A malformed line stops the build: skipping it would quietly lose part of a corpus."""
    try:
        record = json.loads(line.lstrip("\ufeff"), strict=False)
    except json.JSONDecodeError as error:
        problem = f"malformed JSON at column {error.pos + 1} ({error.msg})"
    except (RecursionError, ValueError):
        problem = "JSON past the limit on nesting or on the length of a number"
    else:
        if isinstance(record, dict):
            return record
        problem = "not a JSON object"
    raise InputError(
        f'{path}, line {number}: {problem}. Each line must be like {{"id": "a", "text": "..."}}.'
    )
