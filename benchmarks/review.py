"""Times one decision: from the command line beside the first build, and in memory as the workbench makes it.

It is measured on textbooks, and on the kitchen sample with a generated seed of many classes.
"""

import argparse
import itertools
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from ontogrow import Project

ROOT = Path(__file__).parents[1]
RUNS = 3


def cpu_seconds(*arguments: object) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "ontogrow", *map(str, arguments)], check=True, capture_output=True)
    return sum(os.times()[2:4]) - sum(before[2:4])


def large_seed(path: Path, classes: int) -> Path:
    """The sample's seed, and under its food a tree of made-up classes with synonyms and definitions."""
    chance, syllables = random.Random(0), ["ba", "do", "fe", "gi", "ku", "lo", "mi", "nu", "ra", "to", "vex"]
    words = map("".join, itertools.product(syllables, repeat=5))
    lines = [(ROOT / "ontologies/kitchen.ttl").read_text(encoding="utf-8")]
    for number, word in enumerate(itertools.islice(words, classes)):
        parent = f":Made{chance.randrange(number // 8, number // 4 + 1)}" if number > 8 else ":Food"
        lines.append(
            f':Made{number} a owl:Class; rdfs:subClassOf {parent}; rdfs:label "{word} loaf"@en; '
            f'<http://www.w3.org/2004/02/skos/core#altLabel> "{word}"@en; '
            f'<http://www.w3.org/2004/02/skos/core#definition> "A loaf that is made in {word}."@en .'
        )
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def measure(name: str, folder: Path, *inputs: object) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    build = cpu_seconds("build", *inputs, "-o", folder, "--jobs", 1)
    project = Project(folder, update=False, keys=True)
    classes = project.queue(kind="class")["item"].to_list()
    review = median(cpu_seconds("review", folder, "reject", "term", classes.pop()) for _ in range(RUNS))

    def in_memory(key: str) -> float:
        start = time.process_time()
        project.accept("term", key)
        project.view()
        return time.process_time() - start

    held = median(in_memory(key) for key in classes[:20])
    print(
        f"{name}: {project.summary().counts['classes']:,} classes, first build {build:.1f} CPU-s, "
        f"review {review:.2f} CPU-s ({review / build:.0%}), in memory {held:.3f} CPU-s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("books", nargs="*", default=["kubernetes", "anatomy"])
    parser.add_argument("--seed-classes", type=int, default=50_000, help="0 leaves the large seed out.")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for book in options.books:
        text = options.data / "textbooks" / book
        measure(book, options.work / f"review-{book}", text if text.is_dir() else f"{text}.jsonl.gz")
    if options.seed_classes:
        seed = large_seed(options.work / "large-seed.ttl", options.seed_classes)
        measure("large seed", options.work / "review-seed", ROOT / "data/kitchen", "--seed", seed)


if __name__ == "__main__":
    main()
