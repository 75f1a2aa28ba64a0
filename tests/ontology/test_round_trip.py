"""An export that is edited with OWL API, as in Protégé, and comes back as the seed."""

import re
import shutil
from dataclasses import replace

import polars as pl
import pytest
import rdflib
from rdflib import RDFS, SKOS, Literal, Namespace
from rdflib.namespace import DCAM

from ontogrow import tables
from ontogrow.ontology.export import export, write_ontology
from ontogrow.ontology.libraries import to_rdflib
from ontogrow.ontology.seed import read_seed

from .kitchen import BASE, annotations, grown, kitchen, statements, table, turtle, with_concepts

K, X, OG = Namespace(BASE), Namespace("urn:x:"), Namespace("urn:ontogrow:vocab#")


def written(content, folder):
    write_ontology(content, folder)
    return to_rdflib(folder / "ontology.owl")


def the_users(seed):
    """The keys of the classes that are no longer proposals."""
    entities = read_seed(seed, "en").entities
    return set(entities.filter(kind="class", origin="seed", deprecated=False)["key"].drop_nulls())


@pytest.mark.parametrize("suffix", [".owl", ".ttl", ".owx", ".ofn", ".omn"])
def test_an_untouched_export_grows_into_itself(reviewed, folder, owlapi, tmp_path, suffix):
    seed = owlapi.load(folder / "ontology.owl").save(tmp_path / f"seed{suffix}")
    expected = owlapi.axioms()
    assert the_users(seed) == {"olive oil", "rice", "food", "onion"}  # Accepted, or the ends of what was.
    write_ontology(grown(replace(reviewed, base_iri=None), seed), tmp_path / "out")
    changed = owlapi.load(tmp_path / "out" / "ontology.owl").axioms() ^ expected
    harmless = r"Declaration.(\w+.(rdfs?|xsd):|Named)|.*#(proposed|classes)> "
    assert [axiom for axiom in changed if not re.match(harmless, axiom)] == []


@pytest.mark.parametrize("option", ["with_evidence", "no_evidence"])
def test_what_nobody_reviewed_is_still_a_proposal(owlapi, tmp_path, option):
    export(kitchen(statements=statements(("water", "boil", "rice"))), tmp_path / "a.owl", **{option: True})
    seed = owlapi.load(tmp_path / "a.owl").save(tmp_path / "seed.owl")
    found = read_seed(seed, "en")
    assert set(found.entities.filter(kind="class").select("origin", "score").rows()) == {("corpus", 0.8)}
    assert set(found.edges["origin"]) == {"wordnet"}
    again = grown(kitchen(), seed)
    assert set(export(again, tmp_path / "accepted.nt", accepted_only=True).added.values()) == {0}
    assert "Onion" not in (tmp_path / "accepted.nt").read_text()

    tree, concept = again.hierarchy, pl.col("concept")
    rejected = replace(
        tree, concepts=tree.concepts.filter(concept != "onion"), edges=tree.edges.filter(concept != "rice")
    )
    graph = written(replace(again, hierarchy=rejected), tmp_path / "out")
    assert K.Onion not in graph.all_nodes() and graph.value(K.Rice, RDFS.subClassOf) is None
    assert (K.Aubergine, RDFS.subClassOf, K.Vegetable) in graph and (K.Water, K.boil, K.Rice) not in graph


def test_edits_stand_through_two_more_builds(owlapi, tmp_path):
    stated = statements(("water", "dilute", "food"), ("water", "soak", "rice"))
    write_ontology(kitchen(statements=stated), tmp_path)
    owlapi.load(tmp_path / "ontology.owl")
    owlapi.label(K.Rice, "paddy")
    owlapi.label(K.chop, "cuts up")
    owlapi.rename(K.Onion, X.Allium)
    owlapi.move(K.OliveOil, K.Water)
    owlapi.delete(K.Aubergine)
    owlapi.delete(K.dilute)
    seed = owlapi.save(tmp_path / "edited.owl")
    more = replace(
        kitchen(statements=stated),
        relations=kitchen().relations.with_columns(pl.col("count") * 10),
        clusters=table(tables.CLUSTERS, [{"cluster": "boil, fry", "verbs": ["boil", "fry"]}]),
    )
    for name in "second", "third":
        assert read_seed(seed, "en").entities.filter("deprecated").select("key", "synonyms").rows() == [
            ("aubergine", ["eggplant"]),
            ("dilute", []),
        ]
        assert the_users(seed) == {"rice", "olive oil", "water"}
        graph = written(grown(more, seed), tmp_path / name)
        seed = tmp_path / name / "ontology.owl"
        assert [str(label) for label in graph.objects(K.Rice, RDFS.label)] == ["paddy"]
        assert [str(label) for label in graph.objects(K.chop, RDFS.label)] == ["cuts up"]
        assert list(graph.objects(K.OliveOil, RDFS.subClassOf)) == [K.Water]
        assert not {K.Aubergine, K.dilute, K.Onion} & graph.all_nodes()
        assert list(graph.objects(K["chop--Onion"], OG["count"])) == [Literal(20)]
        assert set(graph.objects(K.chop, DCAM.rangeIncludes)) == {X.Allium, K.Vegetable}
        assert (K.Water, K.soak, K.Rice) in graph
        assert owlapi.load(seed).violations() == []


