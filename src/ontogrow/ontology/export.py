"""Writes the grown ontology.

A seed in an RDF syntax is copied, triple for triple, into the same file as the additions. No library rewrites
OWL's own syntaxes or OBO without loss, so the additions import such a seed, and a catalog points at its copy.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from ontogrow.ontology.catalog import provide_imports
from ontogrow.ontology.content import Content, Selection, Written
from ontogrow.ontology.model.additions import build_additions
from ontogrow.ontology.model.destination import Destination, load_ground
from ontogrow.ontology.model.naming import assign_identifiers
from ontogrow.ontology.reading.earlier import SPO, is_grown
from ontogrow.ontology.reading.imports import CATALOG
from ontogrow.ontology.reading.syntaxes import Document
from ontogrow.ontology.serialising import (
    Settled,
    fits_xml,
    format_of,
    n_triples,
    quick_turtle,
    write_file,
    write_triples,
)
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
from ontogrow.ontology.withholding import withhold
from ontogrow.sparql.local import PREFIXES
from ontogrow.workspace.folder import EVIDENCE, IMPORTED, OUTPUTS

_PREFIX = re.compile(r"(?!xml|its)[a-zA-Z][a-zA-Z0-9_]*")  # What both Turtle and the XML writer take.
_NAMELESS_SEED = "urn:ontogrow:seed"


@dataclass(frozen=True)
class _Grown:
    """An ontology that is ready to be written."""

    destination: Destination
    header: pl.DataFrame
    seed: pl.DataFrame  # What the file holds of the seed.
    ontology: pl.DataFrame
    records: pl.DataFrame  # Those that go beside the ontology.
    imported: dict[str, Document]
    report: Written


def write_ontology(content: Content, folder: Path) -> Written:
    """Write ontology.owl, ontology.ttl and evidence.ttl. The same content gives the same bytes."""
    destination = load_ground(content)
    assign_identifiers(content, destination)
    grown = _grow(content, destination, Selection())
    write_file(folder / EVIDENCE, quick_turtle(grown.records))
    written = _write(content, grown, [folder / name for name in OUTPUTS], Selection())
    written.files.append(EVIDENCE)
    if grown.imported:  # A triple store follows no import.
        write_file(folder / IMPORTED, n_triples(_imported_triples(grown)))
        written.files.append(IMPORTED)
    content.memo.forget_unused()
    return written


def export(content: Content, path: Path, **options: bool) -> Written:
    """Write one file, in the syntax that its suffix names, and beside it what it imports."""
    format_of(path)
    selection = Selection(**options)
    return _write(content, _grow(content, load_ground(content), selection), [path], selection)


def preview(content: Content, **options: bool) -> Written:
    """What `export` would report, less the files."""
    return _grow(content, load_ground(content), Selection(**options)).report


def export_for_store(content: Content, path: Path, **options: bool) -> Written:
    """Write one file that also holds the triples of what the ontology imports."""
    selection = Selection(**options)
    grown = _grow(content, load_ground(content), selection)
    theirs = _imported_triples(grown)
    if selection.no_evidence:
        theirs = withhold(theirs, with_definitions=selection.with_definitions)[0]
    write_triples(merge([grown.header, grown.seed, grown.ontology, theirs]), [path], {})
    return grown.report


def _grow(content: Content, destination: Destination, selection: Selection) -> _Grown:
    closure, known, alone = destination.closure, destination.known, selection.additions_only
    held = closure.main if closure and not alone and _can_hold(closure.main) else None
    imported = dict(closure.imported) if closure else {}
    header = _header(content, destination) if held is None or held.header is None else merge([])
    seed = _unreleased(destination.parts[0].own, held.header) if held else merge([])
    additions = build_additions(content, destination, accepted_only=selection.accepted_only)
    records, redeclared = spare_the_reasoner(additions.records, known)
    new, records = (avoid_punning(triples, known) for triples in (additions.ontology, records))
    added, warnings = dict(additions.added), list(additions.chosen.warnings)
    if selection.with_evidence:
        new, records = merge([new, records]), merge([])
    if selection.no_evidence:
        new, quoted = withhold(new, with_definitions=selection.with_definitions)
        seed = withhold(seed, with_definitions=selection.with_definitions)[0] if is_grown(seed) else seed
        added["definitions"] -= quoted
        if quoted:
            warnings.append(
                f"Definitions withheld: {quoted:,}. They quote your documents, and nobody has accepted them. "
                "Accept them, or add --with-definitions."
            )
    if closure and not held:
        iri = closure.main.iri or _NAMELESS_SEED
        imported[iri] = closure.main
        if closure.main.iri or not alone:  # Without our catalog, nothing could find a nameless seed.
            header = merge([header, describe(header.head(1), S, (OWL.imports, f"<{iri}>"))])
        new = merge([new, _mentioned(new, destination, labels=not alone)])
    declared = merge([known, redeclared])
    # An earlier export uses terms whose declarations went with its records.
    vocabulary = declarations(
        merge([header, new, *([seed] if held and is_grown(held.triples) else [])]), declared
    )
    vocabulary = vocabulary.join(
        seed.filter(among(S, vocabulary["s"])), on=SPO, how="anti", maintain_order="left"
    )
    ontology = grouped(merge([new, vocabulary]))
    records = merge([records, declarations(records, declared)])
    warnings += [
        f"The seed imports {iri}, which is not beside it or in its {CATALOG}. "
        "Its classes were not considered: put a copy beside the seed, or build with --fetch-imports."
        for iri in (closure.missing if closure else [])
    ]
    report = Written([], len(header) + len(seed) + len(ontology), added, additions.capped, warnings)
    return _Grown(destination, header, seed, ontology, records, {} if alone else imported, report)


def _write(content: Content, grown: _Grown, paths: Sequence[Path], selection: Selection) -> Written:
    destination, report = grown.destination, grown.report
    destination.refuse_writing(paths)
    settled = None
    if destination.closure and not grown.seed.is_empty():
        key = destination.closure.main.digest, selection.no_evidence, selection.with_definitions
        settled = Settled(merge([grown.header, grown.seed]), (key, grown.header.rows()), content.memo)
    triples = grown.ontology if settled else merge([grown.header, grown.ontology])
    # The imports come first, so that an ontology is never there without them.
    companions = provide_imports(grown.imported, paths[0].parent, destination, selection)
    write_triples(triples, paths, _prefixes(destination), settled)
    report.files.extend([*(path.name for path in paths), *companions])
    return report


def _imported_triples(grown: _Grown) -> pl.DataFrame:
    destination, paths = grown.destination, {document.path for document in grown.imported.values()}
    documents = destination.closure.documents if destination.closure else []
    return merge(
        part.own
        for document, part in zip(documents, destination.parts, strict=True)
        if document.path in paths
    )


def _can_hold(seed: Document) -> bool:
    """An earlier export is held in any syntax: imported, its old proposals would stand beside the new."""
    return (seed.is_rdf or is_grown(seed.triples)) and fits_xml(seed.triples)


def _unreleased(seed: pl.DataFrame, header: str | None) -> pl.DataFrame:
    """The grown ontology is not the release that the seed was; it comes after it."""
    release = S.eq_missing(header) & P.eq(OWL.versionIRI)
    if seed.filter(release).is_empty():
        return seed
    seed = seed.filter(~(S.eq(header) & P.is_in([OWL.versionInfo, OWL.priorVersion])))
    return seed.with_columns(p=pl.when(release).then(pl.lit(OWL.priorVersion)).otherwise(P))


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
