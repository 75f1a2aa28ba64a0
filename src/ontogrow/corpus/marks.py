"""What a document's layout says of its text: headings, list items, emphasis and the like.

Readers write marks into the text as Unicode noncharacters, which are set aside for a program's own use.
They travel with the text while it is cleaned and unwrapped, and `extract_marks` turns them into offsets.
An inline mark has an opening and a closing sign. A line mark has one sign, and covers its whole line.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

SIGNS = "".join(map(chr, range(0xFDD0, 0xFDF0)))
_DEEPEST = 6
_INLINE = ("emphasis", "code", "link", "superscript")
_LINE = (
    ("title", 1),
    ("term", 1),
    *((kind, level) for kind in ("heading", "item") for level in range(1, _DEEPEST + 1)),
)
OPEN = dict(zip(_INLINE, SIGNS[0:4], strict=True))
CLOSE = dict(zip(_INLINE, SIGNS[4:8], strict=True))
_LINE_SIGNS = dict(zip(_LINE, SIGNS[8:], strict=False))
LINE_SIGNS = "".join(_LINE_SIGNS.values())
BLOCK, BREAK = SIGNS[-2], SIGNS[-1]  # The edge of a paragraph, and a forced line break.

SIGN = re.compile(f"[{SIGNS}]")
_SEAM = re.compile("|".join(f"{CLOSE[kind]} *{OPEN[kind]}" for kind in ("emphasis", "code")))
_OPENED = {sign: kind for kind, sign in OPEN.items()}
_CLOSED = {sign: kind for kind, sign in CLOSE.items()}
_LINED = {sign: kind for kind, sign in _LINE_SIGNS.items()}


class Mark(NamedTuple):
    """A span of a document's text. The kinds are those of the MARKS table."""

    start: int
    end: int
    kind: str
    level: int = 0


def line_sign(kind: str, level: int = 1) -> str:
    """The sign that makes its line a title, a term, a heading or an item."""
    return _LINE_SIGNS[kind, max(1, min(level, _DEEPEST))]


def marked(kind: str, text: str) -> str:
    return OPEN[kind] + text + CLOSE[kind]


def merged(text: str) -> str:
    """With one mark for neighbouring spans of a kind: files split a phrase into runs wherever they like."""
    return _SEAM.sub(lambda seam: seam[0][1:-1], text)


def without(kind: str, text: str) -> str:
    return text.replace(OPEN[kind], "").replace(CLOSE[kind], "")


def unmarked(text: str) -> str:
    return text if text.isascii() else SIGN.sub("", text)


def signs_of(text: str) -> str:
    return "" if text.isascii() else "".join(SIGN.findall(text))


def cut(text: str, start: int, end: int) -> str:
    """The text without the characters from `start` to `end`. Signs are neither counted nor removed."""
    if not signs_of(text):
        return text[:start] + text[end:]
    places = [place for place, character in enumerate(text) if character not in SIGNS]
    first, last = places[start], places[end - 1] + 1
    return text[:first] + signs_of(text[first:last]) + text[last:]


def extract_marks(text: str) -> tuple[str, tuple[Mark, ...]]:
    """The text without its signs, and the marks that they stood for, in order."""
    lines, marks, offset = [], set(), 0
    for line in text.split("\n"):
        plain = unmarked(line)
        for start, end, kind, level in _spans(line, len(plain)) if len(plain) < len(line) else ():
            span = plain[start:end]
            if size := len(span.strip()):
                start += offset + len(span) - len(span.lstrip())
                marks.add(Mark(start, start + size, kind, level))
        lines.append(plain)
        offset += len(plain) + 1
    return "\n".join(lines), tuple(sorted(marks))


def _spans(line: str, length: int) -> Iterator[Mark]:
    """The marks of one line. Of several line marks the last holds: a heading in a list is a heading."""
    opened: dict[str, list[int]] = {kind: [] for kind in _INLINE}
    whole = None
    for count, sign in enumerate(SIGN.finditer(line)):
        place = sign.start() - count
        if kind := _OPENED.get(sign[0]):
            opened[kind].append(place)
        elif (kind := _CLOSED.get(sign[0])) and opened[kind]:
            yield Mark(opened[kind].pop(), place, kind)
        elif sign[0] in _LINED and place == 0:
            whole = _LINED[sign[0]]
    yield from (Mark(start, length, kind) for kind, starts in opened.items() for start in starts[:1])
    if whole:
        yield Mark(0, length, *whole)
