"""Times every feature through the command line, `Project` and the workbench, on a small and a large input.

    python benchmarks/features.py DATA [--input small] [--work build/benchmarks]

A command's cost includes starting Python. The methods are called in turn on one `Project`, in this process,
so each pays only for the imports and tables that those before it did not need. Publishing is left out, since
its time is the triple store's.
"""

import argparse
import time
from functools import partial
from pathlib import Path

from builds import cold_cache, grow, run
from workbench import plain_queries, time_server

from ontogrow import Project
from ontogrow.reports.formats import FORMATS
from ontogrow.reports.tables import TABLES

# Paths under DATA: the corpus, a seed, a list of its true terms, and a second corpus.
INPUTS = {
    "small": ("terms/en_corp.jsonl.gz", None, "terms/en_corp.tsv", "terms/en_equi.jsonl.gz"),
    "large": (
        "textbooks/astronomy.jsonl.gz",
        "ontologies/UAT.rdf",
        "textbooks/astronomy.tsv",
        "terms/en_wind.jsonl.gz",
    ),
}


def features(project, gold, second, scratch):
    """Each feature's label, its command and arguments, and the same as a call. They run in this order."""
    classes = project.queue(kind="class")["item"].to_list()
    first, other, parent = classes[:3]
    verb, noun = project.show("induced").filter(role="object")["verb", "object"].row(0)
    statement = project.show("statements")["subject", "predicate", "object"].row(0)
    pairs = scratch / "pairs.csv"
    project.show("induced", limit=1000)["verb", "role", "object"].write_csv(pairs)

    edits = {
        "reject term": (("reject", "term", first), partial(project.reject, "term", first)),
        "accept relation": (
            ("accept", "relation", verb, noun),
            partial(project.accept, "relation", verb, noun),
        ),
        "add": (("add", "new kind", parent), partial(project.add, "new kind", parent)),
        "rename": (("rename", other, "new name"), partial(project.rename, other, "new name")),
        "merge": (("merge", other, parent), partial(project.merge, other, parent)),
        "remove": (("remove", parent, "--branch"), partial(project.remove, parent, branch=True)),
    }
    for name, (arguments, call) in edits.items():
        yield f"review {name}", ("review", *arguments), call
        yield "review undo", ("review", "undo"), project.undo
    # From here on the rankers have something to learn from.
    for verdict, term in (("accept", first), ("reject", other)):
        yield (
            f"review {verdict} term",
            ("review", verdict, "term", term),
            partial(getattr(project, verdict), "term", term),
        )
    yield "review learned", ("review", "learned"), project.learned
    for table in (*TABLES, "queue", "decisions", "changes"):
        yield f"show {table}", ("show", table, "--format", "tsv"), partial(project.show, table)
    yield "explain a class", ("explain", first), partial(project.explain, first)
    yield "explain a verb", ("explain", verb), partial(project.explain, verb)
    yield "explain a relation", ("explain", verb, noun), partial(project.explain, verb, noun)
    yield "explain a statement", ("explain", *statement), partial(project.explain_statement, *statement)
    yield "score 1,000 pairs", ("score", pairs), partial(project.score, pairs)
    for query in plain_queries():
        yield f"query {query.name}", ("query", query.name), partial(project.query, query.name)
    files = [(form.name, form.file) for form in FORMATS]
    for name, file in (
        *files,
        *(("owl", f"ontology.{ending}") for ending in ("ttl", "nt", "jsonld", "owl.zip")),
    ):
        path = scratch / file
        yield (
            f"export {file}",
            ("export", "-o", path, "--format", name),
            partial(project.export, path, format=name),
        )
    yield "check", ("check",), project.check
    yield "evaluate terms", ("evaluate terms", gold), partial(project.evaluate_terms, gold)
    yield "evaluate relations", ("evaluate relations", second), partial(project.evaluate_relations, second)
    for library in (project.to_rdflib, project.to_owlready, project.to_networkx):
        yield library.__name__, (), library


def time_commands(folder, *inputs):
    run("--help", "--help")
    for label, arguments, _ in features(Project(folder), *inputs):
        if arguments:
            run(label, *arguments[0].split(), folder, *arguments[1:])


def time_methods(folder, *inputs):
    for label, _, call in features(Project(folder), *inputs):
        start, cpu = time.perf_counter(), time.process_time()
        call()
        print(
            f"{label:44}{time.perf_counter() - start:7.2f} s {time.process_time() - cpu:7.2f} CPU-s",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--input", choices=INPUTS, action="append", help="default: both")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    options = parser.parse_args()
    for name in options.input or INPUTS:
        corpus, seed, gold, second = (path and options.data / path for path in INPUTS[name])
        scratch = options.work / f"features-{name}"
        scratch.mkdir(parents=True, exist_ok=True)
        folder, cache = scratch / "project", cold_cache(options.work)
        print(f"\n{corpus.name}: the command line")
        grow("build", corpus, folder, *(("--seed", seed) if seed else ()), cache=cache)
        run("build, another setting", "build", "-o", folder, "--max-classes", 2000, cache=cache)
        time_commands(folder, gold, second, scratch)
        print(f"\n{corpus.name}: Project")
        time_methods(folder, gold, second, scratch)
        print(f"\n{corpus.name}: the workbench")
        time_server(Project(folder), decisions=100)


if __name__ == "__main__":
    main()
