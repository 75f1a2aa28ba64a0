"""Verbs that undo each other, or tell of one event from its two sides: "raise" and "lower", "buy" and "sell".

They take the same nouns, so they cluster together, but what is true of one says nothing of the other.
"""

from collections.abc import Iterable
from itertools import product

import polars as pl

from ontogrow.languages.registry import get_language

_MIN_ROOT = 3  # Letters after a prefix.


def find_opposites(verbs: Iterable[str], lang: str) -> pl.DataFrame:
    """Each `verb` with each `opposite` among these verbs, in both orders."""
    words, known = get_language(lang).relations, set(verbs)
    pairs: set[tuple[str, ...]] = set()
    for line in words.opposites.strip().splitlines():
        pairs.update(product(*(side.split() for side in line.split("|"))))
    for first, second in (*words.opposed_prefixes, *(("", prefix) for prefix in words.negating_prefixes)):
        roots = (verb.removeprefix(first) for verb in known if verb.startswith(first))
        pairs.update((first + root, second + root) for root in roots if len(root) >= _MIN_ROOT)
    found = sorted({both for pair in pairs if known.issuperset(pair) for both in (pair, pair[::-1])})
    return pl.DataFrame(found, schema={"verb": pl.String, "opposite": pl.String}, orient="row")
