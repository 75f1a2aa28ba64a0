"""Drops the superscripts that cite or point to a note, and keeps those that belong to a word or formula.

Numbers after a word or a punctuation mark are citations. They are kept as the power of a number, a unit or
a variable (10²³, cm³), as the mass of an isotope (¹⁴C), and with a sign (Ca²⁺, s⁻¹). What is kept is
written in Unicode's raised characters where it has them, so that 10² does not become 102.
"""

import re

from ontogrow.corpus.marks import CLOSE, OPEN, SIGNS, signs_of, unmarked, without

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻"
_LEVEL = "0123456789+−–-"
_RAISE, _LOWER = str.maketrans(_LEVEL, _RAISED), str.maketrans(_RAISED + "˒", _LEVEL + ",")
_OPEN, _CLOSE = OPEN["superscript"], CLOSE["superscript"]
_ADJACENT = re.compile(
    f"{_CLOSE}([,–-]? ?[{SIGNS.replace(_OPEN, '').replace(_CLOSE, '')}]*){_OPEN}(?!\\d+{_CLOSE}[A-Z])"
)
_SUPERSCRIPT = re.compile(
    f"( ?)(?:{_OPEN}([^{_OPEN}{_CLOSE}\n]*){_CLOSE}|([{_RAISED}]+(?:[,˒][{_RAISED}]+)*))"
)
_ANY = re.compile(f"[{_OPEN}{_RAISED}]")
_NUMBERS = re.compile(r"\d{1,3}[a-z]?(?: ?[,;−–-] ?\d{1,3}[a-z]?)*,?")
_NOTE = re.compile(r"(?:\[[^\]]*\] ?[,–-]? ?)+|\([\d,;– -]+\)|[\d, ]*[*†‡§¶↩][*†‡§¶\d, ]*")
_NOTE_LETTER = re.compile(r"[a-h](?:, ?[a-h])*")
_WORD_END = re.compile(r"(?:[a-zà-ÿ]{4}|[.,;:])$")
_NUMBER_END = re.compile(r"(?<![\w.-])(?!(?:19|20)\d\d$)\d+(?:[.,]\d+)?$|[×x·]10$")  # But not a year.
# A unit or variable: a small letter, a prefix and a unit, a short name after a number or a sign, or a
# formula. A capital after a word is part of a name, such as "vitamin D".
_SYMBOL_END = re.compile(
    r"(?:(?<![^\W\d_])(?<!\w-)(?:[a-zα-ωRÅ]|[kcdmnµμ]m|ft|yd|mi|sp|sec|sin|cos|tan|chi)"
    r"|[\d/=+] ?[^\W\d_]{1,2}|/[a-z]{3}|[+−=/*^][^()]*\))$"
)
_ELEMENT = re.compile(r"m?[A-Z][a-z]?(?![a-zà-ÿ])")
_CONTEXT = 24  # Characters on either side that decide.


def resolve_superscripts(text: str) -> str:
    """Marked text without superscript signs."""
    if text.isascii() or not _ANY.search(text):
        return text
    return without("superscript", _SUPERSCRIPT.sub(_resolved, _ADJACENT.sub(r"\1", text)))


def _resolved(found: re.Match[str]) -> str:
    space, inside = found[1], found[2] if found[3] is None else found[3]
    raised = unmarked(inside).strip().translate(_LOWER)
    before = unmarked(found.string[max(0, found.start() - _CONTEXT) : found.start()]) + space
    after = unmarked(found.string[found.end() : found.end() + _CONTEXT])
    if _is_reference(raised, before, after):
        return signs_of(inside) + (" " if after[:1].isalnum() or inside.endswith(" ") else "")
    return space + (inside.translate(_RAISE) if set(raised) <= set(_LEVEL) else inside)


def _is_reference(raised: str, before: str, after: str) -> bool:
    if _NOTE_LETTER.fullmatch(raised):
        return bool(_WORD_END.search(before))
    if not _NUMBERS.fullmatch(raised):
        return bool(_NOTE.fullmatch(raised))
    if raised.rstrip("m").isdecimal() and _ELEMENT.match(after) and not before[-1:].isalnum():
        return False
    if after.startswith(("/", "⁄")):  # The numerator of a fraction.
        return False
    is_power = _NUMBER_END.search(before) or (raised in "234" and _SYMBOL_END.search(before))
    return not (raised.isdecimal() and is_power)
