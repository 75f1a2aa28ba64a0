import gzip
import json
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import polars as pl
import pytest

from ontogrow import tables
from ontogrow.errors import DownloadError, InputError
from ontogrow.ontology.reading.syntaxes import MAX_SIZE, read_document
from ontogrow.ontology.seed import read_seed, seed_files
from ontogrow.ontology.serialising import write_triples

from .kitchen import turtle

PANTRY = """<urn:x:pantry> a owl:Ontology .
:chops a owl:ObjectProperty ; rdfs:label "chops"@en .
:F001 a owl:Class ; rdfs:label "aliment"@fr, "food"@en ; skos:altLabel "foodstuff"@en, "denrée"@fr ;
    rdfs:comment "What is eaten."@en .
:Tool a owl:Class ; owl:disjointWith :F001 .
:Old a owl:Class ; owl:deprecated true .
:ChoppingTool a owl:Class ; owl:equivalentClass [ a owl:Class ;
    owl:intersectionOf (:Tool [ a owl:Restriction ; owl:onProperty :chops ; owl:someValuesFrom :F001 ]) ] .
:Produce a owl:Class ; rdfs:subClassOf :F001 ;
    owl:equivalentClass [ a owl:Class ; owl:unionOf (:Fruit :Herb) ] .
:Fruit a owl:Class . :Herb a owl:Class .
[] a owl:AllDisjointClasses ; owl:members (:Fruit :Herb :Tool) .
skos:altLabel a owl:AnnotationProperty .
"""
XML = """<?xml version="1.0"?><!DOCTYPE rdf:RDF [{}]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#"
  xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">{}</rdf:RDF>"""


def labels(seed):
    return sorted(seed.entities["label"])


def short(table):
    return table.select(pl.exclude("origin", "score").cast(pl.String).str.strip_prefix("urn:x:")).rows()


def test_what_the_stages_learn_of_a_seed(tmp_path):
    seed = read_seed(turtle(tmp_path, PANTRY), "en")
    assert seed.entities.schema == tables.SEED_ENTITIES
    assert labels(seed) == ["chopping tool", "chops", "food", "fruit", "herb", "old", "produce", "tool"]
    food = ("urn:x:F001", "class", "food", ["foodstuff"], "What is eaten.", False, None, [], "seed", None)
    assert seed.entities.filter(label="food").row(0) == food
    assert seed.entities.filter("deprecated")["label"].to_list() == ["old"]
    assert short(seed.edges) == [
        *[("ChoppingTool", "Tool"), ("Fruit", "Produce"), ("Herb", "Produce"), ("Produce", "F001")]
    ]
    assert short(seed.disjoint) == [
        ("0", "F001"),
        ("0", "Tool"),
        ("1", "Fruit"),
        ("1", "Herb"),
        ("1", "Tool"),
    ]
    french = read_seed(tmp_path / "given.ttl", "fr").entities.filter(iri="urn:x:F001")
    assert french.select("label", "synonyms").row(0) == ("aliment", ["denrée"])


@pytest.mark.parametrize("suffix", [".rdf", ".ttl", ".nt", ".jsonld", ".owx", ".ofn", ".omn"])
def test_every_syntax_reads_alike_whatever_the_file_is_called(owlapi, tmp_path, suffix):
    source = turtle(tmp_path, PANTRY)
    saved = owlapi.load(source).save(tmp_path / f"saved{suffix}").rename(tmp_path / "seed.owl")
    expected, found = read_seed(source, "en"), read_seed(saved, "en")
    assert all(getattr(found, name).equals(table) for name, table in vars(expected).items())


@pytest.mark.parametrize("name", ["pizza-2.0.owx", "primer.ofn", "primer.owx", "tawny-pizza.omn"])
def test_the_translation_to_rdf_agrees_with_owl_api(shared, owlapi, tmp_path, name):
    source = shared / "data" / "ontologies" / name
    write_triples(read_document(source).triples, [tmp_path / "translated.owl"], {})
    changed = owlapi.load(source).axioms() ^ owlapi.load(tmp_path / "translated.owl").axioms()
    # RDF cannot say what kind the Primer's undeclared properties of "other ontologies" are.
    assert [axiom for axiom in changed if not re.search("^Declaration|Properties.*otherOnt", axiom)] == []


def test_a_readable_iri_is_a_better_name_than_a_label_in_a_third_language(tmp_path):
    text = ':NamedPizza a owl:Class ; rdfs:label "nome"@pt . :C12 a owl:Class ; rdfs:label "massa"@pt .'
    assert labels(read_seed(turtle(tmp_path, text), "en")) == ["massa", "named pizza"]


