"""The wholes that the wordnet gives a thing, as a part or as their substance."""

from functools import cache
from pathlib import Path

import polars as pl

from ontogrow.lexicon.wordnet import Wordnet

MAX_STEPS = 3  # Parthood is transitive, but a long chain is no longer what people mean by it.


def holonyms(wordnet: Wordnet, synset: int) -> set[int]:
    """The synsets that this one, or its direct parent, is a part of."""
    direct, found = _direct_holonyms(), set()
    reached = {synset, *wordnet.parents(synset)}
    for _ in range(MAX_STEPS):
        reached = {whole for part in reached for whole in direct.get(part, ())}
        found |= reached
    return found


@cache
def _direct_holonyms() -> dict[int, list[int]]:
    links = pl.read_parquet(Path(__file__).with_name("wordnets") / "holonyms.parquet")
    return dict(links.group_by("synset").agg("whole").iter_rows())
