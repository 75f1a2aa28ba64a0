"""The tables that pass between stages, in pipeline order.

`doc` is a hash of a document's text, so parsed rows outlive a rename. A sentence is keyed by `doc` and
`sentence`, its first offset. Offsets count code points in the document's extracted text.
"""

from dataclasses import dataclass

import polars as pl

_Strings = pl.List(pl.String)


def _schema(**columns: pl.DataType | type[pl.DataType]) -> pl.Schema:
    return pl.Schema(columns)


DOCUMENTS = _schema(
    document=pl.String,  # A file's relative path or a record's id.
    words=pl.UInt32,
    status=pl.String,  # "read", or "skipped: " and the cause.
    doc=pl.UInt64,  # Null when skipped.
    pages=pl.List(pl.UInt32),  # The offset at which each page starts; empty without pages.
)

SENTENCES = _schema(doc=pl.UInt64, sentence=pl.UInt32, text=pl.String)

# One noun phrase in one slot of a verb.
MENTIONS = _schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    verb=pl.String,  # A lower-case lemma; a phrasal verb has a space.
    role=pl.String,  # "object", "subject" or the preposition.
    object=pl.String,  # The whole phrase with its head lemmatised: "olive oil".
    head=pl.String,
    negated=pl.Boolean,
    named=pl.Boolean,  # A named person, place or body, which is never a class.
    plausibility=pl.Float32,  # 1 / the number of competing attachments.
    start=pl.UInt32,
    end=pl.UInt32,
    verb_start=pl.UInt32,
    verb_end=pl.UInt32,
)

# How each head noun is governed, summed over a document.
CONTEXTS = _schema(
    doc=pl.UInt64,
    head=pl.String,
    link=pl.String,  # V-Subj, V-Obj, V-PP, NP-PP, ADJ-PP or ADV-PP.
    governor=pl.String,
    plausibility=pl.Float32,
)

# "Nuts such as pecans", "a pecan is a nut". Both phrases are spelled as in MENTIONS.object.
HYPONYMS = _schema(doc=pl.UInt64, sentence=pl.UInt32, child=pl.String, parent=pl.String, pattern=pl.String)

TERMS = _schema(
    term=pl.String,  # The label, in its true case. Unique.
    variants=_Strings,  # The surface forms seen, commonest first.
    count=pl.UInt32,
    score=pl.Float64,  # Termhood, 0 to 1.
    status=pl.String,  # "accepted", "rejected", "proposed" (good enough for a class) or "candidate".
    head=pl.String,  # The head's lemma.
    nominal=pl.Boolean,  # Only a common noun phrase can become a class.
    priority=pl.Float64,  # How much a decision on it would teach.
)

# The term that each phrase of MENTIONS and HYPONYMS stands for: "large bowl" is "bowl".
ALIASES = _schema(phrase=pl.String, term=pl.String)

# From here on `object` is a term.
RELATIONS = _schema(verb=pl.String, role=pl.String, object=pl.String, head=pl.String, count=pl.UInt32)

CLUSTERS = _schema(
    cluster=pl.String,  # A readable, unique name made of its verbs.
    parent=pl.String,  # The cluster that it nests in, or null.
    verbs=_Strings,  # Most typical first, with those of nested clusters.
    score=pl.Float64,
)

INDUCED = _schema(
    verb=pl.String,
    role=pl.String,
    object=pl.String,
    score=pl.Float64,
    source_verb=pl.String,  # (source_verb, role, object) is attested.
    status=pl.String,  # "validated" and "accepted" enter the ontology; "candidate" and "rejected" do not.
    cluster=pl.String,
    parts=pl.List(pl.Struct({"name": pl.String, "value": pl.Float64})),  # What the score is made of.
)

CONCEPTS = _schema(
    concept=pl.String,  # A unique key that a rename leaves alone; a new class's IRI is made from it.
    label=pl.String,
    iri=pl.String,  # The seed's IRI, or null for a new class.
    origin=pl.String,  # "seed", "glossary", "corpus", "group", "role" or "decision".
    terms=_Strings,  # The terms that name it; each names one concept at most.
    synonyms=_Strings,
    verbs=_Strings,  # The slots that justify it: "chop", "bake in".
    definition=pl.String,
    count=pl.UInt32,
    score=pl.Float64,
)

EDGES = _schema(
    concept=pl.String,
    parent=pl.String,
    score=pl.Float64,
    origin=pl.String,  # "seed", "decision", or the strongest evidence: "head", "pattern", "wordnet"...
    basis=_Strings,  # Each piece of evidence, as a short phrase for people.
    doc=pl.UInt64,  # A sentence that states the edge, or null.
    sentence=pl.UInt32,
)

PLACEMENTS = _schema(
    concept=pl.String, rank=pl.UInt8, parent=pl.String, parent_iri=pl.String, score=pl.Float64
)

# A relation that holds for a class as a whole: chop takes vegetables.
LIFTED = _schema(verb=pl.String, role=pl.String, concept=pl.String, score=pl.Float64, members=_Strings)

# The decisions that stand, oldest first. Words are as the user gave them: any variant, in any case.
DECISIONS = _schema(
    id=pl.String,
    kind=pl.String,  # "term", "relation", "parent", "rename" or "merge".
    item=pl.String,  # The term, verb or child; the class renamed or merged away.
    target=pl.String,  # Empty for a term; the object or parent; the new label; the class merged into.
    role=pl.String,  # A relation's role; otherwise empty.
    verdict=pl.String,  # "accept" or "reject".
    author=pl.String,
    time=pl.String,  # ISO 8601, UTC.
)

SEED_ENTITIES = _schema(
    iri=pl.String,
    kind=pl.String,  # "class", "concept" (SKOS) or "property".
    label=pl.String,  # In the project's language if there is one, else any, else from the IRI.
    synonyms=_Strings,
    definition=pl.String,
    deprecated=pl.Boolean,
    key=pl.String,  # The CONCEPTS.concept that an earlier build made it from, or null.
)
SEED_EDGES = _schema(child=pl.String, parent=pl.String)
SEED_DISJOINT = _schema(group=pl.UInt32, iri=pl.String)  # The members of a group exclude each other.


@dataclass(frozen=True)
class Seed:
    """What the stages need to know of the user's ontology. Entities are referred to by IRI."""

    entities: pl.DataFrame
    edges: pl.DataFrame
    disjoint: pl.DataFrame


@dataclass(frozen=True)
class Hierarchy:
    """The classes and their links. Seed classes and seed edges are included."""

    concepts: pl.DataFrame
    edges: pl.DataFrame
    placements: pl.DataFrame
    lifted: pl.DataFrame
