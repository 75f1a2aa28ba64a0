"""The paragraphs of a DOCX file as Word shows them with tracked changes accepted: the body, tables, text
boxes, notes, and the documents that are embedded in it.

The XML is streamed, so pictures are never unpacked and no tree is built.
"""

import email
import email.policy
import io
import posixpath
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers import expat

from ontogrow.corpus import word_styles
from ontogrow.corpus.files import (
    MAX_MARKUP,
    MAX_NESTING,
    MAX_TEXT,
    UnreadableError,
    check_size,
    decode,
    open_archive,
)
from ontogrow.corpus.marks import CLOSE, OPEN, merged, unmarked
from ontogrow.corpus.outline import mark_emphasised_heading
from ontogrow.corpus.prose import Prose, count_letters
from ontogrow.corpus.word_styles import Format, is_on, local

_PARTS = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Second copies, what was deleted, former formatting, and the guide text above East Asian characters.
_UNSEEN = frozenset({"Fallback", "del", "moveFrom", "pPrChange", "rPrChange", "rt"})
_MAX_EMBEDDING = 3  # Word documents inside one another.


def docx_prose(path: Path) -> Prose:
    """The marked text of each paragraph. Page headers and footers are other parts, which are not read."""
    with open_archive(path, MAX_TEXT) as archive:
        return _Reader(path, archive, depth=0, unpacked=[]).read()


@dataclass
class _Paragraph:
    properties: dict[str, str] = field(default_factory=dict)
    runs: list[str] = field(default_factory=list)
    joins_next: bool = False  # Its paragraph mark was deleted.


