"""The text of a PPTX presentation, by python-pptx: titles, text boxes, tables and the speaker's notes."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pptx
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.group import GroupShape

from ontogrow.corpus.files import MAX_MARKUP, UnreadableError, open_archive
from ontogrow.corpus.marks import line_sign, marked, merged, unmarked
from ontogrow.corpus.prose import Prose, count_letters

_SIGNS = {PP_PLACEHOLDER.CENTER_TITLE: line_sign("title"), PP_PLACEHOLDER.TITLE: line_sign("heading")}
_LISTS = (PP_PLACEHOLDER.BODY, PP_PLACEHOLDER.OBJECT)
_FURNITURE = (PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.HEADER, PP_PLACEHOLDER.SLIDE_NUMBER)


def pptx_prose(path: Path) -> Prose:
    """The marked text of each paragraph. Hidden slides are left out."""
    shown: list[str] = []
    hidden: list[str] = []
    with open_archive(path, MAX_MARKUP) as archive:
        try:
            for slide in pptx.Presentation(archive.fp).slides:
                texts = hidden if slide.element.get("show") in {"0", "false"} else shown
                texts += _of_shapes(slide.shapes)
                if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
                    texts += map(_marked_text, notes.paragraphs)
        except Exception as error:  # Its errors have no common base.
            raise UnreadableError(path, "damaged, or not PPTX; save it again") from error
    return Prose(shown, count_letters("".join(hidden)))


def _of_shapes(shapes: Iterable[Any]) -> Iterator[str]:
    """The title comes first, wherever it lies among the layers of the slide."""
    for shape in sorted(shapes, key=lambda shape: _role(shape) not in _SIGNS):
        role = _role(shape)
        if isinstance(shape, GroupShape):
            yield from _of_shapes(shape.shapes)
        elif getattr(shape, "has_table", False):
            for cell in shape.table.iter_cells():
                yield from map(_marked_text, cell.text_frame.paragraphs)
        elif shape.has_text_frame and role not in _FURNITURE:
            for paragraph in shape.text_frame.paragraphs:
                sign = line_sign("item", paragraph.level + 1) if role in _LISTS else _SIGNS.get(role, "")
                yield sign + _marked_text(paragraph)


def _role(shape: Any) -> Any:
    return shape.placeholder_format.type if shape.is_placeholder else None


def _marked_text(paragraph: Any) -> str:
    """python-pptx has no word for a raised run, so the runs are read from its elements."""
    pieces = []
    for run in paragraph._p.content_children:
        text, style = unmarked(run.text), dict(getattr(run.find("{*}rPr"), "attrib", {}))
        if style.get("baseline", "0")[0] not in "0-":
            text = marked("superscript", text)
        elif {style.get("b"), style.get("i")} & {"1", "true"}:
            text = marked("emphasis", text)
        pieces.append(text)
    return merged("".join(pieces))
