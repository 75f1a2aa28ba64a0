"""Cuts documents into the pieces that are parsed one at a time."""

import re
from collections.abc import Iterator, Sequence

import polars as pl

LONGEST = 5000  # Characters. The parser's memory grows with the length of a piece.
SECTION = 400_000  # Characters of one document that are analysed together.

_PARAGRAPH = re.compile(r"\S[^\n]*")
# Each matches up to the last such place. A word of four letters is seldom an abbreviation.
_BREAKS = (
    re.compile(r".*\w{4}[.!?…][\"'”’»)]*\s+(?=[^\sa-z])"),
    re.compile(r".*[.!?…;]\s+"),
    re.compile(r".*\s"),
)
_SCHEMA = pl.Schema({"doc": pl.UInt64, "offset": pl.UInt32, "text": pl.String})


def cut(docs: Sequence[tuple[int, str]]) -> pl.DataFrame:
    """One row for each paragraph, or part of a very long one, with its offset in the document."""
    rows = [(doc, start, text[start:end].rstrip()) for doc, text in docs for start, end in _spans(text)]
    return pl.DataFrame(rows, schema=_SCHEMA, orient="row")


def sections(pieces: pl.DataFrame) -> list[pl.DataFrame]:
    """The pieces in groups that fit in memory: every document's first section, then every second one."""
    return [group for _, group in pieces.group_by(pl.col("offset") // SECTION, maintain_order=True)] or [
        pieces
    ]


def _spans(text: str) -> Iterator[tuple[int, int]]:
    for paragraph in _PARAGRAPH.finditer(text):
        start, end = paragraph.span()
        while end - start > LONGEST:
            matches = (pattern.match(text, start, start + LONGEST) for pattern in _BREAKS)
            stop = next((match.end() for match in matches if match), start + LONGEST)
            yield start, stop
            start = stop
        yield start, end
