"""Queries a remote endpoint, and publishes to the user's own triple store."""

import re
import uuid
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

import pyoxigraph as ox

from ontogrow.errors import DownloadError, InputError, OntogrowError, QueryError
from ontogrow.sparql.client import Client
from ontogrow.sparql.insertions import insertions
from ontogrow.sparql.local import PREFIXES, Results
from ontogrow.sparql.replies import ROWS, TRIPLES, read_reply, require_whole

# The first keyword after comments and declarations. DEFINE is Virtuoso's.
_FORM = re.compile(
    r"""(?:\s|#.*|(?:BASE|PREFIX[^<]*)\s*<[^>]*>|(?:VERSION|DEFINE\s+\S+)\s*(?:"[^"]*"|'[^']*'|<[^>]*>|\d+))*+"""
    r"(SELECT|ASK|CONSTRUCT|DESCRIBE)",
    re.IGNORECASE,
)
# Where stores answer queries, given where they take updates: Oxigraph and Stardog, Fuseki, RDF4J and GraphDB.
_QUERY_PATHS = (("/update", "/query"), ("/update", "/sparql"), ("/update", ""), ("/statements", ""))
_CLEANUP_SECONDS = 10


def query_endpoint(url: str, text: str) -> Results:
    """Only a query is sent, because some stores run an update that arrives as one."""
    with Client(url) as endpoint:
        return _ask(endpoint, _with_prefixes(text))


def replace_graph(endpoint: str, graph: str, turtle: Path, *, query_url: str | None = None) -> int:
    """Fill a scratch graph, count it, and move it over `graph`. Returns the triples then counted there."""
    try:
        target = ox.NamedNode(graph)
    except ValueError as error:
        raise InputError(f"The graph's name {graph!r} is not an absolute IRI: {error}.") from None
    scratch = ox.NamedNode(f"urn:ontogrow:staging:{uuid.uuid4().hex}")
    triples = _triples(turtle)
    with ExitStack() as stack:
        writer = stack.enter_context(Client(endpoint, store=endpoint))
        readers = [
            stack.enter_context(Client(url, store=endpoint))
            for url in ([query_url] if query_url else _query_urls(endpoint))
        ]
        reader = _first_to_answer(readers, scratch)
        try:
            for update in insertions(triples, scratch):
                writer.update(update)
            if (stored := _count(reader, scratch)) < _fewest(triples):
                raise QueryError(
                    f"{writer.name} took the updates, but {reader.name} finds {stored:,} of the "
                    f"{len(triples):,} triples. Nothing was published. Check that you may write to the store."
                )
            writer.update(f"MOVE GRAPH {scratch} TO GRAPH {target}")
            if _count(reader, target) != stored or _count(reader, scratch):
                raise QueryError(
                    f"{writer.name} did not move the triples into {target}. Check that you may write to it."
                )
        except BaseException:
            with suppress(OntogrowError):
                writer.update(f"DROP SILENT GRAPH {scratch}", seconds=_CLEANUP_SECONDS)
            raise
    return stored


def _ask(endpoint: Client, text: str) -> Results:
    if not (form := _FORM.match(text)):
        raise QueryError(
            "That is not a query. After its prefixes it must start with SELECT, ASK, CONSTRUCT or DESCRIBE."
        )
    accept = ROWS if form[1].upper() in ("SELECT", "ASK") else TRIPLES
    response = endpoint.query(text, accept)
    if accept == TRIPLES and response.headers.get("Server", "").startswith("Virtuoso"):
        # It cuts a graph at its limit on rows without saying so. Asked for as many rows, it does say so.
        graph = read_reply(endpoint.name, text, response)
        if isinstance(graph, ox.QueryTriples) and (size := sum(1 for _ in graph)):
            probe = endpoint.query(f"SELECT (1 AS ?one) {{ ?s ?p ?o }} LIMIT {size}", ROWS)
            require_whole(endpoint.name, "", probe)
    return read_reply(endpoint.name, text, response)


def _with_prefixes(text: str) -> str:
    """Declares the usual prefixes as a local query has them. On one line, so that errors keep their place."""
    used = [name for name in PREFIXES if re.search(rf"\b{name}:", text)]
    missing = [name for name in used if not re.search(rf"(?i:prefix)\s*{name}:", text)]
    return "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in missing) + text


def _triples(turtle: Path) -> list[ox.Triple]:
    try:
        quads = ox.parse(path=turtle, format=ox.RdfFormat.TURTLE, rename_blank_nodes=True)
        return list(dict.fromkeys(quad.triple for quad in quads))
    except SyntaxError as error:
        raise InputError(f"{turtle} is not valid Turtle: {error.msg}. Build again.") from None


def _fewest(triples: Sequence[ox.Triple]) -> int:
    """A store may keep numbers and dates by value, and so take "1.0" and "1.00" for one."""
    text = ox.Literal("").datatype
    return len(
        {
            (s, p, None if isinstance(o, ox.Literal) and not o.language and o.datatype != text else o)
            for s, p, o in triples
        }
    )


def _query_urls(update_url: str) -> list[str]:
    path, mark, parameters = update_url.partition("?")
    path = path.rstrip("/")
    siblings = [path.removesuffix(old) + new for old, new in _QUERY_PATHS if path.endswith(old)]
    return [*(sibling + mark + parameters for sibling in siblings), update_url]


def _first_to_answer(readers: Sequence[Client], graph: ox.NamedNode) -> Client:
    """Nothing is written to a store that cannot be read back."""
    failures = []
    for reader in readers:
        try:
            _count(reader, graph)
            return reader
        except (DownloadError, QueryError) as error:
            failures.append(error)
    raise type(failures[0])(
        f"Nothing was published, because the store cannot be read back. {failures[0]}\n"
        "If the store answers queries at another URL, name that with --query-url."
    )


def _count(reader: Client, graph: ox.NamedNode) -> int:
    results = _ask(reader, f"SELECT (COUNT(*) AS ?n) WHERE {{ GRAPH {graph} {{ ?s ?p ?o }} }}")
    counts = [row["n"] for row in results] if isinstance(results, ox.QuerySolutions) else [None]
    if not all(isinstance(count, ox.Literal) and count.value.isdecimal() for count in counts):
        raise QueryError(f"{reader.name} did not answer a query with a count.")
    return sum(int(count.value) for count in counts if count is not None)
