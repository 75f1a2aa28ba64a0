"""What the constructions share: whether a phrase can be a term, and what a description says that it is."""

from dataclasses import dataclass

import numpy as np

from ontogrow.syntax.extraction.definitions.outline import Outline, Span

RARE = 2e-6  # The share of running text below which a word is a specialist's.
_RESTRICTED = "COMMA? ANY_PREP? [WHICH PARTICIPLE IF]"


@dataclass(frozen=True)
class Defining:
    term: Span
    kind: int | None  # The row of its head.
    pattern: str
    sentence: int | None = None  # A row of the defining sentence, if that is not the term's own.


def kind_at(outline: Outline, place: int) -> int | None:
    """The head of the description that starts at a place, looking through "a type of" and "one of"."""
    tree, words = outline.tree, outline.words
    share = outline.at(place, "THE? [NUM A EVERY PRON] OF DET?")
    if share and tree.word[outline.row(place + bool(outline.at(place, "THE")))] in words.one:
        place = share.end()
        if group := outline.at(place, "A NOUN OF"):  # "One of a group of molecules".
            place = group.end()
    found = outline.at(place, "(?: OPENING SORT OF )? OPENING (?P<kind> NOUN )")
    if not found:
        return None
    head = outline.row(_last_head(outline, place, found.start("kind")))
    empty = tree.lemma[head] in words.empty_nouns | words.sorts | words.standing_nouns
    return None if empty or _is_operand(outline, found.start("kind")) else head


def _is_operand(outline: Outline, noun: int) -> bool:
    """Whether the noun at a place opens a formula in words: "the change in price divided by the price"."""
    reach = outline.at(noun, "NOUN ASIDE? [^OF WHICH IF COMMA WHEREAS END]{0,5}")
    rows = np.arange(outline.row(noun), outline.row(reach.end() - 1 if reach else noun) + 1)
    following = f" {' '.join(outline.tree.word.take(rows))} "
    return any(f" {operator} " in following for operator in outline.words.operators)


def _last_head(outline: Outline, place: int, noun: int) -> int:
    """The place of the head, where the first noun is one of several modifiers after a single article.

    Such are "a general purpose, web-based interface" and "a network and security product".
    """
    tree = outline.tree
    later = outline.at(noun, "NP (?: (?P<comma> COMMA ) | AND ) NP (?! FINITE | COMMA [NP AND OR] )")
    if not later or outline.language.head_first or not outline.at(place, "A"):
        return noun
    phrase = outline.span(later.end() - 1)
    modified = phrase.first < phrase.head and not (later["comma"] and tree.pos[phrase.first] == "NOUN")
    return later.end() - 1 if modified and not outline.plural[phrase.head] else noun


def is_term(outline: Outline, span: Span) -> bool:
    """Whether a phrase could name a concept, unlike "the main reason" or "another example"."""
    lemma, words = outline.tree.lemma, outline.words
    alone = span.first == outline.chunks.last[span.head]
    empty = lemma[span.head] in words.empty_nouns | words.sorts | words.judging_nouns and alone
    pointing = lemma[span.first] in outline.language.others
    return not empty and not pointing


def is_remark(outline: Outline, place: int, term: Span) -> bool:
    """Whether the description at a place is an opinion: "a big problem for many owners"."""
    found = outline.at(place, "(?: THE? [NUM A PRON] OF )? OPENING (?P<noun> NOUN )")
    if not found:
        return False
    noun, words = outline.span(found.start("noun")), outline.words
    start = min(outline.row(place), noun.first)
    praised = outline.says(start, noun.last, words.judging_adjectives - {outline.tree.lemma[noun.head]})
    # "A primary key is a key that…" and "an encryption key" judge nothing.
    tree = outline.tree
    compound = noun.first < noun.head and tree.pos[noun.head - 1] in ("NOUN", "PROPN")
    judged = tree.lemma[noun.head] in words.judging_nouns - {tree.lemma[term.head]} and not compound
    restricted = outline.at(found.end(), f"(?: OF OPENING NOUN )? {_RESTRICTED}")
    return (judged and noun.first < noun.last) or ((praised or judged) and not restricted)
