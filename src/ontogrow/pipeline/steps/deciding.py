"""Applies the user's decisions to what the stages propose. No stage reads what this makes."""

from typing import TYPE_CHECKING

import polars as pl

from ontogrow.tables import Hierarchy, Seed

if TYPE_CHECKING:
    from ontogrow.concepts.editing.proposals import Proposals
    from ontogrow.concepts.editing.replay import Replay

# The bundles that a review replaces.
DECIDED = (
    *("terms", "induced", "annotations", "statements", "hierarchy"),
    *("decisions", "term_decisions", "applied", "contradictions", "changes"),
)


def undecided(
    grafted: dict[str, pl.DataFrame],
    proposed_terms: pl.DataFrame,
    features: pl.DataFrame,
    relations: pl.DataFrame,
    proposed_induced: pl.DataFrame,
    definitions: pl.DataFrame,
    proposed_annotations: pl.DataFrame,
    proposed_statements: pl.DataFrame,
    seed: Seed | None,
    lang: str,
) -> "Proposals":
    from ontogrow.concepts.editing.proposals import Proposals
    from ontogrow.terms.variants import is_noun

    return Proposals(
        hierarchy=Hierarchy(**grafted),
        terms=proposed_terms,
        relations=relations,
        induced=proposed_induced,
        definitions=definitions,
        annotations=proposed_annotations,
        statements=proposed_statements,
        forms=features.select("term", "keys", noun=is_noun()),
        seed=seed,
        lang=lang,
    )


def decided(replay: "Replay") -> dict[str, pl.DataFrame]:
    """What every report, export and page reads, and the verdicts that the term ranker learns from."""
    from ontogrow.concepts.editing.outcome import decided_tables

    tables = decided_tables(replay)
    lessons = tables["decisions"].filter(pl.col("edit") != "learned", kind="term")
    ids = [step.decision.id for step in replay.binding.steps]
    return tables | {
        "term_decisions": lessons.join(tables["contradictions"], on="id", how="anti", maintain_order="left"),
        "applied": pl.DataFrame({"id": ids}, {"id": pl.String}),  # Overridden decisions too.
    }
