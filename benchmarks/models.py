"""What each downloaded model adds: the same figures with it, and with what could stand in for it.

    python benchmarks/models.py DATA [--only english french language_model] [--work build/benchmarks]

Word frequencies stand in for GPT-2's probabilities, and the parser's word vectors for its embeddings and for
MiniLM. In French, the English MiniLM is tried too. The validator is trained again for each. The shipped
rankers are not, which favours MiniLM.
"""

import argparse
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import numpy as np
import polars as pl
from rdflib import OWL, RDF, RDFS, Graph, Literal, Namespace
from scipy.stats import spearmanr

from ontogrow import Project
from ontogrow.evaluation.relations import auc
from ontogrow.evaluation.terms import precision_at_gold
from ontogrow.lexicon.frequencies import log_frequency, log_modifiers
from ontogrow.lexicon.wordnet import load_wordnet
from ontogrow.models.catalogue import EMBEDDERS, MINILM, MULTILINGUAL_MINILM, models_for
from ontogrow.models.embedder import WIDTH, Embedder
from ontogrow.models.language_model.pairs import complete
from ontogrow.models.language_model.plausibility import NOUN_SHARE, SCORES, LanguageModel
from ontogrow.models.word_vectors import PipelineVectors, TokenVectors
from ontogrow.numeric.vectors import unit

STATIC = {lang: PipelineVectors(models_for(lang).parser) for lang in ("en", "fr")}
TAXONOMY_SIZE = 1000
SYNSET = Namespace("https://example.org/synset/")


def frequencies_only(_, pairs):
    rows = []
    for verb, _, term, head in complete(pairs, "en").rows():
        noun = log_frequency(head, "en", "n") + log_modifiers(term, head, "en") - np.log(NOUN_SHARE)
        rows.append((noun, noun, log_frequency(verb, "en", "v")))
    return pl.DataFrame(rows, SCORES, orient="row")


def static_phrases(lang):
    def embed(_, texts):
        vectors = unit(STATIC[lang].embed(texts))
        return np.pad(vectors, ((0, 0), (0, WIDTH - vectors.shape[1])))

    return [patch.object(Embedder, "embed", embed)]


LANGUAGE_MODELS = {
    "with GPT-2": [],
    "without GPT-2": [
        patch.object(LanguageModel, "score", frequencies_only),
        patch.object(TokenVectors, "embed", lambda _, texts: STATIC["en"].embed(texts)),
    ],
}
PHRASE_MODELS = {
    "en": {"with MiniLM": [], "with word vectors": static_phrases("en")},
    "fr": {
        "with the multilingual MiniLM": [],
        "with the English MiniLM": [patch.dict(EMBEDDERS, {MULTILINGUAL_MINILM.name: MINILM})],
        "with word vectors": static_phrases("fr"),
    },
}


def variants(folder, patches):
    """A project for each, which keeps only the parsed text of the one before."""
    for label, applied in patches.items():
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
    for label, project in variants(work / "models-news", LANGUAGE_MODELS):
        project.build(data / "corpora/news_en.jsonl.gz", jobs=1)
        scores = project.score(gold.select("verb", "object", "source_verb"))["score"]
        area = auc(gold["attested"].cast(pl.Boolean).to_numpy(), scores.to_numpy())
        rho = spearmanr(project.score(rated)["score"], rated["plausibility"]).statistic
        print(f"{label}: AUC {area:.3f}, Spearman with SP-10K {rho:.3f}", flush=True)


def hierarchy(name, true, work, lang, **settings):
    glossary = work / f"models-{name}.txt"
    glossary.write_text("\n".join(sorted({term for link in true for term in link})), encoding="utf-8")
    for label, project in variants(work / f"models-{name}", PHRASE_MODELS[lang]):
        project.build(glossary=glossary, glossary_only=True, lang=lang, jobs=1, **settings)
        edges = project.show("concepts").filter(pl.col("parent") != "")
        found = set(edges.select(pl.col("concept", "parent").str.to_lowercase()).rows())
        print(f"{name} {label}: edge F1 {2 * len(found & true) / (len(found) + len(true)):.3f}", flush=True)


def terms(data, work, lang):
    for path in sorted(data.glob(f"terms/{lang}_*.tsv")):
        gold = path.read_text(encoding="utf-8").splitlines()[1:]
        for label, project in variants(work / f"models-{path.stem}", PHRASE_MODELS[lang]):
            project.build(path.with_suffix(".jsonl.gz"), lang=lang, jobs=1)
            score = precision_at_gold(project.show("terms"), gold)
            print(f"{path.stem} {label}: term F1 {score:.3f}", flush=True)


def wordnet_tree(category):
    """The French label and the parent of the broadest synsets of a category that have a word of their own."""
    wordnet = load_wordnet("fr")
    synsets = wordnet.synsets.filter(category=category, named=False)
    labels = {}
    for synset in synsets.sort("breadth", "synset", descending=[True, False])["synset"]:
        own = [word.lower() for word in wordnet.words(synset) if wordnet.senses(word)[0].synset == synset]
        if own and len(labels) < TAXONOMY_SIZE:
            labels[synset] = own[0]
    above = {synset: [up for up in wordnet.ancestors(synset) if up in labels] for synset in labels}
    return labels, {synset: ups[0] for synset, ups in above.items() if ups}


def placement(name, labels, parents, work, seed_lang):
    """Gives a quarter of the leaves as a French glossary, and the rest as a seed in French or English."""
    held = sorted(parents.keys() - parents.values())[::4]
    graph, seed, glossary = Graph(), work / "models-seed.ttl", work / "models-leaves.txt"
    for synset in labels.keys() - held:
        label = labels[synset] if seed_lang == "fr" else load_wordnet("en").words(synset)[0]
        graph.add((SYNSET[str(synset)], RDF.type, OWL.Class))
        graph.add((SYNSET[str(synset)], RDFS.label, Literal(label, seed_lang)))
        if synset in parents:
            graph.add((SYNSET[str(synset)], RDFS.subClassOf, SYNSET[str(parents[synset])]))
    graph.serialize(seed)
    glossary.write_text("\n".join(labels[synset] for synset in held), encoding="utf-8")
    true = {(labels[synset], str(SYNSET[str(parents[synset])])) for synset in held}
    for label, project in variants(work / "models-placement", PHRASE_MODELS["fr"]):
        project.build(seed=seed, glossary=glossary, glossary_only=True, lang="fr", wordnet=False, jobs=1)
        found = true & set(project.show("placements")["concept", "parent_iri"].rows())
        print(f"{name} in a seed in {seed_lang} {label}: in five {len(found) / len(true):.3f}", flush=True)


def english(data, work):
    for name in ("food", "science"):
        lines = (data / f"taxonomies/{name}.tsv").read_text(encoding="utf-8").lower().splitlines()
        hierarchy(name, {tuple(line.split("\t")) for line in lines}, work, "en")
    terms(data, work, "en")


def french(data, work):
    """The data has no French taxonomy, so parts of the wordnet are built again without the wordnet."""
    for name in ("food", "body", "artifact"):
        labels, parents = wordnet_tree(f"noun.{name}")
        links = {(labels[child], labels[parent]) for child, parent in parents.items()}
        hierarchy(f"fr_{name}", links, work, "fr", wordnet=False)
        for seed_lang in ("fr", "en"):
            placement(name, labels, parents, work, seed_lang)
    terms(data, work, "fr")


PARTS = {part.__name__: part for part in (english, french, language_model)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        PARTS[name](options.data, options.work)


if __name__ == "__main__":
    main()
