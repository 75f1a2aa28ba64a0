"""The classes that terms name, with all that is known of their labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from ontogrow.concepts.evidence.profiles import Profiles, count_slots
from ontogrow.concepts.evidence.senses import Reading, read_labels
from ontogrow.concepts.evidence.spellings import find_phrases
from ontogrow.concepts.inventory import Concept, term_rows
from ontogrow.languages.heads import head_phrases
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.vectors import Floats

_SURE = 0.7  # Synonyms must each have the shared sense with this probability,
_ALIKE = 0.7  # and embeddings this close.
_ALONE = 0.25  # A noun stands alone if verbs take it at this share of the usual rate,
_OFTEN = 40  # or this often.


@dataclass(frozen=True)
class Nouns:
    """Parallel sequences, with a row for each class."""

    concepts: list[Concept]
    heads: list[str | None]
    vectors: Floats
    readings: list[Reading]
    arguments: list[int]  # How often verbs take it.
    wanted: set[str]  # The keys of those that the user asked for.

    @property
    def keys(self) -> list[str]:
        return [concept.concept for concept in self.concepts]

    @property
    def labels(self) -> list[str]:
        return [concept.label for concept in self.concepts]

    @cached_property
    def standing(self) -> list[float]:
        """From 0 to 1, how far each is a noun by itself. The "ground" of "ground pepper" is none."""
        arguments = np.array(self.arguments) + 1
        rates = arguments / np.array([concept.count + 1 for concept in self.concepts])
        return list(np.maximum(rates / np.median(rates) / _ALONE, arguments / _OFTEN).clip(max=1) ** 2)

    def find(self, phrases: Sequence[Sequence[str]], lang: str) -> list[list[int]]:
        """For each list of phrases, the rows of the classes that they name."""
        names = [(label, row) for row, label in enumerate(self.labels)] + list(
            term_rows(self.concepts).items()
        )
        found = find_phrases(phrases, [name for name, _ in names], lang)
        return [list(dict.fromkeys(names[place][1] for place in places)) for places in found]


def describe_nouns(
    concepts: list[Concept], terms: pl.DataFrame, relations: pl.DataFrame, lexicon: Lexicon
) -> Nouns:
    head_of = dict(terms.select("term", "head").iter_rows())
    accepted = terms.filter(pl.col("status") == "accepted")["term"]
    wanted = {*accepted, *(concept.concept for concept in concepts if concept.origin == "glossary")}
    heads = [head_of.get(concept.concept) for concept in concepts]
    labels = [concept.label for concept in concepts]
    vectors = lexicon.embedder.embed(labels)
    slots = count_slots(relations, concepts)
    readings = read_labels(labels, lexicon, Profiles(vectors, slots), heads)
    return Nouns(
        concepts, heads, vectors, readings, slots.counts[:-1].sum(axis=1).astype(int).tolist(), wanted
    )


def fold_synonyms(nouns: Nouns, lang: str) -> Nouns:
    """Folds each class into a commoner one of the same sense, unless the user asked for it."""
    concepts, firsts, kept = nouns.concepts, dict[int, int](), []
    for row in sorted(range(len(concepts)), key=lambda row: (-concepts[row].count, concepts[row].concept)):
        reading, first = nouns.readings[row], row
        if reading.synset is not None and reading.senses[reading.synset] >= _SURE:
            first = firsts.setdefault(reading.synset, row)
        alike = first != row and nouns.vectors[row] @ nouns.vectors[first] >= _ALIKE
        # The wordnet has "vegetable oil" as a sense of "oil", but a reader expects a subclass.
        pair = concepts[row].label, concepts[first].label
        alike = alike and not any(a in head_phrases(b, lang) for a, b in (pair, pair[::-1]))
        if alike and concepts[row].concept not in nouns.wanted:
            concepts[first].absorb(concepts[row])
        else:
            kept.append(row)
    return _rows(nouns, sorted(kept))


def _rows(nouns: Nouns, rows: Sequence[int]) -> Nouns:
    return Nouns(
        [nouns.concepts[row] for row in rows],
        [nouns.heads[row] for row in rows],
        nouns.vectors[rows],
        [nouns.readings[row] for row in rows],
        [nouns.arguments[row] for row in rows],
        nouns.wanted,
    )
