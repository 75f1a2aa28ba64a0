"""Keeps the stated synonyms that are sure enough to be made one term. A wrong merge would lose a class."""

import polars as pl

from ontogrow.models.lexicon import Lexicon

# The least cosine between two names that the text equates only once. "Or" may also offer a choice or a
# description ("the ectoderm, or outer tissue"), so it needs more support than a cue such as "also called".
_MIN_COSINE_WITH_OR = 0.5
_MIN_COSINE_WITH_CUE = 0.3


def sure_synonyms(synonyms: pl.DataFrame, senses: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """The abbreviations, and the pairs that the text repeats or that the wordnet or embeddings confirm."""
    is_short = pl.col("pattern") == "abbreviation"
    stated = synonyms.filter(~is_short).sort("phrase", "synonym", "pattern")
    if stated.is_empty():
        return synonyms
    names = stated.select(pl.col("phrase", "synonym").str.to_lowercase())
    first, second = (lexicon.embedder.embed(side.to_list()) for side in names)
    known = senses.filter(pl.col("lemma").is_in(pl.concat(names.get_columns()).implode()))
    synsets = known.group_by("lemma").agg("synset")
    listed = (
        names.join(synsets, left_on="phrase", right_on="lemma", how="left", maintain_order="left")
        .join(synsets, left_on="synonym", right_on="lemma", how="left", maintain_order="left")
        .select(pl.col("synset").list.set_intersection("synset_right").list.len().fill_null(0) > 0)
    )
    repeated = names.select(pl.concat_list("phrase", "synonym").list.sort().list.join("\n").is_duplicated())
    least = pl.when(pl.col("pattern") == "or").then(_MIN_COSINE_WITH_OR).otherwise(_MIN_COSINE_WITH_CUE)
    close = pl.lit(pl.Series((first * second).sum(axis=1).round(3))) >= least
    sure = stated.filter(close | listed.to_series() | repeated.to_series())
    return pl.concat([synonyms.filter(is_short), sure])
