"""`evaluate relations` and `evaluate terms`."""

import typer

app = typer.Typer(help="Run the papers' evaluation protocols on a project.", no_args_is_help=True)
