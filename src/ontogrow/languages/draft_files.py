"""The words that help to join the lines of a page. A text's language is not yet known when it is read."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LayoutWords:
    dangling: tuple[str, ...]  # No phrase ends in one of these, so a line that does runs on.
    coordinators: tuple[str, ...]  # A hyphen before one stands for a word: "short- and long-term".
    hyphenated: tuple[str, ...]  # A hyphen before one is part of the spelling: "dit-il".
    page: str  # The word before a page number.
    page_total: str  # The word between that number and the number of pages.


LAYOUT_WORDS = {
    "en": LayoutWords(("the", "an", "of", "and", "or"), ("and", "or"), (), "page", "of"),
    "fr": LayoutWords(
        ("le", "les", "la", "du", "de", "des", "un", "une", "et"),
        ("et", "ou"),
        ("il", "ils", "elle", "elles", "être"),
        "page",
        "sur",
    ),
    "it": LayoutWords(("il", "al", "della", "di"), (), (), "pagina", "di"),
}
