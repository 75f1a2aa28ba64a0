"""`saved/` is a project as format 1 stores it. Never edit it to make these pass: migrate it instead."""

import json
import shutil
import tomllib
from pathlib import Path

import polars as pl
import pytest

from ontogrow import Project
from ontogrow.pipeline.user_inputs import store_table
from ontogrow.tables import GLOSSARY
from ontogrow.workspace.cache import Cache
from ontogrow.workspace.files import file_digest
from ontogrow.workspace.folder import Folder

SAVED = Path(__file__).with_name("saved")


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    project = Project(shutil.copytree(SAVED, tmp_path_factory.mktemp("moved") / "saved") / "project")
    project.build()
    return project


def test_every_setting_keeps_its_value(opened):
    stored = tomllib.loads((SAVED / "project/ontogrow.toml").read_text(encoding="utf-8"))
    del stored["format"]
    assert opened.snapshot().settings.stored(opened.path) == stored


def test_the_log_is_left_as_it_was(opened):
    assert (opened.path / "decisions.jsonl").read_bytes() == (SAVED / "project/decisions.jsonl").read_bytes()


def test_every_kind_of_decision_holds(opened):
    terms = dict(opened.show("terms")["term", "status"].rows())
    assert (terms["recipe"], terms["leek"], terms["bowl"]) == ("rejected", "accepted", "accepted")
    induced = set(opened.show("induced")["verb", "role", "object", "status"].rows())
    assert {("fry", "in", "saucepan", "accepted"), ("peel", "object", "celery", "rejected")} <= induced
    concepts = opened.show("concepts")
    links = set(concepts["concept", "parent"].rows())
    assert ("parsley", "herb") in links
    assert ("butter", "food") not in links
    assert set(concepts["concept"]) & {"saucepan", "sauce pot", "broth", "stock"} == {"sauce pot", "stock"}
    assert {decision.author for decision in opened.decisions()} == {"tester"}


def test_every_iri_names_what_it_did(opened):
    labelled = opened.query("SELECT ?iri ?label { ?iri <http://www.w3.org/2000/01/rdf-schema#label> ?label }")
    assert set(pl.read_csv(SAVED / "iris.tsv", separator="\t")["iri"]) <= set(labelled["iri"])
    assert ("https://example.org/soups#Saucepan", "sauce pot") in labelled.rows()


def test_the_files_that_version_0_1_wrote_are_still_known_as_ours(tmp_path):
    folder = Folder(tmp_path)
    folder.turtle.write_text("# An ontology.")
    (tmp_path / ".written.json").write_text(json.dumps([file_digest(folder.turtle)]))
    assert folder.holds_all_decisions()
    shutil.copy(SAVED / "project/decisions.jsonl", tmp_path)
    assert not folder.holds_all_decisions()


def test_an_older_cache_s_table_is_not_taken_for_one_with_other_columns(tmp_path):
    cache = Cache(tmp_path)
    store_table(cache, "glossary", pl.DataFrame(schema={"term": pl.String}))
    assert store_table(cache, "glossary", GLOSSARY.to_frame()).read("glossary").schema == GLOSSARY
