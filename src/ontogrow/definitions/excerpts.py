"""Cuts a chosen passage down to the part that defines its term.

"The act also banned insider trading, the use of secret facts" becomes "Insider trading, the use of secret
facts". Of "A cation is a positive ion, whereas an anion is a negative ion", each term gets its own clause.
"""

import polars as pl

from ontogrow.definitions.passages import any_of, capitalised, count_words
from ontogrow.languages.registry import get_language

_MIN_WORDS = 7  # Of a clause that can stand for its sentence.
_MIN_WORDS_CUT = 4  # Fewer words before a term are no more than its article and its modifiers.


def with_excerpts(chosen: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Adds `excerpt`, which is all of `passage` unless a part of it is a definition by itself."""
    language = get_language(lang)
    joins, leads = any_of(language.conjunctions), any_of(language.prepositions)
    # A formula that the document has lost leaves a gap before a comma, or words that lead nowhere: ", or".
    tail = rf"(?:,|, {joins}|,? {joins}(?: \S+){{0,4}} {leads})$"
    mended = pl.col("excerpt").str.replace_all(r", ,|\s+([,.](?:\s|$))", "${1}").str.replace(tail, ".")
    return (
        chosen.with_columns(name=pl.col("form").str.strip_chars())
        .with_columns(excerpt=pl.coalesce(_own_clause(lang), _apposition(lang), "passage"))
        .with_columns(mended)
    )


def _own_clause(lang: str) -> pl.Expr:
    """The clause that has the term as its subject, in a sentence that sets two things side by side."""
    language = get_language(lang)
    words = language.definitions
    boundary = rf"; (?:{any_of(language.conjunctions)} )?|, {any_of(words.contrasts)} "
    marked = pl.col("passage").str.replace_all(boundary, "\n")
    subject = rf"(?im)^(?:{any_of(language.articles)} ?)?" + pl.col("name").str.escape_regex() + r"\b.*$"
    # Each row has a pattern of its own, so only the few that have a boundary are searched.
    stated = pl.col("pattern").is_in(["is a", "is a kind of", "means", "describes"])
    divided = stated & ~pl.col("extended") & ~pl.col("prefixed") & (marked != pl.col("passage"))
    clause = pl.when(divided).then(marked).str.extract_all(pl.when(divided).then(subject)).list.first()
    whole = clause.str.count_matches("(", literal=True) == clause.str.count_matches(")", literal=True)
    return pl.when(whole, count_words(clause) >= _MIN_WORDS).then(_as_sentence(clause))


def _apposition(lang: str) -> pl.Expr:
    """The term and the description beside it, without the words that lead up to them."""
    passage, name = pl.col("passage"), pl.col("name")
    # The term may have stood before as part of a longer one.
    lead = passage.str.to_lowercase().str.split(name).list.head(pl.col("repeat") + 1).list.join(name)
    rest = passage.str.slice(lead.str.len_chars())
    description = rest.str.slice(name.str.len_chars())
    in_passing = (
        pl.col("pattern").is_in(["apposition", "which is"])
        & ~pl.col("extended")
        & (count_words(lead) >= _MIN_WORDS_CUT)
        & lead.str.ends_with(" ")
        & ~lead.str.contains(r"\([^)]*$")
    )
    # A dash or a bracket shows where the description ends. After a comma it runs to the end of the clause.
    described = description.str.extract(r"^(?: \([^)]*\))?(?:—[^—;]+|, [^;—]+)|^ \([^()]{15,}\)", 0)
    # It also ends where the next term with its own description starts: ", and the mode, which is…".
    described = described.str.replace(
        rf", {any_of(get_language(lang).conjunctions)} (?:\S+ ){{1,3}}\S+, .*", ""
    )
    excerpt = rest.str.head(name.str.len_chars()) + described
    return pl.when(in_passing, count_words(described) >= _MIN_WORDS_CUT).then(_as_sentence(excerpt))


def _as_sentence(text: pl.Expr) -> pl.Expr:
    return capitalised(text.str.replace(r"[.,]?\s*$", "."))
