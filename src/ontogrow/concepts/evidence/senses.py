"""Chooses the wordnet sense of each label from the company it keeps.

P(sense | label) ∝ prior^½ · exp(fit). The fit is the mean Resnik (1995) similarity of the sense to the senses
of the label's nearest neighbours and of the whole vocabulary, and is estimated again as those settle.

A label may also have a sense that the wordnet lacks. It is then guessed to lie where its neighbours do.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log

import numpy as np
from scipy import sparse

from ontogrow.concepts.evidence.profiles import Profiles
from ontogrow.concepts.evidence.wordnet_entries import look_up
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.models.lexicon import Lexicon

_FIT = 2.0  # The weight of the fit against the prior.
_UNLISTED_FIT = 0.6  # The fit of a missing sense, as a share of that of the neighbours' senses.
# The share of the whole vocabulary in a label's company, round by round. It leads, because neighbours can be
# ambiguous all together: almond, walnut and pecan are also trees.
_DOMAIN = (1.0, 0.5, 0.25, 0.25)
_UNLISTED = 0.05  # The prior of a sense that the wordnet lacks.
_CATEGORY = 1.5  # The information in a lexicographer's file, which joins branches such as the two of food.
_QUORUM = 0.5  # The share of its neighbours that must be known for a guess to be sure.
_SLIGHT = 0.05


@dataclass
class Reading:
    """What the wordnet makes of one label. All values are probabilities."""

    senses: dict[int, float] = field(default_factory=dict)  # The label means this synset.
    above: dict[int, float] = field(default_factory=dict)  # It is a kind of this synset.
    usual: dict[int, float] = field(default_factory=dict)  # It is one of these, out of context.
    company: dict[int, float] = field(default_factory=dict)  # Its neighbours are of this kind.
    modelled: dict[int, float] = field(default_factory=dict)  # A listed phrase like it has this parent.
    doubt: float = 1.0  # It has a sense that the wordnet lacks.

    @property
    def synset(self) -> int | None:
        """The synset that the label most probably means, unless it more probably means none."""
        best = max(self.senses, key=lambda synset: self.senses[synset], default=None)
        return best if best is not None and sum(self.senses.values()) >= 0.5 else None


def read_labels(
    labels: Sequence[str], lexicon: Lexicon, profiles: Profiles, heads: Sequence[str | None] | None = None
) -> list[Reading]:
    """The reading of each label. `profiles` has a row for each."""
    readings = [Reading() for _ in labels]
    if not (wordnet := lexicon.wordnet):
        return readings
    options = look_up(labels, heads or [None] * len(labels), wordnet, lexicon)
    if not options:
        return readings
    rows, priors = np.array([o.row for o in options]), np.array([o.prior for o in options])
    size, found = len(labels), {option.row: option.entry for option in reversed(options)}
    entries = [found.get(row, label) for row, label in enumerate(labels)]
    lineage, nodes, information = _lineages([option.synset for option in options], wordnet)
    informative = lineage @ sparse.diags_array(information)
    # Phrases that borrow their senses from one head would only confirm each other.
    neighbours = profiles.neighbours(entries).power(3)
    neighbours = sparse.diags_array(1 / np.maximum(neighbours.sum(axis=1), 1e-9)) @ neighbours

    def masses(beliefs: np.ndarray) -> sparse.csr_array:
        return sparse.csr_array((beliefs, (rows, np.arange(len(rows)))), (size, len(rows))) @ lineage

    beliefs = priors / np.bincount(rows, priors)[rows]
    usual = _rows(masses(beliefs), nodes)
    for weight in _DOMAIN:
        mass = masses(beliefs)
        company = neighbours @ mass
        near = informative.multiply(company[rows]).sum(axis=1)
        fit = (1 - weight) * near + weight * informative @ (mass.sum(axis=0) / size)
        fit *= _FIT
        unlisted = _UNLISTED * np.exp(_UNLISTED_FIT * neighbours @ np.bincount(rows, beliefs * fit, size))
        odds = priors * np.exp(fit)
        beliefs = odds / (np.bincount(rows, odds, size) + unlisted)[rows]

    for option, belief in zip(options, beliefs.tolist(), strict=True):
        if option.way == "own":
            readings[option.row].senses[option.synset] = belief
        elif option.way == "analogy":
            readings[option.row].modelled[option.synset] = belief
    doubts = 1 - np.bincount(rows, beliefs, size)
    known = np.maximum(neighbours @ (1 - doubts), _QUORUM)
    above, around = _rows(masses(beliefs), nodes), _rows(sparse.diags_array(1 / known) @ company, nodes)
    for row, reading in enumerate(readings):
        less_itself = ((synset, mass - reading.senses.get(synset, 0)) for synset, mass in above[row].items())
        reading.above = {synset: mass for synset, mass in less_itself if mass >= _SLIGHT}
        reading.usual, reading.company, reading.doubt = usual[row], around[row], float(doubts[row])
    return readings


def kind_vectors(readings: Sequence[Reading]) -> sparse.csr_array:
    """A unit row for each reading, over its synsets. The rarer a shared one, the closer two rows are."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.feature_extraction.text import TfidfTransformer

    masses = DictVectorizer().fit_transform([{-1: 0.0} | r.above | r.senses for r in readings])
    return sparse.csr_array(TfidfTransformer().fit_transform(masses))


def _lineages(synsets: list[int], wordnet: Wordnet) -> tuple[sparse.csr_array, list[int | str], np.ndarray]:
    """Which nodes each synset lies in, and the information that each node adds to its parents'."""
    columns: dict[int | str, int] = defaultdict(lambda: len(columns))
    lines = {
        synset: [
            columns[wordnet.category(synset)],
            *(columns[node] for node in (synset, *wordnet.ancestors(synset))),
        ]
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
