"""Links a phrase to the class that its head names, unless it is an idiom: peanut butter is no butter.

The wordnet knows the idioms that it lists. Another phrase is one by analogy, when it differs from a listed
idiom only by a sister of its modifier, as "almond butter" does.
"""

from collections import defaultdict

import polars as pl

from ontogrow.concepts.heads import find_phrases, head_phrases
from ontogrow.concepts.links import Link
from ontogrow.concepts.nouns import Nouns
from ontogrow.concepts.senses import Reading
from ontogrow.lexicon.resources import Lexicon
from ontogrow.lexicon.wordnet import Wordnet

_HEAD = 0.9
_NEARLY = 0.75  # For a phrase filed beside its head, or under another sense of it.
_BY_ANALOGY = 0.3
_SISTERS = 100  # A synset with more below it is too broad to make its hyponyms alike.


def head_links(nouns: Nouns, lexicon: Lexicon) -> list[Link]:
    labels, keys, wordnet = nouns.labels, nouns.keys, lexicon.wordnet
    phrases = [
        head_phrases(label, lexicon.lang, head) for label, head in zip(labels, nouns.heads, strict=True)
    ]
    listed = _listed_compounds(wordnet) if wordnet else {}
    links = []
    for row, places in enumerate(find_phrases(phrases, labels, lexicon.lang)):
        for place in places:
            child, parent, truth = nouns.readings[row], nouns.readings[place], 1.0
            if wordnet and parent.synset is not None:
                if child.senses:
                    truths = (p * _truth(synset, parent, wordnet) for synset, p in child.senses.items())
                    truth = 1 - sum(child.senses.values()) + sum(truths)
                elif modifier := _modifier(labels[row], labels[place]):
                    models = _models(modifier, listed.get(labels[place].lower(), []), wordnet)
                    if models and not any(_truth(synset, parent, wordnet) for synset in models):
                        truth = _BY_ANALOGY
            if place != row:
                links.append(Link(keys[row], keys[place], _HEAD * truth, "head", ["its head noun"]))
    return links


def _truth(synset: int, head: Reading, wordnet: Wordnet) -> float:
    """How far a synset is a kind of what its head noun means."""
    lineage = {synset, *wordnet.ancestors(synset)}
    if head.synset in lineage:
        return 1.0
    beside = head.synset is not None and set(wordnet.parents(head.synset)) & set(wordnet.parents(synset))
    return _NEARLY if beside or lineage & head.senses.keys() else 0.0


def _modifier(phrase: str, head: str) -> str:
    return phrase.removesuffix(head).strip() if phrase.endswith(f" {head}") else ""


def _listed_compounds(wordnet: Wordnet) -> dict[str, list[tuple[str, int]]]:
    """For each last word, the first words and synsets of the two-word nouns that end in it."""
    pairs = wordnet.lemmas.filter(pl.col("pos") == "n", pl.col("lemma").str.count_matches(" ") == 1)
    listed = defaultdict(list)
    for lemma, synset in pairs.select("lemma", "synset").iter_rows():
        modifier, head = lemma.split(" ")
        listed[head].append((modifier, synset))
    return listed


def _models(modifier: str, compounds: list[tuple[str, int]], wordnet: Wordnet) -> list[int]:
    """The synsets of the compounds whose modifier is a sister of this one."""

    def families(word: str) -> set[int]:
        parents = {parent for synset, _ in wordnet.senses(word) for parent in wordnet.parents(synset)}
        return {parent for parent in parents if wordnet.breadth(parent) <= _SISTERS}

    own = families(modifier)
    return [synset for other, synset in compounds if own and own & families(other)]
