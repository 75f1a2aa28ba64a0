"""Chooses the syntax of a result from an HTTP Accept header (RFC 9110, section 12.5.1)."""

from collections.abc import Mapping
from typing import TypeVar

import pyoxigraph as ox

Format = TypeVar("Format")

# Each in our order of preference.
SOLUTION_FORMATS = {
    "application/sparql-results+json": ox.QueryResultsFormat.JSON,
    "application/sparql-results+xml": ox.QueryResultsFormat.XML,
    "text/csv": ox.QueryResultsFormat.CSV,
    "text/tab-separated-values": ox.QueryResultsFormat.TSV,
    "application/json": ox.QueryResultsFormat.JSON,
    "application/xml": ox.QueryResultsFormat.XML,
}
GRAPH_FORMATS = {
    "text/turtle": ox.RdfFormat.TURTLE,
    "application/n-triples": ox.RdfFormat.N_TRIPLES,
    "application/rdf+xml": ox.RdfFormat.RDF_XML,
    "application/ld+json": ox.RdfFormat.JSON_LD,
    "text/n3": ox.RdfFormat.TURTLE,
    "application/json": ox.RdfFormat.JSON_LD,
    "application/xml": ox.RdfFormat.RDF_XML,
}


def negotiate(accept: str, offered: Mapping[str, Format]) -> tuple[str, Format] | None:
    """The offered type that the client likes best; of equals, one that it names before one that fits a *."""
    ranges = dict(map(_weighted, (accept.strip() or "*/*").lower().split(",")))

    def liking(media_type: str) -> tuple[float, int]:
        for vagueness, pattern in enumerate((media_type, f"{media_type.partition('/')[0]}/*", "*/*")):
            if pattern in ranges:
                return ranges[pattern], -vagueness
        return 0, 0

    best = max(offered, key=liking)
    return (best, offered[best]) if liking(best)[0] > 0 else None


def _weighted(media_range: str) -> tuple[str, float]:
    name, *parameters = (part.strip() for part in media_range.split(";"))
    try:
        return name, next((float(one[2:]) for one in parameters if one.startswith("q=")), 1.0)
    except ValueError:
        return name, 1.0
