import re
import shutil
from dataclasses import replace

import polars as pl
import pytest
import rdflib
from rdflib import OWL, PROV, RDF, RDFS, SKOS, Literal, Namespace
from rdflib.namespace import DCAM

from ontogrow.errors import InputError
from ontogrow.ontology.check import check
from ontogrow.ontology.export import export, write_ontology
from ontogrow.ontology.libraries import to_owlready, to_rdflib
from ontogrow.ontology.memo import Memo
from ontogrow.ontology.reading.imports import catalog_entries
from ontogrow.ontology.seed import read_seed
from ontogrow.sparql.asking import ask

from .kitchen import BASE, content, grown, hierarchy, kitchen, turtle

K, X, OG = Namespace(BASE), Namespace("urn:x:"), Namespace("urn:ontogrow:vocab#")
SEED = r"""<urn:x:seed> a owl:Ontology ; rdfs:comment "Two\r\nlines" .
:F1 a owl:Class ; rdfs:label "Food"@en ; :weight 0.50, "07"^^xsd:int . :weight a owl:AnnotationProperty .
:Pan a owl:Class ; owl:disjointWith :F1 ;
    rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :fries ; owl:allValuesFrom :F1 ] .
:fries a owl:ObjectProperty . :isChoppedBy a owl:ObjectProperty .
:P7 a owl:ObjectProperty ; rdfs:label "immerses"@en ; skos:altLabel "fry in"@en .
:boils a owl:ObjectProperty ; owl:deprecated true . skos:altLabel a owl:AnnotationProperty ."""


def grow(seed, folder, parents=(), **options):
    written = write_ontology(grown(kitchen(**options), seed, parents), folder)
    return written, rdflib.Graph().parse(folder / "ontology.owl").parse(folder / "evidence.ttl")


def comparable(axioms):
    return {re.sub(r"_:genid\S+", "_:", axiom) for axiom in axioms}


@pytest.mark.parametrize("suffix", [".ttl", ".owl", ".jsonld", ".owx", ".ofn", ".omn"])
def test_no_axiom_is_lost_or_changed(owlapi, tmp_path, suffix):
    (tmp_path / "seed").mkdir()
    seed = owlapi.load(turtle(tmp_path, SEED)).save(tmp_path / "seed" / f"seed{suffix}")
    before, theirs = seed.read_bytes(), owlapi.load(seed).axioms()
    written, graph = grow(seed, tmp_path / "out")
    assert ((None, OWL.imports, X.seed) in graph) == (suffix in (".owx", ".ofn", ".omn"))
    assert sorted(written.files) == sorted(
        path.relative_to(tmp_path / "out").as_posix() for path in (tmp_path / "out").rglob("*.*")
    )
    assert (written.added["classes"], seed.read_bytes()) == (6, before)
    for name in "ontology.owl", "ontology.ttl":
        assert theirs < owlapi.load(tmp_path / "out" / name).axioms()
        assert owlapi.violations() == []
    assert (None, OWL.allValuesFrom, X.F1) in to_rdflib(tmp_path / "out" / "ontology.ttl")
    assert ask(tmp_path / "out" / "ontology.ttl", "ASK { ?s owl:allValuesFrom ?o }").rows == [("true",)]
    grow(seed, tmp_path / "again")
    assert all(
        (tmp_path / "out" / name).read_bytes() == (tmp_path / "again" / name).read_bytes()
        for name in written.files
    )


def test_literals_keep_their_spelling(tmp_path):
    _, graph = grow(turtle(tmp_path, SEED), tmp_path / "out")
    assert graph.value(X.seed, RDFS.comment) == Literal("Two\r\nlines")
    assert '0.50 , "07"^^xsd:int' in (tmp_path / "out" / "ontology.ttl").read_text(encoding="utf-8")
    assert list(graph.subjects(RDF.type, OWL.Ontology)) == [X.seed]


def test_an_individual_of_a_class_with_a_numeric_iri(tmp_path):
    _, graph = grow(turtle(tmp_path, ":1 a owl:Class . :one a :1 ."), tmp_path / "out")
    assert list(graph.predicate_objects(X.one)) == [(RDF.type, X["1"])]


@pytest.mark.parametrize("statement", [r':F1 rdfs:comment "a\fb" .', ':F1 <urn:x:1> "b" .'])
def test_a_seed_that_xml_cannot_hold_is_imported(tmp_path, statement):
    _, graph = grow(turtle(tmp_path, SEED + statement), tmp_path / "out")
    assert (None, OWL.imports, X.seed) in graph


def test_verbs_reuse_the_seeds_properties_and_add_no_logic(tmp_path):
    _, graph = grow(turtle(tmp_path, SEED), tmp_path / "out")
    used = {str(graph.value(record, RDFS.label)): verb for record, verb in graph.subject_objects(OG.verb)}
    assert [used[label] for label in ("fry rice", "fry in olive oil", "boil rice", "chop onion")] == [
        *(X.fries, X.P7, K.boil, X.isChoppedBy)
    ]
    assert (X.isChoppedBy, DCAM.domainIncludes, K.Vegetable) in graph
    assert set(graph.predicates(X.fries)) == {RDF.type, DCAM.rangeIncludes}


