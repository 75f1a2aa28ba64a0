"""Whole builds, checked by OWL API and HermiT."""

import polars as pl
import pytest

from ontogrow import Project
from ontogrow.ontology.check import check

SEED, BASE = "https://example.org/kitchen#", "https://example.org/ontology#"


def parents(project, concept):
    return project.show("concepts").filter(concept=concept)["parent"].to_list()


def errors(findings):
    return set(findings.filter(severity="error")["subject"])


@pytest.mark.parametrize("suffix", [".owl", ".ttl", ".nt", ".jsonld"])
def test_the_sample_is_owl_2_dl_and_keeps_its_seed(kitchen, owlapi, root, tmp_path, suffix):
    seed = owlapi.load(root / "ontologies/kitchen.ttl").axioms()
    grown = owlapi.load(kitchen.export(tmp_path / f"grown{suffix}"))
    assert grown.violations() == []
    assert seed <= grown.axioms()


def test_the_sample_is_consistent_and_satisfiable(kitchen, owlapi):
    assert errors(kitchen.check()) == set()


def test_edits_made_elsewhere_stand_when_documents_are_added(kitchen, owlapi, root, tmp_path):
    owlapi.load(kitchen.path / "ontology.owl")
    owlapi.label(f"{BASE}Lentil", "dal")
    owlapi.move(f"{BASE}Tomato", f"{SEED}Fruit")
    owlapi.delete(f"{BASE}Leek")
    seed = owlapi.save(tmp_path / "edited.owl")
    (tmp_path / "more.txt").write_text(
        "Rinse the lentils and slice the leeks. Chop the tomatoes. Peel the leeks."
    )
    project = Project(tmp_path / "project")
    project.build(root / "data/kitchen", tmp_path / "more.txt", seed=seed)

    classes = project.query("SELECT ?c ?label { ?c a owl:Class; rdfs:label ?label }")
    assert classes.filter(pl.col("label").is_in(["dal", "lentil", "leek"])).rows() == [
        (f"{BASE}Lentil", "dal")
    ]
    assert not classes["label"].is_duplicated().any()
    assert parents(project, "tomato") == ["fruit"]
    assert owlapi.load(project.path / "ontology.owl").violations() == []


def test_pizza_grown_from_recipes_has_no_new_unsatisfiable_class(shared, owlapi, tmp_path):
    pizza = shared / "data/ontologies/pizza-2.0.owl"
    (tmp_path / "terms.txt").write_text(
        "vanilla ice cream\ncheesey vegetable mix topping\ntomato cheese topping\n"
    )
    project = Project(tmp_path / "project")
    summary = project.build(
        shared / "data/corpora/recipes_small.jsonl.gz", seed=pizza, glossary=tmp_path / "terms.txt"
    )
    assert summary.added["classes"] > 100
    assert errors(project.check()) == errors(check(pizza)) != set()
