"""Definitions that give a name to a description: "a valve known as the wastegate"."""

from collections.abc import Iterator
from re import Match

from ontogrow.syntax.extraction.definitions.descriptions import Defining, is_remark, is_term, kind_at
from ontogrow.syntax.extraction.definitions.outline import Outline, Span

# An abbreviation shows where a name with another preposition ends: "return on equity (ROE)".
_NAME = "[THE A DET]? (?P<term> NOUN (?: [PREP BY] NOUN (?= OPEN NP CLOSE ) | (?: OF THE? NOUN ){0,2} ) )"
_OTHER_NAME = (
    "(?: ASIDE? COMMA? (?: OR | (?P<both> AND ) ) ARTICLE? (?P<other> NP ) (?! [OF PREP VERB BE] ) )?"
)


def read_called(outline: Outline) -> Iterator[Defining]:
    """Reads "The muscle that closes the jaw is called the masseter", "a valve known as the wastegate"."""
    for found in outline.find(f"[CALLED IS_CALLED] {_NAME} {_OTHER_NAME}"):
        place, term = found.start(), outline.span(*found.span("term"))
        if (
            outline.at(place - 1, "START|NOT")
            or outline.at(place - 2, "NOT ALSO")
            or not is_term(outline, term)
        ):
            continue
        verb = outline.ending(place, "(?P<relative> COMMA? WHICH )? (?: BE | AUX AUX ) ALSO?")
        if (verb and not verb["relative"]) or outline.at(place, "IS_CALLED"):
            if outline.at((verb.start() if verb else place) - 1, "START"):
                continue
            kind, pattern = _subject_kind(outline, verb.start() if verb else place), "is called"
            if outline.ending(place, "START ARTICLE? TERM ASIDE? [BE AUX]+ ALSO"):
                kind = None  # It only gives a second name.
        elif described := outline.ending(
            verb.start() if verb else place,
            "OPENING NOUN (?: [OF PREP] OPENING NOUN ){0,2} ASIDE? [COMMA OPEN DASH]? ALSO?",
        ):
            second = outline.at(place - 1, "ALSO")
            # In "a belt, centred on the ecliptic, called the zodiac", the last noun is in an aside.
            aside = outline.ending(place, "NOUN COMMA PARTICIPLE [PREP BY] OPENING NOUN COMMA")
            kind = kind_at(outline, aside.start()) if aside else _antecedent(outline, described, term)
            kind, pattern = None if second else kind, "called"
        else:
            kind, pattern = None, "called"
        yield Defining(term, kind, pattern)
        # "Bands called A and B" names two of them.
        two = kind is not None and outline.plural[kind] and not outline.plural[term.head]
        if found["other"] and (two or not found["both"]):
            yield Defining(outline.span(found.start("other")), kind, pattern)
    description = (
        "(?P<kind> OPENING NOUN (?: OF OPENING NOUN )? )"  # As in "a motion that we call precession".
    )
    for found in outline.find(f"{description} [WHICH IF]? WE_CALL {_NAME} ASIDE? [STOP COMMA DASH]"):
        yield Defining(outline.span(*found.span("term")), kind_at(outline, found.start("kind")), "called")


def read_name_first(outline: Outline) -> Iterator[Defining]:
    """Reads "On appelle décrochage la perte…", "Per consumatore si intende…" and "We call this drift"."""
    patterns = (
        (
            "(?: WE_CALL | START BE? [IS_CALLED CALLED] ) ARTICLE? "
            "(?P<term> TERM ) ASIDE? (?: [COMMA PREP IF] | OTHER AUX )? (?= [THE A EVERY] )"
        ),
        "BY (?: THE NP )?? (?P<term> TERM ) ASIDE? COMMA? MEANS",
        "MEANS BY (?P<term> TERM ) ASIDE? COMMA? (?= [THE A EVERY] )",
    )
    for pattern in patterns:
        for found in outline.find(pattern):
            yield Defining(outline.span(*found.span("term")), kind_at(outline, found.end()), "means")
    # A bare noun after a verb is its object and no name: "we define a field to represent forces".
    last = """WE_CALL (?: [THIS PRON] | [THIS THE A] A? (?P<kind> NOUN ) WORD*? )
        PREP? (?: ARTICLE | (?<![VERB PARTICIPLE MEANS DESCRIBES THE A]) ) (?P<term> NP )"""
    for found in outline.find(f"{last} (?= ASIDE? [STOP COMMA END] )"):
        if not outline.at(found.start(), "WE_CALL ARTICLE? TERM ASIDE? [PREP IF] ARTICLE NOUN WORD{3}"):
            kind = kind_at(outline, found.start("kind")) if found["kind"] else None
            yield Defining(outline.span(found.start("term")), kind, "is called")


