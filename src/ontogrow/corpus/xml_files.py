"""Streams XML, by lxml. No DTD, file or address that a document names is opened."""

import html
from collections.abc import Collection, Iterator
from pathlib import Path

from lxml import etree

from ontogrow.corpus.files import UnreadableError, open_bytes

Element = etree._Element


def read_elements(path: Path, names: Collection[str], limit: int | None) -> Iterator[Element]:
    """Each element with one of these names in any namespace, emptied once the next is asked for."""
    with open_bytes(path, limit) as file:
        tags = [f"{{*}}{name}" for name in names]
        try:
            for _, element in etree.iterparse(file, tag=tags, resolve_entities=False, no_network=True):
                _spell_entities(element)
                yield element
                element.clear()
        except etree.XMLSyntaxError as error:
            raise UnreadableError(path, f"malformed XML ({error.msg}); export it again") from error


def root_of(path: Path) -> Element:
    """The outermost element, with its attributes."""
    with open_bytes(path, None) as file:
        try:
            root: Element = next(etree.iterparse(file, ("start",), resolve_entities=False, no_network=True))[
                1
            ]
        except etree.XMLSyntaxError as error:
            raise UnreadableError(path, f"malformed XML ({error.msg}); export it again") from error
    return root


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext())).strip()


def _spell_entities(element: Element) -> None:
    """Publishers' DTDs define the same named characters as HTML, such as `&alpha;`. Others are dropped."""
    for entity in list(element.iter(etree.Entity)):
        character = html.unescape(entity.text or "")
        entity.tail = ("" if character.endswith(";") else character) + (entity.tail or "")
    etree.strip_elements(element, etree.Entity, with_tail=False)
