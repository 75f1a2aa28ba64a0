"""Measures every sign of termhood, for the fitted model to weigh. They mean the same in every language."""

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.models.lexicon import Lexicon
from ontogrow.terms.gathering import gather_terms
from ontogrow.terms.individuals import find_individuals
from ontogrow.terms.lexical import label, lexical_measures, noun_senses, only_opens
from ontogrow.terms.presentation import Presented, presentation
from ontogrow.terms.topic import topic_measures
from ontogrow.terms.variants import is_noun
from ontogrow.terms.words import content_words, corpus_size, is_lone, word_measures

# Languages and genres differ in how often nouns take articles or stand as subjects, so these shares are
# measured against those of the corpus's other nouns.
_RELATIVE = ("determined", "continued", "plural", "indefinite", "definite", "subject", "numeric", "narrated")
_SYMBOL = r"\d|\w[._/]\w|^\W|^.{1,2}$|^\p{Ll}{2,}\p{Lu}"  # An identifier or a formula.
_SHORT_TEXT = 50_000  # Words.
_MAX_WEIGHT_OF_REPETITION = 10


def measure_signs(candidates: pl.LazyFrame, presented: Presented, lexicon: Lexicon) -> pl.DataFrame:
    """The corpus's terms, commonest first, with their signs."""
    lang = lexicon.lang
    defined = presented.defining.select("phrase").collect().to_series()
    terms = gather_terms(candidates, defined, presented.synonyms.collect(), lexicon)
    if terms.is_empty():
        return terms
    senses = noun_senses(lexicon.wordnet)
    terms = terms.hstack(presentation(terms, presented, lang))
    terms = terms.with_columns(named=pl.when(only_opens(senses)).then(0).otherwise("named"), **_grammar(lang))
    words = content_words(terms, lang)
    terms = terms.hstack(word_measures(terms, words))
    terms = terms.hstack(lexical_measures(terms, senses, lang))
    terms = terms.hstack(find_individuals(terms, presented, senses, lang)).with_columns(**_usage(terms))
    return terms.hstack(topic_measures(terms, words, lexicon)).with_columns(term=label(senses))


def _usage(terms: pl.DataFrame) -> dict[str, pl.Expr]:
    count, size = pl.col("count"), corpus_size(terms)
    prose = count * (1 - pl.col("in_code"))
    usual = {share: pl.col(share).filter(is_noun() & (count > 1)).mean().fill_null(0) for share in _RELATIVE}
    # The model was fitted on books. In a short text, each repetition of a term says more.
    extra = min(max(_SHORT_TEXT / size, 1), _MAX_WEIGHT_OF_REPETITION) - 1
    uses = {"frequency": prose, "whole_uses": prose * pl.col("whole"), "peak": pl.col("peak")}
    return (
        {name: (times + extra * (times - 1).clip(0)).log1p() for name, times in uses.items()}
        | {share: pl.col(share) / (mean + 0.01) for share, mean in usual.items()}
        | {"renamed": pl.col("synonyms").list.len() > 0}
    )


def _grammar(lang: str) -> dict[str, pl.Expr]:
    shape, term = pl.col("shape"), pl.col("term")
    # French and Italian make compounds with a bare preposition, where English sets two nouns side by side.
    linked, loose = ("[pq].*[pq]|[dq]", "^A|R") if get_language(lang).head_first else ("p", "o|R|N+A$")
    return {
        "adjective": shape == "A",
        "verb": shape.is_in(list("VEGR")),
        "linked": shape.str.contains(linked),
        "loose": ~is_lone() & shape.str.contains(loose),
        "has_article": shape.str.contains("[dq]"),
        "has_adjective": ~is_lone() & shape.str.contains("A"),
        "has_participle": ~is_lone() & shape.str.contains("[EG]"),
        "symbol": term.str.contains(_SYMBOL) | (pl.col("in_code") > 0.5),
        "capital": term.str.contains(r"\p{Lu}"),
    }
