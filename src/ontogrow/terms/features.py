"""Describes every candidate once, so that ranking after a decision needs no corpus and no model."""

from collections.abc import Sequence

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.models.lexicon import Lexicon
from ontogrow.terms.classes import described, eligible, generic_heads, proposed
from ontogrow.terms.listed import common_nouns, is_listed, label
from ontogrow.terms.termhood import CUT, WEIGHTS, at_rank, expected_terms, signs, termhood
from ontogrow.terms.topic import WIDTH, topic_measures
from ontogrow.terms.variants import gather_variants, is_noun, resolve
from ontogrow.terms.words import absorption, content_words, corpus_size, word_measures

_CONTEXT = pl.Struct({"link": pl.String, "governor": pl.String, "plausibility": pl.Float32})

_COLUMNS: dict[str, pl.DataType | type[pl.DataType]] = {
    "term": pl.String,
    "variants": pl.List(pl.String),
    "keys": pl.List(pl.String),  # Those of its label and variants.
    "count": pl.UInt32,
    "forms": pl.UInt32,  # How many variants differ by more than case.
    "head": pl.String,
    "shape": pl.String,
    "nominal": pl.Boolean,
    "eligible": pl.Boolean,  # It could name a class.
    "kept": pl.Boolean,  # It names one before any decision, so no phrase is reduced past it.
    "prior": pl.Float64,  # Termhood without labels, as log-odds.
    **dict.fromkeys(WEIGHTS, pl.Float32),
    "words": pl.List(pl.UInt32),  # The rows of its content words, the head first.
    "vector": pl.Array(pl.Float32, WIDTH),  # Null if it is too unlikely to embed.
    "contexts": pl.List(_CONTEXT),  # Those of its head, on the first row that has this head.
}
FEATURES = pl.Schema(_COLUMNS)


def describe_terms(
    candidates: pl.LazyFrame, contexts: pl.LazyFrame, lexicon: Lexicon, *, known: Sequence[str] = ()
) -> pl.DataFrame:
    """The FEATURES of a corpus. `known` are the glossary's terms and the seed's labels."""
    lang = lexicon.lang
    terms = gather_variants(candidates, lang)
    if terms.is_empty():
        return FEATURES.to_frame()
    size = corpus_size(terms)
    content = content_words(terms, lang)
    governed = _summed(contexts)
    nouns = common_nouns(lexicon.wordnet)
    listed = is_listed(nouns)
    vague = content.filter(pl.col("word").is_in(sorted(get_language(lang).vague)))["row"]
    terms = (
        terms.hstack(word_measures(terms, content))
        .with_columns(
            absorption(terms, lang),
            generic=generic_heads(terms, content, lang),
            described=described(terms, content, governed, lang),
            common=listed,
            listed=listed & (pl.col("shape") != "N"),
            vague=pl.int_range(pl.len(), dtype=pl.UInt32).is_in(vague.implode()),
            nominal=is_noun() & ((pl.col("named") < 0.5) | listed),
            forms=pl.col("variants").list.eval(pl.element().str.to_lowercase()).list.n_unique(),
            topic=0,
            word_topic=0,
        )
        .with_columns(**signs(lang))
        .with_columns(eligible=eligible(size, lang))
        .with_columns(classlike="eligible")
        .with_columns(pl.col(*WEIGHTS).cast(pl.Float32))
    )
    measures = topic_measures(terms.with_columns(prior=termhood()), lexicon.embedder, known)
    terms = terms.with_columns(measures).with_columns(prior=termhood())
    prior = terms["prior"].to_numpy()
    given = [term for term in resolve(known, terms, lang) if term is not None]
    by_head = governed.group_by("head").agg(contexts=pl.struct(*(field.name for field in _CONTEXT.fields)))
    return (
        terms.join(by_head, on="head", how="left", maintain_order="left")
        .with_columns(
            term=label(nouns),
            prior=(pl.col("prior") - at_rank(prior, expected_terms(size)) + CUT).round(4),
            kept=proposed(terms, prior, size) | terms["term"].is_in(given),
            contexts=pl.when(pl.col("head").is_first_distinct()).then("contexts"),
        )
        .select(FEATURES.names())
        .cast(FEATURES)
    )


def _summed(contexts: pl.LazyFrame) -> pl.DataFrame:
    """Sums in whole thousandths, which unlike floats come to the same in any order."""
    thousandths = (pl.col("plausibility") * 1000).round().cast(pl.Int64)
    return (
        contexts.group_by("head", "link", "governor")
        .agg(thousandths.sum() / 1000)
        .collect(engine="streaming")
        .sort("head", "link", "governor")
    )
