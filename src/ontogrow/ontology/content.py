"""What goes into an ontology, and the report of what was written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import polars as pl

from ontogrow.ontology.identifiers import Identifiers
from ontogrow.ontology.memo import Memo
from ontogrow.tables import Hierarchy, Seed

ADMITTED = pl.col("status").is_in(["proposed", "accepted"])
OF_RECORDS = ("attested relations", "sentences", "decisions")  # The counts of what is beside the ontology.
ACCEPTED = pl.col("status").eq_missing("accepted")


@dataclass(frozen=True)
class Caps:
    """The most of each thing that an export holds, best first. Classes and decisions are never cut."""

    statements: int = 5000
    attested: int = 5000
    induced: int = 3000
    lifted: int = 1000
    sentences: int = 7000
    sentences_each: int = 3


@dataclass(frozen=True, kw_only=True)
class Content:
    """The decided tables of a project, as `ontogrow.tables` defines them, and its options."""

    documents: pl.DataFrame
    sentences: pl.LazyFrame
    mentions: pl.LazyFrame
    candidates: Sequence[pl.LazyFrame]  # In parts, each with whole documents.
    aliases: pl.DataFrame
    terms: pl.DataFrame
    relations: pl.DataFrame
    clusters: pl.DataFrame
    induced: pl.DataFrame
    hierarchy: Hierarchy
    annotations: pl.DataFrame
    statements: pl.DataFrame
    predicates: pl.DataFrame
    decisions: pl.DataFrame  # Those that a person made and that took effect.
    title: str
    lang: str
    base_iri: str | None = None  # None continues the namespace of an earlier export that is the seed.
    run: Mapping[str, str] = field(default_factory=dict)  # The build's models and settings.
    seed: Path | None = None
    seed_tables: Seed | None = None  # Read from `seed` if not given.
    fetch_imports: bool = False
    identifiers: Identifiers = field(default_factory=Identifiers)
    memo: Memo = field(default_factory=Memo)
    corpus: str = ""  # Changes with the parsed text and its terms, and with no decision.
    caps: Caps = Caps()


@dataclass(frozen=True, kw_only=True)
class Selection:
    """What an export holds. docs/rdf.md describes each option."""

    with_evidence: bool = False
    no_evidence: bool = False
    with_definitions: bool = False  # Keeps the quoted definitions that `no_evidence` withholds.
    accepted_only: bool = False
    additions_only: bool = False


@dataclass(frozen=True)
class Written:
    files: list[str]  # Relative to the folder that was written to.
    triples: int
    added: dict[str, int]  # How many of each thing are not in the seed.
    capped: dict[str, tuple[int, int]]  # For each thing that was cut: how many were kept, of how many.
    warnings: list[str]
