"""Parsing and extraction beside stock spaCy on one core: CPU time, and the share of tokens analysed alike.

    python benchmarks/parsing.py DATA [--words 300000] [--corpus news_en]

Both sides take the same paragraphs, a batch at a time and in turn. Loading is timed apart, with a
first document that makes each side open its dictionaries.
"""

import argparse
import gzip
import json
import os
from collections import Counter
from pathlib import Path
from time import process_time

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"):
    os.environ[variable] = "1"

CORPORA = {"news_en": "en", "recipes": "en", "news_fr": "fr", "codice_civile": "it"}
BATCH_WORDS = 50_000
COMPARED = ["arc", "pos", "tag", "morph", "lemma"]


def batches(path, words):
    batch, size = [], 0
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for number, line in enumerate(lines):
            text = json.loads(line)["text"]
            batch.append((number, text))
            size += len(text.split())
            if size >= min(BATCH_WORDS, words):
                yield batch
                batch, size, words = [], 0, words - size
            if words <= 0:
                break
    if batch:
        yield batch


def alike(stock, ours):
    """How many of stock's tokens we have too, with the same value of each of COMPARED."""
    import polars as pl

    arc = pl.struct("dep", head=pl.col("start").gather("head"))
    stock, ours = stock.with_columns(arc=arc), ours.with_columns(arc=arc)
    return {name: len(stock.join(ours, on=["piece", "start", "text", name], how="semi")) for name in COMPARED}


def measure(path, lang, words):
    from ontogrow.models.catalogue import models_for
    from ontogrow.models.downloads import spacy_model
    from ontogrow.syntax.engine.stock import load_pipeline, token_table
    from ontogrow.syntax.extraction.extract import extract
    from ontogrow.syntax.parser import load_parser, open_pipeline
    from ontogrow.syntax.pieces import cut

    seconds, same, tokens = Counter(), Counter(), 0

    def timed(name, function, *arguments):
        start = process_time()
        result = function(*arguments)
        seconds[name] += process_time() - start
        return result

    folder = spacy_model(models_for(lang).parser)
    nlp = timed("stock load", load_pipeline, folder)
    parser = open_pipeline(folder)  # Apart from extract's, so that neither warms the other's memory.
    load_parser.cache_clear()
    timed("load", load_parser, lang, None)
    (first, *rest), *later = batches(path, words)
    timed("stock load", list, nlp.pipe(cut([first])["text"].to_list()))
    timed("load", extract, [first], lang, None)
    for docs in (rest, *later):
        texts = cut(docs)["text"].to_list()
        stock = token_table(timed("stock", list, nlp.pipe(texts)))
        same.update(alike(stock, timed("parse", parser.parse, texts)))
        timed("parse and extract", extract, docs, lang, None)
        tokens += len(stock)
    print(f"{path.name}: {tokens:,} tokens")
    print(f"  loads in {seconds['load']:.2f} s; stock in {seconds['stock load']:.2f} s, imports aside")
    for name in ("stock", "parse", "parse and extract"):
        rate, ratio = tokens / seconds[name], seconds["stock"] / seconds[name]
        print(f"  {name:18}{seconds[name]:7.1f} s {rate:9,.0f} tokens/s {ratio:5.1f}×")
    print("  as stock:", ", ".join(f"{name} {same[name] / tokens:.3%}" for name in COMPARED))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path, help="the folder that holds corpora/")
    parser.add_argument("--words", type=int, default=300_000, help="the sample's size in each corpus")
    parser.add_argument("--corpus", choices=CORPORA, action="append", help="default: all")
    options = parser.parse_args()
    for name in options.corpus or CORPORA:
        measure(options.data / "corpora" / f"{name}.jsonl.gz", CORPORA[name], options.words)


if __name__ == "__main__":
    main()
