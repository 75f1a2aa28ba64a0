"""Gives text one spelling, whatever program saved it."""

import re
import unicodedata

from ontogrow.corpus.marks import SIGNS, signs_of, unmarked
from ontogrow.corpus.superscripts import resolve_superscripts

_INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff\ufffd\ufffe\uffff"
_REPLACEMENTS = {
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys("\r\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u2010\u2011", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    "\r\n": "\n",
    "\xad\n": "-\n",  # A soft hyphen shows at the end of a line.
}
# Besides the above: controls, odd spaces, direction marks, lone surrogates and the glyphs of symbol fonts.
_ODD = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\xa0\xad\u1680\u2000-\u200b\u200e-\u2011\u2028-\u202f\u205f\u2060\u2066-\u2069"
    "\u3000\ud800-\uf8ff\ufb00-\ufb06\ufeff\ufffc-\uffff](?:(?<=[\r\xad])\n)?"
)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # Left by copying from a terminal.
# The first two bytes of a UTF-8 character, as Latin-1 or Windows-1252 shows them. ftfy's own test is slow.
_MAYBE_GARBLED = re.compile("[Â-ô][\x80-\xbf\u0152-\u2122\ufffd]")
_SPACES = re.compile("  +")
_SIGNED_GAP = re.compile(f"[ {SIGNS}]*[{SIGNS}][ {SIGNS}]*")


def clean(text: str) -> str:
    """NFC text with single plain spaces, `\\n` as its only control character, and no ligatures."""
    return _normalised(unmarked(text))


def clean_lines(text: str) -> list[str]:
    """The clean lines of a marked text, stripped and without citation marks. Blank ones are kept."""
    lines = _normalised(resolve_superscripts(text)).split("\n")
    return [_SIGNED_GAP.sub(_one_space, line).strip() if signs_of(line) else line.strip() for line in lines]


def ungarbled(text: str) -> str:
    """With "cafÃ©" as "café". Call it before stripping, since "à" is garbled as "Ã" and a no-break space."""
    if not _MAYBE_GARBLED.search(text):
        return text
    from ftfy import fix_encoding

    lines = (fix_encoding(line) if _MAYBE_GARBLED.search(line) else line for line in text.split("\n"))
    return "\n".join(lines).removeprefix("\ufeff")


def _normalised(text: str) -> str:
    text = _ODD.sub(lambda odd: _REPLACEMENTS.get(odd[0], " "), _COLOUR_CODE.sub("", ungarbled(text)))
    return unicodedata.normalize("NFC", _SPACES.sub(" ", text))


def _one_space(gap: re.Match[str]) -> str:
    """Signs must not keep spaces apart, nor hold one at the edge of a line."""
    inside = gap.start() > 0 and gap.end() < len(gap.string)
    return (" " if inside and " " in gap[0] else "") + gap[0].replace(" ", "")
