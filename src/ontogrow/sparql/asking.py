"""One way to put a query to a file or to an endpoint."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyoxigraph as ox

from ontogrow.errors import QueryError
from ontogrow.sparql.library import query_text
from ontogrow.sparql.local import Answer, Results, evaluate, tabulate
from ontogrow.sparql.stored import store_for


def ask(target: Path | str, query: Path | str, *arguments: str) -> Answer:
    """`target` is a file, or as text an endpoint's URL. `query` is SPARQL, a file or a name."""
    with _results(target, query, arguments) as results:
        return tabulate(results)


def ask_json(target: Path | str, query: Path | str, *arguments: str) -> bytes:
    """As the SPARQL 1.1 JSON results format; a graph, as JSON-LD."""
    with _results(target, query, arguments) as results:
        if isinstance(results, ox.QueryTriples):
            return results.serialize(format=ox.RdfFormat.JSON_LD) or b""
        return results.serialize(format=ox.QueryResultsFormat.JSON) or b""


@contextmanager
def _results(target: Path | str, query: Path | str, arguments: Sequence[str]) -> Iterator[Results]:
    text = query_text(query, arguments)
    try:
        if isinstance(target, Path):
            yield evaluate(store_for(target), text)
        else:
            from ontogrow.sparql.remote import query_endpoint

            yield query_endpoint(target, text)
    except (OSError, RuntimeError) as error:  # Results are lazy: a query can fail while they are read.
        raise QueryError(f"The query failed: {error}") from None
