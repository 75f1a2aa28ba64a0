"""Fits the models of `concepts.parents`: is the child a kind of the parent, and is it the nearest one?

The examples come from the ontologies in `tables/`, whose links are the labels, and from the builds of the
books in `textbooks/`, for which `parents.tsv` holds model-labelled pairs.
"""

import tempfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import networkx as nx
import numpy as np
import polars as pl

from ontogrow import Project
from ontogrow.concepts.evidence.features import pair_features
from ontogrow.concepts.evidence.nodes import Node, Sources
from ontogrow.concepts.evidence.pairs import PAIR
from ontogrow.concepts.evidence.profiles import Usage
from ontogrow.concepts.hierarchy import Verbs, survey
from ontogrow.concepts.parents import BY_SORT
from ontogrow.lexicon.wordnet import load_wordnet
from ontogrow.models.lexicon import Lexicon
from ontogrow.pipeline.steps.concepts import sources
from ontogrow.pipeline.wiring import call
from ontogrow.settings import Settings
from training.boosting import fit_trees
from training.broad import KINDS

LABELS = Path(__file__).with_suffix(".tsv")
MAX_CLASSES = 4000  # Of a larger ontology, some branches are taken.
EVEN_CLASSES = 1400  # A larger ontology counts for no more than one of this size.
HIDDEN_SHARE = 0.25  # Of a seed's leaves, which are then placed in the rest.
MANUAL_CHILDREN = 120  # With their parents, these make the vocabulary of a short manual,
MANUAL_SHRINKAGE = 15  # whose terms are this many times rarer.
BOOK_WEIGHT = 2.0  # A book has far fewer labelled pairs than an ontology.
EASY_SHARE = 0.08  # Of the false pairs that the first guess did not make, only these are kept.
BINS = 31
NO_FEATURES = ("child", "parent", "statement", "true", "direct", "task", "edges", "weight")
TREES = {
    "max_iter": 230,
    "max_leaf_nodes": 64,
    "max_bins": BINS,
    "learning_rate": 0.07,
    "min_samples_leaf": 40,
    "l2_regularization": 20,
    "max_features": 0.2,
}
BROAD_FEATURES = (
    *(f"broad_{view}" for view in ("own", "head_family", "company", "family", "stated", "usage", "senses")),
    *("broad_pooled", "broad_share", "wordnet", "wordnet_usual"),
)
BROAD_TREES = {
    "max_depth": 2,
    "max_iter": 200,
    "learning_rate": 0.06,
    "l2_regularization": 3,
    "max_features": 0.4,
    "monotonic_cst": dict.fromkeys(BROAD_FEATURES, 1) | {"broad_share": -1},
}


def fit(data: Path, output: Path, leave_out: Collection[str] = ()) -> None:
    lexicon, examples = Lexicon("en"), {}
    for path in sorted((data / "tables").glob("*.tsv.gz")):
        if (name := path.name.partition(".")[0]) not in leave_out:
            examples[name] = ontology_examples(path, lexicon)
    for name in sorted(set(read_labels()["field"]) - set(leave_out)):
        folder = data / "textbooks" / name
        with tempfile.TemporaryDirectory() as scratch:
            project = Project(Path(scratch) / name)
            # With no room for a class, the build does not need the model that is being fitted.
            project.build(
                folder if folder.is_dir() else folder.with_suffix(".jsonl.gz"), lang="en", max_classes=1
            )
            built = project.snapshot()
            verbs = Verbs(built["relations"], built["clusters"], built["complementary"])
            examples[name] = book_examples(name, call(built, sources), verbs, lexicon)
    fit_examples(examples, output)


