"""From defining sentences to the definitions and synonyms of terms and classes."""

from collections.abc import Callable
from typing import Any

import polars as pl


def definitions(
    defining: pl.LazyFrame,
    sentences: pl.LazyFrame,
    lines: pl.LazyFrame,
    marks: pl.LazyFrame,
    mentions: pl.LazyFrame,
    compounds: pl.LazyFrame,
    proposed_terms: pl.DataFrame,
    features: pl.DataFrame,
    lang: str,
) -> pl.DataFrame:
    from ontogrow.definitions.candidates import Text, find_candidates
    from ontogrow.definitions.choosing import choose_definitions
    from ontogrow.terms.aliases import with_keys

    text = Text(defining, sentences, lines, marks, mentions, compounds)
    terms = with_keys(proposed_terms, features, lang)
    return choose_definitions(find_candidates(text, terms, lang), lang)


def proposed_annotations(
    grafted: dict[str, pl.DataFrame],
    proposed_terms: pl.DataFrame,
    features: pl.DataFrame,
    definitions: pl.DataFrame,
    synonyms: pl.LazyFrame,
    sentences: pl.LazyFrame,
    glossary: pl.DataFrame,
    lang: str,
) -> pl.DataFrame:
    from ontogrow.definitions.annotations import offer_annotations
    from ontogrow.terms.aliases import with_keys

    terms = with_keys(proposed_terms, features, lang)
    return offer_annotations(grafted["concepts"], terms, definitions, synonyms, sentences, glossary, lang)


STAGES: dict[Callable[..., Any], str] = {
    definitions: "Finding definitions",
    proposed_annotations: "Finding definitions",
}
