"""Turns the parser's token table into a `Tree`, in one scheme for all languages.

White space is dropped, a hyphenated word becomes one token, and the ClearNLP labels of the English model
become those of Universal Dependencies: a preposition hangs from its noun.
"""

import numpy as np
import polars as pl

from ontogrow.languages.record import Language
from ontogrow.syntax.parses import NONE, Labels, Mask, Rows, Tree

_RENAMED = {
    "dobj": "obj",
    "dative": "iobj",
    "nsubjpass": "nsubj:pass",
    "auxpass": "aux:pass",
    "aux:tense": "aux",
    "relcl": "acl:relcl",
    "neg": "advmod",
    "npadvmod": "obl",
    "obl:arg": "obl",
    "obl:mod": "obl",
    "flat:name": "flat",
    "flat:foreign": "flat",
}


def build_tree(tokens: pl.DataFrame, pieces: pl.DataFrame, language: Language) -> Tree:
    """`tokens` is the parser's table for the texts of `pieces`."""
    blank = pl.Series([""])

    def strings(column: pl.Expr) -> Labels:
        return Labels.of(tokens.select(column.fill_null("")).to_series().append(blank))

    def numbers(column: pl.Series) -> Rows:
        return np.append(column.to_numpy().astype(np.intp), NONE)

    text = strings(pl.col("text").cast(pl.String))
    piece = numbers(tokens["piece"])
    start = numbers(tokens["start"]) + numbers(pieces["offset"])[piece]
    end = start + np.array([len(value) for value in text.values])[text.codes]
    head = numbers(tokens["head"])
    head[head == np.arange(len(head))] = NONE
    lemma = strings(pl.col("lemma").cast(pl.String))
    pos = strings(pl.col("pos").cast(pl.String))
    features = strings(pl.concat_str("tag", "morph", separator="|", ignore_nulls=True))
    dep = strings(pl.col("dep").cast(pl.String))

    visible = text.matches(r"[^\s\x1c-\x1f]")
    visible[NONE] = True
    first, last, leader, row = _words(text, piece, start, end, head, visible, language)
    for at in np.flatnonzero(last > first).tolist():
        stem = "".join(text.take(np.arange(first[at], last[at])))
        lemma.put(leader[at : at + 1], stem + lemma[last[at]])
        text.put(leader[at : at + 1], stem + text[last[at]])
    for labels in (text, lemma, pos, features, dep):
        labels.codes = labels.codes[leader]
    lowered = Labels.of(pl.Series(text.values).str.to_lowercase().str.replace_all("’", "'"))
    sentence = numbers(tokens["sentence"])[first]
    opens = np.append(True, sentence[1:] != sentence[:-1])
    # What follows a colon in lower case goes on with the sentence, whatever the parser says.
    opens[1:] &= ~(text(":")[:-1] & text.matches(r"^\p{Ll}")[1:] & (np.diff(piece[first]) == 0))
    tree = Tree(
        doc=np.append(pieces["doc"].to_numpy(), np.uint64(0))[piece[first]],
        piece=piece[first],
        sentence=np.maximum.accumulate(np.where(opens, np.arange(len(first)), 0)),
        start=start[first],
        end=end[last],
        head=row[head[leader]],
        text=text,
        word=Labels(lowered.values, lowered.codes[text.codes]),
        lemma=lemma,
        pos=pos,
        features=features,
        dep=dep,
        instructive=np.zeros(len(first), np.bool_),
    )
    _rename(tree, language)
    tree.pos.put(tree.word.among(language.adverbs), "ADV")
    return tree


def _words(
    text: Labels, piece: Rows, start: Rows, end: Rows, head: Rows, visible: Mask, language: Language
) -> tuple[Rows, Rows, Rows, Rows]:
    """Each word's first, last and governing token, and each token's word."""
    touches = (np.roll(end, 1) == start) & (np.roll(piece, 1) == piece)
    hyphen = text("-", "‐", "‑") & touches & np.roll(touches, -1)
    hyphen &= np.roll(text.test(lambda s: s[-1:].isalnum(), np.roll(hyphen, -1)), 1)
    hyphen &= np.roll(
        text.test(lambda s: s[:1].isalnum() and s not in language.object_pronouns, np.roll(hyphen, 1)), -1
    )
    # A sign ends the word before it, as in "C#" and "Na+", unless it joins two: "a+b", "page#top".
    sign = text("+", "++", "#") & touches
    sign &= ~np.roll(text.test(lambda s: s[:1].isalnum(), np.roll(sign, 1)) & touches, -1)
    sign &= np.roll(text.test(lambda s: s[-1:].isalnum() or s == "+", np.roll(sign, -1)), 1)
    joined = hyphen | np.roll(hyphen, 1) | sign
    first = np.flatnonzero(visible & ~joined)
    last = np.flatnonzero(visible & ~np.roll(joined, -1))
    row = np.where(visible, np.cumsum(visible & ~joined) - 1, NONE)
    row[NONE] = NONE
    leader = last.copy()
    outward = np.flatnonzero((row[head] != row) & (joined | np.roll(joined, -1)) & ~hyphen & visible)
    np.maximum.at(leader, row[outward], len(row) + outward)  # The last token that is governed from outside.
    return first, last, leader % len(row), row


def _rename(tree: Tree, language: Language) -> None:
    for old, new in _RENAMED.items():
        tree.dep.put(tree.dep(old), new)
    particle = tree.dep("prt") & tree.word.among(language.particles)
    tree.attach(tree.dep("pobj") & particle[tree.head], tree.head[tree.head], "obj")
    noun = tree.child(tree.dep("pobj"))
    # In "because of rain" and "out of the oven" one preposition governs another.
    outer = np.flatnonzero(tree.dep("prep") & tree.dep("prep")[tree.head] & (noun[tree.head] == NONE))
    outer = outer[(tree.head[outer] == outer - 1) & (noun[outer] != NONE)]
    noun[outer - 1], noun[outer] = noun[outer], NONE
    tree.dep.put(outer, "fixed")

    preposition = (noun != NONE) & tree.dep("prep", "agent", "iobj", "conj", "pcomp")
    rows = np.flatnonzero(preposition)
    top = tree.climb(tree.dep("conj") & tree.pos("ADP"))[rows]  # "At home and at work".
    governor, agent = tree.head[top], tree.dep("agent")[top]
    nominal = tree.pos("NOUN", "PROPN", "PRON", "NUM", "DET")[governor]
    tree.head[noun[rows]] = governor
    tree.dep.put(noun[rows], "obl")
    tree.dep.put(noun[rows[nominal]], "nmod")
    tree.dep.put(noun[rows[agent]], "obl:agent")
    tree.attach(rows, noun, "case")
