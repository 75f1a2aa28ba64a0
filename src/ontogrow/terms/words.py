"""What the words of each candidate, and the candidates around it, say about it."""

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.terms.spelling import term_keys

_UNSEEN = 1e-8  # The general frequency of a word that wordfreq does not list.
_RARE = 1e-6  # Below this, one word is no rarer than another.
_FAMILY = 5  # Words that begin with the same five letters are taken to be related: "corrupt", "corruption".
_WORDS_PER_CANDIDATE = 2  # About half of a text's words are nouns, verbs, adjectives or adverbs.


def split(texts: pl.Expr, lang: str) -> pl.Expr:
    """The words of each text. An elided preposition or article is a word."""
    if get_language(lang).head_first:
        texts = texts.str.replace_all(r"\b([dl]|\w*ll)['’]", "${1}' ")
    return texts.str.extract_all(r"\S+")


def corpus_size(terms: pl.DataFrame) -> int:
    """About how many words the corpus has."""
    return _WORDS_PER_CANDIDATE * int(terms.filter(pl.col("shape").str.len_bytes() == 1)["count"].sum())


def content_words(terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """One row for each content word of each term: `row`, `word`, `is_head`, and what is known of the word.

    `entry` is the word's own row in `terms`; `general` its frequency in the language at large.
    """
    import wordfreq

    language = get_language(lang)
    function_words = sorted(language.articles | language.linking | set(language.contractions))
    word, row = pl.col("word"), pl.col("row")
    terms = terms.with_row_index("row")
    lone = pl.col("shape").str.len_bytes() == 1
    words = (
        terms.select("row", "head", lone=lone, word=split(pl.col("term").str.to_lowercase(), lang))
        .explode("word")
        .filter(pl.col("lone") | (word == pl.col("head")) | ~word.is_in(function_words))
    )
    spellings = (
        terms.filter(lone)
        .select(entry=row, word=pl.concat_list("term", "variants"))
        .explode("word")
        .with_columns(word.str.to_lowercase())
        .unique(maintain_order=True)
    )
    frequencies = wordfreq.get_frequency_dict(lang)

    def frequency(text: str) -> float:
        parts = [frequencies.get(part, 0.0) for part in text.split("-")]
        return frequencies.get(text) or (min(*parts, _RARE) if len(parts) > 1 else 0.0)

    def with_general(table: pl.DataFrame) -> pl.DataFrame:
        return table.with_columns(general=pl.Series(map(frequency, table["word"]), dtype=pl.Float64))

    entries = with_general(spellings).group_by("entry").agg(pl.col("general").sum())
    entries = entries.join(terms.select("count", "graded", "whole", "named", "shape", entry=row), on="entry")
    types = (
        with_general(words.select(word.unique()))
        .join(spellings.unique("word", keep="first"), on="word", how="left")
        .join(entries, on="entry", how="left")
        .with_columns(
            general=pl.coalesce("general_right", "general").clip(_UNSEEN), count=pl.col("count").fill_null(1)
        )
        .drop("general_right")
    )
    words = words.join(types, on="word", maintain_order="left")
    is_head = pl.col("lone") | (word == pl.col("head"))
    return words.with_columns(is_head=is_head).drop("lone", "head")


def word_measures(terms: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """For each term, in order, what its words come to.

    keyness = mean of ln(share of the corpus / share of the language), each word averaged with its family
    rarity = -ln(the commonest word's share of the language)
    """
    word, count = pl.col("word"), pl.col("count")
    general = pl.col("general") + _RARE
    own = (count / max(corpus_size(terms), 1) / general).log()
    weight, family = count.sqrt(), word.str.head(_FAMILY)
    keyness = words.unique("word", keep="first", maintain_order=True).select(
        word, keyness=(own * weight).sum().over(family) / (1 + weight.sum().over(family))
    )
    measures = (
        words.join(keyness, on="word", maintain_order="left")
        .group_by("row")
        .agg(
            pl.col("keyness").mean(),
            rarity=-general.max().log(),
            unknown=(pl.col("general") <= _UNSEEN).any(),
            symbol=word.str.contains(r"^.{1,2}$|\d").any(),
            size=pl.len(),
            words=pl.col("entry").sort_by("is_head", descending=True, maintain_order=True).drop_nulls(),
        )
    )
    return (
        terms.select(row=pl.int_range(pl.len(), dtype=pl.UInt32))
        .join(measures, on="row", how="left", maintain_order="left")
        .select(pl.exclude("row", "words").fill_null(strategy="zero"), pl.col("words").fill_null([]))
    )


def subphrases(texts: pl.Series, lang: str) -> pl.DataFrame:
    """Each run of words in each text: the text's `row`, the run's `start`, `size` and `text`."""
    words = pl.DataFrame({"words": texts}).select(split(pl.col("words"), lang)).with_row_index("row")
    length = pl.col("words").list.len().cast(pl.Int64)
    return (
        words.with_columns(start=pl.int_ranges(length))
        .explode("start")
        .with_columns(size=pl.int_ranges(1, length - pl.col("start") + 1))
        .explode("size")
        .drop_nulls()
        .select(
            "row",
            "start",
            "size",
            length=length,
            text=pl.col("words").list.slice("start", "size").list.join(" "),
        )
    )


def absorption(terms: pl.DataFrame, lang: str) -> pl.Series:
    """The share of each term's uses, past the first, that one longer term takes: "bay" in "bay leaf"."""
    longer = terms.filter(pl.col("count") > 1, pl.col("shape").str.len_bytes() > 1)
    parts = subphrases(longer["term"], lang).filter(pl.col("size") < pl.col("length"))
    parts = parts.with_columns(inside=longer["count"].gather(parts["row"]))
    parts = parts.group_by("text").agg(pl.col("inside").max())
    most = parts.group_by(key=term_keys(parts["text"], lang)).agg(pl.col("inside").max())
    return (
        terms.select("count", key=term_keys(terms["term"], lang))
        .join(most, on="key", how="left", maintain_order="left")
        .select(absorbed=((pl.col("inside").fill_null(1) - 1) / pl.col("count")).clip(0, 1))
        .to_series()
    )
