"""Gathers the passages that might define each term.

The candidates are the term's defining constructions, and the mentions at which an author tends to explain a
term: the first in a document, those that open their sentence ("A put option gives its owner the right to
sell"), and those that punctuation sets off ("mass production, making many identical goods at once").
"""

from dataclasses import dataclass

import polars as pl

from ontogrow.definitions.features import PATTERNS, with_features
from ontogrow.definitions.mentions import PLACE, find_mentions, in_context
from ontogrow.definitions.passages import any_of, count_words, spaced, with_passages
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language
from ontogrow.terms.variants import resolve

# The most candidates of each sort for one term.
_CONSTRUCTIONS = 12
_OPENING_MENTIONS = 4
_FIRST_MENTIONS = 2
_SET_OFF_MENTIONS = 2
_OPENING_CHARACTERS = 14  # At most so many stand before a word that opens its sentence.
_EVERYDAY = 1e-6  # The share of running text above which a word is no jargon.
_MAX_SENTENCE_WORDS = 80
# The constructions that make a whole sentence a definition of their term.
_WHOLE_SENTENCE = ("entry", "means", "is a kind of", "is a", "is called")
_KEYS = ["term", "place"]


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
    """A row for each term and passage, with its features. `terms` is as TERMS."""
    stated = _constructions(text, terms, lang)
    sentences = in_context(text.sentences, text.lines, text.marks, stated, lang)
    stated = stated.join(sentences.select(*PLACE, "place"), on=PLACE).drop(PLACE).drop_nulls("term")
    classes = pl.col("term").is_in(terms.filter(pl.col("status") != "candidate")["term"].implode())
    found = find_mentions(
        sentences, terms.filter(classes | pl.col("term").is_in(stated["term"].implode())), lang
    )
    promising = _promising(found.filter(classes, ~pl.col("nested")), sentences, lang)
    parts = pl.col("plain").str.split(pl.col("form"))
    candidates = (
        pl.concat([stated.select(_KEYS), promising.select(_KEYS)])
        .unique()
        .join(stated, on=_KEYS, how="left")
        .join(found, on=_KEYS, how="left")
        .join(sentences, on="place")
        .join(
            found.filter("is_early").select("term", place=pl.col("place") - 1, goes_on="is_subject"),
            on=_KEYS,
            how="left",
        )
        .filter(count_words(pl.col("text")) <= _MAX_SENTENCE_WORDS)
        .with_columns(
            before=parts.list.head(pl.col("repeat") + 1).list.join(pl.col("form")).fill_null(""),
            after=parts.list.slice(pl.col("repeat") + 1).list.join(pl.col("form")),
        )
    )
    candidates = _with_slots(_is_about(candidates, text, lang), text)
    passages = with_passages(candidates, lang)
    # A mere mention defines only in a whole sentence that can be read alone.
    loose = pl.col("pattern").is_null() & (pl.col("dangling") | pl.col("fragment"))
    # Nor does a name define in what is left of a sentence after a formula: "where is called the modulus".
    loose |= pl.col("pattern").is_in(["called", "is called"]).fill_null(False) & pl.col("fragment")
    return with_features(passages, lang).filter(~loose)


