"""Term candidates: every span of words that a noun-phrase grammar admits, counted by document.

Basili, Pazienza and Zanzotto (2002) take candidates from a noun-phrase grammar. Ours is a regular
expression over the letters of `word_classes`, and keeps nested spans ("wind turbine" in "wind turbine
blade"). We add lone adjectives, verbs and adverbs, which terminologists list too.
"""

import re

import numpy as np
import polars as pl

from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.spelling import Spelling
from ontogrow.syntax.extraction.word_classes import Words
from ontogrow.syntax.parses import Labels, Mask, Rows, Tree

CANDIDATES = pl.Schema(
    {
        "doc": pl.UInt64,
        "form": pl.String,  # As written, in lower case unless the case is its own.
        "shape": pl.String,  # One word class for each word.
        "lemma": pl.String,  # A noun phrase in the singular; the lemma of any other word.
        "head": pl.String,
        "count": pl.UInt32,
        "whole": pl.UInt32,  # Occurrences that no modifier extends.
        "heading": pl.UInt32,  # Those that are a noun and modify no other noun.
        "determined": pl.UInt32,  # Those of them that follow a determiner, as only nouns do.
        "continued": pl.UInt32,  # Those that a preposition, number or clause goes on from.
        "graded": pl.UInt32,  # Those in an adjective's place: "very soft", "is soft", "until soft".
        "named": pl.UInt32,  # Those whose head is part of a name.
        "plural": pl.UInt32,
        "indefinite": pl.UInt32,  # Those after an indefinite article.
        "definite": pl.UInt32,  # Those after a definite article.
        "subject": pl.UInt32,  # Those that are whole, and the subject of a verb.
        "numeric": pl.UInt32,  # Those in a sentence with a figure, as worked examples are.
        "narrated": pl.UInt32,  # Those in a sentence with a past tense, as anecdotes are.
        "opening": pl.UInt32,  # Those that open a sentence, where a capital says nothing.
    }
)
TALLIES = tuple(name for name, kind in CANDIDATES.items() if kind == pl.UInt32)

_MAX_WORDS = 7
_GOES_ON = ["ADP", "NUM", "SCONJ", "PART", "PRON", "DET"]
_COMPOUND = "([NAEG]|N[Ls])*NL?"
_HEAD_LAST = f"(R[AE])?{_COMPOUND}(pd?{_COMPOUND})?|A?NoN|[NA]G|N+A"
_HEAD_FIRST = "A?NL?(R?[AE]|N)*((pd?|q)A?NL?(R?[AE]|N)*)*"


def candidates(tree: Tree, spelling: Spelling, language: Language) -> pl.DataFrame:
    """The CANDIDATES of a corrected tree."""
    words = Words(tree, spelling, language)
    shape, first, last = _spans(words, language)
    to_core = "^[^pq]+" if language.head_first else "^[NA]G$|^[^po]*N|^."
    # The core ends the part that is made singular.
    core = first + shape.str.extract(to_core, 0).str.len_bytes().to_numpy() - 1
    head = first + shape.str.find("N").fill_null(0).to_numpy() if language.head_first else core

    forms, singulars = words.form.series(tree.rows), words.singular.series(tree.rows)
    text = _RunningText(forms, words.spaced)
    if language.head_first:
        single = _RunningText(singulars, words.spaced)
        singular = single.cut(single.starts[first], single.ends[core])
    else:
        singular = text.cut(text.starts[first], text.starts[core]) + singulars.gather(core)
    phrase = singular + text.cut(text.ends[core], text.ends[last])
    nominal = ~shape.is_in(list("AEGVR"))
    spans = {
        "doc": tree.doc[first],
        "form": text.cut(text.starts[first], text.ends[last]),
        "shape": shape,
        "lemma": phrase.zip_with(nominal, tree.lemma.series(first)),
        "head": tree.lemma.series(head),
    }

    left, right = (mask[rows] for mask, rows in zip(words.modified(), (first, last), strict=True))
    heading = ~(left if language.head_first else right) & nominal.to_numpy()
    before, pos, kind = words.before, tree.pos, words.kind
    indefinite = tree.word.among(language.indefinites)
    inside = words.is_word | pos("NUM", "ADP") | tree.word(",", "(")
    tallies = {
        "count": np.ones(len(first), np.bool_),
        "whole": ~left & ~right,
        "heading": heading,
        "determined": heading & (pos("DET") | (pos("ADJ") & pos("DET")[before]))[before[first]],
        "continued": pos(*_GOES_ON)[words.after[last]],
        "graded": pos("ADV", "AUX", "SCONJ")[before[first]],
        "named": words.named[head],
        "plural": (forms != singulars).to_numpy()[head],
        "indefinite": heading & (kind("d") & indefinite)[before[first]],
        "definite": heading & ((kind("d") & ~indefinite) | kind("q"))[before[first]],
        "subject": ~left & ~right & tree.dep.matches("^nsubj")[head],
        "numeric": tree.in_sentence_with(tree.word.matches(r"^\W?\d"))[first],
        "narrated": tree.in_sentence_with(tree.features.matches("VBD|Tense=(Past|Imp).*VerbForm=Fin"))[first],
        "opening": ~inside[before[first]],
    }
    return pl.DataFrame(spans | tallies).group_by(list(spans), maintain_order=True).sum().cast(CANDIDATES)


class _RunningText:
    """Words written one after another, so that any span of them is a slice."""

    def __init__(self, words: pl.Series, spaced: Mask) -> None:
        sizes = words.str.len_bytes().to_numpy().astype(np.intp)
        self.ends: Rows = (sizes + spaced).cumsum() - spaced
        self.starts: Rows = self.ends - sizes
        gaps = pl.Series(["", " "]).gather(spaced.astype(np.uint32))
        self._bytes = (words + gaps).str.join("").cast(pl.Binary)

    def cut(self, starts: Rows, ends: Rows) -> pl.Series:
        spans = pl.lit(self._bytes).first().bin.slice(pl.Series(starts), pl.Series(ends - starts))
        return pl.select(spans.cast(pl.String)).to_series()


def _spans(words: Words, language: Language) -> tuple[pl.Series, Rows, Rows]:
    """The shape and the first and last word of each span that the grammar admits."""
    grammar = re.compile(_HEAD_FIRST if language.head_first else _HEAD_LAST)
    kind, shape = words.kind, words.kind.copy()  # That of the span which starts at each word.
    last = np.arange(len(kind.codes))
    lone = np.flatnonzero(kind(*"NAEGVR"))
    spans = [(shape.series(lone), lone, lone)]
    growing, extends = kind(*"NAEGR"), kind(*"NAEGRpqdoLs")
    for _ in range(_MAX_WORDS - 1):
        last = words.after[last]
        growing &= extends[last]
        shape.derive(growing, str.__add__, shape, Labels(kind.values, kind.codes[last]))
        first = np.flatnonzero(shape.test(grammar.fullmatch, growing))
        spans.append((shape.series(first), first, last[first]))
    shapes, firsts, lasts = zip(*spans, strict=True)
    return pl.concat(shapes), np.concatenate(firsts), np.concatenate(lasts)
