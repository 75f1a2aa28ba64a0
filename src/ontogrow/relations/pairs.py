"""Pairs as a user writes them, made ready for scoring."""

from typing import TYPE_CHECKING

import polars as pl

from ontogrow.errors import InputError
from ontogrow.relations.learned import Validator
from ontogrow.syntax.languages.registry import get_language

if TYPE_CHECKING:
    from ontogrow.lexicon.resources import Lexicon


def read_pairs(pairs: pl.DataFrame, validator: Validator, lexicon: "Lexicon") -> pl.DataFrame:
    """Return verb, role, object, head and source_verb for each row. An object may be any noun phrase."""
    for name in ("verb", "object"):
        if name not in pairs.columns:
            raise InputError(f"The pairs have no column {name!r}. Give verb and object in the first line.")
    tidy = pairs.select(_tidied(name, pairs) for name in ("verb", "role", "object", "source_verb"))
    for name in ("verb", "object"):
        if tidy[name].has_nulls():
            row = tidy[name].is_null().arg_true()[0] + 1
            raise InputError(f"Row {row} of the pairs has no {name}. Fill it in or remove the row.")
    nouns = _nouns(tidy["object"].unique().to_list(), validator, lexicon)
    return (
        tidy.rename({"object": "given"})
        .join(nouns, on="given", how="left", maintain_order="left")
        .select("verb", pl.col("role").fill_null("object"), "object", "head", "source_verb")
    )


def _tidied(name: str, pairs: pl.DataFrame) -> pl.Expr:
    if name not in pairs.columns:
        return pl.lit(None, pl.String).alias(name)
    text = pl.col(name).cast(pl.String).str.to_lowercase().str.replace_all("’", "'")
    return text.str.replace_all(r"[\s_]+", " ").str.strip_chars().replace("", None)


def _nouns(phrases: list[str], validator: Validator, lexicon: "Lexicon") -> pl.DataFrame:
    """Spell each phrase as the corpus does, and find its head."""
    language = get_language(lexicon.lang)
    terms = validator.relations.select("object", "head").unique().sort("object", "head")
    known = {term.lower(): (term, head) for term, head in terms.iter_rows()}
    heads = set(validator.usage["head"].unique())

    def spelled(phrase: str) -> tuple[str, str]:
        if phrase in known and " " in phrase:
            return known[phrase]
        words = phrase.split()
        end = next((place for place, word in enumerate(words) if place and word in language.of), len(words))
        place = 0 if language.head_first else end - 1
        word = words[place]
        rules = language.morphology.plural_endings
        singulars = [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
        words[place] = head = next((form for form in [word, *singulars] if form in heads), word)
        return known.get(" ".join(words), (" ".join(words), head))[0], head

    schema = dict.fromkeys(("given", "object", "head"), pl.String)
    return pl.DataFrame([(phrase, *spelled(phrase)) for phrase in phrases], schema=schema, orient="row")
