"""One model of parents, for the classes of documents, glossaries and seeds alike.

Boosted trees, fitted by `training/parents.py`, read the evidence for each pair and estimate two things: the
probability that every child is a parent, and the probability that the parent is the nearest such class. The
first decides whether there is a link, and the second which of several it is. The link to a broad kind has
other evidence than the rest, so a small third set of trees gives its probability.
"""

from collections.abc import Sequence

import polars as pl

from ontogrow.concepts.evidence.features import pair_features
from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import PAIR
from ontogrow.concepts.evidence.profiles import Usage
from ontogrow.models.boosting import load_trees
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import EDGES

RANKING = pl.Schema(
    {"child": pl.Int64, "parent": pl.Int64, "direct": pl.Float64, "probability": pl.Float64}
    | {name: EDGES[name] for name in ("origin", "basis", "doc", "sentence")}
)

HEAD_NOUN = "its head noun"
HYPERNYM = "a wordnet hypernym"
# The pairs of a corpus whose parent names a broad kind, and which neither a sentence nor the label links.
# Embeddings confuse a sort with a topic, and take a pan for food. So if the wordnet knows the child, one of
# its likely senses must be of that sort.
BY_SORT = (
    pl.col("broad_name").is_not_null()
    & (pl.col("broad_senses").fill_null(1) >= 0.05)
    & pl.col("child_count").is_not_null()
    & (pl.sum_horizontal("head", "genus", "defined_as", "patterns") == 0)
)
_POSSIBLE = 0.02  # It is not worth asking whether a less likely parent is the nearest.
_CITED = 0.1  # Weaker evidence from the wordnet or a group is not mentioned.
_CITATION = pl.Schema({"pattern": pl.String(), "doc": EDGES["doc"], "sentence": EDGES["sentence"]})
_EXPLAINING = (
    *("statement", "defined_as", "genus", "patterns", "head", "synonym_head", "ending"),
    *("wordnet", "included", "mention_rank", "group_vote", "compounds"),
)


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
    best = (
        _scored(pairs)
        .sort("child", -pl.col("direct"), "parent")
        .filter(pl.int_range(pl.len()).over("child") < limit)
    )
    stated = best.filter(pl.col("statement").is_not_null())
    kinds = [nodes[child].kinds[int(place)] for child, place in stated["child", "statement"].rows()]
    cited = pl.DataFrame([(k.pattern, k.doc, k.sentence) for k in kinds], schema=_CITATION, orient="row")
    origins, texts = zip(*_reasons(), strict=True)
    return (
        best.join(stated.select(PAIR).hstack(cited), on=PAIR, how="left", maintain_order="left")
        .with_columns(
            origin=pl.coalesce(
                pl.when(text.is_not_null()).then(pl.lit(origin))
                for origin, text in zip(origins, texts, strict=True)
            ).fill_null("resemblance"),
            basis=pl.concat_str(texts, separator="\n", ignore_nulls=True)
            .replace("", "it is like the parent's subclasses")
            .str.split("\n"),
        )
        .select(RANKING.names())
        .cast(RANKING)
    )


def _scored(pairs: pl.DataFrame) -> pl.DataFrame:
    true, by_sort = load_trees("parents").probabilities(pairs), pairs.select(BY_SORT).to_series().to_numpy()
    true[by_sort] = load_trees("parents-broad").probabilities(pairs.filter(by_sort))
    nearest, possible = true / 2, true >= _POSSIBLE
    nearest[possible] = load_trees("parents-nearest").probabilities(pairs.filter(possible))
    return pairs.select(*PAIR, *_EXPLAINING).with_columns(
        by_sort=by_sort, probability=true.round(4), direct=nearest.clip(max=true).round(4)
    )


def _reasons() -> list[tuple[str, pl.Expr]]:
    """Each origin and its evidence in words, which is null for a pair that lacks it, most direct first."""

    def has(feature: str) -> pl.Expr:
        return pl.col(feature).fill_null(0) != 0

    def words(condition: pl.Expr, text: str) -> pl.Expr:
        return pl.when(condition).then(pl.lit(text))

    defined, count = has("defined_as") | has("genus"), pl.col("patterns").cast(pl.Int64)
    often = pl.format("stated in {} sentences", count)
    said = pl.when(count > 1).then(often).otherwise(words(count == 1, "stated in a sentence"))
    by_pattern = pl.format('{}, by the pattern "{}"', said, "pattern")
    head = pl.coalesce(
        words(has("head"), HEAD_NOUN),
        words(has("synonym_head"), "the head noun of a synonym"),
        words(has("ending"), "the end of its last word"),
    )
    mentioned, grouped = pl.col("mention_rank").is_not_null(), pl.col("group_vote") >= _CITED
    return [
        ("definition", words(defined, "the kind that its definition names")),
        ("pattern", pl.when(has("defined_as")).then(said).otherwise(by_pattern)),
        ("head", head),
        ("head", words(has("compounds"), "the text also calls it by both names together")),
        ("broad", words(pl.col("by_sort"), "the sort of thing that its name and its use suggest")),
        ("wordnet", words(pl.col("wordnet") >= _CITED, HYPERNYM)),
        ("resemblance", words(has("included") & ~has("head"), "it has all of the parent's words")),
        ("resemblance", words(mentioned & ~defined, "its definition mentions the parent")),
        ("resemblance", words(grouped, "the same verbs take the parent's other subclasses")),
    ]
