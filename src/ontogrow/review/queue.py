"""What is undecided, most informative first.

Each kind is ordered by its own measure: terms by what the ranker would learn, relations and parent links
by how unsure we are, weighted by how much text they touch. The kinds then take turns. Terms come most
often, since they decide which classes exist at all.

The queue takes in new decisions itself, without waiting for the ontology to be rebuilt.
"""

from collections.abc import Sequence

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps import relations as relation_steps
from ontogrow.pipeline.steps import terms as term_steps
from ontogrow.pipeline.user_inputs import decision_table
from ontogrow.pipeline.wiring import call
from ontogrow.workspace.decisions import Decision

KINDS = {"term": 1.0, "relation": 3.0, "parent": 3.0}  # A kind's n-th item waits for turn n × this.

_COLUMNS = pl.Schema(
    {"kind": pl.String, "item": pl.String, "target": pl.String, "role": pl.String, "score": pl.Float64}
)


class Queue:
    """The queue of one build. It ranks again only what a new decision bears on."""

    def __init__(self, built: Snapshot) -> None:
        self._built = built
        self._terms = (built["term_decisions"], built["terms"])
        self._induced = (built["decisions"].filter(kind="relation"), built["induced"])

    def items(self, standing: Sequence[Decision], kind: str | None = None) -> pl.DataFrame:
        decisions = decision_table(standing)
        terms = self.terms(decisions)
        rejected = terms.filter(status="rejected")["term"].implode()
        ranked = {
            "term": lambda: _terms(terms),
            "relation": lambda: _relations(self.induced(decisions).filter(~pl.col("object").is_in(rejected))),
            "parent": lambda: self._parents(decisions, rejected),
        }
        turns = [
            ranked[name]()
            .with_columns(kind=pl.lit(name))
            .match_to_schema(_COLUMNS, missing_columns="insert")
            .with_columns(turn=(pl.int_range(pl.len()) + 1) * stride)
            for name, stride in KINDS.items()
            if kind in (None, name)
        ]
        return pl.concat(turns).sort("turn", maintain_order=True).drop("turn").fill_null("")

    def terms(self, decisions: pl.DataFrame) -> pl.DataFrame:
        """TERMS under these decisions."""
        lessons, (learned, terms) = decisions.filter(kind="term"), self._terms
        if not lessons.equals(learned):
            terms = call(self._built, term_steps.learned_terms, term_decisions=lessons)
            self._terms = (lessons, terms)
        return terms

    def induced(self, decisions: pl.DataFrame) -> pl.DataFrame:
        """INDUCED under these decisions."""
        lessons, (learned, induced) = decisions.filter(kind="relation"), self._induced
        if not lessons.equals(learned):
            induced = call(self._built, relation_steps.learned_induced, decisions=lessons)
            self._induced = (lessons, induced)
        return induced

    def _parents(self, decisions: pl.DataFrame, rejected: pl.Series) -> pl.DataFrame:
        decided = decisions.filter(kind="parent").select(concept="item", parent="target")
        counts = self._built["hierarchy/concepts"].select("concept", "count")
        doubt = (1 - pl.col("score")) * (pl.col("count").fill_null(0) + 2).log()
        return (
            self._built["hierarchy/edges"]
            .filter(~pl.col("origin").is_in(["seed", "decision"]))
            .filter(~pl.col("concept").is_in(rejected), ~pl.col("parent").is_in(rejected))
            .join(decided, on=["concept", "parent"], how="anti")
            .join(counts, on="concept", how="left")
            .sort(-doubt, "concept", "parent")
            .select(item="concept", target="parent", score="score")
        )


def _terms(terms: pl.DataFrame) -> pl.DataFrame:
    undecided = terms.filter(pl.col("status").is_in(["proposed", "candidate"]))
    return undecided.sort(-pl.col("priority"), "term").select(item="term", score="score")


def _relations(induced: pl.DataFrame) -> pl.DataFrame:
    """Nearest the line of acceptance first, and a slot's second relation only after every slot's first."""
    undecided = induced.filter(pl.col("status").is_in(["validated", "candidate"]))
    line = pl.coalesce(pl.col("score").filter(status="validated").min(), pl.col("score").max())
    doubt = (pl.col("score") - line).abs().rank("ordinal")
    return (
        undecided.sort("verb", "role", "object")
        .with_columns(doubt=doubt)
        .sort(pl.col("doubt") * pl.col("doubt").rank().over("verb", "role"), "doubt")
        .select(item="verb", target="object", role="role", score="score")
    )
