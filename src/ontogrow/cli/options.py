"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

ProjectPath = Annotated[Path, typer.Argument(metavar="PROJECT", help="The project folder.")]
FormatName = Literal["table", "csv", "tsv", "json"]
Format = Annotated[FormatName, typer.Option("--format", help="How to print the rows.")]
Models = Annotated[str | None, typer.Option(metavar="FOLDER", help="A folder of models, for offline use.")]
Role = Annotated[str | None, typer.Option(help="A relation's slot: object, subject or a preposition.")]
Method = Annotated[
    Literal["learned", "vectors", "counts", "weighted", "adaptive"] | None,
    typer.Option(help="How induced relations are scored."),
]
Counts = Annotated[
    str | None,
    typer.Option(
        metavar="SOURCE",
        help="Counts for the paper's methods: model, a reference corpus, or, sending your terms to the web, "
        "infini-gram[:INDEX] or mediawiki:URL.",
    ),
]
QueryBudget = Annotated[int | None, typer.Option(metavar="N", help="The most web queries to send.")]
Thesaurus = Annotated[str | None, typer.Option(metavar="FILE", help="A thesaurus for `vectors`.")]
Weight = Annotated[float | None, typer.Option("-k", "--k", help="The share of `vectors` in `weighted`.")]
First = Annotated[int | None, typer.Option("-n", "--n", help="How many relations `adaptive` counts.")]
