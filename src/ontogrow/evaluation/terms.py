"""The protocol of Basili, Pazienza and Zanzotto (2002): five-fold error of each space against a gold list.

As in the paper, the candidates are the noun phrases of the corpus, and only those in the gold list are terms.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ontogrow.errors import InputError
from ontogrow.numeric.vectors import Floats
from ontogrow.terms.decision_tree import grow
from ontogrow.terms.learning import learn
from ontogrow.terms.spaces import SPACES, Space, build_space
from ontogrow.terms.variants import is_noun, resolve

BASELINE = "refuse everything"
SHARES = (0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1.0)

_FOLDS = 5
_MOST_CANDIDATES = 10_000


def negatives_curve(
    features: pl.DataFrame, gold: Sequence[str], lang: str, *, shares: Sequence[float] = SHARES
) -> pl.DataFrame:
    """For the baseline, each space and the default: the error in percent, with precision, recall and F1.

    Training sees every positive and a share of the negatives (Figures 3 and 4). At 1, it is Tables 1 and 2.
    """
    rows, truth = _examples(features, gold, lang)
    answers = []
    for ranker in (BASELINE, *SPACES, "default"):
        space = build_space(features, ranker) if ranker in SPACES else None
        for share in shares:
            accepted = np.zeros(len(rows), bool)
            for tested, trained in _folds(truth, share) if ranker != BASELINE else []:
                labels = np.full(len(features), np.nan)
                labels[rows[trained]] = truth[trained]
                accepted[tested] = _log_odds(features, space, labels)[rows[tested]] > 0
            answers.append({"ranker": ranker, "negatives": share, **_measures(accepted, truth)})
    return pl.DataFrame(answers).with_columns(pl.col(pl.Float64).round(4))


def precision_at_gold(terms: pl.DataFrame, gold: Sequence[str]) -> float:
    """The share that is in the gold, of as many lower-cased variants as it has, read down a ranked list.

    With the list cut at the gold's size, precision, recall and F1 are one figure.
    """
    wanted = {term.lower() for term in gold}
    listed = terms["variants"].explode().drop_nulls().str.to_lowercase().unique(maintain_order=True)
    return sum(form in wanted for form in listed.head(len(wanted))) / max(len(wanted), 1)


def plot_negatives(curve: pl.DataFrame, path: Path) -> None:
    """Draws `negatives_curve`: the pure spaces on the left, their products on the right."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4.2), layout="constrained")
    panels = {"Pure spaces": list(SPACES)[:3], "Products of spaces": list(SPACES)[3:]}
    styles = {BASELINE: {"color": "grey", "linestyle": "--"}, "default": {"color": "black", "marker": "s"}}
    for axes, (title, spaces) in zip(figure.subplots(1, 2, sharey=True), panels.items(), strict=True):
        for ranker in (*spaces, "default", BASELINE):
            points = curve.filter(pl.col("ranker") == ranker)
            style = styles.get(ranker) or {"color": f"C{list(SPACES).index(ranker)}", "marker": "o"}
            axes.plot(100 * points["negatives"], points["error"], label=SPACES.get(ranker, ranker), **style)
        axes.set(
            title=title, xlabel="Negative examples used in training (%)", ylabel="Error (%)", yscale="log"
        )
        axes.yaxis.set_major_formatter("{x:g}")
        axes.yaxis.set_minor_formatter("{x:g}")
        axes.label_outer()
        axes.grid(which="both", alpha=0.25)
        axes.legend()
    figure.savefig(path, dpi=150)


def _examples(
    features: pl.DataFrame, gold: Sequence[str], lang: str
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The rows of the commonest phrases that ever stand whole, shuffled, and which of them are terms."""
    phrases = features.select(is_noun() & (pl.col("whole") > 0)).to_series().to_numpy()
    rows = np.random.default_rng(0).permutation(np.flatnonzero(phrases)[:_MOST_CANDIDATES])
    terms = [term for term in resolve(gold, features, lang) if term]
    truth = features["term"].is_in(terms).to_numpy()[rows]
    if min(truth.sum(), (~truth).sum()) < _FOLDS:
        raise InputError(
            f"The gold list matches {truth.sum()} of the corpus's {len(rows)} candidates. Evaluation needs "
            f"{_FOLDS} that it matches and {_FOLDS} that it does not: check that the list is for this corpus."
        )
    return rows, truth


def _folds(truth: NDArray[np.bool_], share: float) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """The tested and the training examples of each fold. Terms are spread evenly over the folds."""
    fold = np.where(truth, truth.cumsum(), (~truth).cumsum()) % _FOLDS
    splits = []
    for held in range(_FOLDS):
        positives, negatives = (np.flatnonzero((fold != held) & (truth == side)) for side in (True, False))
        used = negatives[: max(round(share * len(negatives)), 1)]
        splits.append((np.flatnonzero(fold == held), np.concatenate([positives, used])))
    return splits


def _log_odds(features: pl.DataFrame, space: Space | None, labels: Floats) -> Floats:
    return learn(features, labels) if space is None else grow(space, labels).log_odds()


def _measures(accepted: NDArray[np.bool_], truth: NDArray[np.bool_]) -> dict[str, float]:
    right = (accepted & truth).sum()
    return {
        "error": float(100 * (accepted != truth).mean()),
        "precision": float(right / max(accepted.sum(), 1)),
        "recall": float(right / truth.sum()),
        "f1": float(2 * right / (accepted.sum() + truth.sum())),
    }
