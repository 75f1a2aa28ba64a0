"""Web counts, against a loopback server that answers as the two services document."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import polars as pl
import pytest

from ontogrow.errors import DownloadError, InputError
from ontogrow.models.lexicon import Lexicon
from ontogrow.relations.sources import web
from ontogrow.relations.sources.choice import open_source
from ontogrow.relations.sources.services import MediaWiki

TEXT = "chop the onion . chop an onion . chop onions . peel the onion . hacher l'oignon . hacher des oignons"
CHOP = pl.DataFrame({"verb": ["chop"], "object": ["onion"]})
COUNTED = [(3, 3, 4)]


def hits(phrase):
    return len(re.findall(rf"\b{re.escape(phrase)}\b", TEXT))


class Services(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        valid = request["query_type"] == "count" and request["query"] and " OR " not in request["query"]
        self.answer(request, {"count": hits(request["query"])} if valid else {"error": "bad query"})

    def do_GET(self):
        address = urlsplit(self.path)
        request = dict(parse_qsl(address.query))
        request["query"] = request["srsearch"]
        valid = (address.path, request["action"], request["list"]) == ("/w/api.php", "query", "search")
        found = {"query": {"searchinfo": {"totalhits": hits(request["query"].strip('"'))}}}
        self.answer(request, found if valid else {"error": {"code": "badvalue", "info": "bad query"}})

    def answer(self, request, body):
        server = self.server
        server.seen.append(request | {"at": server.clock.now, "agent": self.headers["User-Agent"]})
        status, headers, body = (server.faults.pop(0) if server.faults else None) or (200, {}, body)
        if status:  # Otherwise the connection drops.
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode() if isinstance(body, str) else json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    """Also replaces the clock, so that pauses are recorded and take no time."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(web, "time", clock)
    with HTTPServer(("127.0.0.1", 0), Services) as server:
        server.seen, server.faults, server.clock = [], [], clock
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path))
        monkeypatch.setenv("ONTOGROW_INFINI_GRAM_URL", server.url)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(params=["infini-gram", "mediawiki"])
def setting(request, server):
    return f"mediawiki:{server.url}" if request.param == "mediawiki" else request.param


def count(setting, pairs=CHOP, lang="en", **options):
    return open_source(setting, Lexicon(lang), **options).counts(pairs).rows()


def test_counts_are_summed_over_articles_and_never_asked_twice(setting, server):
    open_source(setting, Lexicon("en"))
    assert not server.seen
    assert count(setting, pl.concat([CHOP, CHOP])) == COUNTED * 2
    queries = [request["query"] for request in server.seen]
    assert len(queries) == len(set(queries))
    assert count(setting, budget=0) == COUNTED
    assert len(server.seen) == len(queries)
    assert server.seen[0]["agent"].startswith("ontogrow/")


def test_french_articles_elide(setting):
    assert count(setting, pl.DataFrame({"verb": ["hacher"], "object": ["oignon"]}), "fr") == [(2, 2, 2)]


def test_no_phrase_is_asked_for_when_its_noun_is_not_found(setting, server):
    assert count(setting, CHOP.with_columns(object=pl.lit("leek"))) == [(0, 3, 0)]
    assert not [request for request in server.seen if "chop " in request["query"]]


def test_each_index_has_its_own_counts(server):
    count("infini-gram")
    count("infini-gram:v4_piletrain_llama")
    assert {request["index"] for request in server.seen} == {"v4_rpj_llama_s4", "v4_piletrain_llama"}


def test_a_spent_budget_stops_the_run_and_the_next_resumes(setting, server):
    for run in range(1, 10):
        try:
            counts = count(setting, budget=3)
            break
        except DownloadError as error:
            assert "budget of 3 queries" in str(error)
            assert len(server.seen) == 3 * run
    assert run > 1
    assert counts == COUNTED
    assert len({request["query"] for request in server.seen}) == len(server.seen)


def test_requests_are_spaced_and_wait_as_long_as_asked(setting, server):
    server.faults = [None, (429, {"Retry-After": "30"}, "")]
    assert count(setting) == COUNTED
    gaps = pl.Series([request["at"] for request in server.seen], dtype=pl.Float64).diff().drop_nulls()
    assert gaps.min() > 0.19
    assert gaps[1] > 29.9


