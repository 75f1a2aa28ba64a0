"""Turns lines into paragraphs, so that every line break left ends a paragraph or a list item.

A text is wrapped when the lines that stop in mid-sentence stop at about one column. There, a break is
the wrapper's if the next word would not have fitted. In any text, a line that cannot end a phrase runs on.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ontogrow.corpus.hyphens import Joiner
from ontogrow.corpus.marks import cut, line_sign, unmarked
from ontogrow.languages.registry import LANGUAGES

_BULLETS = "•◦▪▫■□●○‣·►➢✓"
MARKER = re.compile(rf"[{_BULLETS}] ?|(?:[-*+–]|\(?(?:\d\d?|[a-z])\)|\d\d?\.)(?: |$)")
_RULE = re.compile(r"[-=_*~#. ]{3,}$")
_CLOSED = re.compile(r"[.!?:;…][\"'”’»)\] ]*$")
_DANGLING_WORDS = "|".join(word for each in LANGUAGES.values() for word in each.layout.dangling)
_DANGLING = re.compile(rf"(?:\w-|\b(?:{_DANGLING_WORDS}))$")
_COLUMNS = range(25, 200)  # Where people and programs wrap.
_FULL = 0.85  # Of the column: proportional type makes full lines differ in length.
_OVERLONG = 1.5  # Of the column: no wrapper wrote such a line.


def unwrap(lines: Sequence[str], joiner: Joiner) -> str:
    """The paragraphs of some clean, marked lines, one a line. A list marker becomes an item's sign."""
    return "".join(continued(lines, [wrap_column(lines)] * len(lines), joiner)).strip()


def continued(lines: Sequence[str], columns: Sequence[int | None], joiner: Joiner) -> Iterator[str]:
    """Each line with what joins it to the next, given the column at which each was wrapped."""
    opens, listed = True, False
    pairs = pairwise([*map(unmarked, lines), ""])
    for signed, (line, following), column in zip(lines, pairs, columns, strict=True):
        marker = MARKER.match(line) if opens else None
        listed = bool(marker) if opens else listed
        runs_on = bool(line and following) and _runs_on(line, following, column, listed=listed)
        if marker:
            line, signed = line[marker.end() :], line_sign("item") + cut(signed, 0, marker.end())
        if not line or _RULE.match(line):
            opens = True
            yield ""
        elif opens := not runs_on:
            yield signed + "\n"
        else:
            joined = joiner.attach(line, following)
            yield (
                signed + joined[len(line) :]
                if len(joined) >= len(line)
                else cut(signed, len(joined), len(line))
            )


def wrap_column(lines: Sequence[str]) -> int | None:
    """The column at which the lines were wrapped, or None if they were not."""
    lines = list(map(unmarked, lines))
    broken = [(line, following) for line, following in pairwise(lines) if _mid_sentence(line, following)]
    lengths = sorted(len(line) for line, _ in broken if len(line) in _COLUMNS)
    if not lengths:
        return None
    column = lengths[len(lengths) * 9 // 10]
    full = sum(len(line) for line, following in broken if _is_full(line, following, column))
    short = sum(len(line) for line, _ in broken) - full
    overlong = sum(len(line) for line in lines if len(line) > _OVERLONG * column)
    return column if full > 2 * short and full > overlong else None


def _mid_sentence(line: str, following: str) -> bool:
    if not line or not following or _CLOSED.search(line[-6:]) or MARKER.match(following):
        return False
    return following[0].islower() or bool(_DANGLING.search(line[-8:]))


def _is_full(line: str, following: str, column: int) -> bool:
    return len(line) + 1 + len(following[:column].partition(" ")[0]) > _FULL * column


def _runs_on(line: str, following: str, column: int | None, *, listed: bool) -> bool:
    if _RULE.match(following):
        return False
    # Wrapping can put a sentence's dash or number at the start of a line.
    if MARKER.match(following):
        inside_sentence = not listed and line[-1].isalnum() and following[0] not in _BULLETS
        return inside_sentence and column is not None and _is_full(line, following, column)
    unfinished, comma = _mid_sentence(line, following), line.endswith(",")
    if unfinished and (_DANGLING.search(line[-8:]) or (comma and len(line) >= _COLUMNS.start)):
        return True
    if column is None or len(line) > _OVERLONG * column:
        return False
    return _is_full(line, following, column) or ((unfinished or comma) and len(line) > column / 2)
