"""Statements, individuals, annotations and the properties that they need."""

import shutil

import pytest
import rdflib
from rdflib import DCTERMS, OWL, PROV, RDF, RDFS, SKOS, Literal, Namespace

from ontogrow import tables
from ontogrow.ontology.check import check
from ontogrow.ontology.export import export

from .kitchen import BASE, annotations, grown, kitchen, statements, table, turtle, with_concepts

K, X, OG = Namespace(BASE), Namespace("urn:x:"), Namespace("urn:ontogrow:vocab#")
OBO, OIO = (
    Namespace("http://purl.obolibrary.org/obo/"),
    Namespace("http://www.geneontology.org/formats/oboInOwl#"),
)


@pytest.fixture
def write(owlapi, tmp_path):
    """Exports some content beside a seed's Turtle, checks that it is OWL 2 DL, and gives its graph."""

    def write(content, seed=None, **options):
        content = grown(content, turtle(tmp_path, seed)) if seed else content
        write.report = export(content, tmp_path / "out.owl", **options)
        assert owlapi.load(tmp_path / "out.owl").violations() == []
        return rdflib.Graph().parse(tmp_path / "out.owl")

    return write


def notes(graph, subject, predicate, target):
    (axiom,) = (
        set(graph.subjects(OWL.annotatedSource, subject))
        & set(graph.subjects(OWL.annotatedProperty, predicate))
        & set(graph.subjects(OWL.annotatedTarget, target))
    )
    assert (subject, predicate, target) in graph
    return dict(graph.predicate_objects(axiom))


def test_a_statement_is_one_annotated_triple_and_no_logic(write):
    stated = statements(
        ("water", "boil", "rice"),
        ("onion", "boil", "rice", "candidate"),
        ("food", "boil", "rice", "rejected"),
        ("water", "boil", "no class"),
    )
    graph = write(kitchen(statements=stated), with_evidence=True)
    assert list(graph.subject_objects(K.boil)) == [(K.Water, K.Rice)]
    said = notes(graph, K.Water, K.boil, K.Rice)
    assert [str(said[fact]) for fact in (OG.score, OG["count"], DCTERMS.source)] == [
        "0.9",
        "2",
        "cookbook.pdf",
    ]
    assert graph.value(said[OG.evidence], PROV.value).startswith("Fry the rice")
    assert OWL.Restriction not in set(graph.objects())


def test_a_universal_statement_is_also_a_restriction(write, owlapi):
    stated = statements(("onion", "part of", "food", "universal"), ("rice", "soak in", "water", "universal"))
    graph = write(with_concepts(kitchen(statements=stated), individual={"water": True}))
    assert (K.Onion, K.partOf, K.Food) in graph
    assert {
        f"SubClassOf(<{K.Onion}> ObjectSomeValuesFrom(<{K.partOf}> <{K.Food}>))",
        f"SubClassOf(<{K.Rice}> ObjectHasValue(<{K.soakIn}> <{K.Water}>))",
    } < owlapi.axioms()


def test_an_individual_is_of_its_class(write):
    graph = write(with_concepts(kitchen(), individual={"onion": True}))
    assert set(graph.objects(K.Onion, RDF.type)) == {OWL.NamedIndividual, K.Vegetable}
    assert str(notes(graph, K.Onion, RDF.type, K.Vegetable)[OG.score]) == "0.4"
    assert (write.report.added["classes"], write.report.added["individuals"]) == (6, 1)


def test_only_needed_verbs_are_properties_and_spellings_are_labels(write):
    same = table(tables.PREDICATES, [{"verb": "fry", "predicate": "sauté"}])
    graph = write(kitchen(predicates=same, statements=statements(("water", "dilute", "olive oil"))))
    assert set(graph.subjects(OG.origin, Literal("corpus"))) & set(
        graph.subjects(RDF.type, OWL.ObjectProperty)
    ) == {
        *(
            K.dilute,
            K.boil,
            K["sauté"],
            K.chop,
        )  # A statement, an induced relation, its cluster, a lifted one.
    }
    assert graph.value(K["sauté"], SKOS.altLabel) == Literal("fry", lang="en")


@pytest.mark.parametrize(
    ("predicate", "declared", "forward"),
    [
        ("part of", ':p rdfs:label "part_of"', True),
        ("part of", ':p rdfs:label "hasPart"', False),
        ("part of", ':p rdfs:label "fait partie de"@fr', True),
        ("locate in", ':p rdfs:label "is located in"', True),
        ("transmit", ':p rdfs:label "transmitted_by"', False),
        ("eat", ':p rdfs:label "isEatenBy"', False),
        ("eat", ':p rdfs:label "eats" . :a a owl:ObjectProperty ; rdfs:label "eaten by"', True),
    ],
)
def test_the_seeds_property_is_used_and_none_is_minted(write, predicate, declared, forward):
    seed = f"<urn:x:seed> a owl:Ontology . :p a owl:ObjectProperty . {declared} ."
    graph = write(kitchen(statements=statements(("onion", predicate, "water", "universal"))), seed)
    assert list(graph.subject_objects(X.p)) == [(K.Onion, K.Water) if forward else (K.Water, K.Onion)]
    assert Literal(predicate) not in set(graph.objects(None, OG.key))
    restricted = RDFS.subClassOf / OWL.onProperty
    assert (K.Onion, restricted if forward else restricted / OWL.inverseOf, X.p) in graph


