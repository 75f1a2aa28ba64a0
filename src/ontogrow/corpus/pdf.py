"""The text layer of a PDF, by PDFium. The type shows what the text cannot: headings, gaps and code."""

import ctypes
import re
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

from ontogrow.corpus.files import MAX_BINARY, MAX_TEXT, UnreadableError, check_size, open_bytes

# PDFium writes a hyphen at the end of a line as one of these two marks, and no line break after it.
_LINE = re.compile("([^\r\n\x02\ufffe]+)([\x02\ufffe]?)")
_TYPEWRITER = re.compile(rb"courier|mono(?!type)|consol|menlo|typewriter|cm\w*tt\d|nimbusmon", re.IGNORECASE)
_STREAM = re.compile(rb"stream(?<!endstream)\r?\n")
_BLOCK = 4096
_GAP = 1.3  # Of the page's usual distance between lines.
_SIZE_CHANGE = 1.1


class _Line(NamedTuple):
    text: str
    baseline: float
    size: float
    typewritten: bool


def pdf_pages(path: Path) -> list[str]:
    """The raw text of each page, with a blank line where the layout shows a new paragraph."""
    pages: list[list[_Line]] = []
    size = typewritten = 0
    with open_bytes(path, MAX_BINARY) as file:
        data = file.read()
    _check_streams(path, data)
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            for page in pdf:
                with closing(page), closing(page.get_textpage()) as layer:
                    pages.append(list(_lines(layer)))
                size += sum(len(line.text) for line in pages[-1])
                typewritten += sum(len(line.text) for line in pages[-1] if line.typewritten)
                check_size(path, size, MAX_TEXT)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise UnreadableError(path, "PDF locked by a password; save a copy without it") from error
        raise UnreadableError(path, "damaged, or not a PDF; export it again") from error
    if 2 * typewritten < size:  # Otherwise that is the document's own type.
        pages = [_without_code(lines) for lines in pages]
    return ["\n".join(_spaced(lines)) for lines in pages]


def _check_streams(path: Path, data: bytes) -> None:
    """PDFium unpacks a page whole, so sizes are measured first. It never unpacks the pictures."""
    size = 0
    for stream in _STREAM.finditer(data):
        if b"/Image" in data[max(0, stream.start() - _BLOCK) : stream.start()].rpartition(b"obj")[2]:
            continue
        unpacker = zlib.decompressobj()
        with suppress(zlib.error):  # Packed in another way, or not at all.
            for start in range(stream.end(), len(data), _BLOCK):
                size += len(unpacker.decompress(data[start : start + _BLOCK]))
                check_size(path, size, None)
                if unpacker.eof:
                    break


def _lines(layer: pypdfium2.PdfTextPage) -> Iterator[_Line]:
    x, y, font = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(256)
    for line in _LINE.finditer(layer.get_text_range()):
        # A few letters are enough to see past a bullet, a footnote mark or one word in another type.
        letters = [offset for offset, character in enumerate(line[1], line.start()) if character.isalnum()]
        baselines, sizes, typewritten = [], [], True
        for offset in letters[:: len(letters) // 5 + 1] or [line.start()]:
            index = raw.FPDFText_GetCharIndexFromTextIndex(layer, offset)
            raw.FPDFText_GetCharOrigin(layer, index, x, y)
            raw.FPDFText_GetFontInfo(layer, index, font, len(font), None)
            baselines.append(y.value)
            sizes.append(raw.FPDFText_GetFontSize(layer, index))
            typewritten &= bool(_TYPEWRITER.search(font.value))
        yield _Line(line[1] + "-" * len(line[2]), median(baselines), median(sizes), typewritten)


def _without_code(lines: list[_Line]) -> list[_Line]:
    """One typewritten line may be a long name inside a sentence; several in a row are a listing."""
    runs = (list(run) for _, run in groupby(lines, key=lambda line: line.typewritten))
    return [line for run in runs if len(run) == 1 or not run[0].typewritten for line in run]


def _spaced(lines: list[_Line]) -> Iterator[str]:
    steps = [above.baseline - below.baseline for above, below in pairwise(lines)]
    usual = median([step for step in steps if step > 0] or [0])
    yield from (line.text for line in lines[:1])
    for (above, below), step in zip(pairwise(lines), steps, strict=True):
        resized = max(above.size, below.size) > _SIZE_CHANGE * min(above.size, below.size)
        if (resized or step > _GAP * usual) and not below.text[0].islower():
            yield ""
        yield below.text
