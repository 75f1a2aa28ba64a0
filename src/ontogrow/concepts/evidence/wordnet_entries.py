"""Looks labels up in the wordnet, and gives each way of reading them a prior.

A label may mean one of its own senses, or be a kind of a sense of its head ("hot water" is rarely a
predicament). A phrase that is not listed may also follow a listed one whose modifier is a sister of its own:
"almond butter" goes where "peanut butter" does.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
import polars as pl

from ontogrow.languages.heads import head_phrases
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet
from ontogrow.models.lexicon import Lexicon

CONCRETE = {f"noun.{name}" for name in ("animal", "artifact", "body", "food", "person", "substance")}
_LITERAL = 0.15  # The prior of a phrase's being merely a kind of its head, when it has another reading.
_SISTERS = 100  # A synset with more below it is too broad to make its hyponyms alike.
_SAME = 0.8  # The cosine of a word with a good translation,
_TRANSLATION = 5.0  # and the log odds lost for each unit short of it.


class Option(NamedTuple):
    row: int
    synset: int
    prior: float
    way: Literal["own", "literal", "analogy"]  # Only in the first does the label mean the synset itself.
    entry: str  # The words that it was found under.


def look_up(
    labels: Sequence[str], heads: Sequence[str | None], wordnet: Wordnet, lexicon: Lexicon
) -> list[Option]:
    options: list[Option] = []
    votes: Counter[tuple[str, int]] = Counter()
    for row, (label, head) in enumerate(zip(labels, heads, strict=True)):
        own = _priors(label, wordnet)
        shorter = ((phrase, _priors(phrase, wordnet)) for phrase in head_phrases(label, wordnet.lang, head))
        phrase, literal = next((pair for pair in shorter if pair[1]), (label, {}))
        label, phrase = label.lower(), phrase.lower()
        models = [] if own else _models(label, phrase, wordnet)
        options += [Option(row, synset, prior, "own", label) for synset, prior in own.items()]
        options += [Option(row, synset, 1 / len(models), "analogy", phrase) for synset in models]
        listed = {wordnet.category(synset) for synset in [*own, *models]}
        # A figure of speech may be meant literally, but cream of tartar is just that.
        for synset, prior in () if own and listed <= CONCRETE else literal.items():
            weight = _LITERAL ** (bool(listed) + 2 * (wordnet.category(synset) in listed))
            options.append(Option(row, synset, prior * weight, "literal", phrase))
        # "Dark chocolate" and "white chocolate" tell which chocolate is meant.
        above = {
            ancestor for synset in own for ancestor, links in wordnet.ancestors(synset).items() if links < 3
        }
        votes.update((phrase, synset) for synset in literal if synset in above)
    options = _voted(options, votes)
    return _faithful(options, lexicon) if wordnet.translated and options else options


def _priors(label: str, wordnet: Wordnet) -> dict[int, float]:
    """The flattened priors of the label's common-noun senses, in any of its spellings."""
    priors: dict[int, float] = {}
    for spelling in dict.fromkeys([label, label.replace("-", " "), label.replace("’", "'")]):
        for form in wordnet.base_forms(spelling):
            for synset, weight in wordnet.senses(form):
                if not wordnet.is_name(synset):
                    priors.setdefault(synset, weight**0.5)
    total = sum(priors.values())
    return {synset: prior / total for synset, prior in priors.items()}


def _voted(options: list[Option], votes: Counter[tuple[str, int]]) -> list[Option]:
    """Moves each label's prior toward the senses that were voted for."""
    raised = [option.prior * (1 + 2 * votes[option.entry, option.synset]) for option in options]
    before, after = defaultdict[object, float](float), defaultdict[object, float](float)
    for option, prior in zip(options, raised, strict=True):
        before[option.row, option.way] += option.prior
        after[option.row, option.way] += prior
    return [
        option._replace(prior=prior * before[option.row, option.way] / after[option.row, option.way])
        for option, prior in zip(options, raised, strict=True)
    ]


def _models(label: str, head: str, wordnet: Wordnet) -> list[int]:
    """The parents of the listed compounds that differ from the label by a sister of its modifier."""
    own = _families(label.removesuffix(f" {head}"), wordnet) if label.endswith(f" {head}") else set()
    compounds = _compounds(wordnet).get(head, []) if own else []
    alike = (synset for modifier, synset in compounds if own & _families(modifier, wordnet))
    return sorted({parent for synset in alike for parent in wordnet.parents(synset)})


def _families(word: str, wordnet: Wordnet) -> set[int]:
    parents = {
        parent for synset, prior in wordnet.senses(word) if prior >= 0.1 for parent in wordnet.parents(synset)
    }
    return {parent for parent in parents if wordnet.breadth(parent) <= _SISTERS}


@cache
def _compounds(wordnet: Wordnet) -> dict[str, list[tuple[str, int]]]:
    """For each last word, the first words and synsets of the two-word common nouns that end in it."""
    lemma = pl.col("lemma")
    pairs = wordnet.lemmas.filter(
        pl.col("pos") == "n", lemma.str.count_matches(" ") == 1, lemma == pl.col("word")
    )
    listed = defaultdict(list)
    for phrase, synset in pairs.select("lemma", "synset").iter_rows():
        modifier, head = phrase.split(" ")
        listed[head].append((modifier, synset))
    return listed


def _faithful(options: list[Option], lexicon: Lexicon) -> list[Option]:
    """Favours the senses whose English word means the same: translated wordnets err, and rank no senses."""
    english, embed = load_wordnet("en"), lexicon.embedder.embed
    words = embed([english.words(option.synset)[0] for option in options])
    cosines = np.einsum("ij,ij->i", words, embed([option.entry for option in options]))
    factors = np.exp(_TRANSLATION * np.minimum(cosines - _SAME, 0)).tolist()
    return [option._replace(prior=option.prior * f) for option, f in zip(options, factors, strict=True)]
