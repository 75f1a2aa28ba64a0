"""Nested clusters of verbs, by average linkage.

The tree is cut at a few levels of similarity. A verb with too few nouns is left out, and so are light verbs,
which go with any noun.
"""

from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import polars as pl
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from ontogrow.languages.registry import get_language
from ontogrow.numeric.matrices import look_up
from ontogrow.numeric.vectors import Floats
from ontogrow.relations.clustering.similarity import verb_similarity
from ontogrow.tables import CLUSTERS

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon

MAX_VERBS = 1_200
LEVELS = {"blended": (0.14, 0.21, 0.3), "asium": (0.7, 0.8, 0.9)}
MAX_SIZE = 12  # A wider cluster has no meaning in common, and gives way to those inside it.


class _Cluster(NamedTuple):
    name: str
    parent: str | None
    verbs: list[str]
    score: float


def cluster_verbs(relations: pl.DataFrame, lexicon: "Lexicon", *, measure: str = "blended") -> pl.DataFrame:
    """Return CLUSTERS, each before those nested in it. `measure` is "blended" or the paper's "asium"."""
    verbs = _supported(relations, lexicon)
    if verbs.height < 2:
        return CLUSTERS.to_frame()
    similarity = verb_similarity(relations, verbs, lexicon, measure).round(4)
    np.fill_diagonal(similarity, 0)
    tree = hierarchy.linkage(squareform(np.clip(1 - similarity, 0, 1), checks=False), "average")
    names = verbs["verb"].to_list()
    clusters: dict[str, _Cluster] = {}
    innermost: dict[int, _Cluster] = {}
    levels = LEVELS[measure]
    for level in levels:
        labels = hierarchy.fcluster(tree, 1 - level, "distance")
        if level == levels[0]:
            labels = _adopted(labels, similarity, levels[1])
        for members in _groups(labels):
            parent = innermost.get(members[0])
            too_wide = len(members) > MAX_SIZE and level != levels[-1]
            if too_wide or (parent and len(parent.verbs) == len(members)):
                continue
            within = similarity[np.ix_(members, members)]
            typical = [names[members[place]] for place in np.argsort(-within.sum(axis=1), kind="stable")]
            score = round(float(within.sum()) / (within.size - len(members)), 4)
            cluster = _Cluster(_name(typical, clusters), parent.name if parent else None, typical, score)
            clusters[cluster.name] = cluster
            innermost.update(dict.fromkeys(members, cluster))
    return pl.DataFrame([tuple(cluster) for cluster in clusters.values()], schema=CLUSTERS, orient="row")


def _supported(relations: pl.DataFrame, lexicon: "Lexicon") -> pl.DataFrame:
    """Verbs with enough nouns, less those that look like parsing errors."""
    sizes = relations.group_by("verb").agg(pl.col("count").sum(), nouns=pl.struct("role", "head").n_unique())
    least = max(1, round(relations.height**0.25 / 3))  # 2 at a thousand relations, 6 at a hundred thousand.
    listed = pl.lit(True)
    if lexicon.wordnet is not None:
        listed = pl.col("verb").is_in(lexicon.wordnet.lemmas.filter(pos="v")["lemma"].implode())
    phrasal = pl.col("verb").str.contains(" ")
    family = pl.col("count").sum().over(pl.col("verb").str.extract(r"^(\S+)"))
    as_noun = pl.Series(look_up(sizes, relations.group_by(verb="head").agg(pl.col("count").sum())))
    return (
        sizes.filter(
            ~pl.col("verb").is_in(sorted(get_language(lexicon.lang).general_verbs)),
            pl.col("nouns") >= pl.when(listed & ~phrasal).then(least).otherwise(4 * least),
            ~phrasal | (pl.col("count") * pl.when(listed).then(50).otherwise(10) >= family),
            pl.col("count") * pl.when(listed).then(20).otherwise(1) >= as_noun,
        )
        .sort(-pl.col("nouns").cast(pl.Int64), "verb")
        .head(MAX_VERBS)
        .select("verb")
    )


def _name(verbs: list[str], taken: Container[str]) -> str:
    """The three most typical verbs, or more if a wider cluster has that name."""
    for size in range(3, len(verbs)):
        if (name := ", ".join(verbs[:size]) + "…") not in taken:
            return name
    return ", ".join(verbs)


def _adopted(labels: np.ndarray, similarity: Floats, bar: float) -> np.ndarray:
    """A verb left alone joins its nearest if that is close: "dice" is like "chop", if not like "trim"."""
    alone = np.bincount(labels)[labels] == 1
    nearest = similarity.argmax(axis=1)
    return np.where(alone & ~alone[nearest] & (similarity.max(axis=1) >= bar), labels[nearest], labels)


def _groups(labels: np.ndarray) -> list[list[int]]:
    """The groups of two or more, in the order of their commonest verbs."""
    groups: dict[int, list[int]] = {}
    for verb, label in enumerate(labels):
        groups.setdefault(label, []).append(verb)
    return [members for members in groups.values() if len(members) > 1]
