"""What a definition's wording says, with no parser, so that it serves for a glossary and a seed too.

Every node that a definition mentions is a candidate. The kind, or genus, is mostly the head of the opening
phrase: "a *cave* that formed along a fault".
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.likeness import nearest
from ontogrow.concepts.evidence.names import Names, tokens
from ontogrow.concepts.evidence.nodes import DEFINITION, Node
from ontogrow.concepts.evidence.pairs import PAIR, Rows, as_matrix, best_pairs, dots, incidence, pair_table
from ontogrow.concepts.evidence.wording import Wording
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.matrices import unit_rows
from ontogrow.numeric.vectors import Floats, unit

_CHARACTERS = 400  # The kind comes early.
_WORDS = 24
_PHRASE_WORDS = 7
_MODIFIER_WORDS = 2
_SUBJECT_WORDS = 10  # How far the "is" of "An X is a Y" is looked for.
_FUNCTION_WORD_FREQUENCY = 8e-4  # Hardly any noun is this frequent.
_LISTED_FREQUENCY = 2e-6  # A noun this frequent is in the wordnet.
_OFFERED = 5


class Definitions:
    """`vectors` has a row for each node's label."""

    def __init__(
        self, nodes: Sequence[Node], children: Sequence[int], names: Names, vectors: Floats, lexicon: Lexicon
    ) -> None:
        self._names, self._children, self._vectors = names, children, vectors
        self._openings: list[list[str]] = [[] for _ in nodes]
        texts = names.split(nodes[row].definition[:_CHARACTERS] for row in children)
        self._indefinite = np.zeros(len(nodes))  # "A force that…" names a kind oftener than "the force on…".
        indefinites = get_language(names.lang).indefinites
        for row, words in zip(children, texts, strict=True):
            self._openings[row] = own = opening(words, nodes[row], names)
            self._indefinite[row] = any(a in indefinites and [b] == own[:1] for a, b in pairwise(words))
        self.mentions = mention_pairs(self._openings, names, lexicon.wordnet)

        phrases = {
            row: " ".join(takewhile(lambda word: word not in names.grammar, words[:_PHRASE_WORDS]))
            for row, words in enumerate(self._openings)
            if words
        }
        self._genera = np.zeros_like(vectors)
        self._genera[list(phrases)] = lexicon.embedder.embed(list(phrases.values()))
        self._both = unit(self._genera + vectors)
        self._defined = list(phrases)
        # What it mentions stands for the definition, which would be slow to embed.
        self._topics = unit(
            as_matrix(self.mentions, (1 + pl.col("mention_rank")) ** -0.5, len(nodes)) @ vectors
        )

    def candidates(self) -> pl.DataFrame:
        """The first nodes mentioned, and those most like the opening phrase, with and without the label."""
        queries = (self._genera, self._both) if self._defined else ()
        alike = [best_pairs(nearest(each, self._vectors, self._defined, 3), 3) for each in queries]
        return pl.concat([self.mentions.filter(pl.col("mention_rank") < _OFFERED).select(PAIR), *alike])

    def features(self, child: Rows, parent: Rows, wording: Wording) -> dict[str, Floats]:
        defined = np.where([bool(words) for words in self._openings], 1, np.nan)
        starts = [words[: _PHRASE_WORDS - 1] for words in self._openings]
        with_labels = [label + start for label, start in zip(self._names.words, starts, strict=True)]
        vectors, topics = self._vectors, self._topics
        bags = incidence((map(self._names.stem_of.get, words) for words in self._openings), {})
        bags = unit_rows(bags @ sparse.diags_array(np.log(len(defined) / bags.sum(axis=0))))
        return {
            "opening_covers": defined[child] * wording.share_in(starts, child, parent),
            "definition_covers": defined[child] * wording.share_in(self._openings, child, parent),
            "parent_definition_covers": defined[parent] * wording.share_in(self._openings, parent, child),
            "wordings_alike": defined[child] * defined[parent] * dots(bags, bags, child, parent),
            "indefinite": (defined * self._indefinite)[child],
            "both_cover": wording.share_in(with_labels, child, parent),
            "genus_meaning": defined[child] * dots(self._genera, vectors, child, parent),
            "both_meaning": dots(self._both, vectors, child, parent),
            "definition_meaning": defined[child] * dots(topics, vectors, child, parent),
            "parent_definition_meaning": defined[parent] * dots(vectors, topics, child, parent),
            "definitions_alike": defined[child] * defined[parent] * dots(topics, topics, child, parent),
        }


