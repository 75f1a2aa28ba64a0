"""What sort of thing each node is: a process, a quantity, a person, a device or another broad kind.

A linear model, fitted by `training/broad.py`, reads the embeddings of a label and of its head. A label alone
can mislead, as "driver" does in a software manual, so there are other views: the sorts of its wordnet senses,
of its neighbours, of its subclasses, of the kinds that the text gives it, and of the nouns that the same
verbs take.

This serves twice. A link between two different sorts of thing is unlikely. And the field's own word for a
broad kind is offered as a parent to the things of that sort, which gives the tree its top.
"""

import json
from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from scipy import sparse
from scipy.special import softmax

from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import Node
from ontogrow.concepts.evidence.pairs import Rows, dots, incidence, pair_table, without_shared
from ontogrow.concepts.evidence.profiles import Usage
from ontogrow.concepts.evidence.readings import Readings
from ontogrow.languages.heads import head_word
from ontogrow.languages.registry import get_language
from ontogrow.lexicon.wordnet import Wordnet
from ontogrow.models.boosting import FITTED
from ontogrow.models.lexicon import Lexicon
from ontogrow.models.runtime import open_session
from ontogrow.numeric.matrices import shares
from ontogrow.numeric.vectors import Floats

_MIN_SHARE = 0.2  # Below this, a view does not speak for a kind at all.
_FLOOR = 0.005  # No single view rules a kind out.


def label_vectors(labels: Sequence[str], lexicon: Lexicon, lang: str) -> Floats:
    """What the model reads: each label's embedding beside that of its head."""
    heads = [head_word(label, lang) for label in labels]
    return np.hstack([lexicon.embedder.embed(labels), lexicon.embedder.embed(heads)], dtype=np.float32)


def synset_kinds(synset: int, tops: Mapping[int, str], wordnet: Wordnet) -> list[str]:
    """The kind of the nearest of `tops` at or above a synset, if there is one."""
    lineage = {synset: 0, **wordnet.ancestors(synset)}
    above = sorted((links, wordnet.breadth(top), tops[top]) for top, links in lineage.items() if top in tops)
    return [kind for *_, kind in above[:1]]


class BroadKinds:
    """`links` has, by name, the nodes whose sorts speak for each node's. "family" is its subclasses."""

    def __init__(
        self,
        nodes: Sequence[Node],
        names: Names,
        links: Mapping[str, sparse.csr_array],
        readings: Readings,
        usage: Usage | None,
        lexicon: Lexicon,
    ) -> None:
        language, labels = get_language(lexicon.lang), [node.label for node in nodes]
        model = open_session(FITTED / f"broad-{language.embedder}.onnx")
        about = json.loads(model.get_modelmeta().custom_metadata_map["kinds"])
        columns = {kind: column for column, kind in enumerate(about)}
        own = softmax(model.run(None, {"rows": label_vectors(labels, lexicon, lexicon.lang)})[0], axis=1)

        heads, family = [head_word(label, lexicon.lang) for label in labels], shares(links["family"]) @ own
        self._views = {"own": own, "head_family": family}
        self._views |= {name: shares(without_shared(each, heads)) @ own for name, each in links.items()}
        slots = usage.slots if usage else sparse.csr_array((len(nodes), 0))
        alike = (slots @ (slots.T @ own) - (slots * slots).sum(axis=1)[:, None] * own).clip(0)
        self._views["usage"] = alike / alike.sum(axis=1, keepdims=True).clip(1e-3)
        tops, wordnet = {top: kind for kind in about for top in about[kind]}, lexicon.wordnet
        sorts = incidence((synset_kinds(s, tops, wordnet) for s in readings.synsets if wordnet), columns)
        self._views["senses"] = ((readings.beliefs + readings.usual) @ sorts).toarray() / 2
        # The views are not independent, so each counts for a third. An empty one favours no kind.
        self._pooled = softmax(sum(np.log(view + _FLOOR) for view in self._views.values()) / 3, axis=1)

        # The field's word for a kind is the first that it has, unless it mostly means something else by it.
        self._named = np.full(len(nodes), -1)
        for kind, words in language.labels.broad_kinds.items():
            for row in names.find(words).values():
                if nodes[row].can_be_parent and family[row, columns[kind]] >= _MIN_SHARE * family[row].sum():
                    self._named[row] = columns[kind]
                    break

    def candidates(self) -> pl.DataFrame:
        rows = np.flatnonzero(self._named >= 0)
        child, place = np.nonzero(self._pooled[:, self._named[rows]] >= _MIN_SHARE)
        return pair_table(zip(child.tolist(), rows[place].tolist(), strict=True))

    def features(self, child: Rows, parent: Rows) -> dict[str, Floats]:
        pooled, is_name = self._pooled, self._named >= 0
        meant = np.where(is_name[:, None], np.eye(pooled.shape[1])[self._named], pooled)
        views = self._views | {"pooled": pooled}
        return {
            **{
                f"broad_{name}": np.where(view.any(axis=1)[child], dots(view, meant, child, parent), np.nan)
                for name, view in views.items()
            },
            "broad_lead": dots(pooled, meant, child, parent) - pooled.max(axis=1)[child],
            # Where most things are of one sort, every node's neighbours are, and that says little.
            "broad_share": (meant @ self._views["own"].mean(axis=0))[parent],
            "broad_name": np.where(is_name, self._named, np.nan)[parent],
            "child_broad_kind": pooled.argmax(axis=1)[child],
            "child_broad_certainty": pooled.max(axis=1)[child],
        }
