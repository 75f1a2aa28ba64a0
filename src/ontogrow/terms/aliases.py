"""Maps each phrase of the corpus to the term that it stands for: "large mixing bowl" to "mixing bowl"."""

import polars as pl

from ontogrow.languages.heads import head_words
from ontogrow.tables import ALIASES
from ontogrow.terms.variants import resolve, variant_keys
from ontogrow.terms.words import split, subphrases

_CLASSES = ["accepted", "proposed"]


def alias_phrases(
    phrases: pl.DataFrame, features: pl.DataFrame, terms: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """ALIASES for a table of `phrase` and `head`, which may be null.

    A phrase stands for its longest run of words that holds its head and names a class, or else for the head.
    A name stays whole, since "New York Times" is no kind of time.
    """
    phrase, head, text = pl.col("phrase"), pl.col("head"), pl.col("text")
    phrases = phrases.group_by("phrase").agg(head.min()).sort("phrase")
    headless = phrases.select(pl.when(head.is_null()).then("phrase")).to_series()
    phrases = phrases.with_columns(head=head.fill_null(head_words(headless, lang)))
    lower = split(phrase.str.to_lowercase(), lang)
    words = phrases.with_row_index("row").with_columns(word=lower, place=pl.int_ranges(lower.list.len()))
    places = words.explode("word", "place").filter(word=head).group_by("row").agg(pl.col("place").min())
    start, size, place = pl.col("start"), pl.col("size"), pl.col("place")
    runs = (
        subphrases(phrases["phrase"], lang)
        .join(places, on="row", how="left")
        .filter(((start <= place) & (place < start + size)) | (size == pl.col("length")))
        .select("row", text, "size", "start", entire=size == pl.col("length"))
    )
    heads = phrases.with_row_index("row").select("row", text=head, size=0, start=0, entire=False)
    runs = pl.concat([runs, heads], how="vertical_relaxed")

    terms = with_keys(terms, features, lang)
    texts = runs["text"].unique().sort()
    found = texts.to_frame().with_columns(
        term=pl.Series(resolve(texts.to_list(), terms, lang), dtype=pl.String)
    )
    # The glossary may have relabelled a term, so the kept ones are looked up anew.
    kept = [term for term in resolve(features.filter("kept")["term"].to_list(), terms, lang) if term]
    whole = pl.col("term").is_in([*kept, *terms.filter(pl.col("status").is_in(_CLASSES))["term"]])
    whole |= pl.col("entire") & pl.col("term").is_in(terms.filter("individual")["term"].implode())
    chosen = (
        runs.join(found.drop_nulls(), on="text")
        .filter(whole | (size <= 1))
        .sort("row", "size", "start", descending=[False, True, False])
        .unique("row", keep="first", maintain_order=True)
    )
    return chosen.select(phrase=phrases["phrase"].gather(chosen["row"]), term="term").cast(ALIASES)


def with_keys(terms: pl.DataFrame, features: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The terms with their keys, in an order that no decision changes: the corpus's, then the user's."""
    stored = features.select("term", "keys").join(terms, on="term", maintain_order="left")
    given = terms.join(features, on="term", how="anti").sort("term")
    return pl.concat([stored, given.with_columns(keys=variant_keys(given, lang))], how="diagonal")
