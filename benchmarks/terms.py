"""F1 of the term list on each ACTER domain, unaided and after ten rounds of twenty decisions.

The paper's five-fold errors follow, as means over the domains.
"""

import argparse
from pathlib import Path
from statistics import mean
from time import perf_counter

import polars as pl

from ontogrow import Project
from ontogrow.evaluation.terms import negatives_curve, precision_at_gold

ROUNDS = 10
BATCH = 20


def measure(corpus: Path, gold: list[str], folder: Path) -> tuple[float, float, float]:
    """Both figures, and the mean seconds from a batch of decisions to the next queue."""
    (folder / "decisions.jsonl").unlink(missing_ok=True)
    project = Project(folder, update=False)
    project.build(corpus, lang=corpus.name[:2], jobs=1)
    terms = project.show("terms")
    forms = {term: {form.lower() for form in seen} for term, seen in terms["term", "variants"].iter_rows()}
    unaided = precision_at_gold(terms, gold)
    asked, seconds = project.queue(kind="term", limit=BATCH)["item"], []
    for _ in range(ROUNDS):
        verdicts = ["reject" if forms[term].isdisjoint(gold) else "accept" for term in asked]
        start = perf_counter()
        project.review(pl.DataFrame({"kind": "term", "item": asked, "target": "", "verdict": verdicts}))
        asked = project.queue(kind="term", limit=BATCH)["item"]
        seconds.append(perf_counter() - start)
    project.update()
    return unaided, precision_at_gold(project.show("terms"), gold), mean(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    for lang in ("en", "fr"):
        figures, errors = [], []
        for path in sorted((options.data / "terms").glob(f"{lang}_*.tsv")):
            gold = path.read_text(encoding="utf-8").splitlines()[1:]
            figures.append(measure(path.with_suffix(".jsonl.gz"), gold, options.work / f"terms-{path.stem}"))
            print("{}: unaided {:.3f}, decided {:.3f}, {:.2f} s a round".format(path.stem, *figures[-1]))
            features = Project(options.work / f"terms-{path.stem}").snapshot()["features"]
            errors.append(negatives_curve(features, gold, lang, shares=[1.0]))
        unaided, decided, _ = map(mean, zip(*figures, strict=True))
        print(f"{lang}: unaided {unaided:.3f}, after {ROUNDS * BATCH} decisions {decided:.3f}")
        means = pl.concat(errors).group_by("ranker", maintain_order=True).agg(pl.mean("error", "f1"))
        for row in means.iter_rows():
            print("  {:18} error {:.1f}%, F1 {:.2f}".format(*row))


if __name__ == "__main__":
    main()
