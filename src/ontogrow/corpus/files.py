"""Opens a user's file, gzipped or not, as bytes or as text, within the limits on size and nesting."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast
from xml.parsers.expat import ExpatError

from ontogrow.errors import InputError

MB = 1 << 20
MAX_BINARY = 1024 * MB  # A PDF, an e-book or an office file, which is mostly pictures.
MAX_TEXT = 256 * MB  # A plain text file, or the XML of a DOCX or XLSX.
MAX_MARKUP = 64 * MB  # HTML, Markdown or XML, and the text that pandoc is given.
MAX_RECORD = 64 * MB  # One line or cell of a file of records. The file is streamed, so it has no limit.
MAX_EXPANSION = 200  # Unpacked size over packed size, once past MAX_RECORD. Prose gives about 4.
MAX_NESTING = 5000  # Elements inside one another.

NO_CONVERTER = "pandoc, which converts this format, is not available"

# What our languages are saved in. The shorter the list, the surer the choice for a short text.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The rest of a streamed file may go beyond ASCII. Python's own Windows-1252 drops five bytes; ftfy's none.
_SUPERSETS = {"ascii": "utf-8", "Windows-1252": "sloppy-windows-1252"}
# What zipfile and the XML parsers raise for a broken, encrypted or oddly compressed archive.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    SyntaxError,
    EOFError,
    LookupError,
    RuntimeError,
    ValueError,
)
MEDIA = re.compile(
    r"\.(?:png|jpe?g|gif|tiff?|bmp|webp|svg|[ew]m[fz]|mp[34]|m4[av]|mov|wav|wmv|avi|[ot]tf|woff2?|bin|pdf)$",
    re.IGNORECASE,
)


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
def open_archive(path: Path, limit: int) -> Iterator[zipfile.ZipFile]:
    """A file that is a ZIP archive inside. `limit` is on all its parts but pictures and other media."""
    name = extension(path).lstrip(".").upper()
    with open_bytes(path, MAX_BINARY) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                # zipfile never unpacks more than the declared size.
                parts = [part for part in archive.infolist() if not MEDIA.search(part.filename)]
                check_size(path, sum(part.file_size for part in parts), limit)
                check_size(path, sum(part.file_size for part in archive.infolist()), MAX_BINARY)
                yield archive
        except _DAMAGE as error:
            raise UnreadableError(path, f"damaged, locked or not {name}; save it again") from error


def read_text(path: Path, limit: int = MAX_TEXT) -> str:
    """The whole decoded content, with `\\n` for every kind of line end."""
    with open_bytes(path, limit) as file:
        return decode(path, file.read())


def decode(path: Path, data: bytes) -> str:
    return io.TextIOWrapper(io.BytesIO(data), _encoding(path, data), errors="replace").read()


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file of any size, with their ends."""
    with open_bytes(path, None) as file:
        encoding = _encoding(path, file.read(MAX_RECORD))
        file.seek(0)
        with io.TextIOWrapper(file, encoding, errors="replace") as text:
            for number, line in enumerate(iter(lambda: text.readline(MAX_RECORD + 1), ""), 1):
                if len(line) > MAX_RECORD:
                    raise UnreadableError(
                        path, f"line {number} is longer than the limit of {MAX_RECORD // MB} MB; split it"
                    )
                yield line


def _encoding(path: Path, data: bytes) -> str:
    import chardet
    import ftfy.bad_codecs  # noqa: F401 (it registers the codec for Windows-1252)

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise UnreadableError(path, "binary data, not text; save it as UTF-8 text")
    return _SUPERSETS.get(found, found)
