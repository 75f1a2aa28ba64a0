"""Senses and hypernyms of nouns and verbs, from the tables in `wordnets/`.

Every language shares Princeton WordNet's synsets and links, and brings its own lemmas.
"""

from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import polars as pl

from ontogrow.errors import InputError
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language

_FOLDER = Path(__file__).with_name("wordnets")


class Sense(NamedTuple):
    synset: int
    weight: float  # The prior probability of this sense of the word.


class Wordnet:
    """One language's view of the wordnet. A synset is its row number in `synsets`."""

    def __init__(self, lang: str) -> None:
        path = _FOLDER / f"lemmas-{lang}.parquet"
        if not path.is_file():
            raise InputError(f"There is no wordnet for the language '{lang}': build without the wordnet.")
        self.lang, self.translated = lang, get_language(lang).translation is not None
        self.synsets = pl.read_parquet(_FOLDER / "synsets.parquet").with_row_index("synset")
        self.lemmas = pl.read_parquet(path)
        self._ancestors: dict[int, dict[int, int]] = {}

    def __contains__(self, noun: str) -> bool:
        return noun.lower() in self._first_rows["n"]

    def senses(self, word: str, pos: str = "n") -> list[Sense]:
        """The senses of a lemma, likeliest first. `pos` is "n" or "v"."""
        row = self._first_rows[pos].get(word.lower())
        if row is None:
            return []
        synsets, weights, sizes = self._sense_columns
        return [Sense(synsets[i], weights[i]) for i in range(row, row + sizes[row])]

    def base_forms(self, noun: str) -> list[str]:
        """The lemmas that a noun may stand for: itself, then its singulars."""
        noun = noun.lower()
        forms = [noun, self._irregular.get(noun, noun)]
        if not noun.endswith("ss"):
            forms += load_inflector(self.lang).singulars(noun)
        return [form for form in dict.fromkeys(forms) if form in self]

    def parents(self, synset: int) -> list[int]:
        return self._parents[synset]

    def ancestors(self, synset: int) -> dict[int, int]:
        """Every synset above this one, with the number of links to it."""
        if synset not in self._ancestors:
            found: dict[int, int] = {}
            level, distance = self.parents(synset), 1
            while level := [above for above in level if above not in found and above != synset]:
                found.update(dict.fromkeys(level, distance))
                level, distance = [above for below in level for above in self.parents(below)], distance + 1
            self._ancestors[synset] = found
        return self._ancestors[synset]

    def words(self, synset: int) -> list[str]:
        """The synset's words in this language and in their true case; there may be none."""
        starts, words = self._word_index
        return words[starts[synset] : starts[synset + 1]]

    def category(self, synset: int) -> str:
        """The lexicographer's file, such as "noun.food"."""
        return self._categories[synset]

    def breadth(self, synset: int) -> int:
        """The number of synsets at or below this one."""
        return self._breadths[synset]

    def is_name(self, synset: int) -> bool:
        """Whether the synset is one person, place or body, and no kind."""
        return self._names[synset]

    @cached_property
    def _first_rows(self) -> dict[str, dict[str, int]]:
        firsts = self.lemmas.with_row_index("row").filter(
            pl.struct("pos", "lemma").rle_id().diff().ne_missing(0)
        )
        parts = {pos: firsts.filter(pl.col("pos") == pos) for pos in "nv"}
        return {
            pos: dict(zip(*(c.to_list() for c in part["lemma", "row"]), strict=True))
            for pos, part in parts.items()
        }

    @cached_property
    def _sense_columns(self) -> tuple[list[int], list[float], list[int]]:
        sizes = self.lemmas.select(pl.len().over("pos", "lemma")).to_series()
        return self.lemmas["synset"].to_list(), self.lemmas["weight"].to_list(), sizes.to_list()

    @cached_property
    def _word_index(self) -> tuple[list[int], list[str]]:
        ordered = self.lemmas.select("synset", "rank", "word").sort("synset", "rank")
        starts = ordered["synset"].search_sorted(pl.int_range(len(self.synsets) + 1, eager=True))
        return starts.to_list(), ordered["word"].to_list()

    @cached_property
    def _parents(self) -> list[list[int]]:
        return self.synsets["parents"].to_list()

    @cached_property
    def _categories(self) -> list[str]:
        return self.synsets["category"].to_list()

    @cached_property
    def _breadths(self) -> list[int]:
        return self.synsets["breadth"].to_list()

    @cached_property
    def _names(self) -> list[bool]:
        return self.synsets["named"].to_list()

    @cached_property
    def _irregular(self) -> dict[str, str]:
        path = _FOLDER / f"plurals-{self.lang}.parquet"
        return dict(pl.read_parquet(path).iter_rows()) if path.is_file() else {}


@cache
def load_wordnet(lang: str) -> Wordnet:
    return Wordnet(lang)
