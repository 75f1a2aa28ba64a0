"""The tables that pass between stages, in pipeline order.

`doc` is a hash of a document's text, so parsed rows outlive a rename. A sentence is keyed by `doc` and
`sentence`, its first offset. Offsets count code points in the document's extracted text.
"""

from dataclasses import dataclass
from enum import IntFlag, auto

import polars as pl

_Strings = pl.List(pl.String)


def _schema(**columns: pl.DataType | type[pl.DataType]) -> pl.Schema:
    return pl.Schema(columns)


# ---- What is read from the user's files.

DOCUMENTS = _schema(
    document=pl.String,  # A file's relative path or a record's id.
    words=pl.UInt32,
    status=pl.String,  # "read"; "read, but " and what was left out; or "skipped: " and the cause.
    doc=pl.UInt64,  # Null when skipped.
    pages=pl.List(pl.UInt32),  # The offset at which each page starts; empty without pages.
)

# What a document's layout says of a span of its text. Plain text has only the headings and items it shows.
MARKS = _schema(
    doc=pl.UInt64,
    start=pl.UInt32,
    end=pl.UInt32,
    # "title", "heading", "emphasis", "code", "link", "item" (a whole list item), or "term": an entry of a
    # definition list, whose definition is the next line.
    kind=pl.String,
    level=pl.UInt8,  # The depth of a heading or an item, from 1. It is 1 for a title or term, else 0.
    text=pl.String,
)

GLOSSARY = _schema(term=pl.String, definition=pl.String, synonyms=_Strings, parents=_Strings)


# ---- What is read from the parses, and the definitions chosen from it.

SENTENCES = _schema(doc=pl.UInt64, sentence=pl.UInt32, text=pl.String)

# The sentences that open a paragraph, a heading or an item.
LINES = _schema(doc=pl.UInt64, sentence=pl.UInt32)

# Each noun that has modifiers beside it, as offsets in its sentence: "mechanical seal".
COMPOUNDS = _schema(doc=pl.UInt64, sentence=pl.UInt32, start=pl.UInt32, end=pl.UInt32)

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
HYPONYMS = _schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    child=pl.String,
    parent=pl.String,
    pattern=pl.String,
    named=pl.Boolean,  # The child is written as the name of one thing: "the planet Mars".
)

# A sentence that may define a phrase. Phrases are spelled as in MENTIONS.object.
DEFINING = _schema(
    doc=pl.UInt64,
    sentence=pl.UInt32,
    phrase=pl.String,
    kind=pl.String,  # What it is said to be: "hinged surface". Null if the sentence does not say.
    kind_head=pl.String,
    pattern=pl.String,
    named=pl.Boolean,  # It is written as the name of one thing: "Titan is a moon of Saturn".
)

# "The patella, or kneecap". `pattern` is "abbreviation" where `synonym` is the short form of `phrase`.
SYNONYMS = _schema(doc=pl.UInt64, sentence=pl.UInt32, phrase=pl.String, synonym=pl.String, pattern=pl.String)

# The sentences that best define each term, best first.
DEFINITIONS = _schema(
    term=pl.String,
    text=pl.String,
    score=pl.Float64,  # The probability that it defines the term.
    kind=pl.String,
    kind_head=pl.String,
    doc=pl.UInt64,
    sentence=pl.UInt32,
)

# The definitions and synonyms on offer for each class, also for the seed's, which keep their own beside them.
ANNOTATIONS = _schema(
    concept=pl.String,
    kind=pl.String,  # "definition" or "synonym".
    text=pl.String,
    score=pl.Float64,
    status=pl.String,  # "proposed" and "accepted" enter the ontology; "candidate" and "rejected" do not.
    origin=pl.String,  # "corpus", "glossary" or "decision".
    doc=pl.UInt64,  # The sentence that it comes from, or null.
    sentence=pl.UInt32,
)


# ---- Terms.

TERMS = _schema(
    term=pl.String,  # The label, in its true case. Unique.
    variants=_Strings,  # The surface forms seen, commonest first.
    count=pl.UInt32,
    score=pl.Float64,  # Termhood, 0 to 1.
    status=pl.String,  # "accepted", "rejected", "proposed" (good enough for a class) or "candidate".
    head=pl.String,  # The head's lemma.
    nominal=pl.Boolean,  # It can enter the ontology: a common noun phrase, or a thing of a stated kind.
    individual=pl.Boolean,  # It names one thing, such as Jupiter, and no kind.
    synonyms=_Strings,  # Its abbreviations, and the other names that the text gives it.
    reason=pl.String,  # Why it is or is not proposed, for people.
    priority=pl.Float64,  # How much a decision on it would teach.
)