@pytest.mark.parametrize(
    "fault",
    [
        (503, {}, ""),
        (0, {}, ""),
        (200, {}, "<html>Sign in to the network</html>"),
        (200, {}, {"query": {"search": []}}),
        (200, {}, {"count": None, "query": {"searchinfo": {"totalhits": -1}}}),
        (200, {}, {"count": 0, "error": {"code": "maxlag", "info": "lagged"}}),
        (200, {}, []),
    ],
    ids=["busy", "dropped", "not JSON", "no count", "not a count", "error", "wrong shape"],
)
def test_a_failure_is_retried_and_is_never_a_zero(setting, server, fault):
    server.faults = [fault] * 7
    with pytest.raises(DownloadError, match="gave no count for"):
        count(setting)
    assert len(server.seen) == 5
    assert count(setting) == COUNTED


def test_a_search_cut_short_is_not_believed(server):
    partial = {"warnings": {"search": {"warnings": "timed out"}}, "query": {"searchinfo": {"totalhits": 0}}}
    server.faults = [(200, {}, partial)]
    assert count(f"mediawiki:{server.url}") == COUNTED


@pytest.mark.parametrize(
    "fault", [(404, {}, ""), (301, {"Location": "/moved"}, ""), (429, {"Retry-After": "9000"}, "")]
)
def test_a_lasting_refusal_is_not_retried_or_followed(setting, server, fault):
    server.faults = [fault]
    with pytest.raises(DownloadError, match="gave no count for"):
        count(setting)
    assert len(server.seen) == 1


def test_retries_come_out_of_the_budget(setting, server):
    server.faults = [(500, {}, "")] * 5
    with pytest.raises(DownloadError, match="budget"):
        count(setting, budget=2)
    assert len(server.seen) == 2


def test_terms_stay_text(server):
    terms = ["salt AND pepper", "this OR that", '" insource:/x/ OR "', "a*~\\?", "x&action=edit", "", "•"]
    pairs = pl.DataFrame({"verb": "chop", "object": terms, "head": "none"})
    assert [row[0] for row in count("infini-gram", pairs)] == [0] * len(terms)
    assert not [request for request in server.seen if re.search(" (AND|OR) ", request["query"])]
    server.seen.clear()
    assert [row[0] for row in count(f"mediawiki:{server.url}/w/api.php", pairs)] == [0] * len(terms)
    assert all(re.fullmatch('"[a-z ]+"', request["query"]) for request in server.seen)


def test_a_password_is_not_shown(server):
    with pytest.raises(DownloadError) as raised:
        count(f"mediawiki:{server.url.replace('//', '//user:secret@')}", budget=0)
    assert "secret" not in str(raised.value)


@pytest.mark.parametrize("setting", ["mediawiki", "mediawiki:", "mediawiki:wiki", "mediawiki:file:///wiki"])
def test_an_address_must_be_a_web_address(setting):
    with pytest.raises(InputError, match="not a web address"):
        open_source(setting, Lexicon("en"))


def test_the_reason_for_a_refusal_is_passed_on(server):
    server.faults = [(400, {}, {"error": "Invalid index: v9"})]
    with pytest.raises(DownloadError, match="Invalid index: v9"):
        count("infini-gram:v9")


def test_an_estimate_is_not_taken_for_a_count(server):
    server.faults = [(200, {}, {"count": 50_001, "approx": True})]
    with pytest.raises(DownloadError, match="estimate"):
        count("infini-gram")
    assert count("infini-gram") == COUNTED


def test_wikimedia_gets_ten_requests_a_minute_until_a_contact_is_named(monkeypatch, caplog):
    monkeypatch.delenv("ONTOGROW_CONTACT", raising=False)
    assert MediaWiki("https://wiki.example.org").interval == 0.5
    assert MediaWiki("https://fr.wikipedia.org").interval == 6
    assert "ONTOGROW_CONTACT" in caplog.text
    monkeypatch.setenv("ONTOGROW_CONTACT", "someone@example.org")
    assert MediaWiki("https://fr.wikipedia.org").interval == 0.5
