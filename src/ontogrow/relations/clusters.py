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

from ontogrow.relations.light import is_light
from ontogrow.relations.matrices import commonest
from ontogrow.relations.similarity import verb_similarity
from ontogrow.tables import CLUSTERS

if TYPE_CHECKING:
    from ontogrow.lexicon.resources import Lexicon

MAX_VERBS = 1_200
LEVELS = {"blended": (0.12, 0.18, 0.27), "asium": (0.7, 0.8, 0.9)}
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
    for level in LEVELS[measure]:
        for members in _groups(hierarchy.fcluster(tree, 1 - level, "distance")):
            parent = innermost.get(members[0])
            too_wide = len(members) > MAX_SIZE and level != LEVELS[measure][-1]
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
    """Verbs with enough nouns. Most parsing errors are phrasal or in no dictionary, so those need more."""
    uses = relations.filter(~is_light(lexicon.lang)).unique(["verb", "role", "head"])
    least = max(1, round(uses.height**0.25 / 3))  # 2 at a thousand relations, 6 at a hundred thousand.
    doubtful = pl.col("verb").str.contains(" ")
    if lexicon.wordnet is not None:
        doubtful |= ~pl.col("verb").is_in(lexicon.wordnet.lemmas.filter(pos="v")["lemma"].implode())
    enough = pl.len().over("verb") >= pl.when(doubtful).then(4 * least).otherwise(least)
    return commonest(uses.filter(enough), "verb", limit=MAX_VERBS)


def _name(verbs: list[str], taken: Container[str]) -> str:
    """The three most typical verbs, or more if a wider cluster has that name."""
    for size in range(3, len(verbs)):
        if (name := ", ".join(verbs[:size]) + "…") not in taken:
            return name
    return ", ".join(verbs)


def _groups(labels: np.ndarray) -> list[list[int]]:
    """The groups of two or more, in the order of their commonest verbs."""
    groups: dict[int, list[int]] = {}
    for verb, label in enumerate(labels):
        groups.setdefault(label, []).append(verb)
    return [members for members in groups.values() if len(members) > 1]
