"""Finds the title, headings and list items that a text shows without any markup.

A label is a short line with no closing punctuation. One or two labels before prose are headings, and the
first line of a text is its title. More labels in a row are a list.
"""

import re
from itertools import groupby

from ontogrow.corpus.marks import LINE_SIGNS, line_sign, marked, signs_of, unmarked

_MAX_LABEL_WORDS = 14
_MAX_LABEL_LENGTH = 110
_MAX_STACKED_HEADINGS = 2  # A section's heading, and that of its first part.
_OPEN_END = re.compile(r"[\w+#][)\]”’\"'»]*$")
_SENTENCE_BREAK = re.compile(r"[a-zà-ÿ]{3}[.!?] ")
_SECTION_NUMBER = re.compile(r"\d\d?((?:\.\d\d?)*)\.? ")
_MARKED = re.compile(f"[{LINE_SIGNS}]")


def mark_outline(text: str) -> str:
    """Unwrapped text, with a line sign before each label that has none."""
    lines = text.split("\n")
    plain = [unmarked(line) for line in lines]
    labels = [not _MARKED.search(line) and _is_label(bare) for line, bare in zip(lines, plain, strict=True)]
    if labels[0] and len(lines) > 1 and _is_capitalised(plain[0]):
        lines[0], labels[0] = line_sign("title") + lines[0], False
    for is_label, group in groupby(range(len(lines)), key=labels.__getitem__):
        run = list(group)
        if not is_label:
            continue
        following = plain[run[-1] + 1 : run[-1] + 2]
        announced = run[0] > 0 and plain[run[0] - 1].endswith(":") and len(run) > 1
        for index in run:
            if announced or len(run) > _MAX_STACKED_HEADINGS:
                lines[index] = line_sign("item") + lines[index]
            elif following and _is_capitalised(plain[index]) and not following[0][:1].islower():
                lines[index] = line_sign("heading", _heading_level(plain[index])) + lines[index]
    return "\n".join(lines)


def mark_emphasised_heading(paragraph: str) -> str:
    """Writers who use no styles make a heading by setting a label in bold."""
    text = paragraph.strip()
    if (
        text[:1] + text[-1:] != marked("emphasis", "")
        or len(signs_of(text)) > 2
        or not is_heading(text[1:-1])
    ):
        return paragraph
    return line_sign("heading", _heading_level(text[1:-1])) + text[1:-1]


def is_heading(text: str) -> bool:
    """Whether a line that stands out from its page has the form of a heading."""
    return _is_label(text.strip().removesuffix("?").rstrip())


def _heading_level(heading: str) -> int:
    """The depth that a heading's number shows: 2 for "3.1 Pumps", and 1 without a number."""
    number = _SECTION_NUMBER.match(heading)
    return 1 + number[1].count(".") if number else 1


def is_short(line: str) -> bool:
    return len(line) <= _MAX_LABEL_LENGTH and line.count(" ") < _MAX_LABEL_WORDS


def _is_label(line: str) -> bool:
    if not is_short(line) or not any(map(str.isalpha, line)) or _SENTENCE_BREAK.search(line):
        return False
    # A question is a heading when it is set in title case.
    return bool(_OPEN_END.search(line)) or (line.endswith("?") and _is_title_case(line))


def _is_capitalised(line: str) -> bool:
    number = _SECTION_NUMBER.match(line)
    first = line[number.end() if number else 0 :].partition(" ")[0]
    return any(map(str.isupper, first))


def _is_title_case(line: str) -> bool:
    words = [word for word in line.split()[1:] if len(word) > 3]
    return bool(words) and not any(word[0].islower() for word in words)
