"""What each downloaded model adds: the same figures with it, and with what could stand in for it.

    python benchmarks/models.py DATA [--work build/benchmarks]

Word frequencies stand in for GPT-2's probabilities, and the parser's word vectors for its embeddings and for
MiniLM. The validator is trained again for each. The shipped rankers are not, which favours MiniLM.
"""

import argparse
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np
import polars as pl
from scipy.stats import spearmanr

from ontogrow import Project
from ontogrow.evaluation.relations import auc
from ontogrow.evaluation.terms import precision_at_gold
from ontogrow.lexicon.frequencies import log_frequency, log_modifiers
from ontogrow.models.embedder import WIDTH, Embedder
from ontogrow.models.language_model.pairs import complete
from ontogrow.models.language_model.plausibility import NOUN_SHARE, SCORES, LanguageModel
from ontogrow.models.word_vectors import PipelineVectors, TokenVectors
from ontogrow.numeric.vectors import unit

STATIC = PipelineVectors("en_core_web_md")


def frequencies_only(_, pairs):
    rows = []
    for verb, _, term, head in complete(pairs, "en").rows():
        noun = log_frequency(head, "en", "n") + log_modifiers(term, head, "en") - np.log(NOUN_SHARE)
        rows.append((noun, noun, log_frequency(verb, "en", "v")))
    return pl.DataFrame(rows, SCORES, orient="row")


def static_phrases(_, texts):
    vectors = unit(STATIC.embed(texts))
    return np.pad(vectors, ((0, 0), (0, WIDTH - vectors.shape[1])))


WITHOUT_GPT2 = [
    patch.object(LanguageModel, "score", frequencies_only),
    patch.object(TokenVectors, "embed", lambda _, texts: STATIC.embed(texts)),
]
WITHOUT_MINILM = [patch.object(Embedder, "embed", static_phrases)]


def variants(folder, name, patches):
    """A project for each, which keeps only the parsed text of the one before."""
    for label, applied in ((f"with {name}", []), (f"without {name}", patches)):
        for stage in folder.glob("cache/**/*-*"):
            if stage.is_dir() and not stage.name.startswith("parsed-"):
                shutil.rmtree(stage)
        with ExitStack() as stack:
            for each in applied:
                stack.enter_context(each)
            yield label, Project(folder)


def read(path):
    return pl.read_csv(path, separator="\t", quote_char=None)


def language_model(data, work):
    gold, rated = read(data / "relations/induced_en.tsv.gz"), read(data / "relations/sp10k.tsv")
    for label, project in variants(work / "models-news", "GPT-2", WITHOUT_GPT2):
        project.build(data / "corpora/news_en.jsonl.gz", jobs=1)
        scores = project.score(gold.select("verb", "object", "source_verb"))["score"]
        area = auc(gold["attested"].cast(pl.Boolean).to_numpy(), scores.to_numpy())
        rho = spearmanr(project.score(rated)["score"], rated["plausibility"]).statistic
        print(f"{label}: AUC {area:.3f}, Spearman with SP-10K {rho:.3f}", flush=True)


def embedder(data, work):
    for name in ("food", "science"):
        lines = (data / f"taxonomies/{name}.tsv").read_text(encoding="utf-8").lower().splitlines()
        true = {tuple(line.split("\t")) for line in lines}
        for label, project in variants(work / f"models-{name}", "MiniLM", WITHOUT_MINILM):
            project.build(
                glossary=data / f"taxonomies/{name}_terms.txt", glossary_only=True, lang="en", jobs=1
            )
            edges = project.show("concepts").filter(pl.col("parent") != "")
            found = set(edges.select(pl.col("concept", "parent").str.to_lowercase()).rows())
            print(
                f"{name} {label}: edge F1 {2 * len(found & true) / (len(found) + len(true)):.3f}", flush=True
            )
    for path in sorted(data.glob("terms/en_*.tsv")):
        gold = path.read_text(encoding="utf-8").splitlines()[1:]
        for label, project in variants(work / f"models-{path.stem}", "MiniLM", WITHOUT_MINILM):
            project.build(path.with_suffix(".jsonl.gz"), lang="en", jobs=1)
            print(
                f"{path.stem} {label}: term F1 {precision_at_gold(project.show('terms'), gold):.3f}",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    embedder(options.data, options.work)
    language_model(options.data, options.work)


if __name__ == "__main__":
    main()
