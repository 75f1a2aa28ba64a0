"""Finds sentences that list the kinds of something, or give a named thing its class."""

from collections.abc import Iterator
from dataclasses import dataclass

from ontogrow.syntax.extraction.definitions.descriptions import is_term, kind_at
from ontogrow.syntax.extraction.definitions.outline import Outline, Span

_ITEM = "(?: ARTICLE? (?: NP (?: OF NP )? | ADJ | PARTICIPLE ) ASIDE? )"
_LIST = f"(?P<items> {_ITEM} (?: COMMA {_ITEM} ){{0,12}} COMMA? [AND OR] {_ITEM} )"
_CLOSED = "(?= [STOP END COMMA DASH CLOSE WHEREAS] )"
_QUALIFIER = "(?: [PREP OF WHICH PARTICIPLE] [^END COLON DASH BE INCLUDES COMMA]{1,8}? )?"


@dataclass(frozen=True)
class Kind:
    child: Span
    parent: int  # The row of its head.
    pattern: str
    # The row of the noun that the child leaves out: "muscle: skeletal, cardiac and smooth".
    omitted: int | None = None


def find_kinds(outline: Outline) -> Iterator[Kind]:
    yield from _lists(outline)
    yield from _single_kinds(outline)
    yield from _titles(outline)
    yield from _of_type(outline)


def _lists(outline: Outline) -> Iterator[Kind]:
    sorts = "SORT OF OPENING (?P<parent> NP ) ASIDE?"
    patterns = (
        # "Two types of clutch: A and B", "examples of metals are A and B".
        (
            "types of",
            (
                f"{sorts} {_QUALIFIER} (?: [COLON DASH OPEN BE INCLUDES] "
                f"COLON? | COMMA THAT_IS ) {_LIST} {_CLOSED}"
            ),
        ),
        ("types of", f"NUM {sorts} COMMA {_LIST} {_CLOSED}"),
        # "Joints are classified as A or B", "joints fall into two classes: A and B".
        (
            "types of",
            f"(?P<parent> NP ) [AUX BE]{{0,2}} CLASSIFIED (?: AND | NUM NOUN COLON )? {_LIST} {_CLOSED}",
        ),
        (
            "types of",
            (
                f"START ARTICLE? (?P<parent> NP ) [AUX BE VERB PARTICIPLE]{{1,3}} "
                f"PREP NUM SORT COLON {_LIST} {_CLOSED}"
            ),
        ),
        # "Three hormones: A, B and C", "the three ossicles are A, B and C".
        ("enumeration", f"NUM (?P<parent> NP ) (?: OF ARTICLE? NP )? [COLON DASH BE] {_LIST} {_CLOSED}"),
        ("include", f"START [THE DET THIS]? (?P<parent> NP ) {_QUALIFIER} INCLUDES COLON? {_LIST} {_CLOSED}"),
        # "A, B and C are metals".
        ("are", f"START {_LIST} BE [EVERY DET]? (?: OPENING SORT OF )? OPENING (?P<parent> NP )"),
    )
    for name, pattern in patterns:
        for found in outline.find(pattern):
            parent = kind_at(outline, found.start("parent"))
            if parent is None or not (name == "types of" or outline.plural[parent]):
                continue
            items = listed(outline, *found.span("items"))
            last = items[-1]
            for item in items:
                adjective = not outline.chunks.head[item.head]
                # "The shoulder and hip joints": one article, and a plural that counts both.
                shared = (
                    len(items) == 2
                    and outline.plural[last.head]
                    and not outline.plural[item.head]
                    and outline.at(found.start("items"), "THE NP AND NP")
                )
                if (
                    item != last
                    and last.first < last.head
                    and (adjective or shared or outline.compounds(item, last.head))
                ):
                    yield Kind(item, parent, name, last.head)  # "Skeletal and cardiac muscle".
                elif is_term(outline, item) and (name == "types of" or not adjective):
                    yield member(outline, item, parent, name)


def _single_kinds(outline: Outline) -> Iterator[Kind]:
    """Reads "One type of pump is the screw pump" and "Another tool is the lathe"."""
    tree = outline.tree
    name = "BE (?: CALLED )? ARTICLE? (?P<child> NP (?: OF NP )? ) ASIDE? (?= [STOP COMMA DASH WHICH] )"
    opening = "START (?P<opening> [THE A DET NUM ADJ]{1,3} )"
    for found in outline.find(f"{opening} (?P<sort> SORT OF OPENING )? (?P<parent> NP ) {_QUALIFIER} {name}"):
        first, parent = outline.row(found.start("opening")), kind_at(outline, found.start("parent"))
        child = outline.span(*found.span("child"))
        further = outline.says(first, outline.row(found.start("parent")), outline.words.another)
        if (
            parent is None
            or not is_term(outline, child)
            or outline.at(found.end(), "COMMA OPENING NP [COMMA AND OR]")
        ):
            continue
        if found["sort"]:
            yield Kind(child, parent, "types of")
        elif further and tree.lemma[parent] not in outline.language.relational | outline.words.judging_nouns:
            yield Kind(child, parent, "and other")


def member(outline: Outline, item: Span, parent: int, pattern: str) -> Kind:
    """An item of a list of kinds. "Solvency", among ratios, is short for "solvency ratio"."""
    short = not outline.chunks.head[item.head] or outline.compounds(item, parent)
    # A name such as NodePort or Pending is whole as it stands.
    name = not outline.tree.text[item.head][1:].islower() or (
        outline.tree.capital[item.head] and not outline.compounds(item, parent)
    )
    return Kind(item, parent, pattern, parent if short and not name else None)


def listed(outline: Outline, start: int, end: int) -> list[Span]:
    """The items of a list between two places."""
    found = outline.within(start, end, "ASIDE | (?P<item> NP (?: OF NP )? | ADJ | PARTICIPLE )")
    return [outline.span(*item.span()) for item in found if item["item"]]


def _of_type(outline: Outline) -> Iterator[Kind]:
    """Reads "a Service of type NodePort"."""
    tree = outline.tree
    for found in outline.find("NP (?: PREP NP )? OF NOUN"):
        phrase = outline.span(found.end() - 1)
        name = phrase.last
        if (
            name == phrase.first + 1
            and tree.word[phrase.first] in outline.words.sorts
            and tree.capital[name]
            and len(tree.text[name]) > 2
        ):
            yield Kind(Span(name, name, name), outline.row(found.start()), "types of")


def _titles(outline: Outline) -> Iterator[Kind]:
    """Reads "the planet Mars": a class, then the name of a member."""
    tree = outline.tree
    for found in outline.find("THE NP"):
        phrase = outline.span(found.end() - 1)
        name = phrase.last
        while name > phrase.first and tree.capital[name - 1] and tree.capital[name]:
            name -= 1
        title = name - 1
        if tree.lemma[title] in outline.words.standing_nouns:
            continue
        if title < phrase.first or tree.pos[title] != "NOUN" or tree.capital[title]:
            continue
        # In "the plan Smith made" the name is the subject of a clause.
        subject = tree.dep[phrase.last] == "nsubj" and tree.dep[tree.head[phrase.last]] in (
            "acl:relcl",
            "ccomp",
        )
        proper = (
            outline.spelling.named[phrase.last] and tree.text[name].istitle() and len(tree.text[name]) > 2
        )
        if (
            proper
            and not subject
            and not outline.plural[phrase.last]
            and not outline.counted[phrase.last]
            and outline.at(found.end(), "[^OR NUM]")
        ):
            yield Kind(Span(name, phrase.last, phrase.last), title, "title")
