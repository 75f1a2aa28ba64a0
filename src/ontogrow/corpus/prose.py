"""What a reader makes of a file, before the text is cleaned and unwrapped."""

from typing import NamedTuple


class Prose(NamedTuple):
    parts: list[str]  # The marked text of each paragraph.
    left_out: int = 0  # The letters of the code, hidden text and furniture that are not among them.


def count_letters(text: str) -> int:
    return sum(map(str.isalpha, text))
