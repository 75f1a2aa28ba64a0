"""Finds each noun with the modifiers beside it, from the order and the tags of the words."""

from dataclasses import dataclass

import numpy as np

from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree


@dataclass(frozen=True)
class Chunks:
    member: Mask
    head: Mask
    first: Rows  # For a head, the first token of its phrase.
    last: Rows


def find_quotes(tree: Tree) -> Mask:
    """Quotation marks. An apostrophe is one if it follows a space, or closes one that did."""
    apostrophe = tree.word("'")
    opens = (apostrophe & (tree.space[tree.before] | (tree.before == NONE))) | tree.word("‘")
    marks: Mask = tree.word(*'"“”«»`') | opens | (apostrophe & opens[tree.previous(apostrophe | opens)])
    return marks


def find_chunks(tree: Tree, language: Language, cue: Mask, naming: Mask, quote: Mask) -> Chunks:
    """`cue` marks the tokens that are in no phrase, and `naming` those of them that a name follows."""
    noun = _nouns(tree, language, naming, quote) & ~cue
    modifier = tree.pos("ADJ") | (tree.pos("VERB") & tree.dep("amod", "compound"))
    if language.head_first:
        member = noun | (modifier & ~cue)
        joins = ~(tree.pos("NOUN") & noun[tree.before] & tree.governs(tree.dep("det", "case")))
    else:
        # A participle straight after an article, or one that opens a sentence, modifies the noun after it.
        opens = tree.word.among(language.articles)[tree.before] | (tree.sentence == tree.rows)
        modifier |= tree.has("VBN", "VBG") & (opens | naming[tree.before]) & noun[tree.after]
        possessive = tree.has("POS") & noun[tree.before] & ~quote
        member = (
            noun | modifier | possessive | (tree.pos("NUM") & noun[tree.before] & noun[tree.after])
        ) & ~cue
        # A plural ends its phrase, unless it is a modifier, as in "sales tax".
        ends = tree.has("NNS") & ~tree.dep("compound", "nmod", "poss", "amod")
        joins = ~ends[tree.before] | possessive
    member[NONE] = False
    starts = member & ~(member[tree.before] & joins & (tree.sentence != tree.rows))
    run = np.cumsum(starts) - 1
    first = np.flatnonzero(starts)
    last = np.flatnonzero(member & (np.roll(starts, -1) | ~np.roll(member, -1)))

    nouns = np.flatnonzero(noun & member)
    nouns = nouns if language.head_first else nouns[::-1]
    runs, index = np.unique(run[nouns], return_index=True)
    heads = nouns[index]
    lowest, highest = tree.rows.copy(), tree.rows.copy()
    if language.head_first:
        highest[heads] = last[runs]
    else:
        lowest[heads] = first[runs]
    depth = np.zeros(len(member), np.intp)
    depth[first[runs]] += 1
    depth[highest[heads] + 1] -= 1
    return Chunks(np.cumsum(depth) > 0, tree.marked(heads), lowest, highest)


def _nouns(tree: Tree, language: Language, naming: Mask, quote: Mask) -> Mask:
    """Nouns, with the words that stand where only a noun can. The tagger often misses a rare term."""
    noun = tree.pos("NOUN", "PROPN", "X") & tree.text.matches(r"\p{L}")
    open_class = tree.pos("ADJ", "VERB", "INTJ", "ADV", "NUM") & tree.text.matches(r"\p{L}{3}")
    open_class &= ~tree.lemma.among(language.vague) & ~tree.has("JJR", "JJS", "WRB", "CD", "NumType=Card")

    opening = tree.previous(~(noun | tree.pos("ADJ") | quote))
    following = tree.next(~quote)
    named = (tree.word.among(language.articles)[opening] & ~tree.pos("ADV")) | naming[opening]
    closed = tree.word(".", "(", ")", ";")[following] | (tree.word(",")[following] & naming[opening])
    subject = ((opening < tree.sentence) | named) & tree.word.among(language.defining)[following]
    subject &= ~tree.pos("ADV") & ~tree.participle
    entry = (opening == NONE) & tree.word(":")[following] & (tree.previous(~quote) == NONE)
    entry |= quote[tree.before] & quote[tree.after]  # A word in quotation marks is spoken of.
    if language.head_first:
        # "On nomme rotor la partie", and the first word after the colon of a glossary line.
        entry |= naming[tree.before] & tree.word.among(language.articles)[tree.after]
        entry |= (
            tree.word(":")[tree.before] & ~tree.word.among(language.articles)[tree.after] & ~tree.pos("ADV")
        )
    label = naming[opening] | ~noun[tree.before] | ~tree.pos("VERB")
    missed: Mask = open_class & ((named & closed & label) | subject | entry)
    return noun | missed
