"""Decides how each word is written in a phrase, and what its lemma is."""

import re
from dataclasses import dataclass
from functools import partial

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.names import attach_designators, find_names
from ontogrow.syntax.parses import Labels, Mask, Tree

STOPPED = r"\p{Ll}\p{Lu}\.$"  # The tokenizer leaves the full stop on "pH."
_INNER_CAPITAL = r"[^-'’]\p{Lu}|\d-\p{Lu}|^\p{Lu}\w*[\d+#]|\p{Lu}\.\p{Lu}"
_HYPHENATED = re.compile(r"\w{4,}-\w{5,}")


@dataclass(frozen=True)
class Spelling:
    form: Labels  # In lower case, unless the case belongs to the word: "pH", "WHO", "Parmesan".
    singular: Labels  # The form, with a noun or an agreeing adjective made singular.
    named: Mask
    designator: Mask  # The "C" of "vitamin C".


def spell(tree: Tree, language: Language) -> Spelling:
    """Also corrects the tree's lemmas, which become lower case."""
    designator = attach_designators(tree)
    named, kinds = find_names(tree, language, designator)
    form = _forms(tree, named)
    inflector = load_inflector(language.code)
    given, lemma = tree.lemma, tree.word.copy()

    invariable = form.matches(r"\p{Lu}S$|^\p{Ll}{2,}\p{Lu}\p{Ll}")  # "CoreDNS", "maxRetries".
    plural = _plurals(tree, language) & ~named & ~invariable
    feminine = tree.has("Gender=Fem")
    lemma.derive(plural & feminine, partial(inflector.singular, feminine=True), tree.word, given)
    lemma.derive(plural & ~feminine, partial(inflector.singular, feminine=False), tree.word, given)
    lemma.derive(kinds & ~plural, lambda word, _: word.removesuffix("s"), tree.word, tree.word)
    singular = form.copy()
    singular.derive(plural | kinds, _recase, form, lemma)

    if language.head_first:
        lemma.derive(tree.pos("ADJ", "DET"), lambda _, masculine: masculine.lower(), tree.word, given)
    else:  # The head of "starch-blocker" is "blocker".
        compound = lemma.test(_HYPHENATED.fullmatch, tree.pos("NOUN"))
        lemma.derive(compound, lambda whole, _: whole.rpartition("-")[2], lemma, lemma)
    verbs = tree.pos("VERB", "AUX")
    uninflected = tree.pos("VERB") & tree.has("VB", "VBP", "VerbForm=Inf")
    uninflected = tree.word.test(lambda word: word.endswith(language.morphology.infinitive), uninflected)
    lemma.derive(verbs & ~uninflected, inflector.infinitive, tree.word, given)
    contracted = tree.word.among(language.contractions) & ~verbs
    lemma.derive(contracted, lambda word, _: language.contractions[word], tree.word, tree.word)
    for labels in (form, singular, lemma):
        labels.derive(
            tree.text.matches(STOPPED) | designator, lambda text, _: text.removesuffix("."), labels, labels
        )
    tree.lemma = lemma
    return Spelling(form, singular, named, designator)


def _forms(tree: Tree, named: Mask) -> Labels:
    upper = tree.text.matches(r"^\p{Lu}[\p{Lu}'’-]+$")
    long = upper & tree.text.matches(".{5}")
    # Two short words in capitals are acronyms, as in "IBM DB2" and "CPU API". A longer run is emphasis.
    emphatic = (upper & upper[tree.before] & upper[tree.after]) | long
    beside = (upper[tree.before] | upper[tree.after]) & emphatic
    shouted = upper & (beside | beside[tree.before] | beside[tree.after]) & ~named
    opening = (tree.sentence == tree.rows) | (tree.pos("PUNCT") & ~tree.separator)[tree.before]
    proper = tree.capital & (tree.pos("PROPN") | (tree.pos("ADJ") & ~opening))
    letter = tree.text.matches(r"^\p{Lu}(-\p{L}|\.?$)") & tree.pos("NOUN", "ADJ")  # "T cell", "O-ring".
    cased = (tree.text.matches(_INNER_CAPITAL) | proper | letter) & ~shouted
    form = tree.word.copy()
    form.derive(cased, lambda text, _: text.replace("’", "'"), tree.text, tree.text)
    return form


def _plurals(tree: Tree, language: Language) -> Mask:
    """Plural nouns and agreeing adjectives, with those whose number the model missed."""
    number = tree.has("NNS", "NNPS", "Number=Plur")
    plural = number & tree.pos("NOUN", "PROPN")
    if not language.head_first:
        return plural | (tree.has("NN") & tree.word.matches(r"[^suica]s$"))
    plural |= tree.pos("NOUN") & tree.governs(number & tree.dep("det", "det:poss", "case", "nummod"))
    agrees = tree.dep("conj", "amod") & plural[tree.head] & ~tree.has("Number=Sing")
    adjective = tree.pos("ADJ") | (tree.pos("VERB") & tree.participle)
    agrees |= adjective & plural[tree.before] & (~tree.has("Number=Sing") | tree.word.matches("[^i]s$"))
    return plural | (adjective & number) | ((tree.pos("NOUN") | adjective) & agrees)


def _recase(form: str, lemma: str) -> str:
    if form.islower():
        return lemma
    shared = (a if a.lower() == b else b for a, b in zip(form, lemma, strict=False))
    return "".join(shared) + lemma[len(form) :]
