"""How alike two labels are, in several views, and what one label's wording says of another."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfVectorizer

from ontogrow.concepts.evidence.profiles import Profiles
from ontogrow.concepts.evidence.senses import Reading, kind_vectors, read_labels
from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.languages.heads import head_phrases
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.vectors import Floats

_READ_TOGETHER = 6000


class Likeness:
    """Each measure is a product of two rows. `names` holds a label, then its synonyms."""

    def __init__(self, names: Sequence[Sequence[str]], lexicon: Lexicon) -> None:
        lang, texts = lexicon.lang, [own[0].lower() for own in names]
        vectors = lexicon.embedder.embed(texts)
        self.readings = readings = _read(texts, vectors, lexicon)
        words = [text.replace("-", " ").split() or [text] for text in texts]
        phrases = [head_phrases(text, lang) for text in texts]
        keys = spelling_keys([text for row in (*names, *words, *phrases) for text in row], lang)
        stems = TfidfVectorizer(analyzer=list).fit_transform([[keys[word] for word in row] for row in words])
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)
        heads = [(row or [text])[-1] for row, text in zip(phrases, texts, strict=True)]
        views = {
            "meaning": vectors,
            "head": lexicon.embedder.embed(heads),
            "words": stems,
            "letters": letters.fit_transform(texts),
            "kinds": kind_vectors(readings),
        }
        self.views = tuple(views)  # The symmetric measures.
        self._factors: dict[str, tuple[Any, Any]] = {name: (view, view) for name, view in views.items()}
        self._factors |= {
            "contains": (stems > 0, stems.power(2)),
            "head noun": _paired(
                [{keys[phrase]: 1 / place for place, phrase in enumerate(row, 1)} for row in phrases],
                [{keys[name]: 1.0 for name in own} for own in names],
            ),
            "wordnet": _paired([r.above for r in readings], [r.senses for r in readings]),
        }

    def to(self, columns: Any) -> Callable[[Any], dict[str, Floats]]:
        """A function that gives every measure, from some rows' labels to these."""
        rights = {name: right[columns].T for name, (_, right) in self._factors.items()}
        rights |= {name: right.tocsr() for name, right in rights.items() if sparse.issparse(right)}
        return lambda rows: {name: _dense(self._factors[name][0][rows] @ rights[name]) for name in rights}


def _dense(matrix: Any) -> Floats:
    return np.asarray(matrix.toarray() if sparse.issparse(matrix) else matrix, np.float32)


def _read(texts: list[str], vectors: Floats, lexicon: Lexicon) -> list[Reading]:
    """In interleaved parts, since reading compares every label with every other."""
    readings = [Reading()] * len(texts)
    parts = -(-len(texts) // _READ_TOGETHER)
    for part in range(parts):
        readings[part::parts] = read_labels(texts[part::parts], lexicon, Profiles(vectors[part::parts]))
    return readings


def _matrix(rows: Sequence[dict[Any, float]]) -> Any:
    matrix = DictVectorizer().fit_transform(rows)
    return matrix if matrix.shape[1] else sparse.csr_array((len(rows), 1))


def _paired(left: Sequence[dict[Any, float]], right: Sequence[dict[Any, float]]) -> tuple[Any, Any]:
    both = _matrix([*left, *right])
    return both[: len(left)], both[len(left) :]
