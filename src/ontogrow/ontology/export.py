"""Writes the grown ontology.

A seed in an RDF syntax is copied, triple for triple, into the same file as the additions. No library rewrites
OWL's own syntaxes or OBO without loss, so the additions import such a seed, and a catalog points at its copy.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import polars as pl

from ontogrow.ontology.catalog import provide_imports
from ontogrow.ontology.content import Content, Written
from ontogrow.ontology.model.additions import build_additions
from ontogrow.ontology.model.destination import Destination, load_ground
from ontogrow.ontology.reading.earlier import has_records, without_records
from ontogrow.ontology.reading.imports import CATALOG
from ontogrow.ontology.reading.syntaxes import Document
from ontogrow.ontology.serialising import fits_xml, format_of, n_triples, write_file, write_triples
from ontogrow.ontology.triples import (
    DCTERMS,
    OWL,
    RDF,
    RDFS,
    SKOS,
    O,
    P,
    S,
    among,
    describe,
    grouped,
    literal,
    merge,
    node,
)
from ontogrow.ontology.vocabulary import avoid_punning, declarations, spare_the_reasoner
from ontogrow.sparql.local import PREFIXES
from ontogrow.workspace.folder import IMPORTED, OUTPUTS

_PREFIX = re.compile(r"(?!xml|its)[a-zA-Z][a-zA-Z0-9_]*")  # What both Turtle and the XML writer take.
_NAMELESS_SEED = "urn:ontogrow:seed"


def write_ontology(content: Content, folder: Path) -> Written:
    """Write ontology.owl and ontology.ttl. The same content gives the same bytes."""
    return _write(content, [folder / name for name in OUTPUTS], for_queries=True)


def export(
    content: Content,
    path: Path,
    *,
    no_evidence: bool = False,
    accepted_only: bool = False,
    additions_only: bool = False,
) -> Written:
    """Write one file, in the syntax that its suffix names.

    `no_evidence` leaves out sentences and documents; `accepted_only` keeps the seed, the glossary and what
    a person accepted; `additions_only` imports the seed instead of holding it.
    """
    format_of(path)
    return _write(content, [path], evidence=not no_evidence, accepted=accepted_only, alone=additions_only)


def _write(
    content: Content,
    paths: Sequence[Path],
    *,
    evidence: bool = True,
    accepted: bool = False,
    alone: bool = False,
    for_queries: bool = False,
) -> Written:
    destination = load_ground(content)
    destination.refuse_writing(paths)
    closure = destination.closure
    held = closure.main if closure and not alone and _can_hold(closure.main) else None
    imported = dict(closure.imported) if closure else {}
    header = _header(content, destination) if held is None or held.header is None else merge([])
    additions = build_additions(
        content, destination, evidence=evidence, accepted_only=accepted, with_seed=bool(held)
    )
    new, redeclared = spare_the_reasoner(additions.triples, destination.known)
    new = avoid_punning(new, destination.known)
    if closure and not held:
        iri = closure.main.iri or _NAMELESS_SEED
        imported[iri] = closure.main
        if closure.main.iri or not alone:  # Without our catalog, nothing could find a nameless seed.
            header = merge([header, describe(header.head(1), S, (OWL.imports, f"<{iri}>"))])
        new = merge([new, _mentioned(new, destination, labels=not alone)])
    seed = without_records(held.triples) if held else merge([])
    vocabulary = declarations(merge([header, new]), merge([destination.known, redeclared]), seed)
    triples = grouped(merge([header, seed, new, vocabulary]))
    write_triples(triples, paths, _prefixes(destination))
    files, warnings = (
        provide_imports(imported, paths[0].parent, destination) if imported and not alone else ([], [])
    )
    if for_queries and imported:  # A triple store follows no import.
        documents = {document.path: document for document in imported.values()}.values()
        theirs = merge(without_records(document.triples) for document in documents)
        write_file(paths[0].parent / IMPORTED, n_triples(theirs).encode())
        files.append(IMPORTED)
    warnings += [
        f"The seed imports {iri}, which is not beside it or in its {CATALOG}. "
        "Its classes were not considered: put a copy beside the seed, or build with --fetch-imports."
        for iri in (closure.missing if closure else [])
    ]
    names = [path.name for path in paths]
    return Written(names + files, len(triples), additions.added, additions.capped, warnings)


def _can_hold(seed: Document) -> bool:
    """An earlier export is held in any syntax: imported, its old records would stand beside the new."""
    return (seed.is_rdf or has_records(seed.triples)) and fits_xml(seed.triples)


def _header(content: Content, destination: Destination) -> pl.DataFrame:
    iri = destination.prefix.partition("#")[0].rstrip("/:")
    while f"<{iri}>" in destination.known["s"]:
        iri += "/additions"
    title = pl.DataFrame({"title": [content.title]})
    statements = (RDF.type, OWL.Ontology), (DCTERMS.title, literal(pl.col("title")))
    return describe(title, f"<{iri}>", *statements)


def _mentioned(additions: pl.DataFrame, destination: Destination, *, labels: bool) -> pl.DataFrame:
    """Declares what the additions mention of the seed, so that the file is valid without its import."""
    kinds = {"class": OWL.Class, "concept": OWL.NamedIndividual, "property": OWL.ObjectProperty}
    entities = destination.seed.entities.select("kind", s=node(pl.col("iri")))
    entities = entities.filter(among(S, additions["s"]) | among(S, additions["o"]))
    named = destination.known.filter(
        among(S, entities["s"]), P.is_in([RDFS.label, SKOS.prefLabel] if labels else [])
    )
    return merge([describe(entities, S, (RDF.type, pl.col("kind").replace(kinds))), named.sort(S, P, O)])


def _prefixes(destination: Destination) -> dict[str, str]:
    theirs = destination.closure.main.prefixes if destination.closure else {}
    names = {iri: name or "seed" for name, iri in sorted(theirs.items())}
    taken = {*PREFIXES, *PREFIXES.values(), destination.prefix}
    usable = {name: iri for iri, name in names.items() if _PREFIX.fullmatch(name) and not taken & {name, iri}}
    return usable | {"": destination.prefix}
