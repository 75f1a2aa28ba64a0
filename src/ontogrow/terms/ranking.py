"""From stored features and what the user has said, to the ranked TERMS."""

from typing import Any

import numpy as np
import polars as pl
from scipy.special import expit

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


def rank_terms(features: pl.DataFrame, lang: str, *, ranker: str = "default", **given: Any) -> pl.DataFrame:
    """TERMS, best first: the accepted, then the undecided by score, then the rejected.

    `given` is what `apply_verdicts` takes. A ranker other than the default goes by frequency until it has
    an accepted and a rejected term of the corpus to grow its tree on.
    """
    terms = apply_verdicts(features, lang, **given)
    described, absent = terms.head(len(features)), terms.slice(len(features))
    labels = described["label"].to_numpy()
    odds = learn(features, labels) if ranker == "default" else _by_tree(features, labels, ranker)
    # Learning may exchange classes or drop some, but a long glossary must not draw in all its neighbours.
    cut = max(0, _odds_of_last_class(features, odds))
    lead = np.where(features["kept"], _MARGIN, -_MARGIN) * (ranker == "default")
    described = described.with_columns(
        features["drawback"],
        score=pl.Series(expit(odds)),
        priority=pl.Series(priority(features, odds, labels, cut)),
        proposed=features["nominal"] & pl.Series(odds + lead >= cut),
    )
    status, label = pl.col("status"), pl.col("label")
    proposal = pl.when(pl.col("proposed") | (label == 1)).then(pl.lit("proposed"))
    return (
        pl.concat([described, absent], how="diagonal")
        .with_columns(
            score=pl.when(status.is_not_null()).then(label).otherwise(pl.col("score").clip(1e-4, 1 - 1e-4)),
            priority=pl.when(status.is_null()).then("priority").otherwise(0),
            status=pl.coalesce(status, proposal, pl.lit("candidate")),
        )
        .with_columns(pl.col("score", "priority").round(4))
        .sort("score", "count", "term", descending=[True, True, False])
        .with_columns(reason=reason())
        .select(TERMS.names())
        .cast(TERMS)
    )


def term_rules(features: pl.DataFrame, lang: str, *, ranker: str = "default", **given: Any) -> list[str]:
    """The tree grown on the user's verdicts, as rules. The default ranker has no tree, and gives Φ×Σ×Λ's."""
    space = build_space(features, "phi-sigma-lambda" if ranker == "default" else ranker)
    labels = apply_verdicts(features, lang, **given)["label"].head(len(features)).to_numpy()
    if not {0, 1} <= set(labels):
        raise InputError("Rules need examples. Accept and reject some terms of the corpus with `review`.")
    return grow(space, labels).rules()


def _by_tree(features: pl.DataFrame, labels: Floats, ranker: str) -> Floats:
    space = build_space(features, ranker)
    if {0, 1} <= set(labels):
        return grow(space, labels).log_odds()
    frequency: Floats = np.log(features["count"].to_numpy().astype(np.float64))
    return frequency - _odds_of_last_class(features, frequency)


def _odds_of_last_class(features: pl.DataFrame, odds: Floats) -> float:
    """Where to cut so as to keep the number of classes."""
    return at_rank(odds[features["nominal"].to_numpy()], int(features["kept"].sum()))
