"""Turns lines into paragraphs, so that every line break left ends a paragraph or a list item.

A text is wrapped when the lines that stop in mid-sentence stop at about one column. There, a break is
the wrapper's if the next word would not have fitted. In any text, a line that cannot end a phrase runs on.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ontogrow.corpus.hyphens import Joiner

_MARKER = re.compile(r"(?:[-*+–•◦▪▫■□●○‣·►➢✓]|\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.)(?: |$)|[•◦▪■●‣]")
_RULE = re.compile(r"[-=_*~#. ]{3,}$")
_CLOSED = re.compile(r"[.!?:;…][\"'”’»)\] ]*$")
_DANGLING = re.compile(r"(?:\w-|\b(?:the|an|of|and|or|les?|du|des|une?|et|il|della|di))$")
_COLUMNS = range(25, 200)  # Where people and programs wrap.
_FULL = 0.85  # Of the column: proportional type makes full lines differ in length.


def unwrap(lines: Sequence[str], joiner: Joiner) -> str:
    """The paragraphs of some clean lines, one a line, without list markers."""
    return "".join(continued(lines, [wrap_column(lines)] * len(lines), joiner)).strip()


def continued(lines: Sequence[str], columns: Sequence[int | None], joiner: Joiner) -> Iterator[str]:
    """Each line with what joins it to the next, given the column at which each was wrapped."""
    opens = True
    for (line, following), column in zip(pairwise([*lines, ""]), columns, strict=True):
        runs_on = bool(line and following) and _runs_on(line, following, column)
        if opens and (marker := _MARKER.match(line)):
            line = line[marker.end() :]
        if not line or _RULE.match(line):
            opens = True
            yield ""
        else:
            opens = not runs_on
            yield joiner.attach(line, following) if runs_on else line + "\n"


def wrap_column(lines: Sequence[str]) -> int | None:
    """The column at which the lines were wrapped, or None if they were not."""
    broken = [(line, following) for line, following in pairwise(lines) if _mid_sentence(line, following)]
    lengths = sorted(len(line) for line, _ in broken if len(line) in _COLUMNS)
    if not lengths:
        return None
    column = lengths[len(lengths) * 3 // 4]
    full = sum(len(line) for line, following in broken if _is_full(line, following, column))
    short = sum(len(line) for line, _ in broken) - full
    overlong = sum(len(line) for line in lines if len(line) > 1.5 * column)
    return column if full > 2 * short and full > overlong else None


def _mid_sentence(line: str, following: str) -> bool:
    if not line or not following or _CLOSED.search(line[-6:]) or _MARKER.match(following):
        return False
    return following[0].islower() or bool(_DANGLING.search(line[-8:]))


def _is_full(line: str, following: str, column: int) -> bool:
    return len(line) + 1 + len(following[:column].partition(" ")[0]) > _FULL * column


def _runs_on(line: str, following: str, column: int | None) -> bool:
    if _MARKER.match(following) or _RULE.match(following):
        return False
    if _mid_sentence(line, following):
        if _DANGLING.search(line[-8:]) or (line.endswith(",") and len(line) >= _COLUMNS.start):
            return True
        if column is not None and len(line) > column / 2:
            return True
    return column is not None and len(line) <= 1.5 * column and _is_full(line, following, column)
