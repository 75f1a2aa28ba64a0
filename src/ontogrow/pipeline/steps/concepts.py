"""From terms and relations to the class hierarchy."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.models.lexicon import Lexicon


def arranged(
    proposed_terms: pl.DataFrame,
    aliases: pl.DataFrame,
    relations: pl.DataFrame,
    clusters: pl.DataFrame,
    proposed_induced: pl.DataFrame,
    hyponyms: pl.LazyFrame,
    glossary: pl.DataFrame,
    glossary_only: bool,
    max_classes: int,
    lexicon: Lexicon,
) -> dict[str, pl.DataFrame]:
    from ontogrow.concepts.hierarchy import build_hierarchy

    stated = hyponyms.collect()
    phrases = pl.concat([stated["child"], stated["parent"]]).implode()
    term_of = aliases.filter(pl.col("phrase").is_in(phrases))
    stated = stated.with_columns(pl.col("child", "parent").replace(term_of["phrase"], term_of["term"]))
    grown = build_hierarchy(
        proposed_terms,
        relations,
        clusters,
        proposed_induced,
        stated,
        lexicon,
        glossary=glossary["term"].to_list(),
        glossary_only=glossary_only,
        max_classes=max_classes,
    )
    return vars(grown)


STAGES: dict[Callable[..., Any], str] = {arranged: "Arranging classes"}
