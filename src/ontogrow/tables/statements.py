"""Who does what to what."""

import polars as pl

from ontogrow.tables.schema import schema

# What one sentence asserts of two phrases, which are spelled as in MENTIONS.object.
ASSERTIONS = schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    subject=pl.String,
    predicate=pl.String,  # An active verb's lemma with its preposition, or "part of" in every language.
    object=pl.String,
    pattern=pl.String,
)

STATEMENTS = schema(
    subject=pl.String,  # A CONCEPTS.concept, as the object is.
    predicate=pl.String,
    object=pl.String,
    count=pl.UInt32,
    score=pl.Float64,
    status=pl.String,  # "proposed" and "accepted" enter the ontology; "candidate" and "rejected" do not.
    universal=pl.Boolean,  # A reviewer has accepted it as true of every subject.
    sources=pl.List(pl.Struct({"doc": pl.UInt64, "sentence": pl.UInt32})),  # The best few.
)

# The spellings and true synonyms of a verb are one property, named by the commonest.
PREDICATES = schema(verb=pl.String, predicate=pl.String)
