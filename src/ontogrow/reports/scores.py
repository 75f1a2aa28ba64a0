"""Scores for any verb-object pairs, from a built project."""

from pathlib import Path

import polars as pl

from ontogrow.corpus.cleaning import clean
from ontogrow.corpus.spreadsheets import column_names, read_rows
from ontogrow.errors import InputError
from ontogrow.languages.registry import get_language
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.pipeline.steps.relations import relation_lessons, scoring_method, trained_validator
from ontogrow.pipeline.wiring import call
from ontogrow.relations.scoring.feedback import learn_decisions
from ontogrow.relations.scoring.methods import score_pairs
from ontogrow.settings import Settings

_REQUIRED, _OPTIONAL = ("verb", "object"), ("role", "source_verb")


def score(built: Snapshot, pairs: Path | pl.DataFrame, settings: Settings) -> pl.DataFrame:
    """The same rows in the same order, with a score."""
    if isinstance(pairs, Path):
        pairs = _read(pairs)
    if missing := [name for name in _REQUIRED if name not in pairs.columns]:
        raise InputError(f"The table of pairs has no column {' or '.join(missing)}.")
    asked = pairs.select(pl.selectors.by_name(*_REQUIRED, *_OPTIONAL, require_all=False).cast(pl.String))
    asked = asked.with_columns(pl.exclude("object").str.to_lowercase()).with_columns(
        pl.all().replace("", None)
    )
    if "role" in asked.columns:
        asked = asked.with_columns(pl.col("role").fill_null("object"))
        _check_roles(asked["role"], built)
    lessons = learn_decisions(*call(built, relation_lessons))
    validator, method = call(built, trained_validator), call(built, scoring_method, **dict(settings))
    return pairs.with_columns(score_pairs(asked, validator, built.lexicon, method, lessons=lessons)["score"])


def _check_roles(roles: pl.Series, built: Snapshot) -> None:
    language = get_language(built.lang)
    known = {
        "object",
        "subject",
        *language.prepositions,
        *language.complex_prepositions,
        *built["relations"]["role"],
    }
    known |= get_language(built.lang).relations.roles
    if unknown := sorted(set(roles) - known):
        raise InputError(
            f"The role {unknown[0]!r} is unknown. Write object, subject or a preposition, such as with."
        )


def _read(path: Path) -> pl.DataFrame:
    names = column_names(path, _REQUIRED, _OPTIONAL)
    rows = []
    for line, cells in read_rows(path, names, ()):
        rows.append([" ".join(clean(cell).split()) for cell in cells])
        for name in _REQUIRED:
            if not cells[names.index(name)]:
                raise InputError(f"{path}, line {line}: the {name} is empty. Fill it in or remove the row.")
    return pl.DataFrame(rows, schema=dict.fromkeys(names, pl.String), orient="row")
