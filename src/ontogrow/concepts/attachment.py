"""Organises a glossary, where a term's parent is most likely another of its terms.

P(parent | term) ∝ exp(Σ weight · feature) over the term's best candidates. Some features concern the pair
alone: spelling, senses and embeddings. Others concern the tree so far: how like the parent's children the
term is, and where its neighbours and sisters went. The two are estimated in turn, starting from the
links that heads, patterns and the wordnet give. A term with no likely parent is left at the top.
"""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
from scipy import sparse
from scipy.special import softmax
from wordfreq import zipf_frequency

from ontogrow.concepts.evidence.glossary_pairs import (
    content_words,
    endings,
    hypernyms,
    hypernyms_in_any_sense,
    inclusions,
    materials,
    pair_matrix,
)
from ontogrow.concepts.evidence.profiles import Profiles
from ontogrow.concepts.evidence.senses import kind_vectors
from ontogrow.concepts.links import Link, acyclic, best_first, pooled
from ontogrow.concepts.nouns import Nouns
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.vectors import unit

_WEIGHTS = {
    "stated": 2.0,  # By a head or a pattern.
    "wordnet": 5.0,  # The nearest term above it there.
    "any sense": 2.0,
    "sisters": 2.0,  # Where the terms beside it in the wordnet went.
    "detour": -2.0,  # A longer head lies between the two.
    "ending": 2.5,
    "inclusion": 1.0,
    "inverse": -3.0,  # The parent would sooner be the child.
    "meaning": 6.0,
    "family": 3.0,  # Likeness to the parent's children.
    "neighbours": 0.5,
    "familiar": 0.25,
}
_CANDIDATES = 40
_ROUNDS = 3
_LIKELY = 0.3
_PROBABLE = 0.5
_TELLING = 0.1  # A weaker clue is not worth citing.
_BRANCH = 3  # Children.
_GUESSING = 0.8  # The trust in an embedding,
_ALIKE = 0.3  # and the cosine, below which resemblance alone is not enough.
_QUORUM = 0.05  # Keeps distant relatives from deciding.
_CELLS = 200_000  # Pairs scored at a time.
_KNOWN = 3.0  # The Zipf frequency from which an embedding reflects a word's meaning, not its spelling.


def attach(nouns: Nouns, evidence: Sequence[Link], lexicon: Lexicon) -> list[Link]:
    """At most one parent for each term."""
    if len(nouns.concepts) < 2:
        return []
    keys, stated = nouns.keys, {link[:2]: link for link in pooled(evidence)}
    model = _Model(nouns, list(stated.values()), lexicon)
    beliefs = model.sure
    for _ in range(_ROUNDS):
        beliefs = model.refine(beliefs)
    links, children = [], beliefs.sum(axis=0)
    for (child, parent), belief in beliefs.multiply(beliefs >= _TELLING).todok().items():
        if model.vouched[child, parent]:
            # A whole branch is better under a true ancestor than loose at the top.
            likely = belief >= _LIKELY or children[child] >= _BRANCH
        else:
            likely = model.plausible(child, parent, belief)
        if likely:
            link = Link(keys[child], keys[parent], float(belief), "resemblance", [])
            links.append(_explained(link, stated, model, (child, parent)))
    return acyclic(best_first(links), single=True)


