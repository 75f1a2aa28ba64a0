"""The sentences behind a term, a relation or a parent link."""

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot

SPANS = ("start", "end", "verb_start", "verb_end")  # Of the term and the verb, within the sentence.
KEYS = ("doc", "offset")  # Of the sentence.
_SHOWN = ("document", "page", "sentence", *SPANS, *KEYS)


def located(built: Snapshot, rows: pl.LazyFrame, sentences: pl.LazyFrame) -> pl.LazyFrame:
    """Rows keyed by sentence, with its text as `sentence`, its `offset`, its document and its page."""
    documents = built["documents"].with_row_index("order").drop_nulls("doc").lazy()
    starts = documents.select("doc", offset="pages").explode("offset").drop_nulls()
    pages = starts.with_columns(page=pl.int_range(1, pl.len() + 1, dtype=pl.UInt32).over("doc")).sort(
        "offset"
    )
    return (
        rows.join(sentences, on=["doc", "sentence"])
        .rename({"sentence": "offset", "text": "sentence"})
        .sort("offset")
        .join_asof(
            pages.unique(["doc", "offset"], keep="last", maintain_order=True),
            on="offset",
            by="doc",
            check_sortedness=False,
        )
        .join(documents.select("doc", "document", "order"), on="doc")
    )


def of_mentions(
    built: Snapshot, *, term: str | None = None, verb: str | None = None, role: str | None = None, limit: int
) -> pl.DataFrame:
    """Sentences in which the term, the verb or both stand in a slot. One a document, as far as they go."""
    found = built.scan("mentions").filter(~pl.col("negated"))
    for column, value in (("verb", verb), ("role", role)):
        found = found if value is None else found.filter(pl.col(column) == value)
    if term is not None:
        found = found.filter(pl.col("object").is_in(built["aliases"].filter(term=term)["phrase"].implode()))
    chosen = (
        found.sort("doc", "start", "verb_start")
        .unique(["doc", "sentence"], keep="first", maintain_order=True)
        .sort(pl.int_range(pl.len()).over("doc"), "doc", "sentence")
        .head(limit)
        .with_columns(pl.col(SPANS) - pl.col("sentence"))
        .collect()
    )
    return of_sentences(built, chosen)


def of_wording(built: Snapshot, variants: list[str], *, limit: int) -> pl.DataFrame:
    """Sentences that hold one of these wordings, for a term that no verb governs."""
    pattern = r"(?i)\b(?:" + "|".join(map(pl.escape_regex, variants)) + r")(?:\b|$|\s)"
    found = built.scan("sentences").filter(pl.col("text").str.contains(pattern)).sort("doc", "sentence")
    start = pl.col("text").str.extract(f"(?s)^(.*?){pattern}").str.len_chars()
    length = pl.col("text").str.extract(pattern, 0).str.strip_chars_end().str.len_chars()
    return of_sentences(
        built, found.head(limit).select("doc", "sentence", start=start, end=start + length).collect()
    )


def of_link(built: Snapshot, edge: pl.DataFrame) -> pl.DataFrame:
    """The sentence that states a row of EDGES, if there is one."""
    return of_sentences(built, edge.select("doc", "sentence").drop_nulls())


def quoting(built: Snapshot, rows: pl.DataFrame) -> pl.DataFrame:
    """The rows in their order, with the text and place of any sentence that `doc` and `sentence` name."""
    keys = rows.select("doc", "sentence").drop_nulls().unique()
    quotes = of_sentences(built, keys).drop(SPANS)
    return rows.rename({"sentence": "offset"}).join(quotes, on=KEYS, how="left", maintain_order="left")


def of_sentences(built: Snapshot, chosen: pl.DataFrame) -> pl.DataFrame:
    """The text and place of the sentences that rows name by `doc` and `sentence`."""
    absent = {span: pl.lit(None, pl.UInt32) for span in SPANS if span not in chosen.columns}
    sentences = built.scan("sentences").filter(pl.col("doc").is_in(chosen["doc"].implode()))
    rows = located(built, chosen.with_columns(**absent).lazy(), sentences)
    return rows.sort("order", "offset").select(_SHOWN).collect()
