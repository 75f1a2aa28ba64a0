"""Queries and updates on the user's own triple store. Credentials come from the environment."""

import os
import re
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import parse_qsl, urlsplit
from urllib.request import Request

import pyoxigraph as ox
from SPARQLWrapper import INSERT, POST, POSTDIRECTLY, SELECT, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import EndPointNotFound, SPARQLWrapperException, Unauthorized

from ontogrow.errors import DownloadError, InputError, OntogrowError, QueryError
from ontogrow.sparql.local import PREFIXES, Results, with_imports
from ontogrow.version import __version__

_ACCEPT = (
    "application/sparql-results+json, application/sparql-results+xml;q=0.9, "
    "text/turtle;q=0.8, application/n-triples;q=0.8, application/rdf+xml;q=0.7"
)
_SECONDS = 300
_BATCH_CHARACTERS = 1_000_000  # Several stores refuse a request of over 2 MB.
_CREDENTIALS = "Set ONTOGROW_SPARQL_USER and ONTOGROW_SPARQL_PASSWORD, or ONTOGROW_SPARQL_TOKEN."


def query_endpoint(url: str, text: str) -> Results:
    """The text is always sent as a query, so that no slip can change the store."""
    media_type, body = _Client(url).send(_with_prefixes(text), update=False)
    try:
        if results_format := ox.QueryResultsFormat.from_media_type(media_type):
            return ox.parse_query_results(body, results_format)
        if media_type != "text/html" and (syntax := ox.RdfFormat.from_media_type(media_type)):
            store = ox.Store()
            store.load(body, syntax, base_iri=url, lenient=True)
            return store.query("CONSTRUCT WHERE { ?s ?p ?o }")
    except SyntaxError as error:
        raise QueryError(f"{url} sent a result that cannot be read: {error.msg}") from None
    raise QueryError(f"{url} answered with {media_type}, not with SPARQL results. Give its query URL.")


def replace_graph(endpoint: str, graph: str, turtle: Path) -> None:
    """Fill a scratch graph in batches, then move it over `graph` in one operation."""
    try:
        target = ox.NamedNode(graph)
    except ValueError as error:
        raise InputError(f"The graph's name {graph!r} is not an absolute IRI: {error}.") from None
    client, scratch = _Client(endpoint), ox.NamedNode(f"urn:ontogrow:staging:{uuid.uuid4().hex}")
    batches = list(_batches(turtle))
    try:
        for batch in batches:
            client.send(f"INSERT DATA {{ GRAPH {scratch} {{\n{batch}}} }}", update=True)
        client.send(f"MOVE GRAPH {scratch} TO GRAPH {target}", update=True)
    except BaseException:
        with suppress(OntogrowError):
            client.send(f"DROP SILENT GRAPH {scratch}", update=True, seconds=10)
        raise


def _with_prefixes(text: str) -> str:
    """Declares the usual prefixes as a local query has them. On one line, so that errors keep their place."""
    used = [name for name in PREFIXES if re.search(rf"\b{name}:", text)]
    missing = [name for name in used if not re.search(rf"(?i:prefix)\s*{name}:", text)]
    return "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in missing) + text


def _batches(turtle: Path) -> Iterator[str]:
    """A blank node's label holds within one request, so the triples that it links stay together."""
    from networkx.utils import UnionFind

    try:
        triples = [
            quad.triple
            for file in with_imports(turtle)
            for quad in ox.parse(path=file, format=ox.RdfFormat.TURTLE, rename_blank_nodes=True)
        ]
    except SyntaxError as error:
        raise InputError(f"{turtle} is not valid Turtle: {error.msg}. Build again.") from None
    linked = UnionFind()
    for triple in triples:
        if isinstance(triple.object, ox.BlankNode):
            linked.union(triple.subject, triple.object)
    groups = defaultdict(list)
    for triple in triples:
        groups[linked[triple.subject]].append(_statement(triple))
    batch = ""
    for statements in groups.values():
        batch += "".join(statements)
        if len(batch) >= _BATCH_CHARACTERS:
            yield batch
            batch = ""
    if batch:
        yield batch


def _statement(triple: ox.Triple) -> str:
    r"""Some stores expand \u0022 before they parse, even after an escaped backslash: escape that u too."""
    return re.sub(r"(\\\\)([uU]?)", lambda m: m[1] + (m[2] and f"\\U{ord(m[2]):08X}"), f"{triple} .\n")


class _Client(SPARQLWrapper):
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if re.match(r"[^/]*//[^/]*@", url):
            raise InputError(f"Keep credentials out of the URL. {_CREDENTIALS}")
        if not usable:
            raise InputError(
                f"{url!r} is not an endpoint's URL. Give one that starts with http:// or https://."
            )
        super().__init__(parts._replace(query="", fragment="").geturl(), agent=f"ontogrow/{__version__}")
        self.setMethod(POST)
        self.setOnlyConneg(True)
        for name, value in parse_qsl(parts.query):
            self.addParameter(name, value)
        if token := os.environ.get("ONTOGROW_SPARQL_TOKEN", "").strip():
            if not (token.isascii() and token.isprintable()):
                raise InputError("ONTOGROW_SPARQL_TOKEN holds characters that no token has. Set it again.")
            self.addCustomHttpHeader("Authorization", f"Bearer {token}")
        elif user := os.environ.get("ONTOGROW_SPARQL_USER"):
            self.setCredentials(user, os.environ.get("ONTOGROW_SPARQL_PASSWORD"))

    def send(self, text: str, *, update: bool, seconds: int = _SECONDS) -> tuple[str, bytes]:
        """The media type and the body of the answer."""
        url, wanted = self.endpoint, "update" if update else "query"
        # setQuery would guess between a query and an update from the first keyword that it sees.
        self.queryString, self.queryType = text, INSERT if update else SELECT
        self.setTimeout(seconds)
        self.addCustomHttpHeader("Accept", "*/*" if update else _ACCEPT)
        if update:
            self.setRequestMethod(POSTDIRECTLY)
        try:
            with self.query().response as response:
                if response.url.partition("?")[0] != url:  # The request's body was dropped on the way.
                    raise DownloadError(f"{url} redirects to {response.url}. Give the final URL.")
                return response.headers.get_content_type(), response.read()
        except Unauthorized:
            raise DownloadError(f"{url} did not accept the credentials. {_CREDENTIALS}") from None
        except EndPointNotFound:
            raise DownloadError(f"There is no endpoint at {url}. Give the store's {wanted} URL.") from None
        except SPARQLWrapperException as error:
            raise QueryError(f"{url} refused the {wanted}: {_reason(error.__context__, error)}") from None
        except HTTPError as error:
            remedy = _CREDENTIALS if error.code == 403 else f"Check that it is the store's {wanted} URL."
            raise QueryError(f"{url} refused the {wanted}: {_reason(error, error.read())} {remedy}") from None
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise DownloadError(f"Cannot reach {url}: {cause}. Check the URL and the store.") from None

    def _createRequest(self) -> Request:
        """Keeps credentials from following a redirect to another host."""
        request = super()._createRequest()
        if credentials := request.get_header("Authorization"):
            request.remove_header("Authorization")
            request.add_unredirected_header("Authorization", credentials)
        return request


def _reason(status: object, body: bytes | Exception) -> str:
    said = (
        body.decode(errors="replace") if isinstance(body, bytes) else str(body).partition("Response:\nb")[2]
    )
    return f"{status}. {' '.join(said.split())[:300]}".strip()
