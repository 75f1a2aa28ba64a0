"""What is read from the parses, and the definitions chosen from it."""

import polars as pl

from ontogrow.tables.schema import schema

SENTENCES = schema(doc=pl.UInt64, sentence=pl.UInt32, text=pl.String)

# The sentences that open a paragraph, a heading or an item.
LINES = schema(doc=pl.UInt64, sentence=pl.UInt32)

# Each noun that has modifiers beside it, as offsets in its sentence: "mechanical seal".
COMPOUNDS = schema(doc=pl.UInt64, sentence=pl.UInt32, start=pl.UInt32, end=pl.UInt32)

# One noun phrase in one slot of a verb.
MENTIONS = schema(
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
CONTEXTS = schema(
    doc=pl.UInt64,
    head=pl.String,
    link=pl.String,  # V-Subj, V-Obj, V-PP, NP-PP, ADJ-PP or ADV-PP.
    governor=pl.String,
    plausibility=pl.Float32,
)

# "Nuts such as pecans", "a pecan is a nut". Both phrases are spelled as in MENTIONS.object.
HYPONYMS = schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    child=pl.String,
    parent=pl.String,
    pattern=pl.String,
    named=pl.Boolean,  # The child is written as the name of one thing: "the planet Mars".
)

# A sentence that may define a phrase. Phrases are spelled as in MENTIONS.object.
DEFINING = schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    phrase=pl.String,
    kind=pl.String,  # What it is said to be: "hinged surface". Null if the sentence does not say.
    kind_head=pl.String,
    pattern=pl.String,
    named=pl.Boolean,  # It is written as the name of one thing: "Titan is a moon of Saturn".
)

# "The patella, or kneecap". `pattern` is "abbreviation" where `synonym` is the short form of `phrase`.
SYNONYMS = schema(doc=pl.UInt64, sentence=pl.UInt32, phrase=pl.String, synonym=pl.String, pattern=pl.String)

# The sentences that best define each term, best first.
DEFINITIONS = schema(
    term=pl.String,
    text=pl.String,
    score=pl.Float64,  # The probability that it defines the term.
    kind=pl.String,
    kind_head=pl.String,
    doc=pl.UInt64,
    sentence=pl.UInt32,
)

# The definitions and synonyms on offer for each class, also for the seed's, which keep their own beside them.
ANNOTATIONS = schema(
    concept=pl.String,
    kind=pl.String,  # "definition" or "synonym".
    text=pl.String,
    score=pl.Float64,
    status=pl.String,  # "proposed" and "accepted" enter the ontology; "candidate" and "rejected" do not.
    origin=pl.String,  # "corpus", "glossary" or "decision".
    doc=pl.UInt64,  # The sentence that it comes from, or null.
    sentence=pl.UInt32,
)
