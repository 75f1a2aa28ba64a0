"""How the documents present each candidate: whether they define it, stress it, or name a section after it."""

from dataclasses import dataclass

import polars as pl

from ontogrow.terms.variants import resolve
from ontogrow.terms.words import by_row, subphrases

_OUTRIGHT = "means|is a kind of|is called|term last"  # The patterns that do nothing but define.
_MAX_MARK = 100  # Characters. A longer heading or emphasis is a sentence.


@dataclass(frozen=True)
class Presented:
    """The DEFINING, SYNONYMS, HYPONYMS and MARKS of a corpus."""

    defining: pl.LazyFrame
    synonyms: pl.LazyFrame
    hyponyms: pl.LazyFrame
    marks: pl.LazyFrame


def presentation(terms: pl.DataFrame, presented: Presented, lang: str) -> pl.DataFrame:
    """For each term, in order, ln(1 + the times) that it is presented in each way, and the share in code."""
    pattern, kind = pl.col("pattern"), pl.col("kind")
    marks = presented.marks.filter(pl.col("text").str.len_chars() <= _MAX_MARK)
    # "Called a pod" and an emphasised "pod" both introduce a word. Few corpora show their emphasis.
    introduced = [
        presented.defining.filter(pattern.str.contains("called")).select(text="phrase"),
        marks.filter(kind.is_in(["emphasis", "term"])).select("text"),
    ]
    whole = {
        "defined": presented.defining.select(text="phrase"),
        "defined_outright": presented.defining.filter(pattern.str.contains(_OUTRIGHT)).select(text="phrase"),
        "defined_in_passing": presented.defining.filter(pattern.str.contains("apposition")).select(
            text="phrase"
        ),
        "introduced": pl.concat(introduced),
        "abbreviated": presented.synonyms.filter(pattern == "abbreviation").select(text="phrase"),
        "renamed": presented.synonyms.filter(pattern != "abbreviation")
        .select(text=pl.concat_list("phrase", "synonym"))
        .explode("text"),
        "as_type": presented.hyponyms.filter(pattern.str.contains("types")).select(text="child"),
        "as_example": presented.hyponyms.select(text="child"),
        "as_heading": marks.filter(kind.is_in(["title", "heading"])).select("text"),
    }
    counts = [_counted(texts).with_columns(way=pl.lit(way)) for way, texts in whole.items()]
    code = _counted(marks.filter(kind == "code"))
    runs = subphrases(code["text"].str.replace_all(r"[^\w\s'’-]", " "), lang)
    counts.append(runs.select("text", times=code["times"].gather(runs["row"]), way=pl.lit("in_code")))
    found = pl.concat(counts)
    found = found.with_columns(row=rows_of(found["text"], terms, lang))
    ways = [*whole, "in_code"]
    totals = found.group_by("row").agg(
        (pl.col("times") * (pl.col("way") == way)).sum().alias(way) for way in ways
    )
    return (
        by_row(terms, totals)
        .fill_null(0)
        .with_columns(pl.exclude("in_code").log1p(), (pl.col("in_code") / terms["count"]).clip(0, 1))
    )


def rows_of(texts: pl.Series, terms: pl.DataFrame, lang: str) -> pl.Series:
    """The row of the term that each text is a variant of, or null."""
    distinct = texts.unique().drop_nulls()
    named = pl.Series(resolve(distinct.to_list(), terms, lang), dtype=pl.String)
    rows = named.replace_strict(terms["term"], pl.int_range(len(terms), eager=True), default=None)
    return texts.replace_strict(distinct, rows, default=None, return_dtype=pl.UInt32)


def _counted(texts: pl.LazyFrame) -> pl.DataFrame:
    return texts.drop_nulls("text").group_by("text").agg(times=pl.len()).collect(engine="streaming")
