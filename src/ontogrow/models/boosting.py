"""Runs the boosted trees in `fitted/`, which the scripts in `training/` make."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import polars as pl

from ontogrow.models.runtime import open_session
from ontogrow.numeric.vectors import Floats

FITTED = Path(__file__).with_name("fitted")


class Trees:
    """A fitted model, which knows the names of its features."""

    def __init__(self, model: Path | bytes) -> None:
        self._session = open_session(model)
        self.features: list[str] = json.loads(self._session.get_modelmeta().custom_metadata_map["features"])

    def log_odds(self, table: pl.DataFrame) -> Floats:
        """One for each row. A null feature is a missing one."""
        if table.is_empty():
            return np.zeros(0)
        rows = table.select(pl.col(self.features).cast(pl.Float32)).to_numpy(order="c")
        return np.asarray(self._session.run(None, {"rows": rows})[0][:, 0], np.float64)

    def probabilities(self, table: pl.DataFrame) -> Floats:
        return np.asarray(1 / (1 + np.exp(-self.log_odds(table))))


@cache
def load_trees(name: str) -> Trees:
    return Trees(FITTED / f"{name}.onnx")
