"""The user's decisions, and what comes of them."""

import polars as pl

from ontogrow.tables.schema import schema

# The decisions that stand, oldest first. A class is named by its CONCEPTS.concept.
DECISIONS = schema(
    id=pl.String,
    # "term", "relation", "parent", "rename", "merge", "definition", "synonym" or "statement".
    kind=pl.String,
    item=pl.String,  # A term, a relation's verb, or else the class decided on.
    # Empty for a term; the object; the parent, or empty for the top; the new label; the class merged into;
    # the text of a definition or synonym.
    target=pl.String,
    role=pl.String,  # A relation's role or a statement's predicate; otherwise empty.
    verdict=pl.String,  # "accept" or "reject".
    author=pl.String,
    time=pl.String,  # ISO 8601, UTC.
    action=pl.String,  # Shared by the decisions that were made at one stroke.
    edit=pl.String,  # "add", "move", "split", "remove" or "learned"; empty for plain verdicts.
    universal=pl.Boolean,  # A statement is accepted as true of every subject.
)

# The decisions that stand and cannot take effect.
CONTRADICTIONS = schema(id=pl.String, decision=pl.String, author=pl.String, time=pl.String, reason=pl.String)

# What a build or a review did to the ontology. Classes are named by their labels.
CHANGES = schema(change=pl.String, item=pl.String, before=pl.String, after=pl.String)
