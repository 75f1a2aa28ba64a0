"""From what sentences assert to statements between classes."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.models.lexicon import Lexicon


def predicates(relations: pl.DataFrame, assertions: pl.LazyFrame, lexicon: Lexicon) -> pl.DataFrame:
    from ontogrow.relations.statements.predicates import merge_verbs

    asserted = assertions.group_by(verb="predicate").len("count").collect(engine="streaming")
    return merge_verbs(relations, asserted, lexicon.wordnet, lexicon.lang)


def proposed_statements(
    assertions: pl.LazyFrame,
    aliases: pl.DataFrame,
    proposed_terms: pl.DataFrame,
    grafted: dict[str, pl.DataFrame],
    predicates: pl.DataFrame,
) -> pl.DataFrame:
    from ontogrow.relations.statements.gathering import gather_statements
    from ontogrow.relations.statements.grounding import ground
    from ontogrow.relations.statements.scoring import score_assertions

    scored = score_assertions(ground(assertions, aliases, proposed_terms, grafted["concepts"]))
    merged = pl.col("predicate").replace(predicates["verb"], predicates["predicate"])
    return gather_statements(scored.with_columns(merged))


STAGES: dict[Callable[..., Any], str] = {
    predicates: "Gathering statements",
    proposed_statements: "Gathering statements",
}
