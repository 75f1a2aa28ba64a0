"""Finds the term, class or slot that a user means by what they typed."""

from collections.abc import Sequence

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.terms.variants import resolve


def find_terms(built: Snapshot, typed: Sequence[str]) -> dict[str, str]:
    """For each text that is a variant of a term, that term."""
    found = resolve(typed, built["terms"], built.lang) if typed else []
    return {text: term for text, term in zip(typed, found, strict=True) if term is not None}


def find_concepts(built: Snapshot, typed: Sequence[str]) -> dict[str, str]:
    """For each text that is a class's key, label, IRI, synonym or term, that class's key."""
    if not typed:
        return {}
    concepts = built["hierarchy/concepts"]
    lists = [concepts.select(name=column, key="concept").explode("name") for column in ("terms", "synonyms")]
    names = [concepts.select(name=column, key="concept") for column in ("concept", "label", "iri")]
    best_last = pl.concat(names + lists).drop_nulls().reverse().rows()
    exact = dict(best_last)
    folded = {name.casefold(): key for name, key in best_last}
    found = {text: exact.get(text) or folded.get(text.casefold()) for text in typed}
    for text, term in find_terms(built, [text for text, key in found.items() if key is None]).items():
        found[text] = exact.get(term)
    return {text: key for text, key in found.items() if key is not None}


def find_roles(built: Snapshot, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], set[str]]:
    """The roles in which each verb and term are attested or induced together."""
    asked = pl.DataFrame(pairs, schema={"verb": pl.String, "object": pl.String}, orient="row")
    known = pl.concat(built[table].select("verb", "object", "role") for table in ("relations", "induced"))
    roles: dict[tuple[str, str], set[str]] = {}
    for verb, term, role in known.join(asked, on=["verb", "object"], how="semi").iter_rows():
        roles.setdefault((verb, term), set()).add(role)
    return roles
