"""ROC and lift curves of the relation rankings. The file's extension chooses the format."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ontogrow.errors import InputError
from ontogrow.evaluation.relations import RANKINGS, Evaluation, best_first

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_STYLES = {"learned": ("-", 2.4), "adaptive": ("--", 1.2), "frequency": (":", 1.6)}
_SHORTEST = 20  # The precision of a shorter list is noise.


def plot_roc(evaluation: Evaluation, path: Path) -> None:
    axes = _axes(
        "Induced relations that the second corpus attests", "False positive rate", "True positive rate"
    )
    for name, area in evaluation.summary.select("method", "auc").iter_rows():
        scores = evaluation.scored[name].to_numpy()
        order = best_first(scores)
        labels = evaluation.scored["attested"].to_numpy()[order].astype(bool)
        ends = np.append(np.diff(scores[order]) != 0, True)  # Tied relations make one step.
        false, true = [np.append(0, np.cumsum(side)[ends] / side.sum()) for side in (~labels, labels)]
        _draw(axes, name, false, true, f"{name} (AUC {area:.3f})")
    axes.plot([0, 1], [0, 1], color="0.6", linewidth=0.8, label="chance")
    axes.set(xlim=(0, 1), ylim=(0, 1))
    _save(axes, path)


def plot_lift(evaluation: Evaluation, path: Path) -> None:
    """The paper's Figure 3: precision against the number of relations read."""
    axes = _axes("Precision down each ranking", "Relations read", "Share attested")
    labels = evaluation.scored["attested"].to_numpy().astype(bool)
    read = np.arange(1, len(labels) + 1)
    shown = read >= min(_SHORTEST, len(labels) // 10)
    for name in RANKINGS:
        precision = np.cumsum(labels[best_first(evaluation.scored[name].to_numpy())]) / read
        _draw(axes, name, read[shown], precision[shown], name)
    axes.axhline(labels.mean(), color="0.6", linewidth=0.8, label="chance")
    axes.set(xscale="log", ylim=(0, 1.02))
    _save(axes, path)


def _axes(title: str, x: str, y: str) -> "Axes":
    from matplotlib.figure import Figure

    axes = Figure(figsize=(7, 5.6), layout="constrained").add_subplot(title=title, xlabel=x, ylabel=y)
    axes.grid(alpha=0.25)
    return axes


def _draw(axes: "Axes", name: str, x: np.ndarray, y: np.ndarray, label: str) -> None:
    style, width = _STYLES.get(name, ("-", 1.2))
    axes.plot(x, y, linestyle=style, linewidth=width, label=label)


def _save(axes: "Axes", path: Path) -> None:
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    try:
        figure.savefig(path, dpi=150)
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot write the plot {path}: {error}. Give a .png, .svg or .pdf path that is writable."
        ) from error
