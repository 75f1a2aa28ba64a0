import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from ontogrow.sparql.endpoint import Endpoint, Limits
from ontogrow.sparql.negotiation import SOLUTION_FORMATS, negotiate

COUNT = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"
PRODUCT = "{ ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?n ?o }"
RUNAWAY = f"SELECT (COUNT(*) AS ?count) {PRODUCT}"


def count(endpoint, path):
    return int(endpoint.ask(path, COUNT, "text/csv").body.split()[1])


def workers_on(path):
    return [child for child in psutil.Process().children() if str(path) in child.cmdline()]


@pytest.mark.parametrize(
    ("limits", "query", "cause"),
    [
        (Limits(seconds=1), RUNAWAY, b"time limit"),
        (Limits(memory_bytes=20 * 2**20), f"SELECT * {PRODUCT} ORDER BY ?a ?o", b"memory limit"),
    ],
)
def test_a_limit_ends_the_process_and_the_next_query_is_answered(pantry, limits, query, cause):
    with closing(Endpoint(limits)) as endpoint:
        assert count(endpoint, pantry) == 300
        (worker,) = workers_on(pantry)
        reply = endpoint.ask(pantry, query, "")
        assert (reply.status, cause in reply.body) == (503, True)
        assert not worker.is_running()
        assert count(endpoint, pantry) == 300
    assert not workers_on(pantry)


@pytest.mark.parametrize("form", ["SELECT *", "CONSTRUCT { [] ?b ?o }"])
def test_too_large_a_result_is_refused_and_never_cut_short(pantry, form):
    with closing(Endpoint(Limits(result_bytes=2**20))) as endpoint:
        reply = endpoint.ask(pantry, f"{form} {PRODUCT}", "")
    assert (reply.status, b"Add a LIMIT" in reply.body) == (503, True)


def test_others_are_answered_while_a_query_runs_away_and_its_client_can_give_up(pantry):
    running, gone = threading.Event(), threading.Event()
    with closing(Endpoint(Limits())) as endpoint, ThreadPoolExecutor() as threads:
        runaway = threads.submit(endpoint.ask, pantry, RUNAWAY, "", lambda: running.set() or gone.is_set())
        running.wait()
        assert count(endpoint, pantry) == 300
        assert not runaway.done()
        gone.set()
        assert b"called off" in runaway.result().body


def test_a_query_that_crashes_the_engine_harms_no_other(pantry):
    with closing(Endpoint(Limits())) as endpoint:
        assert endpoint.ask(pantry, "ASK " + "{" * 200_000 + "}" * 200_000, "").status in (400, 500)
        assert count(endpoint, pantry) == 300


def test_a_replaced_file_is_read_again(pantry):
    with closing(Endpoint(Limits())) as endpoint:
        assert count(endpoint, pantry) == 300
        pantry.write_text("not Turtle")
        assert b"not valid Turtle" in endpoint.ask(pantry, COUNT, "").body
        pantry.write_text("<urn:a> <urn:b> <urn:c> .")
        assert count(endpoint, pantry) == 1


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        ("", "application/sparql-results+json"),
        ("TEXT/CSV; charset=utf-8", "text/csv"),
        ("text/csv;q=0.2, application/sparql-results+xml;q=0.8", "application/sparql-results+xml"),
        ("*/*, text/csv", "text/csv"),
        ("text/*, text/csv;q=0", "text/tab-separated-values"),
        ("image/png", None),
    ],
)
def test_negotiation(accept, chosen):
    assert (negotiate(accept, SOLUTION_FORMATS) or [None])[0] == chosen
