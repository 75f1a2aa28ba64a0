"""Markdown as documentation sites write it: CommonMark with tables, notes and definition lists, and the
additions of Hugo, Jekyll, MDX, MkDocs and MyST. Their tags are dropped, and the prose inside them is kept.
"""

import html
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

from ontogrow.corpus.cleaning import ungarbled
from ontogrow.corpus.files import MAX_MARKUP, extension, read_text
from ontogrow.corpus.markup import parse_html, prose_of
from ontogrow.corpus.prose import Prose

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?=(?: *(?:#.*)?\n)*+[\w-]+ *[:=])(?s:.*?)\n(?:\1|\.\.\.) *$", re.MULTILINE
)
_TITLE = re.compile(r"""^title *[:=] *(?:[>|]-?\n +)?(["']?)(.+?)\1 *$""", re.MULTILINE | re.IGNORECASE)
_FENCED = (
    r"(?P<opening>^ *(?P<fence>`{3,}+|~{3,}+)[^`\n]*\n)(?P<inside>(?s:.*?))(?P<closing>^ *(?P=fence)|\Z)"
)
_CODE = rf"(?P<code>{_FENCED}|``[^\n`].*?``|`[^`\n]+`)"
_LISTINGS = r"(?:highlight|code(?:block)?|mermaid|math|katex|comment)\b"
_ATTRIBUTES = r"""(?:[^<>{}"']|"[^"]*"|'[^']*'|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*+\})*+\})*+"""
# What sites add to Markdown. Code comes first, so that what it quotes is left alone.
_ADDITIONS = re.compile(
    "|".join(
        (
            _CODE,
            # A Hugo shortcode or Liquid tag with the listing that it encloses, and then any other.
            rf"\{{(?:\{{[<%]|%-?) *(?P<listing>{_LISTINGS})"
            r"(?s:.{0,20000}?)(?:/ *|end)(?P=listing) *-?[>%]\}\}?",
            r"(?P<shortcode>\{\{[<%](?s:.{0,1000}?)[>%]\}\})|\{%(?s:.{0,1000}?)%\}|\{\{[^{}\n]*\}\}",
            # MDX: a comment, an import or export, and a component's tag.
            r"\{/\*(?s:.{0,5000}?)\*/\}",
            r"""^import (?:[\w*, ]*(?:\{[^{}]*\})? ?from )?["'].*""",
            r"""^export (?:const|default|function) .*(?:\n.+)*""",
            rf"(?P<component></?[A-Z][a-z][\w.]*(?:\s{_ATTRIBUTES})?/?>)",
            # The fence of a container (MyST, Docusaurus, Pandoc, MkDocs), with its options.
            r"(?P<container>^ *(?::{3,}|/{3,}(?= |$)).*(?:\n *:[\w-]+:.*)*)",
            # An attribute list, as in "## Pumps {#pumps}" or "{: .note }".
            r"\{:? ?[#.][\w-][^{}\n]*\}",
            r'(?P<tab>^ *)===[+!]* (?=")',
        )
    ),
    re.MULTILINE,
)
# A shortcode that stands for words of the sentence names them in one of these arguments.
_SHOWN_TEXT = tuple(re.compile(rf'\b{name}="([^"]*)"') for name in ("text", r"term\w*"))
_CAPTION = re.compile(r'\bcaption="([^"]*)"')
_COMPONENT_BODY = re.compile(r"^ *<([A-Z][a-z]\w*)\b[^\n]*\n(?s:.{0,20000}?)^ *</\1>", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_ALERT = re.compile(r"(?<=>) ?\[![A-Za-z]+\][+-]?")
_HIDING_TAG = re.compile(
    r"(?<!`)<(script|style|title|textarea|template|select|button|object|iframe|menu|nav|pre|footer)(?=[ >])",
    re.IGNORECASE,
)
_DIRECTIVE = re.compile(r"\{([\w:-]+)\} *(.*)")
_LISTING_DIRECTIVE = re.compile(
    r"code.*|sourcecode|.*include|math|mermaid|graphviz|raw|toctree|eval-rst|auto.*|doctest|test.*|csv-table"
    r"|bibliography|index|image|[a-z]?python\d?|r|julia|bash|sql|ojs"
)
_CODE_CONTAINER = re.compile(
    rf"^ *(:{{3,}})\{{(?:{_LISTING_DIRECTIVE.pattern})\}}(?s:.{{0,20000}}?)^ *\1 *$", re.MULTILINE
)
_OPTIONS = re.compile(r"\A(?:---\n(?s:.*?)\n---\n|(?: *:[\w-]+:.*\n)+)")
_GLOSSARY_ENTRY = re.compile(r"^(\S.*\n)[ \t]+(?=\S)", re.MULTILINE)
_MAX_DIRECTIVE_DEPTH = 20
_ROLE_TAGS = {"term": "dfn", "sup": "sup", "sub": "sub", "code": "code", "abbr": "span", "math": "template"}


def markdown_prose(path: Path) -> Prose:
    """The marked text of each block, after the title of the front matter."""
    source, title = ungarbled(read_text(path, MAX_MARKUP)), None
    if front := _FRONT_MATTER.match(source):
        source, title = source[front.end() :], _TITLE.search(front[0])
    # MDX has no indented code, so authors indent what a component encloses.
    source = _COMPONENT_BODY.sub(lambda body: _INDENT.sub("", body[0]), source)
    source = _ALERT.sub("", _ADDITIONS.sub(_shown, _CODE_CONTAINER.sub("", source)))
    # A tag that is never closed, as in "type <script>", is a word. As a tag it would hide all that follows.
    closed = {name.lower() for name in re.findall(r"</(\w+)", source)}
    source = _HIDING_TAG.sub(lambda tag: tag[0] if tag[1].lower() in closed else "&lt;" + tag[1], source)
    renderer = _renderer(indented_code=extension(path) != ".mdx")
    page = renderer.render(source)
    if title:
        shown = renderer.renderInline(title[2])
        page = f'<h1 class="title">{shown}</h1>' + page.replace(f"<h1>{shown}</h1>", "", 1)
    return prose_of(parse_html(path, page))


def _shown(addition: re.Match[str]) -> str:
    """The Markdown that stands for one of _ADDITIONS."""
    is_directive = addition["opening"] and addition["opening"].lstrip(" `~").startswith("{")
    # A directive inside another has a shorter fence, so the length of a fence bounds the depth.
    if is_directive and addition["closing"] and len(addition["fence"]) <= _MAX_DIRECTIVE_DEPTH:
        return addition["opening"] + _ADDITIONS.sub(_shown, addition["inside"]) + addition["closing"]
    if addition["code"]:
        return addition[0]
    if addition["tab"] is not None:
        return addition["tab"] + "!!! tab "
    for argument in _SHOWN_TEXT if addition["shortcode"] else ():
        if shown := argument.search(addition[0]):
            return f"[{shown[1]}](#)"
    if addition["shortcode"] and (caption := _CAPTION.search(addition[0])):
        return f"\n\n{caption[1]}\n\n"
    return ""


@cache
def _renderer(*, indented_code: bool) -> MarkdownIt:
    renderer = MarkdownIt(options_update={"maxNesting": 100}).enable(["table", "strikethrough"])
    for plugin in (admon_plugin, deflist_plugin, footnote_plugin, myst_block_plugin, myst_role_plugin):
        renderer.use(plugin)
    renderer.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    for rule in ("math_inline", "math_inline_double", "math_block", "math_block_label", "myst_target"):
        renderer.add_render_rule(rule, lambda *_: "")
    renderer.add_render_rule("myst_role", _role)
    renderer.add_render_rule("admonition_title_open", lambda *_: "<p hidden>")

    def directive(_: object, tokens: Sequence[Token], index: int, __: object, env: dict[str, Any]) -> str:
        """MyST writes notes, figures and glossaries as fenced blocks whose language is in braces."""
        token, depth = tokens[index], env.get("depth", 0)
        named = _DIRECTIVE.match(token.info.strip())
        if not named or _LISTING_DIRECTIVE.fullmatch(named[1]) or depth > _MAX_DIRECTIVE_DEPTH:
            return f"<pre><code>{html.escape(token.content)}</code></pre>"
        body = _OPTIONS.sub("", token.content)
        if named[1] == "glossary":
            body = _GLOSSARY_ENTRY.sub(r"\1: ", body)
        argument = named[2] if " " in named[2] else ""  # One word is a file's name or a label.
        return str(renderer.render(f"{argument}\n\n{body}", {"depth": depth + 1}))

    renderer.add_render_rule("fence", directive)
    return renderer if indented_code else renderer.disable("code")


def _role(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    """A MyST role, such as {term}`pumps <pump>`, shows its text without the target."""
    name, text = tokens[index].meta["name"], tokens[index].content
    if name.startswith(("cite", "footcite")):
        return ""
    tag = _ROLE_TAGS.get(name, "span")
    return f"<{tag}>{html.escape(text.partition(' <')[0])}</{tag}>"