def test_obo(tmp_path):
    (tmp_path / "s.obo").write_text(
        "format-version: 1.2\nontology: s\n\n[Term]\nid: S:1\nname: pain\n\n"
        '[Term]\nid: S:2\nname: headache\nsynonym: "cephalgia" EXACT []\n'
        'synonym: "ache" BROAD []\nis_a: S:1\n\n'
        "[Term]\nid: S:3\nname: vapours\nis_obsolete: true"
    )
    seed = read_seed(tmp_path / "s.obo", "en")
    assert seed.entities.select("label", "synonyms", "deprecated").rows() == [
        *[("pain", [], False), ("headache", ["cephalgia"], False), ("vapours", [], True)]
    ]
    assert short(seed.edges) == [("http://purl.obolibrary.org/obo/S_2", "http://purl.obolibrary.org/obo/S_1")]


def test_skos_with_narrower_links_and_xl_labels(tmp_path):
    text = """@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . skos:Concept a owl:Class .
        :1 a skos:Concept ; skos:prefLabel "star"@en-GB ; skos:narrower :2 .
        :2 a skos:Concept ; xl:prefLabel [ xl:literalForm "nova"@en ] ."""
    seed = read_seed(turtle(tmp_path, text), "en")
    assert seed.entities.select("kind", "label").rows() == [("concept", "star"), ("concept", "nova")]
    assert short(seed.edges) == [("2", "1")]


def test_a_required_property_implies_its_domain(tmp_path):
    text = """:has rdfs:domain :Dish . :hasTopping rdfs:subPropertyOf :has ;
        owl:inverseOf [ rdfs:range :Pizza ] .
        :Pizza rdfs:subClassOf :Dish . :Bread rdfs:subClassOf [ owl:onProperty :has ; owl:minCardinality 0 ] .
        :IceCream rdfs:subClassOf [ owl:onProperty :hasTopping ; owl:someValuesFrom :Fruit ] ; a owl:Class .
        :Stew rdfs:subClassOf [ owl:onProperty :has ; owl:minCardinality 2 ] ."""
    edges = read_seed(turtle(tmp_path, text), "en").edges
    assert short(edges) == [("IceCream", "Pizza"), ("Pizza", "Dish"), ("Stew", "Dish")]


def test_equivalent_classes_make_no_cycle(tmp_path):
    seed = read_seed(turtle(tmp_path, ":A owl:equivalentClass :B . :B rdfs:subClassOf :C ."), "en")
    assert short(seed.edges) == [("A", "C"), ("B", "A")]


@pytest.mark.parametrize(
    "encode", [lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode())]
)
def test_entities_encodings_and_gzip(tmp_path, encode):
    body = '<owl:Class rdf:about="&x;1"><rdfs:label>purée</rdfs:label></owl:Class>'
    (tmp_path / "s.owl").write_bytes(encode(XML.format("<!ENTITY x 'urn:x:'>", body)))
    assert read_seed(tmp_path / "s.owl", "en").entities.select("iri", "label").rows() == [
        ("urn:x:1", "purée")
    ]


def test_imports_come_from_the_catalog_and_from_neighbours(tmp_path):
    (tmp_path / "my lib").mkdir()
    seed = turtle(
        tmp_path, "<urn:x:a> a owl:Ontology ; owl:imports <urn:x:b>, <urn:x:c>, <d.ttl>, <urn:x:lost> ."
    )
    turtle(
        tmp_path / "my lib", "<urn:x:b> a owl:Ontology ; owl:imports <urn:x:a> . :B a owl:Class .", "1.ttl"
    )
    turtle(tmp_path, "<urn:x:c> a owl:Ontology . :C a owl:Class .", "2.ttl")
    turtle(tmp_path, ":D a owl:Class .", "d.ttl")
    turtle(tmp_path, "<urn:x:e> a owl:Ontology ; owl:imports <urn:x:lost> . :E a owl:Class .", "3.ttl")
    (tmp_path / "catalog-v001.xml").write_text(
        '<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">'
        '<group><uri name="urn:x:b" uri="my%20lib/1.ttl"/></group></catalog>'
    )
    assert labels(read_seed(seed, "en")) == ["B", "C", "D"]
    assert {file.name for file in seed_files(seed)} == {
        "given.ttl",
        "1.ttl",
        "2.ttl",
        "d.ttl",
        "catalog-v001.xml",
    }