# The term that each phrase of the parsed tables stands for: "large bowl" is "bowl".
ALIASES = _schema(phrase=pl.String, term=pl.String)


# ---- Verbs and their objects.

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
    cluster=pl.String,  # Of the two verbs, or null if only a family of classes suggests the relation.
    sisters=_Strings,  # The sister classes, or the parent, that the verb is attested with.
    parts=pl.List(pl.Struct({"name": pl.String, "value": pl.Float64})),  # What the score is made of.
)


# ---- Classes and their links.

CONCEPTS = _schema(
    concept=pl.String,  # A unique key that a rename leaves alone; a new class's IRI is made from it.
    label=pl.String,
    iri=pl.String,  # The seed's IRI, or null for a new class.
    origin=pl.String,  # "seed", "glossary", "corpus", "group", "role" or "decision".
    terms=_Strings,  # The terms that name it; each names one concept at most.
    synonyms=_Strings,
    verbs=_Strings,  # The slots that justify it: "chop", "bake in".
    definition=pl.String,
    individual=pl.Boolean,  # Its edges then give its classes.
    count=pl.UInt32,
    score=pl.Float64,
)

EDGES = _schema(
    concept=pl.String,
    parent=pl.String,
    score=pl.Float64,
    origin=pl.String,  # "seed", "glossary", "decision", "role", or the most direct evidence, such as "head".
    basis=_Strings,  # Each piece of evidence, as a short phrase for people.
    doc=pl.UInt64,  # A sentence that states the edge, or null.
    sentence=pl.UInt32,
)

# The five likeliest parents of each new class, and of the best candidate terms, whose `concept` is the term.
PLACEMENTS = _schema(
    concept=pl.String, rank=pl.UInt8, parent=pl.String, parent_iri=pl.String, score=pl.Float64
)

# A relation that holds for a class as a whole: chop takes vegetables.
LIFTED = _schema(verb=pl.String, role=pl.String, concept=pl.String, score=pl.Float64, members=_Strings)


@dataclass(frozen=True)
class Hierarchy:
    """The classes and their links. Seed classes and seed edges are included."""

    concepts: pl.DataFrame
    edges: pl.DataFrame
    placements: pl.DataFrame
    lifted: pl.DataFrame


# ---- What the seed makes of the terms.

# The terms and class labels that the seed has, and the best of the others. Empty without a seed.
SCOPE = _schema(
    term=pl.String,
    match=pl.String,  # "same", "synonym" (it nearly names the class), "obsolete", or null.
    iri=pl.String,  # The seed's class, if there is a match.
    belongs=pl.Float64,  # The chance that it is the kind of thing that the seed holds.
    reason=pl.String,  # The same, for people.
)


# ---- Who does what to what.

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
ASSERTIONS = _schema(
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

STATEMENTS = _schema(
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
PREDICATES = _schema(verb=pl.String, predicate=pl.String)


# ---- The user's decisions, and what comes of them.

# The decisions that stand, oldest first. A class is named by its CONCEPTS.concept.
DECISIONS = _schema(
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
CONTRADICTIONS = _schema(id=pl.String, decision=pl.String, author=pl.String, time=pl.String, reason=pl.String)

# What a build or a review did to the ontology. Classes are named by their labels.
CHANGES = _schema(change=pl.String, item=pl.String, before=pl.String, after=pl.String)


# ---- The user's ontology.

SEED_ENTITIES = _schema(
    iri=pl.String,
    kind=pl.String,  # "class", "concept" (SKOS) or "property".
    label=pl.String,  # In the project's language if there is one, else any, else from the IRI.
    synonyms=_Strings,
    definition=pl.String,
    deprecated=pl.Boolean,
    key=pl.String,  # The CONCEPTS.concept that an earlier build made it from, or null.
    replaced_by=_Strings,  # The IRIs that a deprecated entity points to, its replacements first.
    # "seed"; or, for what an earlier build proposed and nobody has touched, that build's origin and score.
    origin=pl.String,
    score=pl.Float64,
)

SEED_EDGES = _schema(child=pl.String, parent=pl.String, origin=pl.String, score=pl.Float64)

SEED_DISJOINT = _schema(group=pl.UInt32, iri=pl.String)  # The members of a group exclude each other.


@dataclass(frozen=True)
class Seed:
    """What the stages need to know of the user's ontology. Entities are referred to by IRI."""

    entities: pl.DataFrame
    edges: pl.DataFrame
    disjoint: pl.DataFrame
