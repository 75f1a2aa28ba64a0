"""ontogrow replaces only what it wrote, loses no text unasked, and serves every decision."""

import json
import shutil

import pytest

from ontogrow import Project
from ontogrow.errors import InputError, ProjectError

FRENCH = "Épluchez les carottes et les pommes de terre, puis coupez-les en dés pour une soupe très épaisse. "
OBO = "format-version: 1.2\nontology: pantry\n\n[Term]\nid: P:1\nname: food\n"
CATALOG = """<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
<uri name="https://example.org/mine" uri="imports/pantry.obo"/></catalog>"""


def test_a_folder_with_a_cache_of_its_own_is_refused(documents, tmp_path):
    mine = tmp_path / "work/cache/tables/notes.txt"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    for _ in range(2):
        with pytest.raises(ProjectError, match="is not ontogrow's"):
            Project(tmp_path / "work").build(documents)
    assert [path for path in (tmp_path / "work").rglob("*") if path.is_file()] == [mine]


def test_the_user_s_files_in_a_project_are_kept(documents, tmp_path):
    project, seed = Project(tmp_path / "work [1]"), tmp_path / "pantry.obo"
    seed.write_text(OBO)
    (project.path / "imports").mkdir(parents=True)
    (project.path / "imports/pantry.obo").write_text("mine")
    (project.path / "catalog-v001.xml").write_text(CATALOG)
    project.build(documents, seed=seed)
    (project.path / "cache/tables/notes").mkdir()
    (project.path / ".written.json").write_text("7")
    seed.write_text(OBO + "\n[Term]\nid: P:2\nname: drink\n")
    project.build()
    project.add("snack", "food")

    assert (project.path / "imports/pantry.obo").read_text() == "mine"
    assert (project.path / "cache/tables/notes").exists()
    catalog = (project.path / "catalog-v001.xml").read_text()
    assert "https://example.org/mine" in catalog
    assert "obo/pantry" in catalog
    assert project.query('ASK { ?class rdfs:label ?label FILTER(STR(?label) = "drink") }').item() == "true"
    assert len(project.show("mentions", limit=1)) == 1


def test_new_inputs_add_to_the_old_and_cannot_change_the_language(built, documents, tmp_path):
    (tmp_path / "new.txt").write_text("Shuck the oysters and discard the shells.")
    (tmp_path / "french.txt").write_text(FRENCH * 400, encoding="utf-8")
    summary = built.build(tmp_path / "new.txt", tmp_path / "french.txt", min(documents.iterdir()))
    assert (summary.lang, summary.documents) == ("en", 4)
    assert summary.skipped == [("french.txt", "language is fr, not en")]

    shutil.rmtree(documents)
    with pytest.raises(InputError, match="--replace-inputs"):
        built.build(tmp_path / "new.txt")
    summary = built.build(tmp_path / "new.txt", replace_inputs=True)
    assert summary.documents == 1
    assert "classes removed" in summary.changes


def test_reading_never_rebuilds_from_less_text(built, documents):
    before = built.ontology_file().read_bytes()
    shutil.rmtree(built.path / "cache")
    min(documents.iterdir()).unlink()
    with pytest.raises(ProjectError, match="now hold 2 documents"):
        Project(built.path).show("concepts")
    assert Project(built.path).ontology_file().read_bytes() == before
    assert built.build().documents == 2


def test_a_clone_with_only_the_ontology_is_not_rebuilt_from_less_text_either(built, documents):
    shutil.rmtree(built.path / "cache")
    for name in (".written.json", "ontology.ttl", "evidence.ttl"):
        (built.path / name).unlink()
    before, shortened = (built.path / "ontology.owl").read_bytes(), min(documents.iterdir())
    whole = shortened.read_bytes()
    shortened.write_bytes(whole[: whole.rindex(b"\n\n")])
    with pytest.raises(ProjectError, match="now hold 3 documents, with less text"):
        Project(built.path).show("concepts")
    shortened.write_bytes(whole)
    assert Project(built.path).show("concepts").height
    assert (built.path / "ontology.owl").read_bytes() == before


def test_a_line_that_is_pulled_into_the_log_is_served_or_named(project):
    def pull(kind, item, target, verdict):
        line = {"kind": kind, "item": item, "target": target, "verdict": verdict, "author": "ann"}
        with (project.path / "decisions.jsonl").open("a") as log:
            print(json.dumps(line | {"time": "2027-01-01T00:00:00Z", "id": kind, "action": kind}), file=log)

    pull("parent", "space food", "food", "accept")
    assert project.query('ASK { ?class rdfs:label "space food"@en }').item() == "true"
    pull("term", "food", "", "reject")
    assert "reject term food (ann)" in project.build().contradicted[0]
    assert "reject term food" in project.check().filter(check="contradicted-decision")["subject"].item()


def test_a_review_says_where_edits_went_and_that_it_is_stored_if_the_rest_fails(documents, root, tmp_path):
    seed, project = shutil.copy(root / "ontologies/kitchen.ttl", tmp_path), Project(tmp_path / "project")
    project.build(min(documents.iterdir()), seed=seed)
    with (project.path / "ontology.owl").open("a") as file:
        file.write("<!-- my work -->")
    assert "ontology-edited-1.owl" in project.add("snack", "food").notes[0]

    shutil.move(seed, tmp_path / "away")
    with pytest.raises(ProjectError, match="Your decision is stored"):
        project.add("treat", "food")
    shutil.move(tmp_path / "away", seed)
    assert b"treat" in project.ontology_file().read_bytes()
