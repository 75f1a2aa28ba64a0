"""Numeric IDs, and the accepted additions as the tools of an ontology's maintainers read them."""

import shutil
import subprocess
from dataclasses import replace

import polars as pl
import pronto
import pytest
import rdflib

from ontogrow.errors import InputError
from ontogrow.ontology.export import write_ontology
from ontogrow.ontology.handover.change import find_change
from ontogrow.ontology.handover.kgcl import as_kgcl
from ontogrow.ontology.handover.obo import as_obo
from ontogrow.ontology.handover.robot import as_template
from ontogrow.ontology.handover.summary import as_summary
from ontogrow.ontology.identifiers import Identifiers

from .kitchen import accepting, annotations, grown, kitchen, statements, with_concepts

OBO = "http://purl.obolibrary.org/obo/"
SEED = """format-version: 1.2
default-namespace: foods
synonymtypedef: ABBREVIATION "abbreviation"
ontology: food

[Term]
id: FOOD:0000001
name: food

[Term]
id: FOOD:0000101
name: water
alt_id: FOOD:0000102

[Term]
id: FOOD:0000002
name: rice
synonym: "RC" EXACT ABBREVIATION []
is_a: FOOD:0000001

[Typedef]
id: part_of
name: part_of
xref: BFO:0000050

[Typedef]
id: located_in
name: located_in
"""
ODD = 'A cook\'s "bulb" {sic}, 5 \\ 6! <b>@home</b> #1.'


@pytest.fixture
def content(tmp_path):
    (tmp_path / "food.obo").write_text(SEED)
    offered = annotations(
        ("onion", "definition", ODD, "proposed"),
        ("onion", "synonym", "ONI", "proposed"),
        ("water", "synonym", "aqua", "accepted"),
        ("rice", "synonym", "paddy", "proposed"),
    )
    stated = statements(
        ("onion", "part of", "food", "universal"),
        ("onion", "locate in", "water", "universal"),
        ("water", "soak", "onion", "accepted"),
    )
    plain = accepting(kitchen(annotations=offered, statements=stated), "onion")
    documents = plain.documents.with_columns(pl.col("document").replace("notes.txt", "PMID:123"))
    identifiers = Identifiers(tmp_path / "ids.tsv", "FOOD:{:07d}", "100-199")
    return grown(replace(plain, documents=documents, identifiers=identifiers), tmp_path / "food.obo")


@pytest.fixture
def change(content, tmp_path):
    write_ontology(content, tmp_path / "project")
    return find_change(content, with_proposals=False, with_sources=True, with_definitions=True)


def ids(content, folder):
    write_ontology(content, folder)
    keys = (
        rdflib.Graph().parse(folder / "ontology.ttl").subject_objects(rdflib.URIRef("urn:ontogrow:vocab#key"))
    )
    return {str(key): int(iri[-7:]) for iri, key in keys if iri.startswith(OBO)}


def test_an_id_never_changes_and_is_never_reused(content, tmp_path):
    first = ids(content, tmp_path / "out")
    assert first == {"onion": 100, "aubergine": 103, "olive oil": 104, "vegetable": 105}
    tree = content.hierarchy
    other = replace(tree, concepts=tree.concepts.with_columns(pl.col("concept").replace("aubergine", "leek")))
    renamed = with_concepts(replace(content, hierarchy=other), label={"onion": "shallot"})
    assert ids(renamed, tmp_path / "out") == {"onion": 100, "leek": 106, "olive oil": 104, "vegetable": 105}
    assert ids(replace(content, identifiers=Identifiers(tmp_path / "ids.tsv")), tmp_path / "out") == first


@pytest.mark.parametrize(
    ("numbers", "minted", "warning"),
    [(None, {}, "without an --id-range"), ("100-102", {"onion": 100}, "used up")],
)
def test_nothing_is_minted_outside_a_range(content, tmp_path, numbers, minted, warning):
    content = replace(content, identifiers=replace(content.identifiers, range=numbers))
    assert ids(content, tmp_path / "out") == minted
    assert warning in write_ontology(content, tmp_path / "out").warnings[0]


def test_a_merged_id_is_the_seeds_whatever_it_is_now_called(content, tmp_path):
    ids(content, tmp_path / "out")
    (tmp_path / "food.obo").write_text(SEED + "\n[Term]\nid: FOOD:0000104\nname: oil of olives\n")
    assert "olive oil" not in ids(content, tmp_path / "out")


@pytest.mark.parametrize("pattern", ["X:{:04d}", "X:{id:04}", "X:%04d", "X:####", "X_####", OBO + "X_{:04d}"])
def test_patterns(tmp_path, pattern):
    assert Identifiers(tmp_path / "ids.tsv", pattern, "7-9").assign(["a"], (), {}) == {"a": f"{OBO}X_0007"}


@pytest.mark.parametrize(
    ("pattern", "numbers", "stored", "message"),
    [
        ("X:", "1-2", "", "--id-pattern 'X:'"),
        ("my ids {}", "1-2", "", "--id-pattern"),
        ("X:{}", "9-2", "", "--id-range '9-2'"),
        (None, "1-2", "", "needs an --id-pattern"),
        (None, None, "urn:x:1\ta\n<<<<<<< HEAD\n", "line 2"),
        (None, None, "urn:x:1\ta\r\nurn:x:1\tb\r\n", "both 'a' and 'b'"),
    ],
)
def test_bad_ids_are_named(tmp_path, pattern, numbers, stored, message):
    (tmp_path / "ids.tsv").write_bytes(stored.encode())
    with pytest.raises(InputError, match=message):
        write_ontology(kitchen(identifiers=Identifiers(tmp_path / "ids.tsv", pattern, numbers)), tmp_path)


