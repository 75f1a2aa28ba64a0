"""Finds phrases among labels, in any of their spellings."""

from collections.abc import Iterable, Sequence

import polars as pl

from ontogrow.terms.spelling import term_keys


def spelling_keys(texts: Iterable[str], lang: str) -> dict[str, str]:
    """The key that each text shares with its other spellings."""
    distinct = pl.Series(list(dict.fromkeys(texts)), dtype=pl.String)
    return dict(zip(distinct, term_keys(distinct, lang), strict=True))


def find_phrases(phrases: Sequence[Sequence[str]], labels: Sequence[str], lang: str) -> list[list[int]]:
    """For each list of phrases, the places in `labels` of those that are there, in any spelling."""
    keys = spelling_keys([*labels, *(phrase for options in phrases for phrase in options)], lang)
    places = {keys[label]: place for place, label in reversed(list(enumerate(labels)))}
    found = ((places.get(keys[phrase]) for phrase in options) for options in phrases)
    return [[place for place in dict.fromkeys(row) if place is not None] for row in found]
