"""The prose of HTML and Markdown, without menus, page furniture and code blocks."""

import re
from collections import Counter
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ontogrow.corpus.files import MAX_MARKUP, MAX_NESTING, UnreadableError, read_text

_NEVER_PROSE = (
    "script, style, noscript, template, svg, math, iframe, object, canvas, pre, nav, menu, dialog, button, "
    "select, textarea, footer, [hidden], [aria-hidden=true], [style*='display:none'], "
    "[style*='display: none'], [role=navigation], [role=banner], [role=contentinfo], [role=search], "
    "[role=menu], [role=dialog], sup:has(a)"
)
# Sites also give these names to wrappers around the whole page, so only minor parts are dropped.
_FURNITURE = "header:not(article *, main *, section *), aside:not(article *, main *), " + ", ".join(
    f"#{name}, .{name}"
    for name in (
        *("nav", "navbar", "navigation", "menu", "sidebar", "breadcrumb", "breadcrumbs", "toc", "footer"),
        *("site-header", "site-footer", "cookie-banner", "cookie-notice", "cookie-consent"),
    )
)
_BLOCKS = (
    "address, article, aside, blockquote, caption, center, dd, details, div, dl, dt, fieldset, figcaption, "
    "figure, form, h1, h2, h3, h4, h5, h6, header, hr, legend, li, main, ol, p, section, summary, table, td, "
    "th, tr, ul"
)
# Noncharacters, set aside by Unicode for a program's own marks.
_BLOCK, _BREAK, _LINK, _LINK_END = "\ufdd0\ufdd1\ufdd2\ufdd3"
_LINKED = re.compile(f"{_LINK}[^{_LINK}{_LINK_END}]*{_LINK_END}")
_MENU_SHARE = 0.8  # Of a block's letters, inside links.
_TAG = re.compile(
    r"<script\b.*?(?:</script|\Z)|<(/?)([a-z][^\s/<>]*+)[^<>]*+(?<!/)>", re.DOTALL | re.IGNORECASE
)
_NEEDS_NO_END = re.compile("a|area|[bh]r|col|d[dt]|img|input|li|link|meta|option|p|path|source|t[dhr]|wbr")
_HIDING_TAG = re.compile(
    r"(?<!`)<(script|style|title|textarea|template|select|button|object|iframe|menu|nav|pre|footer)(?=[ >])",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n(?=[\w-]+ *[:=]).*?\n\1 *$", re.DOTALL | re.MULTILINE)


def html_paragraphs(path: Path) -> list[str]:
    """The raw text of each block, with a line break for each `<br>`."""
    return _paragraphs(path, read_text(path, MAX_MARKUP))


def markdown_paragraphs(path: Path) -> list[str]:
    """The raw text of each block of CommonMark with tables."""
    from markdown_it import MarkdownIt

    source = _FRONT_MATTER.sub("", read_text(path, MAX_MARKUP))
    # A tag that is never closed, as in "type <script>", is a word. As a tag it would hide all that follows.
    closed = {name.lower() for name in re.findall(r"</(\w+)", source)}
    source = _HIDING_TAG.sub(lambda tag: tag[0] if tag[1].lower() in closed else "&lt;" + tag[1], source)
    return _paragraphs(path, MarkdownIt().enable(["table", "strikethrough"]).render(source))


def _paragraphs(path: Path, html: str) -> list[str]:
    _check_nesting(path, html)
    body = LexborHTMLParser(html).body
    if body is None:
        return []
    content = _content(body)
    for block in content.css(_BLOCKS):
        block.insert_before(_BLOCK)
        block.insert_after(_BLOCK)
    for line_break in content.css("br"):
        line_break.insert_after(_BREAK)
    for anchor in content.css("a[href^='#']"):
        if anchor.text(strip=True) in {"#", "¶", "§"}:
            anchor.decompose(recursive=False)
    for link in content.css("a[href]:not(h1 *, h2 *, h3 *, h4 *)"):
        link.insert_before(_LINK)
        link.insert_after(_LINK_END)
    return [_displayed(block) for block in content.text().split(_BLOCK) if not _is_menu(block)]


def _content(body: LexborNode) -> LexborNode:
    """The page's main part, with all that is not prose taken out."""
    for node in body.css(_NEVER_PROSE):
        if node.tag != "body":
            node.decompose(recursive=False)
    mains = body.css("main, [role=main]")
    content = mains[0] if len(mains) == 1 and mains[0].text(strip=True) else body
    size = len(content.text(strip=True))
    for node in content.css(_FURNITURE):
        if node.tag in {"header", "aside"} or 2 * len(node.text(strip=True)) < size:
            node.decompose(recursive=False)
    return content


def _is_menu(block: str) -> bool:
    if _LINK not in block:
        return False
    unlinked, letters = (sum(map(str.isalpha, text)) for text in (_LINKED.sub("", block), block))
    return unlinked <= (1 - _MENU_SHARE) * letters


def _displayed(block: str) -> str:
    """A line end in the source is a space, but one after a hyphen is left for the unwrapper to judge."""
    text = re.sub(r"(?<!\w-)\n", " ", block.replace(_LINK, "").replace(_LINK_END, ""))
    return text.replace(_BREAK, "\n")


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
