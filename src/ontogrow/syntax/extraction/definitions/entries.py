"""Definitions that the layout makes: glossary lines, definition lists, and headings with a description."""

from collections.abc import Iterator

from ontogrow.syntax.extraction.definitions.descriptions import Defining, kind_at
from ontogrow.syntax.extraction.definitions.layout import LABEL, Layout
from ontogrow.syntax.extraction.definitions.outline import Span

# The description follows on the same line, on the next line, or as the next sentence.
_ENTRY = f"{LABEL} (?: (?P<inline> [COLON DASH] ) (?= WORD{{2}} ) | COLON? END | (?P<run> STOP END START ) )"
_WITHIN = "[^END WHICH IF WHEREAS AND OR OPEN COMMA]"  # It opens no further clause.
_TITLE_CAPITALS = 0.6  # With a greater share of capitals, what follows a colon is a subtitle.


def read_entries(layout: Layout) -> Iterator[Defining]:
    """Reads "Aileron: a hinged surface…", and a term on a line of its own with its description below."""
    outline = layout.outline
    third_person = outline.tree.has("VBZ", "Person=3")
    for line, following in zip(layout.lines, [*layout.lines[1:], None], strict=False):
        found = outline.at(line.start, _ENTRY)
        if not found or not layout.is_label(term := outline.span(*found.span("term"))):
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
        fragment = _is_fragment(layout, place, term)
        kind = kind_at(outline, place) if fragment else None
        if (
            kind is not None
            and outline.plural[term.head]
            and not outline.plural[kind]
            and outline.at(place, "THE")
        ):
            kind = None  # "Pumps: the number installed" describes a value, and not pumps.
        if found["inline"] or line.kind == "term":
            capitals = outline.tree.capital[row : outline.row(line.end - 1)]
            titled = line.kind == "heading" or capitals.sum() > _TITLE_CAPITALS * len(capitals)
            if not titled and (fragment or outline.chunks.head[term.head] or line.kind):
                entry = fragment or line.kind == "term"
                yield Defining(term, kind, "entry" if entry else "label", row)
        elif outline.at(outline.closing(place) - 1, "STOP") and outline.tree.capital[row]:
            if fragment and outline.at(place, "ARTICLE"):
                yield Defining(term, kind, "entry", row)
            elif outline.at(place, "[VERB MEANS DESCRIBES]") and third_person[row]:
                yield Defining(term, None, "label", row)


def _is_fragment(layout: Layout, place: int, term: Span) -> bool:
    """Whether a description with no verb of its own starts here: "a surface that controls roll"."""
    outline = layout.outline
    # A first word that looks plural is a verb if it takes an object or a clause, or the term is singular:
    # "Controls whether…", "Watches for…".
    row = outline.row(place)
    alone = outline.plural[row] and outline.chunks.first[row] == outline.chunks.last[row]
    verb = alone and outline.at(place, "NOUN [IF THE A]" if outline.plural[term.head] else "NOUN")
    # A relative clause has one finite verb, so a second is the sentence's own.
    verb = verb or outline.at(place, f"OPENING NOUN WHICH {_WITHIN}*? [VERB BE] {_WITHIN}+? [VERB BE]")
    verb = verb or outline.at(place, "[^END WHICH IF WHEREAS OPEN]* FINITE (?! WHICH )")
    return (
        not verb
        and bool(outline.at(place, "OPENING NOUN (?! OTHER )"))
        and outline.closing(place) - place > 1
    )
