"""Induced relations (Béchet, Roche and Chauché, 1 and 2.1).

An object that only one of two close verbs takes is complementary, and with the other verb it forms an induced
relation. The paper pairs each verb with its closest by Asium, for objects. By default the close verbs are those
of a cluster, and subjects and prepositional complements are induced too.
"""

import numpy as np
import polars as pl

from ontogrow.relations.asium import asium
from ontogrow.relations.matrices import commonest, count_matrix, keys

CANDIDATES = pl.Schema(dict.fromkeys(("verb", "role", "object", "head", "source_verb", "cluster"), pl.String))
RELATION = ("verb", "role", "object")
MAX_SLOTS = 400  # Each costs the language model a few prompts.
MAX_PER_SLOT = 50
_MAX_LENT = 300
_MAX_VERBS = 2_000


def class_terms(terms: pl.DataFrame) -> pl.Series:
    """The terms that can enter the ontology."""
    return terms.filter(pl.col("nominal"), pl.col("status").is_in(["proposed", "accepted"]))["term"]


def induce(relations: pl.DataFrame, clusters: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """Return CANDIDATES: the best supported complementary terms of the best supported slots."""
    usable = relations.filter(pl.col("object").is_in(class_terms(terms).implode()))
    lent = usable.sort(-pl.col("count").cast(pl.Int64), "object").group_by("verb", "role").head(_MAX_LENT)
    offers = (
        _open_slots(relations)
        .join(_close_verbs(clusters), on="verb")
        .join(lent.rename({"verb": "source_verb"}), on=["source_verb", "role"])
        .join(relations, on=RELATION, how="anti")
        # Whole numbers add up alike in any order.
        .with_columns(support=(1000 * pl.col("closeness") * (1 + pl.col("count").log())).cast(pl.Int64))
        .sort(-pl.col("support"), "source_verb")
        .group_by(RELATION)
        .agg(pl.col("head", "source_verb", "cluster", "breadth").first(), pl.col("support").sum())
        .sort(-pl.col("support"), "object")
        .group_by("verb", "role")
        .head(MAX_PER_SLOT)
    )
    slots = (
        offers.group_by("verb", "role")
        .agg(promise=pl.col("support").sum() * pl.col("breadth").first().sqrt())
        .sort(-pl.col("promise"), "verb", "role")
        .head(MAX_SLOTS)
    )
    return offers.join(slots, on=["verb", "role"], how="semi").sort(RELATION).select(CANDIDATES.names())


def _open_slots(relations: pl.DataFrame) -> pl.DataFrame:
    """The slots that a verb is known to have. A rare one beside its others is mostly a parsing error."""
    slots = relations.group_by("verb", "role").agg(pl.col("count").sum(), breadth=pl.col("head").n_unique())
    return slots.filter(
        pl.col("count") * 5 >= pl.col("count").max().over("verb"),
        (pl.col("role") == "object") | (pl.col("breadth") >= 3),
    ).drop("count")


def _close_verbs(clusters: pl.DataFrame) -> pl.DataFrame:
    """Each two verbs that share a cluster, with the narrowest that they share."""
    members = clusters.select("cluster", closeness="score", size=pl.col("verbs").list.len(), verb="verbs")
    members = members.explode("verb", empty_as_null=False)
    return (
        members.join(members.select("cluster", source_verb="verb"), on="cluster")
        .filter(pl.col("verb") != pl.col("source_verb"))
        .sort("size", "cluster")
        .unique(["verb", "source_verb"], keep="first")
        .drop("size")
    )


def induce_by_asium(usage: pl.DataFrame, *, least: int = 10) -> pl.DataFrame:
    """The paper's CANDIDATES from (verb, role, head, count), for verbs with at least `least` objects."""
    objects = usage.filter(role="object")
    frequent = objects.filter(pl.col("count").sum().over("verb") >= least)
    verbs = commonest(frequent, "verb", limit=_MAX_VERBS)
    if verbs.height < 2:
        return CANDIDATES.to_frame()
    counts = count_matrix(objects, verbs, keys(objects, "head"))
    closeness = asium(counts, counts)
    np.fill_diagonal(closeness, 0)
    return (
        verbs.with_columns(source_verb=verbs["verb"].gather(closeness.argmax(axis=1)))
        .filter(closeness.max(axis=1) > 0)
        .join(objects.rename({"verb": "source_verb"}), on="source_verb")
        .join(objects, on=["verb", "head"], how="anti")
        .with_columns(object="head", cluster=pl.lit(None, pl.String))
        .sort(RELATION)
        .select(CANDIDATES.names())
    )
