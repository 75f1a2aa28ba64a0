"""The forms in which a project can be exported, and which of them a request means."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ontogrow.errors import InputError

RDF_SUFFIXES = (".owl", ".rdf", ".ttl", ".nt", ".jsonld")
_PRIVACY = ("no_evidence", "with_definitions")
_OF_GRAPHS = ("accepted_only", "additions_only")
_OF_TERMS = (*_PRIVACY, *_OF_GRAPHS)
_OF_CHANGES = (*_PRIVACY, "with_proposals")


class Format(NamedTuple):
    name: str
    file: str  # A name to save it under.
    purpose: str
    options: tuple[str, ...]  # Those that change what it holds.
    suffixes: tuple[str, ...]


FORMATS = (
    Format(
        "owl",
        "ontology.owl",
        "The ontology, for an editor or a triple store.",
        ("with_evidence", *_OF_TERMS),
        RDF_SUFFIXES,
    ),
    Format(
        "obo",
        "additions.obo",
        "The accepted additions, as stanzas for an OBO ontology.",
        _OF_CHANGES,
        (".obo",),
    ),
    Format(
        "robot",
        "additions.tsv",
        "The accepted additions, as a ROBOT template.",
        _OF_CHANGES,
        (".tsv", ".csv"),
    ),
    Format(
        "kgcl",
        "additions.kgcl",
        "The accepted additions, as commands that oaklib applies to the seed.",
        _OF_CHANGES,
        (".kgcl", ".txt"),
    ),
    Format(
        "summary",
        "additions.md",
        "The accepted additions, described for a pull request.",
        _OF_CHANGES,
        (".md", ".txt"),
    ),
    Format("table", "terms.csv", "The terms, for a spreadsheet.", _OF_TERMS, (".csv", ".tsv")),
    Format("skos", "terms.ttl", "The terms, as a SKOS vocabulary.", _OF_TERMS, RDF_SUFFIXES),
    Format(
        "tbx", "terms.tbx", "The terms, as a termbase for translation tools.", _OF_TERMS, (".tbx", ".xml")
    ),
    Format(
        "graphml",
        "graph.graphml",
        "The classes, links and statements, for a graph tool.",
        _OF_GRAPHS,
        (".graphml", ".xml"),
    ),
    Format("nodes", "nodes.csv", "The graph's nodes, as a table.", _OF_GRAPHS, (".csv", ".tsv")),
    Format("edges", "edges.csv", "The graph's edges, as a table.", _OF_GRAPHS, (".csv", ".tsv")),
)
_BY_NAME = {form.name: form for form in FORMATS}
_BY_SUFFIX = dict.fromkeys(RDF_SUFFIXES, "owl") | dict.fromkeys((".csv", ".tsv"), "table")
_BY_SUFFIX |= {".obo": "obo", ".kgcl": "kgcl", ".md": "summary", ".tbx": "tbx", ".graphml": "graphml"}


def choose_format(path: Path, name: str | None, options: Collection[str]) -> Format:
    """The format that is named, or else that the file's suffix implies. `options` are those that are set."""
    suffix = path.suffix.lower()
    if name is None and suffix not in _BY_SUFFIX:
        raise InputError(
            f"{path} does not say which format to write. End it with one of {', '.join(_BY_SUFFIX)}, "
            "or give --format."
        )
    name = name or ("skos" if "terms" in options and suffix in RDF_SUFFIXES else _BY_SUFFIX[suffix])
    if name not in _BY_NAME:
        raise InputError(f"There is no format {name!r}. Choose from: {', '.join(_BY_NAME)}.")
    form = _BY_NAME[name]
    # A suffix that is no format's is free, except for RDF, whose syntax it has to name.
    if suffix not in form.suffixes and (suffix in _BY_SUFFIX or form.suffixes == RDF_SUFFIXES):
        raise InputError(
            f"{path} is no name for the format {name}. End it with {' or '.join(form.suffixes)}."
        )
    if {"with_evidence", "no_evidence"} <= set(options):
        raise InputError("--with-evidence and --no-evidence contradict each other. Give one of them.")
    implied = _OF_GRAPHS if form.options == _OF_CHANGES else ()
    for option in options:
        if option not in (*form.options, *implied) and not (option == "terms" and form.options == _OF_TERMS):
            raise InputError(
                f"--{option.replace('_', '-')} does not apply to the format {name}. Leave it out."
            )
    return form
