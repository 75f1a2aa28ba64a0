"""The `learned` validator, which the corpus trains by itself.

A quarter of the text is held out. The relations found only there are the positive examples, and the same
slots with nouns drawn at random are the negative ones. Logistic regression on clues from the other three
quarters and from the language model then estimates fit = ln P(o | v) / P(o), with one set of weights for
objects and one for the other roles.

    log-odds(v, o) = fit + ln(CORPUS_MULTIPLE · chance(v, o)) + FREQUENCY_WEIGHT · ln(P(v) P(o))

Held-out text shares the corpus's topics and parsing errors, and so undervalues what is known of the language
at large. Hence the last term, and the factor `MODEL_FACTOR` on the language model's weight.

The weights start from `PRIOR` and move only as far as the examples justify, so a corpus too small to train on
is scored by the prior.
"""

import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from ontogrow.numeric.fitting import fit_logistic
from ontogrow.relations.attested import attesting
from ontogrow.relations.scoring.chance import log_chance
from ontogrow.relations.scoring.preferences import corpus_clues

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon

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
    "chance": 0.0,
    "baseline": 0.0,
}
# The clues under the names that a user sees.
PARTS = {
    "similar objects": ("similar objects", "similar uses", "typical object"),
    "similar verbs": ("similar verbs", "shared slots", "expected object"),
    "related words": ("related words",),
    "language model": ("language model",),
    "seen in the corpus": ("seen",),
    "frequency": ("chance", "general frequency"),
}
PRIOR_STRENGTH = 100
CORPUS_MULTIPLE = 10  # The score is about a corpus this many times larger.
MODEL_FACTOR = 1.5
FREQUENCY_WEIGHT = 0.1
TRAINING_SLOTS = 150  # For each set of weights. A slot costs the language model a few prompts.
EXAMPLES_PER_SLOT = 40
NEGATIVES = 3
_ORDINARY_LOG_PROBABILITY = -9  # The log-probability of an ordinary word.
PASSAGE_CHARACTERS = (
    10_000  # Characters. A long document is held out in parts, so that a single book can train.
)


@dataclass(frozen=True)
class Validator:
    """All that is needed to score any pair."""

    usage: pl.DataFrame  # verb, role, head, count: every attested noun, whether or not it is a term.
    weights: pl.DataFrame  # clue, object, other
    relations: pl.DataFrame  # RELATIONS

    def clues(self, pairs: pl.DataFrame, lexicon: "Lexicon") -> pl.DataFrame:
        """A row of clues for each pair (verb, role, object, head)."""
        phrases = self.relations.select("verb", "role", pl.col("object").str.to_lowercase(), "count").filter(
            pl.col("object") != self.relations["head"]
        )
        return _clues(pairs, self.usage, phrases, lexicon)

    def parts(self, clues: pl.DataFrame, roles: pl.Series) -> pl.DataFrame:
        """What each kind of evidence adds to the log-odds."""
        terms = {
            clue: pl.col(clue) * pl.when(roles == "object").then(for_objects).otherwise(for_others)
            for clue, for_objects, for_others in self.weights.iter_rows()
        }
        terms["language model"] *= MODEL_FACTOR
        terms["chance"] = pl.col("chance") + np.log(CORPUS_MULTIPLE)
        terms["general frequency"] = FREQUENCY_WEIGHT * pl.col("general frequency")
        return clues.select(
            pl.sum_horizontal(terms[clue] for clue in members).alias(part) for part, members in PARTS.items()
        )


