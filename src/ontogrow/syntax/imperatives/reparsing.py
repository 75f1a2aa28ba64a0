"""Parses imperatives again as statements, which the models know well.

"In a bowl, cream butter" is read as "In a bowl, you must take the butter": a subject and modal go in front, a
common verb stands in for each of the imperative's verbs, and the article left out by the writer is put back.
The new arcs then replace the old. Imperatives that the model had right are not touched.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
import polars as pl

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.imperatives.complements import redraw_complements
from ontogrow.syntax.imperatives.detection import Imperatives
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree
from ontogrow.syntax.scheme import build_tree

Parse = Callable[[Sequence[str]], pl.DataFrame]


def reparse_imperatives(tree: Tree, parse: Parse, language: Language) -> None:
    imperatives = Imperatives(tree, language)
    tree.instructive = imperatives.instructive
    bare = _bare_objects(tree, imperatives, language)
    telegraphic = tree.marked(imperatives.clause[bare])[imperatives.clause]
    rows = np.flatnonzero(np.isin(imperatives.clause, imperatives.clause[_misread(tree, imperatives, bare)]))
    if len(rows):
        pieces, shown, starts = _statements(tree, imperatives, rows, bare, language)
        again = build_tree(parse(pieces["text"].to_list()), pieces, language)
        _splice(tree, imperatives, rows, again, shown, starts)
    inflector = load_inflector(language.code)
    tree.pos.put(imperatives.verbs, "VERB")
    tree.features.put(imperatives.verbs, "VB|Mood=Imp")
    tree.lemma.put(
        imperatives.verbs,
        [inflector.imperative_of(word) or word for word in tree.word.take(imperatives.verbs)],
    )
    if not language.head_first:
        joined = tree.has("VB") & tree.dep("conj") & imperatives.verbs[tree.climb(tree.dep("conj"))]
        redraw_complements(
            tree, (imperatives.verbs | joined) & (imperatives.instructive | telegraphic), language
        )


def _bare_objects(tree: Tree, imperatives: Imperatives, language: Language) -> Mask:
    """The first word of each object that has no determiner."""
    particle = tree.word.among(language.particles)
    follows = imperatives.verbs[tree.before] | (
        particle[tree.before] & imperatives.verbs[tree.before[tree.before]]
    )
    lexical = tree.pos("NOUN", "PROPN", "ADJ", "VERB") & ~particle & ~imperatives.verbs
    follows &= ~tree.word.among(language.intransitives | language.causatives)[tree.before]
    follows &= ~(tree.has("VB") & tree.dep("xcomp", "ccomp"))
    follows &= ~(tree.has("VBG") & tree.word.among(language.catenatives)[tree.before])
    follows &= ~(tree.word.among(language.predicatives) & tree.pos("PUNCT", "ADP", "CCONJ")[tree.after])
    return follows & lexical & ~tree.word.among(language.vague | language.openers)


def _misread(tree: Tree, imperatives: Imperatives, bare: Mask) -> Mask:
    """Tokens that show their clause to be parsed as something other than an imperative."""
    inside = imperatives.clause[tree.previous(imperatives.main)] == imperatives.clause
    verb = tree.pos("VERB") & tree.dep("ROOT", "conj") & ~tree.has("VBD", "VBN", "Tense=Past")
    verb &= ~tree.governs(tree.dep("nsubj", "nsubj:pass"))
    expects = (bare | tree.pos("DET"))[tree.after]
    wrong = imperatives.verbs & (~verb | (expects & ~tree.governs(tree.dep("obj"))))
    split: Mask = inside & (tree.sentence == tree.rows)
    stray: Mask = inside & tree.dep("ccomp", "oprd", "dep") & ~tree.governs(tree.dep("mark"))
    return wrong | split | stray


def _statements(
    tree: Tree, imperatives: Imperatives, rows: Rows, bare: Mask, language: Language
) -> tuple[pl.DataFrame, Rows, Rows]:
    """The rewritten clauses as pieces of one text, the tokens shown in them, and where each starts."""
    clause = imperatives.clause
    # Numbers, adverbs and negators around the main verb would break the new sentence's word order.
    upcoming = tree.next(imperatives.main)
    comma = tree.next(tree.word(",") & ~tree.pos("ADV")[tree.before])
    hidden = (clause[upcoming] == clause) & ~tree.word(",") & ((comma == NONE) | (comma > upcoming))
    hidden |= imperatives.main[tree.before] & tree.word.among(language.negators)
    shown = rows[~hidden[rows]]

    subject, _, stand_in = language.imperative_frame.rpartition(" ")
    opening = np.append(True, clause[shown[1:]] != clause[shown[:-1]])
    inserted = np.full(len(shown), "", object)
    inserted[bare[shown]] = language.imperative_article
    inserted[imperatives.main[shown]] = subject.lower() + " "
    inserted[imperatives.main[shown] & opening] = subject + " "
    words = np.array(tree.text.take(shown), object)
    # A verb that the model knows stays, since it may take a clause: "let the dough rise".
    known = (imperatives.verbs & tree.has("VB"))[shown]
    words[imperatives.verbs[shown]] = stand_in
    words[known] = tree.word.take(shown[known])
    spaces = np.where(tree.space[shown] | imperatives.verbs[shown], " ", "").astype(object)
    parts = (inserted + words + spaces).tolist()
    offsets = np.cumsum([0, *map(len, parts)])
    bounds = np.append(np.flatnonzero(opening), len(shown)).tolist()
    texts = ["".join(parts[a:b]).rstrip() for a, b in pairwise(bounds)]
    pieces = pl.DataFrame(
        {"doc": np.zeros(len(texts), np.uint64), "offset": offsets[bounds[:-1]], "text": texts}
    )
    return pieces, shown, offsets[:-1] + [len(text) for text in inserted]


def _splice(tree: Tree, imperatives: Imperatives, rows: Rows, again: Tree, shown: Rows, starts: Rows) -> None:
    at = np.minimum(np.searchsorted(again.start[:NONE], starts), len(again.start) - 2)
    matched = again.start[at] == starts
    old, new = shown[matched], at[matched]
    origin = np.full(len(again.head), NONE)
    origin[new] = old

    main = np.full(len(tree.head), NONE)
    main[imperatives.clause[imperatives.main]] = np.flatnonzero(imperatives.main)
    main = main[imperatives.clause]
    tree.attach(rows, main, "advmod")
    for name in ("lemma", "pos", "features", "dep"):
        getattr(tree, name).put(old, getattr(again, name).take(new))
    head = origin[again.head[new]]
    tree.head[old] = np.where(head == NONE, main[old], head)
    tree.dep.put(old[head == NONE], "dep")
    roots = rows[imperatives.main[rows]]
    tree.head[roots] = NONE
    tree.dep.put(roots, "ROOT")

    # The clause now lies in one sentence, and a new one starts where the parser ran past a full stop.
    opens = tree.sentence == np.arange(len(tree.head))
    opens[rows] &= imperatives.clause[rows] == rows
    opens[rows] |= (imperatives.clause[rows] == rows) & tree.word.matches("[.!?]$")[tree.before[rows]]
    tree.sentence = np.maximum.accumulate(np.where(opens, np.arange(len(opens)), 0))
