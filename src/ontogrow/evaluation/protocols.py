"""Runs either paper's protocol on a built project, and files its tables and plots."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path

import polars as pl

from ontogrow.corpus.glossaries import read_glossary
from ontogrow.corpus.spreadsheets import format_table
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.relations import scoring_method, trained_validator
from ontogrow.pipeline.wiring import call
from ontogrow.settings import Settings

Tables = dict[str, pl.DataFrame]


def relations(
    built: Snapshot, second: pl.LazyFrame, settings: Settings, limit: int, output: Path | None
) -> Tables:

    from ontogrow.evaluation.relations import evaluate_relations

    validator, method = call(built, trained_validator), call(built, scoring_method, **dict(settings))
    found = evaluate_relations(validator, second, built.lexicon, method, limit=limit)
    tables = {"summary": found.summary, "thresholds": found.thresholds, "sweep": found.sweep}
    if output:
        _file(tables | {"scored": found.scored}, output)
    if output and _can_plot():
        from ontogrow.evaluation.relation_plots import plot_lift, plot_roc

        plot_roc(found, output / "roc.png")
        plot_lift(found, output / "lift.png")
    return tables


def terms(built: Snapshot, gold: Path, output: Path | None) -> Tables:
    from ontogrow.evaluation.terms import negatives_curve, plot_negatives

    curve = negatives_curve(built["features"], read_glossary(gold), built.lang)
    tables = {"errors": curve.filter(negatives=1.0).drop("negatives"), "negatives": curve}
    if output:
        _file(tables, output)
        if _can_plot():
            plot_negatives(curve, output / "negatives.png")
    return tables


def _can_plot() -> bool:
    """Plots need the extra `plots`; the tables hold the same figures."""
    return find_spec("matplotlib") is not None


def _file(tables: Mapping[str, pl.DataFrame], output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        (output / f"{name}.tsv").write_text(format_table(table, "tsv"), encoding="utf-8")
