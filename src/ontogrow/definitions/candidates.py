"""Gathers the sentences that might define each term.

The candidates are the term's defining constructions, and the first sentences that open with it:
many a term is explained by what it does ("A put option gives its owner the right to sell").
"""

from dataclasses import dataclass

import polars as pl

from ontogrow.definitions.features import PATTERNS, with_features
from ontogrow.definitions.passages import any_of, count_words, spaced, with_passage
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language
from ontogrow.terms.variants import resolve

_OPENING_MENTIONS = 5
_OPENING_CHARACTERS = 14  # At most so many stand before a word that opens its sentence.
_EVERYDAY = 1e-6  # The share of running text above which a word is no jargon.
_CONSTRUCTIONS = 12  # For one term.
_MAX_SENTENCES = 60_000  # That are searched for mentions. Constructions are taken from all.
_MAX_SENTENCE_WORDS = 100
# The constructions that make a whole sentence a definition of their term.
_WHOLE_SENTENCE = ("entry", "means", "is a kind of", "is a", "is called")
_PLACE = ["doc", "sentence"]


@dataclass(frozen=True)
class Text:
    """The parsed tables that definitions are drawn from."""

    defining: pl.LazyFrame
    sentences: pl.LazyFrame
    lines: pl.LazyFrame
    marks: pl.LazyFrame
    mentions: pl.LazyFrame
    compounds: pl.LazyFrame


