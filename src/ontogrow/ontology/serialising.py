"""Writes a table of triples as RDF/XML, Turtle, N-Triples or JSON-LD, in the table's order."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl
import pyoxigraph as ox

from ontogrow.errors import InputError, ProjectError
from ontogrow.ontology.memo import Memo
from ontogrow.ontology.triples import ILLEGAL_IN_XML, O, P, S, grouped, text_of
from ontogrow.sparql.local import PREFIXES
from ontogrow.workspace.files import replacing

FORMATS = {
    ".owl": ox.RdfFormat.RDF_XML,
    ".rdf": ox.RdfFormat.RDF_XML,
    ".ttl": ox.RdfFormat.TURTLE,
    ".nt": ox.RdfFormat.N_TRIPLES,
    ".jsonld": ox.RdfFormat.JSON_LD,
}


# pyoxigraph names an element after its subject's class, even if the class's IRI does not end in a name.
_UNNAMED_TYPE = re.compile(rb'<oxprefix: xmlns:oxprefix=("[^"]*")([^>]*)>')


def format_of(path: Path) -> ox.RdfFormat:
    if path.suffix.lower() not in FORMATS:
        raise InputError(
            f"{path} does not say which syntax to write. End it with one of {', '.join(FORMATS)}."
        )
    return FORMATS[path.suffix.lower()]


def fits_xml(triples: pl.DataFrame) -> bool:
    """RDF/XML has no way to write a control character, or a predicate that does not end in a name."""
    escaped = triples.filter(O.str.contains(r"\\[ubf]"))
    if escaped.select(text_of(O).str.contains(f"[{ILLEGAL_IN_XML}]").any()).item():
        return False
    return bool(triples.select(P.unique().str.contains(r"[\p{L}_][\w.-]*>$").all()).item())


def n_triples(triples: pl.DataFrame) -> bytes:
    return _lines(triples.select(S, P, O), " .\n")


def quick_turtle(triples: pl.DataFrame) -> bytes:
    """Turtle for programs to read. Only the predicates are abbreviated, which is several times quicker."""
    rows = triples.sort(S, maintain_order=True)
    terms = rows["p"].unique()
    short = terms.str.replace_many({f"<{iri}": f"{name}:" for name, iri in PREFIXES.items()})
    plain = short.str.contains(r"^\w+:[a-zA-Z]\w*>$")
    rows = rows.select(
        pl.when(S.ne_missing(S.shift())).then(S).otherwise(pl.lit("")),
        P.replace(terms.filter(plain), short.filter(plain).str.strip_suffix(">")),
        O,
        end=pl.when(S.eq_missing(S.shift(-1))).then(pl.lit(";")).otherwise(pl.lit(".")),
    )
    return "".join(f"@prefix {name}: <{iri}> .\n" for name, iri in PREFIXES.items()).encode() + _lines(
        rows, "\n"
    )


def _lines(rows: pl.DataFrame, ending: str) -> bytes:
    data = io.BytesIO()
    rows.write_csv(data, include_header=False, separator=" ", line_terminator=ending, quote_style="never")
    return data.getvalue()


@dataclass(frozen=True)
class Settled:
    """The first triples of a file, which stay the same while `key` does, and so are serialised once."""

    triples: pl.DataFrame
    key: object
    memo: Memo

    def serialised(self, syntax: ox.RdfFormat, prefixes: dict[str, str]) -> bytes:
        def make() -> pl.DataFrame:
            return pl.DataFrame({"data": [serialise(n_triples(grouped(self.triples)), syntax, prefixes)]})

        return bytes(self.memo.table((self.key, syntax.name, prefixes), make).item())


def write_triples(
    triples: pl.DataFrame, paths: Sequence[Path], prefixes: Mapping[str, str], settled: Settled | None = None
) -> None:
    """Each file is replaced whole, in the syntax that its suffix names."""
    source, prefixes = n_triples(triples), PREFIXES | dict(prefixes)
    if settled is None:
        prefixes = {name: iri for name, iri in prefixes.items() if f"<{iri}".encode() in source}
    for path in paths:
        syntax = format_of(path)
        data = serialise(source, syntax, prefixes)
        write_file(path, _joined(settled.serialised(syntax, prefixes), data, syntax) if settled else data)


def _joined(first: bytes, second: bytes, syntax: ox.RdfFormat) -> bytes:
    """Two documents with the same prefixes, and the same names for their blank nodes, as one."""
    if syntax == ox.RdfFormat.RDF_XML:
        body = second.index(b">", second.index(b"<rdf:RDF")) + 1
        return first[: first.rindex(b"\n</rdf:RDF>")] + second[body:]
    if syntax == ox.RdfFormat.JSON_LD:
        return first[: first.rindex(b"]")] + b",\n" + second.partition(b"[")[2]
    return first + (second[second.index(b"\n\n") + 1 :] if syntax == ox.RdfFormat.TURTLE else second)


def serialise(source: bytes, syntax: ox.RdfFormat, prefixes: dict[str, str]) -> bytes:
    """From N-Triples. Nothing refers to our axiom nodes, so they need no labels."""
    if syntax == ox.RdfFormat.N_TRIPLES:
        return source
    quads = ox.parse(source, ox.RdfFormat.N_TRIPLES, lenient=True)
    data = ox.serialize(quads, format=syntax, prefixes=prefixes) or b""
    if syntax == ox.RdfFormat.TURTLE:
        head, body = re.fullmatch(rb"((?:@prefix .*\n)*)((?s:.*))", data).groups()  # type: ignore[union-attr]
        body = re.sub(rb"\n_:axiom\w+ ", b"\n[] ", body).replace(b" .\n", b" .\n\n")
        return b"".join(sorted(head.splitlines(keepends=True))) + b"\n" + body.rstrip() + b"\n"
    if syntax == ox.RdfFormat.RDF_XML:
        data = re.sub(rb'<owl:Axiom rdf:nodeID="axiom\w+"', b"<owl:Axiom", data)
        data = _UNNAMED_TYPE.sub(rb"<rdf:Description\2>\n\t\t<rdf:type rdf:resource=\1/>", data)
        data = data.replace(b"</oxprefix:>", b"</rdf:Description>")
        data = data.replace(b"\r", b"&#13;")  # A parser would read a bare one as a line feed.
    if syntax == ox.RdfFormat.JSON_LD:
        data = data.replace(b'}]},{"@id"', b'}]},\n{"@id"')  # One subject a line.
    return data + b"\n"


def write_file(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as scratch:
            scratch.write_bytes(data)
    except OSError as error:
        raise ProjectError(
            f"{path} cannot be written ({error.strerror}). Check the folder and the free space."
        ) from None
