"""Makes one text of a document's pages: running heads go, and sentences continue over the page."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from ontogrow.corpus.cleaning import clean_lines
from ontogrow.corpus.hyphens import Joiner
from ontogrow.corpus.marks import unmarked
from ontogrow.corpus.unwrapping import continued, wrap_column
from ontogrow.languages.registry import LANGUAGES

_MARGIN_LINES = 4  # Some programs write both the header and the footer before the page's text.
_NUMBER = re.compile(r"\d+")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}[\d, ivx]+$")
_NUMBER_AT_EDGE = re.compile(r"^\d{1,4}(?= )|(?<= )\d{1,4}$")
_PAGE = "|".join(f"{words.page} " for words in (each.layout for each in LANGUAGES.values()))
_OF = "|".join(words.page_total for words in (each.layout for each in LANGUAGES.values()))
_PAGE_NUMBER = re.compile(rf"\W*(?:{_PAGE}|p\. ?)?(?:\d{{1,4}}|[ivx]{{1,5}})(?: ?(?:/|{_OF}) ?\d+)?\W*")


def join_pages(texts: Sequence[str]) -> tuple[str, tuple[int, ...]]:
    """The document's marked text, and the offset at which each page starts once the signs are out."""
    whole = [
        [line for line in clean_lines(text.strip()) if not _CONTENTS_ENTRY.search(unmarked(line)[-20:])]
        for text in texts
    ]
    pages = _without_margins(whole)
    if not any(pages):  # All pages say the same, so once is enough.
        pages[:1] = whole[:1]
    lines = [line for page in pages for line in page]
    usual = wrap_column(lines)
    columns = [column for page in pages for column in [wrap_column(page) or usual] * len(page)]
    pieces = list(continued(lines, columns, Joiner("\n".join(lines))))
    offsets = list(accumulate((len(unmarked(piece)) for piece in pieces), initial=0))
    text = "".join(pieces).rstrip()
    firsts = accumulate(map(len, pages[:-1]), initial=0)
    size = len(unmarked(text))
    return text, tuple(min(offsets[first], size) for first in firsts)


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """Peel page numbers and recurring lines off the top and the bottom, from the outside in."""
    pages = [list(page) for page in pages]
    for edge in (0, -1) * _MARGIN_LINES:
        for page in pages:
            while page and not page[edge]:
                del page[edge]
        lines = {index: unmarked(page[edge]).lower() for index, page in enumerate(pages) if page}
        for index in _running(lines):
            del pages[index][edge]
    return pages


def _running(lines: dict[int, str]) -> Iterator[int]:
    """The pages whose line, of one taken from the same place on each, belongs to the margin."""
    shapes = {index: _NUMBER.sub("0", line) for index, line in lines.items()}
    counts = Counter(shapes.values())
    # A head that changes with the chapter still carries a number that keeps step with the pages.
    numbers = {index: _NUMBER_AT_EDGE.search(line) for index, line in lines.items()}
    leads = {index: int(number[0]) - index for index, number in numbers.items() if number}
    in_step = Counter(leads.values())
    for index, shape in shapes.items():
        everywhere = counts[shape] >= max(2, len(lines) / 2)
        # A chapter's head is on few of the pages, but so may a stock sentence be.
        often = counts[shape] >= 3 or (index in leads and in_step[leads[index]] >= 3)
        if everywhere or (often and not shape.endswith(".")) or _PAGE_NUMBER.fullmatch(shape):
            yield index
