"""Reads one ontology file, in whichever syntax its content shows, into triples. Nothing is fetched."""

import itertools
import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from urllib.parse import quote, urljoin

import polars as pl
import pyoxigraph as ox
from lxml import etree

from ontogrow.corpus.files import MB, open_bytes, read_text
from ontogrow.errors import InputError
from ontogrow.ontology.identifiers import OBO_BASE
from ontogrow.ontology.memo import Memo, Tables
from ontogrow.ontology.reading import obo, obographs, owl
from ontogrow.ontology.reading.blemishes import sound_iri, sound_quad
from ontogrow.ontology.triples import OWL, TRIPLES, O, P, S, bare, instances, is_named, listed, merge
from ontogrow.workspace.files import digest, file_digest

RELATIVE_BASE = "https://example.org/"
MAX_SIZE = 256 * MB
MAX_DEPTH = 256  # Brackets inside one another; libxml2 holds elements to the same limit.

_XML = re.compile(rb"\s*<(\?xml|!DOCTYPE|!--|[\w.-]+(:[\w.-]+)?(\s|>\s*<[\w.:-]+[\s>]))")
# .NET declares UTF-16 whatever it then saves. A declaration that can be read as ASCII shows that to be false.
_FALSE_ENCODING = re.compile(rb"""(?i)\A((?:\xef\xbb\xbf)?<\?xml[^>]*?)\s+encoding=["']utf-16["']""")
_XMLNS = re.compile(r'\sxmlns:?(\w*)="([a-z]+:[\w./#:~-]+)"')
_COMMENT = re.compile(r"^\s*[#!].*$", re.MULTILINE)
_OPENINGS = {
    "functional": re.compile(r"\s*(Prefix|Ontology)\s*\("),
    "Manchester": re.compile(r"\s*(Prefix|Ontology):"),
    "OBO": re.compile(r"\s*(\[(Term|Typedef|Instance)\]|[a-z_-]+: )"),
    "OBO Graphs JSON": re.compile(r'\s*\{(?!.*"@context").*?"graphs"\s*:\s*\[', re.DOTALL),
    "JSON-LD": re.compile(r"\s*(\[\s*)?\{"),
}
_RDF = {
    "Turtle": (ox.RdfFormat.TURTLE, ox.RdfFormat.N_QUADS, ox.RdfFormat.TRIG),
    "JSON-LD": (ox.RdfFormat.JSON_LD,),
    "RDF/XML": (ox.RdfFormat.RDF_XML,),
}
_QUOTED = re.compile(r'"(?:[^"\\]++|\\.)*+"|<[^<>\s]*+>|#.*')
_REMEDY = "Mend it, or open it in Protégé and save it as RDF/XML."


@dataclass(frozen=True)
class Document:
    """One ontology file."""

    path: Path
    syntax: str
    triples: pl.DataFrame
    prefixes: dict[str, str]
    digest: str  # Changes whenever the triples do.

    @property
    def is_rdf(self) -> bool:
        """Whether the triples are all that the file says, and not a translation that may have lost some."""
        return self.syntax not in owl.SYNTAXES

    @cached_property
    def header(self) -> str | None:
        """The owl:Ontology node. Older files also type what they import."""
        imported = set(self.triples.filter(P.eq(OWL.imports))["o"])
        return next((term for term in instances(self.triples, OWL.Ontology) if term not in imported), None)

    @property
    def iri(self) -> str | None:
        header = self.header
        return header[1:-1] if header and header.startswith("<") else None

    @property
    def imports(self) -> list[str]:
        return sorted(set(self.triples.filter(P.eq(OWL.imports), is_named(O)).select(bare(O))["o"]))


def read_document(path: Path, blank: str = "s", memo: Memo | None = None) -> Document:
    """Blank nodes are numbered in order of appearance, after the prefix `blank`."""
    key = digest(file_digest(path) if os.access(path, os.R_OK) else "", path.name, blank)
    tables = (memo or Memo()).tables(key, lambda: _parse(path, blank))
    syntax, prefixes = tables["about"].row(0)
    return Document(path, syntax, tables["triples"], json.loads(prefixes), key)


def _parse(path: Path, blank: str) -> Tables:
    syntax = "XML"
    try:
        syntax, source = _source(path)
        # Relative IRIs must not pick up the file's place on this machine.
        triples, prefixes = _triples(syntax, source, f"{RELATIVE_BASE}{quote(path.name)}")
    except SyntaxError as error:
        raise InputError(f"{path} {_explain(str(error.msg), syntax)}") from None
    about = pl.DataFrame({"syntax": [syntax], "prefixes": [json.dumps(prefixes, sort_keys=True)]})
    return {"triples": _number_blanks(triples, blank), "about": about}


