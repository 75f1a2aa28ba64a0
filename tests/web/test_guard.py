import os
from concurrent.futures import ThreadPoolExecutor, wait

import httpx
import pytest

from ontogrow.errors import InputError
from ontogrow.web.server import serve

REJECTION = {"proposals": [{"kind": "term", "item": "leek", "verdict": "reject"}]}


def test_another_address_needs_a_token(kitchen, monkeypatch):
    monkeypatch.delenv("ONTOGROW_TOKEN", raising=False)
    for host in ("0.0.0.0", "::", ""):
        with pytest.raises(InputError, match="ONTOGROW_TOKEN"):
            serve(kitchen.path, host=host, port=0, announce=print)


def test_a_port_in_use_is_named(server, kitchen):
    with pytest.raises(InputError, match="another --port"):
        serve(kitchen.path, host="127.0.0.1", port=server.base_url.port, announce=print)


@pytest.mark.parametrize("route", ["/", "/api/tree", "/static/icon.svg", "/sparql?query=ASK{}"])
def test_foreign_host_names_are_refused(server, route):
    for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test", "[broken"):
        assert server.get(route, headers={"Host": host}).status_code == 403
    for host in ("localhost:80", "[::1]:80"):
        assert server.get(route, headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_can_open_the_page_and_do_nothing_else(server, headers):
    assert server.post("/api/decisions", json=REJECTION, headers=headers).status_code == 403
    assert server.get("/sparql?query=ASK{}", headers=headers).status_code == 403
    assert server.get("/", headers=headers).status_code == 200
    assert not server.project.decisions()


def test_a_plain_form_cannot_decide(server):
    body = '{"proposals": [{"kind": "term", "item": "leek", "verdict": "reject"}]}'
    assert (
        server.post("/api/decisions", content=body, headers={"Content-Type": "text/plain"}).status_code == 422
    )


def test_only_static_files_are_served(server):
    assert server.get("/static/%2e%2e/server.py").status_code == 404
    assert server.get("/api/export/decisions.jsonl").status_code == 404
    assert "default-src 'none'" in server.get("/").headers["content-security-policy"]


def test_a_token_guards_everything_and_a_stop_ends_queries_and_writes_decisions(serving, project):
    environment = os.environ | {"ONTOGROW_TOKEN": "sesame", "ONTOGROW_HOSTS": "lab.test"}
    with ThreadPoolExecutor() as threads, serving(project.path, environment=environment) as client:
        for route in ("/", "/api/tree", "/sparql?query=ASK{}"):
            assert client.get(route).status_code == 401
            assert client.get(route, auth=("ada", "wrong")).status_code == 401
            assert client.get(route, auth=("ada", "sesame")).status_code == 200
        client.headers["Authorization"] = "Bearer sesame"
        assert client.get("/", headers={"Host": "lab.test"}).status_code == 200
        assert client.get("/", headers={"Host": "other.test"}).status_code == 403
        query = {"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"}
        runaway = threads.submit(
            httpx.post, f"{client.url}/sparql", data=query, auth=("", "sesame"), timeout=120
        )
        wait([runaway], timeout=1)
        client.act("classes", edit="add", label="green stick")
    assert "called off" in runaway.result().text
    assert "green stick" in (project.path / "ontology.owl").read_text(encoding="utf-8")
