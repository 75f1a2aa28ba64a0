"""What speaks for each seed class as the parent of a label.

Labels are compared in several views: embeddings, words, letters and wordnet ancestors. In each, a class is
judged by its own names, its children's, its grandchildren's and its parents'. A seed class can be the query
too, hidden from the tree, which is how the ranker gets examples.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer, TfidfVectorizer

from ontogrow.concepts.heads import head_phrases, spelling_keys
from ontogrow.concepts.profiles import Floats, Profiles
from ontogrow.concepts.seeding.tree import SeedTree
from ontogrow.concepts.senses import Reading, read_labels
from ontogrow.lexicon.resources import Lexicon

Nodes = NDArray[np.intp]

CANDIDATES = 40
_CELLS = 1_000_000  # Queries × classes compared at once.
_SHARPNESS = 15.0  # Of the neighbours' vote.
_SYNONYMS = 3
_DEFINITION = 120  # Characters.
_READ_TOGETHER = 5000


class Clues:
    """Rows are the seed's nodes, then the new labels."""

    def __init__(self, tree: SeedTree, labels: Sequence[str], lexicon: Lexicon) -> None:
        self._size, self._links = len(tree), tree.links
        names = [[label, *others[:_SYNONYMS]] for label, others in tree.entities["label", "synonyms"].rows()]
        names += [[label] for label in labels]
        texts = [own[0].lower() for own in names]
        vectors = lexicon.embedder.embed(texts)
        readings = _read(texts, vectors, lexicon)
        keys = spelling_keys([word for text in texts for word in _words(text)], lexicon.lang)
        stems = [[keys[word] for word in _words(text)] or [text] for text in texts]
        words = TfidfVectorizer(analyzer=list, dtype=np.float32).fit_transform(stems)
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), dtype=np.float32, sublinear_tf=True)
        kinds = _weights([reading.above | reading.senses for reading in readings])
        self.views: dict[str, Any] = {
            "meaning": vectors,
            "words": words,
            "letters": letters.fit_transform(texts),
            "kinds": TfidfTransformer().fit_transform(kinds).astype(np.float32),
        }
        from ontogrow.concepts.profiles import unit

        self.views["static"] = unit(
            lexicon.word_vectors.embed(texts) - lexicon.word_vectors.embed(texts).mean(0)
        )
        heads = [(head_phrases(text, lexicon.lang) or [text])[-1] for text in texts]
        self.views["head"] = lexicon.embedder.embed(heads)
        definitions = tree.entities["definition"].fill_null("").str.head(_DEFINITION).to_list()
        described = [
            f"{', '.join(own)}: {text}".rstrip(": ").lower() for own, text in zip(names, definitions)
        ]
        phrases = [head_phrases(text, lexicon.lang) for text in texts]
        spelled = spelling_keys([text for row in (*names, *phrases) for text in row], lexicon.lang)
        has_word = (words > 0).astype(np.float32)
        # Each is a product of a query's row with a class's row.
        self.products: dict[str, tuple[Any, Any]] = {
            "described": (vectors, lexicon.embedder.embed(described)),
            "contains": (has_word, words.power(2)),
            "head noun": _paired(
                [{spelled[p]: 1 / (1 + place) for place, p in enumerate(row)} for row in phrases],
                [{spelled[name]: 1.0 for name in own} for own in names],
            ),
            "wordnet": _paired([r.above for r in readings], [r.senses for r in readings]),
            "guessed": _paired([r.guessed for r in readings], [r.senses for r in readings]),
        }
        self._children = self._links.T.tocsr()
        self._lengths = np.log([len(row) for row in stems])
        self._depths = np.log([len(tree.lineage(node)) for node in range(len(tree))])
        self._open = np.array([tree.can_have_members(node) for node in range(len(tree))])

    def of(self, queries: Nodes) -> tuple[Nodes, dict[str, Floats]]:
        """Each query's candidate parents, and each clue's value for them."""
        step = max(1, _CELLS // self._size)
        blocks = [self._block(queries[start : start + step]) for start in range(0, len(queries), step)]
        clues = {name: np.concatenate([block[name] for _, block in blocks]) for name in blocks[0][1]}
        return np.concatenate([candidates for candidates, _ in blocks]), clues

    def _block(self, queries: Nodes) -> tuple[Nodes, dict[str, Floats]]:
        itself = queries[:, None] == np.arange(self._size)
        dense = dict(self._all(queries, itself))
        promise = dense["meaning"] + dense["meaning, best child"] / 2 + dense["letters"] / 2
        promise = np.maximum(
            promise, dense["meaning, best child"] + dense["letters, best child"] / 2 + dense["meaning"] / 2
        )
        promise += (
            dense["meaning, vote"]
            + dense["contains"] / 4
            + dense["wordnet"]
            + dense["head noun"]
            + dense["children"] / 20
        )
        promise[itself | ~self._open] = -np.inf
        candidates = np.argsort(-promise, axis=1, kind="stable")[:, :CANDIDATES]
        dense["barred"] = np.isinf(promise)
        return candidates, {
            name: np.take_along_axis(values, candidates, axis=1).astype(np.float32)
            for name, values in dense.items()
        }

    def _all(self, queries: Nodes, itself: NDArray[np.bool_]) -> Iterator[tuple[str, Any]]:
        links, size = self._links, self._size
        children = (~itself).astype(np.float32) @ links
        inner = (np.diff(self._children.indptr) > 0).astype(np.float32)
        yield "children", np.log1p(children)
        yield "leaf", children == 0
        yield "inner children", (inner @ links) / np.maximum(children, 1)
        yield "depth", np.broadcast_to(self._depths, itself.shape)
        yield "longer", self._lengths[None, :size] > self._lengths[queries, None]
        for name, view in self.views.items():
            alike = np.where(itself, 0, _product(view[queries], view[:size]))
            votes = np.exp(_SHARPNESS * alike) - 1
            votes = (votes.clip(0) / np.maximum(votes.clip(0).sum(axis=1, keepdims=True), 1)) @ links
            yield name, alike
            yield f"{name}, best child", _most(alike, self._children)
            yield f"{name}, children", (alike @ links) / np.maximum(children, 1)
            yield f"{name}, vote", np.sqrt(votes)
            yield f"{name}, grandchildren", np.sqrt(votes @ links)
            yield f"{name}, parent", _most(alike, links)
        for name, (left, right) in self.products.items():
            values = np.where(itself, 0, _product(left[queries], right[:size]))
            yield name, values
            yield f"{name}, best child", _most(values, self._children)


def _words(text: str) -> list[str]:
    return text.replace("-", " ").split()


def _read(texts: list[str], vectors: Floats, lexicon: Lexicon) -> list[Reading]:
    """In interleaved parts, since reading compares every label with every other."""
    readings = [Reading()] * len(texts)
    parts = -(-len(texts) // _READ_TOGETHER)
    for part in range(parts if lexicon.wordnet else 0):
        assert lexicon.wordnet
        readings[part::parts] = read_labels(
            texts[part::parts], lexicon.wordnet, Profiles(vectors[part::parts])
        )
    return readings


def _weights(rows: Sequence[dict[Any, float]]) -> Any:
    matrix = DictVectorizer(dtype=np.float32).fit_transform(rows)
    return matrix if matrix.shape[1] else sparse.csr_array((len(rows), 1), dtype=np.float32)


def _paired(left: Sequence[dict[Any, float]], right: Sequence[dict[Any, float]]) -> tuple[Any, Any]:
    both = _weights([*left, *right])
    return both[: len(left)], both[len(left) :]


def _product(left: Any, right: Any) -> Floats:
    product = left @ right.T
    return np.asarray(product.toarray() if sparse.issparse(product) else product, dtype=np.float32)


def _most(values: Floats, members: sparse.csr_array) -> Floats:
    """For each row of `members`, the largest of its members' columns of `values`; 0 if it has none."""
    most = np.zeros_like(values)
    filled = np.flatnonzero(np.diff(members.indptr))
    if len(filled):
        most[:, filled] = np.maximum.reduceat(values[:, members.indices], members.indptr[filled], axis=1)
    return most
