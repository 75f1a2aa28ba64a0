"""A project's ontology, terminology and class graph, for other tools."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from ontogrow.corpus.spreadsheets import format_table
from ontogrow.errors import InputError
from ontogrow.pipeline.output import content
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports import tables
from ontogrow.workspace.files import replacing
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    import networkx as nx


def export(built: Snapshot, folder: Folder, path: Path, terms: bool, options: Mapping[str, bool]) -> Path:
    """Terms go to a .csv or .tsv file as a table, and to any other as SKOS."""
    settings = built.settings
    guarded = (
        folder.owl,
        folder.turtle,
        settings.seed,
        settings.glossary,
        settings.thesaurus,
        *settings.inputs,
    )
    if path.resolve() in [file.resolve() for file in guarded if file]:
        raise InputError(f"{path} is one of the project's own files or inputs. Export under another name.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix.lower() in (".csv", ".tsv"):
            _term_table(built, path, ["accepted"] if options["accepted_only"] else ["accepted", "proposed"])
        elif terms:
            from ontogrow.ontology.skos import export_terms

            export_terms(content(built), path, accepted_only=options["accepted_only"])
        else:
            from ontogrow.ontology.export import export as export_ontology

            export_ontology(content(built), path, **options)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}.") from None
    return path


def _term_table(built: Snapshot, path: Path, statuses: list[str]) -> None:
    rows = tables.terms(built).filter(pl.col("status").is_in(statuses)).collect()
    text = format_table(rows, "csv" if path.suffix.lower() == ".csv" else "tsv")
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8-sig")  # Without the mark, Excel garbles accents.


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
