"""Mends the IRIs and language tags that OWL API accepts and a strict parser refuses."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote

import pyoxigraph as ox


def sound_quad(quad: ox.Quad) -> ox.Quad:
    """Of a quad that was parsed leniently."""
    return ox.Quad(*map(_sound, (quad.subject, quad.predicate, quad.object)))


@lru_cache(maxsize=1 << 12)
def sound_iri(iri: str) -> str:
    """The IRI, with as few characters percent-encoded as make it valid."""
    for form in iri, quote(iri.strip(), safe="%/:?#@!$&'()*+,;="), quote(iri.strip(), safe="/:"):
        try:
            return ox.NamedNode(form).value
        except ValueError:
            continue
    return f"urn:ontogrow:malformed:{quote(iri, safe='')}"


def _sound(term: Any) -> Any:
    if isinstance(term, ox.NamedNode):
        return ox.NamedNode(sound_iri(term.value))
    if not isinstance(term, ox.Literal):
        return term
    if term.language is None:
        return ox.Literal(term.value, datatype=_sound(term.datatype))
    try:
        return ox.Literal(term.value, language=term.language.strip().replace("_", "-"))
    except ValueError:
        return ox.Literal(term.value)
