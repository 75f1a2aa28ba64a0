"""How alike two verbs are, by default.

    blended(p, q) = usage(p, q)^(1/3) · meaning(p, q)^(2/3)

`usage` is the cosine of the verbs' PPMI profiles, in which a noun that every verb takes weighs nothing. It is
shrunk by n / (n + 2) for n shared nouns, so two rare verbs with one object in common are not alike.
`meaning` is the mean cosine of their word vectors, their embeddings and their senses in the wordnet. The product
needs both: "raise" and "collect" share objects only in some corpora, and "chop" and "buy" never mean the same.
"""

from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.errors import InputError
from ontogrow.relations.asium import asium
from ontogrow.relations.matrices import Floats, centred, count_matrix, keys, unit, unit_rows
from ontogrow.relations.neighbours import profiles, usage_similarity

if TYPE_CHECKING:
    from ontogrow.lexicon.resources import Lexicon
    from ontogrow.lexicon.wordnet import Wordnet

MEASURES = ("blended", "asium")
_HYPERNYM = 0.7  # The weight of a sense's parent, against the sense's own.
_SMOOTHING = 0.01  # Lets synonyms meet in a small corpus, where few objects are shared.


def verb_similarity(relations: pl.DataFrame, verbs: pl.DataFrame, lexicon: "Lexicon", measure: str) -> Floats:
    """A square table for a limited list of verbs, between 0 and 1."""
    if measure not in MEASURES:
        raise InputError(f"There is no verb measure {measure!r}. Choose from {', '.join(MEASURES)}.")
    if measure == "asium":
        objects = relations.filter(role="object")
        counts = count_matrix(objects, verbs, keys(objects, "object"))
        return asium(counts, counts)
    rows = profiles(relations, verbs)
    usage = np.maximum(usage_similarity(rows, rows), _SMOOTHING)
    return np.asarray(np.cbrt(usage * np.maximum(_meaning(verbs, lexicon), 0) ** 2))


def _meaning(verbs: pl.DataFrame, lexicon: "Lexicon") -> Floats:
    names = verbs["verb"].to_list()
    # An English verb alone would often be read as a noun.
    infinitives = [f"to {name}" for name in names] if lexicon.lang == "en" else names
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
        senses = _senses(verbs, lexicon.wordnet)
        listed = senses.sum(axis=1) > 0
        cosines.append((senses @ senses.T).toarray())
        weights.append(np.outer(listed, listed))
    return np.asarray(np.sum(cosines, axis=0) / np.maximum(np.sum(weights, axis=0), 1))


def _senses(verbs: pl.DataFrame, wordnet: "Wordnet") -> sparse.csr_array:
    senses = wordnet.lemmas.filter(pos="v").select("synset", verb="lemma", count=pl.col("weight").sqrt())
    senses = senses.join(verbs, on="verb", how="semi", maintain_order="left")
    parents = senses.with_columns(
        pl.col("count") * _HYPERNYM, synset=wordnet.synsets["parents"].gather(senses["synset"]).list.first()
    )
    entries = pl.concat([senses, parents.drop_nulls()])
    return unit_rows(count_matrix(entries, verbs, keys(entries, "synset")))