class _Reader:
    """`unpacked` has the size of each part read so far, at any depth: one part may be embedded many times."""

    def __init__(self, path: Path, archive: zipfile.ZipFile, *, depth: int, unpacked: list[int]) -> None:
        self._path, self._archive, self._depth, self._unpacked = path, archive, depth, unpacked
        self._part = ""
        self._styles: dict[str, Format] = {}
        self._links: dict[str, dict[str | None, ElementTree.Element]] = {}
        self._paragraphs: list[str] = []
        self._left_out = 0
        self._tags: list[str] = []
        self._open: list[_Paragraph] = []  # A text box opens a paragraph inside a paragraph.
        self._carried: list[str] = []  # The runs of paragraphs that were joined to the next.
        self._run: dict[str, str] = {}
        self._muted_from: int | None = None  # The depth of the element whose content is left out.

    def read(self) -> Prose:
        names = self._archive.namelist()
        if not (parts := sorted(set(filter(_PARTS.fullmatch, names)))):
            raise UnreadableError(self._path, "an archive with no Word document in it; save it as DOCX")
        if "word/styles.xml" in names:
            self._styles = word_styles.read_styles(self._unpack("word/styles.xml"))
        for self._part in parts:
            self._count(self._part, MAX_TEXT)
            parser = expat.ParserCreate(namespace_separator="}")
            parser.buffer_text = True
            parser.StartDoctypeDeclHandler = self._refuse_doctype
            parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
            parser.CharacterDataHandler = self._characters
            with self._archive.open(self._part) as part:
                parser.ParseFile(part)
            self._finish(_Paragraph())
        return Prose(self._paragraphs, self._left_out)

    def _count(self, name: str, limit: int) -> None:
        self._unpacked.append(self._archive.getinfo(name).file_size)
        check_size(self._path, self._unpacked[-1], limit)
        check_size(self._path, sum(self._unpacked), MAX_TEXT)

    def _unpack(self, name: str) -> bytes:
        self._count(name, MAX_MARKUP)
        return self._archive.read(name)

    def _refuse_doctype(self, *_: object) -> None:
        raise UnreadableError(self._path, "declares XML entities, which Word never does; save it again")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, above = local(name), self._tags[-3:]
        self._tags.append(tag)
        if len(self._tags) > MAX_NESTING:
            raise UnreadableError(self._path, f"nested deeper than the limit of {MAX_NESTING}; save it again")
        if self._muted_from is not None:
            return
        if tag == "p":
            self._open.append(_Paragraph())
        elif tag == "r":
            self._run = {}
        elif above == ["p", "pPr", "rPr"]:  # The formatting of the paragraph mark itself.
            self._open[-1].joins_next |= tag in {"del", "moveFrom"}
        elif tag in _UNSEEN:
            self._muted_from = len(self._tags)
        elif tag == "showingPlcHdr" and word_styles.property_value(attributes) in {"on", "1", "true"}:
            self._muted_from = len(self._tags) - 2  # The content control around these properties.
        elif above[-2:] == ["r", "rPr"]:
            self._set(self._run, tag, attributes)
        elif above[-2:] == ["p", "pPr"] or above == ["p", "pPr", "numPr"]:
            self._set(self._open[-1].properties, tag, attributes)
        elif tag == "altChunk":
            self._embed(next((value for key, value in attributes.items() if local(key) == "id"), ""))
        elif tag == "hyperlink" and self._open:
            self._open[-1].runs.append(OPEN["link"])
        elif tag == "sym":
            symbol = {local(key): value for key, value in attributes.items()}
            self._add(chr(int(symbol.get("char", "20"), 16)), self._run | {"rFonts": symbol.get("font", "")})
        elif tag in _CHARACTERS and above[-1:] == ["r"]:
            self._add(_CHARACTERS[tag], {"vanish": self._run.get("vanish", "0")})

    def _set(self, properties: dict[str, str], tag: str, attributes: dict[str, str]) -> None:
        """A style is named before the properties that override it."""
        value = word_styles.property_value(attributes)
        properties |= (
            self._styles.get(value, {"name": value}) if tag in {"pStyle", "rStyle"} else {tag: value}
        )

    def _characters(self, text: str) -> None:
        if self._tags[-1] == "t" and self._muted_from is None:
            self._add(unmarked(text), self._run)

    def _add(self, text: str, run: Format) -> None:
        if not self._open:
            return
        paragraph = self._open[-1]
        if is_on(run if "vanish" in run else paragraph.properties, "vanish"):
            self._left_out += count_letters(text)
        else:
            paragraph.runs.append(word_styles.shown(text, run))

    def _end(self, _: str) -> None:
        depth, tag = len(self._tags), self._tags.pop()
        if self._muted_from is not None:
            self._muted_from = None if self._muted_from == depth else self._muted_from
        elif tag == "hyperlink" and self._open:
            self._open[-1].runs.append(CLOSE["link"])
        elif tag == "p":
            self._finish(self._open.pop())

    def _finish(self, paragraph: _Paragraph) -> None:
        self._carried += paragraph.runs
        if paragraph.joins_next:
            return
        text, self._carried = merged("".join(self._carried)), []
        if not word_styles.is_prose(paragraph.properties):
            self._left_out += count_letters(text)
        elif sign := word_styles.paragraph_sign(paragraph.properties):
            self._paragraphs.append(sign + text.lstrip())
        else:
            self._paragraphs.append(mark_emphasised_heading(text))

    def _embed(self, relationship: str) -> None:
        """Mail merges and web exports put their text in a part of another format. Only parts are opened."""
        if self._part not in self._links:
            links = ElementTree.fromstring(self._unpack(f"word/_rels/{posixpath.basename(self._part)}.rels"))
            self._links[self._part] = {link.get("Id"): link for link in links}
        link = self._links[self._part][relationship]
        if link.get("TargetMode") != "External":
            name = posixpath.normpath(posixpath.join("word", link.get("Target", ""))).lstrip("/")
            prose = self._embedded(posixpath.splitext(name)[1].lower(), self._unpack(name))
            self._paragraphs += prose.parts
            self._left_out += prose.left_out

    def _embedded(self, suffix: str, data: bytes) -> Prose:
        from ontogrow.corpus.markup import decode_html, parse_html, prose_of
        from ontogrow.corpus.pandoc import convert

        if suffix in {".docx", ".docm", ".dotx"}:
            if self._depth >= _MAX_EMBEDDING:
                raise UnreadableError(
                    self._path, f"embeds documents deeper than the limit of {_MAX_EMBEDDING}; save it again"
                )
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return _Reader(self._path, archive, depth=self._depth + 1, unpacked=self._unpacked).read()
        if suffix == ".rtf":
            return convert(self._path, data, "rtf")
        if suffix in {".mht", ".mhtml"}:
            body = email.message_from_bytes(data, policy=email.policy.default).get_body(("html", "plain"))
            return prose_of(parse_html(self._path, body.get_content() if body else ""))
        if suffix == ".txt":
            return Prose([unmarked(decode(self._path, data))])
        return prose_of(parse_html(self._path, decode_html(data)))
