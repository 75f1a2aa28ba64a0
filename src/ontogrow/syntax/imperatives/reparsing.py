"""Parses orders again as statements, which the models know well.

"In a bowl, cream butter" is read as "In a bowl, you must take the butter": a subject and modal go in front,
a common verb stands in for each of the order's verbs, and the article left out by the writer is put back.
The new arcs then replace the old. Orders that the model had right are not touched.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
import polars as pl

from ontogrow.languages.record import Language
from ontogrow.syntax.imperatives.complements import redraw_steps
from ontogrow.syntax.imperatives.detection import Orders
from ontogrow.syntax.morphology import load_inflector
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree
from ontogrow.syntax.scheme import build_tree

Parse = Callable[[Sequence[str]], pl.DataFrame]


def reparse_orders(tree: Tree, parse: Parse, language: Language) -> None:
    orders = Orders(tree, language)
    tree.instructive = orders.instructive
    bare = _bare_objects(tree, orders, language)
    telegraphic = tree.marked(orders.clause[bare])[orders.clause]
    rows = np.flatnonzero(np.isin(orders.clause, orders.clause[_misread(tree, orders, bare)]))
    if len(rows):
        pieces, shown, starts = _statements(tree, orders, rows, bare, language)
        again = build_tree(parse(pieces["text"].to_list()), pieces, language)
        _splice(tree, orders, rows, again, shown, starts)
    inflector = load_inflector(language)
    tree.pos.put(orders.verbs, "VERB")
    tree.features.put(orders.verbs, "VB|Mood=Imp")
    tree.lemma.put(orders.verbs, [inflector.ordered(word) or word for word in tree.word.take(orders.verbs)])
    if not language.head_first:
        joined = tree.has("VB") & tree.dep("conj") & orders.verbs[tree.climb(tree.dep("conj"))]
        redraw_steps(tree, (orders.verbs | joined) & (orders.instructive | telegraphic), language)


def _bare_objects(tree: Tree, orders: Orders, language: Language) -> Mask:
    """The first word of each object that has no determiner."""
    particle = tree.word.among(language.particles)
    follows = orders.verbs[tree.before] | (particle[tree.before] & orders.verbs[tree.before[tree.before]])
    lexical = tree.pos("NOUN", "PROPN", "ADJ", "VERB") & ~particle & ~orders.verbs
    follows &= ~tree.word.among(language.intransitives | language.causatives)[tree.before]
    follows &= ~(tree.has("VB") & tree.dep("xcomp", "ccomp"))
    follows &= ~(tree.has("VBG") & tree.word.among(language.catenatives)[tree.before])
    follows &= ~(tree.word.among(language.predicatives) & tree.pos("PUNCT", "ADP", "CCONJ")[tree.after])
    return follows & lexical & ~tree.word.among(language.vague | language.openers)


def _misread(tree: Tree, orders: Orders, bare: Mask) -> Mask:
    """Tokens that show their clause to be parsed as something other than an order."""
    inside = orders.clause[tree.previous(orders.main)] == orders.clause
    verb = tree.pos("VERB") & tree.dep("ROOT", "conj") & ~tree.has("VBD", "VBN", "Tense=Past")
    verb &= ~tree.governs(tree.dep("nsubj", "nsubj:pass"))
    expects = (bare | tree.pos("DET"))[tree.after]
    wrong = orders.verbs & (~verb | (expects & ~tree.governs(tree.dep("obj"))))
    split: Mask = inside & (tree.sentence == tree.rows)
    stray: Mask = inside & tree.dep("ccomp", "oprd", "dep") & ~tree.governs(tree.dep("mark"))
    return wrong | split | stray


def _statements(
    tree: Tree, orders: Orders, rows: Rows, bare: Mask, language: Language
) -> tuple[pl.DataFrame, Rows, Rows]:
    """The rewritten clauses as pieces of one text, the tokens shown in them, and where each starts."""
    clause = orders.clause
    # Numbers, adverbs and negators around the main verb would break the new sentence's word order.
    upcoming = tree.next(orders.main)
    comma = tree.next(tree.word(",") & ~tree.pos("ADV")[tree.before])
    hidden = (clause[upcoming] == clause) & ~tree.word(",") & ((comma == NONE) | (comma > upcoming))
    hidden |= orders.main[tree.before] & tree.word.among(language.negators)
    shown = rows[~hidden[rows]]

    subject, _, stand_in = language.order_frame.rpartition(" ")
    opening = np.append(True, clause[shown[1:]] != clause[shown[:-1]])
    inserted = np.full(len(shown), "", object)
    inserted[bare[shown]] = language.order_article
    inserted[orders.main[shown]] = subject.lower() + " "
    inserted[orders.main[shown] & opening] = subject + " "
    words = np.array(tree.text.take(shown), object)
    # A verb that the model knows stays, since it may take a clause: "let the dough rise".
    known = (orders.verbs & tree.has("VB"))[shown]
    words[orders.verbs[shown]] = stand_in
    words[known] = tree.word.take(shown[known])
    spaces = np.where(tree.space[shown] | orders.verbs[shown], " ", "").astype(object)
    parts = (inserted + words + spaces).tolist()
    offsets = np.cumsum([0, *map(len, parts)])
    bounds = np.append(np.flatnonzero(opening), len(shown)).tolist()
    texts = ["".join(parts[a:b]).rstrip() for a, b in pairwise(bounds)]
    pieces = pl.DataFrame(
        {"doc": np.zeros(len(texts), np.uint64), "offset": offsets[bounds[:-1]], "text": texts}
    )
    return pieces, shown, offsets[:-1] + [len(text) for text in inserted]


def _splice(tree: Tree, orders: Orders, rows: Rows, again: Tree, shown: Rows, starts: Rows) -> None:
    at = np.minimum(np.searchsorted(again.start[:NONE], starts), len(again.start) - 2)
    matched = again.start[at] == starts
    old, new = shown[matched], at[matched]
    origin = np.full(len(again.head), NONE)
    origin[new] = old

    main = np.full(len(tree.head), NONE)
    main[orders.clause[orders.main]] = np.flatnonzero(orders.main)
    main = main[orders.clause]
    tree.attach(rows, main, "advmod")
    for name in ("lemma", "pos", "features", "dep"):
        getattr(tree, name).put(old, getattr(again, name).take(new))
    head = origin[again.head[new]]
    tree.head[old] = np.where(head == NONE, main[old], head)
    tree.dep.put(old[head == NONE], "dep")
    roots = rows[orders.main[rows]]
    tree.head[roots] = NONE
    tree.dep.put(roots, "ROOT")

    # The clause now lies in one sentence, and a new one starts where the parser ran past a full stop.
    opens = tree.sentence == np.arange(len(tree.head))
    opens[rows] &= orders.clause[rows] == rows
    opens[rows] |= (orders.clause[rows] == rows) & tree.word.matches("[.!?]$")[tree.before[rows]]
    tree.sentence = np.maximum.accumulate(np.where(opens, np.arange(len(opens)), 0))
