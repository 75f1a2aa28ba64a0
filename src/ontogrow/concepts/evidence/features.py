"""Gathers the candidate parents of some nodes, with all the evidence for each as columns of numbers."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.broad import BroadKinds
from ontogrow.concepts.evidence.defining import Definitions
from ontogrow.concepts.evidence.likeness import Likeness, centre, nearest
from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import PAIR, as_matrix, best_pairs, cells, dots, pair_table
from ontogrow.concepts.evidence.profiles import Usage, usage_features
from ontogrow.concepts.evidence.stated import stated_pairs
from ontogrow.concepts.evidence.wording import Wording, head_pairs
from ontogrow.concepts.evidence.wordnet import Senses
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.matrices import scaled

# Evidence that is 0, and not unknown, for a pair that lacks it.
_COUNTED = ("head", "synonym_head", "ending", "genus", "defined_as", "patterns", "examples")
# Features that are also given as their distance from the child's best candidate.
_COMPARED = (
    *("meaning", "wordnet_near", "parent_covered", "defined_as"),
    *("genus_meaning", "both_meaning", "both_cover"),
)
# Features that tell whether the child has any candidate with such evidence.
_RIVALS = ("head", "defined_as", "patterns", "wordnet")


def pair_features(
    nodes: Sequence[Node], children: Sequence[int], lexicon: Lexicon, usage: Usage | None = None
) -> pl.DataFrame:
    """A row for each child and candidate parent, sorted by both."""
    size, names = len(nodes), Names(nodes, lexicon.lang)
    vectors = centre(lexicon.embedder.embed([node.label for node in nodes]))
    heads, stated = head_pairs(nodes, children, names), stated_pairs(nodes, children, names)
    wording = Wording(nodes, children, names)
    definitions = Definitions(nodes, children, names, vectors, lexicon)
    neighbours = nearest(vectors, vectors, children)

    said = as_matrix(definitions.mentions, pl.col("genus"), size)
    said += as_matrix(stated, pl.col("stated_share") * (pl.col("stated_nearest") == 1), size)
    senses = Senses(nodes, children, said, neighbours.power(3), lexicon)
    headed = as_matrix(heads, pl.col("head") == 1, size)
    tree = _first_tree(nodes, said + headed + as_matrix(senses.candidates(2), pl.lit(1), size) * senses.near)
    likeness = Likeness(vectors, neighbours, tree, children)
    links = {
        "company": neighbours.power(3),
        "family": sparse.csr_array((tree + tree @ tree).T),
        "stated": said,
    }
    broad = BroadKinds(nodes, names, links, senses.readings, usage, lexicon)

    offers = [heads, stated, definitions.candidates(), likeness.candidates(), senses.candidates(6)]
    offers += [broad.candidates(), best_pairs(wording.included, 10)]
    pairs = pl.concat(offer.select(PAIR) for offer in offers).filter(
        pl.col("child") != pl.col("parent"),
        pl.col("child").is_in(list(children)),
        pl.col("parent").is_in([row for row, node in enumerate(nodes) if node.can_be_parent]),
    )
    if (pairs := pairs.unique().sort(PAIR)).is_empty():
        return pairs
    child, parent = pairs["child"].to_numpy(), pairs["parent"].to_numpy()

    counts, included = np.array([node.count or np.nan for node in nodes]), wording.included
    termhood = np.array([node.termhood or np.nan for node in nodes])
    columns = {
        **wording.features(child, parent),
        **definitions.features(child, parent, wording),
        **senses.features(child, parent),
        **likeness.features(child, parent),
        **broad.features(child, parent),
        **usage_features(usage, tree, child, parent),
        "stated_above": cells(said @ tree, child, parent),
        "parent_said": said.sum(axis=0)[parent] - cells(said, child, parent),
        # "Sepal epidermis" goes under "phyllome epidermis" if a sepal is a phyllome.
        "analogy": dots((included @ tree) - (included @ tree) * included, included, child, parent),
        "parent_placed": np.array([bool(node.parents) for node in nodes])[parent],
        "child_kinds": np.array([len(node.kinds) for node in nodes])[child],
        "child_count": counts[child],
        "parent_count": counts[parent],
        "child_termhood": termhood[child],
        "parent_termhood": termhood[parent],
        "count_ratio": counts[parent] / counts[child],
    }
    table = pairs.with_columns(
        pl.Series(name, np.asarray(each, np.float32)) for name, each in columns.items()
    )
    for evidence in (heads, stated, definitions.mentions):
        table = table.join(evidence, on=PAIR, how="left", maintain_order="left")
    # A part is no kind of its whole, and a non-vascular leaf no vascular leaf, though it has all its words.
    wholes = pair_table((child, whole) for child in children for whole in nodes[child].wholes)
    denied = (pl.col("denied") * pl.col("included") > 0) & ~pl.col("genus").fill_null(False)
    table = table.join(wholes, on=PAIR, how="anti", maintain_order="left").filter(
        ~denied | (pl.col("head") > 0)
    )
    return _compared(table.with_columns(pl.exclude(PAIR).cast(pl.Float32).fill_nan(None)))


def _first_tree(nodes: Sequence[Node], guesses: sparse.csr_array) -> sparse.csr_array:
    """The known links, and for each other node its guesses, whose weights come to 1 at most."""
    known = pair_table((row, parent) for row, node in enumerate(nodes) for parent in node.parents)
    tree = as_matrix(known.unique(), pl.lit(1), len(nodes))
    return tree + scaled(guesses, (tree.sum(axis=1) == 0) / np.maximum(guesses.sum(axis=1), 1))


def _compared(table: pl.DataFrame) -> pl.DataFrame:
    return table.with_columns(pl.col(_COUNTED).fill_null(0)).with_columns(
        *((pl.col(name) - pl.max(name).over("child")).alias(f"{name}_lead") for name in _COMPARED),
        *(pl.max(name).over("child").alias(f"best_{name}") for name in _RIVALS),
        meaning_rank=pl.col("meaning").rank("min", descending=True).over("child"),
        # How many of the four independent kinds of evidence speak for the pair.
        agreement=pl.sum_horizontal(
            pl.col("head") > 0,
            pl.col("genus") + pl.col("defined_as") + pl.col("patterns") > 0,
            pl.col("compounds").is_not_null(),
            pl.col("wordnet_any_sense") > 0,
        ),
    )
