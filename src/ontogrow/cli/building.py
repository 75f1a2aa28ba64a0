"""`build` and `download`."""

import os
import shlex
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ontogrow.cli import options
from ontogrow.cli.printing import opened, say

if TYPE_CHECKING:
    from ontogrow.pipeline.snapshot import Summary

_SKIPPED_SHOWN = 10
_NAMED_PER_CAUSE = 3


def build(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="PROJECT", help="The project folder.")],
    inputs: Annotated[
        list[Path] | None, typer.Argument(metavar="[INPUT]...", help="Files and folders.")
    ] = None,
    replace_inputs: Annotated[
        bool, typer.Option("--replace-inputs", help="Forget the remembered inputs, and read only these.")
    ] = False,
    lang: Annotated[str | None, typer.Option(metavar="en|fr|it", help="Detected if not given.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="ONTOLOGY", help="The ontology to grow.")] = None,
    under: Annotated[
        list[str] | None,
        typer.Option(metavar="CLASS", help="Grow only this branch of the seed. May be repeated."),
    ] = None,
    free_standing: Annotated[
        bool | None, typer.Option(help="Also keep the classes that have no place in the seed.")
    ] = None,
    id_pattern: Annotated[
        str | None, typer.Option(metavar="PATTERN", help="Numeric IDs for new classes, as in DOID:#######.")
    ] = None,
    id_range: Annotated[
        str | None, typer.Option(metavar="FIRST-LAST", help="The numbers that are yours to use.")
    ] = None,
    glossary: Annotated[str | None, typer.Option(metavar="FILE", help="Terms that you know.")] = None,
    glossary_only: Annotated[bool | None, typer.Option(help="Organise those terms and add no other.")] = None,
    base_iri: Annotated[
        str | None, typer.Option(metavar="IRI", help="The namespace of new entities.")
    ] = None,
    title: Annotated[str | None, typer.Option(help="The ontology's title.")] = None,
    text_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="In CSV, TSV, XLSX or JSON Lines.")
    ] = None,
    fetch_imports: Annotated[bool | None, typer.Option(help="Fetch the seed's imports from the web.")] = None,
    max_classes: Annotated[int | None, typer.Option(metavar="N", help="The most classes to propose.")] = None,
    wordnet: Annotated[bool | None, typer.Option(help="Use the wordnet as evidence.")] = None,
    ranker: Annotated[str | None, typer.Option(help="default, or a space such as phi-lambda.")] = None,
    verb_measure: Annotated[
        str | None, typer.Option(metavar="blended|asium", help="For verb clusters.")
    ] = None,
    method: options.Method = None,
    counts: options.Counts = None,
    query_budget: options.QueryBudget = None,
    thesaurus: options.Thesaurus = None,
    k: options.Weight = None,
    n: options.First = None,
    models: options.Models = None,
    jobs: Annotated[
        int | None, typer.Option("-j", "--jobs", metavar="N", help="Cores to use; all by default.")
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Parse on a Dask cluster.")] = None,
) -> None:
    """Read documents and write an ontology.

    Inputs and options are remembered, so `build -o PROJECT` alone rebuilds, and new inputs
    are added to the old. An empty value, as in
    --seed "", forgets an option.
    """
    settings = {name: value for name, value in locals().items() if name not in ("output", "inputs")}
    if jobs and jobs > 0:
        os.environ.setdefault("POLARS_MAX_THREADS", str(jobs))
    start = time.monotonic()
    with opened(output) as project:
        summary = project.build(*(inputs or ()), **settings)
    say(_describe(summary, output, time.monotonic() - start))


def download(
    lang: Annotated[list[str] | None, typer.Option(metavar="en|fr|it", help="May be repeated.")] = None,
    more: Annotated[list[str] | None, typer.Argument(metavar="[LANG]...", help="More languages.")] = None,
    models: options.Models = None,
) -> None:
    """Fetch the models ahead of offline use; English by default."""
    from ontogrow.pipeline.models import prepare_models

    for code in [*(lang or ()), *(more or ())] or ["en"]:
        for path in prepare_models(code, Path(models) if models else None):
            say(f"Ready: {path}")


def _describe(summary: "Summary", project: Path, seconds: float) -> str:
    counts, name = summary.counts, shlex.quote(str(project))
    lines = [
        f"Built {project} in {seconds:.1f} s." if summary.changed else f"{project} is up to date.",
        f"  Read       {summary.documents:,} document{'s' * (summary.documents != 1)},"
        f" {summary.words:,} words, language {summary.lang} ({summary.parsed:,} parsed now)",
        f"  Classes    {counts['classes']:,}, with {counts['parent links']:,} parent links,"
        f" from {counts['terms']:,} terms",
        f"  Described  {counts.get('definitions', 0):,} definitions,"
        f" {counts.get('statements', 0):,} statements",
        f"  Relations  {counts['attested relations']:,} attested; {counts['validated']:,} of"
        f" {counts['induced relations']:,} induced passed validation",
        f"  Verbs      {counts['verb clusters']:,} clusters",
    ]
    if added := [f"{what} {count:,}" for what, count in summary.added.items() if count]:
        lines.append(f"  Added      {', '.join(added)}")
    if summary.capped:
        caps = ", ".join(f"{kept:,} of {total:,} {what}" for what, (kept, total) in summary.capped.items())
        lines.append(f"  Capped     the ontology holds {caps}; `show` has them all")
    lines += [f"  Skipped    {line}" for line in _skipped(summary.skipped, name)]
    if in_part := counts.get("documents read in part"):
        lines.append(f"  In part    {in_part:,} had most of their text left out: see `show {name} documents`")
    if summary.changed:
        lines.append(f"  Changed    {summary.changes}")
    lines += [f"  No effect  {line}" for line in summary.contradicted]
    lines += [f"  Note       {note}" for note in summary.notes]
    lines += [
        f"Open {project / 'ontology.owl'} in Protégé, or try:",
        f"  ontogrow show {name} classes",
        f"  ontogrow show {name} statements",
        f"  ontogrow serve {name}",
    ]
    return "\n".join(lines)


def _skipped(skipped: Sequence[tuple[str, str]], project: str) -> list[str]:
    """Many documents that share a cause, such as a manual's pictures, take one line."""
    by_cause = defaultdict(list)
    for document, cause in skipped:
        by_cause[cause].append(document)
    lines = []
    for cause, documents in by_cause.items():
        which = ", ".join(documents) if len(documents) <= _NAMED_PER_CAUSE else f"{len(documents):,} inputs"
        lines.append(f"{which}: {cause}")
    more = [f"and more: see `show {project} documents`"] * (len(lines) > _SKIPPED_SHOWN)
    return [*lines[:_SKIPPED_SHOWN], *more]