def opening(words: list[str], node: Node, names: Names) -> list[str]:
    """A definition's words from the kind on: without "An X is a type of", or what precedes a parsed kind."""
    language = get_language(names.lang)
    parsed = next((tokens(kind.phrase) for kind in node.kinds if kind.pattern == DEFINITION), [])
    first = names.key(names.split(parsed[:1])[0]) if parsed else None
    start = next((at for at, word in enumerate(words) if names.key_of[word] == first), 0)
    verb = next((at for at, word in enumerate(words[:_SUBJECT_WORDS]) if word in language.defining), 0)
    # The words before the verb are the subject if they are largely the name, unlike "a bank whose charter".
    subject = {names.key_of[word] for word in words[:verb] if word not in names.grammar}
    own = {names.key_of[word] for name in (node.label, *node.synonyms) for word in tokens(name)}
    is_own = len(subject & own) > len(subject - own - language.conjunctions) / 2
    if is_own and language.relatives.isdisjoint(words[:verb]) and start < verb:
        start = verb
    words = words[start:]
    while words:
        if words[0] in language.articles or words[0] in language.defining or words[0] in ",:":
            words = words[1:]
        elif words[0] in language.kinds and language.of.intersection(words[1:2]):
            words = words[2:]
        else:
            break
    return _without_adjective_commas(words, names)[:_WORDS]


def _without_adjective_commas(words: list[str], names: Names) -> list[str]:
    """The commas of "a deep, red soil" end no phrase: the word or two before each name no node."""
    start = 0
    while True:
        at = next((at for at in range(start, len(words)) if words[at] in names.grammar), len(words))
        if at + 1 >= len(words) or words[at] != "," or words[at + 1] in names.grammar:
            return words
        if not 0 < at - start <= _MODIFIER_WORDS or names.key(words[start:at]) in names.by_key:
            return words
        words, start = words[:at] + words[at + 1 :], at


def mention_pairs(
    texts: Sequence[Sequence[str]], names: Names, wordnet: Wordnet | None = None
) -> pl.DataFrame:
    """The nodes that each opening mentions, and where. `genus` marks the likeliest to be the kind."""
    rows = (
        (child, *mention) for child, words in enumerate(texts) for mention in _mentions(words, names, wordnet)
    )
    start, end = pl.col("mention_start"), pl.col("mention_start") + pl.col("mention_words")
    opens = (pl.col("mention_closed") > 0) & (pl.col("mention_phrase") == 0) & ~pl.col("mention_nested")
    table = (
        pair_table(rows, *_Mention._fields[1:])
        .sort("child", start, -end, -pl.col("mention_exact"), "parent")
        .with_columns(mention_nested=(end.cum_max().shift() >= end).over("child").fill_null(False))
        .unique(PAIR, keep="first", maintain_order=True)
        .with_columns(genus=opens & (opens.cum_sum().over("child") == 1))
    )
    # "An oak tree that..." means an oak, if an oak is itself defined as a tree, or as some kind of tree.
    genera = table.filter("genus").select("child", kind="parent", at=start)
    apposed = (
        table.join(genera, on="child")
        .filter(end == pl.col("at"), ~pl.col("mention_nested"))
        .join(_lineages(genera, names), left_on=["parent", "kind"], right_on=["child", "kind"], how="semi")
        .select(*PAIR, apposed=True)
    )
    moved = pl.col("apposed").is_not_null()
    replaced = moved.any().over("child") & ~moved
    as_head = {"mention_gap": 0, "mention_closed": 1, "mention_exact": 1}
    return (
        table.join(apposed, on=PAIR, how="left", maintain_order="left")
        .with_columns(
            *(pl.when(moved).then(value).otherwise(name).alias(name) for name, value in as_head.items()),
            genus=moved | (pl.col("genus") & ~replaced),
            mention_nested=pl.col("mention_nested") | (pl.col("genus") & replaced),
            mention_rank=pl.int_range(pl.len()).over("child"),
        )
        .drop("apposed")
    )


