"""Statements through a whole build: the construction cases, and samples to read.

    python benchmarks/statements.py cases FILE.tsv [--glossary]
    python benchmarks/statements.py sample PROJECT [--size 100]

The cases of one language are one corpus, a document each. With `--glossary` the nouns of the expected
statements are given as terms, and only proposed statements count; without it, candidates count too.
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

import polars as pl

from ontogrow import Project


def cases(options):
    table = pl.read_csv(options.path, separator="\t", quote_char=None)
    right = 0
    for (lang,), rows in table.group_by("lang", maintain_order=True):
        wanted = [set(cell.split("; ")) - {"-"} for cell in rows["statements"]]
        with tempfile.TemporaryDirectory() as folder:
            found = _build(Path(folder), lang, rows["sentence"], wanted if options.glossary else None)
        for index, (sentence, expected) in enumerate(zip(rows["sentence"], wanted, strict=True)):
            got = found[f"{index}.txt"]
            if {statement.lower() for statement in got} == {statement.lower() for statement in expected}:
                right += 1
            else:
                print(f"{sentence}  ->  {'; '.join(sorted(got)) or '-'}")
    print(f"{right} of {len(table)} exactly right")


def _build(folder, lang, sentences, expected):
    """The statements of each document."""
    (folder / "corpus").mkdir()
    for index, sentence in enumerate(sentences):
        (folder / "corpus" / f"{index}.txt").write_text(sentence, encoding="utf-8")
    settings = {}
    if expected:
        terms = {term for statements in expected for each in statements for term in each.split("|")[::2]}
        settings["glossary"] = folder / "glossary.csv"
        pl.DataFrame({"term": sorted(terms)}).write_csv(settings["glossary"])
    project = Project(folder / "project")
    project.build(folder / "corpus", lang=lang, jobs=1, **settings)
    found = defaultdict(set)
    for row in project.show("statements").explode("documents").iter_rows(named=True):
        if row["status"] == "proposed" or not expected:
            found[row["documents"]].add("|".join((row["subject"], row["predicate"], row["object"])))
    return found


def sample(options):
    proposed = Project(options.path).show("statements").filter(status="proposed")
    drawn = proposed.sample(min(options.size, len(proposed)), seed=0, shuffle=True)
    print(drawn.select("subject", "predicate", "object", "sentence").write_csv(separator="\t"), end="")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (cases, sample)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("path", type=Path)
    parser.add_argument("--glossary", action="store_true")
    parser.add_argument("--size", type=int, default=100)
    options = parser.parse_args()
    parts[options.part](options)