def test_pronto_reads_the_obo(change, tmp_path):
    (tmp_path / "new.obo").write_text(as_obo(change), encoding="utf-8")
    read = pronto.Ontology(tmp_path / "new.obo", encoding="utf-8")
    onion = read["FOOD:0000100"]
    assert (onion.name, onion.namespace, str(onion.definition)) == ("onion", "foods", ODD)
    assert {xref.id for xref in onion.definition.xrefs} == {"PMID:123"}
    assert [(synonym.description, synonym.type.id) for synonym in onion.synonyms] == [("ONI", "ABBREVIATION")]
    assert [parent.id for parent in onion.superclasses(1, with_self=False)] == ["FOOD:0000001"]
    assert {link.id for link in onion.relationships} == {"part_of", "located_in"}
    assert [synonym.description for synonym in read["FOOD:0000101"].synonyms] == ["aqua"]
    assert "FOOD:0000002" not in read


def test_owl_api_reads_the_obo_as_the_seeds_own_terms(change, owlapi, tmp_path):
    (tmp_path / "new.obo").write_text(as_obo(change), encoding="utf-8")
    axioms = owlapi.load(tmp_path / "new.obo").axioms()
    for link, filler in ("BFO_0000050", "FOOD_0000001"), ("food#located_in", "FOOD_0000101"):
        assert (
            f"SubClassOf(<{OBO}FOOD_0000100> ObjectSomeValuesFrom(<{OBO}{link}> <{OBO}{filler}>))" in axioms
        )
    assert any("IAO_0000115" in axiom and "PMID:123" in axiom and "<b>@home" in axiom for axiom in axioms)


def test_without_ids_the_obo_still_loads_and_says_so(content, owlapi, tmp_path):
    content = with_concepts(replace(content, identifiers=Identifiers()), label={"onion": "oignon {doux}!"})
    change = find_change(content, with_proposals=True, with_sources=False, with_definitions=False)
    (tmp_path / "new.obo").write_text(text := as_obo(change), encoding="utf-8")
    read = pronto.Ontology(tmp_path / "new.obo", encoding="utf-8")
    assert read["https://example.org/kitchen#Onion"].name == "oignon {doux}!"
    assert (
        "Declaration(Class(<https://example.org/kitchen#Onion>))"
        in owlapi.load(tmp_path / "new.obo").axioms()
    )
    assert "PMID" not in text and "bulb" not in text and "--id-range" in change.warnings[0]


@pytest.mark.skipif(not shutil.which("runoak"), reason="oaklib is absent: put its runoak on the PATH")
def test_oaklib_applies_the_kgcl_to_the_seed(change, tmp_path):
    (tmp_path / "new.kgcl").write_text(as_kgcl(change), encoding="utf-8")
    apply = "apply", "--changes-input", "new.kgcl", "--changes-format", "kgcl", "-o", "grown.obo", "-O", "obo"
    subprocess.run(["runoak", "-i", "simpleobo:food.obo", *apply], cwd=tmp_path, check=True)
    read = pronto.Ontology(tmp_path / "grown.obo", encoding="utf-8")
    onion = read["FOOD:0000100"]
    assert onion.name == "onion" and onion.definition.startswith("A cook\u2019s \u201cbulb\u201d {sic}")
    assert [parent.name for parent in onion.superclasses(1, with_self=False)] == ["food"]
    assert {link.id: [end.name for end in ends] for link, ends in onion.relationships.items()} == {
        "part_of": ["food"],
        "located_in": ["water"],
    }
    assert [(synonym.description, synonym.scope) for synonym in read["FOOD:0000101"].synonyms] == [
        ("aqua", "EXACT")
    ]


def test_the_robot_template(change):
    templates, onion, water = as_template(change).rows()
    source = ">A oboInOwl:hasDbXref SPLIT=|"
    assert list(zip(templates, onion, strict=True)) == [
        *[("ID", "FOOD:0000100"), ("LABEL", "onion"), ("TYPE", "owl:Class")],
        *[("SC % SPLIT=|", "FOOD:0000001"), (source, "PMID:123")],
        *[("A IAO:0000115", ODD), (source, "PMID:123")],
        *[("A oboInOwl:hasExactSynonym", "ONI"), (source, "PMID:123")],
        ("A oboInOwl:hasOBONamespace", "foods"),
        *[
            ("SC 'part_of' some % SPLIT=|", "FOOD:0000001"),
            ("SC 'located_in' some % SPLIT=|", "FOOD:0000101"),
        ],
    ]
    assert list(filter(None, water)) == ["FOOD:0000101", "owl:Class", "aqua", "PMID:123"]


def test_the_summary_shows_text_as_text(change):
    from markdown_it import MarkdownIt

    html = MarkdownIt().render(as_summary(change))
    assert "This change adds 1 class, 1 parent link, 1 definition, 2 synonyms and 2 relations." in html
    assert "Parent: food (<code>FOOD:0000001</code>)" in html and "<em>soak</em> onion" in html
    assert "&lt;b&gt;@\u2060home" in html and 'href="https://pubmed.ncbi.nlm.nih.gov/123"' in html
    assert "rice" not in html
