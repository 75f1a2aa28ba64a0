"""Measures every sign of termhood, for the fitted model to weigh. They mean the same in every language."""

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.models.lexicon import Lexicon
from ontogrow.terms.gathering import gather_terms
from ontogrow.terms.individuals import find_individuals
from ontogrow.terms.lexical import label, lexical_measures, noun_senses, only_opens
from ontogrow.terms.presentation import Presented, presentation
from ontogrow.terms.synonyms import sure_synonyms
from ontogrow.terms.topic import topic_measures
from ontogrow.terms.variants import is_noun
from ontogrow.terms.words import content_words, corpus_size, is_lone, nesting, word_measures

# Languages and genres differ in how often nouns take articles or stand as subjects, so these shares are
# measured against those of the corpus's other nouns.
_RELATIVE = (
    "determined",
    "continued",
    "plural",
    "indefinite",
    "definite",
    "subject",
    "coordinated",
    "pointed",
    "numeric",
    "narrated",
)
_MIN_DOCUMENTS = 5  # Fewer say nothing of how a term's uses are spread.


def measure_signs(candidates: pl.LazyFrame, presented: Presented, lexicon: Lexicon) -> pl.DataFrame:
    """The corpus's terms, commonest first, with their signs."""
    lang = lexicon.lang
    defined = presented.defining.select("phrase").collect().to_series()
    senses = noun_senses(lexicon.wordnet)
    synonyms = sure_synonyms(presented.synonyms.collect(), senses, lexicon)
    terms = gather_terms(candidates, defined, synonyms, lang)
    if terms.is_empty():
        return terms
    documents = candidates.select(pl.col("doc").n_unique()).collect(engine="streaming").item()
    terms = terms.hstack(presentation(terms, presented, lang))
    terms = terms.with_columns(named=pl.when(only_opens(senses)).then(0).otherwise("named"))
    words = content_words(terms, lang)
    terms = terms.hstack(word_measures(terms, words)).hstack(lexical_measures(terms, words, senses, lang))
    measures = [
        nesting(terms, lang),
        topic_measures(terms, words, lexicon.embedder, lang),
        find_individuals(terms, presented, senses, lang),
    ]
    return pl.concat([terms, *measures], how="horizontal").with_columns(
        term=label(senses), **_usage(corpus_size(terms), documents), **_grammar(lang)
    )


def _usage(size: int, documents: int) -> dict[str, pl.Expr]:
    count = pl.col("count")
    prose = count * (1 - pl.col("in_code"))
    scattered = documents * (1 - (1 - 1 / documents) ** count)  # The documents that random uses would reach.
    signs = {
        "frequency": prose.log1p(),
        "rate": ((prose + 1) / size).log(),
        "whole_uses": (prose * pl.col("whole")).log1p(),
        "spread": pl.when(documents >= _MIN_DOCUMENTS).then(pl.col("documents") / scattered),
    }
    for share in _RELATIVE:
        usual = pl.col(share).filter(is_noun() & (count > 1)).mean().fill_null(0)
        signs[share] = pl.col(share) / (usual + 0.01)
    return signs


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
        # An identifier, a formula or a word that is mostly quoted or set as code is seldom a concept.
        "symbol": term.str.contains(r"\d|\w[._]\w|^\W|^.{1,2}$|^\p{Ll}{2,}\p{Lu}")
        | (pl.col("in_code") + pl.col("quoted") > 0.5),
        "capital": term.str.contains(r"\p{Lu}"),
    }
