"""Data to standard output; progress and messages to standard error. Users' text is never markup."""

from __future__ import annotations

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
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
_PIPED_WIDTH = 120


def say(message: str) -> None:
    print(_CONTROL.sub(" ", message), file=sys.stderr)


def print_rows(rows: Rows, form: FormatName, *, shorten: bool = False) -> None:
    """With `shorten`, a row of a table keeps to one line, and its longest cells end in an ellipsis."""
    if form == "table":
        _print_table(rows, shorten=shorten)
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


def _print_table(rows: Rows, *, shorten: bool) -> None:
    """Aligned, and wrapped to a terminal's width. Rich's tables take seconds for a few thousand rows."""
    values = list(rows.iter_rows())
    numeric = [any(type(row[at]) in (int, float) for row in values) for at in range(len(rows.columns))]
    texts = [[" ".join(cell(value).split()) for value in row] for row in (rows.columns, *values)]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else _PIPED_WIDTH
    while (shorten or sys.stdout.isatty()) and max(widths, default=0) > _NARROWEST:
        if sum(widths) + len(_GAP) * (len(widths) - 1) <= room:
            break
        widths[widths.index(max(widths))] -= 1
    texts.insert(1, ["─" * width for width in widths])
    for row in texts:
        parts = [
            [text]
            if len(text) <= width
            else [f"{text[: width - 1]}…"]
            if shorten
            else textwrap.wrap(text, width)
            for text, width in zip(row, widths, strict=True)
        ]
        for line in zip_longest(*parts, fillvalue=""):
            cells = zip(line, widths, numeric, strict=True)
            print(_GAP.join(text.rjust(w) if right else text.ljust(w) for text, w, right in cells).rstrip())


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
        self._bar: rich.progress.Progress | None = None

    def report(self, step: str, done: int, total: int) -> None:
        if step != self._step:
            self.close()
            self._step = step
            if sys.stderr.isatty():
                self._bar = _start_bar(step)
            else:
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
