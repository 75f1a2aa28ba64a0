"""Reads `part of` from the items under a lead-in sentence, and from what stands under a heading of parts."""

import numpy as np
import polars as pl

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.notation import Words
from ontogrow.syntax.extraction.definitions.layout import Layout, Line
from ontogrow.syntax.extraction.definitions.outline import Outline, Span
from ontogrow.tables import ASSERTIONS, PART_OF

_OPENING = "START (?: [NUM OTHER] [STOP CLOSE]? )? OPENING"  # A heading may be numbered.
_SUBJECT = (
    "START (?: [^COMMA END]{1,6} COMMA )? OPENING (?P<whole> NP ) ASIDE? (?: FINITE | [CLASSIFIED PRON] )"
)


def listed_parts(layout: Layout) -> pl.DataFrame:
    """ASSERTIONS, each at the line that names the part. Half the lines of a list have to name one."""
    outline, tree = layout.outline, layout.outline.tree
    rows = []
    for index, line in enumerate(layout.lines):
        if line.kind == "heading":
            whole, pattern = _heading_whole(layout, index), "heading"
            below = (layout.subheadings(index) or layout.items(index)) if whole else []
        elif outline.at(line.end - 2, "COLON"):
            whole, pattern = _lead_in_whole(outline, line), "list"
            below = layout.items(index) if whole else []
        else:
            continue
        labels = [layout.labels(member) for member in below]
        if whole and 2 * sum(map(bool, labels)) >= len(labels):
            for part in (part for parts in labels for part in parts):
                place = tree.doc[part.head], tree.start[tree.sentence[part.head]]
                rows.append((*place, outline.text(part), PART_OF, outline.text(whole), pattern, 0, 0, 0))
    return pl.DataFrame(rows, schema=ASSERTIONS, orient="row")


def _heading_whole(layout: Layout, index: int) -> Span | None:
    """The whole in "Parts of a pump" and "Pump components", or in the heading above a bare "Components"."""
    outline, line = layout.outline, layout.lines[index]
    found = outline.at(line.start, f"{_OPENING} (?P<parts> NOUN ) (?: OF OPENING NP )? COLON? END")
    if not found or not _names_parts(outline, found.start("parts")):
        return None
    if whole := _own_whole(outline, found.start("parts")):
        return whole
    for above in reversed(layout.lines[:index]):
        if above.doc == line.doc and above.kind == "heading" and above.level < line.level:
            return next(iter(layout.labels(above)), None)
    return None


def _lead_in_whole(outline: Outline, line: Line) -> Span | None:
    """The whole in "The parts of a pump are:", "A pump has three parts:" and "A pump consists of:"."""
    words, start = outline.language.statements, outline.opening(line.end - 1)
    if outline.says(
        outline.row(start), outline.row(line.end - 1), words.conditionals | outline.language.negators
    ):
        return None
    nouns = [found.start() for found in outline.within(start, line.end, "NOUN")]
    nouns = [place for place in nouns if outline.tree.word[outline.row(place)] not in words.announcing]
    parts = next((place for place in nouns if _names_parts(outline, place)), None)
    if parts is not None and (whole := _own_whole(outline, parts)):
        # The list is of those parts only if no other noun comes after them and their whole.
        return whole if outline.row(nouns[-1]) <= max(whole.last, outline.row(parts)) else None
    subject = outline.at(start, _SUBJECT)
    if not subject:
        return None
    whole = outline.span(subject.start("whole"))
    said = f" {' '.join(outline.tree.lemma.take(np.arange(whole.last + 1, outline.row(line.end - 1))))} "
    verbs = words.whole_verbs | words.whole_passives
    if parts is not None:
        verbs |= words.having | words.including
    rival = set(nouns) - {parts, subject.start("whole")}
    return whole if not rival and any(f" {verb} " in said for verb in verbs) else None


def _names_parts(outline: Outline, place: int) -> bool:
    return _is_plural_of(outline, outline.row(place), outline.language.statements.part_nouns)


def _is_plural_of(outline: Outline, row: int, nouns: Words) -> bool:
    """It goes by the spelling, since the capitals of a heading hide a noun's number from the tagger."""
    word = outline.tree.word[row]
    return word not in nouns and not nouns.isdisjoint(load_inflector(outline.language.code).singulars(word))


def _own_whole(outline: Outline, place: int) -> Span | None:
    """The whole in "parts of the pump", "pump parts" and "the pump's main parts"."""
    if found := outline.at(place + 1, "OF OPENING (?P<whole> NP )"):
        return outline.span(found.start("whole"))
    tree, language, phrase = outline.tree, outline.language, outline.span(place)
    idle = language.descriptive | language.vague
    modifiers = [row for row in range(phrase.first, phrase.head) if tree.word[row] not in idle]
    nouns = [row for row in modifiers if tree.pos[row] in ("NOUN", "PROPN")]
    if nouns and _is_plural_of(outline, phrase.head, language.statements.compound_parts):
        return Span(modifiers[0], nouns[-1], nouns[-1])
    return None
