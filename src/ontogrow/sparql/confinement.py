"""Refuses the queries that name another host or file: those with SERVICE or FROM.

We do not tokenise SPARQL a second time, since a tokeniser that differs from the engine's lets something
through. Instead both words are misspelled wherever they stand, and the engine parses that copy. Inside a
string, an IRI, a name or a comment the change does no harm; as a keyword, the word no longer parses.
LOAD is an update, and the query parser takes none.
"""

import re

import pyoxigraph as ox

from ontogrow.errors import QueryError
from ontogrow.sparql.local import PREFIXES, evaluate
from ontogrow.sparql.mistakes import explain_mistake, words_taken

_KEYWORDS = ("SERVICE", "FROM")
_IDEOGRAPHS = range(0x4E00, 0xA000)  # Each is valid in strings, IRIs and names alike.


def require_confined(query: str) -> None:
    """Raise unless the query reads the store alone. It may be run on an empty store to find out."""
    found = [word for word in _KEYWORDS if _spellings(word).search(query)]
    if not found:
        return
    marker, misspelled = _unused_letter(query), query
    for word in found:
        misspelled = _spellings(word).sub(rf"\1{marker}", misspelled)
    try:
        evaluate(ox.Store(), misspelled)
    except QueryError as error:
        # The query is refused either way. A clause is to blame only if misspelling it made things worse.
        escaped = any("\\" in each[0] for word in found for each in _spellings(word).finditer(query))
        if not escaped and words_taken(misspelled, PREFIXES) >= words_taken(query, PREFIXES):
            raise QueryError(explain_mistake(query, PREFIXES) if marker in str(error) else error) from None
        raise QueryError(
            f"This endpoint holds one graph and reaches no other: it allows no {' or '.join(found)} clause."
        ) from None


def _spellings(word: str) -> re.Pattern[str]:
    """The word in any case, with any letter as a \\u escape. Group 1 is all but its last letter."""
    letters = [rf"(?:{c}|\\u(?:00|000000)(?:{ord(c):x}|{ord(c.lower()):x}))" for c in word]
    return re.compile(f"({''.join(letters[:-1])}){letters[-1]}", re.IGNORECASE)


def _unused_letter(query: str) -> str:
    """So that a misspelled name cannot become one that the query declares."""
    escapes = re.findall(r"\\u([0-9a-fA-F]{4})|\\U([0-9a-fA-F]{8})", query)
    used = set(map(ord, query)) | {int(short or long, 16) for short, long in escapes}
    for code in _IDEOGRAPHS:
        if code not in used:
            return chr(code)
    raise QueryError("The query holds too many different characters. Shorten it.")
