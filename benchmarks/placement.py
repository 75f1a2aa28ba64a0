"""Takes a fifth of a seed's leaves out, gives them back as a glossary, and looks for their true parents."""

import argparse
import random
from pathlib import Path

import polars as pl
import pyoxigraph as ox

from ontogrow import Project
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.ontology.seed import read_seed

FOLDS = 5


def measure(source: Path, work: Path) -> tuple[int, float, float]:
    """Over all five fifths: the leaves, and the shares with a true parent first and in the first five."""
    tree = SeedTree(read_seed(source, "en"))
    inner = {parent for parents in tree.parents for parent in parents}
    leaves = [node for node in range(len(tree)) if tree.parents[node] and node not in inner]
    random.Random(1).shuffle(leaves)
    triples = list(ox.parse(path=source, format=ox.RdfFormat.RDF_XML, lenient=True))
    work.mkdir(parents=True, exist_ok=True)
    ranks = []
    for fold in range(FOLDS):
        held = leaves[fold::FOLDS]
        gone = {ox.NamedNode(tree.iris[node]) for node in held}
        seed, glossary = work / f"seed-{fold}.ttl", work / f"glossary-{fold}.txt"
        ox.serialize((t for t in triples if t.subject not in gone and t.object not in gone), seed)
        glossary.write_text("\n".join(tree.names[node][0] for node in held), encoding="utf-8")
        project = Project(work / str(fold))
        project.build(seed=seed, glossary=glossary, glossary_only=True, lang="en")
        placements = project.show("placements")
        for node in held:
            true = pl.col("parent_iri").is_in([tree.iris[parent] for parent in tree.parents[node]])
            ranks.append(placements.filter(true, concept=tree.names[node][0])["rank"].min())
    return len(ranks), ranks.count(1) / len(ranks), 1 - ranks.count(None) / len(ranks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    for name in ("symp.owl", "UAT.rdf"):
        leaves, first, five = measure(options.data / "ontologies" / name, options.work / f"placement-{name}")
        print(f"{name}: {leaves} leaves, first {first:.3f}, in five {five:.3f}")


if __name__ == "__main__":
    main()
