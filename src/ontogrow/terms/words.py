"""What the words of each candidate, and the candidates around it, say about it.

    keyness(w) = ln(w's share of the corpus / its share of the language)    (Ahmad et al.'s weirdness)

A term's words are used more in its field than elsewhere, and are used together: its modifier does not go with
any noun, as "large" does.
"""

import polars as pl

from ontogrow.languages.inflection import stems
from ontogrow.languages.registry import get_language
from ontogrow.terms.spelling import term_keys

_UNSEEN = 1e-8  # The general frequency of a word that wordfreq does not list.
_RARE = 1e-6  # Below this, one word is no more key than another.
_WORDS_PER_CANDIDATE = 2  # About half of a text's words are nouns, verbs, adjectives or adverbs.
_OF_WORDS = ("graded", "whole", "heading", "named", "continued", "pointed", "misread", "in_code")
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

    `entry` is the word's own row in `terms`; `general` its frequency in the language at large.
    """
    import wordfreq

    language = get_language(lang)
    function_words = language.articles | language.prepositions | language.conjunctions
    word, row, count = pl.col("word"), pl.col("row"), pl.col("count")
    terms = terms.with_row_index("row")
    lower = pl.col("term").str.to_lowercase().str.replace_all(r"'s\b", "")
    words = (
        terms.select("row", "head", lone=is_lone(), word=split(lower, lang))
        .explode("word")
        .with_columns(is_head=pl.col("lone") | (word == pl.col("head")))
        .filter(pl.col("is_head") | ~word.is_in(sorted(function_words | set(language.contractions))))
    )
    spellings = (
        terms.select(entry=row, lone=is_lone(), word=pl.concat_list("term", "variants"))
        .explode("word")
        .filter(pl.col("lone") | ~word.str.contains(r"[\s'-]"))
        .select("entry", word.str.to_lowercase())
        .unique(maintain_order=True)
    )
    frequencies = wordfreq.get_frequency_dict(lang)

    def frequency(text: str) -> float:
        parts = [frequencies.get(part, 0.0) for part in text.split("-")]
        return frequencies.get(text) or (min(*parts, _RARE) if len(parts) > 1 else 0.0)

    def with_general(table: pl.DataFrame) -> pl.DataFrame:
        return table.with_columns(general=pl.Series(map(frequency, table["word"]), dtype=pl.Float64))

    entries = with_general(spellings).group_by("entry").agg(pl.col("general").sum())
    own = terms.select("count", *_OF_WORDS, entry=row)
    types = (
        with_general(words.select(word.unique().sort()))
        .join(spellings.unique("word", keep="first"), on="word", how="left", maintain_order="left")
        .join(entries.join(own, on="entry"), on="entry", how="left", maintain_order="left")
        .with_columns(count.fill_null(1), general=pl.coalesce("general_right", "general").clip(_UNSEEN))
    )
    keyness, weight = (count / corpus_size(terms) / (pl.col("general") + _RARE)).log(), count.sqrt()
    types = types.with_columns(stem=pl.Series(stems(types["word"], lang), dtype=pl.String)).with_columns(
        # Words with one stem, such as "corrupt" and "corruption", share their evidence.
        keyness=(keyness * weight).sum().over("stem") / (1 + weight.sum().over("stem"))
    )
    return words.drop("lone", "head").join(types.drop("general_right"), on="word", maintain_order="left")


def word_measures(terms: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """For each term, in order, what its words come to. What is said of modifiers is null for a lone word."""
    count, is_head, keyness = pl.col("count"), pl.col("is_head"), pl.col("keyness")
    rarity, modifies = -pl.col("general").log(), ~is_head
    words = words.with_columns(
        uses=terms["count"].gather(words["row"]),
        simple=terms["shape"].gather(words["row"]).str.len_bytes() == 2,
    )
    share = pl.col("uses") / count

    def of_head(value: pl.Expr) -> pl.Expr:
        return pl.when(is_head).then(value)

    def of_modifier(value: pl.Expr) -> pl.Expr:
        return pl.when(modifies).then(value)

    partners = (pl.col("simple").cast(pl.UInt32)).sum().over("word", "is_head")
    # Of the other phrases that have a word in the same place, the share that the text defines.
    explained = (terms["defined"] > 0).gather(words["row"]).cast(pl.Int32)
    words = words.with_columns(explained=explained)
    kin = (pl.col("explained").sum().over("word", "is_head") - pl.col("explained")) / (
        pl.len().over("word", "is_head") + 5
    )
    means = {"keyness": keyness}
    least = {
        "least_keyness": keyness,
        "least_rarity": rarity,
        "modifier_rarity": of_modifier(rarity),
        "modifier_share": of_modifier(share),  # How much of the modifier's use this term accounts for.
    }
    most = {
        "rarity": rarity,
        "head_keyness": of_head(keyness),
        "head_rarity": of_head(rarity),
        "head_share": of_head(share),
        "head_variety": of_head(partners / count),  # How readily the head takes new modifiers.
        "head_continued": of_head(pl.col("continued")),
        "head_whole": of_head(pl.col("whole")),
        "head_pointed": of_head(pl.col("pointed")),
        "head_misread": of_head(pl.col("misread")),
        "head_kin": of_head(kin),
        "modifier_kin": of_modifier(kin),
        "modifier_misread": of_modifier(pl.col("misread")),
        "modifier_in_code": of_modifier(pl.col("in_code")),
        "modifier_heading": of_modifier(pl.col("heading")),
        "modifier_variety": of_modifier(partners / (count + 1)),
        "modifier_graded": of_modifier(pl.col("graded")),
        "modifier_named": of_modifier(pl.col("named")),
    }
    measures = (
        words.sort("row", "is_head", descending=[False, True], maintain_order=True)
        .with_columns(**{name: value.cast(pl.Float32) for name, value in (means | least | most).items()})
        .group_by("row")
        .agg(
            pl.col(list(means)).mean(),
            pl.col(list(least)).min(),
            pl.col(list(most)).max(),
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


def nesting(terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """How each term lies inside longer ones, and holds shorter ones.

    `absorbed` is the share of its uses, past the first, that one longer term takes: "bay" in "bay leaf".
    `extensions` counts the longer terms that recur, and `cohesion` is its share of its commonest part's uses.
    """
    count = pl.col("count")
    longer = terms.with_row_index("whole_row").filter(count > 1, ~is_lone())
    parts = subphrases(longer["term"], lang).filter(pl.col("size") < pl.col("length"))
    texts = parts["text"].unique()
    own = (
        terms.with_row_index("row")
        .select("row", "count", key="keys")
        .explode("key")
        .unique("key", keep="first")
    )
    parts = parts.select(
        "size",
        whole_row=longer["whole_row"].gather(parts["row"]),
        inside=longer["count"].gather(parts["row"]),
        key=pl.col("text").replace_strict(texts, term_keys(texts, lang), return_dtype=pl.String),
    ).join(own, on="key")
    inside = pl.col("inside")
    within = parts.group_by("row").agg(absorbed=((inside - 1) / count).max().clip(0, 1), extensions=pl.len())
    holding = parts.filter(pl.col("size") > 1).group_by(row="whole_row").agg(cohesion=(inside / count).min())
    within = by_row(terms, within).fill_null(0).with_columns(pl.col("extensions").log1p())
    return within.hstack(by_row(terms, holding))
