"""Applies the user's decisions to a hierarchy: renames, merges, rejected terms and parent links.

Names are first followed through the decisions in order, so that each refers to the class that bore it then.
Links are then put back in order of authority: the seed's, the user's from the newest, the machine's from the
best. One that would close a cycle is left out.
"""

from dataclasses import replace

import networkx as nx
import polars as pl

from ontogrow.concepts.definitions import define
from ontogrow.concepts.evidence.spellings import spelling_keys
from ontogrow.concepts.inventory import Concept, concept_table, read_concepts
from ontogrow.concepts.links import (
    STANDING,
    Link,
    acyclic,
    best_first,
    edge_table,
    read_links,
    reduced,
    upward,
    without,
)
from ontogrow.tables import TERMS, Hierarchy
from ontogrow.terms.variants import resolve

Pair = tuple[str, str]


def apply_decisions(
    hierarchy: Hierarchy, decisions: pl.DataFrame | None, lang: str, terms: pl.DataFrame | None = None
) -> Hierarchy:
    """The hierarchy as the user wants it, with definitions brought up to date.

    The seed's classes and links are never removed. With `terms`, a class can be named by any variant.
    """
    if decisions is not None:
        decisions = decisions.filter(pl.col("kind") != "relation")
    if decisions is None or decisions.is_empty():
        return define(hierarchy, lang)
    classes = _Classes(hierarchy.concepts, decisions, TERMS.to_frame() if terms is None else terms, lang)
    verdicts = classes.replay(decisions.select("kind", "item", "target", "verdict").rows())
    links = _relink(read_links(hierarchy.edges), verdicts, classes)

    def moved(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
        merged = {key: classes.current(key) for key in classes.merged}
        table = table.with_columns(pl.col(columns).replace(merged))
        return table.filter(pl.all_horizontal(~pl.col(columns).is_in(sorted(classes.removed))))

    edited = replace(
        hierarchy,
        concepts=concept_table([c for key, c in classes.concepts.items() if key not in classes.removed]),
        edges=edge_table(links),
        placements=hierarchy.placements.filter(~pl.col("concept").is_in([*classes.merged, *classes.removed])),
        lifted=moved(hierarchy.lifted, "concept").unique(
            ["verb", "role", "concept"], keep="first", maintain_order=True
        ),
    )
    return define(edited, lang)


class _Classes:
    """The classes, and which of them each of the user's words stands for."""

    def __init__(self, table: pl.DataFrame, decisions: pl.DataFrame, terms: pl.DataFrame, lang: str) -> None:
        self.concepts = {concept.concept: concept for concept in read_concepts(table)}
        self.merged: dict[str, str] = {}
        self.removed: set[str] = set()
        typed = sorted({*decisions["item"], *decisions["target"].drop_nulls()} - {""})
        self._terms = _resolved(typed, typed, terms, lang)
        owners = {term: key for key, concept in self.concepts.items() for term in concept.terms}
        names = table.select(term="concept", variants=pl.concat_list("label", "terms", "synonyms"))
        by_term = {text: owners[term] for text, term in self._terms.items() if term in owners}
        self._found = by_term | _resolved(
            typed, [text for text in typed if text not in self._terms], names, lang
        )
        texts = [*typed, *self._terms.values(), *table["label"], *table["concept"]]
        keys = spelling_keys((text.lower() for text in texts), lang)
        self._keys = {text: keys[text.lower()] for text in texts}
        self._given: dict[str, str] = {}  # The labels that decisions gave, by spelling key.

    def current(self, key: str) -> str:
        while key in self.merged:
            key = self.merged[key]
        return key

    def find(self, text: str) -> str | None:
        key = self._given.get(self._keys[text]) or self._found.get(text)
        return key and self.current(key)

    def replay(self, decisions: list[tuple[str, str, str, str]]) -> dict[Pair, bool]:
        """Changes the classes. Returns the last verdict on each link, oldest first."""
        links, rejected = [], {}
        for kind, item, target, verdict in decisions:
            accepted = verdict == "accept"
            if kind == "term":
                rejected[self._keys[self._terms.get(item, item)]] = None if accepted else item
            elif kind == "parent":
                look = self._find_or_create if accepted else self.find
                links.append((look(item), look(target), item, target, accepted))
            elif kind == "rename" and accepted:
                self._rename(item, target)
            elif kind == "merge" and accepted:
                self._merge(item, target)
        for spelling, text in rejected.items():
            if text:
                self._reject(text, spelling)

        verdicts: dict[Pair, bool] = {}
        for child, parent, item, target, accepted in links:
            if (child := child or self.find(item)) and (parent := parent or self.find(target)):
                pair = self.current(child), self.current(parent)
                verdicts.pop(pair, None)
                verdicts[pair] = accepted
        return verdicts

    def _revive(self, text: str) -> str | None:
        """A class that the user worked on stays one, even when its term is no longer proposed."""
        return self._find_or_create(text) if text in self._terms else self.find(text)

    def _find_or_create(self, text: str) -> str:
        if key := self.find(text):
            return key
        term = self._terms.get(text)
        key = term or text
        self.concepts.setdefault(key, Concept(key, key, "decision", terms=[term] if term else []))
        self._given[self._keys[text]] = key
        return key

    def _rename(self, item: str, label: str) -> None:
        if key := self._revive(item):
            concept = self.concepts[key]
            concept.synonyms = sorted({*concept.synonyms, concept.label} - {label})
            concept.label = label
            self._given[self._keys[label]] = key

    def _merge(self, item: str, target: str) -> None:
        into = self._revive(target)
        source = into and self._revive(item)
        if not source or not into or source == into:
            return
        if self.concepts[source].origin == "seed":
            source, into = into, source
        if self.concepts[source].origin != "seed":
            self.concepts[into].absorb(self.concepts.pop(source))
            self.concepts[into].synonyms.sort()
            self.merged[source] = into

    def _reject(self, text: str, spelling: str) -> None:
        key = self.find(text)
        if key is None or self.concepts[key].origin == "seed":
            return
        concept = self.concepts[key]
        own = {self._keys[concept.concept], self._keys[concept.label]}
        if own & {spelling, self._keys[text]} or len(concept.terms) < 2:
            self.removed.add(key)
        else:  # Only one of the class's names is rejected.
            term = self._terms.get(text, text).lower()
            concept.terms = [name for name in concept.terms if name.lower() != term]
            concept.synonyms = [name for name in concept.synonyms if name.lower() != term]


def _resolved(typed: list[str], loose: list[str], terms: pl.DataFrame, lang: str) -> dict[str, str]:
    """The term that each text stands for. Those `loose` may be shouted: "NUTS" need be no acronym."""
    found = resolve([text.lower() for text in loose] + typed, terms, lang)
    return {text: term for text, term in zip(loose + typed, found, strict=True) if term}


def _relink(links: list[Link], verdicts: dict[Pair, bool], classes: _Classes) -> list[Link]:
    links = [
        link._replace(concept=classes.current(link.concept), parent=classes.current(link.parent))
        for link in best_first(links)
    ]
    known = {(link.concept, link.parent): link for link in reversed(links)}
    accepted = [_accepted(pair, known.get(pair)) for pair, verdict in reversed(verdicts.items()) if verdict]
    seeded = [link for link in links if link.origin == "seed"]
    rest = [link for link in links if link.origin != "seed" and (link.concept, link.parent) not in verdicts]
    links = without(acyclic(seeded + accepted + rest), classes.removed)

    # A rejected link must not come back by way of a chain.
    graph = upward(links, classes.concepts)
    through = {
        (child, step)
        for (child, parent), verdict in verdicts.items()
        if not verdict
        for step in graph.successors(child)
        if nx.has_path(graph, step, parent)
    }
    return reduced([link for link in links if link.origin in STANDING or link[:2] not in through])


def _accepted(pair: Pair, known: Link | None) -> Link:
    link = known or Link(*pair, 1.0, "decision", [])
    return link._replace(score=1.0, origin="decision", basis=list(dict.fromkeys(["accepted", *link.basis])))
