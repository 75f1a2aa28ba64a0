"""The user's decisions."""

import polars as pl

from ontogrow.tables.schema import schema

# The decisions that stand, oldest first. Words are as the user gave them: any variant, in any case.
DECISIONS = schema(
    id=pl.String,
    kind=pl.String,  # "term", "relation", "parent", "rename" or "merge".
    item=pl.String,  # The term, verb or child; the class renamed or merged away.
    target=pl.String,  # Empty for a term; the object or parent; the new label; the class merged into.
    role=pl.String,  # A relation's role; otherwise empty.
    verdict=pl.String,  # "accept" or "reject".
    author=pl.String,
    time=pl.String,  # ISO 8601, UTC.
)
