"""Induced relations and verb similarity against the gold standards, and a sample of what is admitted.

    python benchmarks/relations.py DATA [--work build/benchmarks] [--corpus news_en] [--sample 100]

The ROC and lift plots and the paper's Tables 6 to 8 are written beside each project.
"""

import argparse
from pathlib import Path
from time import process_time

import polars as pl
from scipy.stats import spearmanr

from ontogrow import Project
from ontogrow.evaluation.relation_plots import plot_lift, plot_roc
from ontogrow.evaluation.relations import evaluate_scores
from ontogrow.numeric.matrices import commonest, positions
from ontogrow.relations.clustering.similarity import MEASURES, verb_similarity

CORPORA = {"news_en": "induced_en", "news_fr": "induced_fr", "recipes": None}


def read(path):
    return pl.read_csv(path, separator="\t", quote_char=None)


def rankings(project, gold, folder):
    pairs = gold.select("verb", "object", "source_verb")
    scores = {name: project.score(pairs, method=name)["score"] for name in ("learned", "vectors", "counts")}
    start = process_time()
    project.score(pairs)
    print(f"  {pairs.height:,} pairs scored in {process_time() - start:.1f} CPU-s, warm")
    found = evaluate_scores(
        gold.with_columns(frequency=pl.col("verb_count") * pl.col("object_count"), **scores)
    )
    for name, area, matched, precision in found.summary.iter_rows():
        print(f"  {name:10} AUC {area:.3f}, matched {matched:.3f}, precision of the first 1% {precision:.2f}")
    folder.mkdir(exist_ok=True)
    found.thresholds.write_csv(folder / "thresholds.tsv", separator="\t")
    found.sweep.write_csv(folder / "sweep.tsv", separator="\t")
    plot_roc(found, folder / "roc.png")
    plot_lift(found, folder / "lift.png")


def people(project, gold):
    for name in ("learned", "counts"):
        score = project.score(gold, method=name)["score"]
        print(f"  {name:10} Spearman with SP-10K {spearmanr(score, gold['plausibility']).statistic:.3f}")


def verbs(project, gold):
    built = project.snapshot()
    known = commonest(built["relations"].filter(role="object"), "verb", limit=1500, least=5)
    first, second = (positions(gold.select(verb=name), known) for name in ("verb1", "verb2"))
    both = (first >= 0) & (second >= 0)
    for measure in MEASURES:
        ours = verb_similarity(built["relations"], known, built.lexicon, measure)[first[both], second[both]]
        rho = spearmanr(ours, gold["similarity"].filter(both)).statistic
        print(f"  {measure:10} Spearman with SimVerb-3500 {rho:.3f}, on the {both.sum():,} pairs covered")


def admitted(project, size):
    induced = project.show("induced")
    passed = induced.filter(status="validated")
    print(f"  {passed.height:,} of {induced.height:,} induced relations admitted")
    role = pl.when(pl.col("role") != "object").then(pl.format("[{}]", "role"))
    phrase = pl.concat_str("verb", role, "object", separator=" ", ignore_nulls=True)
    for title, rows in (
        ("top", induced.head(20)),
        ("random", passed.sample(min(size, passed.height), seed=0)),
    ):
        print(f"  {title}:", "; ".join(rows.select(phrase).to_series()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path, help="the folder that holds corpora/ and relations/")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument("--corpus", choices=CORPORA, action="append", help="default: all")
    parser.add_argument("--sample", type=int, default=100, help="how many admitted relations to print")
    options = parser.parse_args()
    golds = options.data / "relations"
    for name in options.corpus or CORPORA:
        print(name)
        project = Project(options.work / name)
        project.build(options.data / "corpora" / f"{name}.jsonl.gz")
        if CORPORA[name]:
            rankings(project, read(golds / f"{CORPORA[name]}.tsv.gz"), options.work / f"{name}-rankings")
        if name == "news_en":
            people(project, read(golds / "sp10k.tsv"))
            verbs(project, read(golds / "simverb3500.tsv"))
        admitted(project, options.sample)


if __name__ == "__main__":
    main()
