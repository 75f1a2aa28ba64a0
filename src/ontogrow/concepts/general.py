"""Finds the field's general kinds: words of the corpus that are no proposed terms, but gather classes.

"Structure" and "process" make poor terms, yet the text defines many terms by them. They are offered to the
model as parents, with the names of the broad kinds, and only those that gather the most become classes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf

import polars as pl

from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import DEFINITION, Node
from ontogrow.concepts.evidence.readings import look_up
from ontogrow.languages.heads import head_phrases
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.models.lexicon import Lexicon

_MIN_SUPPORT = 1.5  # In classes.
_MIN_PHRASE_TERMHOOD = 0.3
_MIN_NAME_MENTIONS = 2  # Of the name of a broad kind.
_MIN_HYPERNYM_MENTIONS = 5  # A word that only the wordnet offers must be one that the field really uses,
_MAX_LINKS = 3  # near the class,
_MAX_BREADTH = 3000  # and narrower than "entity", "event" or "knowledge", in synsets.


def general_kinds(nodes: Sequence[Node], terms: pl.DataFrame, lexicon: Lexicon, limit: int) -> list[str]:
    """At most `limit` further terms: those that most nodes have as their head, stated kind or hypernym."""
    lang = lexicon.lang
    # A phrase that is a poor term, such as "important measure", gathers nothing that its head does not.
    is_kind = ~pl.col("term").str.contains(" ") | (pl.col("score") >= _MIN_PHRASE_TERMHOOD)
    counts = dict(terms.filter(is_kind, ~pl.col("individual"))["term", "count"].iter_rows())
    support: dict[str, float] = defaultdict(float)
    for node in nodes:
        claims = _hypernyms(node, lexicon.wordnet, counts) if lexicon.wordnet else {}
        claims |= dict.fromkeys(head_phrases(node.label, lang, node.head), 1.0)
        for kind in sorted(node.kinds, key=lambda kind: kind.pattern == DEFINITION):
            forms = [kind.phrase, *head_phrases(kind.phrase, lang)]
            claims |= dict.fromkeys(forms, 1.0)
            if kind.pattern == DEFINITION:
                claims[forms[-1]] = _MIN_SUPPORT
        for phrase, weight in claims.items():
            support[phrase] += weight * (phrase in counts)
    for words in get_language(lang).labels.broad_kinds.values():
        support |= {word: inf for word in words if counts.get(word, 0) >= _MIN_NAME_MENTIONS}
    claimed = sorted((-round(n, 4), phrase) for phrase, n in support.items() if n >= _MIN_SUPPORT)
    taken = Names(nodes, lang).find(phrase for _, phrase in claimed)
    return [phrase for _, phrase in claimed if phrase not in taken][:limit]


def fragments(nodes: Sequence[Node], lang: str) -> set[str]:
    """The labels that the text only uses inside one longer label, as "balancer" in "load balancer".

    A term's count includes its mentions inside longer terms. One that a sentence defines is no fragment.
    """
    longer: dict[str, list[Node]] = defaultdict(list)
    for node in nodes:
        for phrase in head_phrases(node.label, lang, node.head):
            longer[phrase].append(node)
    stated = {kind.phrase for node in nodes for kind in node.kinds if kind.pattern == DEFINITION}
    return {
        node.label
        for node in nodes
        if node.count
        and not (node.definition or node.kinds or node.synonyms or node.label in stated)
        # A longer term's count includes its synonyms, which need not contain this one.
        and any(not other.synonyms and (other.count or 0) >= node.count for other in longer[node.label])
    }


def _hypernyms(node: Node, wordnet: Wordnet, counts: Mapping[str, int]) -> dict[str, float]:
    """The corpus's usual word for each synset just above the node's senses, with the prior of that sense."""
    claims: dict[str, float] = {}
    for synset, prior in sorted(look_up(node, wordnet).priors.items(), key=lambda sense: sense[1]):
        for above, links in wordnet.ancestors(synset).items():
            if links <= _MAX_LINKS and wordnet.breadth(above) <= _MAX_BREADTH:
                count, word = max(
                    ((counts.get(word, 0), word) for word in wordnet.words(above)), default=(0, "")
                )
                if count >= _MIN_HYPERNYM_MENTIONS:
                    claims[word] = prior
    return claims
