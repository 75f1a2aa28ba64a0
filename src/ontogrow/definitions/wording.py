"""Scores a passage by its very words: "is the", ", or", "such as", "you can".

The model is a logistic regression over such cues and the logarithms of the other features. Only cues that
occur in most of the books have weights, so none belongs to a field. They are words of the books' language.
For any other language, a second set of weights, fitted without the cues, weighs the features alone.
"""

from functools import cache
from pathlib import Path

import numpy as np
import polars as pl

from ontogrow.definitions.features import FEATURES
from ontogrow.models.boosting import FITTED
from ontogrow.models.runtime import open_session
from ontogrow.numeric.vectors import Floats

WORDLESS = "wordless "  # It opens the names of the second set of weights.
_NEAR = 6  # So many words after the term are near it.


def cues(candidates: pl.DataFrame) -> pl.DataFrame:
    """The cues of each candidate, by its `row`. A cue is a place and the words there: "right 2: is a"."""
    after = pl.col("after").str.replace(r"^\( [^)]*\) ", "")
    sides = candidates.with_columns(
        left=("^ ^" + pl.col("before")).str.split(" "), right=(after + "$ $").str.split(" ")
    ).with_row_index("row")
    left, right = pl.col("left"), pl.col("right")

    def run(side: pl.Expr, start: int, length: int) -> pl.Expr:
        return side.list.slice(start, length).list.join(" ")

    single = {
        **{f"left {length}": run(left, -length, length) for length in (1, 2, 3)},
        **{f"right {length}": run(right, 0, length) for length in (1, 2, 3)},
        "second left": run(left, -2, 1),
        "second right": run(right, 1, 1),
        "third right": run(right, 2, 1),
        "between": run(left, -1, 1) + " " + run(right, 0, 1),
        "opening": run(left, 2, 1),
        "slot": pl.col("role") + " " + pl.col("verb"),
        "role": pl.col("role"),
        "kind": pl.col("kind_head"),
        "after kind": pl.col("after_kind").str.extract(r"^\S+", 0),
        "pattern": pl.col("pattern") + " " + run(left, -1, 1),
        "onward": pl.when("extended").then(
            pl.col("following").str.extract(r"^\S+ \S+", 0).str.to_lowercase()
        ),
    }
    bags = {
        "near": right.list.head(_NEAR),
        "in kind": pl.col("kind").str.split(" "),
        "before": left,
        "after": right,
    }
    found = [sides.select("row", cue=f"{name}: " + cue) for name, cue in single.items()]
    found += [
        sides.select("row", cue=bag).explode("cue").select("row", cue=f"{name}: " + pl.col("cue"))
        for name, bag in bags.items()
    ]
    return pl.concat(found).drop_nulls()


def measures(candidates: pl.DataFrame) -> pl.DataFrame:
    """The features as a linear model takes them: each one's signed logarithm, and whether it is missing."""
    features = candidates.select(pl.col(name).cast(pl.Float64) for name in FEATURES)
    return features.select(
        (pl.all().sign() * pl.all().abs().log1p()).fill_null(0),
        pl.all().is_null().cast(pl.Float64).name.prefix("missing "),
    ).with_columns(bias=1.0)


class Wording:
    """A fitted model: a table from the names of cues and measures to their weights."""

    def __init__(self, model: Path | bytes) -> None:
        self._session = open_session(model)
        self.lang: str = self._session.get_modelmeta().custom_metadata_map["lang"]

    def log_odds(self, candidates: pl.DataFrame, lang: str) -> Floats:
        """One for each row."""
        measured = measures(candidates)
        prefix = "" if lang == self.lang else WORDLESS
        odds: Floats = (
            measured.to_numpy() * self._weights([prefix + name for name in measured.columns])
        ).sum(1)
        if lang != self.lang or candidates.is_empty():
            return odds
        found = cues(candidates)
        distinct = found["cue"].unique()
        which = found["cue"].cast(pl.Enum(distinct)).to_physical().to_numpy()
        return odds + np.bincount(found["row"], self._weights(distinct.to_list())[which], len(odds))

    def _weights(self, names: list[str]) -> Floats:
        return np.asarray(self._session.run(None, {"names": np.array(names, object)})[0])


@cache
def load_wording() -> Wording:
    return Wording(FITTED / "definitions_wording.onnx")