def _constructions(text: Text, terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The rows of DEFINING with their `term`, if any, and the surest one for each term and sentence."""
    stated = _without_keywords(text, lang)
    strength = pl.col("pattern").replace_strict(PATTERNS, range(len(PATTERNS)), return_dtype=pl.Int8)
    term = pl.Series(resolve(stated["phrase"].to_list(), terms, lang), dtype=pl.String)
    return (
        stated.with_columns(term=term, strength=strength)
        .drop_nulls("term")
        .sort(pl.col("kind").is_null(), "strength", maintain_order=True)
        .unique(["term", *PLACE], keep="first", maintain_order=True)
        .with_columns(
            kinds=pl.col("kind_head").n_unique().over("term"),
            same_kind=pl.col("kind_head").count().over("term", "kind_head"),
        )
        .filter(pl.int_range(pl.len()).over("term") < _CONSTRUCTIONS)
    )


def _promising(mentions: pl.DataFrame, sentences: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The first mentions of each sort at which a term is often explained."""
    language = get_language(lang)
    plain, form = pl.col("plain"), pl.col("form")
    after = plain.str.splitn(form, 2).struct[1]
    before = plain.str.splitn(form, 2).struct[0]
    explains = rf"^(?:[(—:]|, \S+ [^,]{{20}}|{any_of(language.relatives | language.defining)})"
    renames = rf"(?:[(—]|, {any_of(language.alternatives)})(?: {any_of(language.articles)})?$"

    def first(chosen: pl.Expr, count: int) -> pl.Expr:
        return chosen & (chosen.cum_sum().over("term") <= count)

    return (
        mentions.join(sentences.select("place", "plain"), on="place", maintain_order="left")
        .with_columns(set_off=after.str.contains(explains) | before.str.contains(renames))
        .filter(
            first(pl.col("is_subject"), _OPENING_MENTIONS)
            | first(pl.col("mention_in_document") == 0, _FIRST_MENTIONS)
            | first(pl.col("set_off"), _SET_OFF_MENTIONS)
        )
    )


def _without_keywords(text: Text, lang: str) -> pl.DataFrame:
    """DEFINING without the everyday words that are written as code: `password` is only a field."""
    code = text.marks.filter(kind="code").select("doc", "start", phrase="text")
    stated = text.defining.sort(*PLACE, "phrase", "pattern").with_row_index()
    opening = pl.col("start").cast(pl.Int64) - pl.col("sentence")
    coded = stated.join(code, on=["doc", "phrase"]).filter(opening.abs() <= _OPENING_CHARACTERS).collect()
    frequency = load_inflector(lang).frequency
    keywords = [
        index for index, phrase in coded.select("index", "phrase").rows() if frequency(phrase) > _EVERYDAY
    ]
    return stated.filter(~pl.col("index").is_in(keywords)).drop("index").collect()


def _with_slots(candidates: pl.DataFrame, text: Text) -> pl.DataFrame:
    """Adds the term's role in its sentence, and the verb of that role."""
    keys = [*PLACE, "lower"]
    named = candidates.with_columns(lower=pl.col("term").str.to_lowercase())
    places = named.lazy().select(PLACE).unique()
    role, first = pl.col("role"), pl.col("start") < pl.col("verb_start")
    slots = (
        text.mentions.join(places, on=PLACE, how="semi")
        .sort("verb_start", "role")
        .group_by(*PLACE, lower=pl.col("object").str.to_lowercase())
        .agg(
            pl.first("verb", "role"),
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
        .join(candidates.select(*PLACE, "text").unique(), on=PLACE)
        .filter(start == start.min().over(PLACE))
        .select(
            *PLACE,
            "verb",
            written=pl.col("text").str.slice(start - pl.col("sentence"), pl.col("verb_end") - start),
        )
        .collect()
    )
    pasts = load_inflector(lang).pasts
    forms = verbs.select("verb", "written").unique()
    past = [written != verb and written in pasts(verb) for verb, written in forms.rows()]
    return verbs.join(forms.filter(pl.Series(past, dtype=pl.Boolean)), on=forms.columns).lazy()


def _is_about(candidates: pl.DataFrame, text: Text, lang: str) -> pl.DataFrame:
    """Drops the mere mentions whose sentence is about something else, or tells of the past.

    "A mechanical seal presses two faces together" is not about seals, and "a seal is a part that stops
    leaks" is not about leaks.
    """
    keys, form, start = ["term", *PLACE], pl.col("form"), pl.col("start")
    mentioned = candidates.filter(pl.col("pattern").is_null()).lazy()
    compound = spaced(pl.col("text").str.slice(start, pl.col("end") - start))
    inside = (
        mentioned.select(*keys, "form", "text")
        .join(text.compounds, on=PLACE)
        .with_columns(compound=compound)
        .filter(pl.col("compound").str.contains(form, literal=True))
        .group_by(keys)
        .agg(inside=(pl.col("compound") != form).all())
        .filter("inside")
    )
    other = text.defining.filter(pl.col("pattern").is_in(_WHOLE_SENTENCE))
    kinds = text.defining.select(*PLACE, term=pl.concat_list("kind", "kind_head")).explode("term")
    kept = (
        mentioned.filter(~pl.col("text").str.contains(any_of(get_language(lang).definitions.was)))
        .join(kinds, on=keys, how="anti")
        .join(_in_the_past(mentioned, text, lang), on=PLACE, how="anti")
        .join(inside, on=keys, how="anti")
        .join(other, on=PLACE, how="anti")
    )
    return pl.concat([candidates.drop_nulls("pattern"), kept.collect()]).sort(_KEYS)
