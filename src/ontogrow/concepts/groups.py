"""Groups the objects of each verb cluster, after ASIUM (Faure and Nédellec 1998) and Béchet et al.

A cluster's objects are those common to two of its verbs, and the complementary ones whose induced relation
was validated. Their bare union is no concept, so it is split along Ward's tree until each part is coherent.

A group is evidence that its members have one parent, which is then its name. A group that no parent gathers
is kept as it is, for the user to name.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from ontogrow.concepts.evidence.pairs import incidence
from ontogrow.concepts.evidence.profiles import Profiles
from ontogrow.concepts.inventory import Concept, term_rows
from ontogrow.concepts.links import Link, ancestors
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language

_SMALLEST = 3
_LARGEST = 150  # Objects of one cluster, the most typical first.
_COHERENT = 0.5  # Mean similarity within a group.

# What a group without a name must be like, to be worth the user's time.
_UNNAMED_SIZES = range(_SMALLEST, 13)  # What takes more members is a light verb.
_MIN_SHARE = 0.25  # The share of its members' uses that its verbs have,
_MIN_LIFT = 10  # and how many times their share of all uses that is.
_CLASSES_PER_UNNAMED = 100


class Group(NamedTuple):
    members: list[str]
    verbs: list[str]  # Those that take the most members first.
    coherence: float
    share: float  # The members' mean share of mentions as objects of these verbs.
    chance: float  # The same share for nouns at large.


def group_objects(
    relations: pl.DataFrame,
    clusters: pl.DataFrame,
    induced: pl.DataFrame,
    concepts: Sequence[Concept],
    profiles: Profiles,
) -> list[Group]:
    """The coherent groups of all clusters, those that their verbs define best first."""
    groups = []
    for objects in _objects(relations, clusters, induced, term_rows(concepts)).partition_by("cluster"):
        members, verbs, shares = (objects[column].to_list() for column in ("row", "verbs", "share"))
        for part, coherence in _coherent_parts(profiles.similarities(members)):
            takers = Counter(verb for place in part for verb in verbs[place])
            groups.append(
                Group(
                    sorted(concepts[members[place]].concept for place in part),
                    sorted(takers, key=lambda verb: (-takers[verb], verb)),
                    coherence,
                    float(np.mean([shares[place] for place in part])),
                    objects["chance"][0],
                )
            )
    return sorted(groups, key=lambda group: (-round(group.share * np.log(len(group.members)), 4), group[:2]))


def memberships(groups: Sequence[Group], rows: Mapping[str, int]) -> sparse.csr_array:
    """A row for each class and a column for each group."""
    return incidence((group.members for group in groups), dict(rows)).T.tocsr()


def unnamed_groups(
    groups: Sequence[Group], concepts: Sequence[Concept], links: Sequence[Link], lang: str, room: int
) -> tuple[list[Concept], list[Link]]:
    """A class for each of the best groups that no parent gathers. No two share a verb or half their members.

    Only a class with a parent joins one, and none with subclasses, which would all inherit it.
    """
    above, keys = ancestors(links), {concept.concept for concept in concepts}
    leaves = {link.concept for link in links} - {link.parent for link in links}
    limit = min(room, 2 + len(concepts) // _CLASSES_PER_UNNAMED)
    found: list[Concept] = []
    joined: list[Link] = []
    for group in groups:
        verbs, members = group.verbs[:2], leaves.intersection(group.members)
        telling = len(members) in _UNNAMED_SIZES and group.share >= max(_MIN_SHARE, _MIN_LIFT * group.chance)
        if not telling or len(found) >= limit:
            continue
        named = max(Counter(high for key in members for high in above[key]).values()) > len(members) / 2
        repeated = any(verb in concept.verbs[:2] for concept in found for verb in verbs)
        repeated |= len(members & {link.concept for link in joined}) >= len(members) / 2
        if not named and not repeated and (label := group_label(verbs, lang)) not in keys:
            found.append(Concept(label, label, "role", verbs=group.verbs[:5], score=group.coherence))
            basis = [f"an object of {', '.join(group.verbs[:3])}"]
            joined += [Link(key, label, group.coherence, "role", basis) for key in sorted(members)]
    return found, joined


def group_label(verbs: Sequence[str], lang: str) -> str:
    """What some verbs take, in words: "thing that is whisked or beaten"."""
    labels, pasts = get_language(lang).labels, load_inflector(lang).pasts
    parts = (verb.partition(" ") for verb in verbs)
    return labels.role.format(labels.listed([pasts(verb)[-1] + space + rest for verb, space, rest in parts]))


def _objects(
    relations: pl.DataFrame, clusters: pl.DataFrame, induced: pl.DataFrame, rows: Mapping[str, int]
) -> pl.DataFrame:
    count = pl.col("count")
    validated = induced.filter(status="validated")
    slots = ["verb", "role", "object"]
    taken = pl.concat(
        [
            relations.select(*slots, count.cast(pl.Int64)),
            validated.select(*slots, count=pl.lit(0, pl.Int64)),
        ]
    ).filter(pl.col("role") == "object")
    total = taken["count"].sum()
    return (
        taken.with_columns(
            row=pl.col("object").replace_strict(dict(rows), default=None, return_dtype=pl.Int64)
        )
        .with_columns(mentions=count.sum().over("row"))
        .join(clusters.select("cluster", verb="verbs").explode("verb"), on="verb")
        .with_columns(chance=count.sum().over("cluster") / total)
        .drop_nulls("row")
        .group_by("cluster", "row", "chance")
        .agg(verbs=pl.col("verb").unique(), share=count.sum() / (pl.col("mentions").first() + 1))
        .filter(pl.col("verbs").list.len() > 1, pl.col("share") > pl.col("chance") / 2)
        .sort("cluster", -pl.col("share"), "row")
        .filter(pl.int_range(pl.len()).over("cluster") < _LARGEST, pl.len().over("cluster") >= _SMALLEST)
    )


def _coherent_parts(similarities: np.ndarray) -> Iterator[tuple[list[int], float]]:
    distances = squareform(np.sqrt(np.maximum(2 - 2 * similarities.astype(float), 0)), checks=False)
    parts = [[leaf] for leaf in range(len(similarities))]
    halves = linkage(distances, "ward")[:, :2].astype(int).tolist()
    for left, right in halves:
        parts.append(parts[left] + parts[right])
    pending = [len(parts) - 1]
    while pending:
        node = pending.pop()
        if (size := len(part := parts[node])) >= _SMALLEST:
            within = similarities[part][:, part]
            coherence = float(within.sum() - within.trace()) / (size * (size - 1))
            if coherence >= _COHERENT:
                yield part, coherence
            else:
                pending += halves[node - len(similarities)]
