"""Organises glossaries with no corpus and compares their direct edges with the true ones.

With --sample CORPUS, prints random edges of that corpus's hierarchy instead, to be read and labelled.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import networkx as nx
import polars as pl

from ontogrow import Project
from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import Node
from ontogrow.languages.heads import head_phrases
from ontogrow.lexicon.wordnet import load_wordnet
from ontogrow.ontology.seed import read_seed

Edges = set[tuple[str, str]]


def branch(graph: nx.DiGraph, root: object) -> nx.DiGraph:
    return graph.subgraph(nx.ancestors(graph, root) | {root})


def taxonomies(data: Path) -> Iterator[tuple[str, list[str], Edges]]:
    for name in ("food", "science"):
        terms = (data / "taxonomies" / f"{name}_terms.txt").read_text(encoding="utf-8").splitlines()
        lines = (data / "taxonomies" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
        yield name, terms, {tuple(line.lower().split("\t")) for line in lines}
    for file, roots in {
        "symp.owl": ["symptom"],
        "UAT.rdf": ["stellar astronomy", "interstellar medium", "solar physics", "cosmology"],
    }.items():
        seed = read_seed(data / "ontologies" / file, "en")
        labels = dict(seed.entities.select("iri", pl.col("label").str.to_lowercase()).iter_rows())
        graph = nx.DiGraph((labels[low], labels[high]) for low, high in seed.edges["child", "parent"].rows())
        for root in roots:
            yield root, sorted(branch(graph, root)), set(branch(graph, root).edges)
    wordnet = load_wordnet("en")
    kinds = wordnet.synsets.filter(~pl.col("named")).select("synset", "parents").explode("parents")
    graph = nx.DiGraph(kinds.drop_nulls().rows())
    for root in ("musical instrument", "furniture", "crime"):
        below = branch(graph, wordnet.senses(root)[0].synset)
        named = nx.relabel_nodes(below, lambda synset: wordnet.words(synset)[0].lower())
        yield f"wordnet {root}", sorted(named), {(a, b) for a, b in named.edges if a != b}


def figures(found: Edges, true: Edges) -> str:
    hits = len(found & true)
    return f"{2 * hits / (len(found) + len(true)):.3f} (P {hits / len(found):.2f}, R {hits / len(true):.2f})"


def edges(project: Project) -> pl.DataFrame:
    return project.show("concepts").filter(pl.col("parent") != "").sort("concept", "parent")


def compare(data: Path, work: Path) -> None:
    work.mkdir(parents=True, exist_ok=True)
    for name, terms, true in taxonomies(data):
        glossary = work / f"{name}.txt"
        glossary.write_text("\n".join(terms), encoding="utf-8")
        places = Names([Node(term) for term in terms], "en").kinds((term, None) for term in terms)
        heads = {(term, terms[rows[1]]) for term, rows in zip(terms, places, strict=True) if rows[1:]}
        line = f"{name}: {len(terms)} terms; F1 of heads alone {figures(heads, true)}"
        for wordnet in (False, True):
            project = Project(work / f"{name}-{wordnet}")
            project.build(glossary=glossary, glossary_only=True, lang="en", wordnet=wordnet)
            found = set(edges(project).select(pl.col("concept", "parent").str.to_lowercase()).rows())
            line += f"; {'with' if wordnet else 'without'} the wordnet {figures(found, true)}"
        print(line)


def sample(corpus: Path, work: Path) -> None:
    project = Project(work / corpus.name.partition(".")[0])
    project.build(corpus)
    table = edges(project)
    modifier = pl.Series(
        [parent in head_phrases(child, "en") for child, parent in table["concept", "parent"].rows()]
    )
    for title, part in (("Drop a modifier", table.filter(modifier)), ("Others", table.filter(~modifier))):
        print(f"{title}: {len(part)} edges")
        for child, parent in part.sample(min(100, len(part)), seed=1).select("concept", "parent").rows():
            print(f"  every {child} is a {parent}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument("--sample", metavar="CORPUS")
    options = parser.parse_args()
    if options.sample:
        sample(options.data / "corpora" / f"{options.sample}.jsonl.gz", options.work)
    else:
        compare(options.data, options.work / "glossaries")


if __name__ == "__main__":
    main()
