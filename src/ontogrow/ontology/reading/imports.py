"""Follows owl:imports through local files, and through the network only when asked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import Literal
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import polars as pl
from lxml import etree

from ontogrow.corpus.files import MB, check_size, extension
from ontogrow.errors import DownloadError, InputError
from ontogrow.ontology.memo import Memo
from ontogrow.ontology.reading.earlier import is_grown
from ontogrow.ontology.reading.syntaxes import MAX_SIZE, RELATIVE_BASE, Document, read_document
from ontogrow.ontology.triples import OWL, P, merge
from ontogrow.sparql.local import with_companions
from ontogrow.user_cache import cache_dir
from ontogrow.workspace.files import digest, replacing
from ontogrow.workspace.folder import EVIDENCE

CATALOG = "catalog-v001.xml"
COPIED, LISTED = "written by ontogrow", "listed by ontogrow"  # The ids of our entries in a catalog.
SUFFIXES = (".owl", ".rdf", ".ttl", ".nt", ".jsonld", ".owx", ".ofn", ".omn", ".obo", ".xml", ".nq", ".json")

# "again" downloads a remote import afresh; "once" is content with the last download.
Fetch = Literal["never", "once", "again"]


@dataclass(frozen=True)
class Closure:
    """An ontology with all that it imports, directly or not."""

    main: Document
    imported: dict[str, Document]  # By the IRI that imports it.
    missing: list[str]

    @property
    def documents(self) -> list[Document]:
        return list({document.path: document for document in (self.main, *self.imported.values())}.values())

    def merged(self) -> pl.DataFrame:
        """One ontology that imports nothing, so that no library is tempted to fetch."""
        headers = [document.header for document in self.documents[1:] if document.header != self.main.header]
        triples = merge(document.triples for document in self.documents)
        return triples.filter(P.ne(OWL.imports), ~pl.col("s").is_in([term for term in headers if term]))


def read_closure(path: Path, fetch: Fetch = "never", memo: Memo | None = None) -> Closure:
    main = read_document(path, memo=memo)
    documents = {path.resolve(): main}
    imported: dict[str, Document] = {}
    missing: list[str] = []
    waiting = [(iri, main) for iri in main.imports]
    for iri, importer in waiting:
        if iri in imported or iri in missing or iri == main.iri:
            continue
        folders = dict.fromkeys([path.parent, importer.path.parent])
        # Our copies serve an export. For any other seed they would hide a change to the original.
        copies = any(is_grown(document.triples) for document in documents.values())
        places = (_candidates(iri, folder, importer.path, memo, copies=copies) for folder in folders)
        found = next(chain.from_iterable(places), None)
        if found is None and fetch != "never" and urlsplit(iri).scheme in ("http", "https"):
            found = _download(iri, again=fetch == "again")
        if found is None:
            missing.append(iri)
            continue
        if found.resolve() not in documents:
            document = documents[found.resolve()] = read_document(found, f"i{len(documents)}n", memo)
            waiting += [(further, document) for further in document.imports]
        imported[iri] = documents[found.resolve()]
    return Closure(main, imported, missing)


def with_evidence(closure: Closure) -> pl.DataFrame:
    """The merged triples and, if they are a project's ontology, those of the evidence beside it."""
    beside = [file for file in with_companions(closure.main.path)[1:] if file.name == EVIDENCE]
    return merge([closure.merged(), *(read_document(file, "e").triples for file in beside)])


def read_catalog(folder: Path) -> etree._Element | None:
    """The root of Protégé's catalog in a folder."""
    if not (folder / CATALOG).is_file():
        return None
    try:
        return etree.fromstring((folder / CATALOG).read_bytes())
    except etree.XMLSyntaxError as error:
        raise InputError(f"{folder / CATALOG} is not valid XML: {error.msg}. Mend or delete it.") from None


def catalog_entries(folder: Path, *, copies: bool = True) -> dict[str, str]:
    """What the catalog maps each IRI to. Of two entries for one IRI, the first counts."""
    root = read_catalog(folder)
    entries = (
        []
        if root is None
        else [entry for entry in root.iter("{*}uri") if copies or entry.get("id") != COPIED]
    )
    return {entry.get("name", ""): entry.get("uri", "") for entry in reversed(entries)}


def _candidates(iri: str, folder: Path, importer: Path, memo: Memo | None, *, copies: bool) -> Iterator[Path]:
    """Files that hold an import, surest first: by catalog, by path, by declared IRI, by file name."""
    place = urlsplit(catalog_entries(folder, copies=copies).get(iri, iri))
    if place.scheme in ("", "file") and (file := folder / url2pathname(place.path)).is_file():
        yield file
    if (
        iri.startswith(RELATIVE_BASE)
        and (file := folder / unquote(iri.removeprefix(RELATIVE_BASE))).is_file()
    ):
        yield file
    siblings = sorted(
        file
        for file in folder.iterdir()
        if extension(file) in SUFFIXES and file.is_file() and file != importer
    )
    yield from (file for file in siblings if _declares(file, iri, memo))
    name = PurePosixPath(unquote(place.path)).name
    yield from (file for file in siblings if name in (file.name, file.stem))


def _declares(path: Path, iri: str, memo: Memo | None) -> bool:
    with path.open("rb") as file:
        if iri.encode() not in file.read(MB // 16):
            return False
    try:
        document = read_document(path, memo=memo)
    except InputError:
        return False
    return iri == document.iri or f"<{iri}>" in document.triples.filter(P.eq(OWL.versionIRI))["o"]


def _download(iri: str, *, again: bool) -> Path:
    import httpx

    name = re.sub(r"[^\w.-]", "_", PurePosixPath(urlsplit(iri).path).name).strip(".") or "import"
    path = cache_dir() / "imports" / digest(iri) / name
    if path.is_file() and not again:
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    accept = {"Accept": "application/rdf+xml, text/turtle;q=0.9, */*;q=0.1"}
    try:
        with (
            httpx.stream("GET", iri, headers=accept, follow_redirects=True, timeout=30) as response,
            replacing(path) as scratch,
            scratch.open("wb") as file,
        ):
            for block in response.raise_for_status().iter_bytes():
                file.write(block)
                file.flush()
                check_size(scratch, file.tell(), MAX_SIZE)
    except httpx.HTTPError as error:
        cause = str(error).partition("\n")[0]
        raise DownloadError(
            f"The import {iri} cannot be fetched ({cause}). Put a copy of it beside the seed."
        ) from None
    return path
