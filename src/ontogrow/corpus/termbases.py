"""Reads a TBX termbase, in the 2008 (`martif`) or the 2019 (`tbx`) form of ISO 30042.

Each concept gives one entry. Its preferred term, or else its first, is the term, and the others are its
synonyms. Deprecated terms are left out.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ontogrow.corpus.files import MAX_TEXT, UnreadableError
from ontogrow.corpus.xml_files import Element, name_of, read_elements, root_of, text_of

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_PARENTS = ("superordinateConceptGeneric", "broaderConceptGeneric")
_STATUSES = ("administrativeStatus", "normativeAuthorization", "usageStatus")


class Entry(NamedTuple):
    """One term of a glossary."""

    term: str
    definition: str = ""
    synonyms: Sequence[str] = ()
    parents: Sequence[str] = ()


def read_termbase(path: Path, lang: str | None) -> list[Entry]:
    """The entries in one language: by default the file's own, or else its first."""
    root = root_of(path)
    if name_of(root).lower() not in {"martif", "tbx"}:
        raise UnreadableError(
            path, f"XML that is not TBX (it opens with <{name_of(root)}>); export it as TBX"
        )
    languages: dict[str, list[tuple[Entry, list[str]]]] = {}
    terms: dict[tuple[str, str | None], str] = {}
    for concept in read_elements(path, ("termEntry", "conceptEntry"), MAX_TEXT):
        sections = list(concept.iter("{*}langSet", "{*}langSec"))
        for section in sections:
            if section.getparent() is concept:  # What is left then describes the concept in all languages.
                concept.remove(section)
        for section in sections:
            code = _language(section) or _language(root)
            if not (names := _terms(section)):
                continue
            # A definition of the whole concept is in the file's own language, unless it says otherwise.
            shared = [
                node
                for node in _typed(concept, ["definition"])
                if (_language(node) or _language(root) or code) == code or len(sections) == 1
            ]
            definitions = [*_typed(section, ["definition"]), *shared]
            links = [*_typed(concept, _PARENTS), *_typed(section, _PARENTS)]
            entry = Entry(
                names[0], text_of(definitions[0]) if definitions else "", names[1:], list(map(text_of, links))
            )
            languages.setdefault(code, []).append((entry, [link.get("target", "") for link in links]))
            terms[code, concept.get("id")] = entry.term
    code = lang or (_language(root) if _language(root) in languages else next(iter(languages), ""))
    if code not in languages and "" in languages:
        code = ""
    if languages and code not in languages:
        cause = f"no terms in the language {code}, only in {', '.join(languages)}; choose one with --lang"
        raise UnreadableError(path, cause)
    return [
        entry._replace(
            parents=[
                terms.get((code, target), name) for name, target in zip(entry.parents, targets, strict=True)
            ]
        )
        for entry, targets in languages.get(code, [])
    ]


def _language(element: Element) -> str:
    return element.get(_LANG, element.get("lang", "")).replace("_", "-").partition("-")[0].lower()


def _typed(element: Element, kinds: Sequence[str]) -> list[Element]:
    """TBX names a field in a `type` attribute, or in its other style by the element itself."""
    return [node for node in element.iter("{*}*") if node.get("type", name_of(node)) in kinds]


def _terms(section: Element) -> list[str]:
    ranked = []
    for term in section.iter("{*}term"):
        group = term.getparent()
        status = " ".join(map(text_of, _typed(section if group is None else group, _STATUSES)))
        if text_of(term) and not any(
            word in status for word in ("deprecated", "superseded", "notRecommended", "obsolete")
        ):
            ranked.append(("preferred" not in status, text_of(term)))
    return [term for _, term in sorted(ranked, key=lambda pair: pair[0])]
