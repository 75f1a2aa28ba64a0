from dataclasses import replace

import polars as pl
import pytest
import rdflib
from rdflib import OWL, PROV, RDF, RDFS, SKOS, Literal, Namespace
from rdflib.compare import isomorphic
from rdflib.namespace import DCAM

from ontogrow import tables
from ontogrow.errors import InputError, ProjectError
from ontogrow.ontology.content import Caps
from ontogrow.ontology.export import export, write_ontology
from ontogrow.ontology.libraries import to_owlready, to_rdflib
from ontogrow.ontology.skos import export_terms

from .kitchen import BASE, content, decisions, hierarchy, kitchen

K, OG = Namespace(BASE), Namespace("urn:ontogrow:vocab#")
OA = Namespace("http://www.w3.org/ns/oa#")


def exported(content, tmp_path, **options):
    export(content, tmp_path / "out.nt", **options)
    return rdflib.Graph().parse(tmp_path / "out.nt")


@pytest.fixture(scope="module")
def graph(folder):
    return rdflib.Graph().parse(folder / "ontology.ttl")


@pytest.mark.parametrize("suffix", [".owl", ".rdf", ".ttl", ".nt", ".jsonld"])
def test_every_syntax_is_owl_2_dl_and_holds_the_same(reviewed, folder, graph, owlapi, tmp_path, suffix):
    path = tmp_path / f"out{suffix}"
    written = export(reviewed, path)
    assert written.triples == len(graph)
    assert isomorphic(rdflib.Graph().parse(path), graph)
    expected = owlapi.load(folder / "ontology.owl").axioms()
    assert owlapi.load(path).violations() == []
    assert owlapi.axioms() == expected


@pytest.mark.parametrize("option", ["no_evidence", "accepted_only", "additions_only"])
def test_every_option_is_owl_2_dl(reviewed, owlapi, tmp_path, option):
    export(reviewed, tmp_path / "out.owl", **{option: True})
    assert owlapi.load(tmp_path / "out.owl").violations() == []


def test_the_vocabulary_is_owl_2_dl(root, owlapi):
    assert owlapi.load(root / "ontologies" / "ontogrow.ttl").violations() == []


def test_the_bytes_do_not_depend_on_row_order(reviewed, folder, tmp_path):
    names = "documents", "sentences", "mentions", "aliases", "terms", "relations", "clusters", "induced"
    backwards = replace(
        reviewed,
        **{name: getattr(reviewed, name).reverse() for name in names},
        hierarchy=tables.Hierarchy(*(table.reverse() for table in vars(reviewed.hierarchy).values())),
    )
    for name in write_ontology(backwards, tmp_path).files:
        assert (tmp_path / name).read_bytes() == (folder / name).read_bytes()


def test_other_libraries_load_it(folder, graph):
    assert isomorphic(to_rdflib(folder / "ontology.owl"), graph)
    ontology = to_owlready(folder / "ontology.ttl")
    assert ontology.Onion.is_a == [ontology.Vegetable]
    assert ontology.boil.label.en == ["boil"]


def test_the_trees_show_the_domain(graph):
    def roots(kind, link):
        found = [entity for entity in graph.subjects(RDF.type, kind) if (entity, link, None) not in graph]
        return sorted(str(graph.value(entity, RDFS.label)) for entity in found)

    assert roots(OWL.Class, RDFS.subClassOf) == ["food", "ontogrow bookkeeping", "water"]
    assert roots(OWL.ObjectProperty, RDFS.subPropertyOf) == [
        *("boil, fry", "ontogrow bookkeeping link", "other verbs", "verbs with a preposition")
    ]
    assert not {RDFS.range, RDFS.domain} & set(graph.predicates())


def test_an_induced_relation_says_so_and_leads_to_a_page(graph):
    record = K["boil--Eggplant"]
    link = graph.value(predicate=OG.record, object=record)
    assert graph.value(link, OWL.annotatedTarget) == K.Aubergine
    assert graph.value(record, OG.status) == graph.value(link, OG.status) == Literal("induced")
    assert graph.value(record, OG["count"]) is None
    assert float(graph.value(record, OG["score-LanguageModel"])) == -1.25
    sentence = graph.value(graph.value(record, PROV.wasDerivedFrom), PROV.wasDerivedFrom)
    assert [int(graph.value(sentence, fact)) for fact in (OG.page, OG.start, OG.end)] == [2, 120, 164]


def test_a_rejected_relation_keeps_its_record_and_loses_its_link(graph):
    assert set(graph.objects(K.fry, DCAM.rangeIncludes)) == {K.Aubergine}
    decision = graph.value(predicate=OA.hasTarget, object=K["fry--Rice"])
    facts = OA.bodyValue, rdflib.DCTERMS.creator, rdflib.DCTERMS.created
    assert [str(graph.value(decision, fact)) for fact in facts] == [
        *("rejected", "curator", "2026-03-01T10:01:00+00:00")
    ]
    assert graph.value(K["fry--Water"], OG.status) == Literal("induced")