def test_new_iris_avoid_the_seeds(tmp_path):
    _, graph = grow(
        turtle(tmp_path, f'<{BASE}Rice> a owl:Class ; rdfs:label "Rice University" .'), tmp_path / "out"
    )
    rice = graph.value(predicate=OG.key, object=Literal("rice"))
    assert rice.startswith(f"{BASE}Rice.") and (K.Rice, RDFS.subClassOf, None) not in graph


def test_the_seeds_own_use_of_borrowed_terms_stands(owlapi, tmp_path, reviewed):
    text = """:Dish a owl:Class ; rdfs:subClassOf prov:Entity . prov:Entity a owl:Class .
        dcterms:creator a owl:ObjectProperty . prov:wasDerivedFrom a owl:AnnotationProperty ."""
    _, graph = grow(turtle(tmp_path, text), tmp_path / "out", decisions=reviewed.decisions)
    assert (PROV.Entity, RDFS.subClassOf, None) not in graph
    assert set(graph.objects(None, OG.creator)) == {Literal("curator")}
    export(grown(reviewed, tmp_path / "given.ttl"), tmp_path / "all.owl", with_evidence=True)
    assert owlapi.load(tmp_path / "all.owl").violations() == []


def test_beside_a_seed_with_nominals_records_are_no_work_for_a_reasoner(owlapi, tmp_path):
    seed = turtle(tmp_path, ":Oven a owl:Class ; owl:equivalentClass [ a owl:Class ; owl:oneOf (:aga) ] .")
    for name in "first", "second":
        export(grown(kitchen(), seed), seed := tmp_path / f"{name}.owl", with_evidence=True)
        graph = rdflib.Graph().parse(seed)
        facts = [
            axiom for axiom in owlapi.load(seed).axioms() if re.match("(Class|Object|Data).*Assertion", axiom)
        ]
        assert facts == [f"ClassAssertion(<{OG.Build}> <{BASE}ontogrow.build>)"]
        assert owlapi.violations() == []
        assert (K["boil--Eggplant"], PROV.wasDerivedFrom, K["fry--Eggplant"]) in graph
    write_ontology(replace(content({}, [], hierarchy([], {})), seed=seed), tmp_path / "third")
    assert "boil--" not in (tmp_path / "third" / "ontology.ttl").read_text(encoding="utf-8")


def test_decisions_beside_a_seed_with_nominals(reviewed, owlapi, tmp_path):
    seed = turtle(tmp_path, ":Oven a owl:Class ; owl:equivalentClass [ a owl:Class ; owl:oneOf (:aga) ] .")
    export(grown(reviewed, seed), tmp_path / "all.owl", with_evidence=True)
    assert (K["fry--Rice"], OG.verdict, Literal("rejected")) in rdflib.Graph().parse(tmp_path / "all.owl")
    assert owlapi.load(tmp_path / "all.owl").violations() == []


def test_a_thesaurus_grows_by_broader(tmp_path):
    text = """:s a skos:ConceptScheme . :1 a skos:Concept ; skos:prefLabel "Food"@en ; skos:narrower :2 .
        :2 a skos:Concept ; skos:prefLabel "Bread"@en ."""
    written, graph = grow(turtle(tmp_path, text), tmp_path / "out")
    assert written.added["concepts"] == 6
    for triple in (
        (K.Rice, SKOS.broader, X["1"]),
        (X["1"], SKOS.narrower, K.Rice),
        (K.Water, SKOS.topConceptOf, X.s),
    ):
        assert triple in graph
    assert (K.Rice, RDF.type, OWL.Class) not in graph and (K.Rice, RDFS.subClassOf, None) not in graph
    again = read_seed(tmp_path / "out" / "ontology.owl", "en").entities.filter(pl.col("kind") != "property")
    assert again["kind"].to_list() == ["concept"] * 8


def test_additions_only(owlapi, tmp_path):
    seed = turtle(tmp_path, SEED)
    export(grown(kitchen(), seed), tmp_path / "new.owl", additions_only=True)
    graph = rdflib.Graph().parse(tmp_path / "new.owl")
    assert {predicate for _, predicate, _ in graph * rdflib.Graph().parse(seed)} == {RDF.type}
    assert (K.Rice, RDFS.subClassOf, X.F1) in graph and (None, OWL.imports, X.seed) in graph
    assert owlapi.load(tmp_path / "new.owl").violations() == []


