"""`review` and `serve`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import opened, say
from ontogrow.errors import InputError

_LISTED = 10


def review(
    path: options.ProjectPath,
    action: Annotated[Literal["accept", "reject", "undo"] | None, typer.Argument(help="What to do.")] = None,
    kind: Annotated[str | None, typer.Argument(help="term, relation, parent, rename or merge.")] = None,
    item: Annotated[
        str, typer.Argument(help="The term, the verb or the child class.", show_default=False)
    ] = "",
    target: Annotated[str, typer.Argument(help="The object or the parent class.", show_default=False)] = "",
    table: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A table: kind, item, target, verdict.")
    ] = None,
    role: options.Role = None,
    author: Annotated[str | None, typer.Option(help="Who decides; your login name by default.")] = None,
) -> None:
    """Accept or reject proposals, and update the ontology.

    \b
    ontogrow review kitchen reject term "room temperature"
    ontogrow review kitchen accept relation simmer broth
    ontogrow review kitchen accept parent pecan nut
    ontogrow review kitchen undo                 (the last action; or name an item or an id)
    ontogrow review kitchen --from decisions.tsv
    """
    if (table is None) == (action is None):
        raise InputError("Give either accept, reject or undo, or --from and a table. See `review --help`.")
    with opened(path) as project:
        if table is not None:
            done = project.review(table, author=author)
        elif action == "undo":
            done = project.undo(kind, item, target, role=role or "")
        else:
            decide = project.accept if action == "accept" else project.reject
            done = decide(kind or "", item, target, role=role or "", author=author)
    verb = "Undid" if action == "undo" else "Recorded"
    if len(done.decisions) == 1:
        one = done.decisions[0]
        say(f"{verb}: {one.verdict} {one.kind} {' / '.join(filter(None, (one.item, one.role, one.target)))}")
    else:
        say(f"{verb} {len(done.decisions):,} decisions.")
    if done.undecided:
        say(f"Rows with no verdict, left undecided: {done.undecided:,}.")
    if done.unknown:
        words = ", ".join(map(repr, done.unknown[:_LISTED])) + ", ..." * (len(done.unknown) > _LISTED)
        say(f"New to this project: {words}. If that is a slip, `review {path} undo` takes it back.")


def serve(
    path: options.ProjectPath,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8765,
    host: Annotated[str, typer.Option(help="Any but a loopback address needs ONTOGROW_TOKEN.")] = "127.0.0.1",
) -> None:
    """Open the review workbench at / and the SPARQL endpoint at /sparql."""
    from ontogrow.web.server import serve as run

    run(path, host=host, port=port, announce=say)
