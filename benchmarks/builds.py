"""Times whole builds through the command line, beside stock spaCy. Needs an idle machine.

A cold build starts from the cache that `ontogrow download` leaves. A warm one has seen the corpus's words.
"""

import argparse
import functools
import gzip
import json
import math
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import polars as pl
import psutil

from ontogrow import Project
from ontogrow.models.downloads import spacy_model
from ontogrow.user_cache import cache_dir


class Cost(NamedTuple):
    wall: float
    cpu: float
    memory: int  # The peak of all processes together, in MB.

    def __str__(self) -> str:
        return f"{self.wall:7.2f} s {self.cpu:7.2f} CPU-s {self.memory:6} MB"


def run(label: str, *arguments: object, cache: Path | None = None) -> Cost:
    environment = os.environ | ({"ONTOGROW_CACHE": str(cache)} if cache else {})
    before, start, peak = os.times(), time.perf_counter(), 0
    command = [sys.executable, "-m", "ontogrow", *map(str, arguments)]
    process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(
                peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
            )
            process.wait(0.01 if time.perf_counter() - start < 2 else 0.1)
    after, message = os.times(), process.stderr.read().decode()
    if process.wait():
        raise SystemExit(message)
    cost = Cost(time.perf_counter() - start, sum(after[2:4]) - sum(before[2:4]), peak >> 20)
    print(f"{label:44}{cost}", flush=True)
    return cost


def build(label: str, corpus: Path, project: Path, *options: object, cache: Path) -> Cost:
    shutil.rmtree(project, ignore_errors=True)
    return run(label, "build", corpus, "-o", project, *options, cache=cache)


@functools.cache
def downloaded(work: Path, lang: str) -> Path:
    """A cache with the user's models, and only the results that `download` computes."""
    folder = work.resolve() / f"downloaded-{lang}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for kept in cache_dir().iterdir():
        if kept.name != "results":
            (folder / kept.name).symlink_to(kept)
    run("download", "download", "--lang", lang, cache=folder)
    return folder


def cold_cache(work: Path, lang: str = "en") -> Path:
    folder = work.resolve() / "cache"
    shutil.rmtree(folder, ignore_errors=True)
    return shutil.copytree(downloaded(work, lang), folder, symlinks=True)


def lines(corpus: Path) -> list[str]:
    with gzip.open(corpus, "rt", encoding="utf-8") as file:
        return list(file)


