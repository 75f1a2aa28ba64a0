"""The contexts of head nouns, weighted by plausibility (Basili, Pazienza and Zanzotto).

    plausibility = 1 / the number of competing attachments

A prepositional phrase can attach to any noun, adjective or adverb on the right edge of what precedes it,
up to and including the nearest verb. As in the paper, every one of those readings is recorded. Subjects
and objects are taken as unambiguous.
"""

import numpy as np
import polars as pl

from ontogrow.syntax.extraction.clauses import OBJECT, SUBJECT
from ontogrow.syntax.extraction.referents import conjuncts
from ontogrow.syntax.extraction.slots import Slots
from ontogrow.syntax.parses import NONE, Rows, Tree
from ontogrow.tables import CONTEXTS

_LINKS = {"VERB": "V-PP", "AUX": "V-PP", "NOUN": "NP-PP", "PROPN": "NP-PP", "ADJ": "ADJ-PP", "ADV": "ADV-PP"}
_MAX_ATTACHMENTS = 6


class Attachments:
    """Every place where each prepositional phrase could attach."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        marker = tree.dep("case") & tree.pos("ADP") & (tree.rows < tree.head)
        prepositions = np.flatnonzero(marker & tree.dep("obl", "nmod", "obl:agent")[tree.head])
        nouns, first = np.unique(tree.head[prepositions], return_index=True)
        prepositions = prepositions[first]
        site = tree.pos.among(_LINKS) & ~tree.dep("compound", "flat", "aux", "cop")
        site &= ~tree.dep("amod", "advmod") | (tree.child(tree.dep("obl", "nmod")) != NONE)
        verb = tree.pos("VERB", "AUX")

        steps = np.full((_MAX_ATTACHMENTS, len(nouns)), NONE)
        at = tree.before[prepositions]
        for step in steps:
            step[:] = np.where(site[at], at, NONE)
            at = np.where(~verb[at] & (tree.head[at] < prepositions), tree.head[at], NONE)
        chosen = tree.head[nouns]
        elsewhere = ~(steps == chosen).any(axis=0)  # A fronted phrase, say, has no rivals.
        steps[:, elsewhere] = NONE
        steps[0, elsewhere] = np.where(tree.pos.among(_LINKS)[chosen], chosen, NONE)[elsewhere]
        depth, phrase = np.nonzero(steps != NONE)
        self._nouns, self._sites = nouns[phrase], steps[depth, phrase]
        self.plausibility = np.ones(len(tree.head), np.float32)  # By the row of the preposition.
        self.plausibility[prepositions] = 1 / np.maximum((steps != NONE).sum(axis=0), 1)
        self._weights = self.plausibility[prepositions[phrase]]

    def contexts(self, slots: Slots) -> pl.DataFrame:
        tree = self._tree
        source, nouns = conjuncts(tree, self._nouns)
        sites = self._sites[source]
        parts = [self._links(nouns, sites, self._weights[source], tree.pos.series(sites).replace(_LINKS))]
        for role, link in ((SUBJECT, "V-Subj"), (OBJECT, "V-Obj")):
            filled = slots.role == role
            parts.append(self._links(slots.noun[filled], slots.verb[filled], 1.0, pl.lit(link)))
        # A copula fills no slot, but being its subject is a context like any other.
        copula = tree.child(tree.dep("cop"))
        copula = np.where(tree.pos("AUX"), tree.rows, copula)[tree.head]
        subjects = np.flatnonzero(tree.dep("nsubj") & (copula != NONE))
        parts.append(self._links(subjects, copula[subjects], 1.0, pl.lit("V-Subj")))
        summed = pl.concat(parts).group_by("doc", "head", "link", "governor", maintain_order=True).sum()
        return summed.cast(CONTEXTS)

    def _links(
        self, nouns: Rows, governors: Rows, weights: np.ndarray | float, link: pl.Series | pl.Expr
    ) -> pl.DataFrame:
        tree = self._tree
        return (
            pl.DataFrame({"doc": tree.doc[nouns], "head": tree.lemma.series(nouns)})
            .with_columns(
                link=link,
                governor=tree.lemma.series(governors),
                plausibility=np.broadcast_to(weights, len(nouns)).astype(np.float64),
            )
            .filter(tree.pos("NOUN", "PROPN")[nouns])
        )
