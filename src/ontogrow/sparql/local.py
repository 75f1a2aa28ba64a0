"""SPARQL 1.1 queries over an RDF file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from ontogrow.errors import InputError, QueryError
from ontogrow.sparql.mistakes import explain_mistake
from ontogrow.workspace.folder import Folder

# A query may use these without declaring them.
PREFIXES = {
    "dcam": "http://purl.org/dc/dcam/",
    "dcterms": "http://purl.org/dc/terms/",
    "oa": "http://www.w3.org/ns/oa#",
    "obo": "http://purl.obolibrary.org/obo/",
    "og": "urn:ontogrow:vocab#",
    "oio": "http://www.geneontology.org/formats/oboInOwl#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}

DEFAULT_BASE = "https://example.org/ontology#"


Results = ox.QuerySolutions | ox.QueryBoolean | ox.QueryTriples


@dataclass(frozen=True)
class Answer:
    """A query's result as plain text: IRIs without brackets, literals without quotes, None where unbound."""

    columns: list[str]
    rows: Sequence[tuple[str | None, ...]]

    def iter_rows(self) -> Iterator[tuple[str | None, ...]]:
        return iter(self.rows)


def with_companions(path: Path) -> list[Path]:
    """The file and, if it is a project's ontology, its evidence and the triples of what it imports."""
    project = Folder(path.parent)
    beside = (project.evidence, project.imported) if path in (project.turtle, project.owl) else ()
    return [path, *(file for file in beside if file.is_file())]


def open_store(path: Path, *, folder: Path | None = None) -> ox.Store:
    """Load an RDF file into memory, or into a store in `folder`."""
    store = ox.Store(folder)
    for file in with_companions(path):
        _load(file, store)
    return store


def _load(path: Path, store: ox.Store) -> None:
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    extension = path.suffix.lower().lstrip(".")
    syntax = ox.RdfFormat.RDF_XML if extension == "owl" else ox.RdfFormat.from_extension(extension)
    if syntax is None:
        raise InputError(f"{path} cannot be queried. Give a .owl, .rdf, .ttl, .nt or .jsonld file.")
    try:
        store.bulk_load(path=path, format=syntax, base_iri=path.resolve().as_uri(), lenient=True)
    except SyntaxError as error:
        raise InputError(f"{path} is not valid {syntax.name}: {error.msg}") from None


def evaluate(store: ox.Store, query: str) -> Results:
    prefixes = PREFIXES | {"": _namespace(store)}
    try:
        return store.query(query, prefixes=prefixes)
    except SyntaxError as error:
        raise QueryError(explain_mistake(query, prefixes, str(error))) from None


def _namespace(store: ox.Store) -> str:
    """What `:` stands for: the start of the IRIs that the build made."""
    for quad in store.quads_for_pattern(None, ox.NamedNode(f"{PREFIXES['og']}namespace"), None):
        with suppress(ValueError):
            return ox.NamedNode(_plain(quad.object) or "").value
    return DEFAULT_BASE


def run(store: ox.Store, query: str) -> Answer:
    try:
        return tabulate(evaluate(store, query))
    except (OSError, RuntimeError) as error:
        raise QueryError(f"The query failed: {error}") from None


def tabulate(results: Results) -> Answer:
    if isinstance(results, ox.QueryBoolean):
        return Answer(["answer"], [("true" if results else "false",)])
    if isinstance(results, ox.QueryTriples):
        return Answer(["subject", "predicate", "object"], [tuple(map(_plain, row)) for row in results])
    columns = [variable.value for variable in results.variables]
    return Answer(columns, [tuple(map(_plain, row)) for row in results])


def _plain(term: Any) -> str | None:
    if isinstance(term, ox.NamedNode | ox.Literal):
        return term.value
    return None if term is None else str(term)
