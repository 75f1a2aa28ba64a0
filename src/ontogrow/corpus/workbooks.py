"""The cells of an XLSX workbook, by openpyxl. A formula gives the value that was saved with it."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from ontogrow.corpus.files import MAX_TEXT, UnreadableError, open_archive

_MAX_ROWS, _MAX_COLUMNS = 1 << 20, 256


def read_sheets(path: Path) -> Iterator[Iterator[tuple[int, list[str]]]]:
    """For each visible sheet, the number and the cells of each row that is not empty."""
    with open_archive(path, MAX_TEXT) as archive:
        try:
            with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it does not read.
                book = openpyxl.load_workbook(
                    archive.fp or path, read_only=True, data_only=True, keep_links=False
                )
        except Exception as error:  # Its errors have no common base.
            raise _damaged(path) from error
        with closing(book):
            yield from (_rows(path, sheet) for sheet in book.worksheets if sheet.sheet_state == "visible")


def _rows(path: Path, sheet: Any) -> Iterator[tuple[int, list[str]]]:
    rows = sheet.iter_rows(max_row=_MAX_ROWS, max_col=_MAX_COLUMNS, values_only=True)
    try:
        for number, values in enumerate(rows, 1):
            if values.count(None) < len(values):
                last = max(place for place, value in enumerate(values) if value is not None)
                cells = [
                    "" if value is None else unescape(str(value)).strip() for value in values[: last + 1]
                ]
                yield number, cells
    except Exception as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> UnreadableError:
    return UnreadableError(path, "damaged, or not XLSX; save it again")
