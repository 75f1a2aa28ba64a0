"""Opens a user's file, gzipped or not, as bytes or as text, within the limits on size and nesting."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from ontogrow.errors import InputError

MB = 1 << 20
MAX_BINARY = 1024 * MB  # A PDF or DOCX file, which is mostly pictures.
MAX_TEXT = 256 * MB  # A plain text file, or the XML of a DOCX.
MAX_MARKUP = 64 * MB  # An HTML or Markdown file.
MAX_RECORD = 64 * MB  # One line or cell of a file of records. The file is streamed, so it has no limit.
MAX_EXPANSION = 200  # Unpacked size over packed size, once past MAX_RECORD. Prose gives about 4.
MAX_NESTING = 5000  # Elements inside one another.

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_NOISE = re.compile("[\x00-\x08\x0e-\x1a\ufffd]")
_MAX_NOISE = 0.1  # A stray control character does not make a file binary.


class UnreadableError(InputError):
    """One file cannot be read. A corpus goes on without it; for any other input it is final."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def extension(path: Path) -> str:
    """The lower-case suffix that tells the format, whether or not `.gz` follows it."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def check_size(path: Path, size: int, limit: int | None) -> None:
    """Refuse a file that unpacks to `size` bytes, if that is too many."""
    if limit is not None and size > limit:
        raise UnreadableError(path, f"larger than the limit of {limit // MB} MB; split it")
    if size > MAX_RECORD and size > MAX_EXPANSION * path.stat().st_size:
        raise UnreadableError(
            path, f"unpacks to over the limit of {MAX_EXPANSION} times its size; check where it came from"
        )


@contextmanager
def open_bytes(path: Path, limit: int | None) -> Iterator[BinaryIO]:
    """The unpacked content. Its size, and a gzip's integrity, are checked before any of it is handed out."""
    try:
        check_size(path, path.stat().st_size, limit)
        with path.open("rb") as file:
            if not file.peek(2).startswith(b"\x1f\x8b"):
                yield file
                return
            with gzip.open(file) as unpacked:
                while unpacked.read(MB):
                    check_size(path, unpacked.tell(), limit)
                unpacked.seek(0)
                yield cast(BinaryIO, unpacked)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UnreadableError(path, f"damaged gzip file ({error}); fetch or pack it again") from error
    except OSError as error:
        raise UnreadableError(path, f"cannot be opened ({error.strerror}); check the path") from error


@contextmanager
def open_text(path: Path, limit: int | None = None) -> Iterator[TextIO]:
    """The decoded content, with `\\n` for every kind of line end."""
    import chardet

    with open_bytes(path, limit) as file:
        # ASCII says nothing about the encoding, so the sample is the first block that has something else.
        sample = file.read(MB)
        while sample.isascii() and b"\0" not in sample and (block := file.read(MB)):
            sample = block
        encoding = chardet.detect(sample, max_bytes=MB, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
        opening = sample[:4096].decode(encoding, errors="replace")
        if len(_NOISE.findall(opening)) > _MAX_NOISE * len(opening):
            raise UnreadableError(path, "binary data, not text; save it as UTF-8 text")
        file.seek(0)
        with io.TextIOWrapper(file, encoding, errors="replace") as text:
            yield text


def read_text(path: Path, limit: int = MAX_TEXT) -> str:
    """The whole decoded content."""
    with open_text(path, limit) as text:
        return text.read()


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any size, with their ends."""
    with open_text(path) as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_RECORD + 1), ""), 1):
            if len(line) > MAX_RECORD:
                raise UnreadableError(
                    path, f"line {number} is longer than the limit of {MAX_RECORD // MB} MB; split it"
                )
            yield line
