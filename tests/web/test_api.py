import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import rdflib


def read(server, route, **parameters):
    return server.get(f"/api/{route}", params=parameters).raise_for_status().json()


def proposal(row):
    return {name: row[name] for name in ("kind", "item", "target", "role")}


def parents(server):
    rows = read(server, "tree")
    labels = {row["concept"]: row["label"] for row in rows}
    return {row["label"]: [labels[key] for key in row["parents"]] for row in rows}


@pytest.mark.parametrize("kind", ["term", "relation", "parent"])
def test_each_proposal_has_a_card_and_leaves_the_queue_when_decided(server, kind):
    before = read(server, "queue", kind=kind, limit=12)
    rows = list(map(proposal, before["rows"]))
    assert sum(bool(read(server, "card", **row)["sentences"]) for row in rows) >= 8
    asked = {"proposals": rows[:3], "verdict": "reject", "window": {"kind": kind}}
    reply = server.post("/api/decisions", json=asked).json()
    assert not [row for row in reply["queue"]["rows"] if proposal(row) in rows[:3]]
    assert [decision.verdict for decision in server.project.decisions()] == ["reject"] * 3
    server.post("/api/undo", json={"id": reply["decisions"][0]["action"]}).raise_for_status()
    assert read(server, "queue", kind=kind, limit=12)["total"] == before["total"]


def test_decisions_made_at_once_are_all_kept(server):
    rows = map(proposal, read(server, "queue", limit=12)["rows"])
    with ThreadPoolExecutor(4) as threads:
        for row in rows:
            threads.submit(server.post, "/api/decisions", json={"proposals": [row], "verdict": "accept"})
    assert read(server, "decisions")["total"] == 12


def test_edits_show_at_once_build_on_each_other_and_survive_the_update(server):
    def edit(edit, concept, target, members=()):
        asked = {"edit": edit, "concept": concept, "target": target, "members": members}
        server.post("/api/classes", json=asked).raise_for_status()

    edit("move", "leek", "vegetable")
    edit("split", "vegetable", "allium", ["leek"])
    edit("move", "garlic", "allium")
    edit("rename", "allium", "onion family")
    edit("merge", "celery", "leek")
    edited = parents(server)
    assert edited["leek"] == edited["garlic"] == ["onion family"]
    assert edited["onion family"] == edited["vegetable"]
    assert "celery" not in edited

    deadline = time.monotonic() + 120
    while read(server, "status")["behind"] and time.monotonic() < deadline:
        time.sleep(0.2)
    assert "onion family" in (server.project.path / "ontology.ttl").read_text(encoding="utf-8")
    assert parents(server) == edited
    server.post("/api/undo", json={})
    assert "celery" in parents(server)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"edit": "move", "concept": "food", "target": "vegetable"}, "cycle"),
        ({"edit": "move", "concept": "leek", "target": "spaceship"}, "no class"),
        ({"edit": "merge", "concept": "fruit", "target": "vegetable"}, "seed"),
        ({"edit": "rename", "concept": "leek", "target": " "}, "needs a target"),
        ({"edit": "split", "concept": "vegetable", "target": "allium"}, "children"),
    ],
)
def test_a_bad_edit_is_refused_with_its_reason(server, asked, message):
    reply = server.post("/api/classes", json=asked)
    assert (reply.status_code, message in reply.text) == (400, True), reply.text
    assert not server.project.decisions()


def test_the_figure_divides_the_objects_of_two_verbs(server):
    relations = server.project.show("relations").filter(role="object")
    chop, slice_ = (set(relations.filter(verb=verb)["object"]) for verb in ("chop", "slice"))
    figure = read(server, "comparison", first="chop", second="slice")
    found = [{row["object"] for row in figure[part]["rows"]} for part in ("first", "common", "second")]
    assert found == [chop - slice_, chop & slice_, slice_ - chop]
    assert 0 < figure["asium"] < 1


def test_a_verb_page_marks_its_words(server):
    page = read(server, "verb", name="chop")
    assert page["sentences"]
    for row in page["sentences"]:
        assert row["sentence"][row["verb_start"] : row["verb_end"]].lower().startswith("chop")
    assert "no verb" in server.get("/api/verb", params={"name": "zork"}).text


def test_search_ignores_case_and_accents_and_reads_no_pattern(server):
    assert read(server, "search", text="VÉGETABLE")[0]["label"] == "vegetable"
    assert read(server, "search", text=".*(") == []


def test_downloads(server):
    for name, syntax in (("ontology.owl", "xml"), ("ontology.nt", "nt"), ("terms.ttl", "turtle")):
        reply = server.get(f"/api/export/{name}", params={"no_evidence": True})
        assert name in reply.headers["content-disposition"]
        assert len(rdflib.Graph().parse(data=reply.content, format=syntax)) > 100
        assert "Chop the" not in reply.text
    assert "Chop the" in server.get("/api/export/ontology.jsonld").text
    sheet = server.post("/api/spreadsheet", json={"columns": ["a", "b"], "rows": [["=1+1", None]]})
    assert sheet.content.decode("utf-8-sig") == "a,b\n'=1+1,\n"
