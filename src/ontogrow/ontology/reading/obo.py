"""Puts an OBO file in the form that horned-owl expects, which is stricter than what OWL API loads.

Published ontologies have loose cross-references, dates and tags. A line with such a blemish is read without
its references, or else skipped. A line that states the logic is never skipped. The file itself is imported
unchanged, so nothing is lost from the grown ontology.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain

_IMPORT = re.compile(r"^import:[ \t]*(\S[^!\n]*?)[ \t]*(?:!.*)?$", re.MULTILINE)
_NEEDED = re.compile(
    r"\[|(id|name|is_a|is_obsolete|relationship|intersection_of|union_of|equivalent_to|disjoint_from"
    r"|instance_of|domain|range|inverse_of)\s*:"
)
_QUOTING = re.compile(
    r'(def|synonym):\s*"((?:[^"\\]|\\.)*(?:"[^\["]*"[^\["]*)*?)"\s*(EXACT|BROAD|NARROW|RELATED|(?=\[)|$)'
)
_HEADER, _SKIPPED = "format-version: 1.4\n", "!"
_STANZAS_AT_ONCE = 64


def split_imports(text: str) -> tuple[str, list[str]]:
    """The text without its imports, and the imports as they are written, which may be relative paths."""
    return _IMPORT.sub(_SKIPPED, text), _IMPORT.findall(text)


def mend(text: str, parses: Callable[[str], bool]) -> str:
    """The text with each blemished line replaced. Every line keeps its number."""
    header, *stanzas = re.split(r"(?m)^(?=\[)", text + "\n")
    batches = (stanzas[at : at + _STANZAS_AT_ONCE] for at in range(0, len(stanzas), _STANZAS_AT_ONCE))

    def mended(batch: list[str]) -> Iterator[str]:
        sound = parses(_HEADER + "".join(batch))
        for stanza in batch:
            opening = _HEADER + stanza.partition("\n")[0] + "\nid: X:1\n"
            yield stanza if sound or parses(_HEADER + stanza) else _mend_lines(stanza, opening, parses)

    return "".join([_mend_lines(header, "", parses), *chain.from_iterable(map(mended, batches))])


def _mend_lines(block: str, opening: str, parses: Callable[[str], bool]) -> str:
    def best(line: str) -> str:
        if not line.strip() or line.startswith(("[", "id:")):
            return line
        sound = (form for form in _forms(line) if parses(f"{opening}{form}\n"))
        return next(sound, line if _NEEDED.match(line) else _SKIPPED)

    return "\n".join(map(best, block.split("\n")))


def _forms(line: str) -> Iterator[str]:
    """The line, and then what can be saved of it."""
    yield line
    if found := _QUOTING.match(line):
        tag, text, scope = found.groups()
        text = re.sub(r'(?<!\\)"', r"\\\"", text).replace('\\\\"', '\\"')
        yield f'{tag}: "{text}" {scope or ("RELATED" if tag == "synonym" else "")} []'
    elif line.startswith("name:"):
        yield re.sub(r"(?<!\\)([{}])", r"\\\1", line)
    else:
        yield re.sub(r"\s*\{.*", "", line)
