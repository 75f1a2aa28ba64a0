"""Semantic vectors over the concepts of a thesaurus (Béchet, Roche and Chauché, 2.2).

    vector(v, o) = 2 vector(v) + vector(o)
    score = cos(vector(verb, o), vector(source verb, o))

The paper's 873 concepts come from the Larousse thesaurus, which is not free. Ours are a cut through the
wordnet, or the heads of the user's own thesaurus. The paper weighs words by their place in the parse without
giving the weights; here the governor counts double.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.corpus.spreadsheets import read_table
from ontogrow.errors import InputError
from ontogrow.numeric.matrices import count_matrix, keys, positions, unit_rows
from ontogrow.numeric.vectors import Floats

if TYPE_CHECKING:
    from ontogrow.lexicon.wordnet import Wordnet

CONCEPTS = 900
VERB_WEIGHT = 2
_MAX_DEPTH = 20  # No path in the wordnet is longer.


def cut_wordnet(wordnet: "Wordnet") -> pl.DataFrame:
    """A thesaurus (word, pos, concept, count) of the wordnet's categories and its weightiest synsets.

    A sense belongs to its category and to the nearest of those synsets above it.
    """
    synsets = wordnet.synsets
    root = synsets.height
    parent = np.append(synsets["parents"].list.first().fill_null(root).to_numpy(), root)
    rising = np.append(synsets["count"].to_numpy() + 1.0, 0)
    mass = np.zeros(root + 1)
    for _ in range(_MAX_DEPTH):
        mass += rising
        rising = np.bincount(parent, rising, minlength=root + 1)
    chosen = np.zeros(root + 1, dtype=bool)
    chosen[np.argsort(-mass[:root], kind="stable")[: CONCEPTS - synsets["category"].n_unique()]] = True
    nearest = np.arange(root + 1)
    for _ in range(_MAX_DEPTH):
        nearest = np.where(chosen[nearest], nearest, parent[nearest])
    senses = wordnet.lemmas.select("pos", word="lemma", count="weight")
    synset = wordnet.lemmas["synset"]
    concept = pl.Series(nearest[synset.to_numpy()])
    return pl.concat(
        [
            senses.with_columns(concept=concept.cast(pl.String)).filter(concept != root),
            senses.with_columns(concept=synsets["category"].cast(pl.String).gather(synset)),
        ]
    ).with_columns(pl.col("pos").cast(pl.String))


def read_thesaurus(path: Path) -> pl.DataFrame:
    """Read a table with the columns `head` (the concept), `term` and optionally `pos`."""
    entries = read_table(path, ["head", "term"], ["pos"]).filter(pl.col("head") != "", pl.col("term") != "")
    if entries.is_empty():
        raise InputError(f"The thesaurus {path} has no entries. Fill in its columns head and term.")
    given = pl.col("pos").str.to_lowercase().str.head(1).replace("", None)
    return pl.concat(
        entries.filter(given.fill_null(pos) == pos).select(
            word=pl.col("term").str.to_lowercase(),
            pos=pl.lit(pos),
            concept="head",
            count=1.0,
        )
        for pos in "nv"
    )


def vector_scores(pairs: pl.DataFrame, thesaurus: pl.DataFrame) -> Floats:
    """Score pairs (verb, object, head, source_verb). A pair without a source gets 0."""
    verbs = thesaurus.filter(pos="v")
    nouns = thesaurus.filter(pos="n")
    phrase = pl.col("object").str.to_lowercase()
    listed = phrase.is_in(nouns["word"].implode())
    noun = pairs.select(pl.when(listed).then(phrase).otherwise("head")).to_series()
    source = pairs["source_verb"].fill_null("")
    verbs = _with_unlisted(verbs, pl.concat([pairs["verb"], source]))
    nouns = _with_unlisted(nouns, noun)
    concepts = keys(pl.concat([verbs, nouns]), "concept")

    def vectors(words: pl.Series, entries: pl.DataFrame) -> sparse.csr_array:
        asked = words.to_frame("word")
        index = keys(asked, "word")
        return unit_rows(count_matrix(entries, index, concepts))[positions(asked, index)]

    objects = vectors(noun, nouns)
    induced = unit_rows(VERB_WEIGHT * vectors(pairs["verb"], verbs) + objects)
    attested = unit_rows(VERB_WEIGHT * vectors(source, verbs) + objects)
    return np.asarray(induced.multiply(attested).sum(axis=1) * (source != "").to_numpy())


def _with_unlisted(entries: pl.DataFrame, words: pl.Series) -> pl.DataFrame:
    """Make each word that the thesaurus lacks a concept of its own, so that it resembles only itself."""
    unlisted = words.unique().to_frame("word").join(entries, on="word", how="anti")
    return pl.concat(
        [
            entries.select("word", "concept", pl.col("count").cast(pl.Float64)),
            unlisted.with_columns(concept="word: " + pl.col("word"), count=1.0),
        ]
    )
