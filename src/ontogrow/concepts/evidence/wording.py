"""What the labels say: "olive oil" has the head of "oil", and "history of art" all the words of "art"."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy import sparse
from wordfreq import zipf_frequency

from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import PAIR, Rows, cells, dots, incidence, pair_table
from ontogrow.languages.heads import head_word
from ontogrow.languages.registry import get_language
from ontogrow.numeric.matrices import shares
from ontogrow.numeric.vectors import Floats

_SHORTEST_ENDING = 4  # Letters of a noun that is looked for at the end of a word, as in "biochemistry".
_SHORTEST_PREFIX = 2


def head_pairs(nodes: Sequence[Node], children: Sequence[int], names: Names) -> pl.DataFrame:
    """The nodes that a label's shorter forms name. `head` is 1 for the longest, 1/2 for the next..."""
    labels = names.kinds((nodes[row].label, nodes[row].head) for row in children)
    rows: list[tuple[float, ...]] = [
        (child, parent, 1 / rank, 0, 0)
        for child, found in zip(children, labels, strict=True)
        for rank, parent in enumerate((row for row in found if row != child), 1)
    ]
    synonyms = [(child, name) for child in children for name in nodes[child].synonyms]
    for (child, _), found in zip(synonyms, names.kinds((name, None) for _, name in synonyms), strict=True):
        rows += [(child, row, 0, 1 / rank, 0) for rank, row in enumerate((r for r in found if r != child), 1)]
    for child in children:
        last = names.key(names.words[child][-1:])
        tails = (last[start:] for start in range(_SHORTEST_PREFIX, len(last) - _SHORTEST_ENDING + 1))
        rows += [(child, names.by_key[t], 0, 0, len(t)) for t in tails if t in names.by_key]
    return pair_table(rows, "head", "synonym_head", "ending").group_by(PAIR).max()


class Wording:
    """Labels as bags of stems, each weighted by how few labels have it."""

    def __init__(self, nodes: Sequence[Node], children: Sequence[int], names: Names) -> None:
        self._nodes, self._names = nodes, names
        skipped = names.grammar | get_language(names.lang).conjunctions
        self._stems = [[names.stem_of[w] for w in words if w not in skipped] for words in names.words]
        self._columns: dict[str, int] = {}
        self._bags = incidence(self._stems, self._columns)
        self._rarity = np.log1p(len(nodes) / np.maximum(self._bags.sum(axis=0), 1))
        self._weights = shares(self._bags @ sparse.diags_array(self._rarity))
        self.included = self._inclusions(children)

    def _inclusions(self, children: Sequence[int]) -> sparse.csr_array:
        """1 where the child has all the stems of the parent, and more."""
        filed: dict[str, list[int]] = {}
        for row, stems in enumerate(self._stems):
            if stems:  # A label need only be tried for the children that have its rarest stem.
                filed.setdefault(max(stems, key=lambda s: self._rarity[self._columns[s]]), []).append(row)
        bags = [frozenset(stems) for stems in self._stems]
        found = [(c, p) for c in children for s in bags[c] for p in filed.get(s, ()) if bags[p] < bags[c]]
        child, parent = np.array(sorted(found), np.int64).reshape(-1, 2).T
        return sparse.csr_array((np.ones(len(found)), (child, parent)), (len(bags), len(bags)))

    def share_in(self, texts: Sequence[Sequence[str]], child: Rows, parent: Rows) -> Floats:
        """How much of the parent's label is among the child's words in `texts`."""
        stems = ((self._names.stem_of[word] for word in words) for words in texts)
        bags = incidence((filter(self._columns.__contains__, own) for own in stems), self._columns)
        return dots(bags, self._weights, child, parent)

    def features(self, child: Rows, parent: Rows) -> dict[str, Floats]:
        lang, language = self._names.lang, get_language(self._names.lang)
        used, places = np.unique(np.concatenate([child, parent]), return_inverse=True)
        low, high = places[: len(child)], places[len(child) :]
        labels = [self._nodes[row].label for row in used]
        heads = [head_word(label, lang) for label in labels]
        head = np.unique([self._names.key(words) for words in self._names.split(heads)], return_inverse=True)[
            1
        ]
        outer = [self._stems[row][-1 if language.head_first else 0 :][:1] for row in used]
        modifier = np.unique(["".join(stem) for stem in outer], return_inverse=True)[1]
        words = np.array([len(self._stems[row]) for row in used], float)
        zipf = np.array([zipf_frequency(label, lang) for label in labels])
        vague = language.relational | language.placeholders | language.kinds
        portions = language.measures | language.partitives | language.units | language.wholes
        denials = language.privatives | language.negators
        denied = np.array([not denials.isdisjoint(self._names.words[row]) for row in used])
        included = self.included
        return {
            "included": cells(included, child, parent),
            "included_between": cells(included @ included, child, parent),
            "child_includes": included.sum(axis=1)[child],
            "parent_included": included.sum(axis=0)[parent],
            "parent_covered": dots(self._bags, self._weights, child, parent),
            "child_covered": dots(self._weights, self._bags, child, parent),
            "denied": denied[low] != denied[high],
            "same_head": head[low] == head[high],
            "same_modifier": modifier[low] == modifier[high],
            "child_words": words[low],
            "parent_words": words[high],
            "more_words": words[low] - words[high],
            "child_frequency": zipf[low],
            "parent_frequency": zipf[high],
            "more_frequent": zipf[high] - zipf[low],
            "parent_vague": np.array([label.lower() in vague for label in labels], float)[high],
            "parent_portion": np.array([label.lower() in portions for label in labels], float)[high],
        }
