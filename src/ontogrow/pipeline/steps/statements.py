"""From what sentences assert to statements between classes."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.models.lexicon import Lexicon


def predicates(relations: pl.DataFrame, assertions: pl.LazyFrame, lexicon: Lexicon) -> pl.DataFrame:
    from ontogrow.relations.statements.predicates import merge_verbs

    asserted = assertions.group_by(verb="predicate").len("count").collect(engine="streaming")
    return merge_verbs(relations, asserted, lexicon.wordnet, lexicon.lang)


def described_assertions(
    assertions: pl.LazyFrame,
    hyponyms: pl.LazyFrame,
    aliases: pl.DataFrame,
    proposed_terms: pl.DataFrame,
    grafted: dict[str, pl.DataFrame],
    predicates: pl.DataFrame,
    lexicon: Lexicon,
) -> pl.DataFrame:
    from ontogrow.relations.statements.features import describe_assertions
    from ontogrow.relations.statements.grounding import ground
    from ontogrow.relations.statements.implications import with_implications

    implied = with_implications(assertions, hyponyms, lexicon.lang)
    grounded = ground(implied, aliases, proposed_terms, grafted["concepts"])
    merged = pl.col("predicate").replace(predicates["verb"], predicates["predicate"])
    return describe_assertions(grounded.with_columns(merged), lexicon.wordnet, lexicon.lang)


def proposed_statements(described_assertions: pl.DataFrame, grafted: dict[str, pl.DataFrame]) -> pl.DataFrame:
    from ontogrow.relations.statements.gathering import gather_statements
    from ontogrow.relations.statements.scoring import score_assertions

    return gather_statements(score_assertions(described_assertions), grafted["edges"])


SHARED = (described_assertions,)
STAGES: dict[Callable[..., Any], str] = {
    predicates: "Gathering statements",
    proposed_statements: "Gathering statements",
}
