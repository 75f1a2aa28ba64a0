"""Makes a sentence fit to be read alone.

It loses its cross-references and the connective that tied it to the sentence before. It gains that sentence
if it points back to it ("This process is called…"), or else the next one if that goes on about the term.
"""

import re

import polars as pl

from ontogrow.languages.draft_definitions import DEFINING_WORDS
from ontogrow.languages.record import Words
from ontogrow.languages.registry import get_language

MAX_WORDS = 60  # Sentences are joined only up to this length.


def any_of(words: Words) -> str:
    """A regular expression for any of the words, whole and in any case."""
    options = (re.escape(word).replace("\\ ", " ") + r"\b" * word[-1].isalpha() for word in sorted(words))
    return rf"(?i:\b(?:{'|'.join(sorted(options, key=len, reverse=True))}))"


def count_words(text: pl.Expr) -> pl.Expr:
    return text.str.count_matches(r"\S+")


def spaced(text: pl.Expr) -> pl.Expr:
    """In lower case, with a space on either side of each word and each punctuation mark."""
    marked = (
        text.str.to_lowercase()
        .str.replace_all("’", "'")
        .str.replace_all(r"""[(),;:!?—]|\.(?:\W|$)""", " ${0} ")
    )
    return (" " + marked.str.replace_all("'", "' ") + " ").str.replace_all(r"""[\s"“”«»]+""", " ")


def tidied(text: pl.Expr, lang: str) -> pl.Expr:
    """The text without bullets, citations and cross-references, or the empty brackets that they left."""
    words = DEFINING_WORDS[lang]
    figure = any_of(words.figures)
    references = (
        rf"\s*\([\s;,]*{figure}[^()]*\)",
        r"\s*\((?:[\s;,]*|\s+\p{L}{1,3}\s*|[a-f])\)",
        r"\s*\[[\d,–\s-]*\]",
        rf",?\s*{any_of(words.as_shown)}(?:\s+(?:\p{{L}}{{2,3}} )?{figure}\s*[\d.]*\d[a-z]?,?|\s+,|\s\B)",
        r"^(?:[-*•–]|\(?\d{1,2}[.)]|\(?[a-z]\))\s+",
    )
    return text.str.replace_all("|".join(references), "").str.strip_chars().str.replace(r"\s*[:;]$", ".")


def unlinked(text: pl.Expr, lang: str) -> pl.Expr:
    """The text without a connective: "However, a bond is" and "A bond, however, is" become "A bond is"."""
    connectives = DEFINING_WORDS[lang].connectives
    # Without a comma, "First" or "Next" may be part of the subject.
    opening = rf"^(?:{any_of(connectives)},|{any_of(DEFINING_WORDS[lang].conjunctions)},?)\s+"
    text = text.str.replace(rf"^([^,]{{1,40}}), {any_of(connectives)}, ", "${1} ")
    rest = text.str.replace(opening, "")
    capitalised = rest.str.head(1).str.to_uppercase() + rest.str.slice(1)
    return pl.when(rest != text, rest.str.contains(r"^\p{Ll}+[\s',]")).then(capitalised).otherwise(rest)


def with_passage(candidates: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Adds `passage`, and whether it has the sentence before (`prefixed`) or after (`extended`).

    `candidates` has the sentence as `text`, its neighbours in the paragraph as `previous` and `following`,
    the words before the term as `before`, and the term as `name`, `spaced` and without the
    last letter, which a plural may change.
    """
    words = DEFINING_WORDS[lang]
    tidy = candidates.with_columns(tidied(pl.col("text", "previous", "following"), lang))
    text, previous, following = pl.col("text"), pl.col("previous"), pl.col("following")
    anaphor = any_of(words.demonstratives | words.pronouns)
    lead = r"^\W*(?:[^,]{1,25}, |\p{L}+ (?:\p{L}+ )?)?"
    points_back = pl.col("before").str.contains(lead + any_of(words.demonstratives)) | pl.col(
        "before"
    ).str.contains(rf"^\W*(?:[^,]{{1,25}}, )?{anaphor}")
    subject = spaced(unlinked(following, lang)).str.replace(
        rf"^ {any_of(get_language(lang).articles | words.universals)}", ""
    )
    goes_on = unlinked(following, lang).str.contains(f"^{anaphor}") | subject.str.starts_with(pl.col("name"))
    goes_on &= following.str.contains(r"\S\.\W?$") & ~following.str.contains(
        any_of(words.figures | words.speakers | words.occasions)
    )
    room = MAX_WORDS - count_words(text).cast(pl.Int32)
    tidy = tidy.with_columns(
        points_back=points_back,
        prefixed=(points_back & (count_words(previous) <= room)).fill_null(False),
    )
    room -= pl.when("prefixed").then(count_words(previous)).otherwise(0).cast(pl.Int32)
    tidy = tidy.with_columns(extended=(goes_on & (count_words(following) <= room)).fill_null(False))
    joined = pl.concat_str(
        pl.when("prefixed").then(previous),
        text,
        pl.when("extended").then(following),
        separator=" ",
        ignore_nulls=True,
    )
    passage = tidy.with_columns(passage=joined).with_columns(passage=unlinked(pl.col("passage"), lang))
    return passage.with_columns(
        dangling=pl.col("passage").str.contains(f"^{anaphor}") | (pl.col("points_back") & ~pl.col("prefixed"))
    )
