"""Reads what the layout of a document states: glossary lines, definition lists, and lists of kinds.

A line is a paragraph, a heading, a list item or a row of a table. Headings and items come from MARKS.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from ontogrow.languages.draft_statements import STATEMENT_WORDS
from ontogrow.syntax.extraction.definitions.kinds import Kind, listed, member
from ontogrow.syntax.extraction.definitions.outline import Outline, Span
from ontogrow.syntax.extraction.definitions.sentences import Defining, is_term, kind_at

_NUMBER = "START (?: OPEN? [NUM OTHER] [STOP CLOSE]? )?"
_LABEL = f"{_NUMBER} ARTICLE? (?P<term> TERM | [ADJ PARTICIPLE VERB] ) ASIDE?"
_MAX_SKIPPED = 3  # The paragraphs that may continue an item before the next one.


@dataclass(frozen=True)
class Line:
    start: int  # Places in the outline.
    end: int
    doc: int
    kind: str  # "heading", "item", "term" or "".
    level: int


class Layout:
    def __init__(self, outline: Outline, marks: pl.DataFrame) -> None:
        self.outline, tree = outline, outline.tree
        self._third_person = tree.has("VBZ", "Person=3")
        piece = tree.piece[outline.rows]
        starts = np.flatnonzero(np.diff(piece, prepend=-1))
        ends = np.append(starts[1:], len(piece))[: len(starts)]
        last = outline.rows[ends - 1]
        lines = pl.DataFrame(
            {
                "first": starts,
                "last": ends,
                "doc": tree.doc[last],
                "offset": tree.start[last],
                "opens": tree.start[outline.rows[starts]],
            }
        )
        # A mark belongs to the line in which it starts, which may be after a bullet or a number.
        blocks = (
            marks.filter(pl.col("kind").is_in(["title", "heading", "item", "term"]))
            .select(
                "doc",
                pl.col("start", "end").cast(pl.Int64),
                pl.col("kind").replace("title", "heading"),
                "level",
            )
            .sort("start", "kind")
            .join_asof(
                lines.sort("offset"),
                left_on="start",
                right_on="offset",
                by="doc",
                strategy="forward",
                check_sortedness=False,
            )
            .filter(pl.col("end") > pl.col("opens"))
            .unique("first", keep="first")
        )
        lines = lines.join(
            blocks.select("first", "kind", "level"), on="first", how="left", maintain_order="left"
        )
        columns = ("first", "last", "doc", pl.col("kind").fill_null(""), pl.col("level").fill_null(0))
        self.lines = [Line(*row) for row in lines.select(columns).iter_rows()]

    def definitions(self) -> Iterator[Defining]:
        """Reads "Aileron: a hinged surface…", and a term on a line of its own with its description below."""
        outline = self.outline
        for line, following in zip(self.lines, [*self.lines[1:], None], strict=False):
            found = outline.at(
                line.start,
                (
                    f"{_LABEL} (?: (?P<inline> [COLON DASH] ) (?= WORD{{2}} ) "
                    "| COLON? END | (?P<run> STOP END START ) )"
                ),
            )
            if not found or not self._is_entry(term := outline.span(*found.span("term"))):
                continue
            place = found.end()
            if not found["inline"] and not found["run"]:
                if (
                    place < line.end
                    or not following
                    or following.doc != line.doc
                    or following.kind in ("heading", "term")
                ):
                    continue
                place = following.start + 1
            elif place >= line.end:
                continue
            row = outline.row(place)
            fragment = self._is_fragment(place)
            if found["inline"] or line.kind == "term":
                titled = (
                    line.kind == "heading"
                    or outline.tree.capital[row : outline.row(line.end - 1)].mean() > 0.6
                )
                if not titled and (fragment or outline.chunks.head[term.head] or line.kind):
                    entry = fragment or line.kind == "term"
                    yield Defining(
                        term,
                        kind_at(outline, place) if fragment else None,
                        "entry" if entry else "label",
                        row,
                    )
            elif outline.at(outline.closing(place) - 1, "STOP") and outline.tree.capital[row]:
                if fragment and outline.at(place, "ARTICLE"):
                    yield Defining(term, kind_at(outline, place), "entry", row)
                elif outline.at(place, "[VERB MEANS DESCRIBES]") and self._third_person[row]:
                    yield Defining(term, None, "label", row)

    def _is_fragment(self, place: int) -> bool:
        """Whether a description with no verb of its own starts here: "a surface that controls roll"."""
        outline = self.outline
        # With no article, a first word that takes a clause is a verb: "Controls whether…".
        row = outline.row(place)
        alone = outline.plural[row] and outline.chunks.first[row] == outline.chunks.last[row]
        verb = alone and outline.at(place, "NOUN [IF ARTICLE]")
        verb = verb or outline.at(place, "[^END WHICH IF WHEREAS OPEN]* FINITE (?! WHICH )")
        return (
            not verb
            and bool(outline.at(place, "OPENING NOUN (?! OTHER )"))
            and outline.closing(place) - place > 1
        )

    def _is_entry(self, term: Span) -> bool:
        outline = self.outline
        notice = outline.tree.word[term.first] in outline.words.notices and term.last - term.first < 2
        return is_term(outline, term) and not notice

    def kinds(self) -> Iterator[Kind]:
        """Reads the subheadings of "Types of volumes", and the items after "three kinds of probes:"."""
        for index, line in enumerate(self.lines):
            if line.kind == "heading":
                parent, pattern = self._heading_class(line)
                below = self.subheadings(index) if parent is not None else []
                if parent is not None and not below and pattern == "types heading":
                    below = self.items(index)
            elif self.outline.at(line.end - 2, "COLON"):
                parent, pattern = self._lead_in_class(index)
                below = self.items(index) if parent is not None else []
            else:
                continue
            children = [self.labels(each) for each in below]
            # A plain plural may head anything, so all that is below it must be a term.
            needed = max(3, len(below)) if pattern == "plural heading" else max(2, len(below) / 2)
            if parent is not None and sum(map(bool, children)) >= needed:
                yield from (
                    member(self.outline, child, parent, pattern) for labels in children for child in labels
                )

    def _heading_class(self, line: Line) -> tuple[int | None, str]:
        outline = self.outline
        if found := outline.at(line.start, f"{_NUMBER} OPENING SORT OF OPENING (?P<kind> NP ) ASIDE? END"):
            return kind_at(outline, found.start("kind")), "types heading"
        if found := outline.at(line.start, f"{_NUMBER} (?P<kind> NOUN ) END"):
            parent, pattern = self._class_named(found.start("kind"), "types heading", "plural heading")
            # The sections of a whole document are its topics.
            return (None, "") if pattern == "plural heading" and line.level == 1 else (parent, pattern)
        return None, ""

    def _lead_in_class(self, index: int) -> tuple[int | None, str]:
        outline, line = self.outline, self.lines[index]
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
            earlier = self.lines[max(index - _MAX_SKIPPED, 0)]
            for found in reversed(
                list(outline.within(earlier.start, start, "SORT OF OPENING (?P<kind> NP )"))
            ):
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
                return self._class_named(found.start("kind"), "types list", "list")
        return None, ""

    def _class_named(self, place: int, explicit: str, plural: str) -> tuple[int | None, str]:
        """The class in "volume types", or in a plural such as "volumes", with the name of that pattern."""
        outline = self.outline
        phrase = outline.span(place)
        if not outline.plural[phrase.head]:
            return None, ""
        if outline.at(place, "SORT"):
            modified = phrase.first < phrase.head and outline.tree.pos[phrase.head - 1] in ("NOUN", "PROPN")
            return phrase.head - 1 if modified else None, explicit
        if (
            phrase.first == phrase.head
            and outline.tree.lemma[phrase.head] in STATEMENT_WORDS[outline.language.code].part_nouns
        ):
            return None, ""  # A list of parts.
        return kind_at(outline, place), plural

    def subheadings(self, index: int) -> list[Line]:
        heading, below = self.lines[index], []
        for line in map(self.lines.__getitem__, range(index + 1, len(self.lines))):
            if line.doc != heading.doc or (line.kind == "heading" and line.level <= heading.level):
                break
            if line.kind == "heading":
                below.append(line)
        top = min((line.level for line in below), default=0)
        return [line for line in below if line.level == top]

    def items(self, index: int) -> list[Line]:
        """The items after a line. Where none is marked, they are the lines that open with a label."""
        lead, skipped = self.lines[index], 0
        items: list[Line] = []
        for line in map(self.lines.__getitem__, range(index + 1, len(self.lines))):
            if line.doc != lead.doc or line.kind == "heading" or (items and 0 < line.level < items[0].level):
                break
            if items and line.level > items[0].level > 0:
                continue
            marked = items[0].kind if items else line.kind
            if (
                line.kind
                if marked
                else self.outline.at(line.start, f"{_LABEL} (?: [COLON DASH] | STOP? END )")
            ):
                if lead.kind == "item" and line.level <= lead.level:
                    break
                items.append(line)
                skipped = 0
            else:
                # In a table, a label's description is the next line.
                cell = bool(items) and self.outline.at(items[-1].start, f"{_LABEL} END")
                skipped += 1
                if skipped > (_MAX_SKIPPED if marked else bool(cell)) or self.outline.at(
                    line.end - 2, "COLON"
                ):
                    break
        return items

    def labels(self, line: Line) -> list[Span]:
        """The terms that a heading or an item is about: all of it, its label, or its subject."""
        outline = self.outline
        if found := outline.at(
            line.start, f"{_LABEL} (?: [COLON DASH WHEREAS] | [STOP COMMA]? AND? END | COMMA WHICH )"
        ):
            terms = [outline.span(*found.span("term"))]
        elif line.kind != "heading" and (
            found := outline.at(
                line.start,
                (
                    f"{_NUMBER} ARTICLE? (?P<terms> NP (?: [AND OR] NP )? ) "
                    "ASIDE? (?: FINITE | COLON | STOP? END )"
                ),
            )
        ):
            terms = listed(outline, *found.span("terms"))
        else:
            return []
        task = [
            term.first < term.last
            and outline.tree.pos[term.first] == "VERB"
            and not outline.tree.participle[term.first]
            for term in terms
        ]
        return [] if any(task) else [term for term in terms if self._is_entry(term)]  # Not "Using volumes".
