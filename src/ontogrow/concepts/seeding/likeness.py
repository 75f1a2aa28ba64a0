"""How alike two classes are, in several views, and what the wording of one says of the other."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer, TfidfVectorizer

from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.readings import look_up
from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.languages.heads import head_phrases
from ontogrow.languages.inflection import stems
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.vectors import Floats, unit

_WORD = re.compile(r"[^\W_]+")
_MIN_ENDING = 5  # Letters.
_STEP_UP = 0.8  # How much less a wordnet hypernym says for each link on the way to it.


class Described(NamedTuple):
    """What is known of a class, apart from its place."""

    names: Sequence[str]  # Its label, then its synonyms.
    definition: str = ""  # The seed's or a glossary's.
    kinds: Sequence[str] = ()  # What the documents say that it is.
    passages: Sequence[str] = ()  # Sentences that introduce it.


class Likeness:
    """Each measure is a product of two rows: that of the class to place, and that of a possible parent."""

    def __init__(self, classes: Sequence[Described], lexicon: Lexicon) -> None:
        lang, texts = lexicon.lang, [each.names[0].lower() for each in classes]
        words = [text.replace("-", " ").split() or [text] for text in texts]
        phrases = [head_phrases(text, lang) for text in texts]
        names = [each.names for each in classes]
        keys = spelling_keys([text for row in (*names, *words, *phrases) for text in row], lang)
        spelled = TfidfVectorizer(analyzer=list).fit_transform(
            [[keys[word] for word in row] for row in words]
        )
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)
        heads = [(row or [text])[-1] for row, text in zip(phrases, texts, strict=True)]
        senses, above = zip(*(_senses(text, lexicon.wordnet) for text in texts), strict=True)
        views = {
            "meaning": lexicon.embedder.embed(texts),
            "head": lexicon.embedder.embed(heads),
            "words": spelled,
            "letters": letters.fit_transform(texts),
            "kinds": _weighted(
                _matrices([own | higher for own, higher in zip(senses, above, strict=True)])[0]
            ),
        }
        self._factors: dict[str, tuple[Any, Any]] = {name: (view, view) for name, view in views.items()}
        self._factors |= {
            "contains": (spelled > 0, spelled.power(2)),
            "is contained": (spelled.power(2), spelled > 0),
            # A word may hold its head too, as "leukodystrophy" holds "dystrophy".
            "ending": _matrices(
                [
                    {keys[row[-1]][start:]: 1.0 for start in range(1, len(keys[row[-1]]) - _MIN_ENDING + 1)}
                    for row in words
                ],
                [{keys[own[0]]: 1.0} for own in names],
            ),
            "head noun": _matrices(
                [{keys[phrase]: 1 / place for place, phrase in enumerate(row, 1)} for row in phrases],
                [{keys[name]: 1.0 for name in own} for own in names],
            ),
            "wordnet": _matrices(above, senses),
        }
        described = _descriptions(classes, lang)
        if any(each.kinds for each in classes):
            described["stated kinds mean"] = (
                _meanings([each.kinds for each in classes], lexicon),
                views["meaning"],
            )
        self._factors |= described
        # The measures under which a class's children speak for it.
        self.views = (*views, *(name for name in described if name.endswith(("resemble", "mean"))))

    def to(self, columns: Any) -> Callable[[Any], dict[str, Floats]]:
        """A function that gives every measure, from some rows' classes to these."""
        rights = {name: right[columns].T for name, (_, right) in self._factors.items()}
        rights |= {name: right.tocsr() for name, right in rights.items() if sparse.issparse(right)}
        return lambda rows: {name: _dense(self._factors[name][0][rows] @ rights[name]) for name in rights}


def _descriptions(classes: Sequence[Described], lang: str) -> dict[str, Any]:
    """How far a class's descriptions name the other class, and resemble its label and definition."""

    def shares(texts: Sequence[str]) -> dict[str, float]:
        counts = Counter(stem for text in texts for stem in set(stems(_WORD.findall(text.lower()), lang)))
        return {stem: (count / len(texts)) ** 0.5 for stem, count in counts.items()}

    sources: dict[str, list[Sequence[str]]] = {
        "definitions": [[each.definition] if each.definition else [] for each in classes],
        "stated kinds": [each.kinds for each in classes],
        "passages": [each.passages for each in classes],
    }
    sources = {name: texts for name, texts in sources.items() if any(texts)}
    if not sources:
        return {}
    labels, defined, *said = _matrices(
        [shares(each.names[:1]) for each in classes],
        [shares([f"{each.names[0]} {each.definition}"]) for each in classes],
        *([shares(own) for own in texts] for texts in sources.values()),
    )
    weigh = TfidfTransformer().fit(defined).transform
    factors = {}
    for name, words in zip(sources, said, strict=True):
        factors[f"{name} name"] = words, weigh(labels).power(2)
        factors[f"{name} resemble"] = weigh(words), weigh(defined)
    return factors


def _meanings(texts: Sequence[Sequence[str]], lexicon: Lexicon) -> Floats:
    """The mean direction of each list of texts, or zero for an empty one."""
    vectors = lexicon.embedder.embed([text for own in texts for text in own])
    sums = np.zeros((len(texts), vectors.shape[1]), np.float32)
    np.add.at(sums, np.repeat(np.arange(len(texts)), [len(own) for own in texts]), vectors)
    return unit(sums)


def _senses(label: str, wordnet: Wordnet | None) -> tuple[dict[int, float], ...]:
    """The label's own senses, and those above it. An unlisted label lies under its longest listed head."""
    if wordnet is None:
        return {}, {}
    (phrase, roots), above = look_up(Node(label), wordnet), defaultdict[int, float](float)
    total = sum(root**2 for root in roots.values())  # The look-up flattens the priors by a square root.
    senses = {synset: root**2 / total for synset, root in roots.items()}
    for synset, weight in senses.items():
        levels = wordnet.ancestors(synset) | ({} if phrase == label else {synset: 0})
        for higher, level in levels.items():
            above[higher] += weight * _STEP_UP ** max(level - 1, 0)
    return senses if phrase == label else {}, dict(above)


def _dense(matrix: Any) -> Floats:
    return np.asarray(matrix.toarray() if sparse.issparse(matrix) else matrix, np.float32)


def _weighted(matrix: Any) -> Any:
    return TfidfTransformer().fit_transform(matrix)


def _matrices(*tables: Sequence[dict[Any, float]]) -> Any:
    """A sparse matrix for each list of rows, all with the same columns."""
    rows = [row for table in tables for row in table]
    matrix = DictVectorizer(dtype=np.float32).fit_transform(rows)
    matrix = matrix if matrix.shape[1] else sparse.csr_array((len(rows), 1), dtype=np.float32)
    size = len(tables[0])
    return tuple(matrix[start : start + size] for start in range(0, len(rows), size))
