"""Makes a sentence fit to be read alone.

It loses its cross-references and the connective that tied it to the sentence before. It gains a neighbour
only if it cannot stand alone: the sentence before, if it points back to that ("This process is called…"), and
the one after, if it gives no more than a name or a kind and that one goes on about the term.
"""

import re

import polars as pl

from ontogrow.languages.notation import Words
from ontogrow.languages.registry import get_language

MAX_WORDS = 60  # Sentences are joined only up to this length.
# So few words beside the term describe nothing: "the object is called a", "is a very complex organ."
_BARE_WORDS = 6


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
        .str.replace_all(r"(^|\s)['‘]([^']+)'", " ${2} ")
        .str.replace_all(r"""[(),;:!?—]|\.(?:\W|$)""", " ${0} ")
    )
    return (" " + marked.str.replace_all("'", "' ") + " ").str.replace_all(r"""[\s"“”«»]+""", " ")


def tidied(text: pl.Expr, lang: str) -> pl.Expr:
    """The text without bullets, citations and cross-references, or the empty brackets that they left."""
    words = get_language(lang).definitions
    figure = any_of(words.figures)
    references = (
        rf"\s*\([\s;,]*{figure}[^()]*\)",
        r"\s*\((?:[\s;,]*|\s+\p{L}{1,3}\s*|[a-f])\)",
        r"\s*\[[\d,–\s-]*\]",
        rf",?\s*{any_of(words.as_shown)}(?:\s+(?:\p{{L}}{{2,3}} )?{figure}\s*[\d.]*\d[a-z]?,?|\s+,|\s\B)",
        r"^(?:[-*•–]|\(?\d{1,2}[.)]|\(?[a-z]\))\s+",
    )
    return (
        text.str.replace_all("|".join(references), "")
        .str.strip_chars()
        .str.replace(r"\s*(?:[:;]|\. ?\.)$", ".")
    )


def unlinked(text: pl.Expr, lang: str) -> pl.Expr:
    """The text without a connective: "However, a bond is" and "A bond, however, is" become "A bond is"."""
    connectives = get_language(lang).definitions.connectives
    # Without a comma, "First" or "Next" may be part of the subject.
    opening = rf"^(?:{any_of(connectives)},|{any_of(get_language(lang).definitions.conjunctions)},?)\s+"
    text = text.str.replace(rf"^([^,]{{1,40}}), {any_of(connectives)}, ", "${1} ")
    rest = text.str.replace(opening, "")
    return pl.when(rest != text).then(capitalised(rest)).otherwise(rest)


def capitalised(text: pl.Expr) -> pl.Expr:
    """With a capital, unless its first word has a spelling of its own: "mRNA", "kube-proxy"."""
    plain = text.str.contains(r"^\p{Ll}+[\s',—]")
    return pl.when(plain).then(text.str.head(1).str.to_uppercase() + text.str.slice(1)).otherwise(text)


def with_passages(candidates: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Adds `passage`, and whether it has the sentence before (`prefixed`) or after (`extended`).

    A sentence that the next one continues has two rows, one with that and one without. `candidates` has the
    sentence as `text`, the words around the term as `before` and `after`, and its neighbours in the paragraph
    as `previous` and `following`. The term is the subject of the latter where `goes_on`.
    """
    language = get_language(lang)
    words = language.definitions
    text, previous, following, before = (pl.col(name) for name in ("text", "previous", "following", "before"))
    # The "such" of "such as" points forward.
    before = before.str.replace_all(any_of(frozenset().union(*language.example_cues.values())), "")
    anaphor = any_of(words.demonstratives | words.pronouns)
    opens_with_anaphor = rf"^\W*(?:[^,]{{1,25}}, )?{anaphor}"
    # Such a sentence gives a name, and often leaves the explanation to its neighbours.
    names = pl.col("pattern").is_in(["called", "is called", "term last"]).fill_null(False)
    points_back = before.str.contains(opens_with_anaphor) | before.str.contains(
        rf"^(?: \S+){{0,6}} {any_of(words.demonstratives)}"
    )
    needs_previous = points_back | (
        names & (before.str.contains(anaphor + r"(?: \S+){0,6}$") | (count_words(before) <= _BARE_WORDS))
    )
    # Unless it only gives a name to what went before, it must not open with the definition of something else.
    needs_previous &= names | (pl.col("previous_defines") == 0)
    aside = any_of(words.figures | words.speakers | words.occasions | words.was)
    continues = (
        (following.str.contains(opens_with_anaphor) | pl.col("goes_on").is_not_null())
        & following.str.contains(r"\S\.\W?$")
        & ~following.str.contains(aside)
    )
    room = MAX_WORDS - count_words(text).cast(pl.Int32)
    single = (
        candidates.with_columns(text=tidied(text, lang), points_back=points_back)
        .with_columns(
            previous=tidied(pl.when(needs_previous).then(previous), lang),
            following=tidied(pl.when(continues).then(following), lang),
        )
        .with_columns(prefixed=(count_words(previous) <= room).fill_null(False), extended=False)
        .with_columns(
            passage=unlinked(
                pl.concat_str(pl.when("prefixed").then(previous), text, separator=" ", ignore_nulls=True),
                lang,
            )
        )
        .with_columns(
            dangling=pl.col("passage").str.contains(f"^{anaphor}")
            | (pl.col("points_back") & ~pl.col("prefixed")),
            resumed=following.str.contains(f"^{anaphor}"),
        )
    )
    longer = single.with_columns(passage=pl.col("passage") + " " + following, extended=True)
    longer = longer.filter(count_words(pl.col("passage")) <= MAX_WORDS)
    return pl.concat([single, longer]).sort("term", "place", "extended")
