"""The exports of a real project, through `Project` and the command line."""

import getpass
import shutil
import zipfile

import polars as pl
import pytest
import rdflib
from rdflib import SKOS, Literal

from ontogrow import Project
from ontogrow.corpus.glossaries import glossary_table
from ontogrow.errors import InputError
from ontogrow.reports.exports import publishable
from ontogrow.reports.formats import FORMATS

KEY = rdflib.URIRef("urn:ontogrow:vocab#key")


@pytest.fixture(scope="module")
def pumps(root, tmp_path_factory):
    """The technical sample on its OBO seed, with a renaming, a merger, a rejection and an addition."""
    folder = tmp_path_factory.mktemp("pumps")
    documents = shutil.copytree(root / "data/pumps", folder / "documents")
    project = Project(folder / "project", update=False)
    ids = {"id_pattern": "EQUIP:{:07d}", "id_range": "9000-9999"}
    project.build(documents, seed=root / "ontologies/equipment.obo", **ids)
    project.add("booster pump", "pump", author="login-name")
    tree = project.snapshot().hierarchy
    leaves = tree.concepts.filter(
        pl.col("concept").str.contains(" "),
        ~pl.col("concept").is_in(tree.edges["parent"].implode()),
        origin="corpus",
    )
    project.renamed, project.merged, project.kept, project.rejected = sorted(leaves["label"])[:4]
    project.rename(project.renamed, "new name")
    project.merge(project.merged, project.kept)
    project.reject("term", project.rejected)
    project.update()
    return project


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)
def test_a_preview_tells_what_each_format_will_hold(pumps, tmp_path, form):
    preview = pumps.preview_export(tmp_path / form.file, format=form.name)
    assert list(tmp_path.iterdir()) == []
    written = pumps.write(tmp_path / form.file, format=form.name)
    assert written.holds == preview.holds and any(written.holds.values())
    assert sorted(written.files) == sorted(path for path in tmp_path.rglob("*") if path.is_file())


def test_a_bundle_opens_with_its_seed_and_is_the_same_every_time(pumps, owlapi, tmp_path):
    first, second = (pumps.export(tmp_path / name / "grown.owl.zip") for name in ("first", "second"))
    assert first.read_bytes() == second.read_bytes()
    with zipfile.ZipFile(first) as archive:
        archive.extractall(tmp_path / "opened")
    axioms = owlapi.load(tmp_path / "opened" / "grown.owl").axioms()
    assert any("A machine that moves liquids." in axiom for axiom in axioms)


def test_the_terms_show_a_renaming_and_a_merger(pumps, owlapi, tmp_path):
    counts = dict(pumps.show("terms").select("term", "count").rows())
    table = pl.read_csv(pumps.export(tmp_path / "terms.csv"))
    merged = table.filter(term=pumps.kept).row(0, named=True)
    assert merged["count"] == counts[pumps.kept] + counts[pumps.merged]
    assert pumps.merged in merged["synonyms"].split("|")
    assert {"new name", "booster pump", "pump"} <= set(table["term"])
    assert not {pumps.renamed, pumps.merged, pumps.rejected} & set(table["term"])
    assert "pump" not in pl.read_csv(pumps.export(tmp_path / "new.csv", additions_only=True))["term"]

    graph = rdflib.Graph().parse(pumps.export(tmp_path / "terms.ttl", terms=True))
    assert {str(label) for label in graph.objects(None, SKOS.prefLabel)} == set(table["term"])
    booster = graph.value(predicate=SKOS.prefLabel, object=Literal("booster pump", lang="en"))
    assert list(graph.objects(booster, SKOS.broader / SKOS.prefLabel)) == [Literal("pump", lang="en")]
    assert owlapi.load(tmp_path / "terms.ttl").violations() == []


def test_the_termbase_reads_back_as_a_glossary(pumps, tmp_path):
    entries = glossary_table(pumps.export(tmp_path / "terms.tbx"), "en").rows_by_key(
        "term", named=True, unique=True
    )
    assert entries["booster pump"]["parents"] == ["pump"]
    assert pumps.merged in entries[pumps.kept]["synonyms"]
    assert entries["pump"]["definition"] == "A machine that moves liquids."


def test_nothing_private_is_published_unless_asked(pumps):
    built = pumps.snapshot()
    sentences = built.scan("sentences").filter(pl.col("text").str.len_chars() > 40).collect()["text"]
    private = [*sentences, "login-name", f'"{pumps.rejected}"', "1-pumps.md", f'"{getpass.getuser()}"']

    def leaked(**options):
        with publishable(built, with_definitions=False, **options) as exported:
            text = exported.path.read_text(encoding="utf-8")
        assert "A machine that moves liquids." in text and "booster pump" in text
        return {secret for secret in private if secret in text}

    assert leaked(with_evidence=False) == set()
    assert leaked(with_evidence=True) > {"login-name", f'"{pumps.rejected}"', "1-pumps.md"}


@pytest.mark.parametrize("name", ["documents/1-pumps.md", "project/evidence.ttl", "project/ids.tsv"])
def test_an_export_never_replaces_an_input_or_a_file_of_the_project(pumps, name):
    path = pumps.path.parent / name
    before = path.read_bytes()
    with pytest.raises(InputError, match="own files or inputs"):
        pumps.export(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.docx", {}, "does not say which format"),
        ("a.owl", {"format": "robot"}, r"End it with \.tsv or \.csv"),
        ("a.owl", {"format": "rdf"}, "no format 'rdf'"),
        ("a.owl", {"with_evidence": True, "no_evidence": True}, "contradict"),
        ("a.obo", {"with_evidence": True}, "--with-evidence does not apply"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(pumps, tmp_path, name, options, message):
    with pytest.raises(InputError, match=message):
        pumps.export(tmp_path / name, **options)


def test_queries_see_the_evidence_and_the_projects_namespace(pumps):
    assert pumps.query("ASK { ?s a og:Sentence . ?p og:predicate 'part of' } ").item() == "true"
    assert pumps.query("SELECT ?ns { :ontogrow.manifest og:namespace ?ns }").height == 1
    assert "Sentence" not in (pumps.path / "ontology.owl").read_text(encoding="utf-8")


def test_after_a_round_trip_a_proposal_can_still_be_rejected(pumps, owlapi, tmp_path):
    project = Project(shutil.copytree(pumps.path.parent, tmp_path / "copy") / "project")
    accepted = project.preview_export("a.owl", accepted_only=True).holds["classes"]
    iris = dict(project.show("classes").select("class", "iri").rows())
    edited = owlapi.load(project.export(tmp_path / "edited.owl")).save(tmp_path / "edited.owl")
    project.build(seed=edited)
    assert dict(project.show("classes").select("class", "iri").rows()).items() >= iris.items()
    kept = rdflib.Graph().parse(project.export(tmp_path / "accepted.ttl", accepted_only=True))
    assert len(set(kept.subjects(KEY))) == accepted

    proposal = (
        project.snapshot().hierarchy.concepts.filter(status="proposed").sort("concept").row(0, named=True)
    )
    project.remove(proposal["label"])
    assert project.query(f"ASK {{ <{iris[proposal['label']]}> ?p ?o }}").item() == "false"


def test_check_says_first_that_no_reasoner_ran(pumps, ontogrow, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    lines = ontogrow("check", pumps.path).stderr.splitlines()
    assert lines[0].startswith("No reasoner ran") and lines[-1].startswith("Without a reasoner.")
