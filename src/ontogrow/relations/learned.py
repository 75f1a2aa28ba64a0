"""The `learned` validator, which the corpus trains by itself.

A quarter of the text is held out. Its relations are the positive examples, and the same slots with nouns
drawn at random are the negative ones. Logistic regression on clues from the other three quarters and from the
language model then estimates

    fit(v, o) = ln P(o | v) / P(o)
    odds(v, o) = fit + FREQUENCY · ln chance(v, o)

The weights start from `PRIOR` and move only as far as the examples justify, so a corpus too small to train on
is scored by the prior.
"""

import zlib
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from ontogrow.relations.attested import attesting
from ontogrow.relations.frequency import frequency_clues
from ontogrow.relations.logistic import fit_logistic
from ontogrow.relations.preferences import corpus_clues

if TYPE_CHECKING:
    from ontogrow.lexicon.resources import Lexicon

# Each clue's weight before training. Seven estimates of one ratio share the trust that one would get.
PRIOR = {
    "similar objects": 0.2,
    "similar uses": 0.2,
    "similar verbs": 0.2,
    "shared slots": 0.2,
    "typical object": 0.2,
    "expected object": 0.2,
    "related words": 0.2,
    "seen": 0.5,
    "language model": 0.5,
    "general frequency": 0.0,
    "verb repeats": 0.0,
    "noun repeats": 0.0,
    "chance": 0.0,
    "baseline": 0.0,
}
# The clues under the names that a user sees. The rest are about frequency.
PARTS = {
    "similar objects": ("similar objects", "similar uses", "typical object"),
    "similar verbs": ("similar verbs", "shared slots", "expected object"),
    "related words": ("related words",),
    "language model": ("language model",),
    "seen in the corpus": ("seen",),
}
PRIOR_STRENGTH = 100
HORIZON = 10  # The score is about a corpus this many times larger.
FREQUENCY = 0.75
TRAINING_SLOTS = 120  # Each costs the language model a few prompts.
MAX_EXAMPLES = 8_000
NEGATIVES = 3
PASSAGE = 10_000  # Characters. A long document is held out in parts, so that a single book can train.


@dataclass(frozen=True)
class Validator:
    """All that is needed to score any pair."""

    usage: pl.DataFrame  # verb, role, head, count: every attested noun, whether or not it is a term.
    relations: pl.DataFrame  # RELATIONS
    weights: pl.DataFrame  # clue, weight

    def tables(self) -> dict[str, pl.DataFrame]:
        return dict(vars(self))

    @classmethod
    def from_tables(cls, tables: dict[str, pl.DataFrame]) -> "Validator":
        return cls(tables["usage"], tables["relations"], tables["weights"])

    def clues(self, pairs: pl.DataFrame, lexicon: "Lexicon") -> pl.DataFrame:
        """A row of clues for each pair (verb, role, object, head)."""
        phrases = self.relations.select("verb", "role", pl.col("object").str.to_lowercase(), "count").filter(
            pl.col("object") != self.relations["head"]
        )
        return _clues(pairs, self.usage, phrases, lexicon)

    def parts(self, clues: pl.DataFrame) -> pl.DataFrame:
        """What each kind of evidence adds to the log-odds of the score."""
        terms = {clue: pl.col(clue) * weight for clue, weight in self.weights.iter_rows()}
        parts = {
            part: pl.sum_horizontal(terms.pop(clue) for clue in members) for part, members in PARTS.items()
        }
        chance = FREQUENCY * (pl.col("chance") + np.log(HORIZON))
        return clues.select(**parts, frequency=pl.sum_horizontal(chance, *terms.values()))


def train(
    mentions: pl.LazyFrame, relations: pl.DataFrame, lexicon: "Lexicon", contexts: pl.LazyFrame | None = None
) -> Validator:
    """Count how nouns are used, and learn which clues foretell the relations of unseen text.

    CONTEXTS adds the nouns and adjectives that govern each noun, as slots whose role is the link's name.
    """
    held_out = (pl.col("doc") % 4 + pl.col("sentence") // PASSAGE) % 4 == 0
    uses = attesting(mentions).select("verb", "role", "head", held=held_out)
    if contexts is not None:
        nominal = contexts.filter(~pl.col("link").str.starts_with("V-"))
        uses = pl.concat([uses, nominal.select(verb="governor", role="link", head="head", held=False)])
    usage = (
        uses.group_by("verb", "role", "head")
        .agg(count=pl.len(), held=pl.col("held").sum())
        .collect(engine="streaming")
        .sort("verb", "role", "head")
    )
    weights = np.array(list(PRIOR.values()))
    examples = _examples(usage)
    if examples.height:
        rest = usage.select("verb", "role", "head", pl.col("count") - pl.col("held")).filter(
            pl.col("count") > 0
        )
        clues = _clues(examples, rest, rest.rename({"head": "object"}).clear(), lexicon)
        weights = fit_logistic(
            clues.to_numpy(),
            examples["label"].to_numpy(),
            offset=np.full(examples.height, -np.log(NEGATIVES)),
            prior=weights,
            precision=np.full(len(weights), float(PRIOR_STRENGTH)),
        )
    return Validator(
        usage.drop("held"), relations, pl.DataFrame({"clue": list(PRIOR), "weight": weights.round(4)})
    )


def _examples(usage: pl.DataFrame) -> pl.DataFrame:
    """Held-out relations of some slots, each with nouns that other slots of its role took."""
    held = usage.filter(pl.col("held") > 0).select("verb", "role", "head")
    positives = held.join(_training_slots(held), on=["verb", "role"], how="semi", maintain_order="left")
    positives = positives.gather_every(positives.height // MAX_EXAMPLES + 1)
    random = np.random.default_rng(0)
    examples = [positives.with_columns(label=1.0)]
    for (role,), slots in positives.group_by("role", maintain_order=True):
        nouns = held.filter(role=role)["head"]
        for _ in range(NEGATIVES):
            drawn = nouns.gather(random.integers(len(nouns), size=slots.height))
            examples.append(slots.with_columns(drawn, label=0.0))
    return pl.concat(examples).with_columns(object="head")


def _training_slots(held: pl.DataFrame) -> pl.DataFrame:
    """Draw slots by their size, with lots tied to their names so that new documents change few of them."""
    slots = held.group_by("verb", "role").len().filter(pl.col("len") >= 3).sort("verb", "role")
    lots = [zlib.crc32(f"{verb} {role}".encode()) + 1.0 for verb, role, _ in slots.iter_rows()]
    ranked = slots.sort(pl.Series(lots, dtype=pl.Float64) / slots["len"], maintain_order=True)
    return ranked.head(TRAINING_SLOTS)


def _clues(
    pairs: pl.DataFrame, usage: pl.DataFrame, phrases: pl.DataFrame, lexicon: "Lexicon"
) -> pl.DataFrame:
    if pairs.is_empty():
        return pl.DataFrame(schema=dict.fromkeys(PRIOR, pl.Float64))
    pairs = pairs.select("verb", "role", "object", "head")
    model = lexicon.language_model.score(pairs).cast(pl.Float64)
    pairs = pairs.with_columns(pl.col("object").str.to_lowercase())
    return (
        corpus_clues(pairs, usage, phrases, lexicon)
        .with_columns(
            *frequency_clues(pairs, usage, phrases, lexicon.lang),
            (model["log_conditional"] - model["log_object"]).alias("language model"),
            (model["log_object"] + 10).alias("general frequency"),
            baseline=1.0,
        )
        .select(list(PRIOR))
    )
