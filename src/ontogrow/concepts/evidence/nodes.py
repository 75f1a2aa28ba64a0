"""What is known of each class before it has a parent."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from ontogrow.concepts.inventory import Concept, term_rows

DEFINITION = "definition"  # The pattern of a kind that a defining sentence gives.
_COMPOUNDS = 3


class Stated(NamedTuple):
    """A sentence that says what something is a kind of."""

    phrase: str
    pattern: str = DEFINITION
    weight: float = 1.0  # For a definition, the probability that the sentence is one.
    doc: int | None = None
    sentence: int | None = None


@dataclass(frozen=True)
class Node:
    """A class of a corpus, a glossary or a seed. Only the label is needed."""

    label: str
    synonyms: Sequence[str] = ()
    definition: str = ""
    parents: Sequence[int] = ()  # The places, in the list of nodes, of those that are known.
    can_be_parent: bool = True
    head: str | None = None
    kinds: Sequence[Stated] = ()
    wholes: Sequence[int] = ()  # The places of what the text says it is a part of.
    compounds: Sequence[tuple[str, int]] = ()  # The heads that its label modifies, and how often.
    count: int | None = None  # Its mentions, if there is a corpus.
    termhood: float | None = None


@dataclass(frozen=True)
class Sources:
    """The tables that describe classes. The phrases of `hyponyms` and `parts` are terms where they can be."""

    terms: pl.DataFrame
    definitions: pl.DataFrame
    hyponyms: pl.DataFrame
    parts: pl.DataFrame  # The ASSERTIONS whose predicate is "part of".
    glossary: pl.DataFrame


def describe(concepts: Sequence[Concept], sources: Sources) -> list[Node]:
    """A node for each class. A glossary's definition takes the place of the corpus's."""
    rows = term_rows(concepts)

    def about(table: pl.DataFrame, column: str) -> pl.DataFrame:
        row = pl.col(column).replace_strict(rows, default=None, return_dtype=pl.Int64)
        return table.with_columns(row=row).drop_nulls("row")

    kinds: dict[int, list[Stated]] = defaultdict(list)
    texts: dict[int, str] = {}
    order = pl.col("kind").is_null(), -pl.col("score"), "doc", "sentence", "term"
    defining = about(sources.definitions, "term").sort(order)
    for found in defining.iter_rows(named=True):
        # A sentence that names no kind and opens with something else would pass that off as the kind.
        start = " ".join(found["text"].split()[: len(found["term"].split()) + 1])
        if found["kind"] or found["term"][:-1].lower() in start.lower():
            texts.setdefault(found["row"], found["text"])
        if found["kind"]:
            stated = Stated(found["kind"], DEFINITION, found["score"], found["doc"], found["sentence"])
            kinds[found["row"]].append(stated)
    listing = about(sources.hyponyms, "child").sort("doc", "sentence", "parent", "pattern")
    for row, parent, pattern, *source in listing["row", "parent", "pattern", "doc", "sentence"].iter_rows():
        kinds[row].append(Stated(parent, pattern, 1.0, *source))

    heads = dict(sources.terms.filter(pl.col("term").is_in(list(rows)))["term", "head"].iter_rows())
    compounds = _compounds(about(_modifiers(sources.terms), "modifier"))
    wholes: dict[int, set[int]] = defaultdict(set)
    for row, part, whole in about(sources.parts, "subject")["row", "subject", "object"].iter_rows():
        # A nerve that is a part of a larger nerve is a nerve all the same.
        if whole in rows and heads.get(part) != heads.get(whole):
            wholes[row].add(rows[whole])
    given = dict(sources.glossary["term", "definition"].iter_rows())
    return [
        Node(
            concept.label,
            concept.synonyms,
            given.get(concept.concept) or texts.get(row, ""),
            can_be_parent=not concept.individual and concept.origin != "candidate",
            head=heads.get(concept.concept),
            kinds=kinds[row],
            wholes=sorted(wholes[row]),
            compounds=compounds.get(row, ()),
            count=concept.count or None,
            termhood=concept.score if concept.count and concept.origin != "glossary" else None,
        )
        for row, concept in enumerate(concepts)
    ]


def _modifiers(terms: pl.DataFrame) -> pl.DataFrame:
    """The terms with what they have beside their head."""
    term, head = pl.col("term"), pl.col("head")
    modifier = term.str.strip_suffix(" " + head).str.strip_prefix(head + " ")
    return terms.select("head", "count", "term", modifier=modifier).filter(
        pl.col("modifier") != term, pl.col("count") > 0
    )


def _compounds(modifying: pl.DataFrame) -> dict[int, list[tuple[str, int]]]:
    commonest = modifying.sort(-pl.col("count").cast(pl.Int64), "head").group_by("row")
    found = commonest.agg(pl.col("head", "count").head(_COMPOUNDS))
    return {row: list(zip(heads, counts, strict=True)) for row, heads, counts in found.iter_rows()}
