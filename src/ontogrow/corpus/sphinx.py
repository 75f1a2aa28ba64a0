"""Sphinx's additions to reStructuredText, which pandoc would take for prose.

The source is simplified before pandoc reads it, since its output no longer tells a directive's argument from
the body, or a field from an entry of a glossary. Roles are spelled out afterwards.
"""

import re
from itertools import pairwise

from selectolax.lexbor import LexborHTMLParser

from ontogrow.corpus.furniture import remove

# A directive's line, and the further lines of its argument and its options, up to a blank line.
_DIRECTIVE = re.compile(
    r"^(?P<indent> *)\.\. +(?:[\w-]+:)?(?P<name>[\w-]+) ?::(?P<argument>.*)"
    r"(?P<rest>(?:\n(?P=indent) +\S.*)*)",
    re.MULTILINE,
)
# The directives that pandoc knows, or whose argument is a title or the start of their text.
_KEPT = re.compile(
    "admonition|attention|caution|danger|error|hint|important|note|tip|warning|seealso|todo|topic|sidebar"
    "|rubric|epigraph|highlights|pull-quote|compound|container|figure|image|(?:list-|csv-)?table|math|raw"
    "|include|(?:default-)?role|highlight|code|code-block|line-block|glossary"
)
_LISTING = re.compile(
    "code|console|prompt|literal|ipython|jupyter|graph(?:viz)?$|mermaid|uml|plot|production"
)
_VERSIONED = re.compile("version|deprecated")
_FIELD = re.compile(
    r"^( *):(?:(\w*type)|param(?:eter)?|arg(?:ument)?|key(?:word)?|kwarg|[ic]?var|returns?|yields?|raises?"
    r"|except(?:ion)?)(?: [^:\n]{1,200})?:(?=\s)",
    re.MULTILINE,
)
_FIELD_NAME, _TYPE_NAME = "sphinx-field", "sphinx-type"  # What such fields are called until they are removed.
_TITLED = re.compile(r"(.*\S)\s*<[^<>]*>", re.DOTALL)
_REFERENCES = frozenset({"ref", "doc", "numref", "any", "download"})
_PLAIN_ROLES = _REFERENCES | {"abbr", "guilabel", "menuselection"}


def simplified(source: str) -> str:
    """Without signatures and version numbers, and with listings as code blocks."""
    source = _DIRECTIVE.sub(_simple_directive, source.expandtabs())
    return _FIELD.sub(lambda field: f"{field[1]}:{_TYPE_NAME if field[2] else _FIELD_NAME}:", source)


def drop_field_names(page: LexborHTMLParser) -> None:
    """Of ":param size: The width.", only the description is prose. Of ":type size: int", nothing is."""
    entries = [pair for listing in page.css("dl") for pair in pairwise(listing.iter())]
    remove([value for term, value in entries if term.tag == "dt" and term.text() == _TYPE_NAME])
    remove([term for term in page.css("dt") if term.text() in (_FIELD_NAME, _TYPE_NAME)])


def spell_roles(page: LexborHTMLParser, cited: str) -> None:
    """A role shows its title, as in :term:`pumps <pump>`. A bare label or path is replaced by `cited`."""
    for role in page.css("code.interpreted-text"):
        name = (role.attributes.get("role") or "").removeprefix("std:")
        titled = _TITLED.fullmatch(role.text())
        text = titled[1] if titled else role.text().lstrip("!.")
        if "cite" in name or (name in _REFERENCES and not titled):
            role.replace_with(cited)
        elif name in _PLAIN_ROLES:
            role.replace_with(text)
        else:
            shown = page.create_node("dfn" if name in {"term", "dfn"} else "code")
            # A tilde asks for the last part of a dotted name.
            shown.insert_child(text[1:].rpartition(".")[2] if text.startswith("~") else text)
            role.replace_with(shown)


def _simple_directive(found: re.Match[str]) -> str:
    name, start = found["name"], f"{found['indent']}.. "
    if _KEPT.fullmatch(name):
        return found[0]
    if _LISTING.search(name):
        return f"{start}code-block::{found['rest']}"
    if _VERSIONED.match(name):
        return f"{start}{name}:: {found['argument'].strip().partition(' ')[2]}{found['rest']}"
    # To pandoc, "class" is the directive of docutils that gives the next paragraph a style.
    name = "description" if name == "class" else name
    return f"{start}{name}::{'' if found['argument'].strip() else found['rest']}"
