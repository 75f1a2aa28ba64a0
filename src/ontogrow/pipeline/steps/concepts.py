"""From terms, definitions and relations to the class hierarchy."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import PART_OF

if TYPE_CHECKING:
    from ontogrow.concepts.evidence.nodes import Sources

_WEAK_PART_PATTERNS = [
    "genitive",
    "genitive member",
    "includes",
    "place",
    "region",
]  # These hold of kinds too.


def sources(
    proposed_terms: pl.DataFrame,
    aliases: pl.DataFrame,
    definitions: pl.DataFrame,
    hyponyms: pl.LazyFrame,
    assertions: pl.LazyFrame,
    glossary: pl.DataFrame,
) -> "Sources":
    from ontogrow.concepts.evidence.nodes import Sources

    def as_terms(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
        phrases = pl.concat([table[column] for column in columns]).implode()
        term_of = aliases.filter(pl.col("phrase").is_in(phrases))
        return table.with_columns(pl.col(columns).replace(term_of["phrase"], term_of["term"]))

    parts = assertions.filter(~pl.col("pattern").is_in(_WEAK_PART_PATTERNS), predicate=PART_OF)
    return Sources(
        proposed_terms,
        definitions,
        as_terms(hyponyms.collect(), "child", "parent"),
        as_terms(parts.select("subject", "object").collect(), "subject", "object"),
        glossary,
    )


def arranged(
    sources: "Sources",
    relations: pl.DataFrame,
    clusters: pl.DataFrame,
    complementary: pl.DataFrame,
    glossary_only: bool,
    max_classes: int,
    lexicon: Lexicon,
) -> dict[str, pl.DataFrame]:
    from ontogrow.concepts.hierarchy import Verbs, build_hierarchy

    verbs = Verbs(relations, clusters, complementary)
    return vars(
        build_hierarchy(sources, verbs, lexicon, glossary_only=glossary_only, max_classes=max_classes)
    )


SHARED = (sources,)
STAGES: dict[Callable[..., Any], str] = {arranged: "Arranging classes"}
