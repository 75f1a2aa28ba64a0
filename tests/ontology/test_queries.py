import shutil

import pytest

from ontogrow.ontology.check import check, run_checks
from ontogrow.ontology.export import export
from ontogrow.sparql.library import named_queries
from ontogrow.sparql.local import open_store, run

from .kitchen import BASE, grown, kitchen, turtle

FRY = "Fry the rice and the eggplants in olive oil."
# For each named query: the number of rows, and the first.
ANSWERS = {
    "attested": (7, ("chop", "object", "onion", "2")),
    "build": (3, ("language", "en")),
    "classes": (7, ("food", "100", None, f"{BASE}Food")),
    "decisions": (6, ("2026-03-01T10:05:00Z", "curator", "accepted", "parent", "parent: rice / food")),
    "evidence": (
        8,
        ("chop", "object", "onion", 'Chop  the onion, "finely" <b>&</b> \\ quickly.', "notes.txt", None),
    ),
    "grafts": (0, None),
    "hierarchy": (5, ("olive oil", "food", "0.93", "wordnet")),
    "induced": (1, ("boil", "object", "eggplant", "0.71", "fry", "boil, fry", None)),
    "lifted": (1, ("chop", "object", "vegetable", "0.6", "onion")),
    "provenance": (1, ("boil", "object", "eggplant", "0.71", "fry", FRY, "cookbook.pdf", "2")),
    "top-classes": (2, ("food", "5")),
    "verb-clusters": (1, ("boil, fry", "0.7", "2", "boil, fry")),
    "weak-links": (4, ("onion", "vegetable", "0.4", "in the wordnet")),
}
# For each check: Turtle in which `:A` alone has that fault.
FAULTS = {
    "cycle": ":A rdfs:subClassOf :B . :B rdfs:subClassOf :A . :C rdfs:subClassOf :A .",
    "deprecated-parent": ":A rdfs:subClassOf :B . :B owl:deprecated true .",
    "disjoint-parents": ":A rdfs:subClassOf :B, :C . [] a owl:AllDisjointClasses ; owl:members (:B :D :C) .",
    "duplicate-label": ':A a owl:Class ; rdfs:label "a" . :B a owl:Class ; rdfs:label "a" .'
    ' :c rdfs:label "a" .',
    "induced-without-source": ':A og:lemma "boil" ; og:status "induced" .',
    "incomplete-restriction": ":A rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :p ] . "
    ":B rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :p ; owl:minCardinality 1 ] .",
    "missing-label": ":C a owl:Class ; owl:deprecated true . "
    ':A a owl:Class . :B a owl:Class ; rdfs:label "b" .',
    "property-kinds": ":A a owl:ObjectProperty, owl:AnnotationProperty .",
    "redundant-parent": ":A rdfs:subClassOf :B, :C . :B rdfs:subClassOf :C .",
    "rejected-link": ':A og:verdict "rejected" . :v dcam:rangeIncludes :B . [] og:record :A ; '
    "owl:annotatedSource :v ; owl:annotatedProperty dcam:rangeIncludes ; owl:annotatedTarget :B .",
    "several-ranges": ":A rdfs:range :B, :C .",
    "undeclared-class": ":B a owl:Class ; rdfs:subClassOf :A .",
}
needs_java = pytest.mark.skipif(not shutil.which("java"), reason="HermiT needs Java")


@pytest.mark.parametrize("name", [name for name, query in named_queries().items() if query.usage == name])
def test_named_queries(folder, name):
    rows = run(open_store(folder / "ontology.ttl"), named_queries()[name].text).rows
    assert (len(rows), rows[0] if rows else None) == ANSWERS[name]


def test_grafts_are_named_in_the_language_of_the_build(tmp_path):
    seed = turtle(tmp_path, ':F a owl:Class ; rdfs:label "food"@en, "aliment"@fr .')
    export(grown(kitchen(), seed), tmp_path / "out.ttl", with_evidence=True)
    rows = run(open_store(tmp_path / "out.ttl"), named_queries()["grafts"].text).rows
    assert rows == [(word, "food", "0.93", "urn:x:F") for word in ("olive oil", "rice", "vegetable")]


@pytest.mark.parametrize("name", named_queries("checks"))
def test_each_check_finds_its_fault(tmp_path, name):
    found = [row for row in run_checks(open_store(turtle(tmp_path, FAULTS[name]))) if row.check == name]
    assert sorted(row.subject for row in found) == ["urn:x:A", *(["urn:x:B"] if name == "cycle" else [])]
    assert found[0].severity in ("error", "warning", "info") and found[0].remedy.endswith(".")


@needs_java
def test_an_export_passes_hermit_and_every_check(folder):
    assert check(folder / "ontology.owl").rows() == []


@needs_java
def test_hermit_finds_what_no_query_can(tmp_path):
    text = """<urn:x:o> a owl:Ontology ; owl:imports <urn:x:absent> .
        :p a owl:ObjectProperty ; rdfs:domain :B . :B a owl:Class ; rdfs:label "b" .
        :É a owl:Class ; rdfs:label "é" ; owl:disjointWith :B ;
            rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :p ; owl:someValuesFrom owl:Thing ] ."""
    assert check(turtle(tmp_path, text)).select("severity", "check", "subject").rows() == [
        ("error", "unsatisfiable", "urn:x:É"),
        ("warning", "missing-import", "urn:x:absent"),
    ]
    assert check(turtle(tmp_path, text + " :i a :É ."))["check"][0] == "inconsistent"


def test_without_java_the_queries_still_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    found = check(turtle(tmp_path, FAULTS["missing-label"]))
    assert found.select("severity", "check").rows() == [("warning", "reasoner"), ("warning", "missing-label")]
