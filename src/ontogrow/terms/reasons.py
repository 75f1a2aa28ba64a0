"""Says in a sentence or two why a term is, or is not, a class. Nothing here changes a score."""

import polars as pl

from ontogrow.terms.variants import is_noun
from ontogrow.terms.words import is_lone


def drawback() -> pl.Expr:
    """The plainest of a term's signs that count against it, or null."""
    col, undefined = pl.col, pl.col("defined") == 0
    describes = col("vague") | col("descriptive") | col("passing")
    return _first(
        {
            "It is not used as a noun.": ~is_noun(),
            "It names a person.": col("person"),
            "It is an identifier, such as the name of a setting or a file.": col("identifier"),
            "It is a name, and the text does not say what kind of thing it names.": ~col("nominal"),
            "It occurs mostly in code.": col("in_code") > 0.5,
            "It is nearly always part of a longer phrase.": col("whole") < 0.1,
            "Its noun gives an amount or a time.": col("amount"),
            "Its noun is a general word.": col("generic") | col("empty_head"),
            "Its modifier describes one case, and names no kind.": describes,
            "It occurs once, and the text does not define it.": (col("count") == 1) & undefined,
            "Its words are no commoner here than in everyday language.": col("keyness") < 1,
            "Its words are far from the main topics.": col("topic") < 0,
            "Its words seldom go together.": ~is_lone() & (col("modifier_share") < 0.1),
            "The text does not define it.": undefined,
        }
    )


def reason() -> pl.Expr:
    """TERMS.reason, from `status`, `label`, `nominal`, `individual` and `drawback`."""
    status, against = pl.col("status"), pl.col("drawback")
    given = {
        "It was rejected.": status == "rejected",
        "It was accepted, or is in the glossary.": status == "accepted",
        "The seed has it.": pl.col("label") == 1,
        "It names one thing, and the text says of what kind.": (status == "proposed") & pl.col("individual"),
        "Its score is high enough for a class.": status == "proposed",
    }
    low = pl.format("Its score is too low for a class.{}", (" " + against).fill_null(""))
    return pl.coalesce(_first(given), pl.when("nominal").then(low).otherwise(against))


def _first(cases: dict[str, pl.Expr]) -> pl.Expr:
    return pl.coalesce(pl.when(holds).then(pl.lit(text)) for text, holds in cases.items())
