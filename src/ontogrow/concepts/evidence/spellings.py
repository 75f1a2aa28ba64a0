"""Tells which texts are spellings of one term."""

from collections.abc import Iterable

import polars as pl

from ontogrow.terms.spelling import term_keys


def spelling_keys(texts: Iterable[str], lang: str) -> dict[str, str]:
    """The key that each text shares with its other spellings."""
    distinct = pl.Series(list(dict.fromkeys(texts)), dtype=pl.String)
    return dict(zip(distinct, term_keys(distinct, lang), strict=True))
