"""The table of induced relations, as the user's decisions leave it.

Decisions train a correction to the log-odds: a logistic regression on the score's parts, with a term for each
slot, each head and each role. Its weights are held near zero, so one decision moves its
neighbours a little and a run of them moves them far. No model is loaded here.
"""

import numpy as np
import polars as pl
from scipy import sparse
from scipy.special import expit

from ontogrow.numeric.fitting import fit_logistic
from ontogrow.numeric.vectors import Floats
from ontogrow.relations.induction import CANDIDATES, RELATION, class_terms
from ontogrow.tables import INDUCED

PART = "part: "  # Starts the name of each column that holds a part of the score.
LESSONS = pl.Schema({"about": pl.String, "weight": pl.Float64})
# What holds for many relations takes more decisions to learn.
_PRECISIONS = {"part": 100.0, "role": 10.0, "slot": 1.0, "head": 1.0}
_MIN_STATUS_SHIFT = 0.5  # A correction changes a status only by what it exceeds this.
_LOG_ODDS_AT_THRESHOLD = 1.0  # How likely a relation that barely passes is to be accepted, in log-odds.


def standing(decisions: pl.DataFrame) -> pl.DataFrame:
    """The last verdict on each relation: verb, role, object in lower case, and `accepted`."""
    return (
        decisions.filter(kind="relation")
        .select(
            verb=pl.col("item").str.to_lowercase(),
            role=pl.col("role").fill_null("").replace("", "object"),
            object="target",
            key=pl.col("target").str.to_lowercase(),
            accepted=pl.col("verdict") == "accept",
        )
        .unique(["verb", "role", "key"], keep="last")
        .sort(RELATION)
    )


def undescribed(features: pl.DataFrame, decisions: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """CANDIDATES for the decided relations that `features` lacks. Described and added, they count too."""
    described = features.select("verb", "role", key=pl.col("object").str.to_lowercase())
    return (
        standing(decisions)
        .join(described, on=described.columns, how="anti", maintain_order="left")
        .join(terms.select("head", object="term"), on="object", how="left", maintain_order="left")
        .with_columns(pl.col("head").fill_null(pl.col("key")), source_verb=None, cluster=None, support=0.0)
        .select(CANDIDATES.names())
        .cast(CANDIDATES)
    )


def learn_decisions(features: pl.DataFrame, decisions: pl.DataFrame) -> pl.DataFrame:
    """Return the LESSONS of the decisions. Only the `learned` method has any."""
    decided = _with_verdicts(features, standing(decisions)).drop_nulls("accepted").sort(RELATION)
    if decided.is_empty() or "odds" not in features.columns:
        return LESSONS.to_frame()
    parts = [name for name in features.columns if name.startswith(PART)]
    subjects = pl.concat(_subjects(decided).get_columns())
    names, column = np.unique(subjects.to_numpy().astype(str), return_inverse=True)
    row = np.arange(len(column)) % decided.height
    indicators = sparse.csr_array((np.ones(len(row)), (row, column)))
    about = parts + names.tolist()
    weights = fit_logistic(
        sparse.hstack([sparse.csr_array(decided.select(parts).to_numpy()), indicators], format="csr"),
        decided["accepted"].cast(pl.Float64).to_numpy(),
        offset=decided["margin"].clip(-2, 1).to_numpy() + _LOG_ODDS_AT_THRESHOLD,
        prior=np.zeros(len(about)),
        precision=np.array([_PRECISIONS[name.partition(":")[0]] for name in about]),
    )
    return pl.DataFrame({"about": about, "weight": weights.round(6)}, schema=LESSONS)


def corrections(features: pl.DataFrame, lessons: pl.DataFrame) -> Floats:
    """What the lessons add to each relation's log-odds."""
    total = np.zeros(features.height)
    if lessons.height:
        for name, weight in lessons.filter(pl.col("about").str.starts_with(PART)).iter_rows():
            total += weight * features[name].to_numpy()
        for subjects in _subjects(features).get_columns():
            total += subjects.replace_strict(lessons["about"], lessons["weight"], default=0.0).to_numpy()
    return total


def validate(features: pl.DataFrame, decisions: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """Return INDUCED, best first. The decisions must name terms by their labels, in any case."""
    verdicts = standing(decisions)
    lessons = learn_decisions(features, decisions)
    table = _with_verdicts(features, verdicts).filter(~pl.col("attested"))
    if lessons.height:
        shift = pl.Series(PART + "decisions", corrections(table, lessons))
        table = table.with_columns(
            shift,
            pl.col("odds") + shift,
            pl.col("margin") + shift - shift.clip(-_MIN_STATUS_SHIFT, _MIN_STATUS_SHIFT),
        )
    if "odds" in table.columns:
        table = table.with_columns(score=expit(table["odds"].to_numpy()))
    sources = _with_verdicts(table.select("role", "object", verb="source_verb"), verdicts)
    passes = (
        (pl.col("margin") >= 0)
        & pl.col("object").is_in(class_terms(terms).implode())
        & sources["accepted"].fill_null(True)
    )
    status = (
        pl.when(pl.col("accepted"))
        .then(pl.lit("accepted"))
        .when(~pl.col("accepted"))
        .then(pl.lit("rejected"))
        .when(passes)
        .then(pl.lit("validated"))
        .otherwise(pl.lit("candidate"))
    )
    return (
        table.with_columns(pl.col("score").round(4), status=status)
        .sort(-pl.col("score"), *RELATION)
        .pipe(lambda ranked: ranked.with_columns(parts=_listed_parts(ranked)))
        .select(INDUCED.names())
        .cast(INDUCED)
    )


def _with_verdicts(table: pl.DataFrame, verdicts: pl.DataFrame) -> pl.DataFrame:
    keyed = table.with_columns(key=pl.col("object").str.to_lowercase())
    return keyed.join(verdicts.drop("object"), on=["verb", "role", "key"], how="left", maintain_order="left")


def _subjects(table: pl.DataFrame) -> pl.DataFrame:
    """What a decision on each relation is also about."""
    return table.select(
        slot=pl.format("slot: {} {}", "verb", "role"),
        head=pl.format("head: {}", "head"),
        role=pl.format("role: {}", "role"),
    )


def _listed_parts(table: pl.DataFrame) -> pl.Expr:
    parts = [
        pl.struct(name=pl.lit(name.removeprefix(PART)), value=pl.col(name).round(4) + 0.0)
        for name in table.columns
        if name.startswith(PART)
    ]
    listed = pl.concat_list(parts)
    if table.select(pl.any_horizontal(pl.col(f"^{PART}.*$").is_null().any())).item():
        return listed.list.filter(pl.element().struct.field("value").is_not_null())
    return listed
