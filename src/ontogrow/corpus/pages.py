"""Makes one text of a document's pages: running heads go, and sentences continue over the page."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from ontogrow.corpus.cleaning import clean_lines
from ontogrow.corpus.hyphens import Joiner
from ontogrow.corpus.unwrapping import continued, wrap_column

_MARGIN_LINES = 4  # Some programs write both the header and the footer before the page's text.
_NUMBER = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(?:page |pagina |p\. ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:/|of|sur|di) ?\d+)?\W*")


def join_pages(texts: Sequence[str]) -> tuple[str, tuple[int, ...]]:
    """The document's text, and the offset at which each page starts."""
    whole = [clean_lines(text.strip()) for text in texts]
    pages = _without_margins(whole)
    if not any(pages):  # All pages say the same, so once is enough.
        pages[:1] = whole[:1]
    lines = [line for page in pages for line in page]
    usual = wrap_column(lines)
    columns = [column for page in pages for column in [wrap_column(page) or usual] * len(page)]
    pieces = list(continued(lines, columns, Joiner("\n".join(lines))))
    offsets = list(accumulate(map(len, pieces), initial=0))
    text = "".join(pieces).rstrip()
    firsts = accumulate(map(len, pages[:-1]), initial=0)
    return text, tuple(min(offsets[first], len(text)) for first in firsts)


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """Peel page numbers and recurring lines off the top and the bottom, from the outside in."""
    pages = [list(page) for page in pages]
    for edge in (0, -1) * _MARGIN_LINES:
        for page in pages:
            while page and not page[edge]:
                del page[edge]
        filled = [page for page in pages if page]
        shapes = [_NUMBER.sub("0", page[edge].lower()) for page in filled]
        counts = Counter(shapes)
        for page, shape in zip(filled, shapes, strict=True):
            if _PAGE_NUMBER.fullmatch(shape) or _recurs(shape, counts[shape], len(filled)):
                del page[edge]
    return pages


def _recurs(line: str, count: int, pages: int) -> bool:
    # A chapter's head is on few of the pages, but so may a stock sentence be.
    return (count >= 2 and 2 * count >= pages) or (count >= 3 and not line.endswith("."))
