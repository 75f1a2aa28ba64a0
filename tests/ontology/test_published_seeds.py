"""Seeds as they are published: in other formats, and with blemishes."""

import json

import pytest
import rdflib

from ontogrow.ontology.check import check
from ontogrow.ontology.export import write_ontology
from ontogrow.ontology.reading.syntaxes import read_document
from ontogrow.ontology.seed import read_seed
from ontogrow.ontology.serialising import write_triples

from .kitchen import grown, kitchen, turtle

OBO = "http://purl.obolibrary.org/obo/"
PLANT = """format-version: 1.2
{header}
ontology: plant

[Term]
id: PL:1
name: equipment

[Term]
id: PL:2
name: pump
{line}
is_a: PL:1 ! equipment
"""
XML = """<?xml version="1.0"{encoding}?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#"
  xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#" xml:base="http://example.org/plant">
<owl:Class rdf:about="#Pump"><rdfs:label xml:lang="en">café pump</rdfs:label>{note}</owl:Class></rdf:RDF>"""


def plant(tmp_path, header="", line=""):
    (tmp_path / "plant.obo").write_text(PLANT.format(header=header, line=line), encoding="utf-8")
    return tmp_path / "plant.obo"


@pytest.mark.parametrize(
    ("header", "line", "definition", "synonyms"),
    [
        ("date: 05:20:2021 12:00", "", None, []),
        ("", 'xref: PARTS CATALOGUE:12-34 "catalogue number"', None, []),
        ("", r"xref: http://example.org/wiki/Category\:Pump", None, []),
        ("", "creation_date: last Tuesday", None, []),
        ("", "reviewed_by: nobody", None, []),
        ("", 'def: "Moves fluid." [ISBN:0 19 850673 2, url:a b]', "Moves fluid.", []),
        ("", 'def: "Moves a "fluid" along." []', 'Moves a "fluid" along.', []),
        ("", 'synonym: "impeller pump" EXACT [Parts list]', None, ["impeller pump"]),
        ("", 'synonym: "impeller pump" EXACT', None, ["impeller pump"]),
    ],
)
def test_a_blemish_in_an_obo_annotation_refuses_nothing(tmp_path, header, line, definition, synonyms):
    seed = read_seed(plant(tmp_path, header, line), "en")
    assert seed.entities.select("label", "definition", "synonyms").row(1) == ("pump", definition, synonyms)
    assert seed.edges.select("child", "parent").rows() == [(f"{OBO}PL_2", f"{OBO}PL_1")]


@pytest.mark.parametrize(
    ("encoding", "note", "kept"),
    [
        ("", '<rdfs:comment xml:lang="">moves fluid</rdfs:comment>', rdflib.Literal("moves fluid")),
        ("", '<rdfs:comment xml:lang="en_GB">a</rdfs:comment>', rdflib.Literal("a", lang="en-gb")),
        ("", '<rdfs:seeAlso rdf:resource="http://a.org/b c.pdf"/>', rdflib.URIRef("http://a.org/b%20c.pdf")),
        (' encoding="utf-16"', "", rdflib.Literal("café pump", lang="en")),
    ],
)
def test_a_blemish_in_rdf_is_mended_in_the_grown_file(tmp_path, encoding, note, kept):
    (tmp_path / "s.owl").write_text(XML.format(encoding=encoding, note=note), encoding="utf-8")
    write_ontology(grown(kitchen(), tmp_path / "s.owl"), tmp_path / "out")
    graph = rdflib.Graph().parse(tmp_path / "out" / "ontology.ttl")
    assert kept in set(graph.objects(rdflib.URIRef("http://example.org/plant#Pump")))


def test_named_graphs_are_read_as_one(tmp_path):
    link = "<http://www.w3.org/2000/01/rdf-schema#subClassOf>"
    (tmp_path / "s.nq").write_text(f"<urn:x:A> {link} <urn:x:B> .\n<urn:x:B> {link} <urn:x:C> <urn:x:g> .")
    trig = turtle(tmp_path, ":A rdfs:subClassOf :B . :g { :B rdfs:subClassOf :C }")
    assert read_seed(tmp_path / "s.nq", "en").edges.equals(edges := read_seed(trig, "en").edges)
    assert len(edges) == 2


def test_obo_graphs_json_says_what_owl_api_reads_from_the_obo(owlapi, tmp_path):
    line = 'def: "Moves fluid." [PMID:1]\nsynonym: "P" EXACT []\nrelationship: RO:1 PL:1\n'
    line += "intersection_of: PL:1\nintersection_of: RO:1 PL:1"
    meta = {
        "definition": {"val": "Moves fluid.", "xrefs": ["PMID:1"]},
        "synonyms": [{"pred": "hasExactSynonym", "val": "P"}],
    }
    graph = {
        "id": f"{OBO}plant.owl",
        "nodes": [
            {"id": f"{OBO}PL_1", "lbl": "equipment", "type": "CLASS", "meta": None},
            {"id": "PL:2", "lbl": "pump", "type": "CLASS", "meta": meta},
        ],
        "edges": [{"sub": "PL:2", "pred": pred, "obj": "PL:1"} for pred in ("is_a", f"{OBO}RO_1")],
        "logicalDefinitionAxioms": [
            {
                "definedClassId": "PL:2",
                "genusIds": ["PL:1"],
                "restrictions": [{"propertyId": "RO:1", "fillerId": "PL:1"}],
            }
        ],
    }
    (tmp_path / "plant.json").write_text(json.dumps({"graphs": [graph]}))
    write_triples(read_document(tmp_path / "plant.json").triples, [tmp_path / "translated.owl"], {})

    def about_classes(path):
        return {axiom for axiom in owlapi.load(path).axioms() if "PL_" in axiom and "#id>" not in axiom}

    assert about_classes(plant(tmp_path, line=line)) == about_classes(tmp_path / "translated.owl")
    assert owlapi.violations() == []


def test_an_obsolete_class_leads_to_its_replacement(tmp_path):
    line = "alt_id: PL:9\n\n[Term]\nid: PL:3\nname: ram\nis_obsolete: true\nconsider: PL:1\nreplaced_by: PL:2"
    seed = plant(tmp_path, line=line)
    assert read_seed(seed, "en").entities.filter("deprecated").select("iri", "replaced_by").rows() == [
        (f"{OBO}PL_3", [f"{OBO}PL_2", f"{OBO}PL_1"]),
        (f"{OBO}PL_9", [f"{OBO}PL_2"]),
    ]
    assert "missing-label" not in check(seed)["check"]


def test_a_relative_obo_import_is_found_and_is_copied_to_the_same_place(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "seals.obo").write_text("ontology: seals\n\n[Term]\nid: SE:1\nname: seal\n")
    seed = plant(tmp_path, "import: parts/seals.obo")
    written = write_ontology(grown(kitchen(), seed), tmp_path / "out")
    assert written.warnings == []
    for path in seed, tmp_path / "out" / "imports" / "plant.obo", tmp_path / "out" / "ontology.owl":
        assert "seal" in read_seed(path, "en").entities["label"]
