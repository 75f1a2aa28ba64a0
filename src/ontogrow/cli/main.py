"""The `ontogrow` command: gathers the sub-commands, and turns errors into messages."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from ontogrow.cli import building, evaluating, inspecting, reviewing, sharing
from ontogrow.errors import OntogrowError
from ontogrow.memory import share_one_heap
from ontogrow.version import __version__

app = typer.Typer(
    name="ontogrow",
    help="Grow a domain ontology from text, offline. Start with: ontogrow build DOCUMENTS -o PROJECT",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for command in (
    building.build,
    inspecting.show,
    inspecting.explain,
    inspecting.score,
    reviewing.review,
    reviewing.serve,
    sharing.export,
    sharing.query,
    sharing.check,
    sharing.publish,
    building.download,
):
    app.command()(command)
app.add_typer(evaluating.app, name="evaluate")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"ontogrow {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    share_one_heap()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Stages use one; more would only spin at start-up.
    gc.set_threshold(100_000)  # A build makes millions of small objects and few cycles.
    atexit.register(gc.freeze)  # Spares a last collection of them all.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="ontogrow")
    except (OntogrowError, OSError) as error:
        from ontogrow.cli.printing import say

        say(f"Error: {error}")
        sys.exit(1)
