"""Builds the compact wordnet tables that the package ships.

    micromamba create -p build/nltk -c conda-forge --no-deps nltk_data
    python scripts/build_wordnets.py build/nltk/lib/nltk_data

Keeps the lemmas, hypernym links and part links of nouns and verbs from Princeton WordNet 3.0, and the French
(WOLF) and Italian (MultiWordNet) lemmas that the Open Multilingual Wordnet aligns with it. Glosses are left
out.

A sense's prior is proportional to its SemCor count plus 1 / its rank. French and Italian have neither, so a
sense there takes the mass of its synset's English words.
"""

import shutil
import sys
from pathlib import Path

import networkx as nx
import polars as pl
from selectolax.lexbor import LexborHTMLParser

from ontogrow.languages.registry import LANGUAGES

TARGET = Path(__file__).parents[1] / "src/ontogrow/lexicon/wordnets"
TRANSLATIONS = {code: each.translation.wordnet for code, each in LANGUAGES.items() if each.translation}
PARTS_OF_SPEECH = {"n": "noun", "v": "verb"}


def records(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]  # The licence is indented.


def read_synsets(folder: Path) -> pl.DataFrame:
    categories = [fields[1] for fields in records(folder / "lexnames")]
    rows = []
    for pos, suffix in PARTS_OF_SPEECH.items():
        for fields in records(folder / f"data.{suffix}"):
            end = 4 + 2 * int(fields[3], 16)
            pointers = [fields[i : i + 2] for i in range(end + 1, end + 1 + 4 * int(fields[end]), 4)]
            rows.append(
                {
                    "offset": f"{fields[0]}-{pos}",
                    "pos": pos,
                    "words": [word.replace("_", " ") for word in fields[4:end:2]],
                    "category": categories[int(fields[1])],
                    "parents": [f"{target}-{pos}" for kind, target in pointers if kind in ("@", "@i")],
                    "wholes": [f"{target}-{pos}" for kind, target in pointers if kind in ("#p", "#s")],
                    "named": any(kind == "@i" for kind, _ in pointers),
                }
            )
    numbers = {row["offset"]: number for number, row in enumerate(rows)}
    for row in rows:
        for link in ("parents", "wholes"):
            row[link] = [numbers[offset] for offset in row[link]]
    downward = nx.DiGraph((parent, number) for number, row in enumerate(rows) for parent in row["parents"])
    for number, row in enumerate(rows):
        row["breadth"] = 1 + (len(nx.descendants(downward, number)) if number in downward else 0)
    types = {"parents": pl.List(pl.UInt32), "wholes": pl.List(pl.UInt32), "breadth": pl.UInt32}
    return pl.DataFrame(rows, schema_overrides=types).with_row_index("synset")


def english_senses(folder: Path, synsets: pl.DataFrame) -> pl.DataFrame:
    rows = []
    for key, offset, order, count in records(folder / "index.sense"):
        lemma, _, rest = key.partition("%")
        if pos := {"1": "n", "2": "v"}.get(rest[0]):
            rows.append((lemma.replace("_", " "), f"{offset}-{pos}", int(count), int(count) + 1 / int(order)))
    usage = pl.DataFrame(rows, schema=["lemma", "offset", "count", "mass"], orient="row")
    return (
        synsets.select("synset", "offset", "pos", word="words")
        .explode("word")
        .with_columns(lemma=pl.col("word").str.to_lowercase(), rank=pl.int_range(pl.len()).over("synset"))
        .join(usage, on=["lemma", "offset"])
    )


def translated_senses(path: Path, english: pl.DataFrame) -> pl.DataFrame:
    lines = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    rows = [(line[0], line[2].replace("_", " ").replace("’", "'")) for line in lines if "lemma" in line[1]]
    masses = english.sort("synset", "rank").group_by("synset", "offset", "pos").agg(pl.col("mass").sum())
    return (
        pl.DataFrame(rows, schema=["offset", "word"], orient="row")
        .filter(~pl.col("word").is_in(["GAP!", "PSEUDOGAP!"]))
        .with_columns(lemma=pl.col("word").str.to_lowercase(), rank=pl.int_range(pl.len()).over("offset"))
        .join(masses, on="offset")
    )


def with_priors(senses: pl.DataFrame) -> pl.DataFrame:
    return (
        senses.sort("synset", "rank")
        .unique(["lemma", "synset"], keep="first", maintain_order=True)
        .select(
            "lemma",
            "pos",
            "synset",
            "word",
            weight=(pl.col("mass") / pl.col("mass").sum().over("pos", "lemma")).cast(pl.Float32),
            rank=pl.col("rank").cast(pl.UInt8),
        )
        .sort("pos", "lemma", -pl.col("weight"), "synset")
    )


def write(table: pl.DataFrame, name: str) -> None:
    table.write_parquet(TARGET / f"{name}.parquet", compression_level=19, statistics=False)


def main(nltk_data: Path) -> None:
    princeton, multilingual = nltk_data / "corpora/wordnet", nltk_data / "corpora/omw-1.4"
    synsets = read_synsets(princeton)
    english = english_senses(princeton, synsets)
    counts = english.group_by("synset").agg(pl.col("count").sum().cast(pl.UInt32))
    named = synsets.join(counts, on="synset").with_columns(name=pl.col("words").list.first()).sort("synset")
    write(named.select("pos", "name", "category", "parents", "named", "count", "breadth"), "synsets")
    wholes = synsets.select("synset", whole="wholes").explode("whole").drop_nulls()
    write(wholes.sort("synset", "whole"), "holonyms")
    write(with_priors(english), "lemmas-en")
    for lang, code in TRANSLATIONS.items():
        senses = translated_senses(multilingual / code / f"wn-data-{code}.tab", english)
        write(with_priors(senses), f"lemmas-{lang}")
    plurals = [[word.replace("_", " ") for word in fields[:2]] for fields in records(princeton / "noun.exc")]
    write(pl.DataFrame(plurals, schema=["plural", "lemma"], orient="row"), "plurals-en")

    shutil.copyfile(princeton / "LICENSE", TARGET / "LICENSE-WordNet.txt")
    shutil.copyfile(multilingual / "ita/LICENSE", TARGET / "LICENSE-MultiWordNet.txt")
    page = LexborHTMLParser((multilingual / "fra/LICENSE").read_text(encoding="latin-1"))
    lines = [line.strip() for line in page.css("body")[0].text().splitlines()]
    (TARGET / "LICENSE-WOLF.txt").write_text("\n".join(filter(None, lines)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
