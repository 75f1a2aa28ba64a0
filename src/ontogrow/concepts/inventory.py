"""Decides which terms are classes, and folds those that mean the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import polars as pl

from ontogrow.concepts.heads import head_phrases, spelling_keys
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
    count: int = 0
    score: float = 1.0

    def absorb(self, other: "Concept") -> None:
        self.terms = list(dict.fromkeys(self.terms + other.terms))
        self.verbs = list(dict.fromkeys(self.verbs + other.verbs))
        names = dict.fromkeys([*self.synonyms, other.label, *other.synonyms])
        self.synonyms = [name for name in names if name != self.label]
        self.count += other.count
        self.score = max(self.score, other.score)


def read_concepts(table: pl.DataFrame) -> list[Concept]:
    return [Concept(**row) for row in table.select(CONCEPTS.names()).iter_rows(named=True)]


def concept_table(concepts: Sequence[Concept]) -> pl.DataFrame:
    table = pl.DataFrame([vars(concept) for concept in concepts], schema=CONCEPTS)
    return table.with_columns(pl.col("score").round(4)).sort("concept")


def glossary_classes(glossary: Sequence[str], terms: pl.DataFrame, lang: str) -> list[Concept]:
    """A class for each entry, under the label given, unless its term was rejected."""
    labels = sorted({label.strip() for label in glossary} - {""})
    known = dict(zip(labels, resolve(labels, terms, lang), strict=True))
    used = terms.filter(pl.col("term").is_in([term for term in known.values() if term]))
    rows = {row["term"]: row for row in used.iter_rows(named=True)}
    unclaimed = set(rows) - set(labels)
    concepts = []
    for label in labels:
        concept = Concept(label, label, "glossary")
        if term := known[label]:
            if rows[term]["status"] == "rejected":
                continue
            if term == label or term in unclaimed:
                concept.terms, concept.count = [term], rows[term]["count"]
                unclaimed.discard(term)
        concepts.append(concept)
    return concepts


def term_classes(terms: pl.DataFrame, given: Sequence[Concept], lang: str, limit: int) -> list[Concept]:
    """Accepted terms, the best of those proposed, and the heads that several of them share."""
    taken = [term for concept in given for term in concept.terms] + [concept.label for concept in given]
    status = pl.col("status")
    ranked = terms.filter("nominal", status != "rejected", ~pl.col("term").is_in(taken)).sort(
        status != "accepted", -pl.col("score"), "term"
    )
    wanted = ranked.filter(status.is_in(["accepted", "proposed"]))
    room = max(limit - len(given), (wanted["status"] == "accepted").sum())
    chosen = wanted.head(int(room))

    shared = Counter(
        phrase
        for term, head in chosen.select("term", "head").rows()
        for phrase in head_phrases(term, lang, head)
    )
    heads = ranked.filter(
        pl.col("term").is_in([phrase for phrase, count in shared.items() if count > 1]),
        ~pl.col("term").is_in(chosen["term"].implode()),
    )
    # Heads take the place of the weakest proposals.
    pool = pl.concat([chosen, heads.head(int(room) // 5)])
    surplus = max(0, len(pool) - int(room))
    weakest = chosen.filter(status == "proposed").tail(surplus)["term"]
    chosen = pool.filter(~pl.col("term").is_in(weakest.implode())).head(int(room))

    keys = spelling_keys([*chosen["term"], *chosen["variants"].explode().drop_nulls()], lang)
    return [
        Concept(
            row["term"],
            row["term"],
            "corpus",
            terms=[row["term"]],
            synonyms=_other_names(row["term"], row["variants"], keys),
            count=row["count"],
            score=1.0 if row["status"] == "accepted" else row["score"],
        )
        for row in chosen.sort("term").iter_rows(named=True)
    ]


def _other_names(term: str, variants: Sequence[str], keys: dict[str, str]) -> list[str]:
    """The variants that are more than an inflection, such as an acronym."""
    names = {keys[variant]: variant for variant in reversed(variants)}
    return sorted(name for key, name in names.items() if key[:3] != keys[term][:3])


def term_rows(concepts: Sequence[Concept]) -> dict[str, int]:
    """The place of the class that each term names."""
    return {term: row for row, concept in enumerate(concepts) for term in concept.terms}
