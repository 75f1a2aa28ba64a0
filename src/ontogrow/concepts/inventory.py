"""The classes that a glossary and the terms name."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import polars as pl

from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.concepts.links import Link, acyclic
from ontogrow.tables import CONCEPTS
from ontogrow.terms.variants import resolve


@dataclass
class Concept:
    """A row of CONCEPTS."""

    concept: str
    label: str
    origin: str
    iri: str | None = None
    terms: list[str] = field(default_factory=list)
    synonyms: list[str] = field(default_factory=list)
    verbs: list[str] = field(default_factory=list)
    definition: str = ""
    individual: bool = False
    count: int = 0
    score: float = 1.0


def read_concepts(table: pl.DataFrame) -> list[Concept]:
    return [Concept(**row) for row in table.select(CONCEPTS.names()).iter_rows(named=True)]


def concept_table(concepts: Sequence[Concept]) -> pl.DataFrame:
    table = pl.DataFrame([vars(concept) for concept in concepts], schema=CONCEPTS)
    return table.with_columns(pl.col("score").round(4)).sort("concept")


def glossary_classes(
    glossary: pl.DataFrame, terms: pl.DataFrame, lang: str
) -> tuple[list[Concept], list[Link]]:
    """A class for each entry and for each parent that is no entry, and the links that the glossary gives.

    A class takes the terms that its label and its synonyms are spellings of.
    """
    entries = glossary.sort("term").rows(named=True)
    concepts = {
        e["term"]: Concept(e["term"], e["term"], "glossary", synonyms=e["synonyms"] or []) for e in entries
    }
    names = [(key, key) for key in concepts] + [
        (name, c.concept) for c in concepts.values() for name in c.synonyms
    ]
    parents = sorted({parent for entry in entries for parent in entry["parents"] or ()})
    keys = spelling_keys([*parents, *(name for name, _ in names)], lang)
    named = {keys[name]: key for name, key in reversed(names)}
    for parent in parents:
        if keys[parent] not in named:
            named[keys[parent]], concepts[parent] = parent, Concept(parent, parent, "glossary")
            names.append((parent, parent))

    found = resolve([name for name, _ in names], terms, lang)
    counts = dict(terms.filter(pl.col("term").is_in([t for t in found if t]))["term", "count"].iter_rows())
    for (_, key), term in zip(names, found, strict=True):
        if term and term in counts and (term == key or term not in concepts):
            concepts[key].terms.append(term)
            concepts[key].count += counts.pop(term)

    links = [
        Link(
            entry["term"],
            parent if parent in concepts else named[keys[parent]],
            1.0,
            "glossary",
            ["the glossary"],
        )
        for entry in entries
        for parent in entry["parents"] or ()
    ]
    return list(concepts.values()), acyclic(link for link in links if link.concept != link.parent)


def term_classes(terms: pl.DataFrame, given: Sequence[Concept], origin: str, limit: int) -> list[Concept]:
    """A class for each of the first `limit` terms that no given class has."""
    taken = [name for concept in given for name in (concept.concept, *concept.terms)]
    chosen = terms.filter(~pl.col("term").is_in(taken)).head(limit).sort("term")
    return [
        Concept(
            row["term"],
            row["term"],
            origin,
            terms=[row["term"]],
            synonyms=row["synonyms"] or [],
            individual=bool(row["individual"]),
            count=row["count"],
            score=row["score"],
        )
        for row in chosen.iter_rows(named=True)
    ]


def term_rows(concepts: Sequence[Concept]) -> dict[str, int]:
    """The place of the class that each term names."""
    return {term: row for row, concept in enumerate(concepts) for term in concept.terms}
