"""The shorthand in which a language's words and suffix rules are written."""

import re
from collections.abc import Mapping, Sequence

Words = frozenset[str]
Endings = Mapping[str, list[tuple[str, str]]]
Spellings = Sequence[tuple[re.Pattern[str], list[str]]]

BARE_INITIAL = (r"^(\p{L})\p{M}+(\p{L})", "${1}${2}")  # Capitals are often typed without accents: "Energie".


def words(text: str) -> Words:
    """The words of a list written with spaces between them; `_` is a space inside an entry."""
    return frozenset(word.replace("_", " ") for word in text.split())


def rules(text: str) -> list[tuple[str, str]]:
    """Suffix rules written as `ending>replacement,replacement`, in the order given."""
    entries = (entry.split(">") for entry in text.split())
    return [(old, new) for old, replacements in entries for new in replacements.split(",")]


def endings(text: str) -> Endings:
    """Those rules, filed under the last letter of the words that they can apply to."""
    listed = rules(text)
    letters = sorted({"", *(old[-1:] for old, _ in listed)})
    return {last: [rule for rule in listed if rule[0][-1:] in (last, "")] for last in letters}


def spellings(text: str) -> Spellings:
    """Rules written as `ending>form,form`, the ending a regular expression. The first match applies."""
    entries = (entry.split(">") for entry in text.split())
    return [(re.compile(f"{ending}$"), options.split(",")) for ending, options in entries]


def pairs(text: str) -> dict[str, str]:
    """A mapping written as `key:value key:value`; `_` is a space inside an entry."""
    return dict(entry.replace("_", " ").split(":", 1) for entry in text.split())


def forms(**lemmas: str) -> dict[str, str]:
    """The lemma of each form, from the forms of each lemma."""
    return {form: lemma for lemma, listed in lemmas.items() for form in listed.split()}
