"""The paragraphs of a DOCX file: body, tables, text boxes and notes, with tracked changes accepted.

The XML is streamed, so pictures are never unpacked and no tree is built.
"""

import re
import zipfile
import zlib
from pathlib import Path
from xml.parsers import expat

from ontogrow.corpus.files import MAX_BINARY, MAX_NESTING, MAX_TEXT, UnreadableError, check_size, open_bytes

_PARTS = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = frozenset({"Fallback", "del", "moveFrom", "pPrChange"})  # Second copies, and what was deleted.
_NOT_PROSE = re.compile(r"(?:toc|tm|sommario)\d|(?:source)?code(?:block)?$|htmlpre|macrotext", re.IGNORECASE)
# What zipfile and expat raise for a broken, encrypted or oddly compressed archive.
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError)


def docx_paragraphs(path: Path) -> list[str]:
    """The raw text of each paragraph. Page headers and footers are other parts, which are not read."""
    collector = _Collector(path)
    with open_bytes(path, MAX_BINARY) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                names = sorted(set(filter(_PARTS.fullmatch, archive.namelist())))
                if not names:
                    raise UnreadableError(path, "an archive with no Word document in it; save it as DOCX")
                # zipfile never unpacks more than the declared size.
                check_size(path, sum(archive.getinfo(name).file_size for name in names), MAX_TEXT)
                for name in names:
                    with archive.open(name) as part:
                        collector.parser().ParseFile(part)
        except _DAMAGE as error:
            raise UnreadableError(path, "damaged, locked or not a DOCX file; save it again") from error
    return collector.paragraphs


class _Collector:
    def __init__(self, path: Path) -> None:
        self.paragraphs: list[str] = []
        self._path = path
        self._tags: list[str] = []
        self._runs: list[list[str]] = []  # A text box opens a paragraph inside a paragraph.
        self._muted_from: int | None = None  # The depth of the element whose content is left out.

    def parser(self) -> "expat.XMLParserType":
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        return parser

    def _refuse_doctype(self, *_: object) -> None:
        raise UnreadableError(self._path, "declares XML entities, which Word never does; save it again")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2]
        self._tags.append(tag)
        if len(self._tags) > MAX_NESTING:
            raise UnreadableError(self._path, f"nested deeper than the limit of {MAX_NESTING}; save it again")
        if tag == "p":
            self._runs.append([])
        elif self._muted_from is not None:
            return
        elif tag in _UNSEEN:
            self._muted_from = len(self._tags)
        elif tag == "pStyle" and any(map(_NOT_PROSE.match, attributes.values())):
            self._muted_from = len(self._tags) - 2  # The paragraph around these properties.
        elif tag in _CHARACTERS and self._runs:
            self._runs[-1].append(_CHARACTERS[tag])

    def _characters(self, text: str) -> None:
        if self._tags[-1] == "t" and self._runs and self._muted_from is None:
            self._runs[-1].append(text)

    def _end(self, _: str) -> None:
        if self._muted_from == len(self._tags):
            self._muted_from = None
        if self._tags.pop() == "p" and (runs := self._runs.pop()):
            self.paragraphs.append("".join(runs))
