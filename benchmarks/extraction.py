"""Extraction through a whole build: the construction cases, the treebank guard and two checks on recipes.

    python benchmarks/extraction.py DATA [--work build/benchmarks] [--only cases treebanks recipes]

Each sentence is a document of its own. The guard is the F1 of (verb, head) pairs, beside stock spaCy.
"""

import argparse
import gzip
import json
import re
from collections import defaultdict
from pathlib import Path

import polars as pl

from ontogrow import Project

CASES = Path(__file__).parents[1] / "tests" / "syntax" / "cases"
TREEBANKS = {"en": "en_ewt", "fr": "fr_gsd", "it": "it_isdt"}


def objects(corpus, lang, folder):
    project = Project(folder)
    project.build(corpus, lang=lang)
    return project.show("mentions").filter(role="object")


def objects_by_sentence(sentences, lang, folder):
    corpus = folder.with_suffix(".jsonl")
    corpus.parent.mkdir(parents=True, exist_ok=True)
    corpus.write_text("".join(json.dumps({"id": str(i), "text": s}) + "\n" for i, s in enumerate(sentences)))
    found = defaultdict(list)  # Keyed by text, since a repeated document is read only once.
    for row in objects(corpus, lang, folder).iter_rows(named=True):
        found[sentences[int(row["document"])]].append(row)
    return [found[sentence] for sentence in sentences]


def cases(_, work):
    table = pl.concat(
        pl.read_csv(path, separator="\t", quote_char=None).with_columns(file=pl.lit(path.name))
        for path in (CASES / "constructions.tsv", CASES / "variations.tsv")
    )
    for (lang,), rows in table.fill_null("").group_by("lang", maintain_order=True):
        found = objects_by_sentence(rows["sentence"].to_list(), lang, work / f"cases_{lang}")
        right = [
            {f"{m['verb'].replace(' ', '_')}:{m['head']}" for m in mentions if not m["negated"]}
            == set(expected.split())
            for mentions, expected in zip(found, rows["objects"], strict=True)
        ]
        for (file,), part in rows.with_columns(right=pl.Series(right)).group_by("file", maintain_order=True):
            print(f"{file} {lang}: {part['right'].sum()} of {len(part)}")


def pairs(tokens):
    """The guard's rule, on (lemma, part of speech, dependency, head's index)."""
    found = set()
    for lemma, pos, dep, head in tokens:
        while dep == "conj":
            dep, head = tokens[head][2:]
        if pos == "NOUN" and dep in ("obj", "dobj", "nsubj:pass", "nsubjpass") and tokens[head][1] == "VERB":
            found.add((tokens[head][0].lower(), lemma.lower()))
    return found


def read_treebank(path):
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n")]
        tokens = [(row[2], row[3], row[7], int(row[6]) - 1) for row in rows if row[0].isdigit()]
        yield re.search("^# text = (.*)", block, re.MULTILINE)[1], pairs(tokens)


def f1(gold, found):
    right = sum(len(a & b) for a, b in zip(gold, found, strict=True))
    return 2 * right / (sum(map(len, gold)) + sum(map(len, found)))


def treebanks(data, work):
    from ontogrow.models.catalogue import models_for
    from ontogrow.models.downloads import spacy_model
    from ontogrow.syntax.engine.stock import load_pipeline

    for lang, name in TREEBANKS.items():
        sentences, gold = zip(*read_treebank(data / "treebanks" / f"{name}-ud-dev.conllu"), strict=True)
        parses = load_pipeline(spacy_model(models_for(lang).parser, None)).pipe(sentences)
        stock = [pairs([(t.lemma_, t.pos_, t.dep_, t.head.i) for t in parse]) for parse in parses]
        found = objects_by_sentence(sentences, lang, work / name)
        ours = [{(m["verb"].split()[0], m["head"]) for m in mentions} for mentions in found]
        print(f"{name}: F1 {f1(gold, ours):.3f}; stock spaCy {f1(gold, stock):.3f}")


def recipes(data, work):
    corpus = data / "corpora" / "recipes.jsonl.gz"
    found = objects(corpus, "en", work / "recipes")
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        texts = {json.loads(line)["text"] for line in lines}
    for verb, head, wording in (("preheat", "oven", "preheat (the )?oven"), ("bake", "soda", "baking soda")):
        written = sum(len(re.findall(wording, text, re.IGNORECASE)) for text in texts)
        print(f"{verb} takes {head} {len(found.filter(verb=verb, head=head))} times; {wording!r}: {written}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cases, treebanks, recipes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    for name in options.only:
        parts[name](options.data, options.work)