@pytest.fixture
def site(tmp_path, monkeypatch):
    """The address of a server on loopback that has far.ttl, and the paths that it was asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    (tmp_path / "site").mkdir()
    turtle(tmp_path / "site", ":Far a owl:Class .", "far.ttl")
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site")) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_an_import_is_fetched_only_when_asked(tmp_path, site):
    address, asked = site
    seed = turtle(tmp_path, f"<urn:x:a> a owl:Ontology ; owl:imports <{address}/far.ttl> .")
    with pytest.raises(InputError, match=r"no class.*imports .*far\.ttl, which is not beside it"):
        read_seed(seed, "en")
    assert asked == []
    assert (labels(read_seed(seed, "en", fetch_imports=True)), asked) == (["far"], ["/far.ttl"])
    seed = turtle(tmp_path, f"<urn:x:a> a owl:Ontology ; owl:imports <{address}/gone.ttl> .")
    with pytest.raises(DownloadError, match=r"gone\.ttl cannot be fetched.*404"):
        read_seed(seed, "en", fetch_imports=True)


def test_contexts_and_external_entities_are_never_read(tmp_path, site):
    address, asked = site
    (tmp_path / "s.jsonld").write_text(json.dumps({"@context": f"{address}/context", "@id": "urn:x:a"}))
    with pytest.raises(InputError, match="remote JSON-LD context"):
        read_seed(tmp_path / "s.jsonld", "en")
    body = '<owl:Class rdf:about="urn:x:1"><rdfs:label>&far;</rdfs:label></owl:Class>'
    for place in f"{address}/far.ttl", (tmp_path / "s.jsonld").as_uri():
        (tmp_path / "s.owl").write_text(XML.format(f'<!ENTITY far SYSTEM "{place}">', body))
        with pytest.raises(InputError, match="far"):
            read_seed(tmp_path / "s.owl", "en")
    assert asked == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ('{"name": "plant"}', "read as JSON-LD, and has no class"),
        ('{"graphs": [{"nodes": [{"lbl": "pump"}]}]}', "not valid OBO Graphs JSON.*lacks its 'id'"),
        ("format-version: 1.2\ndate: 1\n\n[Term]\nid: S:1\nis_a: S:2 S:3", "not valid OBO.*line 6"),
        ("<!DOCTYPE html><html><body>Sign in</body></html>", "web page"),
        ("<urn:x:a> <urn:x:b> <urn:x:c> .\n<urn:x:a> oops .", "not valid Turtle.*line 2"),
        ("Prefix(:=<urn:x:>)\nOntology(\nDeclaration(Clas(:a)))", "not valid functional.*line 3"),
        ("Ontology: <urn:x:o>\nClass: no:a", "not valid Manchester.*'no:a' at line 2"),
        (XML.format("", "\n<owl:Class>"), "not valid XML.*line 4"),
    ],
)
def test_a_bad_seed_is_named_with_its_place(tmp_path, text, message):
    (tmp_path / "bad.owl").write_text(text)
    with pytest.raises(InputError, match=rf"bad\.owl.*{message}"):
        read_seed(tmp_path / "bad.owl", "en")


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_oversized_seeds_are_refused_within_caps_on_memory_and_time(tmp_path):
    entities = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    label = '<owl:Class rdf:about="urn:x:1"><rdfs:label>{}</rdfs:label></owl:Class>'
    texts = [
        XML.format(entities, label.format("&e10;")),
        XML.format(f'<!ENTITY e "{"a" * 100_000}">', label.format("&e;") * 50_000),
        XML.format("", "<owl:Class><owl:complementOf>" * 999 + "</owl:complementOf></owl:Class>" * 999),
        "Ontology(SubClassOf(owl:Thing " + "ObjectComplementOf(" * 99_999 + "owl:Thing" + ")" * 100_001,
        '{"urn:x:p":' * 99_999 + "1" + "}" * 99_999,
        "",
    ]
    paths = [tmp_path / f"{number}.owl" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    with paths[-1].open("wb") as file:
        file.truncate(MAX_SIZE + 1)
    script = """import pathlib, resource, sys
from ontogrow.errors import InputError
from ontogrow.ontology.seed import read_seed
resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
for name in sys.argv[1:]:
    try:
        read_seed(pathlib.Path(name), "en")
    except InputError as error:
        print(error)"""
    done = subprocess.run([sys.executable, "-c", script, *paths], capture_output=True, text=True, check=True)
    assert ["the limit of" in line for line in done.stdout.splitlines()] == [True] * len(paths)


@pytest.mark.parametrize(
    ("names", "count"),
    [
        (["symp.owl", "symp.obo"], 1020),
        (["tawny-pizza.ttl", "tawny-pizza.omn"], 77),
        (["primer.ofn", "primer.owx"], 25),
        (["primer.omn"], 27),
        (["primer.rdf"], 23),
        (["pizza-2.0.owl"], 99),
        (["pizza-2.0.owx"], 101),
        (["UAT.rdf"], 2372),
    ],
)
def test_published_ontologies(shared, names, count):
    seeds = [read_seed(shared / "data" / "ontologies" / name, "en") for name in names]
    assert {len(seed.entities.filter(pl.col("kind") != "property")) for seed in seeds} == {count}
    assert seeds[0].edges.equals(seeds[-1].edges) and len(seeds[0].edges) > 10
