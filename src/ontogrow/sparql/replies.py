"""Reads a store's reply to a query. One that is cut or broken is an error, never a shorter answer."""

import json
import re
from typing import Any
from xml.parsers import expat

import httpx
import pyoxigraph as ox

from ontogrow.errors import QueryError
from ontogrow.sparql.local import Results

ROWS = "application/sparql-results+json, application/sparql-results+xml;q=0.9"
TRIPLES = "text/turtle, application/n-triples;q=0.9, application/rdf+xml;q=0.8"

_VIRTUOSO_ASK = "__ASK_RETVAL"  # Virtuoso answers ASK with a table of this column.
_LIMIT = re.compile(r"\bLIMIT\s+(\d+)(?:\s+OFFSET\s+\d+)?\s*(?:#.*\s*)*$", re.IGNORECASE)


def read_reply(name: str, query: str, response: httpx.Response) -> Results:
    """The results that the endpoint of this name gave to the query."""
    require_whole(name, query, response)
    media_type = response.headers.get("Content-Type", "no media type").partition(";")[0].strip().lower()
    try:
        if results_format := ox.QueryResultsFormat.from_media_type(media_type):
            return _rows(response.content, results_format)
        if media_type != "text/html" and (syntax := ox.RdfFormat.from_media_type(media_type)):
            store = ox.Store()
            store.load(response.content, syntax, base_iri=name, lenient=True)
            return store.query("CONSTRUCT WHERE { ?s ?p ?o }")
    except (SyntaxError, ValueError, OSError, RecursionError, expat.ExpatError) as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        raise QueryError(f"{name} sent a result that is cut off or cannot be read: {cause}") from None
    raise QueryError(
        f"{name} answered with {media_type}, not with SPARQL results. "
        "Give its query URL, and check that no sign-in page stands before it."
    )


def require_whole(name: str, query: str, response: httpx.Response) -> None:
    """Virtuoso sends what it has when it reaches its limit on rows or on time, and says so in a header."""
    most, limit = response.headers.get("X-SPARQL-MaxRows", "").strip(), _LIMIT.search(query)
    if most and not (most.isdecimal() and limit and int(limit[1]) <= int(most)):
        raise QueryError(
            f"{name} cut the results at its limit of {most} rows. "
            "Ask for them in pages, with ORDER BY, LIMIT and OFFSET, or raise the store's limit."
        )
    state = response.headers.get("X-SQL-State")
    if state or (response.status_code == httpx.codes.PARTIAL_CONTENT and not most):
        said = response.headers.get("X-SQL-Message") or state or "status 206"
        raise QueryError(f"{name} sent only part of the results ({said}). Narrow the query, and try again.")


def _rows(body: bytes, results_format: ox.QueryResultsFormat) -> Results:
    if results_format == ox.QueryResultsFormat.JSON:
        body = json.dumps(json.loads(body, object_hook=_standard, strict=False)).encode()
    elif results_format == ox.QueryResultsFormat.XML:
        expat.ParserCreate().Parse(body, True)  # Oxigraph takes the end of the data for the end of the rows.
    results = ox.parse_query_results(body, results_format)
    if isinstance(results, ox.QueryBoolean):
        return results
    rows = list(results)  # Parsing is lazy, and a fault in the last row must show now.
    if results.variables == [ox.Variable(_VIRTUOSO_ASK)]:
        holds = any(row[0] is not None and row[0].value != "0" for row in rows)
        return ox.parse_query_results(json.dumps({"head": {}, "boolean": holds}), ox.QueryResultsFormat.JSON)
    return ox.parse_query_results(body, results_format)


def _standard(term: dict[str, Any]) -> dict[str, Any]:
    """A store may give a blank node any label, such as Virtuoso's `nodeID://b1`. RDF syntaxes allow fewer."""
    if term.get("type") == "bnode" and isinstance(label := term.get("value"), str):
        return term | {
            "value": re.sub(
                r"[^A-Za-z0-9]", lambda sign: f"_{ord(sign[0]):x}", label.removeprefix("nodeID://")
            )
        }
    return term
