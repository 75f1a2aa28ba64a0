"""How the documents present each candidate: whether they define it, stress it, or name a section after it."""

from dataclasses import dataclass

import polars as pl

from ontogrow.terms.variants import rows_of
from ontogrow.terms.words import by_row, subphrases

_OUTRIGHT = "means|is a kind of|is called|term last"  # The patterns that do nothing but define.
_BY_LAYOUT = "entry|label"  # Those that also set out options and parameters.
_MAX_MARK = 100  # Characters. A longer heading or emphasis is a sentence.


@dataclass(frozen=True)
class Presented:
    """The DEFINING, SYNONYMS, HYPONYMS and MARKS of a corpus."""

    defining: pl.LazyFrame
    synonyms: pl.LazyFrame
    hyponyms: pl.LazyFrame
    marks: pl.LazyFrame


def presentation(terms: pl.DataFrame, presented: Presented, lang: str) -> pl.DataFrame:
    """For each term, in order, ln(1 + the times) that it is presented in each way, and its share in code.

    The times count only as far as the term stands in prose: a "Pod named `web-1`" defines nothing.
    """
    pattern, kind = pl.col("pattern").str.contains, pl.col("kind").is_in
    defining, hyponyms = presented.defining.rename({"phrase": "text"}), presented.hyponyms
    marks = presented.marks.filter(pl.col("text").str.len_chars() <= _MAX_MARK)
    code = marks.filter(kind(["code"])).select(pl.col("text").str.replace_all(r"[^\w\s'’-]", " ")).collect()
    ways = [
        ("defined", defining),
        ("defined_in_prose", defining.filter(~pattern(_BY_LAYOUT))),
        ("defined_outright", defining.filter(pattern(_OUTRIGHT))),
        # "Called a pod" and an emphasised "pod" both introduce a word. Few corpora show their emphasis.
        ("introduced", defining.filter(pattern("called"))),
        ("introduced", marks.filter(kind(["emphasis", "term"]))),
        ("abbreviated", presented.synonyms.filter(pattern("abbreviation")).select(text="phrase")),
        ("as_type", hyponyms.filter(pattern("types")).select(text="child")),
        ("as_example", hyponyms.select(text="child")),
        ("as_kind", hyponyms.select(text="parent")),
        ("as_heading", marks.filter(kind(["title", "heading"]))),
        ("in_code", subphrases(code["text"], lang).lazy()),
    ]
    found = pl.concat(texts.group_by("text").len().with_columns(way=pl.lit(way)) for way, texts in ways)
    counted = found.collect(engine="streaming")
    totals = counted.group_by(rows_of(counted["text"], terms, lang).alias("row")).agg(
        **{way: (pl.col("len") * (pl.col("way") == way)).sum() for way, _ in ways}
    )
    in_code = (pl.col("in_code") / terms["count"]).clip(0, 1)
    in_prose = (pl.exclude("in_code", "as_type") * (1 - in_code)).log1p()
    return by_row(terms, totals).fill_null(0).with_columns(in_prose, pl.col("as_type").log1p(), in_code)