def find_candidates(text: Text, terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A row for each term and sentence, with its `passage` and features. `terms` is as TERMS."""
    stated = _without_keywords(text, lang)
    strength = pl.col("pattern").replace_strict(PATTERNS, range(len(PATTERNS)), return_dtype=pl.Int8)
    stated = (
        stated.with_columns(
            term=pl.Series(resolve(stated["phrase"].to_list(), terms, lang), dtype=pl.String),
            strength=strength,
        )
        .drop_nulls("term")
        .sort(pl.col("kind").is_null(), "strength", maintain_order=True)
        .unique(["term", *_PLACE], keep="first", maintain_order=True)
        .with_columns(
            constructions=pl.len().over("term"),
            kinds=pl.col("kind_head").n_unique().over("term"),
            same_kind=pl.col("kind_head").count().over("term", "kind_head"),
        )
        .filter(pl.int_range(pl.len()).over("term") < _CONSTRUCTIONS)
    )
    sentences = _in_context(text, stated["doc"])
    wanted = terms.filter(pl.col("status").ne("candidate") | pl.col("term").is_in(stated["term"].implode()))
    found = _mentions(sentences, wanted, lang)
    early = pl.col("is_subject") & (pl.col("opening") <= _OPENING_MENTIONS)
    classes = wanted.filter(pl.col("status") != "candidate")["term"].implode()
    keys = ["term", *_PLACE]
    chosen = pl.concat([stated.select(keys), found.filter(early, pl.col("term").is_in(classes)).select(keys)])
    candidates = (
        chosen.unique()
        .join(stated, on=keys, how="left")
        .join(found.drop("place"), on=keys, how="left")
        .join(sentences, on=_PLACE)
        .join(terms.select("term", termhood="score"), on="term")
        .join(
            found.select("term", place=pl.col("place") - 1, goes_on="is_subject"),
            on=["term", "place"],
            how="left",
        )
        .filter(count_words(pl.col("text")) <= _MAX_SENTENCE_WORDS)
        .with_columns(
            before=pl.col("plain").str.split(pl.col("form")).list.first().fill_null(""),
            after=pl.col("plain").str.split(pl.col("form")).list.slice(1).list.join(pl.col("form")),
        )
    )
    return with_features(with_passage(_with_slots(_is_about(candidates, text, lang), text), lang), lang)


def _without_keywords(text: Text, lang: str) -> pl.DataFrame:
    """DEFINING without the everyday words that are written as code: `password` is only a field."""
    code = text.marks.filter(kind="code").select("doc", "start", phrase="text")
    stated = text.defining.sort(*_PLACE, "phrase", "pattern").with_row_index()
    opening = pl.col("start").cast(pl.Int64) - pl.col("sentence")
    coded = stated.join(code, on=["doc", "phrase"]).filter(opening.abs() <= _OPENING_CHARACTERS).collect()
    frequency = load_inflector(lang).frequency
    keywords = [
        index for index, phrase in coded.select("index", "phrase").rows() if frequency(phrase) > _EVERYDAY
    ]
    return stated.filter(~pl.col("index").is_in(keywords)).drop("index").collect()


def _copula(lang: str) -> str:
    """What follows a term in a remark, a simile, a denial or a guess. A definition would have a pattern."""
    language = get_language(lang)
    words = language.definitions
    follows = (
        language.articles | language.negators | words.similes | words.judging_adjectives | words.judging_nouns
    )
    verb = any_of(language.defining | words.was)
    unsure = any_of(language.negators | words.hedges)
    return rf"^(?:\( [^)]*\) )?(?:{unsure} |(?:\S+ )?{verb} (?:\S+ )?{any_of(follows)})"


def _in_context(text: Text, documents: pl.Series) -> pl.DataFrame:
    """The sentences that define or are searched, with their neighbours and headings."""
    sizes = text.sentences.group_by("doc").len().sort("doc").collect()
    searched = sizes.filter(pl.col("len").cum_sum() - pl.col("len") < _MAX_SENTENCES)["doc"].implode()
    doc, sentence = pl.col("doc"), pl.col("sentence")
    defining = text.defining.select("doc", sentence=pl.concat_list(sentence)).explode("sentence").unique()
    headings = text.marks.filter(pl.col("kind").is_in(["title", "heading"])).select(
        "doc", sentence="start", heading="text"
    )
    opens = pl.col("opens_line")
    return (
        text.sentences.filter(doc.is_in(searched) | doc.is_in(documents.implode()))
        .join(text.lines.with_columns(opens_line=True), on=_PLACE, how="left")
        .join(headings.unique(_PLACE), on=_PLACE, how="left")
        .join(defining.with_columns(defines=True), on=_PLACE, how="left")
        .sort(_PLACE)
        .with_columns(
            pl.col("opens_line", "defines").fill_null(False),
            is_heading=pl.col("heading").is_not_null(),
            searched=doc.is_in(searched),
        )
        .with_columns(
            previous=pl.when(~opens).then(pl.col("text").shift()),
            following=pl.when(~opens.shift(-1)).then(pl.col("text").shift(-1)),
            following_defines=pl.col("defines").shift(-1),
            heading=pl.col("heading").forward_fill().over("doc"),
            title=pl.col("heading").first().over("doc"),
            since_title=pl.int_range(pl.len()).over("doc"),
            since_heading=pl.int_range(pl.len()).over("doc", pl.col("is_heading").cum_sum()),
        )
        .with_columns(place=pl.int_range(pl.len()))
        .filter(pl.col("searched") | pl.col("defines"))
        .with_columns(plain=spaced(pl.col("text")))
        .collect()
    )


def _mentions(sentences: pl.DataFrame, terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The full sentences that mention each term, with the place of each among the term's mentions."""
    forms = (
        terms.select("term", form=pl.concat_list("term", "variants"))
        .explode("form")
        .with_columns(form=spaced(pl.col("form")))
        .unique("form", keep="first", maintain_order=True)
    )
    term, plain = pl.col("term"), pl.col("plain")
    full = ~pl.col("is_heading") & (pl.col("defines") | pl.col("text").str.contains(r"[.:]\W?$"))
    words = get_language(lang).definitions
    determiners = get_language(lang).articles | words.universals
    order = pl.int_range(pl.len())
    share = pl.len().over("term", "doc")
    return (
        sentences.filter(full)
        .select(
            *_PLACE,
            "place",
            subject=plain.str.replace(
                rf"^(?: {any_of(words.connectives)} ,)?(?: {any_of(determiners)})? ", " "
            ).str.head(80),
            form=plain.str.extract_many(forms["form"].to_list() or ["\n"], overlapping=True),
        )
        .explode("form")
        .join(forms, on="form", maintain_order="left")
        .unique(["term", *_PLACE], keep="first", maintain_order=True)
        .with_columns(
            is_subject=pl.col("subject").str.starts_with(pl.col("form")),
            in_document=share,
        )
        # Documents come in no order, so a term's own document is the one that mentions it most.
        .sort(-pl.col("in_document").cast(pl.Int32), maintain_order=True)
        .with_columns(
            mention=order.over("term"),
            mention_in_document=order.over("term", "doc"),
            opening=pl.col("is_subject").cum_sum().over("term"),
            mentions=term.len().over("term"),
            document_share=pl.col("in_document") / pl.col("in_document").max().over("term"),
        )
        .drop("subject")
    )


def _with_slots(candidates: pl.DataFrame, text: Text) -> pl.DataFrame:
    """Adds the term's role in its sentence."""
    keys = [*_PLACE, "lower"]
    named = candidates.with_columns(lower=pl.col("term").str.to_lowercase())
    places = named.lazy().select(_PLACE).unique()
    role, first = pl.col("role"), pl.col("start") < pl.col("verb_start")
    slots = (
        text.mentions.join(places, on=_PLACE, how="semi")
        .group_by(*_PLACE, lower=pl.col("object").str.to_lowercase())
        .agg(
            subject=(role == "subject").any(),
            passive=((role == "object") & first).any(),
            object=((role == "object") & ~first).any(),
            negated=pl.col("negated").any(),
        )
        .collect()
    )
    return named.join(slots, on=keys, how="left", maintain_order="left")


def _in_the_past(candidates: pl.LazyFrame, text: Text, lang: str) -> pl.LazyFrame:
    """The sentences whose first verb with a subject is in the past tense: "the patients showed"."""
    start = pl.col("verb_start")
    verbs = (
        text.mentions.filter(pl.col("role") == "subject", pl.col("start") < start)
        .join(candidates.select(*_PLACE, "text").unique(), on=_PLACE)
        .filter(start == start.min().over(_PLACE))
        .select(
            *_PLACE,
            "verb",
            written=pl.col("text").str.slice(start - pl.col("sentence"), pl.col("verb_end") - start),
        )
        .collect()
    )
    pasts = load_inflector(lang).pasts
    past = [written != verb and written in pasts(verb) for verb, written in verbs["verb", "written"].rows()]
    return verbs.filter(pl.Series(past, dtype=pl.Boolean)).lazy()


def _is_about(candidates: pl.DataFrame, text: Text, lang: str) -> pl.DataFrame:
    """Drops the mere mentions whose sentence is about something else, is a remark, or tells of the past.

    "A mechanical seal presses two faces together" is not about seals, and "a seal is a part that stops
    leaks" is not about leaks.
    """
    keys, form, start = ["term", *_PLACE], pl.col("form"), pl.col("start")
    mentioned = candidates.filter(pl.col("pattern").is_null()).lazy()
    compound = spaced(pl.col("text").str.slice(start, pl.col("end") - start))
    inside = (
        mentioned.select(*keys, "form", "text")
        .join(text.compounds, on=_PLACE)
        .with_columns(compound=compound)
        .filter(pl.col("compound").str.contains(form, literal=True))
        .group_by(keys)
        .agg(inside=(pl.col("compound") != form).all())
        .filter("inside")
    )
    other = text.defining.filter(pl.col("pattern").is_in(_WHOLE_SENTENCE))
    kinds = text.defining.select(*_PLACE, term=pl.concat_list("kind", "kind_head")).explode("term")
    kept = (
        mentioned.filter(
            ~pl.col("after").str.contains(_copula(lang)),
            ~pl.col("text").str.contains(any_of(get_language(lang).definitions.was)),
        )
        .join(kinds, on=keys, how="anti")
        .join(_in_the_past(mentioned, text, lang), on=_PLACE, how="anti")
        .join(inside, on=keys, how="anti")
        .join(other, on=_PLACE, how="anti")
    )
    return pl.concat([candidates.drop_nulls("pattern"), kept.collect()]).sort(keys)
