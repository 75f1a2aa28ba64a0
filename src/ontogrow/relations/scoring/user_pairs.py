"""Pairs as a user writes them, made ready for scoring."""

from functools import cache

import polars as pl
from simplemma import lemmatize

from ontogrow.errors import InputError
from ontogrow.models.language_model.pairs import complete
from ontogrow.relations.scoring.learned import Validator


def read_pairs(pairs: pl.DataFrame, validator: Validator, lang: str) -> pl.DataFrame:
    """Return verb, role, object, head and source_verb for each row. An object may be any noun phrase."""
    for name in ("verb", "object"):
        if name not in pairs.columns:
            raise InputError(f"The pairs have no column {name!r}. Give verb and object in the first line.")
    tidy = pairs.select(_tidied(name, pairs) for name in ("verb", "role", "object", "source_verb"))
    for name in ("verb", "object"):
        if tidy[name].has_nulls():
            row = tidy[name].is_null().arg_true()[0] + 1
            raise InputError(f"Row {row} of the pairs has no {name}. Fill it in or remove the row.")
    nouns = _nouns(tidy["object"].unique(), validator, lang)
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


def _nouns(phrases: pl.Series, validator: Validator, lang: str) -> pl.DataFrame:
    """Spell each phrase as the corpus does ("onions" is "onion"), and find its head."""
    terms = validator.relations.select("object", "head").unique().sort("object", "head")
    known = {term.lower(): (term, head) for term, head in terms.iter_rows()}
    heads = set(validator.usage["head"].unique())

    @cache
    def by_lemma() -> dict[str, str]:
        return {lemmatize(head, lang): head for head in sorted(heads, reverse=True) if head}

    def spelled(phrase: str, word: str) -> tuple[str, str]:
        if phrase not in known and word not in heads:
            lemma = lemmatize(word, lang)
            head = lemma if lemma in heads else by_lemma().get(lemma, word)
            phrase, word = " ".join(head if each == word else each for each in phrase.split()), head
        return known.get(phrase, (phrase, word))

    words = complete(pl.DataFrame({"object": phrases}).with_columns(verb=None), lang)["head"]
    rows = [(phrase, *spelled(phrase, word)) for phrase, word in zip(phrases, words, strict=True)]
    return pl.DataFrame(rows, schema=dict.fromkeys(("given", "object", "head"), pl.String), orient="row")
