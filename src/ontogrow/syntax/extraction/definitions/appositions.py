"""Definitions in passing: "Renin, an enzyme made in the kidney, raises blood pressure"."""

from collections.abc import Iterator
from re import Match

from ontogrow.syntax.extraction.definitions.descriptions import Defining, is_remark, is_term, kind_at
from ontogrow.syntax.extraction.definitions.outline import Outline

_CLAUSE = "[^END WHICH IF WHEREAS COMMA CLOSE DASH]* FINITE"


def read_appositions(outline: Outline) -> Iterator[Defining]:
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
        if relative and not outline.at(found.end("link"), "WHICH BE") and outline.at(place, _CLAUSE):
            continue  # "Which means that a valve opens" tells of a result.
        if not relative:
            if outline.at(found.end("noun"), "FINITE") or (
                outline.plural[term.head] and outline.at(found.start("link"), "COLON A (?! OPENING SORT )")
            ):
                continue  # It is the subject of a clause, or the first item of a list.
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
        if is_term(outline, term) and not is_remark(outline, place, term):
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
    if outline.ending(start, "START [PREP BY IF WHEREAS PARTICIPLE] [^COMMA]*"):
        return False
    if found["cue"] and outline.plural[outline.row(start)] != outline.plural[noun]:
        return False
    if found["cue"]:
        return tree.dep[noun] in ("appos", "conj")
    # The parser often takes an apposition for a second object. It is none if no list goes on.
    lone = (
        found["more"]
        and outline.plural[outline.row(start)] == outline.plural[noun]
        and not tree.capital[noun]
        and not outline.ending(start, "OF OPENING | [COMMA OPEN] [^COMMA]{0,5}")
        and not tree.dep[noun].startswith("nsubj")
        and not outline.at(found.end("noun"), f"{_CLAUSE} | [^END WHICH]* COMMA [AND OR THE A]")
        and not outline.ending(start, "COLON [^END]*")
    )
    return bool(lone) or tree.dep[noun] in ("appos", "obl", "attr")


def read_description_first(outline: Outline) -> Iterator[Defining]:
    """Reads "A program that copies itself, a virus can destroy files"."""
    description = "(?P<kind> A OPENING NOUN ) (?: WHICH FINITE | [OF PREP PARTICIPLE] ) [^END COMMA BE]{1,25}"
    for found in outline.find(
        f"START {description} (?<!ADJ) COMMA [THE A EVERY]? (?P<term> NP ) ASIDE? FINITE"
    ):
        term, place = outline.span(found.start("term")), found.start("kind")
        if not outline.at(place, _CLAUSE) and is_term(outline, term) and not is_remark(outline, place, term):
            yield Defining(term, kind_at(outline, place), "apposition")
