"""What the seed makes of the terms."""

import polars as pl

from ontogrow.tables.schema import schema

# The terms and class labels that the seed has, and the best of the others. Empty without a seed.
SCOPE = schema(
    term=pl.String,
    match=pl.String,  # "same", "synonym" (it nearly names the class), "obsolete", or null.
    iri=pl.String,  # The seed's class, if there is a match.
    belongs=pl.Float64,  # The chance that it is the kind of thing that the seed holds.
    reason=pl.String,  # The same, for people.
)
