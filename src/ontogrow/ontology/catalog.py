"""Copies an export's imports beside it, with the catalog that lets Protégé find them offline.

A catalog that is already there keeps its entries, and a file that we did not copy is never replaced.
"""

import itertools
from pathlib import Path
from urllib.parse import quote, unquote

from lxml import etree

from ontogrow.ontology.content import Selection
from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.reading.earlier import is_grown, separate
from ontogrow.ontology.reading.imports import CATALOG, COPIED, LISTED, read_catalog
from ontogrow.ontology.reading.syntaxes import Document
from ontogrow.ontology.serialising import FORMATS, n_triples, serialise, write_file
from ontogrow.ontology.triples import grouped
from ontogrow.ontology.withholding import withhold
from ontogrow.sparql.local import PREFIXES

_OASIS = "urn:oasis:names:tc:entity:xmlns:xml:catalog"


def provide_imports(
    imported: dict[str, Document], folder: Path, destination: Destination, selection: Selection
) -> list[str]:
    """The files that the ontology needs beside it. `imported` has the document behind each imported IRI."""
    if not imported:
        return []
    root = read_catalog(folder)
    if root is None:
        root = etree.Element(f"{{{_OASIS}}}catalog", nsmap={None: _OASIS}, prefer="public")
    entries = list(root.iter("{*}uri"))
    marked = [entry for entry in entries if entry.get("id") in (COPIED, LISTED)]
    replaced = [entry for entry in marked if entry.get("name") in imported]
    ours = {unquote(entry.get("uri", "")) for entry in replaced if entry.get("id") == COPIED}
    theirs = {
        entry.get("name"): (folder / unquote(entry.get("uri", ""))).resolve()
        for entry in reversed(entries)
        if entry not in marked
    }
    # The user's catalog may lead to the very file, as it does in the seed's own folder.
    wanted = {iri: found for iri, found in imported.items() if theirs.get(iri) != found.path.resolve()}
    if not wanted:
        return []
    places: dict[Path, tuple[str, str]] = {}  # The id of each document's entry, and its path from the folder.
    for document in {document.path: document for document in wanted.values()}.values():
        path = document.path.resolve()
        if path.is_relative_to(folder.resolve()) and not is_grown(document.triples):
            name = path.relative_to(folder.resolve()).as_posix()
            places[document.path] = COPIED if name in ours else LISTED, name
            continue
        suffix, data = _copy(document, selection)
        used = {name for _, name in places.values()}
        name = _free_name(folder, _place(document, destination), suffix, data, ours, used)
        if not (folder / name).is_file() or (folder / name).read_bytes() != data:
            destination.refuse_writing([folder / name])
            write_file(folder / name, data)
        places[document.path] = COPIED, name
    for entry in replaced:
        if (parent := entry.getparent()) is not None:
            parent.remove(entry)
    for iri, document in sorted(wanted.items(), reverse=True):  # The first entry for an IRI counts.
        mark, name = places[document.path]
        tag = etree.QName(etree.QName(root).namespace, "uri")
        root.insert(0, etree.Element(tag, id=mark, name=iri, uri=quote(name)))
    etree.indent(root)
    write_file(
        folder / CATALOG, etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"
    )
    return [*(name for _, name in places.values()), CATALOG]


def _place(document: Document, destination: Destination) -> str:
    """Its path from the seed's folder, less the suffix, so that a relative import still finds the copy."""
    assert destination.closure
    path, home = document.path.resolve(), destination.closure.main.path.resolve().parent
    place = path.relative_to(home) if path.is_relative_to(home) else Path(path.name)
    # A seed that is an earlier export has its own copies in imports/ already.
    again = is_grown(destination.closure.main.triples)
    return place.with_suffix("").as_posix().removeprefix("imports/" if again else "")


def _copy(document: Document, selection: Selection) -> tuple[str, bytes]:
    """Byte for byte, unless it is an earlier export, whose proposals would stand beside the new."""
    if not is_grown(document.triples):
        return document.path.suffix, document.path.read_bytes()
    own = separate(document.triples).own
    if selection.no_evidence:
        own = withhold(own, with_definitions=selection.with_definitions)[0]
    return ".owl", serialise(n_triples(grouped(own)), FORMATS[".owl"], PREFIXES)


def _free_name(folder: Path, stem: str, suffix: str, data: bytes, ours: set[str], used: set[str]) -> str:
    for number in itertools.count(1):
        name = f"imports/{stem}{f'-{number}' if number > 1 else ''}{suffix}"
        path = folder / name
        if name not in used and (
            name in ours or not path.exists() or (path.is_file() and path.read_bytes() == data)
        ):
            return name
    raise AssertionError
