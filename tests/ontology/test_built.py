"""Whole builds, checked by OWL API and HermiT."""

import polars as pl
import pytest

from ontogrow import Project
from ontogrow.ontology.check import check

SEED = "https://example.org/kitchen#"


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
    tree = kitchen.snapshot().hierarchy
    leaves = tree.concepts.filter(~pl.col("concept").is_in(tree.edges["parent"].implode()), origin="corpus")
    renamed, moved, deleted = sorted(leaves["label"])[:3]
    iris = dict(kitchen.show("classes").select("class", "iri").rows())
    owlapi.load(kitchen.path / "ontology.owl")
    owlapi.label(iris[renamed], "dal")
    owlapi.move(iris[moved], f"{SEED}Fruit")
    owlapi.delete(iris[deleted])
    seed = owlapi.save(tmp_path / "edited.owl")
    (tmp_path / "more.txt").write_text(f"Rinse the {renamed} and slice the {deleted}. Chop the {moved}.")
    project = Project(tmp_path / "project")
    project.build(root / "data/kitchen", tmp_path / "more.txt", seed=seed)

    classes = project.query("SELECT ?c ?label { ?c a owl:Class; rdfs:label ?label }")
    assert classes.filter(pl.col("label").is_in(["dal", renamed, deleted])).rows() == [(iris[renamed], "dal")]
    assert not classes["label"].is_duplicated().any()
    assert parents(project, moved) == ["fruit"]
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
    assert summary.added["classes"] > 40
    assert errors(project.check()) == errors(check(pizza)) != set()
