"""A project's ontology, change, terminology and graph, as files for other tools."""

import io
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, cast, get_args

import polars as pl

from ontogrow.corpus.reading import list_files
from ontogrow.corpus.spreadsheets import format_table
from ontogrow.errors import InputError
from ontogrow.ontology import export as rdf
from ontogrow.ontology import terminology
from ontogrow.ontology.content import OF_RECORDS, Content, Selection, Written
from ontogrow.ontology.handover.change import find_change
from ontogrow.ontology.handover.kgcl import as_kgcl
from ontogrow.ontology.handover.obo import as_obo
from ontogrow.ontology.handover.robot import as_template
from ontogrow.ontology.handover.summary import as_summary
from ontogrow.ontology.identifiers import IDS
from ontogrow.ontology.model.destination import load_ground
from ontogrow.ontology.reading.imports import CATALOG
from ontogrow.ontology.serialising import write_file
from ontogrow.pipeline.output import content, project_folder
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports.formats import Format, choose_format
from ontogrow.reports.graph import GraphFormat, export_graph, graph_tables
from ontogrow.workspace.folder import EVIDENCE

if TYPE_CHECKING:
    import networkx as nx

Options = Mapping[str, bool]


@dataclass(frozen=True)
class Exported:
    """What an export holds. A preview has no files."""

    path: Path
    holds: dict[str, int]  # How many of each thing, the seed's own aside.
    notes: list[str] = field(default_factory=list)
    capped: dict[str, tuple[int, int]] = field(default_factory=dict)  # How many were kept, of how many.
    files: list[Path] = field(default_factory=list)  # With those that the file needs beside it.


def export(built: Snapshot, path: Path, *, format: str | None = None, **options: bool) -> Exported:
    """A name that ends with .zip, such as grown.owl.zip, gives the file and its companions as one archive."""
    inner = _unzipped(path)
    form, chosen = _request(inner, format, options)
    _refuse_overwriting(built, path)
    if inner == path:
        return _run(built, form, path, chosen, writing=True)
    with tempfile.TemporaryDirectory() as folder:
        done = _run(built, form, Path(folder, inner.name), chosen, writing=True)
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for file in done.files:  # With no time, so that the same content gives the same bytes.
                member = zipfile.ZipInfo(file.relative_to(folder).as_posix())
                member.external_attr = 0o644 << 16
                archive.writestr(member, file.read_bytes(), zipfile.ZIP_DEFLATED)
    write_file(path, data.getvalue())
    return replace(done, path=path, files=[path])


def preview(built: Snapshot, name: str | Path, *, format: str | None = None, **options: bool) -> Exported:
    """What `export` would report for a file of this name. Nothing is written."""
    form, chosen = _request(_unzipped(Path(name)), format, options)
    return _run(built, form, Path(name), chosen, writing=False)


@contextmanager
def publishable(built: Snapshot, *, with_evidence: bool, with_definitions: bool) -> Iterator[Exported]:
    """A temporary Turtle file of all that may go to a triple store, with the seed and what it imports."""
    options = {
        "with_evidence": with_evidence,
        "no_evidence": not with_evidence,
        "with_definitions": with_definitions,
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "published.ttl")
        yield _reported(path, rdf.export_for_store(content(built), path, **options), options)


def _unzipped(path: Path) -> Path:
    if path.suffix.lower() != ".zip":
        return path
    return path.with_suffix("" if len(path.suffixes) > 1 else ".owl")


def _request(path: Path, name: str | None, options: Options) -> tuple[Format, Options]:
    form = choose_format(path, name, [option for option, value in options.items() if value])
    return form, {option: options.get(option, False) for option in form.options}


def _run(built: Snapshot, form: Format, path: Path, options: Options, *, writing: bool) -> Exported:
    whole = content(built)
    if form.name == "owl":
        written = rdf.export(whole, path, **options) if writing else rdf.preview(whole, **options)
        return _reported(path, written, options)
    if form.name in get_args(GraphFormat):
        done, write = _graph(built, form, path, options)
    else:
        done, write = (_change if "with_proposals" in options else _terms)(whole, form, path, options)
    if not writing:
        return done
    load_ground(whole).refuse_writing([path])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write()
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}. Check the folder.") from None
    return replace(done, files=[path])


