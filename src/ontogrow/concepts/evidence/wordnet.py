"""What the wordnet says of each pair, in the senses that the corpus favours.

How far to trust it is for the fitted model to say, which also sees how usual each sense is, and how well the
text confirms it. Without the wordnet, every label counts as one that it does not list.
"""

from collections.abc import Sequence
from math import log

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import Rows, best_pairs, cells, dots, incidence
from ontogrow.concepts.evidence.readings import Entry, Readings, look_up
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.matrices import scaled, shares
from ontogrow.numeric.vectors import Floats


class Senses:
    """`said` links each node to the kinds that the text gives it, and `neighbours` to the nodes like it."""

    def __init__(
        self,
        nodes: Sequence[Node],
        children: Sequence[int],
        said: sparse.csr_array,
        neighbours: sparse.csr_array,
        lexicon: Lexicon,
    ) -> None:
        wordnet, is_child = lexicon.wordnet, np.isin(np.arange(len(nodes)), children)
        entries = [
            look_up(node, wordnet, by_head=by_head) if wordnet else Entry(node.label, {})
            for node, by_head in zip(nodes, is_child, strict=True)
        ]
        self.readings = readings = Readings(entries, shares(neighbours) + shares(said), lexicon)
        beliefs, usual, options = readings.beliefs, readings.usual, readings.options
        listed = np.array(
            [float(n.label == e.phrase and bool(e.priors)) for n, e in zip(nodes, entries, strict=True)]
        )
        nearness, files = sparse.csr_array((0, 0)), sparse.csr_array((0, 0))
        facts: Floats = np.zeros((0, 2))
        if wordnet:
            nearness, facts = _nearness(readings.synsets, wordnet), _facts(readings.synsets, wordnet)
            files = incidence(([wordnet.category(synset)] for synset in readings.synsets), {})

        def above(low: sparse.csr_array, links: sparse.csr_array, high: sparse.csr_array) -> sparse.csr_array:
            return sparse.csr_array(scaled(low, 1.0 * is_child) @ links @ scaled(high, listed).T)

        lineage = nearness.sign()
        self.near = above(beliefs, nearness, (beliefs + usual) / 2)
        self._links = {
            "wordnet": above(beliefs, lineage, beliefs),
            "wordnet_near": self.near,
            "wordnet_usual": above(usual, lineage, usual),
            "wordnet_child_sense": above(beliefs, lineage, options),
            "wordnet_any_sense": above(options, lineage, options).minimum(1),
        }
        # The text confirms a parent's sense by giving it the children that the wordnet does.
        possible = self._links["wordnet_any_sense"]
        self._confirmed, self._tested = possible * said.sign(), scaled(possible, 1.0 * (said.sum(axis=1) > 0))
        self._files = beliefs @ files
        breadth, physical = (beliefs @ facts).T
        self._own = {
            "listed": listed,
            "senses": np.diff(options.indptr),
            "sense_fit": readings.fit,
            "sense_certainty": (beliefs * usual).sum(axis=1),
            "sense_confirmed": np.where(said.sum(axis=1) > 0, readings.fit_with(said), np.nan),
            "breadth": breadth,
            "physical": physical,
        }

    def candidates(self, limit: int) -> pl.DataFrame:
        """Each child's nearest hypernyms among the nodes."""
        return best_pairs(self.near - sparse.diags_array(self.near.diagonal()), limit)

    def features(self, child: Rows, parent: Rows) -> dict[str, Floats]:
        beliefs, traits, telling = self.readings.beliefs, self.readings.traits, self.readings.telling
        known = np.where((self._own["senses"][child] > 0) & (self._own["senses"][parent] > 0), 1, np.nan)
        confirmed, tested, believed = (
            links.sum(axis=0)[parent] - cells(links, child, parent)
            for links in (self._confirmed, self._tested, self._links["wordnet"])
        )
        return {
            "wordnet_confirmed": confirmed,
            "wordnet_confirmed_share": np.where(tested > 0, confirmed / np.maximum(tested, 1), np.nan),
            "wordnet_family": believed,
            "listed_share": np.full(len(child), self._own["listed"].mean() // 0.25),
            **{name: cells(links, child, parent) for name, links in self._links.items()},
            **{f"child_{name}": values[child] for name, values in self._own.items()},
            **{f"parent_{name}": values[parent] for name, values in self._own.items()},
            "wordnet_reverse": cells(self._links["wordnet"], parent, child),
            "same_sense": dots(beliefs, beliefs, child, parent),
            "same_file": known * dots(self._files, self._files, child, parent),
            "resnik": known * dots(beliefs @ traits, beliefs @ telling, child, parent),
        }


def _nearness(synsets: Sequence[int], wordnet: Wordnet) -> sparse.csr_array:
    """Among some synsets: 1 over the number of links from the row's up to the column's, and 1 for itself."""
    places = {synset: place for place, synset in enumerate(synsets)}
    links = [
        (places[low], places[high], 1 / distance)
        for low in synsets
        for high, distance in {low: 1, **wordnet.ancestors(low)}.items()
        if high in places
    ]
    low, high, values = np.array(links).reshape(-1, 3).T
    return sparse.csr_array((values, (low.astype(int), high.astype(int))), (len(places), len(places)))


def _facts(synsets: Sequence[int], wordnet: Wordnet) -> Floats:
    """For each synset, the log of its breadth, and whether it is a physical thing."""
    physical = load_wordnet("en").senses("physical entity")[0].synset
    facts = [(log(wordnet.breadth(synset)), physical in wordnet.ancestors(synset)) for synset in synsets]
    return np.array(facts, float).reshape(-1, 2)
