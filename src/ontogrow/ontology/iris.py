"""Local names: readable, valid in every syntax, and each a pure function of one key.

A key is spelled as a name: "olive oil" is `OliveOil`, "WHO" is `WHO`, the verb "bake in" is `bakeIn`.
Spelling loses detail, so the name stands alone only if reading it back gives the key again; any other key
gets a hash of itself after a dot ("C++" is `C_plus_plus.1c9c0a1b`). No two keys share a name, and no key's
name depends on which other keys exist. A plain name has no dot and no `--`, which are left for records.
"""

import hashlib
import re
from functools import lru_cache

from ontogrow.errors import InputError

_LETTER = "A-Za-zÀ-ÖØ-öø-įĲ-ňŊ-žΑ-Ρα-ωΣ-Ω"  # The letters whose other case is a letter too.
_WORD = re.compile(rf"[{_LETTER}0-9]+(?:-[{_LETTER}0-9]+)*")
_ORDINARY = re.compile("[a-z]{2,}(?: [a-z]{2,})*")
_SYMBOLS = str.maketrans({"+": " plus ", "#": " sharp ", "%": " percent ", "&": " and ", "'": "-"})
_ELIDED = re.compile(r"\b([dls]|qu|dall|dell|nell|sull)-|-(?=s\b)")
_MAX_LENGTH = 80


def class_name(key: str) -> str:
    """Never starts with a lower-case letter, unless it has a hash."""
    return _name(key, "class")


def property_name(key: str) -> str:
    """Always starts with a lower-case letter, unless it has a hash."""
    return _name(key, "property")


def hashed(name: str, *key: str) -> str:
    mark = hashlib.blake2b("\0".join(key).encode(), digest_size=4 if name else 8).hexdigest()
    return f"{name or 'term'}.{mark}"


def namespace(base_iri: str) -> str:
    """The prefix of every IRI that a build makes."""
    import pyoxigraph as ox

    prefix = base_iri if base_iri.endswith(("#", "/", ":")) or "#" in base_iri else f"{base_iri}#"
    try:
        ox.NamedNode(f"{prefix}a")
    except ValueError as error:
        raise InputError(
            f"The base IRI {base_iri!r} is not a valid absolute IRI ({error}). "
            "Give one like https://example.org/kitchen#."
        ) from None
    return prefix


@lru_cache(maxsize=1 << 16)
def _name(key: str, kind: str) -> str:
    if kind == "class" and len(key) <= _MAX_LENGTH and _ORDINARY.fullmatch(key):  # The same, but quicker.
        return key.title().replace(" ", "")
    words = _WORD.findall(key.translate(_SYMBOLS))
    if key != key.lower():
        name = "_".join(words)
    else:
        name = "".join(word[0].upper() + word[1:] for word in words)
        name = name[:1].lower() + name[1:] if kind == "property" else name
    plain = 0 < len(name) <= _MAX_LENGTH and name[0].islower() == (kind == "property")
    return name if plain and _read(name) == key else hashed(name[:_MAX_LENGTH].rstrip("-_"), kind, key)


def _read(name: str) -> str:
    """The one key that may have this name without a hash."""
    if "_" in name or name.isupper():
        return name.replace("_", " ")
    spaced = "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in name).lstrip()
    return _ELIDED.sub(lambda found: f"{found[1] or ''}'", spaced)
