"""Induced relations (Béchet, Roche and Chauché, 1 and 2.1).

An object that only one of two close verbs takes is complementary, and with the other verb it forms an induced
relation. The paper pairs each verb with its closest by Asium, for objects. By default the close verbs are
those of a cluster, and subjects and prepositional complements are induced too.
"""

import numpy as np
import polars as pl

from ontogrow.numeric.matrices import commonest, count_matrix, keys
from ontogrow.relations.clustering.asium import asium

RELATION = ("verb", "role", "object")
# `support` sums, over the close verbs that attest the object, closeness² × √count. It falls with the number
# of times that the verb, used like its source, would have met the object by now: a frequent verb that never
# takes a frequent noun has said something. It also falls for a head that is new to a slot which seldom takes
# one.
CANDIDATES = pl.Schema(
    {**dict.fromkeys((*RELATION, "head", "source_verb", "cluster"), pl.String), "support": pl.Float64}
)
MAX_SLOTS = 600  # Each costs the language model a few prompts.
MAX_PER_SLOT = 30
MAX_PER_HEAD = 2  # A slot's tenth kind of pan is no news.
MAX_SOURCE_COUNT = 4  # More occurrences with the source verb say no more about the other verb.
HALVING_EXPECTED_USES = 2  # So many uses that are expected and missing halve the support.
MAX_EXPECTED_USES = 5  # A relation that should have been seen so often is not proposed.
MIN_NEW_HEAD_RATE = 0.08  # The share of an open slot's uses that bring a new head, by Good and Turing.

_SHARED_LETTERS = 4  # A noun that opens with so many of a verb's letters is taken to derive from it.
MAX_LENT_TERMS = 300
_MAX_VERBS = 2_000


def class_terms(terms: pl.DataFrame) -> pl.Series:
    """The terms that can enter the ontology."""
    return terms.filter(pl.col("nominal"), pl.col("status").is_in(["proposed", "accepted"]))["term"]


def induce(relations: pl.DataFrame, clusters: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """Return CANDIDATES: the best supported complementary terms of the best supported slots."""
    usable = _typicality(relations).filter(pl.col("object").is_in(class_terms(terms).implode()))
    lent = usable.sort(-pl.col("typicality"), "object").group_by("verb", "role").head(MAX_LENT_TERMS)
    # "Saute", "sauté" and "sauté off" are one verb, so what is said of one is no news of another.
    spelling = pl.col("verb").str.normalize("NFD").str.replace_all(r"\p{M}", "")
    base = spelling.str.extract(r"^(\S+)").alias("base")
    stated = relations.select(base, "role", "object", "head")
    offers = (
        _open_slots(relations)
        .sort(-pl.col("uses").cast(pl.Int64), "verb")
        .filter(pl.struct(spelling, "role").is_first_distinct())
        .with_columns(base)
        .join(_close_verbs(clusters), on="verb")
        .join(lent.rename({"verb": "source_verb"}), on=["source_verb", "role"])
        .join(stated, on=["base", "role", "object"], how="anti")
        # "Oil a dish" is not news once "oil a baking dish" is attested.
        .join(stated.with_columns(object="head"), on=["base", "role", "object"], how="anti")
        # Nor is "nominate a nominee", which a language model would love.
        .filter(~pl.col("head").str.starts_with(pl.col("base").str.head(_SHARED_LETTERS)))
        .with_columns(
            promise=_whole(pl.col("closeness") * pl.col("typicality")),
            support=_whole(pl.col("closeness") ** 2 * pl.col("count").clip(0, MAX_SOURCE_COUNT).sqrt()),
        )
        .sort(-pl.col("support"), -pl.col("promise"), "source_verb")
        .group_by(RELATION)
        .agg(
            pl.col("head", "source_verb", "cluster", "breadth").first(),
            pl.col("promise", "support").sum(),
            due=(pl.col("uses") * pl.col("rate")).first(),
        )
        .filter(pl.col("due") < MAX_EXPECTED_USES)
        .sort(-pl.col("promise"), "object")
        .filter(pl.int_range(pl.len()).over("verb", "role", "head") < MAX_PER_HEAD)
        .filter(pl.int_range(pl.len()).over("verb", "role") < MAX_PER_SLOT)
    )
    slots = (
        offers.group_by("verb", "role")
        .agg(pl.col("promise").sum() * pl.col("breadth").first().sqrt())
        .sort(-pl.col("promise"), "verb", "role")
        .head(MAX_SLOTS)
    )
    chosen = offers.join(slots, on=["verb", "role"], how="semi").sort(RELATION)
    support = pl.col("support") / 1000 / (1 + (pl.col("due") / HALVING_EXPECTED_USES) ** 2)
    support *= (_novelty(chosen, relations) / MIN_NEW_HEAD_RATE).clip(upper_bound=1) ** 2
    return chosen.with_columns(support).select(CANDIDATES.names())


def _novelty(pairs: pl.DataFrame, relations: pl.DataFrame) -> pl.Series:
    """For each pair, 1 if its slot has taken its head, and else the chance that it takes any new one."""
    slot, count = ["verb", "role"], pl.col("count")
    heads = relations.group_by(*slot, "head").agg(count.sum(), known=1.0)
    slots = heads.group_by(slot).agg(new=((count == 1).sum() + 1) / (count.sum() + 1))
    pairs = pairs.join(heads, on=[*slot, "head"], how="left", maintain_order="left")
    return pairs.join(slots, on=slot, maintain_order="left").select(pl.coalesce("known", "new")).to_series()


def _whole(weight: pl.Expr) -> pl.Expr:
    """Thousandths, which add up alike in any order."""
    return (1000 * weight).cast(pl.Int64)


def _typicality(relations: pl.DataFrame) -> pl.DataFrame:
    """Weigh each relation by its count and by its head's PMI, so that "people" is typical of no verb."""
    count = pl.col("count").cast(pl.Float64)
    found = count.sum().over("verb", "role", "head") * count.sum().over("role")
    expected = count.sum().over("verb", "role") * (count.sum().over("role", "head") + 5)
    return relations.with_columns(
        typicality=count.log1p() * (found / expected).log1p(),
        rate=(count - 1) / count.sum().over("verb", "role"),
    )


def _open_slots(relations: pl.DataFrame) -> pl.DataFrame:
    """The slots that a verb is known to have. A rare one beside its others is mostly a parsing error."""
    slots = relations.group_by("verb", "role").agg(
        uses=pl.col("count").sum(), breadth=pl.col("head").n_unique()
    )
    return slots.filter(
        pl.col("uses") * 5 >= pl.col("uses").max().over("verb"),
        (pl.col("role") == "object") | (pl.col("breadth") >= 3),
    )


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
        .with_columns(object="head", cluster=pl.lit(None, pl.String), support=0.0)
        .sort(RELATION)
        .select(CANDIDATES.names())
    )
