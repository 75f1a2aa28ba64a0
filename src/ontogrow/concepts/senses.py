"""Chooses the wordnet sense of each label from the company it keeps.

P(sense | label) ∝ prior^½ · exp(fit). The fit is the mean Resnik (1995) similarity of the sense to the senses
of the label's nearest neighbours and of the whole vocabulary, and is estimated again as those settle.

A phrase may also be read as a kind of its head ("hot water" is rarely a predicament), and any label may have
a sense that the wordnet lacks. In that case it is guessed to lie where its neighbours do.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ontogrow.concepts.heads import head_phrases
from ontogrow.concepts.profiles import Profiles
from ontogrow.lexicon.resources import Lexicon
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet

_ROUNDS = 4
_FIT = 2.0
_TRANSLATION = 5.0
_SAME = 0.8
_HALF = 0.6
_DOMAIN = 0.25  # The share of the whole vocabulary in a label's company.
_LITERAL = 0.1  # The prior of a listed phrase's being merely a kind of its head.
_UNLISTED = 0.05  # The prior of a sense that the wordnet lacks.
_CATEGORY = 1.5  # The information in a lexicographer's file, which joins branches such as the two of food.
_QUORUM = 0.5  # The share of its neighbours that must be known for a guess to be sure.
_SLIGHT = 0.05


@dataclass
class Reading:
    """What the wordnet makes of one label. All values are probabilities."""

    senses: dict[int, float] = field(default_factory=dict)  # The label means this synset.
    above: dict[int, float] = field(default_factory=dict)  # It is a kind of this synset.
    guessed: dict[int, float] = field(default_factory=dict)  # The same, going by its neighbours alone.
    doubt: float = 1.0  # It has a sense that the wordnet lacks.

    @property
    def synset(self) -> int | None:
        """The synset that the label most probably means, unless it more probably means none."""
        best = max(self.senses, key=lambda synset: self.senses[synset], default=None)
        return best if best is not None and sum(self.senses.values()) >= 0.5 else None


class _Options(NamedTuple):
    """Every way of reading every label."""

    rows: np.ndarray
    synsets: np.ndarray
    priors: np.ndarray
    exact: np.ndarray  # The label means the synset; otherwise it is a kind of it.


def read_labels(
    labels: Sequence[str], lexicon: Lexicon, profiles: Profiles, heads: Sequence[str | None] | None = None
) -> list[Reading]:
    """The reading of each label. `profiles` has a row for each."""
    readings = [Reading() for _ in labels]
    if not (wordnet := lexicon.wordnet):
        return readings
    options, entries = _options(labels, heads or [None] * len(labels), wordnet)
    rows, size = options.rows, len(labels)
    if not len(rows):
        return readings
    if lexicon.lang != "en":
        options = _faithful(options, entries, lexicon)
    lineage, nodes, information = _lineages(options.synsets.tolist(), wordnet)
    informative = lineage @ sparse.diags_array(information)
    # Phrases that borrow their senses from one head would only confirm each other.
    neighbours = profiles.neighbours(entries).power(3)
    neighbours = sparse.diags_array(1 / np.maximum(neighbours.sum(axis=1), 1e-9)) @ neighbours

    def masses(beliefs: np.ndarray) -> sparse.csr_array:
        return sparse.csr_array((beliefs, (rows, np.arange(len(rows)))), (size, len(rows))) @ lineage

    beliefs = options.priors / np.bincount(rows, options.priors)[rows]
    for _ in range(_ROUNDS):
        mass = masses(beliefs)
        company = neighbours @ mass
        near = informative.multiply(company[rows]).sum(axis=1)
        fit = (1 - _DOMAIN) * near + _DOMAIN * informative @ (mass.sum(axis=0) / size)
        fit *= _FIT
        # A missing sense would fit about half as well as the neighbours' senses do.
        unlisted = _UNLISTED * np.exp(_HALF * neighbours @ np.bincount(rows, beliefs * fit, size))
        odds = options.priors * np.exp(fit)
        beliefs = odds / (np.bincount(rows, odds, size) + unlisted)[rows]

    for row, synset, belief in zip(*(a[options.exact].tolist() for a in (rows, options.synsets, beliefs))):
        readings[row].senses[synset] = belief
    doubts = 1 - np.bincount(rows, beliefs, size)
    known = np.maximum(neighbours @ (1 - doubts), _QUORUM)
    above, guessed = _rows(masses(beliefs), nodes), _rows(sparse.diags_array(doubts / known) @ company, nodes)
    for row, reading in enumerate(readings):
        less_itself = ((synset, mass - reading.senses.get(synset, 0)) for synset, mass in above[row].items())
        reading.above = {synset: mass for synset, mass in less_itself if mass >= _SLIGHT}
        reading.guessed, reading.doubt = guessed[row], float(doubts[row])
    return readings


def _options(
    labels: Sequence[str], heads: Sequence[str | None], wordnet: Wordnet
) -> tuple[_Options, list[str]]:
    """The options, and the words that each label was found under."""
    found, entries = [], []
    for row, (label, head) in enumerate(zip(labels, heads, strict=True)):
        own = _priors(label, wordnet)
        shorter = ((phrase, _priors(phrase, wordnet)) for phrase in head_phrases(label, wordnet.lang, head))
        phrase, literal = next((pair for pair in shorter if pair[1]), (label, {}))
        found += [(row, synset, prior, True) for synset, prior in own.items()]
        found += [(row, synset, prior * (_LITERAL if own else 1), False) for synset, prior in literal.items()]
        entries.append((label if own else phrase).lower())
    columns = zip(*found, strict=True) if found else [()] * 4
    return _Options(*map(np.array, columns)), entries


def _faithful(options: _Options, entries: list[str], lexicon: Lexicon) -> _Options:
    """Favours the senses whose English word means the same: translated wordnets err, and rank no senses."""
    english = load_wordnet("en")
    words = [english.words(synset)[0] for synset in options.synsets.tolist()]
    asked = [entries[row] for row in options.rows.tolist()]
    cosines = np.einsum("ij,ij->i", lexicon.embedder.embed(words), lexicon.embedder.embed(asked))
    return options._replace(priors=options.priors * np.exp(_TRANSLATION * np.minimum(cosines - _SAME, 0)))


def _priors(label: str, wordnet: Wordnet) -> dict[int, float]:
    """The flattened priors of the label's common-noun senses, in any of its spellings."""
    priors: dict[int, float] = {}
    for spelling in dict.fromkeys([label, label.replace("-", " "), label.replace("’", "'")]):
        for form in wordnet.base_forms(spelling):
            for synset, weight in wordnet.senses(form):
                if not wordnet.is_name(synset):
                    priors.setdefault(synset, weight**0.5)
    total = sum(priors.values())
    return {synset: prior / total for synset, prior in priors.items()}


