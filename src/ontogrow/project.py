"""The public object. The command line and the workbench do everything through it.

Each method imports what it needs when it is called, so that a quick command stays quick.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ontogrow.errors import InputError, OntogrowError, ProjectError
from ontogrow.pipeline.progress import Progress, silent
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    import networkx as nx
    import polars as pl
    import rdflib

    from ontogrow.pipeline.snapshot import Record, Snapshot, Summary
    from ontogrow.reports.explanation import Explanation
    from ontogrow.reports.exports import Exported
    from ontogrow.reports.pages import Pages
    from ontogrow.review.queue import Coverage
    from ontogrow.review.reviewer import Review, Reviewer
    from ontogrow.review.rows import Table
    from ontogrow.workspace.decisions import Decision

AnyPath = str | PathLike[str]


class Project:
    """A project folder: its settings, its decisions and the ontology built from them.

    With `update=False`, decisions are recorded at once and show in every table, but the ontology's files are
    written only by `update()`, or when something reads them. With `keys=True`, a class is named by its key
    rather than by its label, both in the queue and in decisions.
    """

    def __init__(
        self, path: AnyPath, *, progress: Progress = silent, update: bool = True, keys: bool = False
    ) -> None:
        self.path = Path(path).expanduser()
        self._folder = Folder(self.path)
        self._progress, self._updating, self._keys = progress, update, keys
        self._opening = threading.RLock()
        self._record: Record | None = None
        self._reviewer: Reviewer | None = None
        self._pages: Pages | None = None

    def __repr__(self) -> str:
        return f"Project({str(self.path)!r})"

    def build(
        self,
        *inputs: AnyPath,
        replace_inputs: bool = False,
        jobs: int | None = None,
        scheduler: str | None = None,
        **settings: Any,
    ) -> Summary:
        """Read the inputs and write the ontology. Settings are remembered, and inputs add up."""
        from ontogrow.pipeline.updating import build

        options = {"inputs": list(inputs) or None, **settings}
        return build(
            self._folder,
            options,
            self._progress,
            jobs=jobs,
            scheduler=scheduler,
            replace_inputs=replace_inputs,
        ).summary

    def update(self) -> Summary:
        """Bring the ontology's files in line with the decisions, without reading the documents."""
        from ontogrow.pipeline.updating import take_in_decisions

        self._folder.require()
        record, reviewer = self._record, self._reviewer
        decide = None
        if record and reviewer and reviewer.built is record.snapshot:
            decide = reviewer.tables
        self._record = take_in_decisions(self._folder, self._progress, record, decide)
        return self._record.summary

    def is_current(self) -> bool:
        """Whether the ontology's files hold every decision."""
        from ontogrow.pipeline.freshness import has_all_decisions

        return has_all_decisions(self._folder, self._open(current=False))

    def summary(self) -> Summary:
        """What the last build or update read and made."""
        return self._open(current=False).summary

    def show(self, table: str, *, limit: int | None = None) -> pl.DataFrame:
        """One of the project's tables, best first."""
        import polars as pl

        from ontogrow.reports.tables import TABLES
        from ontogrow.tables import DECISIONS

        if table == "queue":
            return self.queue(limit=limit)
        if table == "decisions":
            newest_first = [vars(decision) for decision in reversed(self.decisions())]
            return pl.DataFrame(newest_first[:limit], schema=DECISIONS)
        if table in ("changes", "contradictions"):
            return self.snapshot()[table].slice(0, limit)
        if table not in TABLES:
            names = ", ".join([*TABLES, "queue", "decisions", "changes", "contradictions"])
            raise InputError(f"There is no table {table!r}. Choose from: {names}.")
        built = self.snapshot()
        if table in ("terms", "induced"):
            built = self.reviewer().learner.ranked(built, table)
        return TABLES[table](built).slice(0, limit).collect()

    def explain(self, word: str, object: str | None = None, *, role: str | None = None) -> Explanation:
        """A term, class or verb; or, given a verb and its object, that relation."""
        from ontogrow.reports.explanation import explain_relation, explain_word

        built = self.reviewer().learner.ranked(self.snapshot(), "terms" if object is None else "induced")
        return explain_word(built, word) if object is None else explain_relation(built, word, object, role)

    def explain_statement(self, subject: str, predicate: str, object: str) -> Explanation:
        """A statement's status and score, with the sentences that make it."""
        from ontogrow.reports.explanation import explain_statement

        return explain_statement(self.snapshot(), subject, predicate, object)

    def score(self, pairs: AnyPath | pl.DataFrame, **settings: Any) -> pl.DataFrame:
        """Score verb-object pairs. `settings` override the project's, such as `method`, for this call."""
        from ontogrow.reports.scores import score

        built = self.snapshot()
        return score(built, _table(pairs), built.settings.updated(settings))

    def queue(self, *, kind: str | None = None, limit: int | None = None) -> pl.DataFrame:
        """What is undecided, with what matters most first."""
        from ontogrow.review.queue import Queue, labelled

        reviewer = self.reviewer()
        state = reviewer.state()
        rows = Queue(state, reviewer.learner).items(kind).slice(0, limit)
        return rows if self._keys else labelled(rows, state.view)

    def coverage(self) -> Coverage:
        """How much of the proposed classes is reviewed, and whether little is left to gain."""
        from ontogrow.review.queue import coverage

        return coverage(self.reviewer().state())

    def find(self, name: str) -> str | None:
        """The key of the class that has this name, in any spelling."""
        from ontogrow.review.rows import tidy

        return self.reviewer().state().names.classes([tidy(name)]).get(tidy(name))

    def decisions(self) -> list[Decision]:
        """The decisions that stand, oldest first."""
        from ontogrow.workspace.decisions import DecisionLog

        self._folder.require()
        return DecisionLog(self._folder.decisions).standing()

    def changes(self) -> pl.DataFrame:
        """What the last build or review did to the ontology."""
        return self.show("changes")

    def contradictions(self) -> pl.DataFrame:
        """The decisions that cannot take effect, with the reasons."""
        return self.show("contradictions")

    def review(self, table: AnyPath | Table, *, author: str | None = None) -> Review:
        """Record a table of decisions as one action: all of them or, if a row is bad, none."""
        from ontogrow.review.rows import rows_of

        rows = rows_of(Path(table).expanduser() if isinstance(table, str | PathLike) else table)
        return self._decided(self.reviewer().decide(rows, author))

    def accept(
        self,
        kind: str,
        item: str,
        target: str = "",
        *,
        role: str = "",
        universal: bool = False,
        author: str | None = None,
    ) -> Review:
        """Accept a term, relation, parent, definition, synonym or statement, or a rename or a merge."""
        row = {"kind": kind, "item": item, "target": target, "role": role, "universal": universal}
        return self.review([row | {"verdict": "accept"}], author=author)

    def reject(
        self, kind: str, item: str, target: str = "", *, role: str = "", author: str | None = None
    ) -> Review:
        """Reject a term, relation, parent, definition, synonym or statement, until this is undone."""
        row = {"kind": kind, "item": item, "target": target, "role": role, "verdict": "reject"}
        return self.review([row], author=author)

    def add(
        self,
        label: str,
        parent: str | None = None,
        *,
        definition: str | None = None,
        author: str | None = None,
    ) -> Review:
        """Make a class under `parent`, or at the top."""
        return self._decided(self.reviewer().add(label, parent, definition, author))

    def move(
        self, concept: str, parent: str | None, *, leaving: str | None = None, author: str | None = None
    ) -> Review:
        """Put a class under `parent`, or at the top. It leaves `leaving`, or else its unreviewed parents."""
        return self._decided(self.reviewer().move(concept, parent, leaving, author))

    def split(self, concept: str, label: str, members: Iterable[str], *, author: str | None = None) -> Review:
        """Move some of a class's children to a new class beside it."""
        return self._decided(self.reviewer().split(concept, label, list(members), author))

    def merge(self, concept: str, into: str, *, author: str | None = None) -> Review:
        """Make a class another name of `into`, which takes its children, mentions and statements."""
        return self.accept("merge", concept, into, author=author)

    def rename(self, concept: str, label: str, *, author: str | None = None) -> Review:
        return self.accept("rename", concept, label, author=author)

    def define(self, concept: str, text: str, *, author: str | None = None) -> Review:
        return self.accept("definition", concept, text, author=author)

    def remove(self, concept: str, *, branch: bool = False, author: str | None = None) -> Review:
        """Remove a class. Its children go to its parents or, with `branch`, are removed too."""
        return self._decided(self.reviewer().remove(concept, author, branch=branch))

    def learned(self, *, apply: bool = False, author: str | None = None) -> Review:
        """What the rankers would now add and drop, as `changes`. With `apply`, do that as one action."""
        return self._decided(self.reviewer().learned(author, apply=apply))

    def undo(
        self,
        kind: str | None = None,
        item: str = "",
        target: str = "",
        *,
        role: str = "",
        author: str | None = None,
    ) -> Review:
        """Reverse the decision on an item; or, given only an id, that one; or, given nothing, the last."""
        return self._decided(self.reviewer().undo(kind, item, target, role, author))

    def export(self, path: AnyPath, **options: Any) -> Path:
        """Write a file in the format that its ending implies. The options are those of `ontogrow export`."""
        return self.write(path, **options).path

    def write(self, path: AnyPath, *, format: str | None = None, **options: Any) -> Exported:
        """As `export`, but returns what the file holds, the files beside it, and any warnings."""
        from ontogrow.reports.exports import export

        return export(self.snapshot(current=True), Path(path).expanduser(), format=format, **options)

    def preview_export(self, name: AnyPath, *, format: str | None = None, **options: Any) -> Exported:
        """What `write` would return, without writing."""
        from ontogrow.reports.exports import preview

        return preview(self.snapshot(current=True), Path(name), format=format, **options)

    def ontology_file(self) -> Path:
        """The Turtle file of the ontology, with every decision in it."""
        self._folder.require()
        if not self._folder.holds_all_decisions():
            self.update()
        return self._folder.turtle

    def query(self, query: AnyPath, *names: str) -> pl.DataFrame:
        """Run SPARQL, a .rq file or a named query with the names that it takes. Values come back as text."""
        import polars as pl

        from ontogrow.sparql.asking import ask

        query = query if isinstance(query, str) else Path(query)
        answer = ask(self.ontology_file(), query, *names)
        if names and not answer.rows:
            answer = ask(self.ontology_file(), query, *self.respelled(query, *names))
        return pl.DataFrame(answer.rows, schema=dict.fromkeys(answer.columns, pl.String), orient="row")

    def respelled(self, query: str | Path, *names: str) -> list[str]:
        """A named query's arguments, with each class under its label: SPARQL matches no plural and no ID."""
        from ontogrow.sparql.library import class_arguments

        known = self.reviewer().state().names
        keys = known.classes(class_arguments(query, names))
        return [known.label(keys[name]) if name in keys else name for name in names]

    def publish(
        self,
        endpoint: str,
        *,
        graph: str | None = None,
        query_url: str | None = None,
        with_evidence: bool = False,
        with_definitions: bool = False,
        on_note: Callable[[str], object] = str,
    ) -> str:
        """Replace one named graph in a triple store, and return its IRI. `on_note` hears what is withheld."""
        from urllib.parse import quote

        from ontogrow.reports.exports import publishable
        from ontogrow.sparql.remote import replace_graph

        graph = graph or f"urn:ontogrow:graph:{quote(self.path.resolve().name)}"
        built = self.snapshot(current=True)
        with publishable(built, with_evidence=with_evidence, with_definitions=with_definitions) as exported:
            replace_graph(endpoint, graph, exported.path, query_url=query_url)
        for note in exported.notes:
            on_note(note)
        return graph

    def check(self) -> pl.DataFrame:
        """What the reasoner and the quality queries find, with remedies."""
        import polars as pl

        from ontogrow.ontology.check import check

        findings = check(self.ontology_file())
        contradicted = self.contradictions().select(
            severity=pl.lit("error"),
            check=pl.lit("contradicted-decision"),
            subject=pl.format("{} ({}, {})", "decision", "author", "time"),
            problem=pl.format("It has no effect: {}.", "reason"),
            remedy=pl.format("Decide it anew, or take it back with `review PROJECT undo {}`.", "id"),
        )
        first = pl.col("check") == "reasoner"  # A word that no reasoner ran stays on top.
        return pl.concat([findings.filter(first), contradicted, findings.filter(~first)])

    def evaluate_relations(
        self, *second: AnyPath, output: AnyPath | None = None, limit: int = 60_000, **settings: Any
    ) -> dict[str, pl.DataFrame]:
        """Test induced relations against a second corpus. Tables and plots go to `output`, if given."""
        from ontogrow.evaluation import protocols
        from ontogrow.pipeline.evaluation_corpus import second_mentions

        built = self.snapshot()
        chosen = built.settings.updated(settings)
        mentions = second_mentions(self._folder, built, list(map(Path, second)), self._progress)
        self._progress("Scoring with every method", 0, 0)
        return protocols.relations(built, mentions, chosen, limit, Path(output) if output else None)

    def evaluate_terms(self, gold: AnyPath, *, output: AnyPath | None = None) -> dict[str, pl.DataFrame]:
        """Test each feature space against a list of true terms."""
        from ontogrow.evaluation import protocols

        built = self.snapshot()
        self._progress("Cross-validating", 0, 0)
        return protocols.terms(built, Path(gold), Path(output) if output else None)

    def to_rdflib(self) -> rdflib.Graph:
        from ontogrow.ontology.libraries import to_rdflib

        return to_rdflib(self.ontology_file())

    def to_owlready(self) -> Any:
        from ontogrow.ontology.libraries import to_owlready

        return to_owlready(self.ontology_file())

    def to_networkx(self) -> nx.DiGraph:
        """The class hierarchy, with edges from child to parent."""
        from ontogrow.reports.exports import class_graph

        return class_graph(self.snapshot())

    def snapshot(self, *, current: bool = False) -> Snapshot:
        """The stages' own tables, under every decision. Their columns are not a public interface."""
        if current or self._updating:
            return self._open(current=True).snapshot
        return self.reviewer().state().view

    def view(self, *, learned: bool = False) -> Snapshot:
        """The snapshot, held in memory; no file is written. `learned` gives it the learned scores."""
        reviewer = self.reviewer()
        reviewer.built.hold()
        view = reviewer.state().view
        return reviewer.learner.ranked(view, "terms", "induced") if learned else view

    def pages(self) -> Pages:
        """What the workbench shows, under every decision so far. It is not a public interface."""
        from ontogrow.reports.pages import Pages

        view, pages = self.view(), self._pages
        if pages is None or pages.built is not view:
            pages = self._pages = Pages(view)
        return pages

    def reviewer(self) -> Reviewer:
        from ontogrow.review.reviewer import Reviewer

        with self._opening:
            built = self._open(current=False).snapshot
            if self._reviewer is None or self._reviewer.built is not built:
                self._reviewer = Reviewer(built, self._folder.decisions, self._reviewer, keys=self._keys)
            return self._reviewer

    def _open(self, *, current: bool) -> Record:
        from ontogrow.pipeline.updating import open_last

        self._folder.require()
        with self._opening:
            self._record = open_last(self._folder, self._record, self._progress, current=current)
            return self._record

    def _decided(self, review: Review) -> Review:
        if not self._updating or not review.decisions:
            return review
        try:
            summary = self.update()
        except OntogrowError as error:
            raise ProjectError(
                f"Your decision is stored, but the ontology's files do not hold it yet. {error}"
            ) from None
        return replace(review, notes=[*review.notes, *summary.notes])


def _table(table: AnyPath | pl.DataFrame) -> Path | pl.DataFrame:
    return Path(table).expanduser() if isinstance(table, str | PathLike) else table
