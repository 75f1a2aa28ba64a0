import base64
import json
import os
import shutil
import subprocess
import sysconfig
import time
from urllib.parse import parse_qs

import httpx
import psutil
import pyoxigraph as ox
import pytest
import rdflib

from ontogrow.errors import DownloadError, InputError, OntogrowError, QueryError
from ontogrow.sparql import insertions, remote
from ontogrow.sparql.asking import ask, ask_json

AWKWARD = [
    '"} } ; DROP ALL ; #',
    r"\u0022 } } ; DROP ALL ; #",
    "\\",
    "C:\\users\n# two\r\nlines",
    "sauté 🍳 +%20&",
]
GRAPH = "urn:graph:kitchen"


@pytest.fixture(scope="module")
def server():
    program = shutil.which("oxigraph", path=sysconfig.get_path("scripts"))
    with psutil.Popen([program, "serve", "--bind", "127.0.0.1:0"], stderr=subprocess.DEVNULL) as process:
        while not (sockets := [one for one in process.net_connections() if one.status == "LISTEN"]):
            time.sleep(0.02)
        yield f"http://127.0.0.1:{sockets[0].laddr.port}"
        process.kill()


@pytest.fixture
def store(server):
    """A real triple store that holds an old version of our graph, and somebody else's."""
    graphs = f"GRAPH <{GRAPH}> {{ <urn:a> <urn:b> 'old' }} GRAPH <urn:theirs> {{ <urn:a> <urn:b> 'theirs' }}"
    httpx.post(
        f"{server}/update", data={"update": f"DROP ALL ; INSERT DATA {{ {graphs} }}"}
    ).raise_for_status()
    return server


@pytest.fixture
def awkward(tmp_path, monkeypatch):
    monkeypatch.setattr(insertions, "_MAX_TRIPLES", 1)
    path = tmp_path / "awkward.ttl"
    lines = [f"<urn:s{n}> <urn:says> {ox.Literal(text)} ." for n, text in enumerate(AWKWARD)]
    path.write_text(
        "\n".join(["<urn:a> <urn:b> _:x .", *lines, "<urn:c> <urn:b> _:x . _:x <urn:b> (1 2) ."]), "utf-8"
    )
    return path


def canonical(turtle):
    dataset = ox.Dataset(ox.parse(turtle, ox.RdfFormat.TURTLE))
    dataset.canonicalize(ox.CanonicalizationAlgorithm.UNSTABLE)
    return set(dataset)


def graph_sizes(store):
    query = "SELECT ?g (COUNT(*) AS ?n) { GRAPH ?g { ?s ?p ?o } } GROUP BY ?g"
    return dict(ask(f"{store}/query", query).rows)


def test_publishing_replaces_one_graph_and_text_stays_text(store, awkward):
    remote.replace_graph(f"{store}/update", GRAPH, awkward)
    stored = httpx.get(f"{store}/store", params={"graph": GRAPH}, headers={"Accept": "text/turtle"})
    assert canonical(stored.content) == canonical(awkward.read_bytes())
    assert graph_sizes(store) == {GRAPH: "12", "urn:theirs": "1"}


@pytest.mark.filterwarnings("ignore:Dataset.default_context")
def test_text_also_stays_text_in_a_store_that_expands_escapes_first(awkward):
    dataset, triples = rdflib.Dataset(), [quad.triple for quad in ox.parse(path=awkward)]
    for update in insertions.insertions(triples, ox.NamedNode(GRAPH)):
        if update.startswith("INSERT DATA"):
            dataset.update(update)
    said = dataset.quads((None, rdflib.URIRef("urn:says"), None, None))
    assert sorted(str(quad[2]) for quad in said) == sorted(AWKWARD)


@pytest.mark.parametrize("fatal", [b"urn:s3", b"MOVE"])
@pytest.mark.parametrize(
    ("status", "message"), [(500, "The disk is full"), (200, "Check that you may write")]
)
def test_an_update_that_fails_or_is_lost_leaves_the_old_graph_whole(
    store, stub, awkward, fatal, status, message
):
    with httpx.Client(headers={"Content-Type": "application/sparql-update"}) as client:

        def relay(headers, body):
            assert headers["Content-Type"].endswith("charset=utf-8")
            if fatal in body:
                return status, {}, b"The disk is full."
            return client.post(f"{store}/update", content=body).status_code, {}, b""

        with pytest.raises(QueryError, match=message):
            remote.replace_graph(stub(relay).url, GRAPH, awkward, query_url=f"{store}/query")
    assert graph_sizes(store) == {GRAPH: "1", "urn:theirs": "1"}


def test_a_sign_in_page_is_not_taken_for_a_store(stub, awkward):
    proxy = stub(lambda *_: (200, {"Content-Type": "text/html"}, b"<h1>Sign in</h1>"))
    with pytest.raises(QueryError, match=r"Nothing was published.*sign-in page"):
        remote.replace_graph(proxy.url, GRAPH, awkward)
    assert all("query" in parse_qs(body.decode()) for _, body in proxy.requests)


def rows(*values):
    bindings = [{"x": {"type": "uri", "value": value}} for value in values]
    return json.dumps({"head": {"vars": ["x"]}, "results": {"bindings": bindings}}).encode()


