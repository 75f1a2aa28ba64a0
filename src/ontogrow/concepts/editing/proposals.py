"""What the stages propose, indexed so that decisions can be applied to it many times."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl

from ontogrow.tables import Hierarchy, Seed
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import resolve, variant_keys


@dataclass(eq=False)
class Proposals:
    """The undecided tables of one build. Each index is made when it is first needed."""

    hierarchy: Hierarchy
    terms: pl.DataFrame
    relations: pl.DataFrame
    induced: pl.DataFrame
    definitions: pl.DataFrame
    annotations: pl.DataFrame
    statements: pl.DataFrame
    # For each `term` of the text, the `keys` of its variants, and whether it is a `noun`, if only a name.
    forms: pl.DataFrame
    seed: Seed | None
    lang: str
    _spellings: dict[str, str] = field(default_factory=dict)
    _resolved: dict[str, str | None] = field(default_factory=dict)

    @cached_property
    def labels(self) -> dict[str, str]:
        return _mapping(self.hierarchy.concepts, "concept", "label")

    @cached_property
    def seeded(self) -> set[str]:
        return set(self.hierarchy.concepts.filter(origin="seed")["concept"].to_list())

    @cached_property
    def roles(self) -> set[str]:
        return set(self.hierarchy.concepts.filter(origin="role")["concept"].to_list())

    @cached_property
    def individuals(self) -> set[str]:
        """The classes that are individuals, and the terms that would be."""
        spare = self.terms.filter("individual", ~pl.col("term").is_in(list(self.labels)))["term"]
        return {*self.hierarchy.concepts.filter("individual")["concept"], *spare}

    @cached_property
    def by_iri(self) -> dict[str, str]:
        return _mapping(self.hierarchy.concepts, "iri", "concept")

    @cached_property
    def owners(self) -> dict[str, str]:
        """The class that each term names."""
        return _mapping(
            self.hierarchy.concepts.select("terms", "concept").explode("terms"), "terms", "concept"
        )

    @cached_property
    def term_rows(self) -> dict[str, int]:
        return {term: row for row, term in enumerate(self.terms["term"].to_list())}

    @cached_property
    def non_nouns(self) -> set[str]:
        """The terms that can be no class, whatever is decided."""
        others = self.terms.filter(~pl.col("nominal"), ~pl.col("individual"))["term"]
        return set(others.filter(~others.is_in(self.forms.filter("noun")["term"].implode())).to_list())

    @cached_property
    def parents(self) -> dict[str, list[tuple[str, bool]]]:
        """Each class's parents, and whether the link is the seed's."""
        found = defaultdict(list)
        rows = self.hierarchy.edges.select("concept", "parent", pl.col("origin") == "seed").rows()
        for child, parent, seeded in rows:
            found[child].append((parent, seeded))
        return dict(found)

    @cached_property
    def children(self) -> dict[str, list[str]]:
        return _grouped(self.hierarchy.edges, "parent", "concept")

    @cached_property
    def placements(self) -> dict[str, list[tuple[str, float]]]:
        found = defaultdict(list)
        ranked = self.hierarchy.placements.sort("rank").select("concept", "parent", "score")
        for concept, parent, score in ranked.rows():
            found[concept].append((parent, score))
        return dict(found)

    @cached_property
    def disjoint(self) -> dict[str, list[int]]:
        """The groups of mutually exclusive classes that each of the seed's classes is in."""
        groups = defaultdict(list)
        for group, iri in self.seed.disjoint.select("group", "iri").rows() if self.seed else ():
            if iri in self.by_iri:
                groups[self.by_iri[iri]].append(group)
        return dict(groups)

    @cached_property
    def spelled(self) -> dict[str, list[str]]:
        """The classes whose label has each spelling."""
        concepts = self.hierarchy.concepts
        keyed = concepts.select("concept", spelling=term_keys(concepts["label"], self.lang))
        return _grouped(keyed, "spelling", "concept")

    def seed_names(self, key: str) -> list[str]:
        """The label and synonyms that the seed itself gives a class."""
        if self.seed is None or key not in self.seeded:
            return []
        rows = self.seed.entities.filter(iri=self.hierarchy.concepts.filter(concept=key)["iri"].item())
        return [*rows["label"], *rows["synonyms"].explode().drop_nulls()]

    def spellings(self, texts: Iterable[str]) -> dict[str, str]:
        """For these texts among others, the key that each shares with its plural and its other cases."""
        if new := sorted({text for text in texts if text not in self._spellings}):
            self._spellings.update(zip(new, term_keys(pl.Series(new), self.lang), strict=True))
        return self._spellings

    def spelling(self, text: str) -> str:
        return self.spellings([text])[text]

    def resolved(self, texts: Iterable[str]) -> dict[str, str | None]:
        """For these texts among others, the term that each is a variant of."""
        new = set(texts) - self._resolved.keys()
        self._resolved.update((text, text) for text in new if text in self.term_rows)
        if loose := sorted(new - self._resolved.keys()):
            self._resolved.update(zip(loose, resolve(loose, self._keyed_terms, self.lang), strict=True))
        return self._resolved

    @cached_property
    def _keyed_terms(self) -> pl.DataFrame:
        terms = self.terms.select("term", "variants")
        terms = terms.join(self.forms.select("term", "keys"), on="term", how="left", maintain_order="left")
        listed = terms.filter(pl.col("keys").is_null())  # The glossary's own.
        return pl.concat(
            [terms.drop_nulls("keys"), listed.with_columns(keys=variant_keys(listed, self.lang))]
        )


def _mapping(table: pl.DataFrame, key: str, value: str) -> dict[str, str]:
    table = table.select(key, value).drop_nulls()
    return dict(zip(table[key].to_list(), table[value].to_list(), strict=True))


def _grouped(table: pl.DataFrame, key: str, value: str) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for name, member in zip(table[key].to_list(), table[value].to_list(), strict=True):
        groups[name].append(member)
    return dict(groups)
