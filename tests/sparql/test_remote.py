import base64
import json
import shutil
import subprocess
import sysconfig
import time

import httpx
import psutil
import pyoxigraph as ox
import pytest
import rdflib

from ontogrow.errors import DownloadError, InputError, OntogrowError, QueryError
from ontogrow.sparql import remote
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
    monkeypatch.setattr(remote, "_BATCH_CHARACTERS", 1)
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


def test_text_also_stays_text_in_a_store_that_expands_escapes_first(stub, awkward):
    dataset = rdflib.Dataset()

    def update(_, body):
        if body.startswith(b"INSERT"):
            dataset.update(body.decode())
        return 204, {}, b""

    remote.replace_graph(stub(update).url, GRAPH, awkward)
    said = dataset.quads((None, rdflib.URIRef("urn:says"), None, None))
    assert sorted(str(quad[2]) for quad in said) == sorted(AWKWARD)


@pytest.mark.parametrize("fatal", [b"urn:s3", b"MOVE"])
def test_a_failure_on_the_way_leaves_the_old_graph_whole(store, stub, awkward, fatal):
    with httpx.Client(headers={"Content-Type": "application/sparql-update"}) as client:

        def relay(_, body):
            if fatal in body:
                return 500, {}, b"The disk is full."
            return client.post(f"{store}/update", content=body).status_code, {}, b""

        with pytest.raises(QueryError, match="The disk is full"):
            remote.replace_graph(stub(relay).url, GRAPH, awkward)
    assert graph_sizes(store) == {GRAPH: "1", "urn:theirs": "1"}


def test_a_graph_name_cannot_carry_sparql(store, awkward):
    with pytest.raises(InputError, match="not an absolute IRI"):
        remote.replace_graph(f"{store}/update", "urn:a> ; DROP ALL ; #", awkward)


def test_a_project_is_published_and_queried_from_the_command_line(store, kitchen, ontogrow):
    ontogrow("publish", kitchen.path, f"{store}/update", "--graph", GRAPH)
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
    assert "Authorization" not in other_store.requests[0][0]
