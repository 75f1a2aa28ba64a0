"""Copies an export's imports beside it, with the catalog that lets Protégé find them offline."""

from pathlib import Path
from urllib.parse import quote

from lxml import etree

from ontogrow.ontology.model.destination import Destination
from ontogrow.ontology.reading.earlier import has_records, without_records
from ontogrow.ontology.reading.imports import CATALOG, catalog_entries
from ontogrow.ontology.reading.syntaxes import Document
from ontogrow.ontology.serialising import write_file, write_triples
from ontogrow.ontology.triples import grouped

_OASIS = "urn:oasis:names:tc:entity:xmlns:xml:catalog"
_MARK = "written by ontogrow"  # Protégé's own catalogs lack it, and are not ours to replace.


def provide_imports(
    imported: dict[str, Document], folder: Path, destination: Destination
) -> tuple[list[str], list[str]]:
    """The files written, and warnings. `imported` has the document behind each imported IRI."""
    catalog, listed = folder / CATALOG, catalog_entries(folder)
    if catalog.exists() and _MARK.encode() not in catalog.read_bytes():
        unlisted = sorted(set(imported) - set(listed))
        return [], [f"{catalog} was left as it is, and does not list {iri}." for iri in unlisted]
    copies: dict[Path, str] = {}
    for document in imported.values():
        if document.path not in copies:
            twins = sum(path.stem == document.path.stem for path in copies)
            name = f"{document.path.stem}-{twins + 1}" if twins else document.path.stem
            copies[document.path] = _copy(document, folder, f"imports/{name}", destination)
    root = etree.Element(f"{{{_OASIS}}}catalog", nsmap={None: _OASIS}, prefer="public")
    places = listed | {iri: quote(copies[document.path]) for iri, document in imported.items()}
    for iri, place in sorted(places.items()):
        etree.SubElement(root, f"{{{_OASIS}}}uri", id=_MARK, name=iri, uri=place)
    write_file(catalog, etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))
    return [*copies.values(), CATALOG], []


def _copy(document: Document, folder: Path, stem: str, destination: Destination) -> str:
    """Byte for byte, unless it is an earlier export, whose records would stand beside the new."""
    earlier = has_records(document.triples)
    name = stem + (".owl" if earlier else document.path.suffix)
    if not ((folder / name).exists() and (folder / name).samefile(document.path)):
        destination.refuse_writing([folder / name])
        if earlier:
            write_triples(grouped(without_records(document.triples)), [folder / name], {})
        else:
            write_file(folder / name, document.path.read_bytes())
    return name
