"""From the paths that a user names to clean documents, one paragraph a line."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ontogrow.corpus.cleaning import clean, clean_lines
from ontogrow.corpus.files import MAX_TEXT, UnreadableError, extension, read_text
from ontogrow.corpus.hyphens import Joiner
from ontogrow.corpus.marks import Mark, extract_marks, unmarked
from ontogrow.corpus.outline import mark_outline
from ontogrow.corpus.pages import join_pages
from ontogrow.corpus.records import Record, json_records, table_records
from ontogrow.corpus.unwrapping import unwrap
from ontogrow.errors import InputError

_RECORDS = {".jsonl": json_records, ".ndjson": json_records, ".csv": table_records, ".tsv": table_records}
_FORMATS = "PDF, DOCX, HTML, Markdown, TXT, JSON Lines, CSV or TSV"
_LITTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")
_CODE_BLOCK = re.compile(r"^```[^`\n]*\n.*?^```[^\n]*", re.DOTALL | re.MULTILINE)
_LETTER = re.compile(r"[^\W\d_]")


@dataclass(frozen=True)
class Source:
    """A file to read. `name` is its path from the input folder, unique among all the inputs."""

    path: Path
    name: str


@dataclass(frozen=True)
class Document:
    """Clean text in which each line is a paragraph or list item. `pages` are their start offsets."""

    name: str
    text: str
    pages: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Skipped:
    """A file or record that gave no text, and why."""

    name: str
    cause: str


def list_files(inputs: Iterable[Path | str]) -> list[Source]:
    """Every file in or under the inputs, once, in order of name."""
    visited: set[str] = set()
    found: list[tuple[Path, int]] = []  # With the number of the path's parts that name it.
    for given in inputs:
        root = Path(os.path.abspath(Path(given).expanduser()))  # noqa: PTH100 (resolve() would rename links)
        if not os.path.exists(root):  # noqa: PTH110 (Path.exists raises where access is denied)
            raise InputError(f"{given}: no such file or folder. Check the path.")
        found += [(path, len(path.parts) - len(root.parts) or 1) for path in _walk(root, visited)]
    while True:
        names = [_printable("/".join(path.parts[-depth:])) for path, depth in found]
        uses = Counter(names)
        longer = [
            (path, min(depth + (uses[name] > 1), len(path.parts)))
            for (path, depth), name in zip(found, names, strict=True)
        ]
        if longer == found:
            sources = (Source(path, name) for (path, _), name in zip(found, names, strict=True))
            return sorted(sources, key=lambda source: source.name)
        found = longer


def read(source: Source, *, text_column: str | None = None) -> Iterator[Document | Skipped]:
    """The documents of one file, streamed. Only a malformed JSON line raises, as an InputError."""
    try:
        if not os.path.isfile(source.path):  # noqa: PTH113 (Path.is_file raises where access is denied)
            raise UnreadableError(source.path, "a broken link, a closed folder or a device; check the path")
        if source.path.stat().st_size == 0:
            raise UnreadableError(source.path, "empty file")
        if reader := _RECORDS.get(extension(source.path)):
            yield from _read_records(source, reader(source.path, text_column))
        else:
            yield _document(source.name, *_read_whole(source.path))
    except UnreadableError as error:
        yield Skipped(source.name, error.cause)


def _walk(root: Path, visited: set[str]) -> Iterator[Path]:
    waiting = [root]
    while waiting:
        path = waiting.pop()
        if (real := os.path.realpath(path)) in visited:
            continue
        visited.add(real)
        try:
            children = sorted(path.iterdir(), reverse=True)
        except OSError:  # A file, or a folder that `read` will report as closed.
            yield path
            continue
        if path == root or path / "ontogrow.toml" not in children:
            waiting += [child for child in children if not _LITTER.match(child.name)]


def _printable(name: str) -> str:
    """A name fit for tables and RDF, also when it is not valid Unicode."""
    return " ".join(clean(name.encode(errors="backslashreplace").decode()).split())


def _read_records(source: Source, records: Iterable[Record]) -> Iterator[Document | Skipped]:
    record = None
    for record in records:
        name = _printable(record.id) or f"{source.name}:{record.line}"
        if record.text is None:
            yield Skipped(name, "no text field; name it with --text-column")
        else:
            yield _document(name, _plain(record.text))
    if record is None:
        yield Skipped(source.name, "no records")


def _read_whole(path: Path) -> tuple[str, tuple[int, ...]]:
    match extension(path):
        case ".txt" | ".text" | "":
            text = read_text(path, MAX_TEXT)
            # Text printed from pages has a form feed at the start of a line; elsewhere it is a stray.
            if "\n\f" not in text:
                return _plain(text), ()
            text, pages = join_pages(unmarked(text).split("\n\f"))
            return mark_outline(text), pages
        case ".md" | ".markdown" | ".mdx":
            from ontogrow.corpus.markdown import markdown_paragraphs

            return _from_paragraphs(markdown_paragraphs(path)), ()
        case ".html" | ".htm" | ".xhtml":
            from ontogrow.corpus.markup import html_paragraphs

            return _from_paragraphs(html_paragraphs(path)), ()
        case ".docx":
            from ontogrow.corpus.word import docx_paragraphs

            return _from_paragraphs(docx_paragraphs(path)), ()
        case ".pdf":
            from ontogrow.corpus.pdf import pdf_pages

            text, pages = join_pages(pdf_pages(path))
            if not _LETTER.search(text):
                raise UnreadableError(path, "scanned PDF with no text layer; run OCR on it first")
            return text, pages
        case other:
            raise UnreadableError(path, f"unsupported format {_printable(other)}; convert it to {_FORMATS}")


def _plain(text: str) -> str:
    lines = clean_lines(unmarked(_CODE_BLOCK.sub("", text) if "```" in text else text))
    return mark_outline(unwrap(lines, Joiner("\n".join(lines))))


def _from_paragraphs(paragraphs: Sequence[str]) -> str:
    joiner = Joiner(clean("\n".join(paragraphs)))
    texts = (unwrap(clean_lines(paragraph), joiner) for paragraph in paragraphs if paragraph.strip())
    return "\n".join(filter(None, texts))


def _document(name: str, text: str, pages: tuple[int, ...] = ()) -> Document | Skipped:
    if not _LETTER.search(text):
        return Skipped(name, "empty: no text in it")
    text, marks = extract_marks(text)
    return Document(name, text, pages, marks)
