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

from .kitchen import BASE, accepting, content, hierarchy, kitchen, statements, with_concepts

K, OG = Namespace(BASE), Namespace("urn:ontogrow:vocab#")
OA = Namespace("http://www.w3.org/ns/oa#")


def exported(content, tmp_path, **options):
    export(content, tmp_path / "out.nt", **{"with_evidence": "no_evidence" not in options} | options)
    return rdflib.Graph().parse(tmp_path / "out.nt")


@pytest.fixture(scope="module")
def graph(folder):
    return rdflib.Graph().parse(folder / "ontology.ttl").parse(folder / "evidence.ttl")


@pytest.mark.parametrize("suffix", [".owl", ".rdf", ".ttl", ".nt", ".jsonld"])
def test_every_syntax_is_owl_2_dl_and_holds_the_same(reviewed, folder, owlapi, tmp_path, suffix):
    graph = rdflib.Graph().parse(folder / "ontology.ttl")
    path = tmp_path / f"out{suffix}"
    written = export(reviewed, path)
    assert written.triples == len(graph)
    assert isomorphic(rdflib.Graph().parse(path), graph)
    expected = owlapi.load(folder / "ontology.owl").axioms()
    assert owlapi.load(path).violations() == []
    assert owlapi.axioms() == expected


@pytest.mark.parametrize("option", ["with_evidence", "no_evidence", "accepted_only", "additions_only"])
def test_every_option_is_owl_2_dl(reviewed, owlapi, tmp_path, option):
    export(reviewed, tmp_path / "out.owl", **{option: True})
    assert owlapi.load(tmp_path / "out.owl").violations() == []


def test_the_vocabulary_is_owl_2_dl(root, owlapi):
    assert owlapi.load(root / "ontologies" / "ontogrow.ttl").violations() == []


def test_the_bytes_do_not_depend_on_row_order(reviewed, folder, tmp_path):
    names = "documents", "sentences", "mentions", "aliases", "terms", "relations", "clusters", "induced"
    names += "annotations", "statements"
    parts = [part.lazy() for part in reviewed.candidates[0].collect().reverse().partition_by("doc")]
    backwards = replace(
        reviewed,
        candidates=parts,
        **{name: getattr(reviewed, name).reverse() for name in names},
        hierarchy=tables.Hierarchy(*(table.reverse() for table in vars(reviewed.hierarchy).values())),
    )
    for name in write_ontology(backwards, tmp_path).files:
        assert (tmp_path / name).read_bytes() == (folder / name).read_bytes()


def test_other_libraries_load_it(folder, graph):
    assert isomorphic(to_rdflib(folder / "ontology.owl"), graph)
    ontology = to_owlready(folder / "ontology.ttl")
    assert ontology.Onion.is_a == [ontology.Vegetable, ontology.partOf.some(ontology.Food)]
    assert ontology.boil.label.en == ["boil"]


def test_the_ontology_holds_the_domain_and_no_bookkeeping(folder):
    graph = rdflib.Graph().parse(folder / "ontology.owl")

    def roots(kind, link):
        found = [entity for entity in graph.subjects(RDF.type, kind) if (entity, link, None) not in graph]
        return sorted(str(graph.value(entity, RDFS.label)) for entity in found)

    assert roots(OWL.Class, RDFS.subClassOf) == ["food", "water"]
    assert roots(OWL.ObjectProperty, RDFS.subPropertyOf) == ["boil, fry", "other verbs", "part of"]
    assert not {RDFS.range, RDFS.domain, PROV.value} & set(graph.predicates())
    assert OWL.NamedIndividual not in set(graph.objects())
    link = graph.value(predicate=OG.status, object=Literal("induced"))
    facts = [str(graph.value(link, fact)) for fact in (OG.score, OG.sourceVerb, rdflib.DCTERMS.source)]
    assert facts == ["0.71", "fry", "cookbook.pdf"]
    assert str(graph.value(link, OG.basis)) == "the verb also takes rice"


def test_one_file_with_evidence_holds_what_the_two_hold(reviewed, graph, tmp_path):
    assert isomorphic(exported(reviewed, tmp_path), graph)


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


def test_no_evidence_holds_no_word_that_the_ontology_does_not_show(reviewed, tmp_path):
    renamed = with_concepts(reviewed, label={"water": "aqua"}, verbs={"rice": ["steal"]})
    graph = exported(renamed, tmp_path, no_evidence=True)
    shown = {RDFS.label, SKOS.altLabel, RDFS.comment, rdflib.DCTERMS.title}
    labels = {str(text) for text in graph.objects(None, RDFS.label)}
    texts = {str(o) for _, p, o in graph if p not in shown and isinstance(o, Literal) and o.datatype is None}
    ours = {
        "accepted",
        "attested",
        "induced",
        "lifted",
        "unattested",
        "corpus",
        "wordnet",
        "cluster",
        "group",
    }
    assert texts - labels - ours == {"A grain.", "paddy rice"}
    assert (K.Water, K.boil, K.Rice) in graph and (K.boil, DCAM.rangeIncludes, K.Aubergine) in graph
    assert not [term for term in graph.all_nodes() if "--" in term or "sentence." in term]


def test_a_quoted_definition_leaves_only_when_asked(reviewed, tmp_path):
    written = export(reviewed, tmp_path / "a.nt", no_evidence=True)
    assert written.added["definitions"] == 1 and "Definitions withheld: 1." in written.warnings[0]
    graph = exported(reviewed, tmp_path, no_evidence=True, with_definitions=True)
    assert graph.value(K.Onion, SKOS.definition) and rdflib.DCTERMS.source not in set(graph.predicates())


def test_accepted_only_holds_what_a_person_accepted(reviewed, tmp_path):
    graph = exported(reviewed, tmp_path, accepted_only=True)
    assert set(graph.subjects(OG.key)) == {K.Onion, K.OliveOil, K.Rice, K.Food, K.chop, K.peel, K.partOf}
    assert set(graph.subjects(RDF.type, OG.Relation)) == {K["chop--Onion"], K["peel--Onion"]}
    # Nobody accepted "vegetable", which stood between onion and food.
    assert set(graph.subjects(RDFS.subClassOf, K.Food)) == {K.Onion, K.OliveOil, K.Rice}


def test_an_accepted_class_with_nothing_accepted_above_it_keeps_its_ancestors(tmp_path):
    graph = exported(accepting(kitchen(), "onion"), tmp_path, accepted_only=True)
    assert set(graph.subjects(OG.key)) == {K.Onion, K.Vegetable, K.Food}
    assert (K.Onion, RDFS.subClassOf / RDFS.subClassOf, K.Food) in graph


def test_caps_keep_decisions_and_provenance(tmp_path):
    stated = statements(("water", "boil", "rice"), ("water", "boil", "onion", "accepted"))
    capped = kitchen(caps=Caps(statements=1, attested=1, induced=1, sentences=0), statements=stated)
    written = export(capped, tmp_path / "a.nt", with_evidence=True)
    graph = rdflib.Graph().parse(tmp_path / "a.nt")
    assert list(graph.objects(K.Water, K.boil)) == [K.Onion]
    assert written.capped == {"statements": (1, 2), "attested relations": (1, 8)}
    assert Literal("statements: 1 of 2") in graph.objects(None, OG.capped)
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
