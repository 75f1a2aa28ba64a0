"""Checks an ontology with the reasoner and with the quality queries in queries/checks/."""

import re
from pathlib import Path

import polars as pl
import pyoxigraph as ox

from ontogrow.ontology.reading.imports import CATALOG, read_closure, with_evidence
from ontogrow.ontology.reasoner import Finding, reason
from ontogrow.ontology.serialising import n_triples
from ontogrow.sparql.library import named_queries
from ontogrow.sparql.local import run

FINDINGS = pl.Schema(dict.fromkeys(Finding._fields, pl.String))
SEVERITIES = ("error", "warning", "info")


def check(path: Path) -> pl.DataFrame:
    """What is wrong with a file and its local imports, worst first, after any word of the reasoner's absence.

    Nothing is fetched.
    """
    closure = read_closure(path)
    triples = closure.merged()
    findings = [
        Finding(
            "warning",
            "missing-import",
            iri,
            "It is imported, but is not on this machine, so it was not checked.",
            f"Put a copy beside the file, or list one in {CATALOG}.",
        )
        for iri in closure.missing
    ]
    if triples.is_empty():
        problem = f"It was read as {closure.main.syntax}, and says nothing."
        findings.append(
            Finding("error", "empty", str(path), problem, "Give an ontology or a SKOS vocabulary.")
        )
    store = ox.Store()
    store.bulk_load(n_triples(with_evidence(closure)), ox.RdfFormat.N_TRIPLES, lenient=True)
    findings += reason(triples) + run_checks(store)
    table = pl.DataFrame(findings, schema=FINDINGS, orient="row")
    return table.sort(
        pl.col("check") != "reasoner",
        pl.col("severity").cast(pl.Enum(SEVERITIES)),
        "check",
        "subject",
        "problem",
    )


def run_checks(store: ox.Store) -> list[Finding]:
    """A check opens with its problem, severity and remedy, and selects a subject and perhaps a detail."""
    findings = []
    for query in named_queries("checks").values():
        heading = dict(re.findall(r"^# (Severity|Remedy): (.*)$", query.text, re.MULTILINE))
        for subject, *detail in run(store, query.text).rows:
            problem = f"{query.description.rstrip('.')}: {detail[0]}" if detail else query.description
            findings.append(
                Finding(heading["Severity"], query.name, subject or "", problem, heading["Remedy"])
            )
    return findings
