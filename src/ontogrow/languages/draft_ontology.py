"""The words by which an ontology names its properties."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PropertyWords:
    openings: tuple[str, ...]  # What may stand before the verb: "is located in", "to chop".
    agent: str  # The preposition that turns a verb round: "transmitted by".
    part_of: tuple[str, ...]  # Names of the relation from a part to its whole, the usual one first.
    has_part: tuple[str, ...]  # Names of its inverse.


PROPERTY_WORDS = {
    "en": PropertyWords(("is", "are", "to"), "by", ("part of",), ("has part", "have part", "has parts")),
    "fr": PropertyWords(("est", "sont"), "par", ("partie de", "fait partie de"), ("a pour partie",)),
    "it": PropertyWords(("è", "sono"), "da", ("parte di", "fa parte di"), ("ha parte", "ha come parte")),
}
