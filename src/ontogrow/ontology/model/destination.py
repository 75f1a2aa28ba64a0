"""Where a build's additions go: the seed, if there is one, and the namespace of what is new."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import polars as pl

from ontogrow.errors import InputError
from ontogrow.ontology.content import Content
from ontogrow.ontology.conventions import Conventions, find_conventions
from ontogrow.ontology.iris import hashed, namespace
from ontogrow.ontology.reading.earlier import Earlier, earlier_namespace, separate
from ontogrow.ontology.reading.imports import Closure, Fetch, read_closure
from ontogrow.ontology.seed import tabulate
from ontogrow.ontology.triples import OG, RDFS, SKOS, O, S, merge, pairs, text_of
from ontogrow.sparql.local import DEFAULT_BASE
from ontogrow.tables import SEED_DISJOINT, SEED_EDGES, SEED_ENTITIES, Seed


@dataclass(frozen=True)
class Destination:
    closure: Closure | None
    seed: Seed
    parts: list[Earlier]  # One for each of the closure's documents.
    whole: pl.DataFrame  # Every triple of the seed and its imports.
    prefix: str
    lang: str

    @cached_property
    def known(self) -> pl.DataFrame:
        """The seed's own triples: all but an earlier build's records and untouched proposals."""
        return merge(part.own for part in self.parts)

    @cached_property
    def proposed(self) -> pl.DataFrame:
        return merge(part.proposed for part in self.parts)

    @cached_property
    def thesaurus(self) -> bool:
        return "concept" in self.seed.entities["kind"]

    @property
    def link(self) -> str:
        """The property from a class to its parent."""
        return SKOS.broader if self.thesaurus else RDFS.subClassOf

    @cached_property
    def conventions(self) -> Conventions:
        if self.closure is None:
            return Conventions(self.lang)
        obo = self.closure.main.syntax.startswith("OBO")
        # An ontology's imports have habits of their own. One that only gathers imports has none.
        main = self.parts[0].own
        theirs = (
            main if len(pairs(main, RDFS.label, SKOS.prefLabel)) > len(pairs(main, OG.key)) else self.known
        )
        return find_conventions(theirs, self.lang, thesaurus=self.thesaurus, obo=obo)

    @property
    def prefixes(self) -> dict[str, str]:
        return self.closure.main.prefixes if self.closure else {}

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

    def keyed(self, terms: pl.Series) -> dict[str, str]:
        """The term that an earlier build made from each key, of those among `terms`."""
        found = pairs(self.whole, OG.key).filter(S.is_in(terms.implode())).sort(S, descending=True)
        return dict(found.select(text_of(O), S).rows())

    def terms_under(self, start: str) -> set[str]:
        """The terms that the seed uses, of those whose IRI has this start."""
        used = (self.whole[column] for column in ("s", "o"))
        return {term for terms in used for term in terms.filter(terms.str.starts_with(f"<{start}")).unique()}

    def mint(self, names: pl.Series) -> pl.Series:
        """Terms for new entities, none of which the seed has given another meaning."""

        def free(name: str) -> str:
            term = f"<{self.prefix}{name}>"
            return free(hashed(name, "seed", name)) if term in self._taken else term

        return spelled(names, free)

    @cached_property
    def _taken(self) -> set[str]:
        return self.terms_under(self.prefix)


def load_ground(content: Content) -> Destination:
    fetch: Fetch = "once" if content.fetch_imports else "never"
    closure = read_closure(content.seed, fetch, content.memo) if content.seed else None
    documents = closure.documents if closure else []
    empty = Seed(SEED_ENTITIES.to_frame(), SEED_EDGES.to_frame(), SEED_DISJOINT.to_frame())
    whole = merge(document.triples for document in documents)
    return Destination(
        closure=closure,
        seed=content.seed_tables or (tabulate(closure, content.lang) if closure else empty),
        parts=[separate(document.triples) for document in documents],
        whole=whole,
        prefix=namespace(content.base_iri or earlier_namespace(whole) or DEFAULT_BASE),
        lang=content.lang,
    )


def spelled(keys: pl.Series, spell: Callable[[str], str]) -> pl.Series:
    """`spell` of each key, called once for each that is distinct."""
    distinct = keys.drop_nulls().unique()
    names = pl.Series([spell(key) for key in distinct], dtype=pl.String)
    return keys.replace_strict(distinct, names, default=None, return_dtype=pl.String)
