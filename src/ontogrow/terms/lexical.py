"""What the wordnet and the language's word lists say of each candidate. It is evidence, and no veto."""

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.terms.variants import is_noun
from ontogrow.terms.words import by_row

# The wordnet does not mark bodies, places, dates and titles as names, but it gives them capitals.
_NAMED_IF_CAPITALISED = ["noun.group", "noun.location", "noun.object", "noun.time", "noun.communication"]
_CONCRETE = "animal|artifact|body|food|object|plant|substance"
_MIN_PLURAL_USES = 5
_MAX_EVERYDAY_RARITY = 10.3  # About one word in 30,000.


def noun_senses(wordnet: Wordnet | None) -> pl.DataFrame:
    """The senses of the wordnet's nouns, each word's likeliest first. None without a wordnet."""
    text, flag = pl.String, pl.Boolean
    schema = pl.Schema({"word": text, "lemma": text, "weight": pl.Float32, "category": text, "proper": flag})
    schema["synset"] = pl.UInt32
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


def lexical_measures(
    terms: pl.DataFrame, words: pl.DataFrame, senses: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """The measures of each term, in order. Those of the wordnet are null without one."""
    language = get_language(lang)
    head, word, category, weight = pl.col("head"), pl.col("word"), pl.col("category"), pl.col("weight")
    heads = senses.group_by(head="lemma").agg(
        head_senses=pl.len().log(),
        head_concrete=(weight * category.str.contains(_CONCRETE)).sum().round(2),
        head_person=(weight * (category == "noun.person")).sum().round(2),
    )
    modifiers = (
        words.filter(~pl.col("is_head"))
        .group_by("row")
        .agg(
            vague=word.is_in(sorted(language.vague)).any(),
            descriptive=word.is_in(sorted(language.descriptive)).any(),
        )
    )
    nouns = common_nouns(senses).implode()
    listed = is_noun() & (pl.col("term").is_in(nouns) | pl.col("variants").list.first().is_in(nouns))
    empty = language.placeholders | language.relational | language.kinds | language.partitives
    return (
        terms.join(heads, on="head", how="left", maintain_order="left")
        .select(
            *heads.columns[1:],
            listed=pl.when(len(senses) > 0).then(listed),
            generic=head.is_in(sorted(empty | language.vague | language.descriptive)),
            amount=head.is_in(sorted(language.units | language.measures | language.times)),
        )
        .hstack(by_row(terms, modifiers).fill_null(False))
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