def read_term_last(outline: Outline) -> Iterator[Defining]:
    """Reads "The functional unit of the kidney is the nephron" and "È possessore chi…"."""
    described = (
        "(?: START | COMMA AND ) (?P<kind> OPENING NOUN ) COMMA? "
        "[OF PREP WHICH PARTICIPLE ADJ IF] [^END COLON WHEREAS]{2,30}?"
    )
    name = "ARTICLE? (?P<term> NP (?: OF THE? NP )? ) ASIDE? (?= STOP | COMMA [WHICH OR AND ALSO] )"
    for found in outline.find(f"{described} (?P<verb> BE ) {name}"):
        term = outline.without_owner(outline.span(*found.span("term")))
        verb = outline.row(found.start("verb"))
        kind = outline.span(found.end("kind") - 1)
        main = outline.tree.dep[verb] in ("ROOT", "conj", "cop") and not outline.compared[kind.first]
        # A description that needs few words is itself the term: "the femur of a bird is a bone".
        long = found.start("verb") - found.end("kind") > (
            3 if outline.at(found.start("term") - 1, "A") else 2
        )
        if main and long and is_term(outline, term) and not is_remark(outline, found.start("term"), kind):
            yield Defining(term, kind_at(outline, found.start("kind")), "term last")
    for found in outline.find(
        "START BE (?P<term> TERM ) (?= [THE EVERY] NOUN WORD{3} | [PRON WHICH] WORD{3} )"
    ):
        if outline.language.drops_subjects:
            yield Defining(outline.span(*found.span("term")), kind_at(outline, found.end()), "means")


def _subject_kind(outline: Outline, verb: int) -> int | None:
    """The head of the subject of the verb at a place."""
    tree = outline.tree
    # In a sentence of one main clause it is the first noun, whatever the parser makes of what follows.
    qualifier = "[WHICH IF PRON OF PREP PARTICIPLE] [^COMMA WHEREAS COLON DASH]*"
    opening = outline.ending(verb, f"START (?P<kind> [THE A] OPENING NOUN ) {qualifier}")
    if opening and not any(outline.within(opening.end("kind"), verb, "AND (?: [THE A THIS PRON] | $ )")):
        return kind_at(outline, opening.start("kind"))
    row = outline.row(verb)
    governor = tree.head[row] if tree.pos[row] in ("AUX", "PRON") else row
    for noun in outline.within(outline.opening(verb), verb, "NOUN"):
        head = outline.row(noun.start())
        if tree.head[head] == governor and tree.dep[head].startswith("nsubj"):
            return kind_at(outline, noun.start())
    plain = outline.at(outline.opening(verb), "START (?= [THE A] NOUN )")
    return kind_at(outline, plain.end()) if plain and not outline.at(verb - 1, "PRON|THIS|AND") else None


def _antecedent(outline: Outline, described: Match[str], term: Span) -> int | None:
    """Which noun of "a layer of tissue" a name that follows it belongs to.

    A plural name belongs to the only plural: "cells in the retina called rods". Otherwise it is the last that
    has an indefinite article, since a name is given to something new. Failing that, it is the last noun, with
    those that it completes by "of".
    """
    start, end = described.span()
    nouns = [found.start() for found in outline.within(start, end, "NP")]
    plurals = [place for place in nouns if outline.plural[outline.row(place)]]
    if outline.plural[term.head] and len(plurals) == 1:
        return kind_at(outline, plurals[0])
    new = [found.start() for found in outline.within(start, end, "A OPENING NOUN")]
    chain = [found.start() for found in outline.within(start, end, "OPENING NOUN (?: OF OPENING NOUN )*")]
    return kind_at(outline, new[-1] if new and new[-1] >= chain[-1] else chain[-1])
