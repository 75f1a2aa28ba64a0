"""Where a build's additions go: the seed, if there is one, and the namespace of what is new."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from ontogrow.errors import InputError
from ontogrow.ontology.content import Content
from ontogrow.ontology.iris import DEFAULT_BASE, hashed, namespace
from ontogrow.ontology.reading.earlier import earlier_namespace, without_records
from ontogrow.ontology.reading.imports import Closure, Fetch, read_closure
from ontogrow.ontology.seed import tabulate
from ontogrow.ontology.triples import Namespace, S, merge
from ontogrow.tables import SEED_DISJOINT, SEED_EDGES, SEED_ENTITIES, Seed


@dataclass(frozen=True)
class Destination:
    closure: Closure | None
    seed: Seed
    whole: pl.DataFrame  # Every triple of the seed and its imports.
    known: pl.DataFrame  # The same without an earlier build's records.
    prefix: str
    lang: str

    @property
    def thesaurus(self) -> bool:
        return "concept" in self.seed.entities["kind"]

    def record(self, name: pl.Expr) -> pl.Expr:
        return f"<{self.prefix}" + name + ">"

    def refuse_writing(self, paths: Iterable[Path]) -> None:
        """Raises if any of the paths is the seed or one of its imports."""
        files = [document.path for document in self.closure.documents] if self.closure else []
        for path in paths:
            if path.exists() and any(path.samefile(file) for file in files):
                raise InputError(
                    f"{path} is part of the seed, which is never written to. Choose another file."
                )

    def mint(self, names: pl.Series) -> pl.Series:
        """Terms for new entities, none of which the seed has given another meaning."""
        terms = pl.concat([self.known["s"], self.known["o"]]).to_frame()
        taken = set(terms.filter(Namespace(self.prefix).holds(S))["s"])

        def free(name: str) -> str:
            term = f"<{self.prefix}{name}>"
            return free(hashed(name, "seed", name)) if term in taken else term

        return spelled(names, free)


def load_ground(content: Content) -> Destination:
    fetch: Fetch = "once" if content.fetch_imports else "never"
    closure = read_closure(content.seed, fetch) if content.seed else None
    documents = closure.documents if closure else []
    empty = Seed(SEED_ENTITIES.to_frame(), SEED_EDGES.to_frame(), SEED_DISJOINT.to_frame())
    whole = merge(document.triples for document in documents)
    return Destination(
        closure=closure,
        seed=tabulate(closure, content.lang) if closure else empty,
        whole=whole,
        known=merge(without_records(document.triples) for document in documents),
        prefix=namespace(content.base_iri or earlier_namespace(whole) or DEFAULT_BASE),
        lang=content.lang,
    )


def spelled(keys: pl.Series, spell: Callable[[str], str]) -> pl.Series:
    """`spell` of each key, called once for each that is distinct."""
    distinct = keys.drop_nulls().unique()
    names = pl.Series([spell(key) for key in distinct], dtype=pl.String)
    return keys.replace_strict(distinct, names, default=None, return_dtype=pl.String)
