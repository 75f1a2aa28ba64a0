"""The size of the default export, the time to write it, and the time that OWL API takes to load it."""

import argparse
import runpy
import time
from pathlib import Path

from ontogrow import Project

OWL_API = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "ontology" / "owl_api.py"))


def measure(project: Project) -> str:
    start = time.process_time()
    path = project.export(project.path.with_suffix(".owl"))
    writing = time.process_time() - start
    triples = project.query("SELECT (COUNT(*) AS ?triples) { ?s ?p ?o }").item()
    with OWL_API["started"]() as owlapi:
        start = time.perf_counter()
        owlapi.load(path)
        loading = time.perf_counter() - start
        violations = len(owlapi.violations())
    errors = project.check().filter(severity="error").height
    return (
        f"{triples} triples, {path.stat().st_size >> 20} MB, written in {writing:.1f} CPU-s, loaded in "
        f"{loading:.1f} s with Java's start; {violations} violations of OWL 2 DL, {errors} errors in check"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("corpora", nargs="*", default=["recipes", "news_en", "recipes_large"])
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    for name in options.corpora:
        project = Project(options.work / name)
        project.build(options.data / "corpora" / f"{name}.jsonl.gz")
        print(f"{name}: {measure(project)}")


if __name__ == "__main__":
    main()
