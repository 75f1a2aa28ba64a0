"""Data to standard output; progress and messages to standard error. Users' text is never markup."""

from __future__ import annotations

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

from ontogrow.project import Project

if TYPE_CHECKING:
    import rich.progress

    from ontogrow.cli.options import FormatName
    from ontogrow.corpus.spreadsheets import Rows

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LIST_ITEMS = 6
_GAP = "  "
_NARROWEST = 20  # A time still fits.
_PROSE = ("definition", "sentence")
_PROSE_SHARE = 2  # Such a column keeps twice the width of the others.


def say(message: str) -> None:
    print(_CONTROL.sub(" ", message), file=sys.stderr)


def print_rows(rows: Rows, form: FormatName, *, shorten: bool = False, details: Sequence[str] = ()) -> None:
    """A table that is too wide for the terminal loses its `details`, and then wraps or is shortened.

    What goes to a file or a pipe is always whole.
    """
    if form == "table":
        _print_table(rows, details, shorten=shorten)
    elif form == "json":
        records = (dict(zip(rows.columns, row, strict=True)) for row in rows.iter_rows())
        print("[" + ",\n ".join(json.dumps(record, ensure_ascii=False) for record in records) + "]")
    else:
        from ontogrow.corpus.spreadsheets import format_table

        sys.stdout.write(format_table(rows, form))


def cell(value: object) -> str:
    """A value as people read it."""
    if isinstance(value, list):
        more = f" and {len(value) - _LIST_ITEMS} more" if len(value) > _LIST_ITEMS else ""
        return ", ".join(map(cell, value[:_LIST_ITEMS])) + more
    if isinstance(value, float):
        return f"{value:.3f}"
    return "" if value is None else _CONTROL.sub(" ", str(value))


def _print_table(rows: Rows, details: Sequence[str], *, shorten: bool) -> None:
    """Aligned, and fitted to a terminal. Rich's tables take seconds for a few thousand rows."""
    values = list(rows.iter_rows())
    columns = [_Column(name, [row[at] for row in values]) for at, name in enumerate(rows.columns)]
    dropped = _fit(columns, details, shutil.get_terminal_size().columns) if sys.stdout.isatty() else []
    columns = [column for column in columns if column not in dropped]
    for row in range(len(values) + 2):
        parts = [column.lines(row, shorten=shorten) for column in columns]
        for line in zip_longest(*parts, fillvalue=""):
            print(_GAP.join(map(_Column.aligned, columns, line)).rstrip())
    if dropped:
        names = ", ".join(column.name for column in dropped)
        say(f"There is no room for these columns: {names}. --format tsv has them.")


class _Column:
    """A column's heading, rule and cells as text."""

    def __init__(self, name: str, values: Sequence[object]) -> None:
        self.name, self._numeric = name, any(type(value) in (int, float) for value in values)
        self._cells = [" ".join(cell(value).split()) for value in (name, *values)]
        self.width = max(map(len, self._cells))

    def lines(self, row: int, *, shorten: bool) -> list[str]:
        text = "─" * self.width if row == 1 else self._cells[max(0, row - 1)]
        if len(text) <= self.width:
            return [text]
        return [f"{text[: self.width - 1]}…"] if shorten else textwrap.wrap(text, self.width)

    def aligned(self, text: str) -> str:
        return text.rjust(self.width) if self._numeric else text.ljust(self.width)


def _fit(columns: Sequence[_Column], details: Sequence[str], room: int) -> list[_Column]:
    """Narrows the columns to the room, and returns those of the `details` that must be left out."""

    def excess(kept: Sequence[_Column]) -> int:
        return sum(column.width + len(_GAP) for column in kept) - len(_GAP) - room

    dropped = [column for column in columns if column.name in details] if excess(columns) > 0 else []
    kept = [column for column in columns if column not in dropped]
    for _ in range(excess(kept)):
        wide = [column for column in kept if column.width > _NARROWEST]
        if not wide:
            break
        max(wide, key=lambda column: column.width / (_PROSE_SHARE if column.name in _PROSE else 1)).width -= 1
    return dropped


@contextmanager
def opened(path: Path) -> Iterator[Project]:
    """The project, with whatever it has to build shown as progress."""
    display = _Display()
    try:
        yield Project(path, progress=display.report)
    finally:
        display.close()


class _Display:
    """A bar on a terminal, and a line for each step elsewhere."""

    def __init__(self) -> None:
        self._step = ""
        self._announced: set[str] = set()  # Several stages share a name, and need not follow each other.
        self._bar: rich.progress.Progress | None = None

    def report(self, step: str, done: int, total: int) -> None:
        if step != self._step:
            self.close()
            self._step = step
            if sys.stderr.isatty():
                self._bar = _start_bar(step)
            elif step not in self._announced:
                self._announced.add(step)
                say(f"{step}...")
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total or None)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


def _start_bar(step: str) -> rich.progress.Progress:
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeElapsedColumn())
    bar = progress.Progress(
        "{task.description:<28}",
        *columns,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task(step, total=None)
    bar.start()
    return bar
