"""The paragraphs of HTML, with their marks. Other formats with structure are read by way of HTML."""

import re
from collections import Counter
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ontogrow.corpus.files import MAX_MARKUP, MAX_NESTING, UnreadableError, read_text
from ontogrow.corpus.furniture import main_content
from ontogrow.corpus.marks import BLOCK, BREAK, CLOSE, LINE_SIGNS, OPEN, line_sign, unmarked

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


def html_paragraphs(path: Path) -> list[str]:
    """The marked text of each block of a web page, with a line break for each `<br>`."""
    return paragraphs(path, read_text(path, MAX_MARKUP))


def paragraphs(path: Path, html: str) -> list[str]:
    """The same for HTML that was made from the file at `path`."""
    _check_nesting(path, html)
    body = LexborHTMLParser(_SELF_CLOSED.sub(r"<\1\2></\1>", unmarked(html))).body
    if body is None:
        return []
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
    return [_displayed(block) for block in text.split(BLOCK) if block.strip() and not _is_menu(block)]


def _mark_lines(content: LexborNode) -> None:
    """The title is the first-level heading that a converter calls so, or else the only one."""
    tops = content.css("h1.title") or content.css("h1")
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
    unlinked, letters = (sum(map(str.isalpha, text)) for text in (_LINKED.sub("", block), block))
    return unlinked <= (1 - _MENU_SHARE) * letters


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
