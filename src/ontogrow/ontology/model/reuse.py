"""Finds the seed's own property for a verb, so that none is minted beside it.

A property is named by a verb in the infinitive or third person ("chops"), by its participle and preposition
("located in"), or by its participle and the agent's preposition ("transmitted by"), which runs the other way.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import polars as pl

from ontogrow.languages.inflection import load_inflector, stems
from ontogrow.languages.registry import LANGUAGES, get_language
from ontogrow.ontology.reading.labels import split_humps
from ontogrow.ontology.triples import DCTERMS, OBO
from ontogrow.tables import PART_OF

_PARTS = {OBO.BFO_0000050: False, DCTERMS.isPartOf: False, OBO.BFO_0000051: True, DCTERMS.hasPart: True}


class Reused(NamedTuple):
    node: str
    inverse: bool = False  # The property leads from the verb's object to its subject.


def reuse_properties(
    spellings: Mapping[str, Sequence[str]], seeded: pl.DataFrame, lang: str
) -> dict[str, Reused]:
    """The property, of the SEED_ENTITIES `seeded`, for each predicate that one of its `spellings` names."""
    rows = seeded.sort("iri").select("iri", "label", "synonyms").rows()
    names = [(iri, label) for iri, label, _ in rows] + [(iri, name) for iri, _, more in rows for name in more]
    openings = {word for each in LANGUAGES.values() for word in each.properties.openings}
    named: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)  # By the words after the first.
    for iri, name in names:
        words = split_humps(name).lower().replace("-", " ").split()
        if words := words[1:] if words[1:] and words[0] in openings else words:
            named[tuple(words[1:])].setdefault(words[0], f"<{iri}>")
    found = {}
    for predicate, phrases in spellings.items() if rows else ():
        if predicate == PART_OF:
            matches = _part_properties(named, {f"<{iri}>" for iri, _, _ in rows})
        else:
            matches = [match for phrase in phrases for match in _verb_properties(phrase, named, lang)]
        if matches:
            found[predicate] = min(matches, key=lambda match: match.inverse)
    return found


def _verb_properties(phrase: str, named: Mapping[tuple[str, ...], dict[str, str]], lang: str) -> list[Reused]:
    verb, *rest = phrase.replace("-", " ").split(" ")
    inflector = load_inflector(lang)
    firsts = named.get(tuple(rest), {})
    found = [Reused(firsts[form]) for form in (verb, *inflector.third_persons(verb)) if form in firsts]
    passives = firsts if rest else named.get((get_language(lang).properties.agent,), {})
    # Only a word that starts like the verb can be its participle, which spares loading the frequencies.
    if near := [word for word in passives if word[:1] == verb[:1]]:
        stem, *theirs = stems([verb, *near], lang)
        found += [
            Reused(passives[word], inverse=not rest)
            for word, its in zip(near, theirs, strict=True)
            if its == stem or word in inflector.pasts(verb)
        ]
    return found


def _part_properties(named: Mapping[tuple[str, ...], dict[str, str]], nodes: set[str]) -> list[Reused]:
    """A seed may be labelled in another language than the documents are, so every language's names count."""
    found = [Reused(node, inverse) for node, inverse in _PARTS.items() if node in nodes]
    for words in (each.properties for each in LANGUAGES.values()):
        for name in (*words.part_of, *words.has_part):
            first, *rest = name.split(" ")
            if node := named.get(tuple(rest), {}).get(first):
                found.append(Reused(node, inverse=name in words.has_part))
    return found
