"""The paragraphs of HTML, with their marks. Other formats with structure are read by way of HTML."""

import re
from collections import Counter
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode
from w3lib.encoding import html_to_unicode

from ontogrow.corpus.files import MAX_MARKUP, MAX_NESTING, UnreadableError, open_bytes
from ontogrow.corpus.furniture import NOT_TEXT, main_content, remove
from ontogrow.corpus.marks import BLOCK, BREAK, CLOSE, LINE_SIGNS, OPEN, line_sign, unmarked
from ontogrow.corpus.prose import Prose, count_letters

_BLOCKS = (
    "address, article, aside, blockquote, caption, center, dd, details, div, dl, dt, fieldset, figcaption, "
    "figure, form, h1, h2, h3, h4, h5, h6, header, hr, legend, li, main, ol, p, pre, section, summary, "
    "table, td, th, tr, ul"
)
_INLINE = {
    "emphasis": "em, i, strong, b, dfn",
    "code": "code, kbd, samp, tt",
    "link": "a[href]",
    "superscript": "sup, [style*='vertical-align:super'], [style*='vertical-align: super']",
}
_FLAT_MATH = frozenset({"math", "semantics", "mrow", "mstyle", "mi", "mn", "mo", "mtext", "msub", "msup"})
_MAX_FORMULA_LENGTH = 12
_LINKED = re.compile("{0}[^{0}{1}]*{1}".format(OPEN["link"], CLOSE["link"]))
_MENU_SHARE = 0.8  # Of a block's letters, inside links.
_HEADING = re.compile(
    "|".join([line_sign("title"), line_sign("term"), *(line_sign("heading", n) for n in range(1, 5))])
)
_SIGNS_BEFORE_BLOCK = re.compile(rf"[{LINE_SIGNS}][\s{LINE_SIGNS}{BLOCK}]*")
# XHTML may close any element in its opening tag. An HTML parser would take all that follows as its content.
_SELF_CLOSED = re.compile(r"<(?!br\b)([a-z][\w:]*+)((?:\s[^<>]*)?)(?<=[\w\"'\s])/>", re.IGNORECASE)
_TAG = re.compile(
    r"<script\b.*?(?:</script|\Z)|<(/?)([a-z][^\s/<>]*+)[^<>]*+(?<!/)>", re.DOTALL | re.IGNORECASE
)
_NEEDS_NO_END = re.compile("a|area|[bh]r|col|d[dt]|img|input|li|link|meta|option|p|path|source|t[dhr]|wbr")


def html_prose(path: Path) -> Prose:
    """The marked text of each block of a web page, with a line break for each `<br>`."""
    with open_bytes(path, MAX_MARKUP) as file:
        return prose_of(parse_html(path, decode_html(file.read())))


def decode_html(data: bytes) -> str:
    """As in a browser, the charset that a page declares decides."""
    return html_to_unicode(None, data)[1]


def parse_html(path: Path, html: str) -> LexborHTMLParser:
    """The tree of some HTML that comes from the file at `path`."""
    _check_nesting(path, html)
    return LexborHTMLParser(_SELF_CLOSED.sub(r"<\1\2></\1>", unmarked(html)))


def prose_of(page: LexborHTMLParser) -> Prose:
    if (body := page.body) is None:
        return Prose([])
    remove(body.css(NOT_TEXT))
    _spell_formulas(body)
    # Menus are links, and leaving them out is no loss.
    size = count_letters(body.text()) - sum(count_letters(link.text()) for link in body.css("a[href]"))
    content = main_content(body)
    for listing in content.css("pre"):
        for node in [node for node in listing.traverse(include_text=True) if node.is_text_node]:
            node.replace_with(node.text().replace("\n", BREAK))
    for block in content.css(_BLOCKS):
        block.insert_before(BLOCK)
        block.insert_after(BLOCK)
    for line_break in content.css("br"):
        line_break.insert_after(BREAK)
    _mark_lines(content)
    for kind, selector in _INLINE.items():
        for node in content.css(selector):
            node.insert_before(OPEN[kind])
            node.insert_after(CLOSE[kind])
    # The sign of an item goes to the item's first paragraph.
    text = _SIGNS_BEFORE_BLOCK.sub(
        lambda run: BLOCK + "".join(run[0].replace(BLOCK, "").split()), content.text()
    )
    blocks = [_displayed(block) for block in text.split(BLOCK) if block.strip() and not _is_menu(block)]
    return Prose(blocks, size - count_letters("".join(blocks)))


def _spell_formulas(body: LexborNode) -> None:
    """A short formula may be part of a word, as in "α-helix" or "Ca²⁺". Other formulas are not prose."""
    remove(body.css("annotation, annotation-xml"))
    for formula in body.css("math"):
        text = "".join(formula.text().split())
        is_flat = all(node.tag in _FLAT_MATH for node in formula.traverse())
        if is_flat and len(text) <= _MAX_FORMULA_LENGTH and formula.attributes.get("display") != "block":
            for power in formula.css("msup > :last-child"):
                power.insert_before(OPEN["superscript"])
                power.insert_after(CLOSE["superscript"])
            formula.insert_before("".join(formula.text().split()))
    remove(body.css("math"))


def _mark_lines(content: LexborNode) -> None:
    """The title is the first-level heading that a converter calls so, or else the only one."""
    tops = content.css("h1.title:not(:empty)") or content.css("h1:not(:empty)")
    for node in content.css("h1, h2, h3, h4, h5, h6, li, dt"):
        if not node.text(strip=True):
            continue
        if node.tag == "li":
            node.insert_before(line_sign("item", _list_depth(node)))
        elif node.tag == "dt":
            node.insert_before(line_sign("term"))
        elif len(tops) == 1 and node.mem_id == tops[0].mem_id:
            node.insert_before(line_sign("title"))
        else:
            node.insert_before(line_sign("heading", int(str(node.tag)[1])))


def _list_depth(item: LexborNode) -> int:
    depth, node = 0, item.parent
    while node is not None:
        depth += node.tag in {"ul", "ol"}
        node = node.parent
    return depth


def _is_menu(block: str) -> bool:
    if OPEN["link"] not in block or _HEADING.search(block):
        return False
    return count_letters(_LINKED.sub("", block)) <= (1 - _MENU_SHARE) * count_letters(block)


def _displayed(block: str) -> str:
    """A line end in the source is a space, but one after a hyphen is left for the unwrapper to judge."""
    return re.sub(r"(?<!\w-)\n", " ", block).replace(BREAK, "\n")


def _check_nesting(path: Path, html: str) -> None:
    """Parsing HTML takes time in the square of its depth, so the depth is estimated first."""
    stack: list[str] = []
    unclosed: Counter[str] = Counter()
    for tag in _TAG.finditer(html):
        if tag[2] is None:  # A script, in which "<" opens nothing.
            continue
        name = tag[2].lower()
        if tag[1]:
            while unclosed[name]:
                unclosed[closed := stack.pop()] -= 1
                if closed == name:
                    break
        elif not _NEEDS_NO_END.fullmatch(name):
            stack.append(name)
            unclosed[name] += 1
            if len(stack) > MAX_NESTING:
                raise UnreadableError(path, f"nested deeper than the limit of {MAX_NESTING}; save it as text")
