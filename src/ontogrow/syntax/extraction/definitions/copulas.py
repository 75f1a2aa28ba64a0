"""Definitions whose term is the subject: "A debenture is a bond that…", "Latency refers to the delay…".

Such a statement defines only if it is in the present tense, is not denied, speaks of the whole kind and not
of one case, and says what the thing is and not what it is worth.
"""

from collections.abc import Iterator
from re import Match

from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.definitions.descriptions import RARE, Defining, is_remark, is_term, kind_at
from ontogrow.syntax.extraction.definitions.outline import Outline, Span

# Where a statement that holds by itself can start: after "In law,", "However," or "whereas".
_CLAUSE = """(?: START (?: NUM [STOP CLOSE] )? AND?
    (?P<scope> (?: [^COMMA END BE VERB IF NP SORT THE A] [^COMMA END BE VERB]{0,9} )? COMMA )?
    | WHEREAS COMMA? | (?P<joined> COMMA AND ) | COLON )"""
# A second name or a gloss may stand between a term and its verb.
_INSERT = "(?: ASIDE | COMMA [^COMMA END]{0,12} COMMA | DASH [^DASH END]{1,12} DASH | OR ARTICLE? NP ){0,2}"
_SUBJECT = f"""{_CLAUSE} (?P<article> [THE A EVERY] )? (?P<term> NP? TERM ) ASIDE?
    (?: ANY_PREP A NP PARTICIPLE? )? {_INSERT}"""


def read_copulas(outline: Outline) -> Iterator[Defining]:
    """Reads "A debenture is a bond that…", "Gneiss is a type of rock"."""
    predicate = (
        "(?= (?P<determiner> THE? [NUM A PRON] OF | [THE A EVERY] )? "
        "OPENING (?P<noun> NOUN ) | [PRON NUM THIS] WHICH )"
    )
    singular = outline.tree.has("VBZ")
    # The copula may be the subject's second verb: "The mandible forms the jaw and is a bone of the skull".
    first = "(?: VERB [^END BE AUX VERB WHICH IF WHEREAS COLON]{1,10}? AND )?"
    for found in outline.find(f"{_SUBJECT} {first} BE {predicate}"):
        term, place = _subject(outline, found), found.end()
        if term is None or is_remark(outline, place, term):
            continue
        after = found.end("noun")
        if found["noun"]:
            # With no determiner, it may be a measurement, an adjective or a verb with its object.
            verbal = outline.tree.pos[outline.span(after - 1).first] == "VERB"
            plural = outline.plural[outline.row(after - 1)]
            mass = not plural and (outline.language.head_first or outline.at(after, "[NUM OTHER ADJ]"))
            modified = outline.span(after - 1).first < outline.row(after - 1)
            apart = after > place + 1 and not (
                plural and modified and outline.at(place, "(?: ADJ COMMA? )+ NOUN")
            )
            if not found["determiner"] and (
                apart or verbal or mass or (plural and singular[outline.row(place - 1)])
            ):
                continue
            # "The largest bone is the femur" gives a name, and "the price is money" says too little.
            bare = outline.at(after, "ASIDE? STOP? END")
            general = plural or outline.at(place, "A|OPENING SORT")
            if bare and not general and not outline.at(place, "THE? [NUM PRON] OF"):
                continue
            if _is_confined(outline, after) or (bare and _is_one_case(outline, found, term)):
                continue
        sort = outline.at(place, "OPENING SORT OF")
        yield Defining(term, kind_at(outline, place), "is a kind of" if sort else "is a")


def read_defining_verbs(outline: Outline) -> Iterator[Defining]:
    """Reads "Latency refers to the delay…", "Inflation occurs when…"."""
    verb = "(?: AUX? ALSO? (?P<means> MEANS ) | DESCRIBES | BE (?= [IF WHICH] ) ) (?! NOT ) COLON?"
    for found in outline.find(f"{_SUBJECT} {verb}"):
        if (term := _subject(outline, found)) is None:
            continue
        # "A fall means that…" tells of a result, and gives no meaning.
        if found["means"] and outline.at(found.end(), "OPENING NOUN | [NUM PRON PARTICIPLE OTHER]"):
            yield Defining(term, kind_at(outline, found.end()), "means")
        else:
            yield Defining(term, None, "describes")


def _subject(outline: Outline, found: Match[str]) -> Span | None:
    """The term of a match of _SUBJECT, if the clause speaks of it in general."""
    tree, words = outline.tree, outline.words
    start, end = found.span("term")
    explains = "means" in found.groupdict()  # The verb is no copula.
    term = outline.span(start, end)
    if outline.at(start, "NP NOUN") and end > start + 1:  # Quotation marks part "the term" from the term.
        if tree.lemma[term.head] not in words.term_nouns:
            return None
        term = outline.span(start + 1, end)
    elif (
        explains
        and found["article"]
        and tree.lemma[term.first] in words.term_nouns
        and term.first < term.head
    ):
        term = Span(term.first + 1, term.head, term.last)  # "The term latency denotes".
    if outline.at(end - 2, "PREP") and end - start > 2 and outline.spelling.named[term.last]:
        term = outline.span(start, end - 2)  # "A Service in Kubernetes" is a Service.
    opening = outline.row(found.start())
    confined = outline.says(opening, term.first - 1, words.occasions)
    # "In this Act" is how a law opens its definitions.
    here = found["scope"] and outline.at(found.start("scope"), "PREP THIS")
    confined |= bool(here and not found.groupdict().get("means"))
    if confined and not outline.spelling.named[term.head]:
        return None
    if found["joined"] and not any(outline.within(outline.opening(start), start, "FINITE")):
        return None  # The last item of a list.
    if outline.compared[term.first]:
        return None  # "The most common symptom".
    term = outline.without_owner(term)
    return term if is_term(outline, term) else None


def _is_one_case(outline: Outline, found: Match[str], term: Span) -> bool:
    """Whether a statement with no more than a kind is "the winner is a teacher", not "the ulna is a bone"."""
    tree, language = outline.tree, outline.language
    definite = found["article"] and outline.at(found.start("article"), "THE") and not language.head_first
    everyday = (
        term.first == term.last and load_inflector(language.code).frequency(tree.lemma[term.head]) > RARE
    )
    noun = outline.span(found.end("noun") - 1)
    return bool(
        definite and everyday and noun.first == noun.last and not outline.at(found.end(), "OPENING SORT")
    )


def _is_confined(outline: Outline, place: int) -> bool:
    """Whether what follows a description confines it to one case: "a farmer in this example"."""
    found = outline.at(place, "COMMA? PREP [THIS DET] (?P<noun> NOUN )")
    return bool(found and outline.tree.lemma[outline.row(found.start("noun"))] in outline.words.occasions)
