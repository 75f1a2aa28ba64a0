"""Verbs and their objects."""

import polars as pl

from ontogrow.tables.schema import Strings, schema

# From here on `object` is a term.
RELATIONS = schema(verb=pl.String, role=pl.String, object=pl.String, head=pl.String, count=pl.UInt32)

CLUSTERS = schema(
    cluster=pl.String,  # A readable, unique name made of its verbs.
    parent=pl.String,  # The cluster that it nests in, or null.
    verbs=Strings,  # Most typical first, with those of nested clusters.
    score=pl.Float64,
)

INDUCED = schema(
    verb=pl.String,
    role=pl.String,
    object=pl.String,
    score=pl.Float64,
    source_verb=pl.String,  # (source_verb, role, object) is attested.
    status=pl.String,  # "validated" and "accepted" enter the ontology; "candidate" and "rejected" do not.
    cluster=pl.String,  # Of the two verbs, or null if only a family of classes suggests the relation.
    sisters=Strings,  # The sister classes, or the parent, that the verb is attested with.
    parts=pl.List(pl.Struct({"name": pl.String, "value": pl.Float64})),  # What the score is made of.
)
