"""What the wordnet says, in the senses that the corpus confirms.

A label means one of its own senses or, if it is not listed, a kind of a sense of its head.

    P(sense | label) ∝ prior^½ · exp(fit)

The fit is the Resnik (1995) similarity of the sense to those of the label's company: the kinds that the text
gives it, its nearest neighbours and the whole vocabulary. It is estimated again as their senses settle. How
far to trust the result is for the fitted model to say, which also sees the prior and the fit.
"""

from collections.abc import Sequence
from math import log

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import Rows, cells, dots, incidence
from ontogrow.languages.heads import head_phrases
from ontogrow.lexicon.wordnet import Wordnet, load_wordnet
from ontogrow.models.lexicon import Lexicon
from ontogrow.numeric.matrices import scaled, shares
from ontogrow.numeric.vectors import Floats

_FIT_WEIGHT = 2.0
# The share of the whole vocabulary in a label's company, round by round. It leads, because close neighbours
# are often ambiguous in the same way.
_VOCABULARY_SHARES = (1.0, 0.5, 0.25, 0.25)
_MAX_INFORMATION = 1.5  # What one synset, or one lexicographer's file, adds to a similarity.
_TRANSLATION_WEIGHT = 5.0


def entry(node: Node, wordnet: Wordnet, *, by_head: bool = True) -> tuple[str, dict[int, float]]:
    """The label or its longest listed shorter form, and the prior of each of its common-noun senses."""
    for phrase in [node.label, *(head_phrases(node.label, wordnet.lang, node.head) if by_head else ())]:
        spellings = dict.fromkeys([phrase, phrase.replace("-", " ").replace("’", "'")])
        forms = (form for spelling in spellings for form in wordnet.base_forms(spelling))
        senses = [sense for form in forms for sense in wordnet.senses(form)]
        if priors := {synset: weight**0.5 for synset, weight in senses[::-1] if not wordnet.is_name(synset)}:
            return phrase, {synset: prior / sum(priors.values()) for synset, prior in priors.items()}
    return node.label, {}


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
        wordnet, asked = lexicon.wordnet, set(children)
        entries = [
            entry(node, wordnet, by_head=row in asked) if wordnet else (node.label, {})
            for row, node in enumerate(nodes)
        ]
        self._listed = np.array([n.label == e[0] and bool(e[1]) for n, e in zip(nodes, entries, strict=True)])
        columns: dict[int, int] = {}
        options = incidence((priors for _, priors in entries), columns)
        lines = [{s: 0, **wordnet.ancestors(s)} for s in columns] if wordnet else []
        rows, synsets = options.tocoo().row, np.array(list(columns), np.int64)[options.indices]
        priors = np.array([entries[row][1][synset] for row, synset in zip(rows, synsets, strict=True)], float)
        if wordnet and wordnet.translated and len(rows):
            priors *= _faithfulness([entries[row][0] for row in rows], synsets, lexicon)

        # A column for each synset that is a sense or lies above one; the senses come first.
        lineage = incidence(lines or [()], columns)
        place = list(columns)
        nearness = lineage.copy()
        pairs = zip(*(each.tolist() for each in lineage.tocoo().coords), strict=True)
        nearness.data = np.array([1 / max(lines[row][place[column]], 1) for row, column in pairs], float)
        files = incidence(
            [[wordnet.category(s)] for s in place[: len(lines)]] if lines and wordnet else [()], {}
        )
        added = [_information(synset, wordnet) for synset in place] if place and wordnet else [0.0]
        traits = sparse.hstack([lineage, files], format="csr")
        telling = traits @ sparse.diags_array(np.r_[added, [_MAX_INFORMATION] * files.shape[1]])

        def spread(values: Floats) -> sparse.csr_array:
            return sparse.csr_array((values, options.indices, options.indptr), options.shape)

        def fits(company: sparse.csr_array) -> Floats:
            return dots(company @ traits, telling, rows, options.indices)

        # Phrases that borrow their senses from one head would only confirm each other.
        heads = np.unique([phrase.lower() for phrase, _ in entries], return_inverse=True)[1]
        near = (shares(neighbours) + shares(said)).tocoo()
        near.data *= heads[near.row] != heads[near.col]
        company = shares(near.tocsr())
        usual = beliefs = shares(spread(priors))
        for share in _VOCABULARY_SHARES:
            overall = telling @ (beliefs.sum(axis=0) @ traits / max(len(set(rows.tolist())), 1))
            fit = (1 - share) * fits(company @ beliefs) + share * overall[options.indices]
            beliefs = shares(spread(priors * np.exp(_FIT_WEIGHT * fit)))

        def above(low: sparse.csr_array, links: sparse.csr_array, high: sparse.csr_array) -> sparse.csr_array:
            return sparse.csr_array(low @ links[:, : high.shape[1]] @ scaled(high, 1.0 * self._listed).T)

        is_child = 1.0 * np.isin(np.arange(len(nodes)), children)
        meant, either = scaled(beliefs, is_child), (beliefs + usual) / 2
        self._beliefs, self._files = beliefs, beliefs @ files
        self.near = above(meant, nearness, either)
        self._links = {
            "wordnet": above(meant, lineage, beliefs),
            "wordnet_near": self.near,
            "wordnet_usual": above(scaled(usual, is_child), lineage, usual),
            "wordnet_child_sense": above(meant, lineage, options),
            "wordnet_any_sense": above(scaled(options, is_child), lineage, options).minimum(1),
        }
        self._links["wordnet_reverse"] = self._links["wordnet"].T
        self._lineages, self._telling = beliefs @ traits, beliefs @ telling
        confirmed = (spread(fits(shares(said) @ beliefs)) * beliefs).sum(axis=1)
        breadths = [log(wordnet.breadth(synset)) for synset in synsets] if wordnet else []
        physical = wordnet and columns.get(load_wordnet("en").senses("physical entity")[0].synset)
        self._own = {
            "listed": self._listed,
            "senses": np.diff(options.indptr),
            "sense_fit": (spread(fit) * beliefs).sum(axis=1),
            "sense_certainty": (beliefs * usual).sum(axis=1),
            "sense_confirmed": np.where(said.sum(axis=1) > 0, confirmed, np.nan),
            "breadth": (spread(np.array(breadths, float)) * beliefs).sum(axis=1),
            "physical": np.zeros(len(nodes))
            if physical is None
            else self._lineages[:, [physical]].sum(axis=1),
        }

    def features(self, child: Rows, parent: Rows) -> dict[str, Floats]:
        known = np.where((self._own["senses"][child] > 0) & (self._own["senses"][parent] > 0), 1, np.nan)
        return (
            {name: cells(links, child, parent) for name, links in self._links.items()}
            | {f"child_{name}": values[child] for name, values in self._own.items()}
            | {f"parent_{name}": values[parent] for name, values in self._own.items()}
            | {
                "same_sense": dots(self._beliefs, self._beliefs, child, parent),
                "same_file": known * dots(self._files, self._files, child, parent),
                "resnik": known * dots(self._lineages, self._telling, child, parent),
            }
        )


def _information(synset: int, wordnet: Wordnet) -> float:
    """What a synset says beyond its parents: the log of how many times narrower it is."""
    own = wordnet.breadth(synset)
    parent = min(map(wordnet.breadth, wordnet.parents(synset)), default=own)
    return min(log(max(own, parent) / own), _MAX_INFORMATION)


def _faithfulness(phrases: Sequence[str], synsets: Rows, lexicon: Lexicon) -> Floats:
    """Favours the senses whose English word means the same: translated wordnets err, and rank no senses."""
    english, embed = load_wordnet("en"), lexicon.embedder.embed
    table = pl.DataFrame({"own": phrases, "english": [english.words(synset)[0] for synset in synsets]})
    cosines = (embed(table["own"].to_list()) * embed(table["english"].to_list())).sum(axis=1)
    return np.asarray(np.exp(_TRANSLATION_WEIGHT * (cosines - 1)))