def _lineages(synsets: list[int], wordnet: Wordnet) -> tuple[sparse.csr_array, list[int | str], np.ndarray]:
    """Which nodes each synset lies in, and the information that each node adds to its parents'."""
    columns: dict[int | str, int] = defaultdict(lambda: len(columns))
    lines = {
        synset: [columns[node] for node in (synset, wordnet.category(synset), *wordnet.ancestors(synset))]
        for synset in dict.fromkeys(synsets)
    }
    starts = np.cumsum([0, *(len(lines[synset]) for synset in synsets)])
    cells = [column for synset in synsets for column in lines[synset]]
    lineage = sparse.csr_array((np.ones(len(cells)), cells, starts), (len(synsets), len(columns)))

    def added(synset: int) -> float:
        own = wordnet.breadth(synset)
        return log(max(own, min(map(wordnet.breadth, wordnet.parents(synset)), default=own)) / own)

    information = [_CATEGORY if isinstance(node, str) else min(added(node), _CATEGORY) for node in columns]
    return lineage, list(columns), np.array(information)


def _rows(matrix: sparse.csr_array, nodes: list[int | str]) -> list[dict[int, float]]:
    rows: list[dict[int, float]] = [{} for _ in range(matrix.shape[0])]
    cells = matrix.tocoo()
    large = cells.data >= _SLIGHT
    for row, column, mass in zip(
        *(a[large].tolist() for a in (cells.row, cells.col, cells.data)), strict=True
    ):
        if isinstance(synset := nodes[column], int):
            rows[row][synset] = min(mass, 1.0)
    return rows
