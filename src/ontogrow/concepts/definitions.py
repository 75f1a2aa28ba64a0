"""Writes each new class a definition from its parents, its commonest subclasses and its verbs."""

from dataclasses import replace

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.tables import Hierarchy

_SHOWN = 3


def define(hierarchy: Hierarchy, lang: str) -> Hierarchy:
    """The hierarchy with a fresh definition for each class that is not the seed's."""
    wording, concepts = get_language(lang).labels, hierarchy.concepts
    classes = concepts.select("concept", "label", "count", role=pl.col("origin") == "role")
    parents = (
        hierarchy.edges.join(classes.filter(~pl.col("role")), left_on="parent", right_on="concept")
        .sort(-pl.col("score"), "label")
        .group_by("concept")
        .agg(parent_label=pl.col("label").first())
    )
    children = (
        hierarchy.edges.join(classes, on="concept")
        .sort(pl.col("count").cast(pl.Int64).neg(), "label")
        .group_by(concept="parent")
        .agg(examples=pl.col("label").head(_SHOWN).str.join(", "))
    )

    def filled(template: str, value: pl.Expr) -> pl.Expr:
        return pl.when(value != "").then(pl.format(template, value))

    label = pl.col("label")
    named = pl.concat_str(label.str.head(1).str.to_uppercase(), label.str.slice(1), pl.lit("."))
    is_role = pl.col("origin") == "role"
    sentences = pl.concat_str(
        pl.when(is_role).then(named).otherwise(filled(wording.kind_of, pl.col("parent_label"))),
        filled(wording.examples, pl.col("examples")),
        pl.when(~is_role).then(filled(wording.verbs, pl.col("verbs").list.head(_SHOWN).list.join(", "))),
        separator=" ",
        ignore_nulls=True,
    )
    written = pl.when(sentences != "").then(sentences).otherwise(pl.lit(wording.top))
    defined = (
        concepts.join(parents, on="concept", how="left", maintain_order="left")
        .join(children, on="concept", how="left", maintain_order="left")
        .with_columns(definition=pl.when(pl.col("origin") == "seed").then("definition").otherwise(written))
    )
    return replace(hierarchy, concepts=defined.select(concepts.columns))