def test_candidates_and_rejected_terms_stay_out(tmp_path):
    plain = kitchen()
    status = pl.when(pl.col("term") == "minute").then(pl.lit("rejected")).otherwise("status")
    graph = exported(replace(plain, terms=plain.terms.with_columns(status=status)), tmp_path)
    assert not {K["fry--Water"], K["chop--for--Minute"]} & set(graph.subjects())


def test_a_negated_mention_is_no_evidence(tmp_path):
    plain = kitchen()
    denied = plain.mentions.with_columns(negated=pl.col("sentence") == 130)
    graph = exported(replace(plain, mentions=denied), tmp_path)
    assert len(list(graph.objects(K["chop--Onion"], PROV.wasDerivedFrom))) == 1


def test_no_evidence_quotes_nothing(reviewed, tmp_path):
    graph = exported(reviewed, tmp_path, no_evidence=True)
    assert not {PROV.value, PROV.wasQuotedFrom, OG.evidence} & set(graph.predicates())
    assert (K["boil--Eggplant"], PROV.wasDerivedFrom, K["fry--Eggplant"]) in graph


def test_accepted_only_holds_what_a_person_accepted(reviewed, tmp_path):
    graph = exported(reviewed, tmp_path, accepted_only=True)
    assert set(graph.subjects(OG.key)) == {K.Onion, K.OliveOil, K.Rice, K.Food, K.chop, K.peel}
    assert {pair for pair in graph.subject_objects(RDFS.subClassOf) if pair[0] in K} == {(K.Rice, K.Food)}
    assert set(graph.subjects(RDF.type, OG.Relation)) == {K["chop--Onion"], K["peel--Onion"]}


def test_caps_keep_decisions_ancestors_and_provenance(tmp_path):
    caps = Caps(classes=1, attested=1, induced=1, sentences=0)
    written = export(
        kitchen(caps=caps, decisions=decisions(("term", "onion", "", "accept"))), tmp_path / "a.nt"
    )
    graph = rdflib.Graph().parse(tmp_path / "a.nt")
    assert {term for term in graph.subjects(RDF.type, OWL.Class) if term in K} == {
        K.Onion,
        K.Vegetable,
        K.Food,
    }
    assert written.capped == {"classes": (3, 7), "attested relations": (1, 8)}
    assert Literal("classes: 3 of 7") in graph.objects(None, OG.capped)
    chain = PROV.wasDerivedFrom / PROV.wasDerivedFrom / PROV.wasQuotedFrom / RDFS.label
    assert list(graph.objects(K["boil--Eggplant"], chain)) == [Literal("cookbook.pdf")]


def test_further_sentences_are_cut_first(tmp_path):
    spare = replace(kitchen(), relations=kitchen().relations.filter(pl.col("role") == "object"))
    assert export(replace(spare, caps=Caps(sentences=0)), tmp_path / "a.nt").capped == {"sentences": (4, 5)}


def test_a_very_common_relation_still_has_its_sentences(tmp_path):
    sentences = {(1, 20 * number): "Boil the water." for number in range(5000)}
    mentions = [(*key, "boil", "object", "water") for key in sentences]
    written = export(content(sentences, mentions, hierarchy(["water"], {})), tmp_path / "a.nt")
    assert written.added["sentences"] == Caps().sentences_each


def test_empty_tables_give_an_ontology(owlapi, tmp_path):
    written = write_ontology(content({}, [], hierarchy([], {})), tmp_path)
    assert set(written.added.values()) == {0}
    assert owlapi.load(tmp_path / "ontology.owl").violations() == []


def test_bad_targets_are_named(tmp_path):
    with pytest.raises(InputError, match=r"out\.csv.*\.ttl"):
        export(kitchen(), tmp_path / "out.csv")
    with pytest.raises(InputError, match="base IRI 'my kitchen'"):
        export(kitchen(base_iri="my kitchen"), tmp_path / "out.owl")
    (tmp_path / "file").touch()
    with pytest.raises(ProjectError, match="cannot be written"):
        export(kitchen(), tmp_path / "file" / "out.owl")


def test_terms_as_skos(owlapi, tmp_path):
    plain = kitchen()
    status = pl.col("term").replace_strict(
        {"vegetable": "candidate", "minute": "rejected"}, default="proposed"
    )
    assert (
        export_terms(replace(plain, terms=plain.terms.with_columns(status=status)), tmp_path / "t.ttl") == 7
    )
    graph = rdflib.Graph().parse(tmp_path / "t.ttl")
    onion = graph.value(predicate=SKOS.prefLabel, object=Literal("onion", lang="en"))
    assert graph.value(onion, SKOS.altLabel) == Literal("onions", lang="en")
    assert graph.value(onion, SKOS.broader) == K["term.Food"]
    assert set(graph.subjects(SKOS.topConceptOf)) == {K["term.Food"], K["term.Water"]}
    assert owlapi.load(tmp_path / "t.ttl").violations() == []
