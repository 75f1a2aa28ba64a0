"""Finds the term that a typed form, or a phrase of the corpus, stands for."""

from collections.abc import Sequence
from itertools import product

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.terms.spelling import term_keys


def is_noun() -> pl.Expr:
    """Whether a candidate's `shape` is that of a noun or a noun phrase."""
    return ~pl.col("shape").is_in(list("AEGVR"))


def variant_keys(terms: pl.DataFrame, lang: str) -> pl.Series:
    """For each term, the keys of its label and variants."""
    forms = terms.select(form=pl.concat_list("term", "variants").list.unique(maintain_order=True))
    forms = forms.with_row_index("row").explode("form")
    keyed = forms.with_columns(keys=term_keys(forms["form"], lang)).group_by("row", maintain_order=True)
    return keyed.agg(pl.col("keys").unique(maintain_order=True))["keys"]


def resolve(typed: Sequence[str], terms: pl.DataFrame, lang: str) -> list[str | None]:
    """The term that each text is a variant of, in any case, or None.

    The closest match wins: a label, a variant, either in another case, their key, a singular's key.
    `terms` has `term` and `variants`; a column of `variant_keys` saves working them out.
    """
    texts = [" ".join(text.split()) for text in typed]
    found: dict[str, str] = {}

    def match(known: pl.DataFrame, asked: Sequence[str], keys: pl.Series) -> list[str]:
        """Records the first term in `known` for each text, and returns the texts still unmatched."""
        wanted = pl.DataFrame({"text": asked, "key": keys}, schema={"text": pl.String, "key": pl.String})
        known = known.filter(pl.col("key").is_in(wanted["key"].implode()))
        hits = wanted.join(known, on="key", maintain_order="left_right")
        found.update(hits.unique("text", keep="first").select("text", "term").iter_rows())
        return [text for text in dict.fromkeys(asked) if text not in found]

    labels = terms.select("term", key="term")
    left = match(labels, texts, pl.Series(texts))
    if left:
        variants = terms.select("term", key="variants").explode("key")
        left = match(variants, left, pl.Series(left))
        lower = pl.concat([labels, variants]).with_columns(pl.col("key").str.to_lowercase())
        left = match(lower, left, pl.Series(left, dtype=pl.String).str.to_lowercase())
    if left:
        keys = terms["keys"] if "keys" in terms.columns else variant_keys(terms, lang)
        keyed = terms.select("term", key=keys).explode("key")
        left = match(keyed, left, term_keys(pl.Series(left), lang))
        options = [(text, option) for text in left for option in _singulars(text, lang)]
        match(keyed, [text for text, _ in options], term_keys(pl.Series([o for _, o in options]), lang))
    return [found.get(text) for text in texts]


def rows_of(texts: pl.Series, terms: pl.DataFrame, lang: str) -> pl.Series:
    """The row of the term that each text is a variant of, or null."""
    distinct = texts.unique().drop_nulls()
    named = pl.Series(resolve(distinct.to_list(), terms, lang), dtype=pl.String)
    rows = named.replace_strict(terms["term"], pl.int_range(len(terms), eager=True), default=None)
    return texts.replace_strict(distinct, rows, default=None, return_dtype=pl.UInt32)


def _singulars(text: str, lang: str) -> list[str]:
    """What the text could be with its head, and a word that agrees with it, in the singular."""
    language = get_language(lang)
    words = text.split()
    tables = (language.morphology.plural_endings, language.morphology.feminine_endings)
    inflected = range(2) if language.head_first else [len(words) - 1]
    choices = [[word] for word in words]
    for place, word in enumerate(words):
        if place in inflected and len(word) > 3 and not word.isupper():
            rules = [rule for table in tables for rule in table.get(word[-1], [])]
            rules += language.morphology.borrowed_plurals
            choices[place] += [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
    return [" ".join(option) for option in product(*choices)][1:]
