"""What the text says: "a pecan is a nut", "nuts such as pecans" (Hearst 1992), and definitions.

The kinds of a corpus come from its parses. A glossary's or a seed's definition is not parsed: every node that
it mentions is a candidate, and the model learns that the kind is mostly the head of the opening phrase.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import polars as pl

from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import DEFINITION, Node
from ontogrow.concepts.evidence.pairs import PAIR, pair_table
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language

_DEFINITION_CHARACTERS = 300
_DEFINITION_WORDS = 24  # The kind comes early.
_LABEL_WORDS = 7
_FUNCTION_WORD_FREQUENCY = 8e-4  # Hardly any noun is this frequent.
_SUBJECT_WORDS = 10  # How far the "is" of "An X is a Y" is looked for.


def stated_pairs(nodes: Sequence[Node], children: Sequence[int], names: Names) -> pl.DataFrame:
    """The nodes that the stated kinds name. `statement` is the place of the best one in the child's kinds."""
    said = [(child, place, kind) for child in children for place, kind in enumerate(nodes[child].kinds)]
    named = names.kinds((kind.phrase, None) for *_, kind in said)
    cues = {*get_language(names.lang).example_cues}
    rows = [
        (
            child,
            parent,
            place,
            1 / rank,
            kind.weight * (kind.pattern == DEFINITION),
            kind.pattern != DEFINITION,
            kind.pattern in cues,
            len(names.words[parent]) / max(len(kind.phrase.split()), 1),
            1 / len(nodes[child].kinds),
        )
        for (child, place, kind), found in zip(said, named, strict=True)
        for rank, parent in enumerate((row for row in found if row != child), 1)
    ]
    best, summed = ["stated_nearest", "defined_as", "stated_whole"], ["patterns", "examples", "stated_share"]
    table = pair_table(rows, "statement", *best[:2], *summed[:2], best[2], summed[2])
    return table.group_by(PAIR).agg(pl.min("statement"), pl.max(*best), pl.col(summed).sum().round(6))


def part_pairs(nodes: Sequence[Node], children: Sequence[int], names: Names) -> pl.DataFrame:
    """How often the child is said to be a part of the parent."""
    found = names.find(whole for child in children for whole in nodes[child].wholes)
    rows = ((child, found[whole], 1) for child in children for whole in nodes[child].wholes if whole in found)
    return pair_table(rows, "part_of").group_by(PAIR).sum()


def openings(nodes: Sequence[Node], children: Sequence[int], names: Names) -> list[list[str]]:
    """The first words of each child's definition, from after "X is a kind of" if it opens so."""
    language = get_language(names.lang)
    fillers = language.articles | language.defining | {",", ":"}
    found: list[list[str]] = [[] for _ in nodes]
    texts = names.split(nodes[child].definition[:_DEFINITION_CHARACTERS] for child in children)
    for child, words in zip(children, texts, strict=True):
        verb = next((at for at, word in enumerate(words[:_SUBJECT_WORDS]) if word in language.defining), 0)
        if language.relatives.isdisjoint(words[:verb]) and {*words[:verb]} & {*names.words[child]}:
            words = words[verb:]
        while words:
            if words[0] in fillers:
                words = words[1:]
            elif words[0] in language.kinds and language.of.intersection(words[1:2]):
                words = words[2:]
            else:
                break
        found[child] = words[:_DEFINITION_WORDS]
    return found


def first_phrase(words: Sequence[str], names: Names) -> str:
    """The words of an opening before its first preposition, pronoun or stop."""
    return " ".join(takewhile(lambda word: word not in names.grammar, words[:_LABEL_WORDS]))


def mention_pairs(texts: Sequence[Sequence[str]], names: Names) -> pl.DataFrame:
    """The nodes that each opening mentions, and where. `genus` marks the likeliest to be the kind."""
    rows = ((child, *mention) for child, words in enumerate(texts) for mention in _mentions(words, names))
    start, words = pl.col("mention_start"), pl.col("mention_words")
    table = pair_table(rows, *_Mention._fields[1:])
    table = table.sort("child", start, -words, -pl.col("mention_exact"), "parent")
    table = table.with_columns(
        mention_nested=((start + words).cum_max().shift() >= start + words).over("child").fill_null(False)
    ).unique(PAIR, keep="first", maintain_order=True)
    opens = (pl.col("mention_closed") > 0) & (pl.col("mention_phrase") == 0)
    table = table.with_columns(
        mention_rank=pl.int_range(pl.len()).over("child"), genus=opens & (opens.cum_sum().over("child") == 1)
    )
    # "An oak tree that..." means an oak, if an oak is itself defined as a tree.
    genera = table.filter("genus").select("child", kind="parent", at=start)
    apposed = (
        table.join(genera, on="child")
        .filter(start + words == pl.col("at"), ~pl.col("mention_nested"))
        .join(genera, left_on=["parent", "kind"], right_on=["child", "kind"], how="semi")
        .select(*PAIR, apposed=True)
    )
    table = table.join(apposed, on=PAIR, how="left", maintain_order="left")
    moved = pl.col("apposed").fill_null(False)
    at_once = (pl.when(moved).then(value).otherwise(name).alias(name) for name, value in _CLOSED.items())
    return (
        table.with_columns(*at_once, genus=pl.when(moved.any().over("child")).then(moved).otherwise("genus"))
        .with_columns(
            mention_nested=pl.col("mention_nested")
            | (moved.any().over("child") & ~moved & (pl.col("mention_phrase") == 0))
        )
        .drop("apposed")
    )


_CLOSED = {"mention_gap": 0, "mention_closed": 1, "mention_exact": 1}


class _Mention(NamedTuple):
    parent: int
    mention_start: int
    mention_words: int
    mention_exact: bool  # More than the stems agree.
    mention_phrase: int  # The prepositions, pronouns and stops before it.
    mention_gap: int  # The words between it and the side of its phrase where the head is.
    mention_closed: bool  # It has its phrase's head, though a verb or a conjunction may follow.


def _mentions(words: Sequence[str], names: Names) -> Iterator[_Mention]:
    language, inflector = get_language(names.lang), load_inflector(names.lang)
    breaks = [-1, *(at for at, word in enumerate(words) if word in names.grammar), len(words)]
    for start, first in enumerate(words):
        if first in names.grammar:
            continue
        before = [at for at in breaks if at < start]
        key = stem = ""
        for end, word in enumerate(words[start : start + _LABEL_WORDS], start + 1):
            key, stem = key + names.key_of[word], stem + names.stem_of[word]
            row = names.by_key.get(key, names.by_stem.get(stem))
            if row is None or word in names.grammar:
                continue
            if language.head_first:
                gap = start - before[-1] - 1
                closed = not gap
            else:
                gap = next(at for at in breaks if at >= end) - end
                closed = not gap or inflector.conjugated(words[end])
                closed = closed or inflector.frequency(words[end]) > _FUNCTION_WORD_FREQUENCY
            yield _Mention(row, start, end - start, key in names.by_key, len(before) - 1, gap, closed)
