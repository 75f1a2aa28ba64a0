"""The lines of parsed text, with what lies below a heading or a lead-in.

A line is a paragraph, a heading, a list item or a row of a table. Headings and items come from MARKS.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl

from ontogrow.syntax.extraction.definitions.descriptions import is_term
from ontogrow.syntax.extraction.definitions.kinds import listed
from ontogrow.syntax.extraction.definitions.outline import Outline, Span

NUMBER = "START (?: OPEN? [NUM OTHER] [STOP CLOSE]? )?"
LABEL = f"{NUMBER} ARTICLE? (?P<term> TERM | [ADJ PARTICIPLE VERB] ) ASIDE?"
MAX_SKIPPED = 3  # The paragraphs that may continue an item before the next one.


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

    def is_label(self, term: Span) -> bool:
        """Whether a phrase that opens a line is a term, unlike "Note" or "Step 2"."""
        outline = self.outline
        notice = outline.tree.word[term.first] in outline.words.notices and term.last - term.first < 2
        return is_term(outline, term) and not notice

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
                else self.outline.at(line.start, f"{LABEL} (?: [COLON DASH] | STOP? END )")
            ):
                if lead.kind == "item" and line.level <= lead.level:
                    break
                items.append(line)
                skipped = 0
            else:
                # In a table, a label's description is the next line.
                cell = bool(items) and self.outline.at(items[-1].start, f"{LABEL} END")
                skipped += 1
                if skipped > (MAX_SKIPPED if marked else bool(cell)) or self.outline.at(
                    line.end - 2, "COLON"
                ):
                    break
        return items

    def labels(self, line: Line) -> list[Span]:
        """The terms that a heading or an item is about: all of it, its label, or its subject."""
        outline = self.outline
        if found := outline.at(
            line.start, f"{LABEL} (?: [COLON DASH WHEREAS] | [STOP COMMA]? AND? END | COMMA WHICH )"
        ):
            terms = [outline.span(*found.span("term"))]
        elif line.kind != "heading" and (
            found := outline.at(
                line.start,
                (
                    f"{NUMBER} ARTICLE? (?P<terms> NP (?: [AND OR] NP )? ) "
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
        return [] if any(task) else [term for term in terms if self.is_label(term)]  # Not "Using volumes".
