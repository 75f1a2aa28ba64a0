"""The text layer of a PDF, by PDFium. The type shows what the text cannot: headings, gaps and code."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median

import pypdfium2
from pypdfium2 import raw

from ontogrow.corpus.files import MAX_BINARY, MAX_TEXT, UnreadableError, check_size, open_bytes
from ontogrow.corpus.marks import line_sign, unmarked, without
from ontogrow.corpus.outline import is_heading
from ontogrow.corpus.pdf_lines import Line, page_lines
from ontogrow.corpus.prose import count_letters

_STREAM = re.compile(rb"stream(?<!endstream)\r?\n")
_BLOCK = 4096
_GAP = 1.3  # Of the page's usual distance between lines.
_SIZE_CHANGE = 1.1


def pdf_pages(path: Path) -> list[str]:
    """The marked text of each page, with a blank line where the layout shows a new paragraph."""
    pages: list[list[Line]] = []
    size = 0
    with open_bytes(path, MAX_BINARY) as file:
        data = file.read()
    _check_streams(path, data)
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            for page in pdf:
                with closing(page), closing(page.get_textpage()) as layer:
                    pages.append(page_lines(layer))
                size += sum(len(line.text) for line in pages[-1])
                check_size(path, size, MAX_TEXT)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise UnreadableError(path, "PDF locked by a password; save a copy without it") from error
        raise UnreadableError(path, "damaged, or not a PDF; export it again") from error
    typewritten = sum(len(line.text) for lines in pages for line in lines if line.type.typewritten)
    if 2 * typewritten < size:  # Otherwise that is the document's own type.
        pages = [_without_code(lines) for lines in pages]
    return list(_with_headings([_blocks(lines) for lines in pages]))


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


def _without_code(lines: list[Line]) -> list[Line]:
    """One typewritten line may be a long name inside a sentence; several in a row are a listing."""
    runs = (list(run) for _, run in groupby(lines, key=lambda line: line.type.typewritten))
    return [line for run in runs if len(run) == 1 or not run[0].type.typewritten for line in run]


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """A page's lines, parted at each gap and each change of size or weight."""
    steps = [above.type.baseline - below.type.baseline for above, below in pairwise(lines)]
    usual = median([step for step in steps if step > 0] or [0])
    sizes = median([line.type.size for line in lines] or [0])
    blocks = [lines[:1]] if lines else []
    for (above, below), step in zip(pairwise(lines), steps, strict=True):
        larger, smaller = sorted((above.type.size, below.type.size), reverse=True)
        changed = larger > _SIZE_CHANGE * smaller or above.type.bold != below.type.bold
        # The lines of a heading are further apart in proportion to their size.
        gap = step > _GAP * usual * max(1, smaller / sizes if sizes else 1)
        if (changed or gap) and not unmarked(below.text)[:1].islower():
            blocks.append([])
        blocks[-1].append(below)
    return blocks


def _with_headings(pages: list[list[list[Line]]]) -> Iterator[str]:
    """The text of each page. A short block in large or bold type is a heading, the larger the higher."""
    letters: Counter[float] = Counter()
    for line in (line for blocks in pages for block in blocks for line in block):
        letters[line.type.size] += count_letters(line.text)
    body = max(letters, key=letters.__getitem__, default=0)

    def stands_out(block: list[Line]) -> bool:
        is_set_apart = all(
            line.type.size > _SIZE_CHANGE * body or (line.type.bold and line.type.size >= body)
            for line in block
        )
        return is_set_apart and is_heading(" ".join(unmarked(line.text) for line in block))

    sizes = [block[0].type.size for blocks in pages for block in blocks if stands_out(block)]
    ranks = sorted(set(sizes), reverse=True)
    # The title is the first heading, if no other is as large.
    title = (
        ranks.pop(0)
        if sizes and sizes[0] == ranks[0] > _SIZE_CHANGE * body and sizes.count(sizes[0]) == 1
        else None
    )

    def text(block: list[Line]) -> str:
        if not stands_out(block):
            return "\n".join(line.text for line in block)
        size = block[0].type.size
        sign = line_sign("title") if size == title else line_sign("heading", ranks.index(size) + 1)
        return sign + re.sub(r"(?<!-)\n", " ", "\n".join(without("emphasis", line.text) for line in block))

    return ("\n\n".join(map(text, blocks)) for blocks in pages)