def _reported(path: Path, written: Written, options: Options) -> Exported:
    absent = () if options["with_evidence"] else OF_RECORDS
    holds = {what: 0 if what in absent else count for what, count in written.added.items()}
    capped = {what: counts for what, counts in written.capped.items() if what not in absent}
    return Exported(path, holds, written.warnings, capped, [path.parent / name for name in written.files])


def _change(
    whole: Content, form: Format, path: Path, options: Options
) -> tuple[Exported, Callable[[], None]]:
    change = find_change(
        whole,
        with_proposals=options["with_proposals"],
        with_sources=not options["no_evidence"],
        with_definitions=options["with_definitions"] or not options["no_evidence"],
    )

    def write() -> None:
        if form.name == "robot":
            text = _table(as_template(change), path)
        else:
            text = {"obo": as_obo, "kgcl": as_kgcl, "summary": as_summary}[form.name](change)
        write_file(path, text.encode())

    notes = list(change.warnings)
    if change.others and form.name != "summary":
        notes.append(
            f"Statements left out: {len(change.others):,}. This format holds only those accepted as "
            "true of every subject. The summary lists the others."
        )
    return Exported(path, change.counts(), notes), write


def _terms(whole: Content, form: Format, path: Path, options: Options) -> tuple[Exported, Callable[[], None]]:
    destination = load_ground(whole)
    entries = terminology.find_entries(whole, destination, Selection(**options))

    def write() -> None:
        if form.name == "skos":
            terminology.write_skos(entries, whole, destination, path)
        elif form.name == "tbx":
            write_file(path, terminology.as_tbx(entries, whole))
        else:  # Without the byte order mark, Excel garbles accents.
            write_file(path, _table(entries.select(terminology.COLUMNS), path).encode("utf-8-sig"))

    return Exported(path, {"terms": len(entries), "definitions": entries["definition"].count()}), write


def _graph(
    built: Snapshot, form: Format, path: Path, options: Options
) -> tuple[Exported, Callable[[], None]]:
    sizes = dict(zip(("nodes", "edges"), map(len, graph_tables(built, **options)), strict=True))
    holds = {what: size for what, size in sizes.items() if form.name in (what, "graphml")}
    return Exported(path, holds), lambda: export_graph(built, path, cast(GraphFormat, form.name), **options)


def _table(rows: pl.DataFrame, path: Path) -> str:
    return format_table(rows, "csv" if path.suffix.lower() == ".csv" else "tsv")


def _refuse_overwriting(built: Snapshot, path: Path) -> None:
    """An export may replace an earlier one, but nothing that the project is made from or has made."""
    settings, folder = built.settings, project_folder(built)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file in it.")
    own = (
        folder.owl,
        folder.turtle,
        folder.settings,
        folder.decisions,
        *(folder.path / name for name in (EVIDENCE, IDS, CATALOG)),
    )
    files = [file for file in (*own, settings.seed, settings.glossary, settings.thesaurus) if file]
    inputs = [place for place in (*settings.inputs, settings.reference) if place and place.exists()]
    target = path.resolve()
    if path.exists() and any(target.is_relative_to(place.resolve()) for place in inputs):
        files += [source.path for source in list_files(inputs)]
    within = any(target.is_relative_to((folder.path / name).resolve()) for name in ("cache", "imports"))
    if within or any(
        target == file.resolve() or (path.exists() and file.exists() and path.samefile(file))
        for file in files
    ):
        raise InputError(f"{path} is one of the project's own files or inputs. Export under another name.")


def class_graph(built: Snapshot) -> "nx.DiGraph":
    import networkx as nx

    graph = nx.DiGraph()
    for row in (
        built["hierarchy/concepts"].select("concept", "label", "origin", "count").fill_null(0).to_dicts()
    ):
        graph.add_node(row.pop("concept"), **row)
    for row in (
        built["hierarchy/edges"].select("concept", "parent", "score", "origin").fill_null(1).to_dicts()
    ):
        graph.add_edge(row.pop("concept"), row.pop("parent"), **row)
    return graph
