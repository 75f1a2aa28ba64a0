"""Finds the sentences that mention each term, and tells how each stands among the term's mentions."""

import polars as pl

from ontogrow.definitions.passages import any_of, spaced
from ontogrow.languages.registry import get_language

PLACE = ["doc", "sentence"]

_MAX_SENTENCES = 30_000  # That are searched for mentions. Constructions are taken from all.
_EARLY = 20  # A term with no more bytes before it is the topic of its sentence: "In a natural hedge, …".
_NEARBY = 21  # So many sentences, with one in the middle, are its surroundings.


def in_context(
    sentences: pl.LazyFrame, lines: pl.LazyFrame, marks: pl.LazyFrame, defining: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """The sentences that define or are searched, with their neighbours and headings. `place` numbers them."""
    sizes = sentences.group_by("doc").len().sort("doc").collect()
    searched = sizes.filter(pl.col("len").cum_sum() - pl.col("len") < _MAX_SENTENCES)["doc"].implode()
    doc, text, opens = pl.col("doc"), pl.col("text"), pl.col("opens_line")
    headings = marks.filter(pl.col("kind").is_in(["title", "heading"])).select(
        "doc", sentence="start", heading="text"
    )
    words = get_language(lang).definitions
    # Definitions are found in exposition, and seldom among worked examples, instructions or stories.
    signs = {
        "defines": pl.col("defines") > 0,
        "digits": text.str.contains(r"\d"),
        "speakers": text.str.contains(any_of(words.speakers)),
        "hedges": text.str.contains(any_of(words.hedges)),
        "past": text.str.contains(any_of(words.was)),
        "holes": text.str.contains(r"\s[,.]"),
    }
    return (
        sentences.filter(doc.is_in(searched) | doc.is_in(defining["doc"].implode()))
        .join(lines.with_columns(opens_line=True), on=PLACE, how="left")
        .join(headings.unique(PLACE), on=PLACE, how="left")
        .join(defining.lazy().group_by(PLACE).agg(defines=pl.len()), on=PLACE, how="left")
        .sort(PLACE)
        .with_columns(
            opens.fill_null(False), pl.col("defines").fill_null(0), is_heading=pl.col("heading").is_not_null()
        )
        .with_columns(
            previous=pl.when(~opens).then(text.shift()),
            following=pl.when(~opens.shift(-1)).then(text.shift(-1)),
            previous_defines=pl.col("defines").shift(),
            following_defines=pl.col("defines").shift(-1),
            heading=pl.col("heading").forward_fill().over("doc"),
            title=pl.col("heading").first().over("doc"),
            since_title=pl.int_range(pl.len()).over("doc"),
            since_heading=pl.int_range(pl.len()).over("doc", pl.col("is_heading").cum_sum()),
            place=pl.int_range(pl.len()),
            **{
                f"nearby {name}": sign.cast(pl.Float32)
                .rolling_mean(_NEARBY, min_samples=1, center=True)
                .over("doc")
                for name, sign in signs.items()
            },
        )
        .filter(doc.is_in(searched) | (pl.col("defines") > 0))
        .with_columns(plain=spaced(text))
        .collect()
    )


def find_mentions(sentences: pl.DataFrame, terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A row for each term and full sentence that mentions it, the likeliest to introduce the term first.

    `form` is the term as it is written, and `repeat` counts the times that it has stood in the sentence
    before as part of a longer term. It is `nested` if it never stands alone there.
    """
    forms = (
        terms.select("term", form=pl.concat_list("term", "variants"))
        .explode("form")
        .with_columns(form=spaced(pl.col("form")))
        .unique("form", keep="first", maintain_order=True)
    )
    patterns = forms["form"].to_list() or ["\n"]
    plain, place, start, end = (pl.col(name) for name in ("plain", "place", "start", "end"))
    full = ~pl.col("is_heading") & ((pl.col("defines") > 0) | pl.col("text").str.contains(r"[.:]\W?$"))
    language = get_language(lang)
    words = language.definitions
    opening = rf"^(?: {any_of(words.connectives)} ,)?(?: {any_of(language.articles | words.universals)})? "
    order = pl.int_range(pl.len())
    return (
        sentences.filter(full)
        .select(
            "doc",
            "place",
            subject_start=plain.str.extract(opening, 0).str.len_bytes() - 1,
            form=plain.str.extract_many(patterns, overlapping=True),
            start=plain.str.find_many(patterns, overlapping=True),
        )
        .explode("form", "start")
        .join(forms, on="form")
        .with_columns(end=(place * 2**32) + start + pl.col("form").str.len_bytes())
        .sort("place", "start", -end)
        .with_columns(nested=end <= end.cum_max().shift(fill_value=0), repeat=order.over("place", "form"))
        .sort("place", "nested", maintain_order=True)
        .unique(["term", "place"], keep="first", maintain_order=True)
        .with_columns(
            is_subject=(start <= pl.col("subject_start")) & ~pl.col("nested"),
            is_early=(start <= _EARLY) & ~pl.col("nested"),
            in_document=pl.len().over("term", "doc"),
            mentions=pl.len().over("term"),
        )
        # Documents come in no order, so a term's own document is the one that mentions it most.
        .sort("nested", -pl.col("in_document").cast(pl.Int32), maintain_order=True)
        .with_columns(
            mention=order.over("term"),
            mention_in_document=order.over("term", "doc"),
            opening=pl.col("is_subject").cum_sum().over("term"),
            document_share=pl.col("in_document") / pl.col("in_document").max().over("term"),
            to_next=(place.shift(-1) - place).over("term", "doc").abs(),
            from_last=(place - place.shift()).over("term", "doc").abs(),
        )
        .with_columns(
            terms_beside=(~pl.col("nested")).sum().over("place"),
            new_terms=(pl.col("mention") == 0).sum().over("place"),
            term_place=start.rank("ordinal").over("place"),
            rarer_terms=pl.col("mentions").rank("min").over("place"),
        )
        .drop("doc", "start", "end", "subject_start")
    )