def _lineages(genera: pl.DataFrame, names: Names) -> pl.DataFrame:
    """Each node with its genus, that one's genus and so on, and with the last word of each."""
    genus, rows = dict(genera["child", "kind"].rows()), []
    for child in genus:
        lineage = [child]
        while (kind := genus.get(lineage[-1])) is not None and kind not in lineage:
            lineage.append(kind)
            rows += [(child, kind), (child, names.by_key.get(names.key(names.words[kind][-1:]), kind))]
    return pair_table(rows).rename({"parent": "kind"})


class _Mention(NamedTuple):
    parent: int
    mention_start: int
    mention_words: int
    mention_exact: bool  # More than the stems agree.
    mention_phrase: int  # The prepositions, pronouns and stops before it, but for the "of" of "a piece of".
    mention_gap: int  # The words between it and the side of its phrase where the head is.
    mention_closed: bool  # It has its phrase's head, though a participle or a conjunction may follow.
    mention_then: int  # What follows it: "of", a relative pronoun, a preposition, a stop or another word.


def _mentions(words: Sequence[str], names: Names, wordnet: Wordnet | None) -> Iterator[_Mention]:
    language = get_language(names.lang)
    breaks = [-1, *(at for at, word in enumerate(words) if word in names.grammar), len(words)]
    phrase, followers = 0, (language.of, language.relatives, language.prepositions, set(",;:."))
    for start, first in enumerate(words):
        if first in names.grammar:
            phrase += not (first in language.of and start and words[start - 1] in language.measures)
            continue
        key = stem = ""
        for end, word in enumerate(words[start : start + _PHRASE_WORDS], start + 1):
            key, stem = key + names.key_of[word], stem + names.stem_of[word]
            row = names.by_key.get(key, names.by_stem.get(stem))
            if row is None or word in names.grammar:
                continue
            if language.head_first:
                gap = start - max(at for at in breaks if at < start) - 1
            else:
                gap = next(at for at in breaks if at >= end) - end
                gap = 0 if gap and _is_no_noun(words[end], names, wordnet) else gap
            closed = not gap or (not language.head_first and _follows_nouns(words[end], names))
            then = next((n for n, listed in enumerate(followers) if listed & {*words[end : end + 1]}), 4)
            yield _Mention(row, start, end - start, key in names.by_key, phrase, gap, closed, then)


def _is_no_noun(word: str, names: Names, wordnet: Wordnet | None) -> bool:
    """Whether a word ends a noun phrase as a preposition does: "near", "whose", "usually"."""
    language = get_language(names.lang)
    if word in language.relations.roles:
        return True
    if wordnet is None or word in language.conjunctions or _follows_nouns(word, names):
        return False
    usual = word.isalpha() and load_inflector(names.lang).frequency(word) > _LISTED_FREQUENCY
    return usual and not wordnet.base_forms(word) and names.key_of[word] not in names.by_key


def _follows_nouns(word: str, names: Names) -> bool:
    """Whether a word is more likely a verb or a function word than a part of the noun phrase before it."""
    inflector, rules = load_inflector(names.lang), get_language(names.lang).morphology
    endings = (*rules.participle_endings, *(ending for _, ending in rules.present_participles[""]))
    verb = word.endswith(endings) or inflector.conjugated(word)
    verb = verb or any(word == pasts[-1] for pasts in rules.irregular_pasts.values())
    frequent = word.isalpha() and inflector.frequency(word) > _FUNCTION_WORD_FREQUENCY
    return (verb or frequent) and names.key_of[word] not in names.by_key
