"""Classes and their links."""

from dataclasses import dataclass

import polars as pl

from ontogrow.tables.schema import Strings, schema

CONCEPTS = schema(
    concept=pl.String,  # A unique key that a rename leaves alone; a new class's IRI is made from it.
    label=pl.String,
    iri=pl.String,  # The seed's IRI, or null for a new class.
    origin=pl.String,  # "seed", "glossary", "corpus", "group", "role" or "decision".
    terms=Strings,  # The terms that name it; each names one concept at most.
    synonyms=Strings,
    verbs=Strings,  # The slots that justify it: "chop", "bake in".
    definition=pl.String,
    individual=pl.Boolean,  # Its edges then give its classes.
    count=pl.UInt32,
    score=pl.Float64,
)

EDGES = schema(
    concept=pl.String,
    parent=pl.String,
    score=pl.Float64,
    origin=pl.String,  # "seed", "glossary", "decision", "role", or the most direct evidence, such as "head".
    basis=Strings,  # Each piece of evidence, as a short phrase for people.
    doc=pl.UInt64,  # A sentence that states the edge, or null.
    sentence=pl.UInt32,
)

# The five likeliest parents of each new class, and of the best candidate terms, whose `concept` is the term.
PLACEMENTS = schema(
    concept=pl.String, rank=pl.UInt8, parent=pl.String, parent_iri=pl.String, score=pl.Float64
)

# A relation that holds for a class as a whole: chop takes vegetables.
LIFTED = schema(verb=pl.String, role=pl.String, concept=pl.String, score=pl.Float64, members=Strings)


@dataclass(frozen=True)
class Hierarchy:
    """The classes and their links. Seed classes and seed edges are included."""

    concepts: pl.DataFrame
    edges: pl.DataFrame
    placements: pl.DataFrame
    lifted: pl.DataFrame
