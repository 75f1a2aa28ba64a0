"""Makes a document of what a reader found: clean text, one paragraph a line, with its marks."""

import re
from dataclasses import dataclass, replace

from ontogrow.corpus.cleaning import clean, clean_lines
from ontogrow.corpus.hyphens import Joiner
from ontogrow.corpus.marks import Mark, extract_marks, unmarked
from ontogrow.corpus.outline import mark_outline
from ontogrow.corpus.pages import join_pages
from ontogrow.corpus.prose import Prose, count_letters
from ontogrow.corpus.unwrapping import unwrap

_CODE_BLOCK = re.compile(r"^```[^`\n]*\n.*?^```[^\n]*", re.DOTALL | re.MULTILINE)
_LETTER = re.compile(r"[^\W\d_]")
_LEFT_OUT = "code, hidden text or page furniture; to have that read, save it as plain text"
_MIN_PAGE_LETTERS = 12  # A scanned page may carry a stamp or its number as text.


@dataclass(frozen=True)
class Document:
    """Clean text in which each line is a paragraph or list item. `pages` are their start offsets."""

    name: str
    text: str
    pages: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    loss: str | None = None  # Says so if most of the text was left out.


@dataclass(frozen=True)
class Skipped:
    """A file or record that gave no text, and why."""

    name: str
    cause: str


def from_plain(name: str, text: str) -> Document | Skipped:
    left_out = 0
    if "```" in text:
        text, left_out = _CODE_BLOCK.sub("", text), count_letters("".join(_CODE_BLOCK.findall(text)))
    lines = clean_lines(unmarked(text))
    return _document(name, mark_outline(unwrap(lines, Joiner("\n".join(lines)))), left_out)


def from_paragraphs(name: str, prose: Prose) -> Document | Skipped:
    joiner = Joiner(clean("\n".join(prose.parts)))
    texts = (unwrap(clean_lines(paragraph), joiner) for paragraph in prose.parts if paragraph.strip())
    return _document(name, "\n".join(filter(None, texts)), prose.left_out)


def from_printout(name: str, pages: list[str]) -> Document | Skipped:
    text, starts = join_pages(list(map(unmarked, pages)))
    return _document(name, mark_outline(text), 0, starts)


def from_pdf(name: str, pages: list[str]) -> Document | Skipped:
    text, starts = join_pages(pages)
    document = _document(name, text, 0, starts)
    if not isinstance(document, Document):
        return Skipped(name, "scanned PDF with no text layer; run OCR on it first")
    scanned = sum(count_letters(page[:1000]) < _MIN_PAGE_LETTERS for page in pages)
    if 2 * scanned > len(pages) > 1:
        cause = f"{scanned} of its {len(pages)} pages have no text layer; run OCR on it"
        return replace(document, loss=f"most of its text was left out: {cause}")
    return document


def _document(name: str, text: str, left_out: int, pages: tuple[int, ...] = ()) -> Document | Skipped:
    """From marked text, and the number of letters that its reader left out."""
    if not _LETTER.search(text):
        return Skipped(name, f"all of its text is {_LEFT_OUT}" if left_out > 0 else "empty: no text in it")
    text, marks = extract_marks(text)
    loss = None
    if left_out > 0 and left_out > (kept := count_letters(text)):
        loss = f"most of its text was left out: {left_out / (left_out + kept):.0%} is {_LEFT_OUT}"
    return Document(name, text, pages, marks, loss)
