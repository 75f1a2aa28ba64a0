"""Links a phrase to the class that its head names, unless it is an idiom: peanut butter is no butter."""

from ontogrow.concepts.evidence.senses import Reading
from ontogrow.concepts.links import Link
from ontogrow.concepts.nouns import Nouns
from ontogrow.languages.heads import head_phrases
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.models.lexicon import Lexicon

_HEAD = 0.9
_NEARLY = 0.75  # For a phrase filed beside its head, or under a rival sense of it.
_RIVAL = 0.1
_ALIKE = 0.7  # The cosine of a short form with its phrase,
_AGREEING = 0.15  # and the share of its neighbours that must be of the same kind.


def head_links(nouns: Nouns, lexicon: Lexicon) -> list[Link]:
    labels, keys, wordnet = nouns.labels, nouns.keys, lexicon.wordnet
    phrases = [
        head_phrases(label, lexicon.lang, head) for label, head in zip(labels, nouns.heads, strict=True)
    ]
    links = []
    for row, places in enumerate(nouns.find(phrases, lexicon.lang)):
        for place in places:
            doubt = _idiomatic(nouns.readings[row], nouns.readings[place], wordnet) if wordnet else 0
            if place != row:
                links.append(Link(keys[row], keys[place], _HEAD * (1 - doubt), "head", ["its head noun"]))
    return links


def short_form_links(nouns: Nouns, lexicon: Lexicon) -> list[Link]:
    """An unknown word is often short for a phrase: feta is feta cheese, if its neighbours are cheeses too."""
    labels, keys = nouns.labels, nouns.keys
    rows = {label.lower(): row for row, label in enumerate(labels)}
    links = []
    for long, (label, head) in enumerate(zip(labels, nouns.heads, strict=True)):
        for phrase in head_phrases(label, lexicon.lang, head):
            short, parent = (
                rows.get(label.lower().replace(phrase.lower(), "").strip()),
                rows.get(phrase.lower()),
            )
            if short is None or parent is None or nouns.readings[short].senses or not nouns.arguments[short]:
                continue
            alike = float(nouns.vectors[short] @ nouns.vectors[long])
            if alike >= _ALIKE and _guess(nouns.readings[short], nouns.readings[parent]) >= _AGREEING:
                links.append(
                    Link(keys[short], keys[parent], _HEAD * alike, "neighbours", [f'short for "{label}"'])
                )
    return links


def _guess(word: Reading, kind: Reading) -> float:
    return 0.0 if kind.synset is None else word.company.get(kind.synset, 0.0)


def _idiomatic(phrase: Reading, head: Reading, wordnet: Wordnet) -> float:
    """The probability that the phrase is no kind of what its head means."""
    if head.synset is None:
        return 0.0
    meant = {synset for synset, belief in head.senses.items() if belief >= _RIVAL}
    beside = set(wordnet.parents(head.synset))

    def truth(synset: int, parents: set[int]) -> float:
        lineage = {synset, *wordnet.ancestors(synset)}
        return 1.0 if head.synset in lineage else _NEARLY if lineage & meant or parents & beside else 0.0

    own = (
        belief * (1 - truth(synset, set(wordnet.parents(synset)))) for synset, belief in phrase.senses.items()
    )
    modelled = (belief * (1 - truth(synset, {synset})) for synset, belief in phrase.modelled.items())
    return min((sum(own) + sum(modelled)) / max(1 - phrase.doubt, 1e-9), 1.0)
