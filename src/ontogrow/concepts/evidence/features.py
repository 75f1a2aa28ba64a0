"""Gathers the candidate parents of some nodes, with all the evidence for each as columns of numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.likeness import Likeness, centre, nearest
from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import DEFINITION, Node
from ontogrow.concepts.evidence.pairs import PAIR, as_matrix, best_pairs, cells, dots, pair_table
from ontogrow.concepts.evidence.stated import first_phrase, mention_pairs, openings, part_pairs, stated_pairs
from ontogrow.concepts.evidence.wording import Wording, head_pairs
from ontogrow.concepts.evidence.wordnet import Senses
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.matrices import scaled, shares
from ontogrow.numeric.vectors import unit

_OPENING_WORDS = 6
_MENTIONS = 5
# Features that are also given as their distance from the child's best candidate.
_COMPARED = (
    "meaning",
    "family",
    "vote",
    "wordnet_near",
    "parent_covered",
    "defined_as",
    "opening_covers",
    "genus_meaning",
    "both_meaning",
    "both_cover",
)
# Features that tell whether the child has any candidate with such evidence.
_RIVALS = ("head", "genus", "defined_as", "patterns", "wordnet")


class Usage(NamedTuple):
    """How a corpus's verbs treat the nodes. Each matrix has a row for each node."""

    slots: sparse.csr_array  # The verb slots that it fills, as a vector no longer than 1.
    groups: sparse.csr_array  # The groups of a verb cluster's objects that it is in.


def pair_features(
    nodes: Sequence[Node], children: Sequence[int], lexicon: Lexicon, usage: Usage | None = None
) -> pl.DataFrame:
    """A row for each child and candidate parent, sorted by both."""
    size, names = len(nodes), Names(nodes, lexicon.lang)
    texts = openings(nodes, children, names)
    heads, mentions = head_pairs(nodes, children, names), mention_pairs(texts, names)
    stated, wording = stated_pairs(nodes, children, names), Wording(nodes, children, names)
    vectors = centre(lexicon.embedder.embed([node.label for node in nodes]))
    genera = [
        next((kind.phrase for kind in node.kinds if kind.pattern == DEFINITION), first_phrase(words, names))
        for node, words in zip(nodes, texts, strict=True)
    ]
    with_genus = [row for row in children if genera[row]]
    genus_vectors = np.zeros_like(vectors)
    genus_vectors[with_genus] = lexicon.embedder.embed([genera[row] for row in with_genus])
    both = unit(genus_vectors + vectors)
    neighbours = nearest(vectors, vectors, children)

    said = as_matrix(mentions, pl.col("genus"), size) + as_matrix(
        stated, pl.col("stated_share") * (pl.col("stated_nearest") == 1), size
    )
    senses = Senses(nodes, children, said, neighbours.power(3), lexicon)
    guesses = said + as_matrix(heads, pl.col("head") == 1, size)
    guesses += (
        as_matrix(best_pairs(senses.near, 2).filter(pl.col("child") != pl.col("parent")), pl.lit(1), size)
        * senses.near
    )
    known = pair_table((row, parent) for row, node in enumerate(nodes) for parent in node.parents)
    tree = as_matrix(known.unique(), pl.lit(1), size)
    placed = tree.sum(axis=1) > 0
    tree += scaled(guesses, ~placed / np.maximum(guesses.sum(axis=1), 1))
    likeness = Likeness(vectors, neighbours, tree, children)

    offers = [heads, stated, mentions.filter(pl.col("mention_rank") < _MENTIONS), likeness.candidates()]
    offers += [best_pairs(wording.included, 10), best_pairs(senses.near, 6)]
    offers += [best_pairs(nearest(each, vectors, children, 3), 3) for each in (genus_vectors, both)]
    pairs = (
        pl.concat(offer.select(PAIR) for offer in offers)
        .filter(
            pl.col("child") != pl.col("parent"),
            pl.col("child").is_in(list(children)),
            pl.col("parent").is_in([row for row, node in enumerate(nodes) if node.can_be_parent]),
        )
        .unique()
        .sort(PAIR)
    )
    if pairs.is_empty():
        return pairs
    child, parent = pairs["child"].to_numpy(), pairs["parent"].to_numpy()

    mentioned = as_matrix(mentions, 1 / (1 + pl.col("mention_rank")).sqrt(), size)
    defined = np.where([bool(words) for words in texts], 1, np.nan)[child]
    counts = np.array([node.count or np.nan for node in nodes])
    included = wording.included
    columns = (
        wording.features(child, parent) | senses.features(child, parent) | likeness.features(child, parent)
    )
    columns |= {
        "opening_covers": defined
        * wording.share_in([words[:_OPENING_WORDS] for words in texts], child, parent),
        "definition_covers": defined * wording.share_in(texts, child, parent),
        "definition_meaning": defined * dots(unit(mentioned @ vectors), vectors, child, parent),
        "genus_meaning": np.where(genus_vectors.any(axis=1), 1, np.nan)[child]
        * dots(genus_vectors, vectors, child, parent),
        "both_meaning": dots(both, vectors, child, parent),
        "both_cover": wording.share_in(
            [own + words[:_OPENING_WORDS] for own, words in zip(names.words, texts, strict=True)],
            child,
            parent,
        ),
        "stated_meaning": dots(unit(said @ vectors), vectors, child, parent),
        "stated_reverse": cells(said, parent, child),
        # "Sepal epidermis" goes under "phyllome epidermis" if a sepal is a phyllome.
        "analogy": dots((included @ tree) - (included @ tree) * included, included, child, parent),
        "parent_said": said.sum(axis=0)[parent] - cells(said, child, parent),
        "parent_placed": placed[parent],
        "child_kinds": np.array([len(node.kinds) for node in nodes])[child],
        "child_count": counts[child],
        "parent_count": counts[parent],
        "count_ratio": counts[parent] / counts[child],
    }
    unknown = np.full(len(pairs), np.nan)
    columns |= {"slots": unknown, "family_slots": unknown, "group_vote": unknown}
    if usage:
        own = cells(tree, child, parent)
        families = dots(usage.slots, tree.T.tocsr() @ usage.slots, child, parent)
        families -= own * (usage.slots * usage.slots).sum(axis=1)[child]
        mates = usage.groups @ usage.groups.T
        mates = shares(mates - sparse.diags_array(mates.diagonal()))
        columns |= {
            "slots": dots(usage.slots, usage.slots, child, parent),
            "family_slots": families / (columns["family_size"] + 1),
            "group_vote": cells(mates @ tree, child, parent),
        }

    table = pairs.with_columns(
        pl.Series(name, np.asarray(values, np.float32)) for name, values in columns.items()
    )
    for evidence in (heads, stated, mentions, part_pairs(nodes, children, names)):
        table = table.join(evidence, on=PAIR, how="left", maintain_order="left")
    absent = ["head", "synonym_head", "ending", "genus", "defined_as", "patterns", "examples", "part_of"]
    return (
        table.with_columns(pl.exclude(PAIR).cast(pl.Float32).fill_nan(None))
        .with_columns(pl.col(absent).fill_null(0))
        .with_columns(
            *((pl.col(name) - pl.max(name).over("child")).alias(f"{name}_lead") for name in _COMPARED),
            *(pl.max(name).over("child").alias(f"best_{name}") for name in _RIVALS),
            meaning_rank=pl.col("meaning").rank("min", descending=True).over("child"),
        )
    )
