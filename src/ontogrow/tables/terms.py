"""Terms."""

import polars as pl

from ontogrow.tables.schema import Strings, schema

TERMS = schema(
    term=pl.String,  # The label, in its true case. Unique.
    variants=Strings,  # The surface forms seen, commonest first.
    count=pl.UInt32,
    score=pl.Float64,  # Termhood, 0 to 1.
    status=pl.String,  # "accepted", "rejected", "proposed" (good enough for a class) or "candidate".
    head=pl.String,  # The head's lemma.
    nominal=pl.Boolean,  # It can enter the ontology: a common noun phrase, or a thing of a stated kind.
    individual=pl.Boolean,  # It names one thing, such as Jupiter, and no kind.
    synonyms=Strings,  # Its abbreviations, and the other names that the text gives it.
    reason=pl.String,  # Why it is or is not proposed, for people.
    priority=pl.Float64,  # How much a decision on it would teach.
)

# The term that each phrase of the parsed tables stands for: "large bowl" is "bowl".
ALIASES = schema(phrase=pl.String, term=pl.String)
