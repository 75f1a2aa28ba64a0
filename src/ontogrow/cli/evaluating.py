"""`evaluate relations` and `evaluate terms`."""

from pathlib import Path
from typing import Annotated

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import opened, print_rows, say

app = typer.Typer(help="Run the papers' evaluation protocols on a project.", no_args_is_help=True)

Output = Annotated[
    Path | None,
    typer.Option(
        "-o", "--output", metavar="FOLDER", help="For tables and plots; PROJECT/evaluation by default."
    ),
]

_TITLES = {
    "summary": "Each method over all the relations",
    "thresholds": "AUC of each method's first relations",
    "sweep": "AUC of `weighted` for each k",
}


@app.command()
def relations(
    path: options.ProjectPath,
    second: Annotated[list[Path], typer.Argument(metavar="CORPUS...", help="Other documents of the field.")],
    output: Output = None,
    limit: Annotated[int, typer.Option(min=2, metavar="N", help="How many relations to test.")] = 60_000,
    counts: options.Counts = None,
    query_budget: options.QueryBudget = None,
    thesaurus: options.Thesaurus = None,
    k: options.Weight = None,
    n: options.First = None,
    form: options.Format = "table",
) -> None:
    """Test induced relations against a second corpus: AUC, ROC and lift for every method."""
    output = output or path / "evaluation"
    with opened(path) as project:
        tables = project.evaluate_relations(
            *second,
            output=output,
            limit=limit,
            counts=counts,
            query_budget=query_budget,
            thesaurus=thesaurus,
            k=k,
            n=n,
        )
    if form == "table":
        for name, table in tables.items():
            print(_TITLES[name])
            print_rows(table, form)
            print()
    else:
        print_rows(tables["summary"], form)
    _say_where(output)


@app.command()
def terms(
    path: options.ProjectPath,
    gold: Annotated[Path, typer.Argument(help="The true terms: one a line, or a table with a term column.")],
    output: Output = None,
    form: options.Format = "table",
) -> None:
    """Give the five-fold error of each feature space against a gold list."""
    output = output or path / "evaluation"
    with opened(path) as project:
        tables = project.evaluate_terms(gold, output=output)
    print_rows(tables["errors"], form)
    _say_where(output)


def _say_where(output: Path) -> None:
    if plots := sorted(path.name for path in output.glob("*.png")):
        say(f"The tables and {', '.join(plots)} are in {output}")
    else:
        say(f"The tables are in {output}. For plots too, install the extra `plots`.")
