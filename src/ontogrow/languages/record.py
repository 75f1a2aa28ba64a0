"""The record that describes a language. All words are lower case, with a straight apostrophe."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ontogrow.languages.cues import DefiningWords, LayoutWords, PropertyWords, RelationWords, StatementWords
from ontogrow.languages.notation import Endings, Spellings, Words

_NONE: Words = frozenset()


@dataclass(frozen=True, eq=False)
class Morphology:
    """How words inflect. A rule's result counts only if it is a word of the language."""

    infinitive: tuple[str, ...]  # How an infinitive ends.
    verb_endings: Endings  # From a conjugated form to the infinitive.
    past_participles: Endings  # From an infinitive.
    present_participles: Endings
    imperative_endings: Endings  # From the form that gives a command to the infinitive.
    plural_endings: Endings  # From a plural noun to the singular.
    pluralising: Spellings  # From a singular noun or adjective to the plural.
    third_person: Spellings
    feminine_endings: Endings = field(default_factory=dict)  # The same for feminine words, where it differs.
    participle_endings: tuple[str, ...] = ()  # How a regular past participle ends.
    sure_imperatives: tuple[str, ...] = ()  # Endings of imperatives that nouns seldom have.
    clitics: tuple[str, ...] = ()  # Pronouns written as part of the verb.
    irregular_imperatives: Mapping[str, str] = field(default_factory=dict)
    borrowed_singulars: tuple[str, ...] = ()  # Latin endings that only look plural: "pons", "deferens".
    borrowed_plurals: Sequence[tuple[str, str]] = ()  # Latin and Greek endings, each with its singular.
    plurals: Mapping[str, str] = field(default_factory=dict)  # The singular of irregular plurals.
    irregular: Mapping[str, str] = field(default_factory=dict)  # Verb forms that no rule reaches.
    # A verb has either these few forms,
    past: Spellings = ()
    gerund: Spellings = ()
    irregular_pasts: Mapping[str, list[str]] = field(default_factory=dict)
    verb_prefixes: tuple[str, ...] = ()  # "Rebuild" inflects as "build" does.
    # or those of the dictionary and these, which it lacks where they spell another word, like "porte".
    regular_forms: Endings = field(default_factory=dict)


@dataclass(frozen=True)
class Translation:
    """How a language reaches the wordnet and the language model, which were made in English."""

    wordnet: str  # Its code in the Open Multilingual Wordnet.
    prepositions: Mapping[str, str]  # The usual English for each.


@dataclass(frozen=True)
class CountedPhrases:
    """The small words of the phrases that state a relation, for counting them on the web or in a corpus."""

    singular: str  # The articles of web queries; "_" is none.
    before_vowel: str
    plural: str
    vowels: str
    determiners: str  # What else may stand between a verb and its object,
    auxiliaries: str  # or between a subject and its verb.
    fused: Mapping[str, str] = field(default_factory=dict)  # A preposition and an article as one word.


@dataclass(frozen=True)
class Labels:
    """The words of the labels that the corpus does not supply."""

    either: str
    role: str
    other_verbs: str
    prepositional_verbs: str
    # The nouns by which a field may call each broad kind of thing, the usual one first. Kinds with
    # vague borders, such as data, places and systems, have none: most guesses at them are wrong.
    broad_kinds: Mapping[str, tuple[str, ...]]

    def listed(self, items: Sequence[str]) -> str:
        return f"{', '.join(items[:-1])} {self.either} {items[-1]}" if len(items) > 1 else items[0]


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    """The closed word classes that the grammar rules ask about.

    A class that is left empty turns off the rules that use it.
    """

    code: str
    parser: str  # A spaCy pipeline with word vectors.
    parser_licence: str
    embedder: str  # A name in `models.catalogue.EMBEDDERS`.
    translation: Translation | None = None  # English needs none.
    function_words: Words  # Frequent in this language and rare in its neighbours, so they give it away.
    counted_phrases: CountedPhrases
    labels: Labels
    morphology: Morphology
    head_first: bool  # Whether modifiers follow the noun, and agree with it.
    drops_subjects: bool  # Whether a finite verb can go without one.

    # Noun phrases
    articles: Words
    indefinites: Words
    partitive_articles: Words = _NONE  # After a verb these, with or without "de", open an object.
    vague: Words  # Adjectives that count, point or judge, and so are no part of a term.
    ranking: Words  # Those of them that do belong to some terms in the singular: "first officer".
    possessive: Words = _NONE  # The marks that tie a name to the term after it: "Ohm's law".
    adverbs: Words = _NONE  # Function words that the model mistakes for nouns or verbs.
    measures: Words  # Nouns that give an amount of the noun after them.
    partitives: Words  # Words that give a share or a side of it.
    kinds: Words  # Nouns that give a sort of it.
    times: Words
    units: Words
    conjunctions: Words
    privatives: Words  # Modifiers that deny their noun: a fake gun is no gun.
    placeholders: Words  # Nouns that take their meaning from the words around them.
    descriptive: Words  # Adjectives of size, age and worth, which seldom tell kinds apart.
    general_nouns: Words  # Writing on any subject uses them, so alone they are seldom a field's terms.
    general_modifiers: Words  # Likewise, they pick out one case of any noun: "initial", "resulting".
    wholes: Words  # Nouns that make a new compound with anything: "flour mixture".
    spelling_variants: Sequence[
        tuple[str, str]
    ]  # Rewrites of a decomposed word that give its variants one key.

    # Prepositions
    prepositions: Words  # They end the part of a phrase that holds its head.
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
    infinitive_marker: str = ""  # Without it, a lone infinitive could be read as a noun.
    copulas: Words
    general_verbs: Words  # They take any noun, so sharing objects with them shows nothing.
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

    # Imperatives
    openers: Words  # Words that may come before an imperative.
    predicatives: Words = _NONE  # Adjectives that may follow its verb alone: "serve hot".
    imperative_frame: str  # A subject, a modal and a common transitive verb: an imperative as a statement.
    imperative_article: str = ""  # Put back before an imperative's object, where writers leave it out.

    # Hyponyms
    example_cues: Mapping[str, Words]  # What introduces examples, under the name of its pattern.
    others: Words  # As in "and other nuts".
    defining: Words  # The present tense of "to be".
    relational: Words  # Nouns that name a relation or a judgement, and so are no class of things.

    # The cue words of each reader
    definitions: DefiningWords
    layout: LayoutWords
    properties: PropertyWords
    relations: RelationWords
    statements: StatementWords