def train(
    mentions: pl.LazyFrame, lexicon: "Lexicon", contexts: pl.LazyFrame | None = None
) -> dict[str, pl.DataFrame]:
    """A validator's `usage` of nouns, and the `weights` with which clues foretell unseen relations.

    CONTEXTS adds the nouns and adjectives that govern each noun, as slots whose role is the link's name.
    """
    held_out = (pl.col("doc") % 4 + pl.col("sentence") // PASSAGE_CHARACTERS) % 4 == 0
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
    rest = usage.select("verb", "role", "head", pl.col("count") - pl.col("held")).filter(pl.col("count") > 0)
    examples = _examples(usage.filter(pl.col("count") == pl.col("held")), rest)
    clues = _clues(examples, rest, rest.rename({"head": "object"}).clear(), lexicon)
    objects = (examples["role"] == "object").to_numpy()
    weights = {
        name: fit_logistic(
            clues.to_numpy()[rows],
            examples["label"].to_numpy()[rows],
            offset=np.full(rows.sum(), -np.log(NEGATIVES)),
            prior=np.array(list(PRIOR.values())),
            precision=np.full(len(PRIOR), float(PRIOR_STRENGTH)),
        ).round(4)
        for name, rows in (("object", objects), ("other", ~objects))
    }
    return {"usage": usage.drop("held"), "weights": pl.DataFrame({"clue": list(PRIOR), **weights})}


def _examples(novel: pl.DataFrame, rest: pl.DataFrame) -> pl.DataFrame:
    """Some slots' held-out relations, each with nouns that other slots of its role took."""
    novel = novel.select("verb", "role", "head")
    random = np.random.default_rng(0)
    positives = (
        novel[random.permutation(novel.height)]
        .join(_training_slots(novel), on=["verb", "role"], how="semi", maintain_order="left")
        .filter(pl.int_range(pl.len()).over("verb", "role") < EXAMPLES_PER_SLOT)
    )
    examples = [positives.with_columns(label=1.0)]
    for (role,), slots in positives.group_by("role", maintain_order=True):
        nouns = novel.filter(role=role)["head"]
        for _ in range(NEGATIVES):
            drawn = nouns.gather(random.integers(len(nouns), size=slots.height))
            examples.append(slots.with_columns(drawn, label=0.0))
    unseen = pl.concat(examples).join(rest, on=novel.columns, how="anti", maintain_order="left")
    return unseen.with_columns(object="head")


def _training_slots(novel: pl.DataFrame) -> pl.DataFrame:
    """Draw slots by their size, with lots tied to their names so that new documents change few of them."""
    slots = novel.group_by("verb", "role").len().filter(pl.col("len") >= 3).sort("verb", "role")
    lots = [zlib.crc32(f"{verb} {role}".encode()) + 1.0 for verb, role, _ in slots.iter_rows()]
    ranked = slots.sort(pl.Series(lots, dtype=pl.Float64) / slots["len"], maintain_order=True)
    return ranked.filter(pl.int_range(pl.len()).over(pl.col("role") == "object") < TRAINING_SLOTS)


def _clues(
    pairs: pl.DataFrame, usage: pl.DataFrame, phrases: pl.DataFrame, lexicon: "Lexicon"
) -> pl.DataFrame:
    if pairs.is_empty():
        return pl.DataFrame(schema=dict.fromkeys(PRIOR, pl.Float64))
    pairs = pairs.select("verb", "role", "object", "head")
    lower = pairs.with_columns(pl.col("object").str.to_lowercase())
    lexicon.fetch_language_model()
    from_corpus = partial(corpus_clues, lower, usage, phrases, lexicon)
    # On matrices this small, BLAS's own threads can take many times longer, and they change the last digits.
    with threadpool_limits(1), ThreadPoolExecutor(1) as spare:
        result = spare.submit(from_corpus).result if lexicon.threads > 1 else from_corpus
        model = lexicon.language_model.score(pairs).cast(pl.Float64)
        clues = result()
    return clues.with_columns(
        pl.Series("chance", log_chance(lower, usage, phrases, model["log_object"].to_numpy())),
        (model["log_conditional"] - model["log_object"]).alias("language model"),
        (model["log_object"] + model["log_slot"] - 2 * _ORDINARY_LOG_PROBABILITY).alias("general frequency"),
        baseline=1.0,
    ).select(list(PRIOR))
