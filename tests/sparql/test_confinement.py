import pickle
import subprocess
import sys

import pyoxigraph as ox
import pytest

from ontogrow.errors import QueryError
from ontogrow.sparql.confinement import require_confined
from ontogrow.sparql.local import run
from ontogrow.sparql.worker import Question

CALLING = [
    "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
    "ASK { sErViCe SILENT <URL> { ?s ?p ?o } }",
    "SELECT*{SERVICE<URL>{?s ?p ?o}}",
    "SELECT * { SERVICE # a comment\n <URL> { ?s ?p ?o } }",
    "SELECT * { # a comment\r SERVICE <URL> { ?s ?p ?o } }",
    "PREFIX : <URL> SELECT * { SERVICE: { ?s ?p ?o } }",
    "SELECT * { FILTER EXISTS { SERVICE <URL> { ?s ?p ?o } } }",
    "SELECT * { BIND(<urn:a#> AS ?a) SERVICE <URL> { ?s ?p ?o } }",
    "SELECT * { BIND('''it's''' AS ?a) SERVICE <URL> { ?s ?p ?o } BIND('' AS ?b) }",
    "SELECT * { BIND(1<2AS?a)SERVICE#>\n<URL> { ?s ?p ?o } }",
    r"PREFIX a: <urn:a> SELECT * { BIND(a:b\# AS ?a) SERVICE <URL> { ?s ?p ?o } }",
]


@pytest.mark.parametrize("query", CALLING)
def test_a_service_call_is_refused_before_it_is_made(query, other_store):
    query = query.replace("URL", other_store.url)
    with pytest.raises(QueryError, match="SERVICE"):
        require_confined(query)
    assert not other_store.requests
    run(ox.Store(), query)
    assert other_store.requests, "unchecked, this query does call out"


@pytest.mark.parametrize(
    "query",
    [
        r"SELECT * { \u0053ERVICE <URL> { ?s ?p ?o } }",
        r"SELECT * { servic\U00000065 <URL> { ?s ?p ?o } }",
        "SELECT * FROM <URL> { ?s ?p ?o }",
        "SELECT * from named <URL> { GRAPH ?g { ?s ?p ?o } }",
        r"DESCRIBE ?s FR\u004fM <URL>",
    ],
)
def test_escapes_and_datasets_are_refused(query, other_store):
    with pytest.raises(QueryError, match="allows no"):
        require_confined(query.replace("URL", other_store.url))
    assert not other_store.requests


@pytest.mark.parametrize(
    ("query", "value"),
    [
        ('SELECT ("SERVICE <urn:a> { FROM LOAD }" AS ?a) {}', "SERVICE <urn:a> { FROM LOAD }"),
        (r'SELECT ("a \" \u0053ERVICE" AS ?a) {}', 'a " SERVICE'),
        ("SELECT (<urn:service#from> AS ?a) {} # SERVICE", "urn:service#from"),
        ("PREFIX service: <urn:> SELECT (service:fromage AS ?from) {}", "urn:fromage"),
        ("SELECT (prov:wasDerivedFrom AS ?service) {}", "http://www.w3.org/ns/prov#wasDerivedFrom"),
    ],
)
def test_the_same_words_are_free_where_they_are_no_keywords(query, value):
    require_confined(query)
    assert run(ox.Store(), query).rows == [(value,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_worker_could_not_call_out_even_without_the_check(pantry, other_store):
    unchecked = "from ontogrow.sparql import worker; worker.require_confined = len; worker.main()"
    question = Question(CALLING[0].replace("URL", other_store.url), "", 1000)
    done = subprocess.run(
        [sys.executable, "-c", unchecked, pantry], input=pickle.dumps(question), capture_output=True
    )
    assert b"Too many open files" in done.stdout
    assert not other_store.requests
