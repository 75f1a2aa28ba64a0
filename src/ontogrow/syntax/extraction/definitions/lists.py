"""Kinds that the layout lists: the subheadings or the items below a line that names their class."""

from collections.abc import Iterator

from ontogrow.syntax.extraction.definitions.descriptions import kind_at
from ontogrow.syntax.extraction.definitions.kinds import Kind, member
from ontogrow.syntax.extraction.definitions.layout import MAX_SKIPPED, NUMBER, Layout, Line


def read_lists(layout: Layout) -> Iterator[Kind]:
    """Reads the subheadings of "Types of volumes", and the items after "three kinds of probes:"."""
    for index, line in enumerate(layout.lines):
        if line.kind == "heading":
            parent, pattern = _heading_class(layout, line)
            below = layout.subheadings(index) if parent is not None else []
            if parent is not None and not below and pattern == "types heading":
                below = layout.items(index)
        elif layout.outline.at(line.end - 2, "COLON"):
            parent, pattern = _lead_in_class(layout, index)
            below = layout.items(index) if parent is not None else []
        else:
            continue
        children = [layout.labels(each) for each in below]
        # A plain plural may head anything, so all that is below it must be a term.
        needed = max(3, len(below)) if pattern == "plural heading" else max(2, len(below) / 2)
        if parent is not None and sum(map(bool, children)) >= needed:
            yield from (
                member(layout.outline, child, parent, pattern) for labels in children for child in labels
            )


def _heading_class(layout: Layout, line: Line) -> tuple[int | None, str]:
    outline = layout.outline
    if found := outline.at(line.start, f"{NUMBER} OPENING SORT OF OPENING (?P<kind> NP ) ASIDE? END"):
        return kind_at(outline, found.start("kind")), "types heading"
    if found := outline.at(line.start, f"{NUMBER} (?P<kind> NOUN ) END"):
        parent, pattern = _class_named(layout, found.start("kind"), "types heading", "plural heading")
        # The sections of a whole document are its topics.
        return (None, "") if pattern == "plural heading" and line.level == 1 else (parent, pattern)
    return None, ""


def _lead_in_class(layout: Layout, index: int) -> tuple[int | None, str]:
    outline, line = layout.outline, layout.lines[index]
    start = outline.opening(line.end - 1)
    for found in outline.within(start, line.end, "SORT OF OPENING (?P<kind> NP )"):
        if outline.plural[outline.row(found.start())] or outline.at(found.start() - 1, "NUM"):
            return kind_at(outline, found.start("kind")), "types list"
    for found in outline.within(start, line.end, "NP [OF PREP] THE? (?P<kind> NP ) [BE COLON]"):
        if outline.tree.word[outline.row(found.start())] in outline.words.values:
            return kind_at(outline, found.start("kind")), "types list"
    if outline.at(start, "START THE? NOUN") and outline.says(
        outline.row(start), outline.span(start + 1).last + 1, outline.words.sorts
    ):
        # "The types are:" leaves the class to a sentence just before.
        earlier = layout.lines[max(index - MAX_SKIPPED, 0)]
        for found in reversed(list(outline.within(earlier.start, start, "SORT OF OPENING (?P<kind> NP )"))):
            return kind_at(outline, found.start("kind")), "types list"
    ends = (
        (
            "START [THE DET THIS]? NUM? (?P<kind> NOUN ) [^COMMA END BE VERB]{0,6} "
            "[BE INCLUDES] (?: THE NP | PREP [NP VERB] )? COLON END"
        ),
        "NUM (?P<kind> NOUN ) (?: [PREP PARTICIPLE] [^COMMA END]{0,5} )? COLON END",
        "[VERB BE AUX PARTICIPLE] [THE DET THIS]? (?P<kind> NOUN ) COLON END",
    )
    for pattern in ends:
        for found in outline.within(start, line.end, pattern):
            place = _announced(layout, start, line.end) or found.start("kind")
            return _class_named(layout, place, "types list", "list")
    return None, ""


def _announced(layout: Layout, start: int, end: int) -> int | None:
    """The place of the noun that points to the list: "The following valves need spare parts:"."""
    outline = layout.outline
    for found in outline.within(start, end, "THE (?P<kind> NOUN )"):
        phrase = outline.span(found.start("kind"))
        general = outline.tree.lemma[phrase.head] in outline.language.relational  # "Steps", "reasons".
        if outline.tree.word[phrase.first] in outline.language.statements.announcing and not general:
            return found.start("kind")
    return None


def _class_named(layout: Layout, place: int, explicit: str, plural: str) -> tuple[int | None, str]:
    """The class in "volume types", or in a plural such as "volumes", with the name of that pattern."""
    outline = layout.outline
    phrase = outline.span(place)
    if not outline.plural[phrase.head]:
        return None, ""
    if outline.at(place, "SORT"):
        modified = phrase.first < phrase.head and outline.tree.pos[phrase.head - 1] in ("NOUN", "PROPN")
        modified &= outline.tree.lemma[phrase.head - 1] not in outline.words.standing_nouns
        return phrase.head - 1 if modified else None, explicit
    if (
        phrase.first == phrase.head
        and outline.tree.lemma[phrase.head] in outline.language.statements.part_nouns
    ):
        return None, ""  # A list of parts.
    return kind_at(outline, place), plural
