"""Score relations by any of the five methods."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy.special import expit

from ontogrow.errors import InputError
from ontogrow.numeric.matrices import Indices, positions
from ontogrow.numeric.vectors import Floats
from ontogrow.relations.clustering.neighbours import closest_sources
from ontogrow.relations.induction import CANDIDATES, RELATION
from ontogrow.relations.scoring.admission import margins
from ontogrow.relations.scoring.combinations import adaptive, mi3, normalised, weighted
from ontogrow.relations.scoring.feedback import PART, corrections
from ontogrow.relations.scoring.learned import Validator
from ontogrow.relations.scoring.thesaurus import cut_wordnet, read_thesaurus, vector_scores
from ontogrow.relations.scoring.user_pairs import read_pairs
from ontogrow.tables import INDUCED

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon
    from ontogrow.relations.sources.base import CountSource

METHODS = ("learned", "vectors", "counts", "weighted", "adaptive")
PAPER_SHARE = 0.1  # The paper only ranks. Of its rankings, this share is validated.


@dataclass(frozen=True)
class Method:
    """A validator and its options."""

    name: str = "learned"
    k: float = 0.5  # The weight of `vectors` in `weighted`.
    first: int = 1000  # How many relations `adaptive` counts.
    thesaurus: Path | None = None  # In place of the wordnet.
    counts: "CountSource | None" = None  # In place of the language model.

    def __post_init__(self) -> None:
        if self.name not in METHODS:
            raise InputError(f"There is no method {self.name!r}. Choose from {', '.join(METHODS)}.")
        if not 0 <= self.k <= 1:
            raise InputError(f"The weight k is {self.k}. Give a number from 0 to 1.")
        if self.first < 1:
            raise InputError(f"The adaptive method cannot count {self.first} relations. Give 1 or more.")


DEFAULT = Method()


def describe(
    candidates: pl.DataFrame, validator: Validator, lexicon: "Lexicon", method: Method = DEFAULT
) -> pl.DataFrame:
    """Add to CANDIDATES all that `validate` needs: the score's parts, and the `margin` by which it passes."""
    pairs = candidates.select(CANDIDATES.names())
    attested = pl.Series("attested", positions(pairs, validator.relations.select(RELATION)) >= 0)
    if method.name == "learned":
        clues = validator.clues(pairs, lexicon)
        parts = validator.parts(clues, pairs["role"])
        sources = lexicon.language_model.score(pairs.with_columns(verb=pl.coalesce("source_verb", "verb")))
        margin = margins(
            parts,
            model=clues["language model"],
            source=sources["log_conditional"] - sources["log_object"],
            support=pairs["support"],
            relations=validator.relations.height,
        )
        scores = {"odds": parts.sum_horizontal(), "margin": margin}
    else:
        parts = _paper_scores(pairs, validator, lexicon, method)
        score = normalised(parts[method.name].to_numpy())
        bar = np.quantile(score, 1 - PAPER_SHARE) if score.size else 0
        scores = {"score": pl.Series(score), "margin": pl.Series(score - bar)}
    sisters = pl.lit([], INDUCED["sisters"]).alias("sisters")
    return pairs.with_columns(attested, sisters, *parts.rename(lambda name: PART + name), **scores)


def score_pairs(
    pairs: pl.DataFrame,
    validator: Validator,
    lexicon: "Lexicon",
    method: Method = DEFAULT,
    *,
    lessons: pl.DataFrame | None = None,
) -> pl.DataFrame:
    """Add a score to each row of verb, object and optionally role and source_verb.

    `weighted` and `adaptive` are relative to the list, as in the paper. The others score each pair alone.
    """
    asked = read_pairs(pairs, validator, lexicon.lang)
    if method.name != "learned":
        score = _paper_scores(asked, validator, lexicon, method)[method.name].to_numpy()
    else:
        parts = validator.parts(validator.clues(asked, lexicon), asked["role"])
        odds = parts.sum_horizontal().to_numpy()
        if lessons is not None:
            odds = odds + corrections(asked.hstack(parts.rename(lambda name: PART + name)), lessons)
        score = expit(odds)
    return pairs.with_columns(score=pl.Series(score, dtype=pl.Float64).round(4))


def _paper_scores(
    pairs: pl.DataFrame, validator: Validator, lexicon: "Lexicon", method: Method
) -> pl.DataFrame:
    """A column for the method, and one for each score that it combines."""
    counts = np.full(pairs.height, np.nan)

    def count(rows: Indices) -> Floats:
        if rows.size:
            counts[rows] = mi3(_count_source(lexicon, method).counts(pairs[rows].select(*RELATION, "head")))
        return counts[rows]

    everything = np.arange(pairs.height)
    if method.name == "counts":
        return pl.DataFrame({"counts": count(everything)})
    vectors = vector_scores(_with_sources(pairs, validator), _thesaurus(lexicon, method)).round(8)
    if method.name == "vectors":
        return pl.DataFrame({"vectors": vectors})
    if method.name == "weighted":
        score = weighted(vectors, count(everything), method.k)
    else:
        score = adaptive(vectors, count, method.first)
    return pl.DataFrame({"vectors": vectors, "counts": counts, method.name: score}, nan_to_null=True)


def _with_sources(pairs: pl.DataFrame, validator: Validator) -> pl.DataFrame:
    missing = pairs["source_verb"].is_null()
    found = closest_sources(pairs.filter(missing), validator.usage)
    return pairs.with_columns(pairs["source_verb"].clone().scatter(missing.arg_true(), found))


def _thesaurus(lexicon: "Lexicon", method: Method) -> pl.DataFrame:
    if method.thesaurus is not None:
        return read_thesaurus(method.thesaurus)
    if lexicon.wordnet is None:
        raise InputError(
            f"The method {method.name!r} needs concepts. Turn the wordnet on, or give a thesaurus."
        )
    return cut_wordnet(lexicon.wordnet)


def _count_source(lexicon: "Lexicon", method: Method) -> "CountSource":
    from ontogrow.relations.sources.choice import open_source

    return method.counts or open_source("model", lexicon)
