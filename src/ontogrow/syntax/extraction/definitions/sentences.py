"""Finds the sentences that define a term, and the kind that they give it.

Each function reads one family of constructions. A statement defines only if it is in the present tense, is
not denied, speaks of the whole kind and not of one case, and says what the thing is and not what it is worth.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from re import Match

from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.definitions.outline import Outline, Span

RARE = 2e-6  # The share of running text below which a word is a specialist's.

# Where a statement that holds by itself can start: after "In law,", "However," or "whereas".
_CLAUSE = """(?: START (?: NUM [STOP CLOSE] )? AND?
    (?P<scope> (?: [^COMMA END BE VERB IF NP SORT THE A] [^COMMA END BE VERB]{0,9} )? COMMA )?
    | WHEREAS COMMA? | (?P<joined> COMMA AND ) | COLON )"""
# A second name or a gloss may stand between a term and its verb.
_INSERT = "(?: ASIDE | COMMA [^COMMA END]{0,12} COMMA | DASH [^DASH END]{1,12} DASH | OR ARTICLE? NP ){0,2}"
SUBJECT = (
    f"{_CLAUSE} (?P<article> [THE A EVERY] )? (?P<term> NP? TERM ) "
    f"ASIDE? (?P<bearer> ANY_PREP A NP )? {_INSERT}"
)
NAME = "[THE A DET]? (?P<term> NOUN (?: OF THE? NOUN ){0,2} )"
_RESTRICTED = "COMMA? ANY_PREP? [WHICH PARTICIPLE IF]"


@dataclass(frozen=True)
class Defining:
    term: Span
    kind: int | None  # The row of its head.
    pattern: str
    sentence: int | None = None  # A row of the defining sentence, if that is not the term's own.


def find_defining(outline: Outline) -> Iterator[Defining]:
    for read in (_copulas, _verbs, _called, _name_first, _appositions, _term_last):
        yield from (found for found in read(outline) if not outline.asked[found.term.head])


def kind_at(outline: Outline, place: int) -> int | None:
    """The head of the description that starts at a place, looking through "a type of" and "one of"."""
    tree, words = outline.tree, outline.words
    share = outline.at(place, "THE? [NUM A EVERY PRON] OF DET?")
    if share and tree.word[outline.row(place + bool(outline.at(place, "THE")))] in words.one:
        place = share.end()
    found = outline.at(place, "(?: OPENING SORT OF )? OPENING (?P<kind> NOUN )")
    if not found:
        return None
    head = outline.row(found.start("kind"))
    return None if tree.lemma[head] in words.empty_nouns | words.sorts else head


def subject(outline: Outline, found: Match[str]) -> Span | None:
    """The term of a match of SUBJECT, if the clause speaks of it in general."""
    tree, words = outline.tree, outline.words
    start, end = found.span("term")
    term = outline.span(start, end)
    if outline.at(start, "NP NOUN") and end > start + 1:  # Quotation marks part "the term" from the term.
        if tree.lemma[term.head] not in words.term_nouns:
            return None
        term = outline.span(start + 1, end)
    elif (
        tree.lemma[term.first] in words.term_nouns
        and found["article"]
        and term.first < outline.span(start).last
    ):
        term = Span(term.first + 1, max(term.head, term.first + 1), term.last)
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
    return term if is_term(outline, term) else None


def is_term(outline: Outline, span: Span) -> bool:
    """Whether a phrase could name a concept, unlike "the main reason" or "another example"."""
    lemma, words = outline.tree.lemma, outline.words
    alone = span.first == outline.chunks.last[span.head]
    empty = lemma[span.head] in words.empty_nouns | words.sorts | words.judging_nouns and alone
    pointing = lemma[span.first] in outline.language.others
    return not empty and not pointing


def _is_remark(outline: Outline, place: int, term: Span) -> bool:
    """Whether the description at a place is an opinion: "a big problem for many owners"."""
    found = outline.at(place, "(?: THE? [NUM A PRON] OF )? OPENING (?P<noun> NOUN )")
    if not found:
        return False
    noun, words = outline.span(found.start("noun")), outline.words
    start = min(outline.row(place), noun.first)
    praised = outline.says(start, noun.last, words.judging_adjectives - {outline.tree.lemma[noun.head]})
    # "A primary key is a key that…" and "an encryption key" judge nothing.
    tree = outline.tree
    compound = noun.first < noun.head and tree.pos[noun.head - 1] in ("NOUN", "PROPN")
    judged = tree.lemma[noun.head] in words.judging_nouns - {tree.lemma[term.head]} and not compound
    restricted = outline.at(found.end(), f"(?: OF OPENING NOUN )? {_RESTRICTED}")
    return (judged and noun.first < noun.last) or ((praised or judged) and not restricted)


def _copulas(outline: Outline) -> Iterator[Defining]:
    """Reads "A debenture is a bond that…", "Gneiss is a type of rock"."""
    predicate = (
        "(?= (?P<determiner> THE? [NUM A PRON] OF | [THE A EVERY] )? "
        "OPENING (?P<noun> NOUN ) | [PRON NUM THIS] WHICH )"
    )
    for found in outline.find(f"{SUBJECT} BE {predicate}"):
        term, place = subject(outline, found), found.end()
        if term is None or _is_remark(outline, place, term):
            continue
        after = found.end("noun")
        if found["noun"]:
            # With no determiner, it may be a measurement, an adjective or a verb with its object.
            verbal = outline.tree.pos[outline.span(after - 1).first] == "VERB"
            mass = not outline.plural[outline.row(after - 1)] and outline.language.head_first
            if not found["determiner"] and (after > place + 1 or verbal or mass):
                continue
            # "The largest bone is the femur" gives a name, and "the price is money" says too little.
            bare = outline.at(after, "ASIDE? STOP? END")
            general = outline.plural[outline.row(after - 1)] or outline.at(place, "A|OPENING SORT")
            if bare and not general and not outline.at(place, "THE? [NUM PRON] OF"):
                continue
            if _is_confined(outline, after) or (bare and _is_one_case(outline, found, term)):
                continue
        sort = outline.at(place, "OPENING SORT OF")
        yield Defining(term, kind_at(outline, place), "is a kind of" if sort else "is a")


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


def _verbs(outline: Outline) -> Iterator[Defining]:
    """Reads "Latency refers to the delay…", "Inflation occurs when…"."""
    for found in outline.find(
        f"{SUBJECT} (?: AUX? ALSO? (?P<means> MEANS ) | DESCRIBES | BE (?= [IF WHICH] ) ) (?! NOT )"
    ):
        if (term := subject(outline, found)) is None:
            continue
        if found["means"] and outline.at(
            found.end(), "COLON? (?: OPENING NOUN | [NUM PRON PARTICIPLE OTHER] )"
        ):  # "A fall means that…" is a result.
            yield Defining(
                term, kind_at(outline, found.end() + bool(outline.at(found.end(), "COLON"))), "means"
            )
        else:
            yield Defining(term, None, "describes")


def _called(outline: Outline) -> Iterator[Defining]:
    """Reads "The muscle that closes the jaw is called the masseter", "a valve known as the wastegate"."""
    for found in outline.find(
        f"[CALLED IS_CALLED] {NAME} (?: ASIDE? COMMA? OR ARTICLE? (?P<other> NP ) (?! [OF PREP VERB BE] ) )?"
    ):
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
        elif described := outline.ending(
            verb.start() if verb else place,
            "(?P<first> OPENING NOUN ) (?: [OF PREP] OPENING NOUN ){0,2} ASIDE? [COMMA OPEN DASH]? ALSO?",
        ):
            second = outline.at(place - 1, "ALSO")
            kind, pattern = None if second else _antecedent(outline, described), "called"
        else:
            kind, pattern = None, "called"
        yield Defining(term, kind, pattern)
        if found["other"]:
            yield Defining(outline.span(found.start("other")), kind, pattern)
    for found in outline.find(
        "(?P<kind> OPENING NOUN (?: OF OPENING NOUN )? ) [WHICH IF]? WE_CALL "
        + NAME
        + " ASIDE? [STOP COMMA DASH]"
    ):
        yield Defining(outline.span(*found.span("term")), kind_at(outline, found.start("kind")), "called")


def _subject_kind(outline: Outline, verb: int) -> int | None:
    """The head of the subject of the verb at a place."""
    tree = outline.tree
    row = outline.row(verb)
    governor = tree.head[row] if tree.pos[row] in ("AUX", "PRON") else row
    for noun in outline.within(outline.opening(verb), verb, "NOUN"):
        head = outline.row(noun.start())
        if tree.head[head] == governor and tree.dep[head].startswith("nsubj"):
            return kind_at(outline, noun.start())
    plain = outline.at(outline.opening(verb), "START (?= [THE A] NOUN )")
    return kind_at(outline, plain.end()) if plain and not outline.at(verb - 1, "PRON|THIS|AND") else None


def _antecedent(outline: Outline, described: Match[str]) -> int | None:
    """Which noun of "a layer of tissue" a name that follows it belongs to.

    It is the last that has an indefinite article, since a name is given to something new. Failing that, it is
    the last noun, with those that it completes by "of".
    """
    start, end = described.span()
    new = [found.start() for found in outline.within(start, end, "A OPENING NOUN")]
    chain = [found.start() for found in outline.within(start, end, "OPENING NOUN (?: OF OPENING NOUN )*")]
    return kind_at(outline, new[-1] if new and new[-1] >= chain[-1] else chain[-1])


def _name_first(outline: Outline) -> Iterator[Defining]:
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
    last = "WE_CALL (?: [THIS PRON] | [THIS THE A] A? (?P<kind> NOUN ) WORD*? ) PREP? ARTICLE? (?P<term> NP )"
    for found in outline.find(f"{last} (?= ASIDE? [STOP COMMA END] )"):
        if not outline.at(found.start(), "WE_CALL ARTICLE? TERM ASIDE? [PREP IF] ARTICLE NOUN WORD{3}"):
            kind = kind_at(outline, found.start("kind")) if found["kind"] else None
            yield Defining(outline.span(found.start("term")), kind, "is called")


def _appositions(outline: Outline) -> Iterator[Defining]:
    """Reads "Renin, an enzyme made in the kidney,", "the ulna, which is a bone…", "liquidity (the ease…)"."""
    link = "(?P<link> [COMMA OPEN DASH COLON] ) (?P<cue> WHICH [BE MEANS] | OR | THAT_IS COMMA? )?"
    gloss = (
        "(?= (?P<gloss> OPENING (?P<noun> NOUN ) ) (?P<more> COMMA? "
        "ANY_PREP? WHICH | [OF PREP BY PARTICIPLE ADJ IF] )? )"
    )
    for found in outline.find(f"(?P<term> NP ) ASIDE? {link} {gloss}"):
        start, place = found.start(), found.end()
        term, noun = outline.name_ending(start), outline.row(found.start("noun"))
        relative = outline.at(found.end("link"), "WHICH|THAT_IS")
        comma = outline.at(found.start("link"), "COMMA")
        if outline.at(place, "PARTICIPLE | NUM NOUN (?! WHICH )") or outline.at(
            start - 1, "START NP ASIDE? [DASH COLON]"
        ):
            continue
        if not relative:
            # With no article, only a clause shows that the phrase describes: "lipases, enzymes that…".
            clause = outline.at(found.end("noun"), "(?: [OF PREP] NOUN )? (?: WHICH | PARTICIPLE ANY_PREP )")
            described = outline.at(place, "ARTICLE" if found["more"] else "A") or (
                clause and outline.plural[noun] == outline.plural[term.head]
            )
            if outline.at(found.start("link"), "COLON") and not (
                clause or outline.at(place, "OPENING SORT OF")
            ):
                continue
            if not comma and outline.at(place, "[^END WHICH IF CLOSE DASH COMMA]* FINITE"):
                continue
            if not described or (comma and not _is_apposed(outline, found, noun)):
                continue
        if is_term(outline, term) and not _is_remark(outline, place, term):
            yield Defining(term, kind_at(outline, place), "which is" if relative else "apposition")


def _is_apposed(outline: Outline, found: Match[str], noun: int) -> bool:
    """Whether the phrase after a comma describes the one before, and is no subject or item of a list."""
    tree, start = outline.tree, found.start()
    rest = "(?: ANY_PREP OPENING NOUN | ASIDE | [ADJ PARTICIPLE AND] ){0,5}"
    if outline.ending(start, "(?: NOUN ASIDE? COMMA [AND OR]? | COMMA [PREP BY] | COMMA OF ) OPENING"):
        return False
    if outline.at(found.end("noun"), f"{rest} (?: COMMA [AND OR]? | [AND OR] ) ARTICLE"):
        return False
    if (
        outline.language.head_first
        and outline.at(found.start("gloss"), "THE")
        and not outline.ending(start, "START OPENING")
    ):
        return False  # These languages repeat the article in a list, and seldom have it in an apposition.
    if outline.ending(start, "START OPENING"):
        return bool(outline.at(found.end("noun"), "WORD*? COMMA FINITE")) or tree.dep[noun] == "appos"
    if outline.ending(start, "START [PREP BY IF PARTICIPLE] [^COMMA]*"):
        return False
    if found["cue"] and outline.plural[outline.row(start)] != outline.plural[noun]:
        return False
    return tree.dep[noun] in (("appos", "conj") if found["cue"] else ("appos", "obl", "attr"))


def _term_last(outline: Outline) -> Iterator[Defining]:
    """Reads "The functional unit of the kidney is the nephron" and "È possessore chi…"."""
    described = (
        "(?: START | COMMA AND ) (?P<kind> OPENING NOUN ) COMMA? "
        "[OF PREP WHICH PARTICIPLE ADJ IF] [^END COLON WHEREAS]{2,30}?"
    )
    name = (
        "(?P<article> ARTICLE )? (?P<term> NP (?: OF THE? NP )? ) "
        "ASIDE? (?= STOP | COMMA [WHICH OR AND ALSO] )"
    )
    for found in outline.find(f"{described} (?P<verb> BE ) {name}"):
        term, verb = outline.span(*found.span("term")), outline.row(found.start("verb"))
        kind = outline.span(found.end("kind") - 1)
        main = outline.tree.dep[verb] in ("ROOT", "conj", "cop") and not outline.compared[kind.first]
        # A description that needs few words is itself the term: "the femur of a bird is a bone".
        long = found.start("verb") - found.end("kind") > (
            3 if outline.at(found.start("term") - 1, "A") else 2
        )
        if main and long and is_term(outline, term) and not _is_remark(outline, found.start("term"), kind):
            yield Defining(term, kind_at(outline, found.start("kind")), "term last")
    for found in outline.find(
        "START BE (?P<term> TERM ) (?= [THE EVERY] NOUN WORD{3} | [PRON WHICH] WORD{3} )"
    ):
        if outline.language.drops_subjects:
            yield Defining(outline.span(*found.span("term")), kind_at(outline, found.end()), "means")
