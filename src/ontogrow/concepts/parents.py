"""One model of parents, for the classes of documents, glossaries and seeds alike.

Boosted trees, fitted by `training/parents.py`, read the evidence for each pair and estimate two things: the
probability that every child is a parent, and the probability that the parent is the nearest such class. The
first decides whether there is a link, and the second which of several it is.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import polars as pl

from ontogrow.concepts.evidence.features import pair_features
from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.profiles import Usage
from ontogrow.models.boosting import load_trees
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import EDGES

RANKING = pl.Schema(
    {"child": pl.Int64, "parent": pl.Int64, "direct": pl.Float64, "probability": pl.Float64}
    | {name: EDGES[name] for name in ("origin", "basis", "doc", "sentence")}
)

HEAD_NOUN = "its head noun"
_CITED = 0.1  # Weaker evidence from the wordnet or a group is not mentioned.


class _Reason(NamedTuple):
    origin: str
    text: str


def rank_parents(
    nodes: Sequence[Node],
    children: Sequence[int],
    lexicon: Lexicon,
    *,
    limit: int = 5,
    usage: Usage | None = None,
) -> pl.DataFrame:
    """RANKING: up to `limit` parents for each child, the likeliest to be the nearest first.

    Children and parents are places in `nodes`. The work grows with their numbers' product.
    """
    pairs = pair_features(nodes, children, lexicon, usage) if len(children) else pl.DataFrame()
    if pairs.is_empty():
        return RANKING.to_frame()
    true, nearest = (load_trees(name).probabilities(pairs) for name in ("parents", "parents-nearest"))
    best = (
        pairs.with_columns(probability=true.round(4), direct=nearest.clip(max=true).round(4))
        .sort("child", -pl.col("direct"), "parent")
        .filter(pl.int_range(pl.len()).over("child") < limit)
    )
    rows = []
    for pair in best.select(*list(RANKING)[:4], *_EXPLAINING).iter_rows(named=True):
        child = nodes[pair["child"]]
        reasons = list(_reasons(pair, child)) or [
            _Reason("resemblance", "it is like the parent's subclasses")
        ]
        source = (None, None) if pair["statement"] is None else child.kinds[int(pair["statement"])][-2:]
        scores = pair["direct"], pair["probability"]
        rows.append(
            (pair["child"], pair["parent"], *scores, reasons[0][0], [r.text for r in reasons], *source)
        )
    return pl.DataFrame(rows, schema=RANKING, orient="row")


_EXPLAINING = (
    *("statement", "defined_as", "genus", "patterns", "head", "synonym_head", "ending"),
    *("wordnet", "included", "mention_rank", "group_vote", "compounds"),
)


def _reasons(pair: dict[str, Any], child: Node) -> Iterator[_Reason]:
    """The evidence for a link in words, the most direct first."""
    if pair["defined_as"] or pair["genus"]:
        yield _Reason("definition", "the kind that its definition names")
    if pair["patterns"]:
        count, pattern = int(pair["patterns"]), child.kinds[int(pair["statement"])].pattern
        said = f"stated in {count} sentences" if count > 1 else "stated in a sentence"
        yield _Reason("pattern", said if pair["defined_as"] else f'{said}, by the pattern "{pattern}"')
    if pair["head"]:
        yield _Reason("head", HEAD_NOUN)
    elif pair["synonym_head"]:
        yield _Reason("head", "the head noun of a synonym")
    elif pair["ending"]:
        yield _Reason("head", "the end of its last word")
    if pair["compounds"]:
        yield _Reason("head", "the text also calls it by both names together")
    if pair["wordnet"] >= _CITED:
        yield _Reason("wordnet", "a wordnet hypernym")
    if pair["included"] and not pair["head"]:
        yield _Reason("resemblance", "it has all of the parent's words")
    if pair["mention_rank"] is not None and not (pair["defined_as"] or pair["genus"]):
        yield _Reason("resemblance", "its definition mentions the parent")
    if (pair["group_vote"] or 0) >= _CITED:
        yield _Reason("resemblance", "the same verbs take the parent's other subclasses")
