"""What the workbench's pages read. `Project.pages()` hands it out; it is no public interface."""

from dataclasses import dataclass
from functools import cached_property

import polars as pl

from ontogrow.pipeline.snapshot import Snapshot, Summary
from ontogrow.reports.formats import FORMATS
from ontogrow.reports.pages import cards, class_tree, concept, documents, overview, queue, search, verbs
from ontogrow.reports.pages import statements as statement_pages
from ontogrow.reports.pages.history import actions, notice, undo_notice
from ontogrow.reports.pages.rows import Page, plain, window
from ontogrow.review.queue import ENOUGH, Coverage
from ontogrow.review.reviewer import Review

_ONTOLOGY_FILES = ("ontology.owl", "ontology.ttl", "ontology.nt", "ontology.jsonld")


@dataclass(frozen=True)
class Pages:
    """The views of one build under one state of its decisions.

    A long list is narrowed by `text` and cut at `limit`, and comes as its `rows` with their `total`.
    """

    built: Snapshot

    @cached_property
    def tree(self) -> pl.DataFrame:
        return class_tree.class_tree(self.built)

    @cached_property
    def version(self) -> int:
        """It changes when a decision or a build changes what the pages show."""
        built = self.built
        tables = (
            built["decisions"].select("id"),
            built["documents"].select("document", "doc"),
            built["hierarchy/concepts"].select("concept", "label", "definition"),
            built["hierarchy/edges"].select("concept", "parent"),
        )
        return (
            hash((built.settings.model_dump_json(), *(table.hash_rows().sum() for table in tables))) % 2**52
        )

    def formats(self) -> list[Page]:
        """The downloads: each format, and the ontology in each of its syntaxes."""
        return [
            one._asdict() | {"file": file}
            for one in FORMATS
            for file in (_ONTOLOGY_FILES if one.name == "owl" else [one.file])
        ]

    def classes(self) -> pl.DataFrame:
        """The tree in alphabetical order."""
        return self.tree.sort(plain(pl.col("label")), "concept")

    def overview(self, summary: Summary) -> Page:
        return overview.overview(self.built, self.classes(), summary)

    def changes(self, table: pl.DataFrame, text: str, limit: int) -> Page:
        return window(table, pl.all(), text, limit, self.built.lang)

    def queue(self, tab: str, ranked: pl.DataFrame, text: str, limit: int, held: str) -> Page:
        return queue.queue(self.built, self.tree, tab, ranked, text, limit, held)

    def progress(self, coverage: Coverage, ranked: pl.DataFrame) -> Page:
        """With how many more of the ranked classes it takes until little is left to gain."""
        short = ranked["gain"].cum_sum() < ENOUGH - coverage.share
        return coverage._asdict() | {"to_go": min(int(short.sum()) + 1, ranked.height)}

    def card(self, kind: str, item: str, target: str, role: str) -> Page:
        if kind == "term":
            return cards.class_card(self.built, self.tree, item)
        return (cards.relation_card if kind == "relation" else cards.statement_card)(
            self.built, item, role, target
        )

    def knows(self, name: str) -> bool:
        """Whether this is exactly a class's key or a term."""
        return name in self.built["hierarchy/concepts"]["concept"] or name in self.built["terms"]["term"]

    def concept(self, name: str) -> Page:
        return concept.concept_page(self.built, self.tree, name)

    def links(self, name: str) -> pl.DataFrame:
        return concept.links(self.built, concept.identify(self.built, name)["name"])

    def branch(self, key: str) -> list[Page]:
        return queue.checklist(self.built, self.classes(), key)

    def statements(self, text: str, limit: int, **wanted: str) -> Page:
        return statement_pages.listed(self.built, statement_pages.Wanted(**wanted), text, limit)

    def sentences(self, kind: str, item: str, target: str, role: str, text: str, limit: int) -> Page:
        return cards.sentences(self.built, kind, item, target, role, text, limit)

    def verbs(self) -> Page:
        return {"verbs": verbs.verb_index(self.built), "clusters": self.built["clusters"]}

    def verb(self, verb: str, role: str | None) -> Page:
        return verbs.verb_page(self.built, verb, role)

    def comparison(self, first: str, second: str, role: str | None) -> Page:
        return verbs.comparison(self.built, first, second, role)

    def search(self, text: str, limit: int, *, classes: bool, within: str) -> Page:
        return search.search(self.built, self.tree, text, limit, classes=classes, within=within)

    def documents(self, text: str, limit: int, *, skipped: bool) -> Page:
        documents = self.built["documents"]
        rows = (documents.filter(pl.col("doc").is_null()) if skipped else documents).drop("doc", "pages")
        return window(rows, pl.col("document", "status"), text, limit, self.built.lang)

    def document(self, name: str, at: int | None, before: int, after: int) -> Page:
        return documents.passage(self.built, name, at, before, after)

    def decisions(self, text: str, limit: int) -> Page:
        return actions(self.built, text, limit)

    def edits_of(self, **proposal: str) -> set[str]:
        """The edits, such as "add", that the standing decision on a proposal is a part of."""
        return set(self.built["decisions"].filter(**proposal)["edit"])

    def notice(self, review: Review) -> str:
        return notice(self.built, review)

    def undo_notice(self, review: Review) -> str:
        return undo_notice(self.built, review)