def test_an_edited_annotation_stays_and_a_deleted_one_does_not_return(tmp_path):
    offered = annotations(
        ("onion", "definition", "A bulb.", "proposed"),
        ("rice", "definition", "A grain.", "proposed"),
        ("rice", "synonym", "paddy", "proposed"),
        ("water", "definition", "A liquid.", "proposed"),
    )
    export(kitchen(annotations=offered), seed := tmp_path / "seed.nt")
    # Protégé keeps an axiom's annotations when its text is edited.
    lines = seed.read_text().replace("A bulb.", "A pungent bulb.").splitlines()
    (gone,) = {line.split()[0] for line in lines if "paddy" in line and line.startswith("_:")}
    seed.write_text("\n".join(line for line in lines if "paddy" not in line and line.split()[0] != gone))
    for name in "second", "third":  # The documents that defined water have gone as well.
        assert the_users(seed) == {"onion"}
        graph = written(grown(kitchen(annotations=offered.head(3)), seed), tmp_path / name)
        seed = tmp_path / name / "ontology.owl"
        assert {str(text) for text in graph.objects(None, SKOS.definition)} == {
            *("A pungent bulb.", "A grain.", "A liquid.")
        }
        assert graph.value(K.Rice, SKOS.altLabel) is None


def test_an_export_without_fingerprints_keeps_a_definition_that_may_be_the_users(tmp_path):
    text = """:Onion a owl:Class ; rdfs:label "onion"@en ; og:key "onion" ; og:origin "corpus" ;
            skos:definition "Mine."@en .
        :Rice a owl:Class ; rdfs:label "paddy"@en ; og:key "rice" ; og:origin "corpus" ."""
    seed = turtle(tmp_path, text)
    assert the_users(seed) == {"rice"}
    offered = annotations(("onion", "definition", "A bulb.", "proposed"))
    graph = written(grown(kitchen(annotations=offered), seed), tmp_path / "out")
    assert list(graph.objects(X.Onion, SKOS.definition)) == [Literal("Mine.", lang="en")]


def test_an_individual_keeps_its_iri_and_its_edits(owlapi, tmp_path):
    content = with_concepts(kitchen(), individual={"onion": True, "rice": True})
    export(content, tmp_path / "a.owl")
    owlapi.load(tmp_path / "a.owl").label(K.Onion, "the onion")
    graph = written(grown(content, owlapi.save(tmp_path / "seed.owl")), tmp_path / "out")
    assert [str(label) for label in graph.objects(K.Onion, RDFS.label)] == ["the onion"]
    assert [graph.value(None, OG.key, Literal(key), any=False) for key in ("onion", "rice")] == [
        K.Onion,
        K.Rice,
    ]


def test_a_merger_and_a_comment_on_a_record_stand(reviewed, owlapi, tmp_path):
    export(reviewed, path := tmp_path / "noted.ttl", with_evidence=True)
    path.write_text(
        path.read_text(encoding="utf-8") + ':chop--Onion rdfs:comment "Checked" .', encoding="utf-8"
    )
    owlapi.load(path).rename(K.Water, K.Rice)
    seed = owlapi.save(tmp_path / "edited.owl")
    entities = read_seed(seed, "en").entities
    assert entities.filter(iri=str(K.Rice)).select("key", "synonyms").row(0) == ("rice", ["water"])
    assert not entities["deprecated"].any()
    graph = written(grown(kitchen(), seed), tmp_path / "out")
    assert graph.value(K["chop--Onion"], RDFS.comment) == Literal("Checked")


def test_an_imported_export_does_not_repeat_its_proposals(folder, tmp_path):
    shutil.copy(folder / "ontology.ttl", tmp_path)
    seed = turtle(tmp_path, "<urn:x:mine> a owl:Ontology ; owl:imports <https://example.org/kitchen> .")
    graph = written(grown(kitchen(), seed), tmp_path / "out")
    assert (K.Aubergine, RDFS.subClassOf, K.Vegetable) in graph
    assert len(list(graph.subjects(rdflib.OWL.annotatedSource, K.Aubergine))) == 1
