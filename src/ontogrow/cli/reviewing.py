"""`review` and `serve`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import opened, print_rows, say
from ontogrow.errors import InputError

if TYPE_CHECKING:
    from ontogrow.review.reviewer import Review

Action = Literal[
    "accept", "reject", "add", "move", "split", "merge", "rename", "define", "remove", "learned", "undo"
]

_LISTED = 10
# What each action takes: the fewest words, the most, and their names.
_WORDS = {
    "accept": (2, 4, "KIND ITEM [TARGET]"),
    "reject": (2, 4, "KIND ITEM [TARGET]"),
    "add": (1, 2, "LABEL [PARENT]"),
    "move": (2, 2, "CLASS PARENT, or CLASS --top"),
    "split": (3, None, "CLASS LABEL CHILD..."),
    "merge": (2, 2, "CLASS INTO"),
    "rename": (2, 2, "CLASS LABEL"),
    "define": (2, 2, "CLASS TEXT"),
    "remove": (1, 1, "CLASS"),
    "learned": (0, 0, "no name"),
    "undo": (0, 4, "nothing, an ID, or KIND ITEM [TARGET]"),
}
_OPTIONS = {
    "role": ("accept", "reject", "undo"),
    "universal": ("accept",),
    "definition": ("add",),
    "top": ("move",),
    "leaving": ("move",),
    "branch": ("remove",),
    "apply": ("learned",),
}


def review(
    path: options.ProjectPath,
    action: Annotated[Action | None, typer.Argument(metavar="[ACTION]", help="One of those above.")] = None,
    words: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="What it acts on.")] = None,
    table: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A table: kind, item, target, verdict.")
    ] = None,
    role: options.Role = None,
    universal: Annotated[
        bool, typer.Option("--universal", help="A statement holds of every subject.")
    ] = False,
    definition: Annotated[str | None, typer.Option(metavar="TEXT", help="Of the class to add.")] = None,
    top: Annotated[bool, typer.Option("--top", help="Move to the top of the tree.")] = False,
    leaving: Annotated[str | None, typer.Option(metavar="PARENT", help="Move from this parent.")] = None,
    branch: Annotated[bool, typer.Option("--branch", help="Also remove all that is under it.")] = False,
    apply: Annotated[bool, typer.Option("--apply", help="Make the changes that `learned` lists.")] = False,
    author: Annotated[str | None, typer.Option(help="Who decides; your login name by default.")] = None,
    form: options.Format = "table",
) -> None:
    """Accept or reject proposals, or edit the tree, and update the ontology.

    \b
    accept|reject term TERM
    accept|reject parent CHILD PARENT
    accept|reject definition|synonym CLASS TEXT
    accept|reject statement SUBJECT PREDICATE OBJECT [--universal]
    accept|reject relation VERB OBJECT [--role ROLE]
    add LABEL [PARENT] [--definition TEXT]
    move CLASS PARENT|--top [--leaving PARENT]
    split CLASS LABEL CHILD...
    merge CLASS INTO
    rename CLASS LABEL
    define CLASS TEXT
    remove CLASS [--branch]
    learned [--apply]     what the rankers would now add and drop
    undo                  the last action; or name an item or an id
    """
    given = [name for name, value in locals().items() if name in _OPTIONS and value]
    names = [*(words or ()), *[""] * top]
    if (table is None) == (action is None):
        raise InputError("Give either an action, or --from and a table. See `review --help`.")
    _check_usage(action, names, given)
    if len(names) == 4 and action != "split":  # A statement's predicate stands between its ends.
        role = names.pop(2)
    kind, item, target = [*names, "", "", ""][:3]
    with opened(path) as project:
        match action:
            case None:
                done = project.review(table or "", author=author)
            case "accept":
                done = project.accept(kind, item, target, role=role or "", universal=universal, author=author)
            case "reject":
                done = project.reject(kind, item, target, role=role or "", author=author)
            case "add":
                done = project.add(*names, definition=definition, author=author)
            case "move":
                done = project.move(names[0], names[1] or None, leaving=leaving, author=author)
            case "remove":
                done = project.remove(names[0], branch=branch, author=author)
            case "learned":
                done = project.learned(apply=apply, author=author)
            case "undo":
                done = project.undo(kind or None, item, target, role=role or "", author=author)
            case "split":
                done = project.split(names[0], names[1], names[2:], author=author)
            case _:
                done = getattr(project, action)(*names, author=author)
        covered = project.coverage()
    command = f"review {shlex.quote(str(path))}"
    if action == "learned" and not done.decisions:
        print_rows(done.changes, form, shorten=True)
        offer = f"The rankers would change: {done.summary}. `{command} learned --apply` does that."
        say(
            offer if len(done.changes) else "The rankers have learned nothing that would change the ontology."
        )
        return
    lines = _describe(done, command, undone=action == "undo")
    if covered.classes and covered.little_left:
        lines.append(
            f"Little is left to gain: the {covered.reviewed:,} classes that are reviewed, "
            f"of {covered.classes:,}, carry {covered.share:.0%} of the weight."
        )
    say("\n".join([*lines, f"Changed: {done.summary}."]))


def _check_usage(action: str | None, names: list[str], given: list[str]) -> None:
    for option in given:
        if action not in _OPTIONS[option]:
            raise InputError(f"--{option} goes only with: {', '.join(_OPTIONS[option])}.")
    fewest, most, usage = _WORDS[action] if action else (0, 0, "")
    if most == 4 and names[:1] != ["statement"]:
        most = 3
    if len(names) < fewest or (most is not None and len(names) > most):
        raise InputError(f"`{action}` takes {usage}. Quote a name of several words.")


def _describe(done: "Review", command: str, *, undone: bool) -> list[str]:
    verb, count = "Undid" if undone else "Recorded", len(done.decisions)
    lines = []
    if count == 1:
        lines.append(f"{verb}: {done.decisions[0]}")
    elif count and done.decisions[0].edit:
        lines.append(f"{verb}: {done.decisions[0].edit}, as one action of {count:,} decisions.")
    elif count or not done.repeated:
        lines.append(f"{verb} {count:,} decisions.")
    for what, earlier in (("Already decided", done.repeated), ("This overrides", done.overridden)):
        lines += [f"{what}: {one} ({one.author}, {one.time})" for one in earlier[:_LISTED]]
        lines += [f"{what}: {len(earlier) - _LISTED:,} more."] * (len(earlier) > _LISTED)
    if done.undecided:
        lines.append(f"Rows with no verdict, left undecided: {done.undecided:,}.")
    if done.unknown and count:
        words = ", ".join(map(repr, done.unknown[:_LISTED])) + ", ..." * (len(done.unknown) > _LISTED)
        lines.append(f"New to this project: {words}. If that is a slip, `{command} undo` takes it back.")
    return [*lines, *done.notes]


def serve(
    path: options.ProjectPath,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 picks a free one.")] = 8765,
    host: Annotated[str, typer.Option(help="Any but a loopback address needs ONTOGROW_TOKEN.")] = "127.0.0.1",
) -> None:
    """Open the review workbench at / and the SPARQL endpoint at /sparql."""
    from ontogrow.web.server import serve as run

    run(path, host=host, port=port, announce=say)
