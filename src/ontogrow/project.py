"""The public object. The command line and the workbench do everything through it.

Each method imports what it needs when it is called, so that a quick command stays quick.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ontogrow.errors import InputError
from ontogrow.pipeline.progress import Progress, silent
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    import networkx as nx
    import polars as pl
    import rdflib

    from ontogrow.pipeline.snapshot import Record, Snapshot, Summary
    from ontogrow.reports.explanation import Explanation
    from ontogrow.reports.exports import Exported
    from ontogrow.review.reviewer import Review, Reviewer
    from ontogrow.workspace.decisions import Decision

AnyPath = str | PathLike[str]


class Project:
    """A project folder: its settings, its decisions and the ontology built from them.

    With `update=False`, decisions are recorded at once but reach the tables and the ontology only when
    `update()` is called. The queue always reflects them.
    """

    def __init__(self, path: AnyPath, *, progress: Progress = silent, update: bool = True) -> None:
        self.path = Path(path).expanduser()
        self._folder = Folder(self.path)
        self._progress, self._updating = progress, update
        self._record: Record | None = None
        self._reviewer: Reviewer | None = None

    def __repr__(self) -> str:
        return f"Project({str(self.path)!r})"

    def build(
        self, *inputs: AnyPath, jobs: int | None = None, scheduler: str | None = None, **settings: Any
    ) -> Summary:
        """Read the inputs and write the ontology. Inputs and settings that are not given are remembered."""
        from ontogrow.pipeline.updating import build

        options = {"inputs": list(inputs) or None, **settings}
        return build(self._folder, options, self._progress, jobs, scheduler).summary

    def update(self) -> Summary:
        """Bring the tables and the ontology in line with the decisions, without reading the documents."""
        from ontogrow.pipeline.updating import take_in_decisions

        self._folder.require()
        return take_in_decisions(self._folder, self._progress).summary

    def show(self, table: str, *, limit: int | None = None) -> pl.DataFrame:
        """One of the project's tables, best first."""
        from ontogrow.pipeline.user_inputs import decision_table
        from ontogrow.reports.tables import TABLES

        if table == "queue":
            return self.queue(limit=limit)
        if table == "decisions":
            return decision_table(self.decisions()).reverse().slice(0, limit)
        if table not in TABLES:
            raise InputError(
                f"There is no table {table!r}. Choose from: {', '.join(TABLES)}, queue, decisions."
            )
        return TABLES[table](self.snapshot()).slice(0, limit).collect()

    def explain(self, word: str, object: str | None = None, *, role: str | None = None) -> Explanation:
        """A term, class or verb; or, given a verb and its object, that relation."""
        from ontogrow.reports.explanation import explain_relation, explain_word

        built = self.snapshot()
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
        """What is undecided, most informative first."""
        return self.reviewer().queue(kind).slice(0, limit)

    def decisions(self) -> list[Decision]:
        """The decisions that stand, oldest first."""
        from ontogrow.workspace.decisions import DecisionLog

        self._folder.require()
        return DecisionLog(self._folder.decisions).standing()

    def review(self, table: AnyPath | pl.DataFrame, *, author: str | None = None) -> Review:
        """Record a table of decisions: all of them or, if a row is bad, none."""
        return self._decided(self.reviewer().decide_table(_table(table), author))

    def accept(
        self, kind: str, item: str, target: str = "", *, role: str = "", author: str | None = None
    ) -> Review:
        """Accept a term, a relation or a parent link; or, with kind "rename" or "merge", edit a class."""
        return self._decided(self.reviewer().decide(kind, item, target, "accept", role, author))

    def reject(
        self, kind: str, item: str, target: str = "", *, role: str = "", author: str | None = None
    ) -> Review:
        """Reject a term, a relation or a parent link, until this is undone."""
        return self._decided(self.reviewer().decide(kind, item, target, "reject", role, author))

    def move(self, concept: str, parent: str, *, author: str | None = None) -> Review:
        """Put a class under `parent`, in place of its present parents."""
        return self._decided(self.reviewer().move(concept, parent, author))

    def split(self, concept: str, label: str, members: Iterable[str], *, author: str | None = None) -> Review:
        """Move some of a class's children to a new class beside it."""
        return self._decided(self.reviewer().split(concept, label, list(members), author))

    def undo(self, kind: str | None = None, item: str = "", target: str = "", *, role: str = "") -> Review:
        """Reverse the decision on an item; or, given only an id, that one; or, given nothing, the last."""
        return self._decided(self.reviewer().undo(kind, item, target, role))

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
        """The Turtle file of the last build."""
        self._folder.require()
        if not self._folder.turtle.is_file():
            self.build()
        return self._folder.turtle

    def query(self, query: AnyPath, *names: str) -> pl.DataFrame:
        """Run SPARQL, a .rq file or a named query with the names that it takes. Values come back as text."""
        import polars as pl

        from ontogrow.sparql.asking import ask

        answer = ask(self.ontology_file(), query if isinstance(query, str) else Path(query), *names)
        return pl.DataFrame(answer.rows, schema=dict.fromkeys(answer.columns, pl.String), orient="row")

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
        from ontogrow.ontology.check import check

        return check(self.ontology_file())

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
        """The stages' own tables, for the workbench. Their columns are not a public interface."""
        return self._open(current=current or self._updating)[0]

    def reviewer(self) -> Reviewer:
        return self._open(current=False)[1]

    def _open(self, *, current: bool) -> tuple[Snapshot, Reviewer]:
        from ontogrow.pipeline.updating import open_last
        from ontogrow.review.reviewer import Reviewer

        self._folder.require()
        record = self._record = open_last(self._folder, self._record, self._progress, current=current)
        if self._reviewer is None or self._reviewer.built is not record.snapshot:
            self._reviewer = Reviewer(record.snapshot, self._folder.decisions)
        return record.snapshot, self._reviewer

    def _decided(self, review: Review) -> Review:
        if self._updating and review.decisions:
            self.update()
        return review


def _table(table: AnyPath | pl.DataFrame) -> Path | pl.DataFrame:
    return Path(table).expanduser() if isinstance(table, str | PathLike) else table