def fit_examples(examples: Mapping[str, pl.DataFrame], output: Path) -> None:
    table = pl.concat(examples.values(), how="diagonal_relaxed")
    output.mkdir(parents=True, exist_ok=True)
    broad = table.filter(BY_SORT, task="book")
    model = fit_trees(broad, BROAD_FEATURES, broad["true"].to_numpy(), **BROAD_TREES)
    (output / "parents-broad.onnx").write_bytes(model)

    features = [name for name in table.columns if name not in NO_FEATURES and table[name].count()]
    easy = ~pl.col("true") & (pl.col("guess") == 0) & ~pl.col("task").is_in(["book", "manual"])
    share = table.select(pl.when(easy).then(EASY_SHARE).otherwise(1.0) * pl.col("weight").clip(0, 1))
    share = share.to_series().to_numpy()
    table = table.with_columns(pl.col("weight") / share).filter(
        np.random.default_rng(0).random(len(table)) < share
    )
    table = table.with_columns(coarse(table[name]) for name in features)
    for name, label in (("parents", "true"), ("parents-nearest", "direct")):
        labels, weights = table[label].to_numpy(), table["weight"].to_numpy()
        model = fit_trees(table, features, labels, weights, **TREES)
        (output / f"{name}.onnx").write_bytes(model)


def coarse(values: pl.Series) -> pl.Series:
    """Each value moved to the nearest of a few quantiles, since the fitter is slow to find weighted ones."""
    known = values.drop_nulls().to_numpy()
    rarer = known[known != np.median(known)]  # Most of a sparse feature's values are the same.
    marks = np.quantile(rarer, np.linspace(0, 1, BINS - 1), method="nearest") if len(rarer) else []
    marks = np.unique([np.median(known), *marks])
    nearest = marks[np.searchsorted((marks[1:] + marks[:-1]) / 2, values.fill_null(0).to_numpy())]
    return pl.Series(values.name, np.where(values.is_null(), np.nan, nearest), pl.Float32)


def read_labels() -> pl.DataFrame:
    return pl.read_csv(LABELS, separator="\t", quote_char=None)


def book_examples(name: str, sources: Sources, verbs: Verbs, lexicon: Lexicon) -> pl.DataFrame:
    """A book's labelled pairs: among all its classes, and among as few as a short manual would have."""
    field = survey(sources, verbs, lexicon, glossary_only=False, max_classes=Settings().max_classes)
    rows = {node.label.lower(): row for row, node in enumerate(field.nodes)}
    # A parent in brackets is a broad kind, under whichever name the book has for it.
    pairs = pair_features(field.nodes, range(len(field.nodes)), lexicon, field.usage)
    kinds = pairs.drop_nulls("broad_name").unique("parent")["broad_name", "parent"]
    names = {f"[{KINDS[int(kind)]}]": field.nodes[row].label.lower() for kind, row in kinds.rows()}
    labels = (
        read_labels()
        .filter(field=name)
        .with_columns(pl.col("parent").replace(names))
        .filter(pl.col("child").is_in(list(rows)), pl.col("parent").is_in(list(rows)))
        .unique(PAIR, keep="first", maintain_order=True)
    )

    def labelled(nodes: Sequence[Node], pairs: pl.DataFrame, wanted: pl.DataFrame) -> pl.DataFrame:
        texts = pl.Series([node.label.lower() for node in nodes])
        named = pairs.with_columns(texts.gather(pairs[end]).alias(end) for end in PAIR)
        return named.join(wanted, on=PAIR, maintain_order="left")

    examples = [labelled(field.nodes, pairs, labels).with_columns(task=pl.lit("book"))]
    children = labels["child"].unique().sort().shuffle(0)
    for start in range(0, len(children), MANUAL_CHILDREN):
        wanted = labels.filter(pl.col("child").is_in(children[start : start + MANUAL_CHILDREN].implode()))
        kept = sorted({rows[label] for label in (*wanted["child"], *wanted["parent"])})
        nodes = [
            replace(node, count=1 + (node.count or 0) // MANUAL_SHRINKAGE, kinds=node.kinds[:3], wholes=())
            for node in (field.nodes[row] for row in kept)
        ]
        usage = field.usage and Usage(field.usage.slots[kept], field.usage.groups[kept])
        pairs = pair_features(nodes, range(len(nodes)), lexicon, usage)
        examples.append(labelled(nodes, pairs, wanted).with_columns(task=pl.lit("manual")))
    link = pl.col("link")
    return (
        pl.concat(examples)
        .with_columns(true=link != "false", direct=link == "nearest", weight=BOOK_WEIGHT)
        .drop(*PAIR, "field", "link")
    )


def read_ontology(path: Path) -> tuple[pl.DataFrame, "nx.DiGraph[int]"]:
    """The classes, and a graph with an arc from each row to its parents' rows."""
    table = pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False).fill_null("")
    table = table.unique("label", keep="first", maintain_order=True)
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(table["label"])
    links = table.select("label", pl.col("parents").str.split("|")).explode("parents")
    graph.add_edges_from(links.filter(pl.col("parents").is_in(table["label"].implode())).rows())
    for tangle in list(nx.strongly_connected_components(graph)):  # A cycle says nothing of what is a kind.
        graph.remove_edges_from([(low, high) for low in tangle for high in tangle])
    kept: set[str] = set()
    for label in table["label"].shuffle(0):
        if len(kept) < MAX_CLASSES:
            kept |= {label, *nx.descendants(graph, label)}
    table = table.filter(pl.col("label").is_in(kept))
    rows = {label: row for row, label in enumerate(table["label"])}
    return table, nx.relabel_nodes(graph.subgraph(kept), rows)


