"""What the words of each candidate, and the candidates around it, say about it.

    keyness(w) = ln(w's share of the corpus / its share of the language)    (Ahmad et al.'s weirdness)

A term's words are used more in its field than elsewhere, and are used together: its modifier does not go with
any noun, as "large" does.
"""

import polars as pl

from ontogrow.languages.inflection import load_inflector, stems
from ontogrow.languages.registry import get_language

_UNSEEN = 1e-8  # The general frequency of a word that wordfreq does not list.
_RARE = 1e-6  # Below this, one word is no more key than another.
_WORDS_PER_CANDIDATE = 2  # About half of a text's words are nouns, verbs, adjectives or adverbs.
_OF_WORDS = ("count", "heading", "continued", "misread")
_MAX_RUN = 7  # Words. No candidate has more.


def is_lone() -> pl.Expr:
    """Whether a candidate is one word."""
    return pl.col("shape").str.len_bytes() == 1


def split(texts: pl.Expr, lang: str) -> pl.Expr:
    """The words of each text. An elided preposition or article is a word."""
    if get_language(lang).head_first:
        texts = texts.str.replace_all(r"\b([dl]|\w*ll)['’]", "${1}' ")
    return texts.str.extract_all(r"\S+")


def corpus_size(terms: pl.DataFrame) -> int:
    """About how many words the corpus has."""
    return max(_WORDS_PER_CANDIDATE * int(terms.filter(is_lone())["count"].sum()), 1)


def content_words(terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """One row for each content word of each term: `row`, `word`, `is_head`, and what is known of the word.

    `entry` is the word's own row in `terms`; `general` the frequency of its forms in the language at large.
    """
    language = get_language(lang)
    function_words = language.articles | language.prepositions | language.conjunctions
    word, count, general = pl.col("word"), pl.col("count"), pl.col("general")
    terms = terms.with_row_index("row").with_columns(lone=is_lone())
    words = (
        terms.with_columns(word=split(pl.col("term").str.to_lowercase().str.replace_all(r"'s\b", ""), lang))
        .select("row", "word", "lone", "head")
        .explode("word")
        .select("row", "word", is_head=pl.col("lone") | (word == pl.col("head")))
        .filter(pl.col("is_head") | ~word.is_in(sorted(function_words | set(language.contractions))))
    )
    entries = (
        terms.select(*_OF_WORDS, "lone", entry="row", word=pl.concat_list("term", "variants"))
        .explode("word")
        .with_columns(word.str.to_lowercase())
        .filter(pl.col("lone") | ~word.str.contains(r"[\s'-]"))  # A compound's abbreviation is a word.
        .unique(["entry", "word"], maintain_order=True)
    )
    keyness, weight = (count / corpus_size(terms) / (general + _RARE)).log(), count.sqrt()
    entries = (
        entries.with_columns(general=pl.Series(map(load_inflector(lang).frequency, entries["word"])))
        .with_columns(general.sum().over("entry").clip(_UNSEEN), stem=pl.Series(stems(entries["word"], lang)))
        .filter(word.is_first_distinct(), word.is_in(words["word"].implode()))
        # Words with one stem, such as "corrupt" and "corruption", share their evidence.
        .with_columns(keyness=(keyness * weight).sum().over("stem") / (1 + weight.sum().over("stem")))
    )
    return words.join(entries, on="word", how="left", maintain_order="left")


def word_measures(terms: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """For each term, in order, what its words come to. What is said of modifiers is null for a lone word."""
    is_head, place = pl.col("is_head"), ("word", "is_head")
    pair, defined = pl.col("shape").str.len_bytes() == 2, pl.col("defined") > 0
    of_term, explained = terms.select(uses="count", pair=pair, defined=defined), defined.cast(pl.Int32)
    partners = pl.col("pair").sum().over(place)
    words = words.hstack(of_term[words["row"]]).with_columns(
        rarity=-pl.col("general").log(),
        share=(pl.col("uses") - 1) / pl.col("count"),  # How much of the word's use is this term, repeated.
        variety=partners / (pl.col("count") + 1),  # How readily the word takes new partners.
        # Of the other phrases that have the word in the same place, the share that the text defines.
        kin=(explained.sum().over(place) - explained) / (pl.len().over(place) + 5),
    )
    measured = pl.col("keyness", "rarity", "share", "variety", "kin", "heading", "continued", "misread")
    measures = (
        words.sort("row", "is_head", descending=[False, True], maintain_order=True)
        .with_columns(measured.cast(pl.Float32))
        .group_by("row")
        .agg(
            pl.col("keyness").mean(),
            pl.col("rarity").max(),
            pl.col("keyness", "rarity").min().name.prefix("least_"),
            measured.filter(is_head).max().name.prefix("head_"),
            measured.filter(~is_head).mean().name.prefix("modifier_"),
            modifiers=pl.col("word").filter(~is_head),
            length=pl.len(),
            words=pl.col("entry").drop_nulls(),
        )
    )
    return by_row(terms, measures).with_columns(pl.col("words").fill_null([]))


def by_row(terms: pl.DataFrame, measures: pl.DataFrame) -> pl.DataFrame:
    """Measures that have a `row`, with one row for each term."""
    rows = terms.select(row=pl.int_range(pl.len(), dtype=pl.UInt32))
    return rows.join(measures, on="row", how="left", maintain_order="left").drop("row")


def subphrases(texts: pl.Series, lang: str) -> pl.DataFrame:
    """Each run of words in each text: the text's `row` and `length`, the run's `start`, `size` and `text`."""
    words = pl.DataFrame({"words": texts}).select(split(pl.col("words"), lang)).with_row_index("row")
    length = pl.col("words").list.len().cast(pl.Int64)
    run = pl.col("words").list.slice("start", "size").list.join(" ").str.replace_all("' ", "'", literal=True)
    return (
        words.with_columns(start=pl.int_ranges(length))
        .explode("start")
        .with_columns(size=pl.int_ranges(1, (length - pl.col("start")).clip(0, _MAX_RUN) + 1))
        .explode("size")
        .drop_nulls()
        .select("row", "start", "size", length=length, text=run)
    )
