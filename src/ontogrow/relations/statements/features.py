"""Describes each assertion for the models that score it. No feature is tied to a language or a field."""

import math
from collections.abc import Callable

import polars as pl

from ontogrow.languages.heads import head_word
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.frequencies import log_frequency, log_modifiers
from ontogrow.lexicon.holonyms import holonyms
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.relations.statements.grounding import SIDES
from ontogrow.tables import PART_OF, ClauseCue, NounCue

PATTERNS = (
    "passive", "preposition", "state", "consists of", "makes up", "includes", "region", "has", "genitive",
    "genitive member", "place",
)  # fmt: skip
SUGGESTING = ("has", "genitive", "genitive member", "place")  # They can mean `part of`, and never say so.
_PHYSICAL = {f"noun.{kind}" for kind in ("artifact", "body", "object", "plant", "location", "shape")}
_DEPENDENT = NounCue.COMPLEMENTED | NounCue.OWNED | NounCue.POINTED
_HARMLESS = NounCue.DEFINITE | NounCue.PLURAL | NounCue.NAMED
_BOOK_ASSERTIONS = 1200  # Between classes. The books on which the models were fitted all have more.
_FEWEST_ASSERTIONS = 12  # So that one sentence counts for ten at most.
_PRIOR_USES = 3  # A share is drawn towards its usual value, as if by so many more uses.


def describe_assertions(grounded: pl.DataFrame, wordnet: Wordnet | None, lang: str) -> pl.DataFrame:
    """The grounded assertions, with a column for each feature."""
    table = grounded.with_columns(
        *_flags("clause", ClauseCue),
        *(flag for side in SIDES for flag in _flags(side, NounCue)),
        *((pl.col("pattern") == pattern).alias(pattern) for pattern in PATTERNS),
        doubts=pl.sum_horizontal(
            pl.col("clause_cues").bitwise_count_ones(),
            (pl.col("subject_cues", "object_cues") & ~pl.lit(int(_HARMLESS), pl.UInt16)).bitwise_count_ones(),
        ),
        narrowings=pl.sum_horizontal(
            pl.col("subject_shortened", "object_shortened"),
            (
                pl.col("subject_cues", "object_cues") & int(_DEPENDENT | NounCue.QUALIFIED)
            ).bitwise_count_ones(),
        ),
        suggested=pl.col("pattern").is_in(SUGGESTING),
    )
    ends = _describe_terms(grounded, wordnet, lang)
    for side in SIDES:
        table = table.join(
            ends.select(pl.all().name.prefix(f"{side}_")), on=f"{side}_term", maintain_order="left"
        )
    table = table.join(_describe_predicates(grounded, lang), on="predicate", maintain_order="left")

    triple, sentences = ("subject", "predicate", "object"), pl.struct("doc", "sentence").n_unique()
    table = table.with_columns(
        support=sentences.over(triple),
        documents=pl.col("doc").n_unique().over(triple),
        pair_support=sentences.over(SIDES) - sentences.over(triple),
        patterns=pl.col("pattern").n_unique().over(triple),
        # A part has one whole, so a part with many is a word such as "surface".
        share_of_subject=pl.len().over(triple) / (pl.len().over("subject", "predicate") + 1),
        wholes=pl.col("object").n_unique().over("subject", "predicate"),
        object_support=pl.col("subject").n_unique().over("predicate", "object"),
        broader=(pl.col("subject_uses") + _PRIOR_USES) / (pl.col("object_uses") + _PRIOR_USES),
        same_head=pl.col("subject_head") == pl.col("object_head"),
        siblings=pl.len().over("doc", "sentence", "predicate"),
    )
    pairs = table.filter(predicate=PART_OF).select("predicate", "subject_term", "object_term").unique()
    known = [_is_known_part(part, whole, wordnet) for _, part, whole in pairs.iter_rows()]
    pairs = pairs.with_columns(known_part=pl.Series(known, dtype=pl.Boolean))
    table = table.join(
        pairs, on=["predicate", "subject_term", "object_term"], how="left", maintain_order="left"
    )
    turned = table.select("predicate", subject="object", object="subject", reversed="support").unique()
    table = table.join(turned, on=triple, how="left", maintain_order="left")
    # A short text has no room to repeat itself, so what it states outright counts for more.
    stated = table.filter("subject_is_concept", "object_is_concept", ~pl.col("suggested")).height
    shortness = math.sqrt(_BOOK_ASSERTIONS / min(max(stated, _FEWEST_ASSERTIONS), _BOOK_ASSERTIONS))
    weight = pl.when("suggested").then(1.0).otherwise(shortness)
    return table.with_columns(
        pl.col("support", "documents", "object_support") * weight,
        shortness=weight,
        **_relative_to_corpus(),
        pair_support=(pl.col("pair_support") + 1) * weight,
        reversed=pl.col("reversed").fill_null(0) / pl.col("support"),
    )


