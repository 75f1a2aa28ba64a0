"""Induction within a family: a class and its direct subclasses (Faure and Nédellec 1998).

A corpus that issues bonds, corporate bonds and municipal bonds would also issue junk bonds. For a slot and
a family:

    witnesses      the subclasses that fill the slot, and the class itself, twice if it often does
    coverage       the share of the subclasses that fill it, each weighed by ln(1 + its uses in that role)
    lift           ln(the slot's share of the family's uses / its share of all uses in that role)
    concentration  the family's share of the slot's uses

A slot is *typical* of a family if the first three are high, and its verb belongs to the field: the corpus
uses it far more than the language does, or keeps it for this family.
"""

import polars as pl

from ontogrow.languages.inflection import stems
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.frequencies import log_frequency
from ontogrow.relations.clustering.neighbours import closest_sources
from ontogrow.relations.induction import CANDIDATES, RELATION, class_terms
from ontogrow.relations.opposites import find_opposites
from ontogrow.tables import Hierarchy

# What a family says for a relation. `sisters` are the terms of its witnesses, commonest first.
SUPPORT = pl.Schema(
    dict.fromkeys(RELATION, pl.String()) | {"sisters": pl.List(pl.String), "typical": pl.Boolean()}
)
MIN_WITNESSES = 4
MIN_SUBCLASSES = 3  # For a slot to hold for the class as a whole.
# What a thing does differs more among its sisters than what is done to it. Other roles are never typical.
MIN_COVERAGE = {"object": 1 / 3, "subject": 1 / 2}
_MIN_SUPPORTING_WITNESSES = 2  # For a relation that a close verb suggests too.
MIN_LIFT = 1.5
MIN_CONCENTRATION = 0.08
MIN_KEYNESS = 1.0  # The log of how much more the corpus uses a verb than the language does.
HIGH_KEYNESS = 3.3  # Such a verb belongs to the field whatever it takes.
_OFTEN = 4  # Uses of the class itself.
_MIN_EDGE_SCORE = 0.5
_WORDS_PER_RELATION = 5
_MAX_TYPICAL_SLOTS = 300  # Each costs the language model a few prompts.
_MAX_PER_FAMILY = 12  # The commonest members. A slot's twentieth hormone is no news.
_LISTED_SISTERS = 5
_SLOT = ["verb", "role"]


