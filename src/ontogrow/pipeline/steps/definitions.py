"""From defining sentences to the definitions and synonyms of terms and classes."""

from collections.abc import Callable
from typing import Any

import polars as pl

from ontogrow.tables import ANNOTATIONS, DEFINITIONS


def definitions() -> pl.DataFrame:
    return DEFINITIONS.to_frame()


def proposed_annotations() -> pl.DataFrame:
    return ANNOTATIONS.to_frame()


STAGES: dict[Callable[..., Any], str] = {
    definitions: "Finding definitions",
    proposed_annotations: "Finding definitions",
}
