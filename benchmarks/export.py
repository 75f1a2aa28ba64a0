"""The size of the default export, the time to write it, and the time that OWL API takes to load it."""

import argparse
import runpy
import time
from pathlib import Path

from ontogrow import Project

OWL_API = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "ontology" / "owl_api.py"))


def measure(project: Project) -> str:
    start = time.process_time()
    written = project.write(project.path.with_suffix(".owl"))
    writing, path = time.process_time() - start, written.path
    holds = ", ".join(f"{count} {what}" for what, count in written.holds.items() if count)
    with OWL_API["started"]() as owlapi:
        start = time.perf_counter()
        owlapi.load(path)
        loading = time.perf_counter() - start
        violations = len(owlapi.violations())
    errors = project.check().filter(severity="error").height
    return (
        f"{holds}; {path.stat().st_size / 1e6:.1f} MB, written in {writing:.1f} CPU-s, loaded in "
        f"{loading:.1f} s with Java's start; {violations} violations of OWL 2 DL, {errors} errors in check"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "corpora",
        nargs="*",
        default=["textbooks/kubernetes", "textbooks/anatomy.jsonl.gz", "corpora/news_en.jsonl.gz"],
        help="Paths under DATA.",
    )
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    for name in options.corpora:
        project = Project(options.work / Path(name).name.partition(".")[0])
        project.build(options.data / name)
        print(f"{name}: {measure(project)}")


if __name__ == "__main__":
    main()
