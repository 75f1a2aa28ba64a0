"""From stored features and what the user has said, to the ranked TERMS."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ontogrow.errors import InputError
from ontogrow.numeric.vectors import Floats
from ontogrow.tables import TERMS
from ontogrow.terms.decision_tree import grow
from ontogrow.terms.learning import learn
from ontogrow.terms.queue import priority
from ontogrow.terms.reasons import reason
from ontogrow.terms.spaces import build_space
from ontogrow.terms.termhood import at_rank
from ontogrow.terms.verdicts import apply_verdicts

_MARGIN = 0.7  # How far past the cut, in log-odds, learning must take a term to change its status.


def rank_terms(
    features: pl.DataFrame,
    lang: str,
    *,
    decisions: pl.DataFrame | None = None,
    glossary: Sequence[str] = (),
    seed_labels: Sequence[str] = (),
    ranker: str = "default",
) -> pl.DataFrame:
    """TERMS, best first: the accepted, then the undecided by score, then the rejected.

    A ranker other than the default needs an accepted and a rejected term of the corpus to grow its tree,
    and goes by frequency until it has them.
    """
    terms = apply_verdicts(features, lang, decisions, glossary, seed_labels)
    described, absent = terms.head(len(features)), terms.slice(len(features))
    labels = described["label"].to_numpy()
    odds = learn(features, labels) if ranker == "default" else _by_tree(features, labels, ranker)
    kept = features.filter("kept")["prior"].to_numpy()
    cut = float(kept.min()) if len(kept) and ranker == "default" else 0.0
    # Learning may exchange classes or drop some, but a long glossary must not draw in all its neighbours.
    cut = max(cut, at_rank(odds[features["nominal"].to_numpy()], len(kept)))
    lead = np.where(features["kept"], _MARGIN, -_MARGIN) * (ranker == "default")
    described = described.with_columns(
        features["drawback"],
        score=pl.Series(1 / (1 + np.exp(-odds))),
        priority=pl.Series(priority(features, odds, labels, cut)),
        proposed=features["nominal"] & pl.Series(odds + lead >= cut),
    )
    status, label = pl.col("status"), pl.col("label")
    return (
        pl.concat([described, absent], how="diagonal")
        .with_columns(
            score=pl.when(status.is_not_null()).then(label).otherwise(pl.col("score").clip(1e-4, 1 - 1e-4)),
            priority=pl.when(status.is_null()).then("priority").otherwise(0),
            status=status.fill_null(
                pl.when(pl.col("proposed") | (label == 1))
                .then(pl.lit("proposed"))
                .otherwise(pl.lit("candidate"))
            ),
        )
        .with_columns(pl.col("score", "priority").round(4))
        .sort("score", "count", "term", descending=[True, True, False])
        .with_columns(reason=reason())
        .select(TERMS.names())
        .cast(TERMS)
    )


def term_rules(
    features: pl.DataFrame,
    lang: str,
    *,
    decisions: pl.DataFrame | None = None,
    glossary: Sequence[str] = (),
    seed_labels: Sequence[str] = (),
    ranker: str = "default",
) -> list[str]:
    """The tree grown on the user's verdicts, as rules. The default ranker has no tree, and gives Φ×Σ×Λ's."""
    space = build_space(features, "phi-sigma-lambda" if ranker == "default" else ranker)
    terms = apply_verdicts(features, lang, decisions, glossary, seed_labels)
    labels = terms["label"].head(len(features)).to_numpy()
    if not _has_both(labels):
        raise InputError("Rules need examples. Accept and reject some terms of the corpus with `review`.")
    return grow(space, labels).rules()


def _has_both(labels: Floats) -> bool:
    return bool((labels == 0).any() and (labels == 1).any())


def _by_tree(features: pl.DataFrame, labels: Floats, ranker: str) -> Floats:
    space = build_space(features, ranker)
    if _has_both(labels):
        return grow(space, labels).log_odds()
    frequency = np.log(features["count"].to_numpy().astype(np.float64))
    return np.asarray(
        frequency - at_rank(frequency[features["nominal"].to_numpy()], int(features["kept"].sum()))
    )
