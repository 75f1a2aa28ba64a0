"""What the wordnet and the language's word lists say of each candidate. It is evidence, and no veto."""

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.terms.variants import is_noun
from ontogrow.terms.words import is_lone

# The wordnet does not mark bodies, places, dates and titles as names, but it gives them capitals.
_NAMED_IF_CAPITALISED = ["noun.group", "noun.location", "noun.object", "noun.time", "noun.communication"]
_MIN_PLURAL_USES = 3
_MAX_EVERYDAY_RARITY = 10.3  # About one word in 30,000.


def noun_senses(wordnet: Wordnet | None) -> pl.DataFrame:
    """The senses of the wordnet's nouns, each word's likeliest first. None without a wordnet."""
    text = pl.String
    schema = pl.Schema(
        {"word": text, "lemma": text, "category": text, "proper": pl.Boolean, "synset": pl.UInt32}
    )
    if wordnet is None:
        return schema.to_frame()
    synsets = wordnet.synsets.select("synset", "named", pl.col("category").cast(pl.String))
    senses = wordnet.lemmas.filter(pl.col("pos") == "n").join(synsets, on="synset", maintain_order="left")
    capitalised = pl.col("category").is_in(_NAMED_IF_CAPITALISED) & (pl.col("word") != pl.col("lemma"))
    return senses.with_columns(proper=pl.col("named") | capitalised).select(schema.names())


def common_nouns(senses: pl.DataFrame) -> pl.Series:
    """The common nouns in their true case ("DNA"), and the compounds in lower case too."""
    common = senses.unique("word", keep="first").filter(~pl.col("proper"))
    return pl.concat([common["word"], common.filter(pl.col("lemma").str.contains(" "))["lemma"]])


def lexical_measures(terms: pl.DataFrame, senses: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The measures of each term, in order."""
    language, head, nouns = get_language(lang), pl.col("head"), common_nouns(senses).implode()
    empty = language.placeholders | language.relational | language.kinds | language.partitives
    describing = language.descriptive | language.general_modifiers

    def has_modifier(listed: frozenset[str]) -> pl.Expr:
        words = pl.col("modifiers").list.eval(pl.element().is_in(sorted(listed)))
        return words.list.any().fill_null(False)

    listed = is_noun() & (pl.col("term").is_in(nouns) | pl.col("variants").list.first().is_in(nouns))
    once = (pl.col("count") == 1) & (pl.col("defined") == 0) & (pl.col("as_example") == 0)
    return terms.select(
        # It describes its noun, once and in passing: "common faults", "a blocked strainer".
        passing=once & (has_modifier(describing) | (pl.col("has_participle") & ~listed)),
        listed=listed,
        empty_head=head.is_in(sorted(empty)),
        generic=is_lone() & head.is_in(sorted(empty | describing | language.general_nouns | language.vague)),
        amount=head.is_in(sorted(language.units | language.measures | language.times)),
        vague=has_modifier(language.vague),
        descriptive=has_modifier(describing),
    )


def only_opens(senses: pl.DataFrame) -> pl.Expr:
    """Whether a word that only ever opens sentences is known as a common noun and as no name: "Gneiss"."""
    term, known = pl.col("term"), senses["word"].implode()
    return (pl.col("opening") == 1) & ~term.is_in(known) & term.str.to_lowercase().is_in(known)


def label(senses: pl.DataFrame) -> pl.Expr:
    """A candidate's label, less a stray capital, and in the plural if it is only ever used so: "tongs"."""
    term, usual, spellings = pl.col("term"), pl.col("variants").list.first(), common_nouns(senses).implode()
    only_plural = ~pl.col("variants").list.contains(term) & (pl.col("count") >= _MIN_PLURAL_USES)
    plural = pl.when(only_plural & usual.is_in(spellings) & (pl.col("synonyms").list.len() == 0)).then(usual)
    lower = term.str.to_lowercase()
    stray = term.str.contains(r"^\p{Lu}\P{Lu}+$") & ~term.is_in(spellings) & lower.is_in(spellings)
    # A phrase that only ever opens sentences owes its capital to them, if it starts with an everyday word.
    opener = term.str.contains(r"^\p{Lu}\p{Ll}+ \P{Lu}+$") & (pl.col("opening") == 1)
    stray |= opener & ~term.is_in(spellings) & (pl.col("modifier_rarity") < _MAX_EVERYDAY_RARITY)
    better = pl.coalesce(plural, pl.when(stray & (pl.col("named") < 0.5)).then(lower))
    is_free = ~better.is_in(term.implode()) & better.is_first_distinct()
    return pl.when(is_noun() & is_free).then(better).otherwise(term)
