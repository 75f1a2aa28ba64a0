"""Gives each written form one reading: its word classes, its singular and its key.

The tagger reads one form in several ways, and the commonest reading stands. Forms share a key if they differ
only in spelling (see `spelling`), or if one is the Latin or Greek plural of the other.
"""

from functools import partial

import polars as pl

from ontogrow.languages.heads import head_words
from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.candidates import TALLIES
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import is_noun

_MAX_FORMS = 80_000  # Past this, the rarest are dropped, but for common nouns and what the text explains.
_MIN_NOUN_SHARE = 0.2  # "Grill" is a noun if this share of its uses are,
_MIN_NOUN_USES = 20  # or if this many of them follow a determiner.


def read_forms(candidates: pl.LazyFrame, explained: pl.Series, lang: str) -> pl.DataFrame:
    """One row a form, commonest first. `explained` holds the phrases that the text defines or renames."""
    count, lemma = pl.col("count"), pl.col("lemma")
    readings = (
        candidates.group_by("form", "shape", "lemma", "head")
        .agg(pl.col(TALLIES).sum(), peak=count.max())
        .collect(engine="streaming")
    )
    if len(readings) > _MAX_FORMS:
        needed = ((pl.col("shape") == "N") & (pl.col("named") < count)) | lemma.is_in(explained.implode())
        readings = readings.filter(needed | (count > readings["count"].top_k(_MAX_FORMS).min()))
    forms = _one_reading_each(_keyed(readings, explained, lang))
    return _join_borrowed_plurals(_sure_singulars(forms, lang), lang)


def move(forms: pl.DataFrame, moves: pl.DataFrame, on: str, flag: str) -> pl.DataFrame:
    """Gives forms the key `to` of their first move, and marks them in the column `flag`."""
    moved = pl.col("to").is_not_null()
    return (
        forms.join(moves.unique(on, keep="first"), on=on, how="left", maintain_order="left")
        .with_columns(moved.alias(flag), key=pl.coalesce("to", "key"), noun=pl.col("noun") | moved)
        .drop("to")
    )


def _keyed(readings: pl.DataFrame, explained: pl.Series, lang: str) -> pl.DataFrame:
    """The readings with their keys, and a reading for each explained phrase that the grammar missed."""
    count, lemma = pl.col("count"), pl.col("lemma")
    texts = pl.concat([readings["form"], readings["lemma"], explained]).unique()
    key_of = partial(pl.Expr.replace_strict, old=texts, new=term_keys(texts, lang), return_dtype=pl.String)
    readings = readings.with_columns(key=key_of(lemma), form_key=key_of(pl.col("form")))
    missed = explained.rename("lemma").value_counts().with_columns(form=lemma, key=key_of(lemma))
    missed = missed.filter(~pl.col("key").is_in(pl.concat(readings["key", "form_key"]).implode()))
    missed = missed.with_columns(
        form_key="key",
        shape=lemma.str.replace_all(r"\S+\s*", "N"),
        head=head_words(missed["lemma"], lang),
        named=count * lemma.str.contains(r"^\p{Lu}.*\b\p{Lu}\S*$"),
        **dict.fromkeys(("whole", "heading", "peak"), count),
    )
    return (
        pl.concat([readings, missed], how="diagonal_relaxed")
        .with_columns(pl.col(TALLIES).fill_null(0).cast(pl.UInt32), noun=is_noun())
        .sort("count", "form", "shape", "lemma", "head", descending=[True] + [False] * 4)
    )


def _one_reading_each(readings: pl.DataFrame) -> pl.DataFrame:
    """`misread` counts a form's uses as a noun if it is mostly something else, and the other way round."""
    count, noun, stands = pl.col("count"), pl.col("noun"), pl.col("stands")
    mostly_noun = (count * noun).sum().over("form_key") >= _MIN_NOUN_SHARE * count.sum().over("form_key")
    mostly_noun |= (pl.col("determined") * (pl.col("shape") == "N")).sum().over("form_key") >= _MIN_NOUN_USES
    readings = readings.with_columns(stands=noun == mostly_noun)
    chosen, reading = readings.filter(stands), pl.struct("head", "shape", "lemma")
    by_key = chosen.unique("form_key", keep="first").select("form_key", "key", "noun", shared=reading)
    by_form = chosen.unique("form", keep="first").select("form", own=reading)
    counted = stands | ~pl.col("shape").is_in(["V", "R"])
    return (
        readings.with_columns(pl.col(TALLIES) * counted, misread=count * ~stands)
        .group_by("form", "form_key")
        .agg(pl.col(*TALLIES, "misread").sum(), pl.col("peak").max())
        .filter(count > 0)
        .join(by_key, on="form_key")
        .join(by_form, on="form", how="left")
        .select(pl.exclude("own", "shared"), pl.coalesce("own", "shared").struct.unnest())
        .sort("count", "form", descending=[True, False])
    )


def _sure_singulars(forms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Keeps a noun as written if its singular is in neither the corpus nor the dictionary: "glusterfs"."""
    words = pl.col("form", "lemma").str.to_lowercase().str.extract_all(r"\p{L}+")
    used, made = forms.select(words)
    unused = set(made.explode().drop_nulls().unique()) - set(used.explode().unique())
    guessed = [word for word in unused if not load_inflector(lang).knows(word)]
    unsure = forms["noun"] & made.list.eval(pl.element().is_in(guessed)).list.any()
    unsure &= ~forms["form"].str.contains(r"\p{Lu}s$")  # "IRAs" is plainly a plural.
    return forms.with_columns(lemma=pl.when(unsure).then("form").otherwise("lemma"))


def _join_borrowed_plurals(forms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """Gives "thoracic vertebrae" the key of "thoracic vertebra", if the corpus has that too."""
    nouns, singulars_of = forms.filter("noun"), load_inflector(lang).borrowed_singulars
    heads = set(nouns["head"])
    singulars = {head: [one for one in singulars_of(head) if one in heads] for head in heads}
    rows = nouns["key", "lemma", "head"].iter_rows()
    pairs = [(key, lemma.lower().replace(head, one)) for key, lemma, head in rows for one in singulars[head]]
    moves = pl.DataFrame(pairs, {"key": pl.String, "to": pl.String}, orient="row")
    moves = moves.with_columns(to=term_keys(moves["to"], lang))
    moves = moves.filter(pl.col("to").is_in(nouns["key"].implode()), pl.col("to") != pl.col("key"))
    return move(forms, moves, "key", "borrowed")
