"""The protocol of Béchet, Roche and Chauché (3.1): a relation is positive if a second corpus attests it.

The AUC at a threshold n is that of a method's own first n relations, as in the paper's Tables 6 to 8. We add
a baseline, verb count × object count, and the matched AUC: the mean AUC in 20 groups of like frequency, where
the baseline is close to chance.
"""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from ontogrow.errors import InputError
from ontogrow.numeric.matrices import look_up, positions
from ontogrow.numeric.vectors import Floats
from ontogrow.relations.attested import attesting
from ontogrow.relations.induction import induce_by_asium
from ontogrow.relations.scoring.combinations import adaptive, weighted
from ontogrow.relations.scoring.learned import Validator
from ontogrow.relations.scoring.methods import DEFAULT, METHODS, Method, score_pairs

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon

RANKINGS = (*METHODS, "frequency")
GROUPS = 20
THRESHOLDS = 12
SWEEP = tuple(tenths / 10 for tenths in range(1, 10))


@dataclass(frozen=True)
class Evaluation:
    """An AUC is null where the relations are all positive or all negative."""

    scored: pl.DataFrame  # The relations, with `attested` and a column for each method.
    summary: pl.DataFrame  # method, auc, matched_auc, precision (of the first hundredth)
    thresholds: pl.DataFrame  # threshold, and each method's AUC: Tables 6 and 8.
    sweep: pl.DataFrame  # threshold, and the AUC of `weighted` for each k: Table 7.


def evaluate_relations(
    validator: Validator,
    second: pl.LazyFrame,
    lexicon: "Lexicon",
    method: Method = DEFAULT,
    *,
    limit: int = 60_000,
) -> Evaluation:
    """Induce as the paper does, keep `limit` relations at random, and look for them in other MENTIONS."""
    induced = induce_by_asium(validator.usage)
    if induced.is_empty():
        raise InputError(
            "The project has no two frequent verbs that share an object. Add documents to evaluate it."
        )
    induced = induced[np.random.default_rng(0).permutation(induced.height)[:limit]]
    objects = validator.usage.filter(role="object")
    found = (
        attesting(second).filter(role="object").select("verb", "head").unique().collect(engine="streaming")
    )
    scores = {
        name: score_pairs(induced, validator, lexicon, replace(method, name=name))["score"]
        for name in ("learned", "vectors", "counts")
    }
    sizes = [look_up(induced, objects.group_by(side).agg(pl.col("count").sum())) for side in ("verb", "head")]
    scored = induced.select("verb", "object", "source_verb").with_columns(
        attested=positions(induced, found) >= 0, frequency=sizes[0] * sizes[1], **scores
    )
    return evaluate_scores(scored, k=method.k, first=method.first)


def evaluate_scores(scored: pl.DataFrame, *, k: float = DEFAULT.k, first: int = DEFAULT.first) -> Evaluation:
    """Measure a table with the columns attested, frequency, learned, vectors and counts."""
    labels = scored["attested"].cast(pl.Boolean).to_numpy()
    if labels.all() or not labels.any():
        raise InputError(
            f"The second corpus attests {labels.sum()} of {len(labels)} induced relations, so rankings "
            "cannot be compared. Give other, and more, documents of the same field."
        )
    vectors, counts = scored["vectors"].to_numpy(), scored["counts"].to_numpy()
    scored = scored.with_columns(
        weighted=weighted(vectors, counts, k), adaptive=adaptive(vectors, counts.__getitem__, first)
    )
    rankings = {name: scored[name].to_numpy() for name in RANKINGS}
    summary = [
        {
            "method": name,
            "auc": auc(labels, scores),
            "matched_auc": matched_auc(labels, scores, rankings["frequency"]),
            "precision": labels[best_first(scores)[: max(1, len(labels) // 100)]].mean(),
        }
        for name, scores in rankings.items()
    ]

    def row(size: int, columns: dict[str, Floats]) -> dict[str, float | None]:
        firsts = {name: best_first(scores)[:size] for name, scores in columns.items()}
        return {"threshold": size} | {
            name: auc(labels[top], columns[name][top]) for name, top in firsts.items()
        }

    sizes = sorted({-(-len(labels) * step // THRESHOLDS) for step in range(1, THRESHOLDS + 1)})
    # In Table 8 the threshold is also the number of relations that are counted.
    thresholds = [
        row(size, rankings | {"adaptive": adaptive(vectors, counts.__getitem__, size)}) for size in sizes
    ]
    blends = {f"k={weight}": weighted(vectors, counts, weight) for weight in SWEEP}
    tables = (summary, thresholds, [row(size, blends) for size in sizes])
    return Evaluation(
        scored, *(pl.DataFrame(rows).with_columns(pl.col(pl.Float64).round(4)) for rows in tables)
    )


def best_first(scores: Floats) -> np.ndarray:
    return np.argsort(-scores.astype(np.float64), kind="stable")


def auc(labels: np.ndarray, scores: Floats) -> float | None:
    """The chance that a positive outranks a negative; a tie counts half."""
    positives, negatives = int(labels.sum()), int(len(labels) - labels.sum())
    if not positives or not negatives:
        return None
    ranks = pl.Series(scores).rank().to_numpy()
    return float((ranks[labels].sum() / positives - (positives + 1) / 2) / negatives)


def matched_auc(labels: np.ndarray, scores: Floats, frequency: Floats) -> float | None:
    groups = np.array_split(np.argsort(frequency, kind="stable"), GROUPS)
    areas = [area for group in groups if (area := auc(labels[group], scores[group])) is not None]
    return float(np.mean(areas)) if areas else None
