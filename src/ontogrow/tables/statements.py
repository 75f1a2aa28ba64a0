"""Who does what to what."""

from enum import IntFlag, auto

import polars as pl

from ontogrow.tables.schema import schema

PART_OF = "part of"


class ClauseCue(IntFlag):
    """What bears on whether a clause states a general fact."""

    PAST = auto()
    HEDGED = auto()  # "May", "should".
    OCCASIONAL = auto()  # It is, or goes with, a clause of time.
    RESTRICTIVE = auto()  # A relative clause or a participle that picks out some of its noun.
    EMBEDDED = auto()  # Any clause but the main one.
    INHERITED = auto()  # Its subject is another verb's.
    CONTINUED = auto()  # The verb has a further complement, which the statement leaves out.
    DIRECTED = auto()  # That complement is a goal or a source: "turns speed into pressure".
    DISTANT = auto()  # Many words lie between the subject and the object.
    INTERRUPTED = auto()  # Another tensed verb lies between them.
    PASSING = auto()  # It tells of what is going on, or of what will be.
    LONG = auto()  # The sentence is long.
    LATE = auto()  # Something else comes before both the subject and the object.
    PERSONAL = auto()  # The sentence speaks of the writer, the reader, some person or an example.
    NUMERIC = auto()  # The sentence holds a figure, as worked examples do.


class NounCue(IntFlag):
    """What bears on whether a clause speaks of the whole kind that a phrase names."""

    DEFINITE = auto()
    PLURAL = auto()
    POINTED = auto()  # "This valve", "other valves".
    QUANTIFIED = auto()  # "Some valves", "two valves".
    OWNED = auto()  # "Its valve".
    COMPLEMENTED = auto()  # "The rate of growth", where the phrase is "rate".
    QUALIFIED = auto()  # It has some other modifier that the phrase leaves out.
    PRONOUN = auto()
    AMBIGUOUS = auto()  # The pronoun or the relative clause could be about another noun.
    FOLLOWED = auto()  # A noun or an adjective comes straight after it, so the parser may have cut it short.
    CONJUNCT = auto()
    INDIRECT = auto()  # It was reached through a measure, an example or a second name.
    NAMED = auto()


# What one sentence asserts of two phrases, which are spelled as in MENTIONS.object.
ASSERTIONS = schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    subject=pl.String,
    predicate=pl.String,  # An active verb's lemma with its preposition, or "part of" in every language.
    object=pl.String,
    pattern=pl.String,  # The construction: "active", "passive", "consists of"...
    clause_cues=pl.UInt16,  # ClauseCue flags.
    subject_cues=pl.UInt16,  # NounCue flags.
    object_cues=pl.UInt16,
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
