"""Says in plain words where a query that does not parse goes wrong.

The engine reports the farthest character that it looked at, which may lie several words past the mistake.
So it is given a copy with the words set far apart, in which that character falls just after the word that
it could not take. The copy ends in a character that no query may end in, so it never runs.
"""

import difflib
import re
from collections.abc import Collection
from itertools import accumulate, takewhile

import pyoxigraph as ox

_TOKEN = re.compile(
    r"""\#[^\n\r]*
    | (?:\"{3}[\s\S]*?\"{3} | '{3}[\s\S]*?'{3} | "(?:[^"\\\n]|\\.)*"? | '(?:[^'\\\n]|\\.)*'?) (?:@[\w-]+)?
    | <[^<>"{}|^`\s]*>
    | [+-]?\d*\.?\d+(?:[eE][+-]?\d+)?
    | [?$]\w+
    | (?:[\w:%]|\\.)(?:[\w:%-]|\\.|\.(?=\w))*
    | <<\( | \)>> | << | >> | \{\| | \|\} | [<>!]= | && | \|\| | \^\^ | \S""",
    re.VERBOSE,
)
_INVALID = "The query is not a valid SPARQL 1.1 query."
_GAP = " " * 24  # Longer than any keyword.
_FORMS = ("SELECT", "ASK", "CONSTRUCT", "DESCRIBE")
_UPDATES = ("INSERT", "DELETE", "LOAD", "CLEAR", "DROP", "CREATE", "COPY", "MOVE", "ADD", "WITH")
_KEYWORDS = (
    *_FORMS,
    *("PREFIX", "DISTINCT", "WHERE", "FILTER", "OPTIONAL", "UNION", "MINUS", "VALUES", "BIND", "EXISTS"),
    *("GROUP", "ORDER", "HAVING", "LIMIT", "OFFSET", "COUNT", "CONTAINS", "REGEX"),
)
_TERM = re.compile(r"""[?$"']|<.+>|\S*:|a$""")


def words_taken(query: str, prefixes: dict[str, str]) -> int:
    """How many of the query's words the engine takes before it meets one that it cannot."""
    return _first_refused(_words(query), prefixes)[0]


def explain_mistake(query: str, prefixes: dict[str, str], refusal: str = "") -> str:
    """A message with the line and the column of the first mistake. `refusal` is what the engine said."""
    words = _words(query)
    place, complaint = _first_refused(words, prefixes)
    if place == len(words) and "variable that is unbound" in refusal:
        return f"{_INVALID} SELECT names a variable that is neither in GROUP BY nor inside an aggregate."
    start = words[place].start() if place < len(words) else len(query.rstrip())
    line, column = query.count("\n", 0, start) + 1, start - query.rfind("\n", 0, start)
    cause = _cause([word[0] for word in words], place, complaint, prefixes)
    return f"{_INVALID} At line {line}, column {column}: {cause}"


def _words(query: str) -> list[re.Match[str]]:
    return [word for word in _TOKEN.finditer(query) if not word[0].startswith("#")]


def _first_refused(words: list[re.Match[str]], prefixes: dict[str, str]) -> tuple[int, str]:
    """The place of that word, or the number of words if the query ends too soon; and the engine's message."""
    spaced = [f"{word[0]}{_GAP}\n" for word in words]
    try:
        ox.Store().query("".join(spaced) + "\0", prefixes=prefixes)
    except SyntaxError as error:
        complaint = str(error)
    found = re.search(r"at (\d+):", complaint)
    ends = accumulate(text.count("\n") for text in spaced)
    return sum(1 for _ in takewhile(lambda end: not found or end < int(found[1]), ends)), complaint


def _cause(words: list[str], place: int, complaint: str, prefixes: Collection[str]) -> str:
    if place == len(words):
        unclosed = [shut for opened, shut in ("()", "[]", "{}") if words.count(opened) > words.count(shut)]
        return f"a closing {unclosed[0]} is missing." if unclosed else "the query ends too soon."
    word, before = words[place], [word.upper() for word in words[:place]]
    if "Prefix not found" in complaint:
        prefix, known = word.partition(":")[0], ", ".join(f"{name}:" for name in prefixes)
        return f"the prefix {prefix}: is unknown. Declare it with PREFIX, or use one of {known}"
    if word.upper() in _UPDATES:
        return f"{word.upper()} changes data, and queries only read. Edit the ontology by reviewing it."
    if word[0] in "\"'" and (len(word) == 1 or word[0] not in word[1:]):
        return f"this text has no closing {word[0]}."
    if "IRI parsing failed" in complaint:
        return f"{word} is not a whole IRI, such as <https://example.org/name>."
    if word.upper() not in _KEYWORDS and (near := difflib.get_close_matches(word.upper(), _KEYWORDS, 1, 0.7)):
        return f"{word} is not a keyword. Did you mean {near[0]}?"
    if not set(before) & set(_FORMS):
        return f"{word} cannot stand here. After its prefixes, a query starts with {', '.join(_FORMS)}."
    if _TERM.match(word) and _TERM.match(words[place - 1]) and before.count("{") > before.count("}"):
        return f"a . or a ; is missing before {word}."
    if word.isalpha() and word.upper() not in _KEYWORDS:
        return f'{word} cannot stand here. A variable is written ?{word}, and a text "{word}".'
    return f"{word} cannot stand here."
