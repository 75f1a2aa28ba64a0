"""Decides how each word is written in a phrase, what its lemma is, and whether it is a name."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ontogrow.syntax.languages.record import Language
from ontogrow.syntax.morphology import load_inflector
from ontogrow.syntax.tree import NONE, Labels, Mask, Tree

_NO_PLURAL = ("ss", "us", "is", "cs", "as")
_HYPHENATED = re.compile(r"\w{4,}-\w{4,}")


@dataclass(frozen=True)
class Spelling:
    form: Labels  # In lower case, unless the case belongs to the word: "pH", "WHO", "Parmesan".
    singular: Labels  # The form, with a noun or an agreeing adjective made singular.
    named: Mask


def spell(tree: Tree, language: Language) -> Spelling:
    """Also corrects the tree's lemmas, which become lower case."""
    named = _named(tree, language)
    form = tree.word.copy()
    shouted = tree.text.test(lambda text: text.isupper() and len(text) > 1, tree.capital)
    shouted &= (shouted[tree.before] | shouted[tree.after]) & ~named
    inner = tree.text.test(lambda text: text[1:] != text[1:].lower() and not text.istitle()) & ~shouted
    inner |= tree.text.test(lambda text: not text.replace("-", "").isalpha(), tree.capital)
    opening = (tree.sentence == tree.rows) | (tree.pos("PUNCT") & ~tree.separator)[tree.before]
    cased = inner | (tree.capital & ~shouted & (tree.pos("PROPN") | (tree.pos("ADJ") & ~opening)))
    form.put(cased, [text.replace("’", "'") for text in tree.text.take(cased)])

    inflector = load_inflector(language)
    given = tree.lemma
    tree.lemma = tree.word.copy()
    plural = tree.has("NNS", "NNPS", "Number=Plur") & ~named
    plural &= tree.pos("NOUN", "PROPN", "ADJ") if language.head_first else tree.pos("NOUN", "PROPN")
    if language.head_first:  # The models leave the number off some nouns.
        plural |= tree.pos("NOUN") & ~tree.has("Number=Sing") & ~tree.has("Number=Plur") & plural[tree.head]
    else:
        plural |= tree.word.test(
            lambda word: word.endswith("s") and word[-2:] not in _NO_PLURAL, tree.has("NN")
        )
    feminine = tree.has("Gender=Fem")
    for gender in (False, True):
        _derive(
            tree.lemma,
            plural & (feminine == gender),
            tree.word,
            given,
            lambda word, lemma, gender=gender: inflector.singular(word, lemma.lower(), gender),  # type: ignore[misc]
        )
    singular = form.copy()
    _derive(singular, plural, form, tree.lemma, _recase)
    if not language.head_first:  # The head of "starch-blocker" is "blocker".
        compound = tree.lemma.test(_HYPHENATED.fullmatch, tree.pos("NOUN"))
        _derive(tree.lemma, compound, tree.lemma, tree.lemma, lambda lemma, _: lemma.rpartition("-")[2])
    verbs = tree.pos("VERB", "AUX")
    _derive(
        tree.lemma, verbs, tree.word, given, lambda word, lemma: inflector.infinitive(word, lemma.lower())
    )
    if language.head_first:
        _derive(tree.lemma, tree.pos("ADJ", "DET"), tree.word, given, lambda _, lemma: lemma.lower())
    for contraction, preposition in language.contractions.items():
        tree.lemma.put(tree.word(contraction) & ~verbs, preposition)
    return Spelling(form, singular, named)


def _derive(target: Labels, mask: Mask, a: Labels, b: Labels, function: Callable[[str, str], str]) -> None:
    """Set `target` to `function(a, b)`, computed once for each distinct pair."""
    rows = np.flatnonzero(mask)
    _, first, inverse = np.unique(
        a.codes[rows] * len(b.values) + b.codes[rows], return_index=True, return_inverse=True
    )
    sample = rows[first]
    target.put(sample, list(map(function, a.take(sample), b.take(sample))))
    target.codes[rows] = target.codes[sample][inverse]


def _recase(form: str, lemma: str) -> str:
    if form.islower():
        return lemma
    return "".join(a if a.lower() == b else b for a, b in zip(form, lemma, strict=False)) + lemma[len(form) :]


def _named(tree: Tree, language: Language) -> Mask:
    """Proper nouns, less those that their own document uses as common nouns."""
    tree.pos.put(tree.pos("PROPN") & ~tree.capital, "NOUN")
    proper = tree.text.test(lambda text: not any(c.isdigit() or c in "+#" for c in text), tree.pos("PROPN"))
    _, document = np.unique(tree.doc, return_inverse=True)
    key = document * len(tree.word.values) + tree.word.codes
    alone = ~tree.capital[tree.before] & ~tree.capital[tree.after]
    opening = tree.sentence == tree.rows
    lower = proper & opening & alone & np.isin(key, key[tree.pos("NOUN") & ~tree.capital])
    tree.pos.put(lower, "NOUN")
    # "Ejection fraction (EF)" abbreviates a common noun.
    acronym = tree.text.test(lambda text: text.removesuffix("s").isupper(), proper)
    opened = tree.before[tree.before]
    defined = acronym & tree.word("(")[tree.before] & tree.word(")")[tree.after]
    defined &= (opened != NONE) & ~tree.capital[opened]
    return proper & ~lower & ~np.isin(key, key[defined]) & ~tree.instructive
