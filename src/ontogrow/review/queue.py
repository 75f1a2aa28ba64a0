"""What is undecided, with what matters most first.

A class weighs as much as the text mentions it and its children. Classes come by weight, links by weight and
doubt, further terms by what the ranker would learn, and relations by how near they are to the line. The kinds
then take turns. With a seed, the likeliest additions come before all else.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import polars as pl

from ontogrow.concepts.editing.proposals import Proposals
from ontogrow.concepts.editing.rows import among
from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.review.learning import OPEN, Learner
from ontogrow.review.state import State
from ontogrow.workspace.decisions import CLASS_TARGETS

# A kind's n-th item waits for turn n × this.
TURNS = {"class": 1, "parent": 2, "term": 3, "statement": 3, "definition": 4, "relation": 6, "synonym": 8}
ENOUGH = 0.8  # Once this share of the classes' weight is reviewed, little is left to gain.

QUEUE = pl.Schema(
    dict.fromkeys(("kind", "item", "target", "role"), pl.String())
    | {"score": pl.Float64(), "gain": pl.Float64(), "why": pl.String()}
)
_STATUS, _SCORE, _GAIN = pl.col("status"), pl.col("score"), pl.col("gain")
_IS_PROPOSED = _STATUS == "proposed"


class Coverage(NamedTuple):
    """How far the review of the proposed classes has come."""

    classes: int
    reviewed: int
    share: float  # Of their weight.
    little_left: bool


def coverage(state: State) -> Coverage:
    proposed = _weighed(state.proposals).filter(awaits=True)
    left = state.view["hierarchy/concepts"].filter(_IS_PROPOSED)["concept"]
    reviewed = proposed.filter(~among("concept", left))
    share = float(reviewed["gain"].sum()) if len(proposed) else 1.0
    return Coverage(len(proposed), len(reviewed), round(share, 4), share >= ENOUGH)


def labelled(rows: pl.DataFrame, view: Snapshot) -> pl.DataFrame:
    """Rows of the queue with labels in place of keys. Classes that share a label keep their keys."""
    concepts = view["hierarchy/concepts"].filter(pl.col("label").is_unique())
    renamed = concepts.filter(pl.col("label") != pl.col("concept"))

    def label(column: str, is_class: pl.Expr) -> pl.Expr:
        named = pl.col(column).replace(renamed["concept"], renamed["label"])
        return pl.when(is_class).then(named).otherwise(column).alias(column)

    return rows.with_columns(
        label("item", pl.col("kind") != "relation"), label("target", among("kind", CLASS_TARGETS))
    )


@lru_cache(maxsize=1)
def _weighed(proposals: Proposals) -> pl.DataFrame:
    """Each proposed class's `gain`: its weight, as a share of that of all that await review.

    What a seed gains by a new class is the chance that it belongs there.
    """
    concepts, count = proposals.hierarchy.concepts, pl.col("count").fill_null(0).cast(pl.Float64)
    links = proposals.hierarchy.edges.filter(pl.col("origin") != "role").select("concept", "parent")
    below = links.join(concepts, on="concept").group_by(concept="parent").agg(below=count.sum())
    weight = _SCORE if proposals.seed else 1 + count + pl.col("below").fill_null(0)
    awaits = ~pl.col("origin").is_in(["seed", "glossary"])
    total = weight.filter(awaits).sum().clip(1e-9)
    rows = concepts.join(below, on="concept", how="left")
    return rows.select("concept", awaits=awaits, gain=(weight / total).clip(0, 1))


class Queue:
    def __init__(self, state: State, learner: Learner) -> None:
        self._state, self._view, self._learner = state, state.view, learner
        self._seeded = state.proposals.seed is not None
        gains = _weighed(state.proposals).select("concept", "gain")
        self._concepts = self._view["hierarchy/concepts"].join(gains, on="concept", how="left")
        self._concepts = self._concepts.with_columns(_GAIN.fill_null(_GAIN.median()).fill_null(0.0))
        self._gains = self._concepts.select("concept", "gain")

    def items(self, kind: str | None = None) -> pl.DataFrame:
        """QUEUE. Classes are named by their keys."""
        if kind not in (None, *TURNS):
            raise InputError(f"The queue has no kind {kind!r}. Choose from: {', '.join(TURNS)}.")
        ranked: dict[str, Callable[[], pl.DataFrame]] = {
            "class": self._classes,
            "parent": self._parents,
            "term": self._terms,
            "statement": self._statements,
            "definition": lambda: self._annotations("definition"),
            "relation": self._relations,
            "synonym": lambda: self._annotations("synonym"),
        }
        names = [kind] if kind else list(TURNS)
        if kind == "term" and self._seeded:
            names.insert(0, "class")
        turns = []
        for name in names:
            rows = ranked[name]().with_columns(kind=pl.lit("term" if name == "class" else name))
            rows = rows.match_to_schema({**QUEUE, "urgency": pl.Int32()}, missing_columns="insert")
            turns.append(rows.with_columns(turn=(pl.int_range(pl.len()) + 1) * TURNS[name]))
        rows = pl.concat(turns).sort(-pl.col("urgency").fill_null(0), "turn", maintain_order=True)
        rows = rows.with_columns(pl.col("target", "role").fill_null(""), _GAIN.fill_null(0.0).round(6))
        if len(names) > 1:  # A proposed class is also a term.
            rows = rows.unique(["kind", "item", "target", "role"], keep="first", maintain_order=True)
        return rows.select(QUEUE.names())

    def _classes(self) -> pl.DataFrame:
        unnamed = pl.col("origin") == "role"
        why = pl.when(unnamed).then(pl.lit("a group to name")).otherwise(pl.lit("a proposed class"))
        rows = self._concepts.filter(_IS_PROPOSED).sort(unnamed, -_GAIN, "concept")
        urgency = pl.when(~unnamed).then(2 * self._seeded)
        return rows.select("score", "gain", item="concept", why=why, urgency=urgency)

    def _terms(self) -> pl.DataFrame:
        """A further name of a class is reviewed as its synonym."""
        concepts, terms = self._concepts, self._view["terms"].select("term", "status")
        names = pl.concat([concepts["terms"].explode().drop_nulls(), concepts["label"]])
        unreviewed = concepts.filter(_IS_PROPOSED)["concept"]
        further = names.filter(~names.is_in(unreviewed.implode()))
        proposed = among("term", terms.filter(_IS_PROPOSED)["term"])
        why = pl.when(proposed).then(pl.lit("a proposed class")).otherwise(pl.lit("a candidate term"))
        return (
            self._learner.questions(self._view)
            .filter(~among("term", pl.concat([further, terms.filter(~OPEN)["term"]])))
            .join(self._gains, left_on="term", right_on="concept", how="left", maintain_order="left")
            .select("score", "gain", item="term", why=why)
        )

    def _parents(self) -> pl.DataFrame:
        edges = self._view["hierarchy/edges"].filter(pl.col("origin") != "role")
        links = edges.filter(_IS_PROPOSED).select("concept", "parent", "score", why=pl.lit("a proposed link"))
        return (
            pl.concat([links.with_columns(again=False), self._next_parents(edges)])
            .join(self._gains, on="concept")
            .sort(
                ~pl.col("again"),
                -_GAIN * _SCORE.clip(0.05, 0.95) * (1 - _SCORE.clip(0.05, 0.95)),
                "concept",
                "parent",
            )
            .select("score", "gain", "why", item="concept", target="parent")
        )

    def _next_parents(self, edges: pl.DataFrame) -> pl.DataFrame:
        """For each class without a parent, the likeliest that is not ruled out."""
        replay, said = self._state.replay, self._view["decisions"].filter(kind="parent")
        settled = pl.concat([edges["concept"], said.filter(target="")["item"]])
        unplaced = self._concepts.filter(_STATUS != "seed", ~among("concept", settled))["concept"]
        offers = self._view["hierarchy/placements"].filter(
            among("concept", unplaced), among("parent", self._concepts["concept"])
        )
        best: dict[str, tuple[str, float]] = {}
        for concept, parent, score in offers.sort("rank").select("concept", "parent", "score").rows():
            if concept not in best and replay.fits(concept, parent):
                best[concept] = parent, score
        schema = {"concept": pl.String, "parent": pl.String, "score": pl.Float64}
        again = among("concept", said.filter(verdict="reject")["item"])
        why = pl.when(again).then(pl.lit("the next best parent")).otherwise(pl.lit("a class with no parent"))
        rows = pl.DataFrame([(concept, *offer) for concept, offer in best.items()], schema, orient="row")
        return rows.with_columns(why=why, again=again)

    def _statements(self) -> pl.DataFrame:
        rows = self._view["statements"].filter(OPEN, among("object", self._gains["concept"]))
        why = pl.format("a {} statement", "status")
        return (
            rows.join(self._gains, left_on="subject", right_on="concept")
            .sort(~_IS_PROPOSED, -_SCORE * pl.col("count").log1p(), -_GAIN, "subject", "predicate", "object")
            .select("score", "gain", item="subject", target="object", role="predicate", why=why)
        )

    def _annotations(self, kind: str) -> pl.DataFrame:
        """Those that are proposed, and the best candidate for a class that has no definition."""
        of_seed = pl.col("class") == "seed"
        classes = self._concepts.select("concept", "gain", "definition", pl.col("status").alias("class"))
        rows = self._view["annotations"].filter(OPEN, kind=kind).join(classes, on="concept")
        rows = rows.sort(~_IS_PROPOSED, -_SCORE, "concept", "text")
        if kind == "definition":
            rows = rows.filter(
                _IS_PROPOSED | ((pl.col("definition") == "") & pl.col("concept").is_first_distinct())
            )
        order = pl.when(of_seed).then(-1 - _SCORE).otherwise(-_GAIN)
        return rows.sort(~_IS_PROPOSED, order, maintain_order=True).select(
            "score",
            "gain",
            item="concept",
            target="text",
            why=pl.format("a {} {}", "status", "kind"),
            urgency=(of_seed & _IS_PROPOSED).cast(pl.Int32),
        )

    def _relations(self) -> pl.DataFrame:
        """Nearest the line of acceptance first, and a slot's second only after every slot's first."""
        rejected = self._view["terms"].filter(status="rejected")["term"]
        induced = self._learner.induced(self._view)
        undecided = induced.filter(_STATUS.is_in(["validated", "candidate"]), ~among("object", rejected))
        line = pl.coalesce(_SCORE.filter(status="validated").min(), _SCORE.max())
        return (
            undecided.sort("verb", "role", "object")
            .with_columns(doubt=(_SCORE - line).abs().rank("ordinal"))
            .sort(pl.col("doubt") * pl.col("doubt").rank().over("verb", "role"), "doubt")
            .select("role", "score", item="verb", target="object", why=pl.lit("an induced relation"))
        )