class _Model:
    def __init__(self, nouns: Nouns, stated: Sequence[Link], lexicon: Lexicon) -> None:
        size, rows = len(nouns.concepts), {key: row for row, key in enumerate(nouns.keys)}
        words = content_words(nouns.labels, lexicon.lang)
        said = pair_matrix(((rows[link.concept], rows[link.parent], link.score) for link in stated), size)
        under = near = possible = said * 0
        self._materials = np.zeros(size, bool)
        if wordnet := lexicon.wordnet:
            under, near = hypernyms(nouns.readings, wordnet)
            possible = hypernyms_in_any_sense(nouns.readings, wordnet)
            self._materials = materials(nouns.readings, wordnet) > 0.5
        self._listed = [bool(reading.usual) for reading in nouns.readings]
        self._kinds = kind_vectors(nouns.readings)
        ending, inclusion = endings(words), inclusions(nouns.labels, lexicon.lang)
        known = said.maximum(under)
        detours = (known @ known).minimum(1)
        self.clues = {
            "stated": said - said.multiply(detours),
            "wordnet": near - near.multiply((under @ under).minimum(1)),
            "any sense": possible,
            "detour": (said @ said).minimum(1),
            "ending": ending,
            "inclusion": inclusion,
        }
        self.vouched = (known >= _TELLING) + (possible >= _LIKELY)
        self._inverse = known.maximum(inclusion - inclusion.multiply(inclusion.T)).T.tocsr()
        sure = (known - known.multiply(detours)).maximum(ending / 2)
        self.sure = sparse.diags_array(1 / np.maximum(sure.sum(axis=1), 1)) @ sure
        self._parents = self.sure.maximum(inclusion).sum(axis=0) >= _TELLING

        self._vectors = nouns.vectors
        self._centred = unit(nouns.vectors - nouns.vectors.mean(axis=0))
        neighbours = Profiles(self._centred).neighbours().power(4)
        self._neighbours = sparse.diags_array(1 / np.maximum(neighbours.sum(axis=1), 1e-9)) @ neighbours
        self._zipf = np.array([zipf_frequency(label, lexicon.lang) for label in nouns.labels])
        best = [
            max((zipf_frequency(w, lexicon.lang) for w in label.split()), default=0) for label in nouns.labels
        ]
        self._trust = (1 + np.minimum(np.array(best) / _KNOWN, 1)) / 2

    def plausible(self, child: int, parent: int, belief: float) -> bool:
        """Whether spelling or mere resemblance may link the two."""
        if self.clues["ending"][child, parent]:
            return belief >= _PROBABLE
        if self._listed[child] and self._materials[parent]:
            return False  # The wordnet would know if a nut were an oil, or a pork pie were pork.
        if self.clues["inclusion"][child, parent]:
            return belief >= _LIKELY
        # A piti is no pita, and of two alike terms with no children neither is the more general.
        known = self._trust[child] > _GUESSING and self._vectors[child] @ self._vectors[parent] >= _ALIKE
        return bool(belief >= _LIKELY and known and self._parents[parent])

    def refine(self, beliefs: sparse.csr_array) -> sparse.csr_array:
        """Each term's distribution over parents, given those of the others."""
        size = len(self._vectors)
        kept = min(_CANDIDATES, size)
        columns, values = np.zeros((size, kept), np.int64), np.zeros((size, kept))
        for rows, features in self._features(beliefs):
            scores = reduce(np.add, (_WEIGHTS[name] * feature for name, feature in features.items()))
            np.fill_diagonal(scores[:, rows], -np.inf)
            columns[rows] = np.argpartition(-scores, kept - 1, axis=1)[:, :kept]
            values[rows] = softmax(np.take_along_axis(scores, columns[rows], axis=1), axis=1)
        return sparse.csr_array((values.ravel(), columns.ravel(), kept * np.arange(size + 1)), (size, size))

    def _features(self, beliefs: sparse.csr_array) -> Iterator[tuple[slice, dict[str, np.ndarray]]]:
        """For blocks of terms against all. A term's own vote never counts for it."""
        tree = (beliefs + self.sure) / 2
        sums = (self._centred + tree.T @ self._centred).astype(np.float32)
        squares = np.einsum("ij,ij->i", sums, sums)
        inverse = self._inverse.maximum(beliefs.T).tocsr()
        step = 1 + _CELLS // len(sums)
        for start in range(0, len(sums), step):
            rows = slice(start, start + step)
            own, dots, trust = tree[rows].toarray(), self._centred[rows] @ sums.T, self._trust[rows, None]
            lengths = np.sqrt(np.maximum(squares - 2 * own * dots + own**2, 1e-6))
            sisters = (self._kinds[rows] @ self._kinds.T).toarray() ** 3
            np.fill_diagonal(sisters[:, rows], 0)
            features = {
                "sisters": np.sqrt(sisters @ tree / (sisters.sum(axis=1, keepdims=True) + _QUORUM)),
                "inverse": inverse[rows].toarray(),
                "meaning": trust * (self._vectors[rows] @ self._vectors.T),
                "family": trust * (dots - own) / lengths,
                "neighbours": np.log(0.01 + (self._neighbours[rows] @ tree).toarray()),
                "familiar": self._zipf,
            }
            yield rows, features | {name: clue[rows].toarray() for name, clue in self.clues.items()}


def _explained(link: Link, stated: dict[tuple[str, str], Link], model: _Model, cell: tuple[int, int]) -> Link:
    reasons = {
        "wordnet": ("wordnet", "a wordnet hypernym"),
        "any sense": ("wordnet", "a wordnet hypernym"),
        "ending": ("head", "the end of its last word"),
        "inclusion": ("resemblance", "it has all of the parent's words"),
    }
    found = list(dict.fromkeys(why for name, why in reasons.items() if model.clues[name][cell] >= _TELLING))
    if (said := stated.get(link[:2])) and said.score >= _TELLING:
        return said._replace(
            score=link.score, basis=said.basis + [text for origin, text in found if origin == "wordnet"]
        )
    origin = found[0][0] if found else link.origin
    return link._replace(
        origin=origin, basis=[text for _, text in found] or ["it is like the parent and its subclasses"]
    )
