"""What the wordnet says of a candidate: that it is an established common noun, and how that is written."""

import polars as pl

from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.terms.variants import is_noun

# The wordnet does not mark bodies, places, dates and titles as names, but it gives them capitals.
_NAMED_IF_CAPITALISED = ["noun.group", "noun.location", "noun.object", "noun.time", "noun.communication"]
_PLURAL_USES = 5


def common_nouns(wordnet: Wordnet | None) -> pl.Series:
    """The wordnet's common nouns in their true case ("DNA"), and its compounds in lower case too."""
    if wordnet is None:
        return pl.Series(dtype=pl.String)
    word, lemma = pl.col("word"), pl.col("lemma")
    synsets = wordnet.synsets.select("synset", "named", pl.col("category").cast(pl.String))
    senses = wordnet.lemmas.filter(pl.col("pos") == "n").join(synsets, on="synset", maintain_order="left")
    proper = pl.col("named") | (pl.col("category").is_in(_NAMED_IF_CAPITALISED) & (word != lemma))
    common = senses.unique("word", keep="first").filter(~proper)  # A word's likeliest sense comes first.
    return pl.concat([common["word"], common.filter(lemma.str.contains(" "))["lemma"]])


def is_listed(nouns: pl.Series) -> pl.Expr:
    """Whether a candidate's label or commonest variant is among `nouns`."""
    spellings = nouns.implode()
    return is_noun() & (pl.col("term").is_in(spellings) | pl.col("variants").list.first().is_in(spellings))


def label(nouns: pl.Series) -> pl.Expr:
    """A candidate's label, less a stray capital, and in the plural if it is only ever used so: "tongs"."""
    term, usual, spellings = pl.col("term"), pl.col("variants").list.first(), nouns.implode()
    only_plural = ~pl.col("variants").list.contains(term) & (pl.col("count") >= _PLURAL_USES)
    plural = pl.when(only_plural & usual.is_in(spellings) & (pl.col("abbreviated") == 0)).then(usual)
    lower = term.str.to_lowercase()
    stray = term.str.contains(r"^\p{Lu}\P{Lu}+$") & ~term.is_in(spellings) & lower.is_in(spellings)
    better = pl.coalesce(plural, pl.when(stray).then(lower))
    is_free = ~better.is_in(term.implode()) & better.is_first_distinct()
    return pl.when(pl.col("nominal") & is_free).then(better).otherwise(term)
