"""The user's ontology."""

from dataclasses import dataclass

import polars as pl

from ontogrow.tables.schema import Strings, schema

SEED_ENTITIES = schema(
    iri=pl.String,
    kind=pl.String,  # "class", "concept" (SKOS) or "property".
    label=pl.String,  # In the project's language if there is one, else any, else from the IRI.
    synonyms=Strings,
    definition=pl.String,
    deprecated=pl.Boolean,
    key=pl.String,  # The CONCEPTS.concept that an earlier build made it from, or null.
    replaced_by=Strings,  # The IRIs that a deprecated entity points to, its replacements first.
    # "seed"; or, for what an earlier build proposed and nobody has touched, that build's origin and score.
    origin=pl.String,
    score=pl.Float64,
)

SEED_EDGES = schema(child=pl.String, parent=pl.String, origin=pl.String, score=pl.Float64)

SEED_DISJOINT = schema(group=pl.UInt32, iri=pl.String)  # The members of a group exclude each other.


@dataclass(frozen=True)
class Seed:
    """What the stages need to know of the user's ontology. Entities are referred to by IRI."""

    entities: pl.DataFrame
    edges: pl.DataFrame
    disjoint: pl.DataFrame
