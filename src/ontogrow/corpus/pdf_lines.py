"""The lines of one page of a PDF, with what their type shows: size, emphasis, superscripts and accents."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from ontogrow.corpus.marks import marked, merged, unmarked

# PDFium writes a hyphen at the end of a line as one of these two marks, and no line break after it.
_LINE = re.compile("([^\r\n\x02\ufffe]+)([\x02\ufffe]?)")
_ACCENTS = dict(
    zip(
        "`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}]")
# A run of letters or of digits is taken to be in one type, which saves asking about each character.
_TOKEN = re.compile(r"((?:[^\W\d_ˆˇ])+|\d+|\S)(\s*)")
_TYPEWRITER = re.compile(
    rb"courier|mono(?!type)|consol|menlo|typewriter|cm\w*tt\d|sftt|nimbusmon", re.IGNORECASE
)
_BOLD = re.compile(rb"bold|black|demi|-medi|cmb|sfb", re.IGNORECASE)
_ITALIC = re.compile(rb"ital|obli|-it\b|cmti|cmsl|sfti", re.IGNORECASE)
_MAY_BE_RAISED = "0123456789abcd"
_SUPERSCRIPT_SIZE = 0.9  # At most, of the size of the line.
_SUPERSCRIPT_RISE = 0.15  # At least, of the same.
_MIN_LINE_NUMBERS = 3


class Type(NamedTuple):
    """How a run of text is set."""

    size: float
    baseline: float
    bold: bool
    italic: bool
    typewritten: bool


class Line(NamedTuple):
    text: str  # With its marks.
    type: Type  # That of most of its letters. It is bold or typewritten only if all of them are.


class _Token(NamedTuple):
    text: str
    space: str
    offset: int
    type: Type


def page_lines(layer: pypdfium2.PdfTextPage) -> list[Line]:
    return _Page(layer).lines()


class _Page:
    def __init__(self, layer: pypdfium2.PdfTextPage) -> None:
        self._layer, self._text = layer.raw, layer.get_text_range()
        # Offsets in the text are PDFium's indices, unless it has left out a character or needed two units.
        self._is_aligned = len(self._text) == layer.count_chars()
        self._types: dict[int | None, Type] = {}

    def lines(self) -> list[Line]:
        rows: list[list[_Token]] = []
        for line in _LINE.finditer(self._text):
            tokens = list(self._tokens(line.start(), line.end(1)))
            if _ACCENT.search(line[1]):
                tokens = self._with_accents(tokens)
            if not tokens:
                continue
            if line[2]:
                tokens.append(tokens[-1]._replace(text="-", space=""))
            if rows and _continues(rows[-1], tokens):
                rows[-1] += self._spaced_after(rows[-1], tokens)
            else:
                rows.append(tokens)
        rows = self._without_line_numbers(self._without_line_numbers(rows, 0), -1)
        return [_line(row) for row in rows if row]

    def _tokens(self, start: int, end: int) -> Iterator[_Token]:
        for found in _TOKEN.finditer(self._text, start, end):
            text, offset = found[1], found.start()
            while text[-1] in _MAY_BE_RAISED and self._type(offset) != self._type(offset + len(text) - 1):
                # A number or word runs straight into its power, citation or note.
                size = next(n for n in range(len(text)) if self._type(offset + n) != self._type(offset))
                yield _Token(text[:size], "", offset, self._type(offset))
                text, offset = text[size:], offset + size
            yield _Token(text, found[2], offset, self._type(offset))

    def _index(self, offset: int) -> int:
        if self._is_aligned:
            return offset
        units = len(self._text[:offset].encode("utf-16-le", "surrogatepass")) // 2
        return int(raw.FPDFText_GetCharIndexFromTextIndex(self._layer, units))

    def _type(self, offset: int) -> Type:
        index = self._index(offset)
        run = ctypes.cast(raw.FPDFText_GetTextObject(self._layer, index), ctypes.c_void_p).value
        if run not in self._types:
            x, y, matrix, font = (
                ctypes.c_double(),
                ctypes.c_double(),
                raw.FS_MATRIX(),
                ctypes.create_string_buffer(256),
            )
            raw.FPDFText_GetCharOrigin(self._layer, index, x, y)
            raw.FPDFText_GetMatrix(self._layer, index, matrix)
            raw.FPDFText_GetFontInfo(self._layer, index, font, len(font), None)
            # Many programs set every font at size 1, and scale it by the text matrix.
            size = abs(raw.FPDFText_GetFontSize(self._layer, index)) * math.hypot(matrix.c, matrix.d)
            faces = (bool(face.search(font.value)) for face in (_BOLD, _ITALIC, _TYPEWRITER))
            self._types[run] = Type(round(size, 1), y.value, *faces)
        return self._types[run]

    def _span(self, offset: int) -> tuple[float, float]:
        """The left and right edges of a character."""
        left, right, other = ctypes.c_double(), ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharBox(self._layer, self._index(offset), left, right, other, other)
        return left.value, right.value

    def _edges(self, token: _Token) -> tuple[float, float]:
        return self._span(token.offset)[0], self._span(token.offset + len(token.text) - 1)[1]

    def _spaced_after(self, row: list[_Token], tokens: list[_Token]) -> list[_Token]:
        if (
            self._edges(tokens[0])[0] - self._edges(row[-1])[1]
            > max(row[-1].type.size, tokens[0].type.size) / 4
        ):
            row[-1] = row[-1]._replace(space=" ")
        return tokens

    def _with_accents(self, tokens: list[_Token]) -> list[_Token]:
        """TeX draws an accent as a glyph of its own, over or under the letter that it belongs to."""
        spelled = [list(token.text) for token in tokens]
        spaces = [token.space for token in tokens]
        for place, accent in enumerate(tokens):
            if accent.text not in _ACCENTS:
                continue
            middle = sum(self._span(accent.offset)) / 2
            letters = [
                (near, at)
                for near in (place + 1, place - 1)
                if 0 <= near < len(tokens)
                for at in range(len(tokens[near].text))
            ]
            for near, at in letters:
                left, right = self._span(tokens[near].offset + at)
                slack = accent.type.size / 20
                if tokens[near].text[at].isalpha() and left - slack <= middle <= right + slack:
                    letter = spelled[near][at].replace("ı", "i")
                    spelled[near][at] = unicodedata.normalize("NFC", letter + _ACCENTS[accent.text])
                    spelled[place] = []
                    spaces[min(place, near)] = ""
                    break
        kept: list[_Token] = []
        for token, letters_, space in zip(tokens, spelled, spaces, strict=True):
            if letters_:
                kept.append(token._replace(text="".join(letters_), space=space))
            elif kept and space:
                kept[-1] = kept[-1]._replace(space=space)
        return kept

    def _without_line_numbers(self, rows: list[list[_Token]], edge: int) -> list[list[_Token]]:
        """Line numbers stand outside the text, at its left (`edge` is 0) or right (-1), and count evenly."""
        numbered = [row for row in rows if row and row[edge].text.isdecimal() and len(row[edge].text) < 6]
        numbered = [row for row in numbered if len(row) == 1 or row[2 * edge].space]
        # Dots lead to a page number in a table of contents.
        numbered = [row for row in numbered if [token.text for token in row[-3:-1]] != [".", "."]]
        if len(numbered) < _MIN_LINE_NUMBERS:
            return rows
        inner = 1 + 3 * edge  # The place of the token beside the number.
        words = [row[inner] for row in numbered if len(row) > 1]
        words += [row[edge] for row in rows if row and not row[edge].text.isdecimal()]
        outward = 1 if edge else -1
        reaches = sorted(outward * self._edges(word)[edge] for word in words)
        margin = reaches[len(reaches) * 9 // 10] if reaches else math.inf  # A running head may reach further.
        outside = [row for row in numbered if outward * self._edges(row[edge])[edge + 1] > margin]
        steps = Counter(int(below[edge].text) - int(above[edge].text) for above, below in pairwise(outside))
        if len(outside) >= _MIN_LINE_NUMBERS and 2 * max(steps[step] for step in (1, 2, 5, 10)) >= len(
            outside
        ):
            for row in outside:
                del row[edge]
        return rows


def _continues(row: list[_Token], tokens: list[_Token]) -> bool:
    """PDFium may break a line before and after a superscript."""
    last, first = row[-1].type, tokens[0].type
    return _is_raised(first, last) or (_is_raised(last, first) and row[-1].text != "-")


def _is_raised(text: Type, beside: Type) -> bool:
    rise = text.baseline - beside.baseline
    return (
        text.size <= _SUPERSCRIPT_SIZE * beside.size
        and _SUPERSCRIPT_RISE * beside.size < rise < 0.7 * beside.size
    )


def _line(tokens: list[_Token]) -> Line:
    letters: Counter[Type] = Counter()
    for token in tokens:
        letters[token.type] += len(token.text) if token.text[0].isalpha() else 0
    main = max(letters, key=lambda each: (letters[each], each.size))
    used = [each for each, count in letters.items() if count] or [main]
    main = main._replace(
        bold=all(each.bold for each in used), typewritten=all(each.typewritten for each in used)
    )
    return Line(merged("".join(_marked(token, main) for token in tokens)).rstrip(), main)


def _marked(token: _Token, line: Type) -> str:
    text = unmarked(token.text)
    if _is_raised(token.type, line):
        return marked("superscript", text) + token.space
    if token.type.typewritten and not line.typewritten:
        return marked("code", text) + token.space
    if token.type.bold or token.type.italic:
        return marked("emphasis", text) + token.space
    return text + token.space
