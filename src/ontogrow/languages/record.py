"""The record that describes a language. All words are lower case, with a straight apostrophe."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Words = frozenset[str]
Endings = Mapping[str, list[tuple[str, str]]]

_NONE: Words = frozenset()


def words(text: str) -> Words:
    """The words of a list written with spaces between them; `_` is a space inside an entry."""
    return frozenset(word.replace("_", " ") for word in text.split())


def rules(text: str) -> list[tuple[str, str]]:
    """Suffix rules written as `ending>replacement,replacement`, in the order given."""
    entries = (entry.split(">") for entry in text.split())
    return [(old, new) for old, replacements in entries for new in replacements.split(",")]


def endings(text: str) -> Endings:
    """Those rules, filed under the last letter of the words that they can apply to."""
    listed = rules(text)
    letters = sorted({"", *(old[-1:] for old, _ in listed)})
    return {last: [rule for rule in listed if rule[0][-1:] in (last, "")] for last in letters}


def forms(**lemmas: str) -> dict[str, str]:
    """The lemma of each form, from the forms of each lemma."""
    return {form: lemma for lemma, listed in lemmas.items() for form in listed.split()}


@dataclass(frozen=True, eq=False)
class Morphology:
    """How words inflect. A rule's result counts only if it is a word of the language."""

    infinitive: tuple[str, ...]  # How an infinitive ends.
    verb_endings: Endings  # From a conjugated form to the infinitive.
    past_participles: Endings  # From an infinitive.
    present_participles: Endings
    order_endings: Endings  # From the form that gives an order to the infinitive.
    plural_endings: Endings  # From a plural noun to the singular.
    feminine_endings: Endings = field(default_factory=dict)  # The same for feminine words, where it differs.
    participle_endings: tuple[str, ...] = ()  # How a regular past participle ends.
    sure_orders: tuple[str, ...] = ()  # Endings of orders that nouns seldom have.
    clitics: tuple[str, ...] = ()  # Pronouns written as part of the verb.
    irregular_orders: Mapping[str, str] = field(default_factory=dict)
    plurals: Mapping[str, str] = field(default_factory=dict)  # The singular of irregular plurals.
    irregular: Mapping[str, str] = field(default_factory=dict)  # Verb forms that no rule reaches.


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    """The closed word classes that the grammar rules ask about.

    A class that is left empty turns off the rules that use it.
    """

    code: str
    morphology: Morphology
    head_first: bool  # Whether modifiers follow the noun, and agree with it.
    drops_subjects: bool  # Whether a finite verb can go without one.

    # Noun phrases
    articles: Words
    indefinites: Words
    partitive_articles: Words = _NONE  # After a verb these, with or without "de", open an object.
    vague: Words  # Adjectives that count, point or judge, and so are no part of a term.
    adverbs: Words = _NONE  # Function words that the model mistakes for nouns or verbs.
    measures: Words  # Nouns that give an amount of the noun after them.
    partitives: Words  # Words that give a share or a side of it.
    kinds: Words  # Nouns that give a sort of it.
    times: Words
    units: Words

    # Prepositions
    of: Words  # The genitive.
    linking: Words  # Those that join the nouns of one term.
    instrumental: Words = _NONE
    contractions: Mapping[str, str]  # The preposition in each elided or fused form.
    complex_prepositions: Words  # Those of two words.
    clause_prepositions: Words = _NONE  # Those that are usually followed by a gerund.
    verbal_prepositions: Words  # Participles that work as prepositions or as links to a name.
    subordinators: Words = _NONE  # Conjunctions that the model mistakes for prepositions.
    particles: Words = _NONE

    # Verbs
    copulas: Words
    modals: Words  # Verbs that only modify the infinitive after them.
    intransitives: Words  # Common verbs that have neither an object nor a passive.
    light_verbs: Words = _NONE  # Verbs that mean little without their noun.
    phrasal_verbs: Words = _NONE  # Those whose particle is easily taken for a preposition.
    catenatives: Words = _NONE  # Verbs that can be followed by a gerund.
    causatives: Words = _NONE  # Verbs whose object is followed by another verb: "let it cool".
    of_verbs: Words = _NONE  # Verbs whose complement takes the genitive preposition.
    reporting_verbs: Words = _NONE  # Verbs that come before their subject after reported speech.
    addressing: Words = _NONE  # Verbs whose lone object is the person spoken to.

    # Clauses
    relatives: Words  # Pronouns that stand for the noun before a relative clause.
    circumstances: Words  # Nouns that are not the object of their relative clause: "the way it works".
    object_pronouns: Words
    negators: Words  # Words that negate a verb.
    negative_determiners: Words
    restrictives: Words  # Words that cancel a negator: "not only".
    alternatives: Words  # Conjunctions that carry a negation on to the next verb.
    contrasts: Words  # Conjunctions that end it.
    sequence: Words  # Words that part two verbs, so that they share no object.

    # Orders
    openers: Words  # Words that may come before an order.
    predicatives: Words = _NONE  # Adjectives that may follow its verb alone: "serve hot".
    order_frame: str  # A subject, a modal and a common transitive verb: an order as a statement.
    order_article: str = ""  # Put back before an order's object, where writers leave it out.

    # Hyponyms
    example_cues: Mapping[str, Words]  # What introduces examples, under the name of its pattern.
    others: Words  # As in "and other nuts".
    defining: Words  # The present tense of "to be".
    relational: Words  # Nouns that name a relation or a judgement, and so are no class of things.