def test_a_proposal_cannot_make_the_seed_inconsistent(write, tmp_path):
    seed = """<urn:x:seed> a owl:Ontology . :Food a owl:Class ; owl:disjointWith :Water . :Water a owl:Class .
        :in a owl:ObjectProperty, owl:InverseFunctionalProperty ; rdfs:domain :Water ; rdfs:range :Food .
        :touches a owl:ObjectProperty ; owl:inverseOf :in .
        :soaks a owl:ObjectProperty ; rdfs:subPropertyOf :touches ."""
    stated = statements(("rice", "soak", "water"), ("water", "soak", "rice"), ("onion", "soak", "water"))
    assert set(write(kitchen(statements=stated), seed).subjects(X.soaks)) == {K.Rice, K.Onion}
    assert write.report.warnings[0].startswith("Proposed statements left out of the ontology: 1.")
    if shutil.which("java"):
        assert "error" not in check(tmp_path / "out.owl")["severity"]


def test_definitions_and_synonyms_carry_their_sources_also_on_the_seeds_classes(write):
    offered = annotations(
        ("food", "definition", "What is eaten.", "proposed"),
        ("food", "synonym", "Nosh", "proposed"),
        ("food", "synonym", "fare", "accepted"),
        ("food", "synonym", "fuel", "rejected"),
        ("rice", "definition", "A weed.", "candidate"),
    )
    seed = '<urn:x:seed> a owl:Ontology . :F a owl:Class ; rdfs:label "food"@en ; skos:altLabel "nosh"@en .'
    graph = write(kitchen(annotations=offered), seed)
    defined = notes(graph, X.F, SKOS.definition, Literal("What is eaten.", lang="en"))
    assert defined[DCTERMS.source] == Literal("notes.txt")
    assert {str(name) for name in graph.objects(X.F, SKOS.altLabel)} == {"nosh", "fare"}
    assert graph.value(K.Rice, SKOS.definition) is None
    accepted = write(kitchen(annotations=offered), seed, accepted_only=True)
    assert set(accepted.predicates(X.F)) == {RDF.type, RDFS.label, SKOS.altLabel}


def test_additions_follow_the_seeds_conventions(write):
    seed = "<urn:x:seed> a owl:Ontology . oio:hasExactSynonym a owl:AnnotationProperty . " + "".join(
        f':C{n} a owl:Class ; rdfs:label "Kitchen tool {n}" ; oio:hasExactSynonym "t{n}" . ' for n in range(5)
    )
    seed += ":short a owl:AnnotationProperty ; rdfs:subPropertyOf oio:SynonymTypeProperty ;"
    seed += ' rdfs:label "acronym" .'
    seed += "oio:SynonymTypeProperty a owl:AnnotationProperty ."
    offered = annotations(
        ("olive oil", "definition", "An oil.", "proposed"), ("olive oil", "synonym", "EVOO", "proposed")
    )
    graph = write(kitchen(annotations=offered), seed)
    assert graph.value(K.OliveOil, RDFS.label) == Literal("Olive oil")
    assert notes(graph, K.OliveOil, OBO.IAO_0000115, Literal("An oil."))[OIO.hasDbXref] == Literal(
        "file:notes.txt"
    )
    assert notes(graph, K.OliveOil, OIO.hasExactSynonym, Literal("EVOO"))[OIO.hasSynonymType] == X.short
    assert graph.value(K.OliveOil, OIO.hasDbXref) is None


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("kitchen tool", "oil of pH olives"),
        ("Kitchen tool", "Oil of pH olives"),
        ("Tool", "Oil of pH olives"),
        ("DNA", "oil of pH olives"),
        ("Tool of the Kitchen", "Oil of pH Olives"),
        ("KitchenTool", "OilOfpHOlives"),
        ("kitchen_tool", "oil_of_pH_olives"),
    ],
)
def test_a_label_takes_the_seeds_case(tmp_path, theirs, ours):
    seed = turtle(tmp_path, "".join(f':C{n} a owl:Class ; rdfs:label "{theirs}"@en . ' for n in range(5)))
    content = with_concepts(kitchen(seed=seed), label={"olive oil": "oil of pH olives"})
    export(content, tmp_path / "out.nt")
    assert rdflib.Graph().parse(tmp_path / "out.nt").value(K.OliveOil, RDFS.label) == Literal(ours, lang="en")