@pytest.mark.parametrize(
    ("status", "headers", "body", "message"),
    [
        (200, {}, rows("urn:a", "urn:b")[:-30], "cut off"),
        (200, {}, rows("urn:a", "urn:b c"), "cannot be read"),
        (200, {}, b"[]", "cannot be read"),
        (200, {"Content-Type": "text/turtle"}, b"<urn:a> <urn:b>", "cut off"),
        (
            200,
            {"Content-Type": "application/sparql-results+xml"},
            b"<sparql><head/><results><result>",
            "cut off",
        ),
        (206, {}, rows("urn:a"), "only part"),
        (200, {"X-SQL-State": "S1TAT"}, rows("urn:a"), "only part"),
        (301, {"Location": "/moved"}, b"", "redirects to http.*/moved"),
    ],
)
def test_a_cut_or_broken_reply_is_an_error(stub, status, headers, body, message):
    server = stub(lambda *_: (status, {"Content-Type": "application/sparql-results+json"} | headers, body))
    with pytest.raises(OntogrowError, match=message):
        ask(server.url, "SELECT ?x { ?x ?p ?o }")


def test_a_graph_name_cannot_carry_sparql(store, awkward):
    with pytest.raises(InputError, match="not an absolute IRI"):
        remote.replace_graph(f"{store}/update", "urn:a> ; DROP ALL ; #", awkward)


def test_a_project_is_published_and_queried_from_the_command_line(store, kitchen, ontogrow):
    ontogrow("publish", kitchen.path, f"{store}/update", "--graph", GRAPH, "--with-evidence")
    named = ontogrow("query", f"{store}/query?default-graph-uri={GRAPH}", "attested", "--format", "tsv")
    assert len(named.stdout.splitlines()) - 1 == kitchen.query("attested").height > 100


def test_every_form_of_query(store):
    url = f"{store}/query?default-graph-uri=urn:theirs"
    assert ask(url, "# insert nothing\nSELECT ?o { ?s ?p ?o MINUS { ?s rdfs:label ?o } }").rows == [
        ("theirs",)
    ]
    assert ask(url, "CONSTRUCT WHERE { ?s ?p ?o }").rows == [("urn:a", "urn:b", "theirs")]
    assert json.loads(ask_json(url, "ASK { ?s ?p 'theirs' }"))["boolean"] is True


@pytest.mark.parametrize("route", ["query", "update", "sparql"])
def test_a_query_never_changes_the_store(store, route):
    with pytest.raises(OntogrowError):
        ask(f"{store}/{route}", "DROP ALL")
    assert len(graph_sizes(store)) == 2


def test_failures_are_told_plainly(store, stub):
    with pytest.raises(QueryError, match=r"refused the query.*error at"):
        ask(f"{store}/query", "SELECT nonsense")
    with pytest.raises(DownloadError, match="no endpoint at"):
        ask(f"{store}/nothing", "ASK {}")
    with pytest.raises(QueryError, match="text/html"):
        ask(stub(lambda *_: (200, {"Content-Type": "text/html"}, b"<p>")).url, "ASK {}")
    with pytest.raises(DownloadError, match="ONTOGROW_SPARQL_USER"):
        ask(stub(lambda *_: (401, {}, b"")).url, "ASK {}")
    with pytest.raises(InputError, match="out of the URL") as refusal:
        ask(store.replace("//", "//ada:secret@"), "ASK {}")
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("variables", "header"),
    [
        ({"USER": "ada", "PASSWORD": "pw"}, f"Basic {base64.b64encode(b'ada:pw').decode()}"),
        ({"TOKEN": "abc"}, "Bearer abc"),
    ],
)
def test_credentials_come_from_the_environment_and_follow_no_redirect(
    stub, other_store, awkward, monkeypatch, variables, header
):
    for name, value in variables.items():
        monkeypatch.setenv(f"ONTOGROW_SPARQL_{name}", value)
    moved = stub(lambda *_: (302, {"Location": other_store.url}, b""))
    with pytest.raises(DownloadError, match="redirects"):
        remote.replace_graph(moved.url, GRAPH, awkward)
    assert moved.requests[0][0]["Authorization"] == header
    assert not other_store.requests


def test_credentials_go_only_to_the_store_that_they_are_for(stub, other_store, awkward, monkeypatch):
    locked = stub(lambda *_: (401, {}, b""))
    monkeypatch.setenv("ONTOGROW_SPARQL_TOKEN", "abc")
    with pytest.raises(DownloadError, match="set ONTOGROW_SPARQL_STORE to http://127"):
        ask(locked.url, "ASK {}")
    monkeypatch.setenv("ONTOGROW_SPARQL_STORE", other_store.url)
    with pytest.raises(DownloadError, match="were not sent"):
        remote.replace_graph(locked.url, GRAPH, awkward)
    assert [headers["Authorization"] for headers, _ in locked.requests] == [None, None]
    ask(other_store.url, "SELECT * {}")
    assert other_store.requests[0][0]["Authorization"] == "Bearer abc"


def test_credentials_do_not_cross_a_network_in_clear_text(stub, awkward, monkeypatch):
    """The stub is the network: as the proxy, it gets each request and passes on none."""
    proxy = stub(lambda *_: (401, {}, b""))
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/sparql"))
    monkeypatch.setenv("ONTOGROW_SPARQL_TOKEN", "abc")
    with pytest.raises(DownloadError, match="plain HTTP"):
        remote.replace_graph("http://store.invalid/sparql", GRAPH, awkward)
    assert [headers["Authorization"] for headers, _ in proxy.requests] == [None]
