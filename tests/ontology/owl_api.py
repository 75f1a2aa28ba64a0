"""The `owlapi` fixture: Debian's OWL API, the parser inside Protégé, in one Java process for a whole run."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

JARS = Path("/usr/share/java")
NEEDED = (
    *(
        "owlapi-[air]*[a-z]",
        "owlapi-oboformat",
        "owlapi-parsers",
        "owlapi-tools",
        "rdf4j-*[a-z]",
        "jsonld-java",
    ),
    *("guava", "caffeine", "hppcrt", "xz", "slf4j-api", "slf4j-nop", "jcl-over-slf4j", "atinject-jsr330-api"),
    *("commons-io", "commons-codec", "commons-rdf-api", "commons-compress", "commons-lang3", "commons-text"),
    *("jackson-*[a-z]", "httpclient", "httpclient-cache", "httpcore", "jsr305"),
)


class OwlApi:
    """`load` an ontology, then read or edit it. Each method is a command of OwlTool.java."""

    def __init__(self, process):
        self._process = process

    def _ask(self, *words):
        print(*words, sep="\t", file=self._process.stdin, flush=True)
        lines = []
        while (line := self._process.stdout.readline()) != ".\n":
            assert line, "OWL API has stopped"
            lines.append(line.rstrip("\n"))
        assert not any(line.startswith("!") for line in lines), lines
        return [line[1:] for line in lines]

    def load(self, path):
        self._ask("load", Path(path).resolve())
        return self

    def violations(self):
        """Of OWL 2 DL."""
        return self._ask("violations")

    def axioms(self):
        """With those of the imports, in functional syntax."""
        return set(self._ask("axioms"))

    def label(self, iri, text, lang="en"):
        self._ask("label", iri, text, lang)

    def rename(self, iri, new_iri):
        self._ask("rename", iri, new_iri)

    def move(self, iri, parent):
        self._ask("move", iri, parent)

    def delete(self, iri):
        self._ask("delete", iri)

    def save(self, path):
        """In the syntax that the suffix names."""
        self._ask("save", Path(path).resolve())
        return path


@contextmanager
def started():
    jars = os.pathsep.join(str(jar) for name in NEEDED for jar in sorted(JARS.glob(f"{name}.jar")))
    options = "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"
    command = ["java", *options, "-cp", jars, Path(__file__).with_name("OwlTool.java")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield OwlApi(process)


@pytest.fixture(scope="session")
def owlapi():
    if not shutil.which("javac") or not (JARS / "owlapi-api.jar").exists():
        pytest.skip("OWL API is absent: install default-jdk-headless and libowlapi-java")
    with started() as api:
        yield api
