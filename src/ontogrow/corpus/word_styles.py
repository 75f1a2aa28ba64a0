"""What Word's formatting says of a paragraph or a run of text, whether set directly or by a style."""

import re
from collections.abc import Mapping
from xml.etree import ElementTree

from ontogrow.corpus.marks import line_sign, marked
from ontogrow.corpus.symbol_font import from_symbol_font

# The properties of a paragraph or run, by the name of their element. A style's own name is under "name".
Format = Mapping[str, str]

_OFF = frozenset({"0", "false", "off"})
_NOT_PROSE = re.compile(
    r"(?:toc|tm|sommario) ?\d|(?:source ?)?code(?: ?block)?$|html ?pre|macro", re.IGNORECASE
)
_HEADING = re.compile(r"heading ?(\d)", re.IGNORECASE)
_LIST = re.compile(r"list ?(?:bullet|number) ?(\d?)", re.IGNORECASE)
_CODE = re.compile(r"courier|consolas|menlo|mono(?!type)|verbatim|code", re.IGNORECASE)
_BODY_TEXT = "9"  # The outline level of what is not a heading.
_MAX_INHERITANCE = 20


def local(name: str) -> str:
    """An XML name without its namespace, which differs between Word's dialects."""
    return name.rpartition("}")[2]


def property_value(attributes: Mapping[str, str]) -> str:
    """The value of a property's element. One that has none, such as `<w:b/>`, turns something on."""
    values = {local(name): value for name, value in attributes.items()}
    return values.get("val") or values.get("ascii") or "on"


def read_styles(xml: bytes) -> dict[str, Format]:
    """Each style by its id, with what it inherits."""
    own = {}
    for style in ElementTree.fromstring(xml).iterfind("{*}style"):
        name = next((value for key, value in style.items() if local(key) == "styleId"), "")
        own[name] = {local(node.tag): property_value(node.attrib) for node in style.iter()}
    styles: dict[str, Format] = {}
    for name, properties in own.items():
        parent = properties
        for _ in range(_MAX_INHERITANCE):
            parent = own.get(parent.get("basedOn", ""), {})
            properties = parent | properties
        styles[name] = properties
    return styles


def is_on(properties: Format, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def is_prose(paragraph: Format) -> bool:
    """A table of contents or a listing is not."""
    return not _NOT_PROSE.match(paragraph.get("name", ""))


def paragraph_sign(paragraph: Format) -> str:
    """The line sign of a title, heading, defined term or list item. Word names its own styles in English."""
    name, level = paragraph.get("name", "").lower(), paragraph.get("outlineLvl", _BODY_TEXT)
    if name == "title":
        return line_sign("title")
    if heading := _HEADING.fullmatch(name):
        return line_sign("heading", int(heading[1]))
    if level != _BODY_TEXT and level.isdecimal():
        return line_sign("heading", int(level) + 1)
    if name.replace(" ", "") == "definitionterm":
        return line_sign("term")
    if listed := _LIST.fullmatch(name):
        return line_sign("item", int(listed[1] or 1))
    if is_on(paragraph, "numId"):
        depth = paragraph.get("ilvl", "0")
        return line_sign("item", int(depth) + 1 if depth.isdecimal() else 1)
    return ""


def shown(text: str, run: Format) -> str:
    """A run's text as it is drawn, with its marks."""
    font, name = run.get("rFonts", ""), run.get("name", "")
    if font.lower() == "symbol":
        text = from_symbol_font(text)
    if run.get("vertAlign") == "superscript":
        return marked("superscript", text)
    if _CODE.search(font) or _CODE.search(name):
        return marked("code", text)
    if is_on(run, "b") or is_on(run, "i"):
        return marked("emphasis", text)
    return text
