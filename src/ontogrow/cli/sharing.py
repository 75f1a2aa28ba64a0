"""`export`, `query`, `check` and `publish`."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import opened, print_rows, say
from ontogrow.errors import InputError
from ontogrow.reports.formats import FORMATS

if TYPE_CHECKING:
    from ontogrow.reports.exports import Exported

_NAMES = ", ".join(form.name for form in FORMATS)
WithEvidence = Annotated[
    bool, typer.Option("--with-evidence", help="Add the sentences, the records and who decided what.")
]
WithDefinitions = Annotated[
    bool,
    typer.Option(
        "--with-definitions", help="Where evidence is left out, keep the definitions that quote it."
    ),
]


def export(
    path: options.ProjectPath,
    output: Annotated[
        Path,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            help="The ontology: .owl .ttl .nt .jsonld. The accepted additions: .obo .kgcl .md. "
            "The terms: .csv .tsv .tbx. A graph: .graphml. Add .zip to bundle a file with its imports.",
        ),
    ],
    form: Annotated[
        str | None,
        typer.Option(
            "--format", metavar="NAME", help=f"One of {_NAMES}. By default the file's suffix decides."
        ),
    ] = None,
    with_evidence: WithEvidence = False,
    no_evidence: Annotated[
        bool, typer.Option("--no-evidence", help="Leave out sources, and all that quotes the documents.")
    ] = False,
    with_definitions: WithDefinitions = False,
    accepted_only: Annotated[bool, typer.Option("--accepted-only", help="Only what was accepted.")] = False,
    additions_only: Annotated[bool, typer.Option("--additions-only", help="Leave out the seed.")] = False,
    with_proposals: Annotated[
        bool, typer.Option("--with-proposals", help="In a handover, include what nobody has reviewed.")
    ] = False,
    terms: Annotated[bool, typer.Option("--terms", "--skos", help="Write the terminology, as SKOS.")] = False,
) -> None:
    """Write the ontology, the accepted additions or the terminology to a file."""
    with opened(path) as project:
        done = project.write(
            output,
            format=form,
            terms=terms,
            with_evidence=with_evidence,
            no_evidence=no_evidence,
            with_definitions=with_definitions,
            accepted_only=accepted_only,
            additions_only=additions_only,
            with_proposals=with_proposals,
        )
    say(f"Wrote {output}{_holding(done)}")
    if done.files[1:]:
        say(f"Keep these beside it: {', '.join(map(str, done.files[1:]))}")
    for note in done.notes:
        say(note)


def query(
    target: Annotated[str, typer.Argument(metavar="PROJECT|FILE|URL", help="What to query.")],
    text: Annotated[
        str | None,
        typer.Argument(metavar="[QUERY|FILE.rq|NAME]", help="Leave out to list the named queries."),
    ] = None,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="What a named query asks about.")
    ] = None,
    form: options.Format = "table",
) -> None:
    """Run a SPARQL 1.1 query."""
    from ontogrow.sparql.asking import ask, ask_json
    from ontogrow.sparql.library import named_queries
    from ontogrow.sparql.local import Answer

    if text is None:
        rows = [(named.name, named.description, named.usage) for named in named_queries().values()]
        print_rows(Answer(["name", "description", "usage"], rows), form)
        return
    source = target if target.lower().startswith(("http://", "https://")) else _ontology(Path(target))
    answer = None
    if names and Path(target).is_dir() and not (answer := ask(source, text, *names)).rows:
        with opened(Path(target)) as project:
            names = project.respelled(text, *names)
        if not (answer := ask(source, text, *names)).rows:
            command = shlex.join(["ontogrow", "explain", target, names[0]])
            say(f"Nothing was found. For all that is known, try: {command}")
    if form == "json":
        sys.stdout.buffer.write(ask_json(source, text, *names or ()) + b"\n")
    else:
        print_rows(answer or ask(source, text, *names or ()), form)


def check(
    target: Annotated[Path, typer.Argument(metavar="PROJECT|FILE", help="What to check.")],
    form: options.Format = "table",
) -> None:
    """Run the reasoner and the quality checks. The status is 1 if they find an error."""
    from ontogrow.ontology.check import check as find

    if target.is_dir():
        with opened(target) as project:
            findings = project.check()
    else:
        findings = find(_ontology(target))
    unreasoned = findings.filter(check="reasoner")["problem"]
    for problem in unreasoned:
        say(problem)
    if form != "table" or not findings.is_empty():
        print_rows(findings, form)
    errors, warnings = ((findings["severity"] == severity).sum() for severity in ("error", "warning"))
    say(f"{'Without a reasoner. ' if len(unreasoned) else ''}Errors: {errors}. Warnings: {warnings}.")
    raise typer.Exit(1 if errors else 0)


def publish(
    path: options.ProjectPath,
    endpoint: Annotated[str, typer.Argument(help="The store's SPARQL Update URL.")],
    graph: Annotated[str | None, typer.Option(metavar="IRI", help="The named graph to replace.")] = None,
    query_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="The store's query URL, where it cannot be told from the update URL."
        ),
    ] = None,
    with_evidence: WithEvidence = False,
    with_definitions: WithDefinitions = False,
) -> None:
    """Replace one named graph in your triple store with the ontology. No sentence leaves unless you ask."""
    with opened(path) as project:
        notes: list[str] = []
        name = project.publish(
            endpoint,
            graph=graph,
            query_url=query_url,
            with_evidence=with_evidence,
            with_definitions=with_definitions,
            on_note=notes.append,
        )
    for message in (f"Published to the graph {name}", *notes):
        say(message)


def _holding(done: "Exported") -> str:
    counts = ", ".join(f"{what} {count:,}" for what, count in done.holds.items() if count)
    return f" ({counts})" if counts else ""


def _ontology(target: Path) -> Path:
    if not target.exists():
        raise InputError(f"{target}: no such project or file. Check the path.")
    if target.is_file():
        return target
    with opened(target) as project:
        return project.ontology_file()
