"""Takes out of a web page what is not its prose: menus, banners, dialogs, hidden parts and listings."""

import re

from selectolax.lexbor import LexborNode

NOT_TEXT = "script, style, noscript, template, svg, iframe, object, canvas, rt, rp"
_NEVER_PROSE = (
    "nav, menu, dialog, select, textarea, footer, [role=navigation], [role=banner], [role=contentinfo], "
    "[role=search], [role=menu], [role=dialog], [role=alertdialog], [aria-modal=true], [role=doc-noteref], "
    "[role=doc-backlink], .footnote-backref, sup:has(a), a.footnote, a.footnote-reference, "
    "span.citation:has(a), "
    # The button that opens a collapsed panel holds the panel's heading.
    "button:not(h1 *, h2 *, h3 *, h4 *, h5 *, h6 *, dt *)"
)
_HIDDEN = (
    "[hidden]:not([hidden=until-found]), [aria-hidden=true], [style*='display:none'], "
    "[style*='display: none']"
)
_PANEL = re.compile(
    r"accordion|collaps|panel|\btab(?:s|bed)?\b|tab_?(?:content|item)|region|answer|faq", re.IGNORECASE
)
# Sites also give these names to wrappers around the whole page, so only minor parts are dropped.
_FURNITURE = "header:not(article *, main *, section *), aside:not(article *, main *), " + ", ".join(
    f"#{name}, .{name}"
    for name in (
        *("nav", "navbar", "navigation", "menu", "sidebar", "breadcrumb", "breadcrumbs", "toc", "footer"),
        *("site-header", "site-footer", "modal"),
    )
)
_COOKIE_NOTICE = re.compile(
    r"cookie.{0,4}(?:banner|bar|consent|dialog|law|modal|notice|popup)|consent.?(?:banner|manager|sdk)"
    r"|onetrust|didomi|\bcc-window|\bgdpr.?(?:banner|notice)",
    re.IGNORECASE,
)
_HEADING = re.compile(r"h\d")
_ANCHOR_SIGNS = frozenset("#¶§")
_PLAIN_WORD = re.compile(r"[(\"“‘']?[^\W\d_]+(?:[-'’][^\W\d_]+)*[)\"”’']?[.,;:!?]?")
_SENTENCE_END = re.compile(r"[^\W\d_]{2}[.!?](?:\s|$)")
_MIN_PLAIN_SHARE = 0.75  # Of the words of preformatted text, for it to be prose.


def main_content(body: LexborNode) -> LexborNode:
    """The page's main part, with all that is not prose taken out."""
    opened = {
        name.removeprefix("#")
        for control in ("aria-controls", "data-target", "data-bs-target")
        for node in body.css(f"[{control}]")
        for name in (node.attributes[control] or "").split()
    }
    remove(body.css(_NEVER_PROSE))
    remove([node for node in body.css("a[href^='#']") if node.text(strip=True) in _ANCHOR_SIGNS])
    remove([node for node in body.css("pre") if not _is_prose(node)])
    remove([node for node in body.css("div, section, aside") if _is_cookie_notice(node)])
    size = _size(body)
    remove([node for node in body.css(_HIDDEN) if not _is_content(node, opened, size)])
    mains = body.css("main, [role=main]")
    content = mains[0] if len(mains) == 1 and _size(mains[0]) else body
    size = _size(content)
    remove([node for node in content.css(_FURNITURE) if _is_furniture(node, size)])
    return content


def remove(nodes: list[LexborNode]) -> None:
    for node in nodes:
        if node.tag != "body":
            node.decompose(recursive=False)


def _size(node: LexborNode) -> int:
    return len(node.text(strip=True))


def _names(node: LexborNode) -> str:
    attributes = node.attributes
    return " ".join(attributes.get(name) or "" for name in ("id", "class", "role"))


def _is_furniture(named: LexborNode, page_size: int) -> bool:
    """A heading or a section takes its name from its title, which may well be "Navigation"."""
    if named.tag in {"header", "aside"}:
        return True
    is_titled = _HEADING.fullmatch(str(named.tag)) or (named.tag == "section" and named.css_first("p"))
    return not is_titled and 2 * _size(named) < page_size


def _is_cookie_notice(node: LexborNode) -> bool:
    """A script may also put such a name on a wrapper of the whole page."""
    is_named_so = _COOKIE_NOTICE.search(_names(node)) and not node.css_first("main, article, h1")
    return bool(is_named_so) and "cookie" in node.text().lower()


def _is_content(hidden: LexborNode, opened: set[str], page_size: int) -> bool:
    """A collapsed panel is content, and so is the page itself, which a script hides behind a dialog."""
    if hidden.id in opened or _PANEL.search(_names(hidden)) or "aria-labelledby" in hidden.attributes:
        return True
    # `aria-hidden` hides nothing from the eye. On icons and doubled labels it marks decoration.
    if hidden.attributes.get("aria-hidden") == "true" and hidden.css_first("p"):
        return True
    return bool(hidden.css_first("main, article, h1")) or (
        bool(hidden.css_first("p")) and 2 * _size(hidden) > page_size
    )


def _is_prose(preformatted: LexborNode) -> bool:
    """Mail archives, standards and old books are served as preformatted text. Code has few plain words."""
    text = preformatted.text()
    if preformatted.css_first("code") or not _SENTENCE_END.search(text):
        return False
    words = [word for word in text.split() if any(map(str.isalpha, word))]
    return sum(bool(_PLAIN_WORD.fullmatch(word)) for word in words) >= _MIN_PLAIN_SHARE * len(words)