def ontology_examples(path: Path, lexicon: Lexicon) -> pl.DataFrame:
    """The pairs of an ontology as a list of labels, as a glossary with definitions, and as a seed."""
    table, graph = read_ontology(path)
    rows, chance = range(len(table)), np.random.default_rng(0).random(len(table))
    hidden = [row for row in rows if not graph.in_degree(row) and chance[row] < HIDDEN_SHARE]
    entries = list(zip(table["label"], table["synonyms"], table["definition"], strict=True))
    seed = [
        Node(label, [s for s in synonyms.split("|") if s][:3], parents=sorted(graph[row]))
        for row, (label, synonyms, _) in enumerate(entries)
    ]
    for row in hidden:
        label, _, definition = entries[row]
        seed[row] = Node(label, definition=definition if row % 3 == 0 else "")
    # The classes that the wordnet lists make a glossary of everyday words, with the links that they imply.
    listed = [row for row in rows if entries[row][0] in load_wordnet("en")]
    everyday = nx.transitive_reduction(nx.transitive_closure_dag(graph).subgraph(listed))
    everyday = nx.relabel_nodes(everyday, {row: place for place, row in enumerate(listed)})
    linked = [place for place, parents in sorted(everyday.out_degree) if parents]
    tasks = {
        "labels": ([Node(label) for label, *_ in entries], rows, graph),
        "definitions": ([Node(label, definition=text) for label, _, text in entries], rows, graph),
        "seed": (seed, hidden, graph),
        "everyday": ([Node(entries[row][0]) for row in listed], range(len(listed)), everyday),
    }
    examples = []
    for task, (nodes, children, links) in tasks.items():
        pairs = pair_features(nodes, children, lexicon)
        if task == "everyday":  # A class that lost all its ancestors is no example of a top-level one.
            pairs = pairs.filter(pl.col("child").is_in(linked))
        ends, above = pairs["child", "parent"].rows(), {row: nx.descendants(links, row) for row in children}
        examples.append(
            pairs.with_columns(
                direct=pl.Series([links.has_edge(*pair) for pair in ends], dtype=pl.Boolean),
                true=pl.Series([parent in above[child] for child, parent in ends], dtype=pl.Boolean),
                task=pl.lit(task),
                weight=1.0 if task == "everyday" else min(1.0, EVEN_CLASSES / len(table)),
                edges=sum(len(links[row]) for row in children),
            )
        )
    return pl.concat(examples)
