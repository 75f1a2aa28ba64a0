"""From the paths that a user names to clean documents, one paragraph a line."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ontogrow.corpus.cleaning import clean
from ontogrow.corpus.documents import Document as Document
from ontogrow.corpus.documents import Skipped as Skipped
from ontogrow.corpus.documents import from_paragraphs, from_pdf, from_plain, from_printout
from ontogrow.corpus.files import MAX_TEXT, MEDIA, UnreadableError, extension, read_text
from ontogrow.corpus.prose import Prose
from ontogrow.corpus.records import Record, json_records, table_records, workbook_records
from ontogrow.errors import InputError

_FORMATS = "PDF, DOCX, HTML, Markdown, plain text or another format that the manual lists"
_LITTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")


@dataclass(frozen=True)
class Source:
    """A file to read. `name` is its path from the input folder, unique among all the inputs."""

    path: Path
    name: str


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
        if (records := _records(source.path, text_column)) is not None:
            yield from _read_records(source, records)
        else:
            yield _read_whole(source.name, source.path)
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


def _records(path: Path, text_column: str | None) -> Iterator[Record] | None:
    """The records of a file that may hold many documents."""
    match extension(path):
        case ".jsonl" | ".ndjson":
            return json_records(path, text_column)
        case ".csv" | ".tsv":
            return table_records(path, text_column)
        case ".xlsx" | ".xlsm":
            return workbook_records(path, text_column)
        case ".xml" | ".nxml" | ".jats":
            from ontogrow.corpus.articles import article_records

            return article_records(path)
    return None


def _read_records(source: Source, records: Iterable[Record]) -> Iterator[Document | Skipped]:
    record = None
    for record in records:
        name = _printable(record.id) or (f"{source.name}:{record.line}" if record.line else source.name)
        if record.text is None:
            yield Skipped(name, "no text field; name it with --text-column")
        elif isinstance(record.text, UnreadableError):
            yield Skipped(name, record.text.cause)
        elif isinstance(record.text, Prose):
            yield from_paragraphs(name, record.text)
        else:
            yield from_plain(name, record.text)
    if record is None:
        yield Skipped(source.name, "no records")


def _read_whole(name: str, path: Path) -> Document | Skipped:
    match extension(path):
        case ".txt" | ".text" | "":
            text = read_text(path, MAX_TEXT)
            # Text printed from pages has a form feed at the start of a line; elsewhere it is a stray.
            return from_printout(name, text.split("\n\f")) if "\n\f" in text else from_plain(name, text)
        case ".md" | ".markdown" | ".mdx":
            from ontogrow.corpus.markdown import markdown_prose

            return from_paragraphs(name, markdown_prose(path))
        case ".html" | ".htm" | ".xhtml":
            from ontogrow.corpus.markup import html_prose

            return from_paragraphs(name, html_prose(path))
        case ".docx":
            from ontogrow.corpus.word import docx_prose

            return from_paragraphs(name, docx_prose(path))
        case ".pptx":
            from ontogrow.corpus.slides import pptx_prose

            return from_paragraphs(name, pptx_prose(path))
        case ".epub" | ".odt" | ".rst" | ".tex" | ".latex":
            from ontogrow.corpus.pandoc import converted_prose

            return from_paragraphs(name, converted_prose(path))
        case ".pdf":
            from ontogrow.corpus.pdf import pdf_pages

            return from_pdf(name, pdf_pages(path))
        case other if MEDIA.match(other):
            return Skipped(name, "unsupported format: a picture or other media")
        case other:
            return Skipped(name, f"unsupported format {_printable(other)}; convert it to {_FORMATS}")
