"""`show`, `explain` and `score`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import cell, opened, print_rows, say
from ontogrow.errors import InputError
from ontogrow.project import Project

if TYPE_CHECKING:
    from ontogrow.reports.explanation import Explanation

Table = Literal[
    "documents", "mentions", "relations", "induced", "verbs", "terms", "concepts", "classes", "individuals",
    "statements", "placements", "queue", "lifted", "rules", "decisions", "changes", "contradictions",
]  # fmt: skip

# The columns that give way on a narrow terminal, so that the definition or sentence can be read.
_DETAILS = {
    "classes": ("iri", "origin", "synonyms", "source", "status", "count", "score"),
    "individuals": ("score", "iri", "synonyms", "source", "status", "count"),
    "statements": ("count", "documents", "universal"),
    "decisions": ("time", "action", "edit", "universal"),
}
_ROWS_ON_SCREEN = 40
_ROWS_EXPLAINED = 10
_STATEMENT_PARTS = 3


def show(
    path: options.ProjectPath,
    table: Annotated[Table, typer.Argument(metavar="TABLE", help=f"One of: {', '.join(get_args(Table))}.")],
    limit: Annotated[int | None, typer.Option(min=0, metavar="N", help="Print the first N rows.")] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--kind",
            metavar="KIND",
            help="For the queue: term, class, parent, definition, synonym, statement or relation.",
        ),
    ] = None,
    form: options.Format = "table",
) -> None:
    """Print one of a project's tables, best first."""
    cut = form == "table" and limit is None
    limit = _ROWS_ON_SCREEN + 1 if cut else limit
    with opened(path) as project:
        rows = project.queue(kind=kind, limit=limit) if table == "queue" else project.show(table, limit=limit)
    print_rows(
        rows.head(_ROWS_ON_SCREEN) if cut else rows, form, shorten=True, details=_DETAILS.get(table, ())
    )
    if cut and rows.height > _ROWS_ON_SCREEN:
        say(f"These are the first {_ROWS_ON_SCREEN} rows. For more, use --limit N or --format tsv.")


def explain(
    path: options.ProjectPath,
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME | VERB OBJECT | SUBJECT PREDICATE OBJECT",
            help="A class, term or verb; a relation; or a statement. Quote a name of several words.",
        ),
    ],
    role: options.Role = None,
    form: Annotated[Literal["table", "json"], typer.Option("--format", help="How to print it.")] = "table",
) -> None:
    """Say why a class, a term, a relation or a statement is there, down to the sentences."""
    from ontogrow.reports.evidence import SPANS

    with opened(path) as project:
        found = _explained(project, names, role)
    if form == "json":
        tables = {name: table.to_dicts() for name, table in found.tables.items()}
        print(json.dumps({"title": found.title, "facts": found.facts, "tables": tables}, ensure_ascii=False))
        return
    print(cell(found.title))
    for name, value in found.facts.items():
        if cell(value):
            print(f"  {name:<19} {cell(value)}")
    for name, table in found.tables.items():
        if not table.is_empty():
            shown = table if name == "parts of the score" else table.head(_ROWS_EXPLAINED)
            empty = [column.name for column in shown if column.null_count() == shown.height]
            print(
                f"\n{name.capitalize()}"
                + (f" ({shown.height} of {table.height})" * (shown.height < table.height))
            )
            print_rows(shown.drop({*SPANS, *empty}, strict=False), "table")


def _explained(project: Project, names: list[str], role: str | None) -> "Explanation":
    try:
        if len(names) < _STATEMENT_PARTS:
            return project.explain(*names, role=role)
        if len(names) == _STATEMENT_PARTS:
            return project.explain_statement(*names)
        raise InputError(
            f"`explain` takes up to three names, and got {len(names)}. Quote a name of several words."
        )
    except InputError:
        if len(names) > 1:  # They may be one term of several words, typed without quotes.
            with suppress(InputError):
                return project.explain(" ".join(names))
        raise


def score(
    path: options.ProjectPath,
    pairs: Annotated[Path, typer.Argument(metavar="PAIRS", help="A table with verb and object columns.")],
    method: options.Method = None,
    counts: options.Counts = None,
    query_budget: options.QueryBudget = None,
    thesaurus: options.Thesaurus = None,
    k: options.Weight = None,
    n: options.First = None,
    form: options.Format = "table",
) -> None:
    """Rate how plausible each verb-object pair is."""
    with opened(path) as project:
        rows = project.score(
            pairs, method=method, counts=counts, query_budget=query_budget, thesaurus=thesaurus, k=k, n=n
        )
    print_rows(rows, form)
