"""`export`, `query`, `check` and `publish`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import opened, print_rows, say
from ontogrow.errors import InputError


def export(
    path: options.ProjectPath,
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", help=".owl .ttl .nt .jsonld; .csv .tsv for terms."),
    ],
    no_evidence: Annotated[
        bool, typer.Option("--no-evidence", help="Leave out the documents' text.")
    ] = False,
    accepted_only: Annotated[bool, typer.Option("--accepted-only", help="Only what was accepted.")] = False,
    additions_only: Annotated[bool, typer.Option("--additions-only", help="Leave out the seed.")] = False,
    terms: Annotated[bool, typer.Option("--terms", "--skos", help="Write the terminology, as SKOS.")] = False,
) -> None:
    """Write the ontology or the terminology to a file."""
    with opened(path) as project:
        project.export(
            output,
            terms=terms,
            no_evidence=no_evidence,
            accepted_only=accepted_only,
            additions_only=additions_only,
        )
    say(f"Wrote {output}")


def query(
    target: Annotated[str, typer.Argument(metavar="PROJECT|FILE|URL", help="What to query.")],
    text: Annotated[
        str | None,
        typer.Argument(metavar="[QUERY|FILE.rq|NAME]", help="Leave out to list the named queries."),
    ] = None,
    form: options.Format = "table",
) -> None:
    """Run a SPARQL 1.1 query."""
    from ontogrow.sparql.asking import ask, ask_json
    from ontogrow.sparql.library import named_queries
    from ontogrow.sparql.local import Answer

    if text is None:
        print_rows(Answer(["name", "description"], [named[:2] for named in named_queries().values()]), form)
        return
    source = target if target.lower().startswith(("http://", "https://")) else _ontology(Path(target))
    if form == "json":
        sys.stdout.buffer.write(ask_json(source, text) + b"\n")
    else:
        print_rows(ask(source, text), form)


def check(
    target: Annotated[Path, typer.Argument(metavar="PROJECT|FILE", help="What to check.")],
    form: options.Format = "table",
) -> None:
    """Run the reasoner and the quality checks. The status is 1 if they find an error."""
    from ontogrow.ontology.check import check as find

    findings = find(_ontology(target))
    if form != "table" or not findings.is_empty():
        print_rows(findings, form)
    errors, warnings = ((findings["severity"] == severity).sum() for severity in ("error", "warning"))
    say(f"Errors: {errors}. Warnings: {warnings}.")
    raise typer.Exit(1 if errors else 0)


def publish(
    path: options.ProjectPath,
    endpoint: Annotated[str, typer.Argument(help="The store's SPARQL Update URL.")],
    graph: Annotated[str | None, typer.Option(metavar="IRI", help="The named graph to replace.")] = None,
) -> None:
    """Replace one named graph in your triple store with the ontology."""
    with opened(path) as project:
        say(f"Published to the graph {project.publish(endpoint, graph=graph)}")


def _ontology(target: Path) -> Path:
    if not target.exists():
        raise InputError(f"{target}: no such project or file. Check the path.")
    if target.is_file():
        return target
    with opened(target) as project:
        return project.ontology_file()
