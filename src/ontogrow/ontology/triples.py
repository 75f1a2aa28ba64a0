"""Triples as a table of three columns, `s`, `p` and `o`, each term spelled as in N-Triples."""

from collections.abc import Iterable

import polars as pl

from ontogrow.sparql.local import PREFIXES

TRIPLES = pl.Schema({"s": pl.String, "p": pl.String, "o": pl.String})
Term = str | pl.Expr

# XML 1.0 has no way to write these.
ILLEGAL_IN_XML = r"\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}"


class Namespace:
    """`OWL.Class` is the term `<http://www.w3.org/2002/07/owl#Class>`."""

    def __init__(self, iri: str) -> None:
        self.iri = iri

    def __getattr__(self, name: str) -> str:
        return f"<{self.iri}{name}>"

    def holds(self, term: pl.Expr) -> pl.Expr:
        return term.str.starts_with(f"<{self.iri}")


DCAM, DCTERMS, OA, OBO, OG, OIO, OWL, PROV, RDF, RDFS, SKOS, XSD = (
    Namespace(PREFIXES[prefix])
    for prefix in ("dcam", "dcterms", "oa", "obo", "og", "oio", "owl", "prov", "rdf", "rdfs", "skos", "xsd")
)
DC = Namespace("http://purl.org/dc/elements/1.1/")
S, P, O = pl.col("s"), pl.col("p"), pl.col("o")  # noqa: E741
VERDICT = pl.when(pl.col("status") == "accepted").then(pl.lit('"accepted"'))  # Of a decided row.


def node(iri: pl.Expr) -> pl.Expr:
    return "<" + iri + ">"


def bare(term: pl.Expr) -> pl.Expr:
    """The IRI of a named node."""
    return term.str.strip_prefix("<").str.strip_suffix(">")


def is_named(term: pl.Expr) -> pl.Expr:
    return term.str.starts_with("<")


def on_one_line(text: pl.Expr) -> pl.Expr:
    """Text that every syntax can hold: control characters become spaces."""
    return text.str.replace_all(rf"[\t\n\r\x7f-\x9f\u2028\u2029{ILLEGAL_IN_XML}]+", " ")


def literal(value: pl.Expr, lang: str | None = None) -> pl.Expr:
    clean = on_one_line(value)
    return '"' + clean.str.replace_many({"\\": "\\\\", '"': '\\"'}) + (f'"@{lang}' if lang else '"')


def typed(value: pl.Expr, datatype: str) -> pl.Expr:
    return '"' + value.cast(pl.String) + f'"^^{datatype}'


def integer(value: pl.Expr) -> pl.Expr:
    return typed(value, XSD.integer)


def decimal(value: pl.Expr) -> pl.Expr:
    """Four places at most and no exponent, which xsd:decimal forbids; null if not finite."""
    digits = (value.round(4) + 0.0).cast(pl.Decimal(38, 4), strict=False).cast(pl.String)
    return typed(digits.str.replace(r"0{1,3}$", ""), XSD.decimal)


def text_of(term: pl.Expr) -> pl.Expr:
    """A literal's text; null for any other term."""
    return term.str.extract(r'^(".*")').str.json_decode(pl.String)


def number_of(term: pl.Expr) -> pl.Expr:
    return text_of(term).cast(pl.Float64, strict=False)


def language_of(term: pl.Expr) -> pl.Expr:
    """A literal's primary language tag, or null."""
    return term.str.extract(r'"@([a-zA-Z]+)[-\w]*$').str.to_lowercase()


def describe(table: pl.DataFrame, subject: Term, *statements: tuple[Term, Term]) -> pl.DataFrame:
    """For each row, one triple a statement. A statement with a null term is left out."""

    def column(term: Term) -> pl.Expr:
        return pl.lit(term) if isinstance(term, str) else term.cast(pl.String)

    terms = {
        f"{name}{n}": column(term)
        for n, pair in enumerate(statements)
        for name, term in zip("PO", pair, strict=True)
    }
    wide = table.with_columns(S0=column(subject), **terms)
    parts = [wide["S0", f"P{n}", f"O{n}"] for n in range(len(statements))]
    for part in parts:
        part.columns = list(TRIPLES)
    return pl.concat(parts).drop_nulls()


def annotate(
    table: pl.DataFrame, axiom: pl.Expr, triple: tuple[Term, Term, Term], *statements: tuple[Term, Term]
) -> pl.DataFrame:
    """For each row, a triple and the owl:Axiom node that carries statements about it."""
    source, predicate, target = triple
    reified = (OWL.annotatedSource, source), (OWL.annotatedProperty, predicate), (OWL.annotatedTarget, target)
    notes = describe(table, axiom, (RDF.type, OWL.Axiom), *reified, *statements)
    return pl.concat([describe(table, source, (predicate, target)), notes])


def numbered(prefix: str) -> pl.Expr:
    """A blank node for each row."""
    return f"_:{prefix}" + pl.int_range(pl.len()).cast(pl.String)


def axioms(triples: pl.DataFrame) -> pl.DataFrame:
    """Each owl:Axiom node, as `axiom`, with the triple that it annotates."""
    found = pairs(triples, OWL.annotatedSource).select(axiom=S, s=O)
    for name, predicate in ("p", OWL.annotatedProperty), ("o", OWL.annotatedTarget):
        found = found.join(pairs(triples, predicate).select(O.alias(name), axiom=S), on="axiom")
    return found


def axiom_notes(triples: pl.DataFrame) -> pl.DataFrame:
    """Each annotated triple with every property, as `note`, and `value` of its owl:Axiom node."""
    return axioms(triples).join(triples.select(axiom=S, note=P, value=O), on="axiom").drop("axiom")


def merge(parts: Iterable[pl.DataFrame]) -> pl.DataFrame:
    return pl.concat([TRIPLES.to_frame(), *parts])


def listed(triples: Iterable[tuple[str, str, str]]) -> pl.DataFrame:
    return pl.DataFrame(list(triples), schema=TRIPLES, orient="row")


def pairs(triples: pl.DataFrame, *predicates: str) -> pl.DataFrame:
    """The subjects and objects of any of the predicates."""
    return triples.filter(P.is_in(predicates)).select(S, O)


def instances(triples: pl.DataFrame, *classes: str) -> pl.Series:
    return triples.filter(P.eq(RDF.type), O.is_in(classes))["s"].unique(maintain_order=True)


def among(term: pl.Expr, terms: pl.Series) -> pl.Expr:
    return term.is_in(terms.implode())


def grouped(triples: pl.DataFrame) -> pl.DataFrame:
    """Distinct triples, together by subject and then by predicate, each in order of first appearance.

    The ontology's header comes first, and an annotated axiom follows its subject.
    """
    row, first = pl.col("row"), pl.col("first")
    rows = triples.with_row_index("row").with_columns(first=row.min().over("s"))
    rows = rows.with_columns(kin=row.min().over("first", "p")).unique(["kin", "o"], keep="first")
    starts = rows.filter(row == first).select(o=S, anchor=first)
    axioms = (
        rows.filter(P.eq(OWL.annotatedSource)).join(starts, on="o").group_by("first").agg(pl.min("anchor"))
    )
    header = among(first, rows.filter(P.eq(RDF.type), O.eq(OWL.Ontology))["first"])
    order = ~header, pl.coalesce("anchor", first), first, P.ne(RDF.type), "kin", row
    return rows.join(axioms, on="first", how="left").sort(order).select(S, P, O)
