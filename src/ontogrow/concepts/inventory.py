"""Decides which terms are classes, and folds those that mean the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import polars as pl

from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.languages.heads import head_phrases
from ontogrow.languages.registry import get_language
from ontogrow.tables import CONCEPTS
from ontogrow.terms.variants import resolve

_SHARING = 3  # A head that was not proposed is a class if this many classes share it,
_HEAD_SCORE = 0.1  # and it is more of a term than "thing" or "way".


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
    status, term = pl.col("status"), pl.col("term")
    ranked = terms.filter("nominal", status != "rejected", ~term.is_in(taken)).sort(-pl.col("score"), "term")
    accepted = ranked.filter(status == "accepted")
    room = max(0, limit - len(given) - len(accepted))
    proposed = ranked.filter(status == "proposed").head(room)

    members = pl.concat([accepted, proposed]).select("term", "head").rows()
    shared = Counter(phrase for label, head in members for phrase in head_phrases(label, lang, head))
    language = get_language(lang)
    heads = ranked.filter(
        status == "candidate",
        term.is_in([phrase for phrase, count in shared.items() if count >= _SHARING]),
        ~term.is_in(sorted(language.measures | language.kinds | language.times | language.units)),
        pl.col("score") >= _HEAD_SCORE,
    ).head(room // 5)
    chosen = pl.concat([accepted, heads, proposed.head(room - len(heads))])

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
