"""Ties the glossary, the seed's labels and the decisions to the terms of the corpus."""

from collections.abc import Sequence

import polars as pl

from ontogrow.languages.heads import head_words
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import is_noun, resolve, variant_keys

_STATUS = {"accept": "accepted", "reject": "rejected"}


def apply_verdicts(
    features: pl.DataFrame,
    lang: str,
    decisions: pl.DataFrame | None = None,
    glossary: Sequence[str] = (),
    seed_labels: Sequence[str] = (),
) -> pl.DataFrame:
    """The rows of `features`, in order, then the given terms that the corpus lacks.

    `status` is "accepted", "rejected" or null, and `label` is what to learn: 1, 0 or null. A decision
    overrides the glossary and any earlier decision. A seed's label teaches, but is not thereby accepted.
    """
    terms = features.select(
        "term", "variants", "count", "head", "nominal", "individual", "synonyms", "keys", noun=is_noun()
    )
    entries = list(dict.fromkeys(" ".join(entry.split()) for entry in glossary if entry.strip()))
    terms = _with_glossary(terms, entries, lang)
    statuses: dict[str | None, str] = dict.fromkeys(entries, "accepted")
    if decisions is not None:
        said = decisions.filter(kind="term")
        items = said["item"].cast(pl.String).str.extract_all(r"\S+").list.join(" ")
        lacking = items.filter(pl.Series(resolve(items.to_list(), terms, lang), dtype=pl.String).is_null())
        terms = pl.concat(
            [terms, _absent(lacking.filter(term_keys(lacking, lang).is_first_distinct()), lang)]
        )
        statuses |= zip(
            resolve(items.to_list(), terms, lang), map(_STATUS.__getitem__, said["verdict"]), strict=True
        )
    seed_keys = term_keys(pl.Series(seed_labels, dtype=pl.String), lang).implode()
    seeded = pl.col("keys").list.eval(pl.element().is_in(seed_keys)).list.any() & pl.col("noun")
    term, status = pl.col("term"), pl.col("status")
    terms = terms.with_columns(status=term.replace_strict(statuses, default=None, return_dtype=pl.String))
    # The user's word outweighs the tagger's, and admits a person or a name of no stated kind.
    admitted = term.is_in(entries) | seeded | (status.eq_missing("accepted") & pl.col("noun"))
    return terms.with_columns(
        label=pl.coalesce(status == "accepted", pl.when(seeded).then(True)).cast(pl.Float64),
        individual=pl.col("individual") & ~seeded,
        nominal=pl.col("nominal") | admitted,
    )


def _with_glossary(terms: pl.DataFrame, entries: list[str], lang: str) -> pl.DataFrame:
    """Each entry gets a row under its own spelling. Of entries that share a term, one takes its counts."""
    labels: dict[str, str] = {}
    for entry, term in zip(entries, resolve(entries, terms, lang), strict=True):
        if term is not None and (entry == term or term not in labels):
            labels[term] = entry
    taken = set(labels.values())
    others = pl.Series([entry for entry in entries if entry not in taken], dtype=pl.String)
    return pl.concat([terms.with_columns(pl.col("term").replace(labels)), _absent(others, lang)])


def _absent(labels: pl.Series, lang: str) -> pl.DataFrame:
    terms = pl.DataFrame({"term": labels}).with_columns(variants=pl.concat_list("term"))
    return terms.with_columns(
        count=pl.lit(0, pl.UInt32),
        head=head_words(labels, lang),
        nominal=True,
        individual=False,
        synonyms=pl.lit([], pl.List(pl.String)),
        keys=variant_keys(terms, lang),
        noun=True,
    )
