"""The tables, explanations, named queries and graph of the technical sample."""

import csv
import json

import networkx as nx
import polars as pl
import pytest
from typer.testing import CliRunner

from ontogrow import Project
from ontogrow.cli.main import app
from ontogrow.errors import InputError, QueryError


@pytest.fixture(scope="module")
def pumps(root, tmp_path_factory):
    built = Project(tmp_path_factory.mktemp("statements") / "pumps")
    built.build(root / "data/pumps")
    return built


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_statements_come_with_their_sources_and_the_proposed_first(pumps):
    rows = pumps.show("statements")
    assert rows.columns[:7] == ["subject", "predicate", "object", "count", "score", "status", "documents"]
    assert rows["status"].unique(maintain_order=True).to_list() == ["proposed", "candidate"]
    assert rows["status"].rle().len() == 2
    (row,) = rows.filter(subject="shaft", predicate="turn", object="impeller").to_dicts()
    assert (row["status"], row["sentence"]) == ("proposed", "The shaft turns the impeller.")
    assert len(row["documents"]) == 1


def test_classes_have_the_iris_of_the_ontology_and_the_sources_of_their_definitions(pumps):
    rows = pumps.show("classes")
    assert rows.columns[:6] == ["class", "iri", "origin", "synonyms", "definition", "source"]
    written = pumps.query("SELECT ?iri WHERE { ?iri a owl:Class }")["iri"]
    assert set(rows["iri"]) <= set(written)
    (row,) = rows.filter(pl.col("class") == "centrifugal pump").to_dicts()
    assert "accelerates the liquid" in row["definition"]
    assert row["source"] in pumps.show("documents")["document"]
    assert pumps.show("individuals").columns[:3] == ["individual", "class", "score"]


def test_a_class_is_explained_by_its_definition_parents_and_statements(pumps):
    found = pumps.explain("Gate Valves")
    assert "lifts a wedge" in found.facts["definition"]
    assert found.facts["defined in"] in pumps.show("documents")["document"]
    assert "valve" in found.tables["parents"]["parent"]
    assert "Gate valves isolate the pump for repair." in found.tables["statements"]["sentence"]


def test_a_term_that_is_no_class_says_why(pumps):
    term = pumps.show("terms").filter(status="candidate")["term"][0]
    assert pumps.explain(term).facts["why it is no class"]


def test_a_statement_is_explained_by_its_sentences(pumps):
    found = json.loads(run("explain", pumps.path, "Shafts", "turn", "impeller", "--format", "json"))
    assert (found["title"], found["facts"]["status"]) == ("shaft turn impeller", "proposed")
    assert [row["sentence"] for row in found["tables"]["sentences"]] == ["The shaft turns the impeller."]
    with pytest.raises(InputError, match="predicates between them are: turn"):
        pumps.explain_statement("shaft", "melt", "impeller")


@pytest.mark.parametrize(
    ("query", "column", "some", "never"),
    [
        (["kinds", "VALVE"], "kind", {"gate valve", "check valve"}, {"valve", "pump"}),
        (["parts", "centrifugal pump"], "part", {"impeller", "casing", "shaft"}, {"pump"}),
        (["does", "cavitation"], "object", {"impeller", "vibration"}, {"shaft"}),
        (["does", "cavitation", "Erode"], "object", {"impeller"}, {"vibration"}),
        (["does", "vfd"], "object", {"electric motor"}, {"impeller"}),
        (["done-to", "impeller"], "subject", {"shaft", "strainer"}, {"centrifugal pump"}),
        (["done-to", "impeller", "protect"], "subject", {"strainer"}, {"shaft"}),
        (["objects", "clean"], "object", {"strainer"}, {"pump"}),
        (["definition", "NPSH"], "label", {"net positive suction head"}, {"pump"}),
        (["path", "strainer", "shaft"], "path", {"strainer -protect-> impeller <-turn- shaft"}, set()),
    ],
)
def test_named_queries_answer_for_a_name(pumps, query, column, some, never):
    answers = set(pumps.query(*query)[column])
    assert some <= answers
    assert not never & answers


@pytest.mark.parametrize("name", ['pump" } ?s ?p ?o } #', "\\", "\\u0022 }", "a\nb", '{ "" }', "\\g<0>"])
def test_a_name_stays_text(pumps, name):
    assert pumps.query("kinds", name).is_empty()


@pytest.mark.parametrize(
    "query", [["kinds"], ["kinds", " "], ["kinds", "gate", "valve"], ["classes", "pump"]]
)
def test_a_wrong_number_of_names_is_refused(pumps, query):
    with pytest.raises(QueryError, match=r"kinds NAME|takes no name"):
        pumps.query(*query)


def test_the_command_line_takes_the_name(pumps):
    assert "impeller" in run("query", pumps.path, "parts", "centrifugal pump", "--format", "tsv")


def test_graphml_and_the_tables_hold_the_same_graph(pumps, tmp_path):
    run("export", pumps.path, "-o", tmp_path / "all.graphml")
    tables = {}
    for name in ("nodes", "edges"):
        run("export", pumps.path, "-o", tmp_path / f"{name}.csv", "--format", name)
        tables[name] = list(csv.DictReader((tmp_path / f"{name}.csv").read_text("utf-8").splitlines()))
    graph = nx.read_graphml(tmp_path / "all.graphml", force_multigraph=True)
    labels = dict(graph.nodes(data="label"))
    assert labels == {row["id"]: row["label"] for row in tables["nodes"]}
    assert sorted(graph.edges(data="predicate")) == sorted(
        (row["source"], row["target"], row["predicate"]) for row in tables["edges"]
    )
    said = {
        (labels[start], predicate, labels[end]) for start, end, predicate in graph.edges(data="predicate")
    }
    assert {("shaft", "turn", "impeller"), ("gate valve", "subclass of", "valve")} <= said
    assert {row["status"] for row in tables["edges"]} == {"proposed"}