def family_support(
    relations: pl.DataFrame, hierarchy: Hierarchy, terms: pl.DataFrame, predicates: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """SUPPORT for the relations that are news, have a verb of the field, and have witnesses in a family."""
    count = pl.col("count").cast(pl.Int64)
    members = _members(hierarchy, terms)
    uses = relations.group_by("role", "object").agg(uses=count.sum())
    members = members.join(uses, on="object").with_columns(
        weight=pl.col("uses").log1p() * ~pl.col("is_parent")
    )
    families = members.group_by("family", "role").agg(
        all_uses=pl.col("uses").sum(), all_weight=pl.col("weight").sum()
    )
    slots = relations.group_by(_SLOT).agg(slot_uses=count.sum())
    slots = slots.with_columns(share=pl.col("slot_uses") / pl.col("slot_uses").sum().over("role"))
    parent = pl.col("is_parent")
    evidence = (
        members.join(relations.join(_field_verbs(relations, lang), on="verb"), on=["role", "object"])
        .sort(-count, "object")
        .group_by("family", *_SLOT)
        .agg(
            pl.col("keyness").first(),
            pl.col("weight").sum(),
            count.sum(),
            subclasses=(~parent).sum(),
            witnesses=pl.len() + (parent & (count >= _OFTEN)).sum(),
            sisters=pl.col("object").head(_LISTED_SISTERS),
        )
        .join(families, on=["family", "role"])
        .join(slots, on=_SLOT)
        .with_columns(
            coverage=(pl.col("weight") / pl.col("all_weight")).fill_nan(0).round(4),
            lift=(count / pl.col("all_uses") / pl.col("share")).log(),
            concentration=count / pl.col("slot_uses"),
        )
        .filter(
            pl.col("lift") >= MIN_LIFT,
            pl.col("witnesses") >= _MIN_SUPPORTING_WITNESSES,
            (pl.col("concentration") >= MIN_CONCENTRATION) | (pl.col("keyness") >= HIGH_KEYNESS),
        )
        .with_columns(
            typical=(pl.col("witnesses") >= MIN_WITNESSES)
            & (pl.col("coverage") >= pl.col("role").replace_strict(MIN_COVERAGE, default=2.0))
        )
    )

    offers = evidence.join(members, on=["family", "role"]).filter(
        ~parent | (pl.col("subclasses") >= MIN_SUBCLASSES)
    )
    return (
        _news(offers, relations, predicates, lang)
        .sort(-pl.col("uses"), "object")
        .filter(pl.int_range(pl.len()).over("family", *_SLOT) < _MAX_PER_FAMILY)
        .sort(~pl.col("typical"), -pl.col("coverage"), "family", *RELATION)
        .unique(RELATION, keep="first", maintain_order=True)
        .select(SUPPORT.names())
        .cast(SUPPORT)
    )


def induce_in_families(support: pl.DataFrame, relations: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """CANDIDATES for the typical slots. The source is the closest verb by Asium that takes the term."""
    typical = support.filter("typical")
    slots = typical.select(_SLOT).unique(maintain_order=True).head(_MAX_TYPICAL_SLOTS)
    pairs = typical.join(slots, on=_SLOT, how="semi").sort(RELATION)
    sources = closest_sources(pairs.with_columns(head="object"), relations.with_columns(head="object"))
    return (
        pairs.with_columns(sources, cluster=None, support=0.0)
        .join(terms.select("head", object="term"), on="object", maintain_order="left")
        .select(CANDIDATES.names())
        .cast(CANDIDATES)
    )


def _members(hierarchy: Hierarchy, terms: pl.DataFrame) -> pl.DataFrame:
    """Each family's terms. A group of verbs' objects is no family, since its verbs made it."""
    concepts = hierarchy.concepts.filter(~pl.col("origin").is_in(["group", "role"]))
    named = concepts.select("concept", object="terms").explode("object")
    named = named.filter(pl.col("object").is_in(class_terms(terms).implode())).unique("concept", keep="first")
    edges = hierarchy.edges.filter(
        pl.col("score") >= _MIN_EDGE_SCORE, pl.col("parent").is_in(concepts["concept"].implode())
    )
    links = pl.concat(
        [
            edges.select("concept", family="parent", is_parent=False),
            edges.select(concept="parent", family="parent", is_parent=True).unique(),
        ]
    )
    return links.join(named, on="concept").drop("concept")


def _field_verbs(relations: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The verbs that say something and that the corpus favours, with their `keyness`."""
    vague = (
        get_language(lang).general_verbs
        | get_language(lang).statements.empty_verbs
        | get_language(lang).relations.linking_verbs
    )
    count = pl.col("count")
    verbs = (
        relations.group_by("verb")
        .agg(count.sum())
        .with_columns(share=count / count.sum() / _WORDS_PER_RELATION)
    )
    verbs = verbs.filter(count >= _MIN_SUPPORTING_WITNESSES, ~pl.col("verb").is_in(vague))
    general = pl.Series([log_frequency(verb, lang, "v") for verb in verbs["verb"]], dtype=pl.Float64)
    return verbs.select("verb", keyness=pl.col("share").log() - general).filter(
        pl.col("keyness") >= MIN_KEYNESS
    )


def _news(offers: pl.DataFrame, relations: pl.DataFrame, predicates: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Without what the corpus states with the verb, a spelling or true synonym of it, or its opposite."""
    predicate = pl.col("verb").replace(predicates["verb"], predicates["predicate"]).alias("predicate")
    opposites = find_opposites(relations["verb"].unique(), lang)
    opposed = relations.select("role", "object", opposite="verb").join(opposites, on="opposite")
    verbs, nouns = (pl.Series(stems(offers[name], lang), dtype=pl.String) for name in ("verb", "object"))
    return (
        offers.filter(verbs != nouns)  # "Secrete a secretion".
        .with_columns(predicate)
        .join(relations.with_columns(predicate), on=["predicate", "role", "object"], how="anti")
        .join(opposed, on=RELATION, how="anti")
        # A verb's spellings are one property, which needs the relation once.
        .filter(pl.col("verb") == pl.col("verb").min().over("predicate", "role", "object"))
    )
