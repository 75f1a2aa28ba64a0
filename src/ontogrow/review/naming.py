"""Finds the term, class or slot that a user means by what they typed."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import polars as pl

from ontogrow.concepts.editing.rows import among
from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import resolve

if TYPE_CHECKING:
    from ontogrow.concepts.editing.proposals import Proposals

_SHORT_ID = re.compile(r"[A-Za-z][A-Za-z0-9_]*:[A-Za-z0-9_]+")  # As in DOID:4, for the IRI that ends DOID_4.


def find_terms(built: Snapshot, typed: Sequence[str]) -> dict[str, str]:
    return Names(built).terms(typed)


def find_concepts(built: Snapshot, typed: Sequence[str]) -> dict[str, str]:
    return Names(built).classes(typed)


class Names:
    """The names of a decided build. With `keys`, a class's key outranks another class's label.

    `proposals` remember spellings and variants from one decision to the next, for a caller that has them.
    """

    def __init__(self, view: Snapshot, proposals: "Proposals | None" = None, *, keys: bool = False) -> None:
        self._view, self._concepts = view, view["hierarchy/concepts"]
        self._resolved = proposals.resolved if proposals else self._resolve
        self._spellings = proposals.spellings if proposals else self._spell
        self._own = ("concept", "label", "iri") if keys else ("label", "concept", "iri")

    def terms(self, typed: Iterable[str]) -> dict[str, str]:
        """For each text that is a variant of a term, that term."""
        texts = set(typed)
        found = {term: term for term in self._view["terms"].filter(among("term", texts))["term"]}
        resolved = self._resolved(left) if (left := texts - found.keys()) else {}
        return found | {text: term for text in left if (term := resolved[text])}

    def classes(self, typed: Iterable[str]) -> dict[str, str]:
        """For each text that is a class's label, key, IRI, term or synonym, in any spelling, its key."""
        texts = set(typed)
        found = self._among(texts, *self._own, "terms")
        for text in filter(_SHORT_ID.fullmatch, texts - found.keys()):
            ending = pl.col("iri").str.contains(f"[/#]{text.replace(':', '[_:]')}$")
            if len(ended := self._concepts.filter(ending)["concept"]):
                found[text] = ended[0]
        # A term that is rejected, or is a name or a verb, is no other spelling of a class.
        apart = self._view["terms"].filter(
            among("term", texts), ~pl.col("nominal") | pl.col("status").eq("rejected")
        )
        if left := sorted(texts - found.keys() - set(apart["term"])):
            keys = self._spellings(left)
            found |= {text: self._spelled[keys[text]] for text in left if keys[text] in self._spelled}
        found |= self._among(set(left) - found.keys(), "synonyms")
        terms = self.terms(set(left) - found.keys())
        owners = self._among(set(terms.values()), "terms")
        found |= {text: owners[term] for text, term in terms.items() if term in owners}
        if rest := set(left) - found.keys():
            synonyms = self._concepts.select("concept", "synonyms").explode("synonyms")
            folded = synonyms.select(pl.col("synonyms").str.to_lowercase(), "concept")
            lowered = dict(folded.filter(among("synonyms", map(str.lower, rest))).rows())
            found |= {text: lowered[text.lower()] for text in rest if text.lower() in lowered}
        return found

    def is_own_name(self, text: str) -> bool:
        """Whether it is exactly some class's label or key."""
        return bool(self._among({text}, *self._own))

    def label(self, key: str) -> str:
        return self.labels.get(key, key)

    @cached_property
    def labels(self) -> dict[str, str]:
        return dict(zip(self._concepts["concept"].to_list(), self._concepts["label"].to_list(), strict=True))

    def seed_iris(self, keys: Iterable[str]) -> dict[str, str]:
        seeded = self._concepts.filter(among("concept", keys), status="seed")
        return dict(seeded.select("concept", "iri").rows())

    def roles(self, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], set[str]]:
        """The roles in which each verb and term are attested or induced together."""
        asked = pl.DataFrame(pairs, schema={"verb": pl.String, "object": pl.String}, orient="row")
        roles: dict[tuple[str, str], set[str]] = {}
        for table in ("relations", "induced") if pairs else ():
            known = self._view[table].join(asked, on=["verb", "object"], how="semi")
            for verb, term, role in known.select("verb", "object", "role").rows():
                roles.setdefault((verb, term), set()).add(role)
        return roles

    def predicate(self, typed: str) -> str:
        """The predicate that a verb's statements are filed under."""
        filed = self._view["predicates"].filter(verb=typed.lower())["predicate"]
        stated = typed.lower() in self._view["statements"]["predicate"]
        return typed.lower() if stated or filed.is_empty() else str(filed[0])

    def _among(self, texts: set[str], *columns: str) -> dict[str, str]:
        found: dict[str, str] = {}
        for column in columns:
            if not (left := texts - found.keys()):
                break
            names = self._concepts.select("iri", key="concept", name=column)
            names = names.explode("name") if column in ("terms", "synonyms") else names
            hits = names.filter(among("name", left))
            if column == "label":
                _refuse_namesakes(hits)
            found |= dict(hits.select("name", "key").reverse().rows())
        return found

    def _resolve(self, texts: set[str]) -> dict[str, str | None]:
        return dict(zip(texts, resolve(list(texts), self._view["terms"], self._view.lang), strict=True))

    def _spell(self, texts: list[str]) -> dict[str, str]:
        return dict(zip(texts, term_keys(pl.Series(texts, dtype=pl.String), self._view.lang), strict=True))

    @cached_property
    def _spelled(self) -> dict[str, str]:
        """The first class whose label has each spelling."""
        spellings = self._spellings(list(self.labels.values()))
        return {spellings[label]: key for key, label in reversed(self.labels.items())}


def _refuse_namesakes(hits: pl.DataFrame) -> None:
    shared = hits.filter(pl.col("name").is_duplicated(), pl.col("iri").is_not_null())
    if len(shared) > 1:
        iris = shared.filter(name=shared["name"][0])["iri"]
        raise InputError(
            f"Several classes are labelled {shared['name'][0]!r}. Name one by its IRI: {', '.join(iris)}."
        )
