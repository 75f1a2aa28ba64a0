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

import numpy as np
from scipy import sparse

from ontogrow.concepts.heads import head_phrases
from ontogrow.concepts.profiles import Profiles
from ontogrow.lexicon.wordnet import Wordnet

_ROUNDS = 4
_SHARPNESS = 2.0  # The weight of the fit.
_DOMAIN = 0.25  # The share of the whole vocabulary in a label's company.
_LITERAL = 0.1  # The prior of a listed phrase's being merely a kind of its head.
_UNLISTED = 0.02  # The prior of a sense that the wordnet lacks.
_CATEGORY = 1.5  # The information in a lexicographer's file, which joins branches such as the two of food.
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


def read_labels(
    labels: Sequence[str], wordnet: Wordnet, profiles: Profiles, heads: Sequence[str | None] | None = None
) -> list[Reading]:
    """The reading of each label. `profiles` has a row for each."""
    options, families = [], []
    for row, label in enumerate(labels):
        phrases = head_phrases(label, wordnet.lang, heads[row] if heads else None)
        own = _priors(label, wordnet)
        literal = next((priors for phrase in phrases if (priors := _priors(phrase, wordnet))), {})
        options += [(row, synset, prior, True) for synset, prior in own.items()]
        options += [
            (row, synset, prior * (_LITERAL if own else 1), False) for synset, prior in literal.items()
        ]
        # Phrases that borrow their senses from one head would only confirm each other.
        families.append((label if own or not phrases else phrases[-1]).lower())
    readings = [Reading() for _ in labels]
    if not options:
        return readings

    rows, synsets, priors, exact = (np.array(column) for column in zip(*options, strict=True))
    lineage, nodes, information = _lineages(synsets.tolist(), wordnet)
    neighbours = profiles.neighbours(families).power(3)
    neighbours = sparse.diags_array(1 / np.maximum(neighbours.sum(axis=1), 1e-9)) @ neighbours
    informative = lineage @ sparse.diags_array(information)

    def by_label(weights: np.ndarray) -> sparse.csr_array:
        return sparse.csr_array((weights, (rows, np.arange(len(rows)))), (len(labels), len(rows)))

    beliefs = priors / np.bincount(rows, priors)[rows]
    for _ in range(_ROUNDS):
        mass = by_label(beliefs) @ lineage
        company = neighbours @ mass
        domain = mass.sum(axis=0) / len(labels)
        fit = (1 - _DOMAIN) * informative.multiply(company[rows]).sum(axis=1) + _DOMAIN * informative @ domain
        # A missing sense would fit about half as well as the neighbours fit each other.
        typical = np.bincount(rows, beliefs * fit, len(labels))
        unlisted = _UNLISTED * np.exp(_SHARPNESS * (neighbours @ typical) / 2)
        odds = priors * np.exp(_SHARPNESS * fit)
        beliefs = odds / (np.bincount(rows, odds, len(labels)) + unlisted)[rows]

    for row, synset, belief in zip(*(a[exact].tolist() for a in (rows, synsets, beliefs)), strict=True):
        readings[row].senses[synset] = belief
    doubt = 1 - np.bincount(rows, beliefs, len(labels))
    above, guessed = by_label(beliefs) @ lineage, sparse.diags_array(doubt) @ company
    for row, (kinds, guesses) in enumerate(zip(_rows(above, nodes), _rows(guessed, nodes), strict=True)):
        reading = readings[row]
        less_itself = ((synset, mass - reading.senses.get(synset, 0)) for synset, mass in kinds.items())
        reading.above = {synset: mass for synset, mass in less_itself if mass >= _SLIGHT}
        reading.guessed, reading.doubt = guesses, float(doubt[row])
    return readings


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
