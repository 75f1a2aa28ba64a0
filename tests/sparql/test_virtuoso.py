"""Publishing and queries against a real Virtuoso, started on loopback."""

import json
import shutil
import socket
import subprocess
import time

import pyoxigraph as ox
import pytest

from ontogrow.errors import DownloadError, QueryError
from ontogrow.sparql.asking import ask, ask_json
from ontogrow.sparql.remote import query_endpoint, replace_graph

GRAPH = "urn:graph:kitchen"
MAX_ROWS = 5000
TEXTS = [
    '"} } ; DROP ALL ; #',
    r"\u0022 } } ; DROP ALL ; #",
    "\\",
    "C:\\users\n# two\r\nlines",
    "sauté 🍳 +%20&",
]
SETTINGS = """
[Database]
DatabaseFile = store.db
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
NumberOfBuffers = 5000
MaxDirtyBuffers = 3000
[HTTPServer]
ServerPort = 127.0.0.1:{http}
ServerThreads = 8
[SPARQL]
ResultSetMaxRows = {rows}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if not (program := shutil.which("virtuoso-t")):
        pytest.skip("Virtuoso is not installed")
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
        sql, http = one.getsockname()[1], two.getsockname()[1]
    folder = tmp_path_factory.mktemp("virtuoso")
    (folder / "virtuoso.ini").write_text(SETTINGS.format(sql=sql, http=http, rows=MAX_ROWS))
    log = folder / "output"
    with (
        log.open("w") as output,
        subprocess.Popen([program, "+foreground"], cwd=folder, stderr=output) as process,
    ):
        try:
            deadline = time.monotonic() + 120
            while "Server online" not in log.read_text():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield f"http://127.0.0.1:{http}"
        finally:
            process.kill()


@pytest.fixture
def store(server, monkeypatch):
    """Signed in with the account that a new database comes with."""
    monkeypatch.setenv("ONTOGROW_SPARQL_USER", "dba")
    monkeypatch.setenv("ONTOGROW_SPARQL_PASSWORD", "dba")
    return server


@pytest.fixture
def publish(store, tmp_path):
    def publish(turtle):
        (tmp_path / "a.ttl").write_text(turtle, "utf-8")
        return replace_graph(f"{store}/sparql-auth", GRAPH, tmp_path / "a.ttl")

    return publish


@pytest.fixture
def url(server):
    return f"{server}/sparql?default-graph-uri={GRAPH}"


def test_text_and_long_lists_arrive_whole_and_replace_the_old_graph(publish, url):
    publish("<urn:a> <urn:b> 'old' .")
    members = " ".join(f"[ <urn:name> 'm{n}' ]" for n in range(600))
    said = "".join(f"<urn:s> <urn:says> {ox.Literal(text)} .\n" for text in TEXTS)
    assert publish(f"{said} <urn:a> <urn:members> ({members}) .") == 1806
    triples = list(query_endpoint(url, "CONSTRUCT { ?s ?p ?o } { ?s ?p ?o }"))
    assert len(triples) == 1806
    assert sorted(o.value for _, p, o in triples if p.value == "urn:says") == sorted(TEXTS)
    objects = {(s, p.value.rpartition("#")[2]): o for s, p, o in triples}
    cell = objects[ox.NamedNode("urn:a"), "urn:members"]
    for n in range(600):
        assert objects[objects[cell, "first"], "urn:name"].value == f"m{n}"
        cell = objects[cell, "rest"]


def test_every_form_of_query(publish, url):
    publish("<urn:a> <urn:b> [ <urn:c> 7 ] .")
    ((node, number),) = ask(url, "SELECT ?x ?n { ?x <urn:c> ?n }").rows
    assert (node[:3], number) == ("_:b", "7")
    assert ask(url, "CONSTRUCT { <urn:a> <urn:c> ?n } { ?x <urn:c> ?n }").rows == [("urn:a", "urn:c", "7")]
    assert len(ask(url, "DESCRIBE <urn:a>").rows) == 1
    for number, holds in ((7, True), (8, False)):
        assert json.loads(ask_json(url, f"ASK {{ ?x <urn:c> {number} }}"))["boolean"] is holds


def test_results_cut_at_the_stores_limit_are_refused(publish, url):
    publish("".join(f"<urn:s{n}> <urn:p> {n} ." for n in range(MAX_ROWS + 500)))
    for query in ("SELECT * { ?s ?p ?o }", "CONSTRUCT { ?s ?p ?o } { ?s ?p ?o }"):
        with pytest.raises(QueryError, match=f"limit of {MAX_ROWS} rows"):
            ask(url, query)
    assert len(ask(url, f"SELECT * {{ ?s ?p ?o }} LIMIT {MAX_ROWS}").rows) == MAX_ROWS


@pytest.mark.parametrize("before", ["", "ASK {} ; "])
def test_a_query_never_changes_the_store(publish, store, url, monkeypatch, before):
    publish("<urn:a> <urn:b> 1 .")
    monkeypatch.setenv("ONTOGROW_SPARQL_STORE", store)
    with pytest.raises(QueryError):
        ask(f"{store}/sparql-auth", f"{before}CLEAR GRAPH <{GRAPH}>")
    assert len(ask(url, "SELECT * { ?s ?p ?o }").rows) == 1


def test_a_wrong_password_or_url_is_explained(store, pantry, monkeypatch):
    with pytest.raises(QueryError, match="/sparql-auth"):
        replace_graph(f"{store}/sparql", GRAPH, pantry)
    monkeypatch.setenv("ONTOGROW_SPARQL_PASSWORD", "wrong")
    with pytest.raises(DownloadError, match="did not accept the credentials"):
        replace_graph(f"{store}/sparql-auth", GRAPH, pantry)


def test_a_project_is_published_and_queried_from_the_command_line(store, url, kitchen, ontogrow):
    ontogrow("publish", kitchen.path, f"{store}/sparql-auth", "--graph", GRAPH, "--with-evidence")
    query = "SELECT ?class ?parent { ?class rdfs:subClassOf ?parent FILTER isIRI(?parent) }"
    rows = ontogrow("query", url, query, "--format", "tsv").stdout.splitlines()
    assert len(rows) - 1 == kitchen.query(query).height > 20
