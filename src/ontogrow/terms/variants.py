"""Gathers the forms of one term, and finds the term that a typed form stands for."""

from collections.abc import Sequence
from itertools import product

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.syntax.extraction.candidates import TALLIES
from ontogrow.terms.spelling import term_keys

_MOST_FORMS = 60_000  # Past this, only lone common nouns are kept, since any phrase may reduce to one.
_NOUN_SHARE = 0.2  # "Grill" is a noun if this share of its uses are,
_NOUN_USES = 20  # or if this many of them follow a determiner.


def is_noun() -> pl.Expr:
    """Whether a candidate's `shape` is that of a noun or a noun phrase."""
    return ~pl.col("shape").is_in(list("AEGVR"))


def gather_variants(candidates: pl.LazyFrame, lang: str) -> pl.DataFrame:
    """One row a term: label, variants, keys, head, shape, count and each tally's share, commonest first."""
    count, form = pl.col("count"), pl.col("form")
    totals = (
        candidates.group_by("form", "shape", "lemma", "head", "acronym")
        .agg(pl.col(TALLIES).sum())
        .collect(engine="streaming")
    )
    readings = _commonest(totals)
    texts = pl.concat([readings["form"], readings["lemma"]]).unique()
    keys = term_keys(texts, lang)
    readings = readings.with_columns(
        form_key=form.replace_strict(texts, keys, return_dtype=pl.String),
        key=pl.col("lemma").replace_strict(texts, keys, return_dtype=pl.String),
        noun=is_noun(),
    )
    forms = _one_reading_each(readings)
    forms = _join_acronyms(forms, readings)

    # A verb cedes its lemma to a noun of the same spelling: "canter", but "cantering".
    nouns = forms.filter("noun")["key"].implode()
    spelled = pl.when(pl.col("noun") | ~pl.col("key").is_in(nouns)).then("lemma").otherwise(form)
    labels = (
        forms.filter(~pl.col("short"))
        .group_by("noun", "key", term=spelled)
        .agg(count.sum(), pl.col("head", "shape").first())
        # Headings lend capitals to any word, so a lower-case spelling counts for more.
        .with_columns(count * pl.when(pl.col("term").str.contains(r"\p{Lu}")).then(1).otherwise(3))
        # The tagger misses some plurals.
        .with_columns(plural=_among_own(pl.col("term"), pl.col("term").str.to_lowercase() + "s"))
        .sort("plural", "count", "term", descending=[False, True, False])
        .unique(["noun", "key"], keep="first", maintain_order=True)
        .drop("count", "plural")
    )
    return (
        forms.drop("head", "shape")
        .join(labels, on=["noun", "key"], maintain_order="left")
        .group_by("term")
        .agg(
            pl.col("head", "shape").first(),
            count.sum(),
            # An acronym says nothing of its long form's grammar.
            (pl.col(TALLIES[1:]) * ~pl.col("short")).sum() / (count * ~pl.col("short")).sum(),
            variants=form,
            keys=pl.col("key").filter("noun").append(pl.col("form_key")).unique(maintain_order=True),
            abbreviated=pl.col("short").any(),
        )
        .sort("count", "term", descending=[True, False])
    )


def _among_own(text: pl.Expr, others: pl.Expr) -> pl.Expr:
    """Whether the text is among the others that have its key."""
    key = pl.col("key") + " "
    return (key + text).is_in((key + others).implode())


def _commonest(totals: pl.DataFrame) -> pl.DataFrame:
    count = pl.col("count")
    needed = ((pl.col("shape") == "N") & (pl.col("named") < count)) | pl.col("acronym").is_not_null()
    if len(totals) > _MOST_FORMS:
        floor = totals["count"].top_k(_MOST_FORMS).min()
        totals = totals.filter(needed | (count > floor))
    order = ["count", "form", "shape", "lemma", "head", "acronym"]
    return totals.sort(order, descending=[True] + [False] * 5)


def _one_reading_each(readings: pl.DataFrame) -> pl.DataFrame:
    """The tagger reads one form in several ways. Its variants all take the commonest reading."""
    count, noun = pl.col("count"), pl.col("noun")
    total = count.sum().over("form_key")
    mostly_noun = (count * noun).sum().over("form_key") >= _NOUN_SHARE * total
    determined = (pl.col("determined") * (pl.col("shape") == "N")).sum().over("form_key")
    mostly_noun |= determined >= _NOUN_USES
    readings = readings.with_columns(stands=noun == mostly_noun)
    chosen = readings.filter("stands")
    reading = pl.struct("head", "shape", "lemma")
    by_key = chosen.unique("form_key", keep="first").select("form_key", "key", "noun", shared=reading)
    by_form = chosen.unique("form", keep="first").select("form", own=reading)
    return (
        readings.group_by("form", "form_key")
        .agg(pl.col(TALLIES).filter(pl.col("stands") | ~pl.col("shape").is_in(["V", "R"])).sum())
        .filter(count > 0)
        .join(by_key, on="form_key")
        .join(by_form, on="form", how="left")
        .with_columns(own=pl.coalesce("own", "shared"))
        .unnest("own")
        .sort("count", "form", descending=[True, False])
    )


def _join_acronyms(forms: pl.DataFrame, readings: pl.DataFrame) -> pl.DataFrame:
    """Moves each acronym, in its exact case, to the long form that the text most often gives it."""
    long_forms = (
        readings.drop_nulls("acronym")
        .unique("acronym", keep="first")
        .select("acronym", "form")
        .join(forms.filter("noun").select("form", long_key="key"), on="form")
        .drop("form")
    )
    return (
        forms.with_columns(acronym=pl.col("form").str.strip_suffix("s"))
        .join(long_forms, on="acronym", how="left", maintain_order="left")
        .with_columns(short=pl.col("long_key").is_not_null())
        .with_columns(
            key=pl.coalesce("long_key", "key"),
            noun=pl.col("noun") | pl.col("short"),
        )
    )


def variant_keys(terms: pl.DataFrame, lang: str) -> pl.Series:
    """For each term, the keys of its label and variants."""
    forms = terms.select(form=pl.concat_list("term", "variants").list.unique(maintain_order=True))
    forms = forms.with_row_index("row").explode("form")
    keyed = forms.with_columns(keys=term_keys(forms["form"], lang)).unique(
        ["row", "keys"], maintain_order=True
    )
    return keyed.group_by("row", maintain_order=True).agg("keys")["keys"]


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

    left = match(terms.select("term", key="term"), texts, pl.Series(texts))
    if left:
        spellings = pl.concat(
            [terms.select("term", key="term"), terms.select("term", key="variants").explode("key")]
        )
        left = match(spellings, left, pl.Series(left))
        lower = pl.Series(left, dtype=pl.String).str.to_lowercase()
        left = match(spellings.with_columns(pl.col("key").str.to_lowercase()), left, lower)
    if left:
        keys = terms["keys"] if "keys" in terms.columns else variant_keys(terms, lang)
        keyed = terms.select("term", key=keys).explode("key")
        left = match(keyed, left, term_keys(pl.Series(left), lang))
        options = [(text, option) for text in left for option in _singulars(text, lang)]
        match(keyed, [text for text, _ in options], term_keys(pl.Series([o for _, o in options]), lang))
    return [found.get(text) for text in texts]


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
            choices[place] += [word.removesuffix(old) + new for old, new in rules if word.endswith(old)]
    return [" ".join(option) for option in product(*choices)][1:]
