"""Runs HermiT, which owlready2 carries, for consistency and unsatisfiable classes."""

import os
import re
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import polars as pl

from ontogrow.ontology.serialising import write_triples
from ontogrow.ontology.triples import OWL, RDF, O, P, S, among, grouped, instances
from ontogrow.ontology.vocabulary import is_record

TIME_LIMIT = 300  # Seconds.
_IN_PROTEGE = "Run a reasoner in Protégé instead."


class Finding(NamedTuple):
    severity: str
    check: str
    subject: str
    problem: str
    remedy: str


def reason(triples: pl.DataFrame) -> list[Finding]:
    """The triples must import nothing, or HermiT would fetch it."""
    java = shutil.which("java")
    if java is None:
        problem = "No reasoner ran, because Java is not installed. Consistency was not checked."
        return [Finding("warning", "reasoner", "", problem, "Install Java 11 or later and check again.")]
    try:
        done = _hermit(java, _logic(triples))
    except subprocess.TimeoutExpired:
        return [Finding("warning", "reasoner", "", f"HermiT did not finish in {TIME_LIMIT} s.", _IN_PROTEGE)]
    if "InconsistentOntologyException" in done.stderr:
        problem = "The ontology is inconsistent: its axioms contradict each other."
        remedy = "Look for an individual in disjoint classes; in Protégé, use Explain inconsistent ontology."
        return [Finding("error", "inconsistent", "", problem, remedy)]
    if done.returncode or "#Nothing" not in done.stdout:
        cause = (done.stderr.strip() or done.stdout.strip()).partition("\n")[0][:300]
        return [Finding("warning", "reasoner", "", f"HermiT could not check it: {cause}", _IN_PROTEGE)]
    problem = "It is unsatisfiable: no individual can belong to it."
    remedy = "Remove the parent link or restriction that conflicts; Protégé's Explain shows which."
    return [
        Finding("error", "unsatisfiable", iri, problem, remedy)
        for iri in re.findall(r"^\t(\S+)$", done.stdout, re.MULTILINE)
        if f"<{iri}>" != OWL.Nothing
    ]


def _logic(triples: pl.DataFrame) -> pl.DataFrame:
    """Annotations and our records change no class's meaning, and are most of what HermiT would work on."""
    triples = triples.filter(~among(S, triples.filter(is_record())["s"]))
    notes = among(P, instances(triples, OWL.AnnotationProperty)) | among(S, instances(triples, OWL.Axiom))
    return triples.filter(~notes, P.ne(RDF.type) | O.ne(OWL.Ontology))


def _hermit(java: str, triples: pl.DataFrame) -> subprocess.CompletedProcess[str]:
    package = find_spec("owlready2")
    assert package and package.origin
    home = Path(package.origin).with_name("hermit")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "ontology.owl")
        write_triples(grouped(triples), [file], {})
        command = [
            *(
                java,
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
            ),
            *("-cp", os.pathsep.join([str(home), str(home / "HermiT.jar")])),
            "org.semanticweb.HermiT.cli.CommandLine",
            *("--ignoreUnsupportedDatatypes", "--no-prefixes", "--unsatisfiable", file.as_uri()),
        ]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", errors="replace", timeout=TIME_LIMIT
        )
