"""How alike two verbs are, by default.

    blended(p, q) = usage(p, q)^(1/3) · meaning(p, q)^(2/3)

`usage` is the cosine of the verbs' PPMI profiles, in which a noun that every verb takes weighs nothing,
shrunk by n / (n + 2) for n shared nouns. A little is added for objects that are alike without being the same.
`meaning` is the mean cosine of the verbs' word vectors, embeddings and wordnet senses, where the corpus
chooses the senses. The product needs both: "chop" and "buy" share their objects, and "beat" is "defeat" only
outside the kitchen.
"""

from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.errors import InputError
from ontogrow.languages.registry import get_language
from ontogrow.numeric.matrices import centred, commonest, count_matrix, keys, positions, scaled, unit_rows
from ontogrow.numeric.vectors import Floats, unit
from ontogrow.relations.clustering.asium import asium
from ontogrow.relations.clustering.neighbours import profiles, usage_similarity
from ontogrow.relations.scoring.slot_vectors import MAX_HEADS

if TYPE_CHECKING:
    from ontogrow.lexicon.wordnet import Wordnet
    from ontogrow.models.lexicon import Lexicon

MEASURES = ("blended", "asium")
_HYPERNYM_WEIGHTS = (0.8, 0.5)  # The weights of a sense's parent and grandparent, against its own.
_WORDNET_WEIGHT = 2  # It counts as much as both kinds of vector.
_MIN_SENSE_SIMILARITY = 0.2  # Senses less alike than this share only a remote ancestor.
_SIMILAR_NOUNS_WEIGHT = 0.25
_SMOOTHING = 0.005  # Lets synonyms meet in a small corpus, where few objects are shared.


def verb_similarity(relations: pl.DataFrame, verbs: pl.DataFrame, lexicon: "Lexicon", measure: str) -> Floats:
    """A square table for a limited list of verbs, between 0 and 1."""
    if measure not in MEASURES:
        raise InputError(f"There is no verb measure {measure!r}. Choose from {', '.join(MEASURES)}.")
    if measure == "asium":
        objects = relations.filter(role="object")
        counts = count_matrix(objects, verbs, keys(objects, "object"))
        return asium(counts, counts)
    rows = profiles(relations, verbs)
    usage = (
        usage_similarity(rows, rows)
        + _SIMILAR_NOUNS_WEIGHT * _alike_nouns(relations, verbs, lexicon)
        + _SMOOTHING
    )
    return np.asarray(np.cbrt(np.minimum(usage, 1) * np.maximum(_meaning(verbs, lexicon, usage), 0) ** 2))


def _alike_nouns(relations: pl.DataFrame, verbs: pl.DataFrame, lexicon: "Lexicon") -> Floats:
    """How far the verbs' objects lean the same way: dicing carrots is like chopping onions."""
    objects = relations.filter(role="object")
    heads = commonest(objects, "head", limit=MAX_HEADS)
    taken = count_matrix(objects, verbs, heads).sign()
    vectors = unit(centred(lexicon.word_vectors.embed(heads["head"].to_list())))
    # Against the mean object, not the mean noun, or all verbs would lean toward the common ones.
    vectors = vectors - taken.sum(axis=0) @ vectors / (taken.sum() + 5)
    leanings = unit(taken @ vectors)
    return np.asarray(np.maximum(leanings @ leanings.T, 0) ** 2)


def _meaning(verbs: pl.DataFrame, lexicon: "Lexicon", usage: Floats) -> Floats:
    names = verbs["verb"].to_list()
    infinitives = [get_language(lexicon.lang).infinitive_marker + name for name in names]
    views = [
        unit(centred(lexicon.word_vectors.embed(names))),
        unit(centred(lexicon.embedder.embed(infinitives))),
    ]
    # Vectors overrate a word in common: "take off" is neither "take over" nor "cut off".
    words = verbs.with_columns(word=pl.col("verb").str.split(" "), count=1).explode("word")
    spelling = count_matrix(words, verbs, keys(words, "word"))
    discount = 1 - (spelling @ spelling.T).sign().toarray() / 2
    cosines = [view @ view.T * discount for view in views]
    weights = [np.outer(known, known) for known in (view.any(axis=1) for view in views)]
    if lexicon.wordnet is not None:
        senses = _senses(verbs, lexicon.wordnet, usage)
        listed = senses.sum(axis=1) > 0
        cosines.append(_WORDNET_WEIGHT * (senses @ senses.T).toarray())
        weights.append(_WORDNET_WEIGHT * np.outer(listed, listed))
    return np.asarray(np.sum(cosines, axis=0) / np.maximum(np.sum(weights, axis=0), 1))


def _senses(verbs: pl.DataFrame, wordnet: "Wordnet", usage: Floats) -> sparse.csr_array:
    """A unit row over synsets for each verb. A sense gains from its kin among the verbs used like its own."""
    senses = wordnet.lemmas.filter(pos="v").select("synset", "lemma", count=pl.col("weight") ** 0.25)
    # "Whisk in" is not listed, and borrows the senses of "whisk".
    listed = pl.col("verb").is_in(senses["lemma"].implode())
    lemmas = verbs.with_columns(
        lemma=pl.when(listed).then("verb").otherwise(pl.col("verb").str.extract(r"^(\S+)"))
    )
    senses = senses.join(lemmas, on="lemma").sort("verb", "synset").with_row_index("sense")
    parents = wordnet.synsets["parents"].list.first()
    levels = [senses.with_columns(count=1.0)]
    for weight in _HYPERNYM_WEIGHTS:
        levels.append(
            levels[-1].with_columns(synset=parents.gather(levels[-1]["synset"]), count=weight).drop_nulls()
        )
    entries = pl.concat(levels)
    kin = count_matrix(entries, senses.select("sense"), keys(entries, "synset"))
    # Sharing "change" or "move" as an ancestor says little.
    kin = unit_rows(kin @ sparse.diags_array((kin.sign().sum(axis=0) + 10) ** -0.25))
    priors = count_matrix(senses, verbs, senses.select("sense"))
    owner = positions(senses, verbs)
    lemma = lemmas["lemma"].rank("dense").to_numpy()
    neighbours = usage**2 * (lemma[:, None] != lemma)
    rows = unit_rows(priors @ kin)
    for _ in range(2):
        related = (kin @ rows.T).tocoo()
        backing = np.bincount(
            related.row,
            np.sqrt(related.data)
            * (related.data > _MIN_SENSE_SIMILARITY)
            * neighbours[owner[related.row], related.col],
            len(owner),
        )
        rows = unit_rows(priors @ scaled(kin, backing + 0.001))
    return rows
