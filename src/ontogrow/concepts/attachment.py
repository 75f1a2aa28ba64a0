"""Organises a glossary, where every term is wanted and its parent is most likely another of them."""

from collections.abc import Sequence

from ontogrow.concepts.inventory import Concept
from ontogrow.concepts.links import Link, acyclic, pooled, reduced
from ontogrow.concepts.profiles import Floats
from ontogrow.concepts.senses import Reading
from ontogrow.lexicon.resources import Lexicon


def attach(
    concepts: Sequence[Concept],
    readings: Sequence[Reading],
    evidence: Sequence[Link],
    vectors: Floats,
    lexicon: Lexicon,
) -> list[Link]:
    return reduced(acyclic(pooled(evidence)))