def _triples(syntax: str, source: str, base: str) -> tuple[pl.DataFrame, dict[str, str]]:
    if syntax == "OBO Graphs JSON":
        return obographs.read_graphs(source), {}
    if syntax not in owl.SYNTAXES:
        return _read_rdf(source, _RDF[syntax], base)
    source, imports = obo.split_imports(source) if syntax == "OBO" else (source, [])
    triples, prefixes = _read_rdf(owl.to_rdf_xml(source, syntax), _RDF["RDF/XML"], base)
    # An OBO file imports an IRI, a path or the short name of an OBO Foundry ontology.
    iris = [urljoin(base, name) if re.search("[./:]", name) else f"{OBO_BASE}{name}.owl" for name in imports]
    header = next(iter(instances(triples, OWL.Ontology)), "_:ontology")
    stated = listed((header, OWL.imports, f"<{sound_iri(iri)}>") for iri in iris)
    return merge([owl.restore_disjointness(triples), stated]), prefixes


def _read_rdf(source: str, formats: Sequence[ox.RdfFormat], base: str) -> tuple[pl.DataFrame, dict[str, str]]:
    """In the first of the formats that fits, and leniently, only if none fits strictly."""
    errors = []
    for lenient, form in itertools.product((False, True), formats):
        try:
            parser = ox.parse(source, form, base_iri=base, lenient=lenient)
            triples = collect(map(sound_quad, parser) if lenient else parser)
        except SyntaxError as error:
            errors.append(error)
            continue
        is_xml = form == ox.RdfFormat.RDF_XML
        return triples, dict(_XMLNS.findall(source[: MB // 16])) if is_xml else parser.prefixes
    raise max(errors, key=lambda error: error.lineno or 0)  # Of the reading that got furthest.


def _source(path: Path) -> tuple[str, str]:
    with open_bytes(path, MAX_SIZE) as file:
        opening = file.read(4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
        if not opening.strip():
            raise InputError(f"{path} is empty. Give an ontology or a SKOS vocabulary.")
        if _XML.match(opening):
            file.seek(0)
            # libxml2 decodes, expands internal entities within its limits, and opens nothing else.
            parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True)
            root = etree.fromstring(_FALSE_ENCODING.sub(rb"\1", file.read().lstrip(b" \t\r\n")), parser)
            if root.tag == owl.XML_ROOT and not any("rdf-syntax" in str(name) for name in root.attrib):
                return "OWL/XML", owl.absolute_xml(root)
            if etree.QName(root).localname.lower() == "html":
                raise InputError(f"{path} is a web page, not an ontology. Download the raw file.")
            return "RDF/XML", etree.tostring(root, encoding="unicode")
    text = read_text(path, MAX_SIZE)
    start = _COMMENT.sub("", text[: MB // 16])
    syntax = next((name for name, pattern in _OPENINGS.items() if pattern.match(start)), "Turtle")
    if syntax not in ("Turtle", "OBO") and _depth(text) > MAX_DEPTH:  # These two parsers do not recurse.
        raise InputError(f"{path} nests brackets deeper than the limit of {MAX_DEPTH}. Check its origin.")
    return syntax, text


def _depth(text: str) -> int:
    import numpy as np

    codes = np.frombuffer(_QUOTED.sub("", text).encode(), np.uint8)
    brackets = codes[np.isin(codes, list(b"([{}])"))]
    return int(np.where(np.isin(brackets, list(b"([{")), 1, -1).cumsum().max(initial=0))


def _explain(cause: str, syntax: str) -> str:
    if "amplification" in cause or "entity nesting" in cause.lower():
        return "has XML entities that expand past the limit of 5 times its size. Check its origin."
    if "Excessive depth" in cause:
        return f"nests elements deeper than the limit of {MAX_DEPTH}. Check its origin."
    if "remote context" in cause.lower():
        return "names a remote JSON-LD context, which is never fetched. Copy the context into the file."
    return f"is not valid {syntax}: {cause[:300].rstrip('.')}. {_REMEDY}"


def collect(quads: Iterable[ox.Quad]) -> pl.DataFrame:
    data = ox.serialize((quad.triple for quad in quads), format=ox.RdfFormat.N_TRIPLES) or b""
    lines = pl.Series(data.decode().split(" .\n")[:-1], dtype=pl.String)
    return lines.str.splitn(" ", 3).struct.rename_fields(list(TRIPLES)).struct.unnest()


def _number_blanks(triples: pl.DataFrame, prefix: str) -> pl.DataFrame:
    terms = pl.concat([triples["s"], triples["o"]])
    blanks = terms.filter(terms.str.starts_with("_:")).unique(maintain_order=True)
    numbers = pl.select(f"_:{prefix}" + pl.int_range(len(blanks)).cast(pl.String)).to_series()
    return triples.with_columns(S.replace(blanks, numbers), O.replace(blanks, numbers))
