import pytest

from ontogrow.sparql import stored
from ontogrow.sparql.asking import ask

COUNT = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"


@pytest.fixture
def turtle(project, monkeypatch):
    monkeypatch.setattr(stored, "_SMALL_BYTES", 0)
    return project.ontology_file()


def test_the_second_query_writes_a_store_that_later_ones_use(turtle, monkeypatch):
    in_memory = ask(turtle, "hierarchy")
    assert not list(turtle.parent.rglob("*.sst"))
    assert ask(turtle, "hierarchy") == in_memory
    monkeypatch.delattr(stored, "open_store")
    assert ask(turtle, "hierarchy") == ask(turtle, "hierarchy") == in_memory


def test_a_damaged_or_stale_store_is_never_used(turtle):
    (triples,) = ask(turtle, COUNT).rows[0]
    ask(turtle, COUNT)
    next(turtle.parent.rglob("MANIFEST-*")).write_bytes(b"")
    assert ask(turtle, COUNT).rows == [(triples,)]
    with turtle.open("a") as file:
        file.write("<urn:a> <urn:b> <urn:c> .\n")
    for _ in range(3):
        assert ask(turtle, COUNT).rows == [(str(int(triples) + 1),)]
    assert len(list(turtle.parent.rglob("CURRENT"))) == 1