def grow(name: str, corpus: Path, project: Path, *options: object, cache: Path) -> None:
    """A first build on all but 1% of the documents, and the rebuilds that follow."""
    records, growing = lines(corpus), project.with_suffix(".jsonl")
    growing.write_text("".join(records[: len(records) * 100 // 101]), encoding="utf-8")
    first = build(f"{name}, less 1%", growing, project, *options, cache=cache)
    same = run(f"{name}, nothing changed", "build", "-o", project, cache=cache)
    growing.write_text("".join(records), encoding="utf-8")
    more = run(f"{name}, 1% more", "build", "-o", project, cache=cache)
    for label, cost in (("nothing changed", same), ("1% more", more)):
        print(
            f"{label}: {cost.cpu / first.cpu:.1%} of the CPU time, {cost.wall / first.wall:.1%} of the wait"
        )


def stock(corpus: Path, share: int) -> float:
    """Stock spaCy's CPU time for the corpus, scaled up from every `share`-th document."""
    import spacy

    nlp = spacy.load(spacy_model("en_core_web_md"), exclude=["ner"])
    texts = [json.loads(line)["text"] for line in lines(corpus)]
    paragraphs = [paragraph for text in texts[::share] for paragraph in text.split("\n") if paragraph.strip()]
    start = time.process_time()
    for _ in nlp.pipe(paragraphs):
        pass
    return (time.process_time() - start) * sum(map(len, texts)) / sum(map(len, texts[::share]))


def news(corpora: Path, work: Path, share: int) -> None:
    corpus, project = corpora / "news_en.jsonl.gz", work / "news_en"
    one = build("news_en, one core, cold", corpus, project, "--jobs", 1, cache=cold_cache(work))
    two = build("news_en, two cores, cold", corpus, project, "--jobs", 2, cache=(cache := cold_cache(work)))
    warm = build("news_en, two cores, warm", corpus, project, "--jobs", 2, cache=cache)
    parse = stock(corpus, share)
    print(f"stock spaCy's parse: {parse:.0f} CPU-s")
    print(f"that against a build: {parse / two.cpu:.2f}× if cold, {parse / warm.cpu:.2f}× if warm")
    print(f"two cores against one: {one.wall / two.wall:.2f}×")


def rebuild(corpora: Path, work: Path, share: int) -> None:
    project, fresh, cache = work / "grown/news", work / "fresh/news", cold_cache(work)
    project.parent.mkdir(exist_ok=True)
    grow("news_en", corpora / "news_en.jsonl.gz", project, cache=cache)
    build("news_en, fresh", project.with_suffix(".jsonl"), fresh, cache=cache)
    same = all(path.read_bytes() == (project / path.name).read_bytes() for path in fresh.glob("*.ttl"))
    print(f"the rebuild {'equals' if same else 'DIFFERS FROM'} a fresh build")


def book(corpora: Path, work: Path, share: int) -> None:
    corpus, cache = corpora.with_name("textbooks") / "anatomy.jsonl.gz", cold_cache(work)
    cold, warm = (
        build(f"anatomy, {state}", corpus, work / "anatomy", cache=cache) for state in ("cold", "warm")
    )
    parse = stock(corpus, share)
    print(f"stock spaCy's parse: {parse:.0f} CPU-s")
    print(f"that against a build: {parse / cold.cpu:.2f}× if cold, {parse / warm.cpu:.2f}× if warm")


def recipes(corpora: Path, work: Path, share: int) -> None:
    build("recipes_small, cold", corpora / "recipes_small.jsonl.gz", work / "small", cache=cold_cache(work))
    costs = {}
    for name in ("recipes", "recipes_large"):
        cache = cold_cache(work)
        for state in ("cold", "warm"):
            costs[name, state] = build(
                f"{name}, {state}", corpora / f"{name}.jsonl.gz", work / name, cache=cache
            )
    for state in ("cold", "warm"):
        base, large = costs["recipes", state], costs["recipes_large", state]
        longer, larger = large.wall / base.wall, large.memory / base.memory
        print(f"ten times the text, {state}: {longer:.1f}× the time, {larger:.2f}× the memory")


def steps(corpora: Path, work: Path, share: int) -> None:
    """Where the time goes as a corpus grows, and what the cache takes."""
    for name in ("recipes", "recipes_large", "news_en"):
        project, starts = work / name, {}
        shutil.rmtree(project, ignore_errors=True)

        def note(step: str, done: int, total: int, starts: dict = starts) -> None:
            starts.setdefault(step, time.perf_counter())

        words = Project(project, progress=note).build(corpora / f"{name}.jsonl.gz").words
        marks = [starts["Reading"], starts["Parsing"], starts["Finding terms"], time.perf_counter()]
        reading, parsing, rest = (later - earlier for earlier, later in pairwise(marks))
        size = sum(path.stat().st_size for path in project.glob("cache/tables/parsed-*/*")) >> 20
        print(f"{name}: {words:,} words, {size} MB of parsed tables")
        print(f"  reading {reading:.1f} s, parsing {parsing:.1f} s, the rest {rest:.1f} s")
        shards = sorted(project.glob("cache/tables/parsed-*/candidates.parquet"))
        some = shards[: len(shards) // 4]
        forms = [pl.read_parquet(paths, columns=["form"]).n_unique() for paths in (some, shards)]
        growth = math.log(forms[1] / forms[0], len(shards) / len(some))
        print(f"  {forms[1]:,} distinct phrases, growing as words^{growth:.2f}")


def languages(corpora: Path, work: Path, share: int) -> None:
    for name, lang in (("news_fr", "fr"), ("codice_civile", "it")):
        build(f"{name}, cold", corpora / f"{name}.jsonl.gz", work / name, cache=cold_cache(work, lang))


PARTS = {part.__name__: part for part in (news, rebuild, book, recipes, steps, languages)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument(
        "--stock-share", type=int, default=1, help="time stock spaCy on one document in this many"
    )
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    for name in options.only:
        PARTS[name](options.data / "corpora", options.work, options.stock_share)


if __name__ == "__main__":
    main()
