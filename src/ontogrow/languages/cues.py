"""The records of a language's cue words, one for each reader that uses them."""

from dataclasses import dataclass

from ontogrow.languages.notation import Words


@dataclass(frozen=True, kw_only=True)
class DefiningWords:
    """The words with which each language defines, renames and classifies.

    Each entry is a word or a fixed run of words, as it is written, in lower case.
    """

    # Cues
    called: Words  # Between a description and its name: "a valve known as the wastegate".
    is_called: Words  # The same as a finite verb, which may also open the sentence: "si chiama".
    we_call: Words  # Before a name and its description, in either order: "on appelle".
    means: Words  # Between a term and its meaning.
    describes: Words  # Verbs that often explain a term without giving its kind: "occurs when".
    by: Words  # Before a term whose meaning follows: "per consumatore si intende".
    also: Words  # They show that a name is a second one: "also called".
    that_is: Words  # Before the same thing in other words.
    stands_for: Words  # Between a short form and its long form.
    includes: Words  # Between a class and a list of its members.
    classified: Words  # Between a class and a list of all its kinds: "classified as".
    clause_openers: Words  # After these a statement holds as if it opened the sentence.

    # Noun phrases
    term_nouns: Words  # As in "the term latency".
    sorts: Words  # Nouns whose complement is the class of what is listed: "three types of muscle".
    examples: Words  # The same for members that need not be kinds.
    values: Words  # As in "the possible values of the phase".
    empty_nouns: Words  # They stand where a kind would, and name none.
    standing_nouns: Words  # They tell how a thing stands to another, and not what it is: "the successor".
    universals: Words  # Determiners that speak of the whole kind.
    demonstratives: Words
    pronouns: Words  # Subjects that stand for something in the sentence before.
    operators: Words  # What stands before one is an operand and no kind: "mass per volume".
    one: Words  # As in "one of the bones".
    another: Words  # As in "another tool is the lathe".

    # What is no definition
    judging_adjectives: Words  # They give an opinion of a thing and not its nature.
    judging_nouns: Words
    similes: Words
    was: Words  # The past of "to be", which tells of one occasion.
    occasions: Words  # They confine a statement to one case: "in this example".
    notices: Words  # Labels that open a line as a glossary's term would: "Note:".

    # How a sentence leans on the text around it
    connectives: Words  # They tie it to the one before, and a definition reads better without.
    conjunctions: Words  # The same, with no comma after them.
    contrasts: Words  # They set a second clause beside the first: "whereas".
    figures: Words  # What a cross-reference points to, and the words that point.
    as_shown: Words  # They open a cross-reference that has no brackets.
    speakers: Words  # The writer and the reader.
    qualifiers: Words  # They make a statement conditional, or set it against another.
    superlatives: Words
    auxiliaries: Words
    hedges: Words  # Verbs of what may be, was or will be, and not of what is.


@dataclass(frozen=True)
class LayoutWords:
    """The words that help to join the lines of a page. A text's language is not yet known when it is read."""

    dangling: tuple[str, ...]  # No phrase ends in one of these, so a line that does runs on.
    coordinators: tuple[str, ...]  # A hyphen before one stands for a word: "short- and long-term".
    hyphenated: tuple[str, ...]  # A hyphen before one is part of the spelling: "dit-il".
    page: str  # The word before a page number.
    page_total: str  # The word between that number and the number of pages.


@dataclass(frozen=True)
class PropertyWords:
    """The words by which an ontology names its properties."""

    openings: tuple[str, ...]  # What may stand before the verb: "is located in", "to chop".
    agent: str  # The preposition that turns a verb round: "transmitted by".
    part_of: tuple[str, ...]  # Names of the relation from a part to its whole, the usual one first.
    has_part: tuple[str, ...]  # Names of its inverse.


@dataclass(frozen=True, kw_only=True)
class RelationWords:
    """What the induced relations need to know of each language's verbs."""

    roles: Words  # The prepositions that can be a role.
    # Verbs that need their other argument to say anything: that something "includes" or "is located".
    linking_verbs: Words
    # Each line has verbs that mean much the same, a bar, and their opposites or converses.
    opposites: str
    negating_prefixes: tuple[str, ...]  # "Unlock" is the opposite of "lock".
    opposed_prefixes: tuple[tuple[str, str], ...]  # "Inhale" is the opposite of "exhale".


@dataclass(frozen=True, kw_only=True)
class StatementWords:
    """The words that tell what a sentence asserts. A verb is its lemma, with any particle or preposition."""

    # What is asserted
    conditionals: Words  # They open a condition, which makes the whole sentence hypothetical.
    occasions: Words  # They open a clause that holds at some times only.
    supposing: Words  # Verbs that make their sentence an exercise of the imagination.
    unreal: Words  # Auxiliaries of what is not so.
    hedges: Words  # Auxiliaries of what may or should be so.
    futures: Words
    illustrating: Words  # They tie a sentence to a picture or to one case.
    near_negators: Words  # Adverbs and determiners that all but deny.
    factives: Words  # Verbs that vouch for the clause after them.
    persons: Words  # Pronouns of the writer and the reader.

    # Who acts
    stand_in: tuple[
        str, str
    ]  # A transitive verb that is never a noun, in the third person singular and plural.
    enablers: Words  # Their subject does the verb after them: "serves to", "is responsible for".
    passive_enablers: Words  # The same in the passive: "is used to".
    purposes: Words  # Nouns whose owner does the verb after the copula: "the role of X is to".
    means: Words  # Prepositions before a gerund that the main subject performs.
    agentive: Words  # The preposition of a passive's agent.
    manners: Words  # After it, these bare nouns are no agents: "by default".
    singular_pronouns: Words  # Subject pronouns that can stand for a thing.
    plural_pronouns: Words
    feminine_pronouns: Words
    masculine_pronouns: Words
    pointers: Words  # Determiners that pick out particular things.
    naming: Words  # What leads from a description to its name: "called".

    # Predicates
    adjuncts: Words  # Prepositions of time, cause and manner, which are no part of a predicate.
    goals: Words  # Prepositions that often complete a verb with an object: "turns speed into pressure".
    hindering: Words  # After an object, they lead to what it is kept from doing.
    labile: Words  # Their passive says what the active says: "is attached to", "attaches to".
    agentless: Words  # In their passive, "by" leads to no doer: "is divided by".
    idioms: Words  # A verb, a noun and a preposition that are one predicate.
    locating: Words  # Passives that only say where their subject is.
    inside: Words  # The prepositions that go with those.
    upon: Words  # Those of lying on a surface.
    located: str  # The one predicate for them all.
    empty_verbs: Words  # They say too little to be a predicate, or speak of the text itself.

    # Parts
    part_nouns: Words  # "A component of".
    compound_parts: Words  # Those whose modifier is their whole: "pump parts", but "trace elements".
    announcing: Words  # They point to the list that follows.
    region_nouns: Words  # They name a part of a physical thing, and something else of other things.
    sides: Words  # Nouns for a place on or in a thing.
    whole_verbs: Words  # Their subject is the whole: "consist of".
    whole_passives: Words  # The same in the passive: "is composed of".
    part_verbs: Words  # Their subject is the part: "make up".
    forming: Words  # Verbs that stand for the copula before a part noun: "forms part of".
    including: Words  # They lead from a whole to its parts, but also from a kind to its kinds.
    having: Words  # They lead from a whole to its parts, but also to its contents and qualities.