def _relative_to_corpus() -> dict[str, pl.Expr]:
    """The features whose scale depends on the language, as distances from their median in this corpus."""
    between_concepts = pl.col("subject_is_concept") & pl.col("object_is_concept")
    names = ("verb_frequency", "verb_support", "subject_termhood", "object_termhood")
    medians = {
        name: pl.coalesce(pl.col(name).filter(between_concepts).median(), pl.col(name).median())
        for name in names
    }
    return {name: pl.col(name) - median for name, median in medians.items()}


def _flags(owner: str, cues: type[ClauseCue] | type[NounCue]) -> list[pl.Expr]:
    return [((pl.col(f"{owner}_cues") & int(cue)) > 0).alias(f"{owner}_{cue.name}".lower()) for cue in cues]


def _describe_terms(grounded: pl.DataFrame, wordnet: Wordnet | None, lang: str) -> pl.DataFrame:
    language = get_language(lang)
    words = language.statements
    uses = pl.concat(grounded.select(term=f"{side}_term", cues=f"{side}_cues") for side in SIDES)
    # A noun that mostly comes with "of", "its" or "this" means little alone.
    dependent = ((pl.col("cues") & int(_DEPENDENT)) > 0).sum()
    terms = uses.group_by("term").agg(dependence=(dependent + _PRIOR_USES / 6) / (pl.len() + _PRIOR_USES))
    labels = terms["term"].to_list()
    heads = [head_word(term, lang) for term in labels]
    frequency = {head: log_frequency(head, lang, "n") for head in set(heads)}
    empty = language.placeholders | language.relational | language.kinds | language.measures | language.wholes
    terms = terms.with_columns(head=pl.Series(heads, dtype=pl.String))
    return terms.with_columns(
        # A noun that heads many terms is mostly short for one of them.
        kinds=pl.when(pl.col("term").str.to_lowercase() == pl.col("head"))
        .then(pl.len().over("head") - 1)
        .otherwise(0),
        frequency=pl.Series(
            [
                frequency[head] + log_modifiers(term, head, lang)
                for term, head in zip(labels, heads, strict=True)
            ],
            dtype=pl.Float64,
        ),
        empty=pl.col("term").is_in(empty | words.part_nouns | words.region_nouns | words.sides),
        words=pl.col("term").str.count_matches(r"\S+"),
        physical=_each(terms["term"], lambda term: _physical(term, wordnet, lang)),
    )


def _physical(term: str, wordnet: Wordnet | None, lang: str) -> float | None:
    """The chance that a term names a thing with a shape, by its senses or its head's. None if unknown."""
    if wordnet is None:
        return None
    forms = wordnet.base_forms(term) or wordnet.base_forms(head_word(term, lang))
    senses = wordnet.senses(forms[0]) if forms else []
    return (
        sum(sense.weight for sense in senses if wordnet.category(sense.synset) in _PHYSICAL)
        if senses
        else None
    )


def _is_known_part(part: str, whole: str, wordnet: Wordnet | None) -> bool | None:
    """Whether the wordnet has one as a part of the other, in any senses. None if it lacks either."""
    if wordnet is None or part not in wordnet or whole not in wordnet:
        return None
    wholes = {sense.synset for sense in wordnet.senses(whole)}
    return any(not wholes.isdisjoint(holonyms(wordnet, sense.synset)) for sense in wordnet.senses(part))


def _describe_predicates(grounded: pl.DataFrame, lang: str) -> pl.DataFrame:
    language, inflector = get_language(lang), load_inflector(lang)
    verb = pl.col("predicate").str.split(" ").list.first()
    directed = ((pl.col("clause_cues") & int(ClauseCue.DIRECTED)) > 0).sum()
    predicates = grounded.group_by("predicate").agg(uses=pl.len(), directed=directed).with_columns(verb=verb)
    others = pl.col("uses").sum().over("verb") - pl.col("uses")
    return predicates.select(
        "predicate",
        verb_frequency=_each(predicates["verb"], lambda verb: log_frequency(verb, lang, "v")),
        # A noun that was misread as a verb has no participles on record.
        verb_support=_each(predicates["verb"], lambda verb: math.log(1e-9 + inflector.support(verb))),
        verb_directed=pl.col("directed") / (pl.col("uses") + _PRIOR_USES),
        verb_uses=pl.col("uses") / pl.col("uses").mean(),
        light_verb=pl.col("verb").is_in(language.light_verbs),
        # A preposition that seldom follows its verb opens a circumstance, and no complement.
        share_of_verb=pl.when(pl.col("predicate") != PART_OF).then(
            pl.col("uses") / (pl.col("uses") + others)
        ),
    )


def _each(words: pl.Series, measure: Callable[[str], float | None]) -> pl.Series:
    measured = {word: measure(word) for word in words.unique()}
    return pl.Series([measured[word] for word in words], dtype=pl.Float64)