def test_a_missing_import_is_kept_reported_and_not_fetched(tmp_path):
    written, graph = grow(
        turtle(tmp_path, SEED + " <urn:x:seed> owl:imports <urn:x:lost> ."), tmp_path / "out"
    )
    assert (X.seed, OWL.imports, X.lost) in graph and "urn:x:lost" in written.warnings[0]
    assert to_owlready(tmp_path / "out" / "ontology.owl").imported_ontologies == []


def test_the_grown_file_does_not_claim_the_seeds_release(tmp_path):
    seed = turtle(tmp_path, SEED + '<urn:x:seed> owl:versionIRI <urn:x:seed/2> ; owl:versionInfo "2" .')
    _, graph = grow(seed, tmp_path / "out")
    assert set(graph.predicates(X.seed)) == {RDF.type, RDFS.comment, OWL.priorVersion}
    assert graph.value(X.seed, OWL.priorVersion) == X["seed/2"]


@pytest.mark.parametrize("suffix", [".owl", ".ttl", ".nt", ".jsonld"])
def test_a_remembered_seed_gives_the_same_file_until_it_changes(owlapi, tmp_path, suffix):
    seed, path = turtle(tmp_path, SEED), tmp_path / f"out{suffix}"

    def written(memo):
        report = export(replace(grown(kitchen(), seed), memo=memo), path)
        assert len(rdflib.Graph().parse(path)) == report.triples
        return path.read_bytes()

    assert written(Memo()) == written(Memo(tmp_path / "memo")) == written(Memo(tmp_path / "memo"))
    assert owlapi.load(path).violations() == []
    turtle(tmp_path, SEED + ":Wok a owl:Class .")
    assert b"Wok" in written(Memo(tmp_path / "memo"))


def test_an_export_beside_its_seed_copies_nothing_and_a_copy_hides_no_change(tmp_path):
    seed = turtle(tmp_path, SEED + " <urn:x:seed> owl:imports <urn:x:part> .")
    turtle(tmp_path, "<urn:x:part> a owl:Ontology . :Wok a owl:Class .", "part.ttl")
    export(grown(kitchen(), seed), tmp_path / "grown.owl")
    assert catalog_entries(tmp_path) == {"urn:x:part": "part.ttl"} and not (tmp_path / "imports").exists()
    write_ontology(grown(kitchen(), seed), tmp_path / "out")
    shutil.copytree(tmp_path / "out", tmp_path, dirs_exist_ok=True)  # As if the seed lay in the project.
    turtle(tmp_path, "<urn:x:part> a owl:Ontology . :Tin a owl:Class .", "part.ttl")
    assert "tin" in read_seed(seed, "en").entities["label"]


def test_the_users_files_are_never_written_to(owlapi, tmp_path):
    seed = owlapi.load(turtle(tmp_path, SEED)).save(tmp_path / "seed.ofn").rename(tmp_path / "seed.owl")
    with pytest.raises(InputError, match="never written to"):
        export(grown(kitchen(), seed), seed)
    (tmp_path / "out" / "imports").mkdir(parents=True)
    (tmp_path / "out" / "imports" / "seed.owl").write_text("mine")
    (tmp_path / "out" / "catalog-v001.xml").write_text(
        '<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">'
        '<uri name="urn:x:mine" uri="m.owl"/></catalog>'
    )
    for _ in range(2):
        export(grown(kitchen(), seed), tmp_path / "out" / "grown.owl")
        assert catalog_entries(tmp_path / "out") == {
            "urn:x:mine": "m.owl",
            "urn:x:seed": "imports/seed-2.owl",
        }
    assert (tmp_path / "out" / "imports" / "seed.owl").read_text() == "mine"
    assert (
        owlapi.load(seed.rename(tmp_path / "seed.ofn")).axioms()
        < owlapi.load(tmp_path / "out" / "grown.owl").axioms()
    )


@pytest.mark.parametrize(
    "name", ["pizza-2.0.owl", "pizza-2.0.owx", "primer.rdf", "symp.obo", "tawny-pizza.ttl"]
)
def test_published_seeds_lose_nothing(shared, owlapi, tmp_path, name):
    seed = shared / "data" / "ontologies" / name
    theirs, faults = comparable(owlapi.load(seed).axioms()), len(owlapi.violations())
    write_ontology(replace(kitchen(), seed=seed), tmp_path)
    assert theirs < comparable(owlapi.load(tmp_path / "ontology.owl").axioms())
    assert len(owlapi.violations()) <= faults


@pytest.mark.skipif(not shutil.which("java"), reason="HermiT needs Java")
def test_growth_leaves_pizza_as_satisfiable_as_it_was(shared, tmp_path):
    grow(shared / "data" / "ontologies" / "pizza-2.0.owl", tmp_path, {"vegetable": "vegetabletopping"})
    errors = check(tmp_path / "ontology.owl").filter(check="unsatisfiable")["subject"]
    assert [iri.partition("#")[2] for iri in errors] == ["CheeseyVegetableTopping", "IceCream"]  # By design.
