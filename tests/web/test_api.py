import time
from concurrent.futures import ThreadPoolExecutor

import polars as pl
import psutil
import pytest

from ontogrow.reports.pages import Pages


def proposal(row):
    return {name: row[name] for name in ("kind", "item", "target", "role")}


def keys(server, kind, **window):
    return [row["key"] for row in server.read("queue", kind=kind, **{"limit": 10_000} | window)["rows"]]


@pytest.mark.parametrize(
    ("sample", "kind"),
    [("manual", "classes"), ("manual", "candidates"), ("manual", "statements"), ("server", "relations")],
)
def test_a_proposal_has_a_card_leaves_the_queue_when_decided_and_returns_on_undo(request, sample, kind):
    server = request.getfixturevalue(sample)
    before = keys(server, kind)
    rows = server.read("queue", kind=kind, limit=3)["rows"]
    assert any(server.read("card", **proposal(row))["sentences"] for row in rows)
    reply = server.decide("reject", *(part for row in rows for part in row["reject"]))
    assert not set(before[:3]) & set(keys(server, kind, held=before[0]))
    server.project.update()
    server.act("undo", id=reply["action"])
    assert keys(server, kind) == before
    assert all(server.read("card", **proposal(row)) for row in rows)


def test_accepting_a_card_accepts_all_that_it_shows_as_one_action(manual):
    cards = [manual.read("card", **proposal(row)) for row in manual.read("queue")["rows"]]
    card = max(cards, key=lambda card: len({part["kind"] for part in card["shown"]}))
    assert {"term", "parent", "definition", "statement"} <= {part["kind"] for part in card["shown"]}
    manual.decide("accept", *card["shown"])
    after = manual.read("card", kind="term", item=card["concept"])
    assert (after["status"], after["shown"], manual.actions()) == ("accepted", [], 1)
    assert (after["definition"], after["lineage"]) == (card["definition"], card["lineage"])
    assert manual.read("overview")["coverage"]["reviewed"] == 1


def test_the_queue_is_filtered_by_a_link_as_it_is_listed_and_keeps_the_row_in_hand(manual):
    *_, last = (row for row in manual.read("queue", limit=1000)["rows"] if row["target_label"])
    assert last["key"] in keys(manual, "classes", text=f"{last['item_label']} → {last['target_label']}")
    assert keys(manual, "classes", limit=1, held=last["key"])[1:] == [last["key"]]


def test_only_a_term_that_can_become_a_class_is_a_candidate(manual):
    nouns = manual.project.snapshot()["terms"].filter("nominal")["term"]
    offered = {row["item"] for row in manual.read("queue", kind="candidates", limit=10_000)["rows"]}
    assert "centrifugal" in manual.project.queue(kind="term")["item"]
    assert "centrifugal" not in offered
    assert offered & set(nouns)


def test_a_verdict_that_meets_an_earlier_one_says_whose(manual):
    one = proposal(manual.read("queue", kind="statements")["rows"][0])
    assert not manual.decide("accept", one)["notice"]
    author = manual.project.decisions()[0].author
    repeat = manual.decide("accept", one)
    assert (repeat["action"], repeat["notice"].startswith(f"{author} accepted")) == ("", True)
    assert "overrides" in manual.decide("reject", one)["notice"]


def test_decisions_made_at_once_are_all_kept(manual):
    rows = map(proposal, manual.read("queue", limit=12)["rows"])
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda row: manual.decide("accept", row), rows))
    assert manual.actions() == 12


def test_each_edit_shows_at_once_survives_the_update_and_has_one_undo(manual):
    key = manual.plant(gadget=None, widget="gadget", gizmo="widget", doodad="widget", trinket="doodad")
    states = [manual.parents()]

    def edit(edit, name, **more):
        reply = manual.act("classes", edit=edit, concept=key[name], **more)
        key[more.get("label")] = reply["concept"]
        states.append(manual.parents())
        return states[-1]

    assert edit("split", "widget", label="whatsit", members=[key["gizmo"]])["gizmo"] == ["whatsit"]
    assert edit("rename", "whatsit", label="odd thing")["odd thing"] == ["gadget"]
    assert edit("move", "gizmo", leaving=key["whatsit"])["gizmo"] == []
    assert "odd thing" not in edit("remove", "whatsit")
    assert edit("merge", "widget", target=key["gadget"])["doodad"] == ["gadget"]
    assert not {"doodad", "trinket"} & set(edit("remove", "doodad", branch=True))

    assert manual.get("/sparql", params={"query": "ASK { ?a rdfs:label 'gizmo'@en }"}).json()["boolean"]
    assert not manual.read("status")["behind"]
    for state in reversed(states):
        assert manual.parents() == state
        manual.act("undo")


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"edit": "move", "concept": "gadget", "target": "widget"}, "widget"),
        ({"edit": "move", "concept": "widget", "target": "spaceship"}, "no class"),
        ({"edit": "rename", "concept": "widget", "label": "Gadgets"}, "gadget"),
        ({"edit": "split", "concept": "gadget", "label": "gizmo"}, "children"),
    ],
)
def test_a_bad_edit_is_refused_with_its_reason(manual, asked, message):
    manual.plant(gadget=None, widget="gadget")
    reply = manual.post("/api/classes", json=asked)
    assert (reply.status_code, message in reply.text, manual.actions()) == (400, True, 2), reply.text


def test_taking_back_one_verdict_does_not_remove_an_added_class(manual):
    key = manual.act("classes", edit="add", label="gadget", text="A small machine.")["concept"]
    definition = {"kind": "definition", "item": key, "target": "A small machine."}
    assert manual.post("/api/undo", json={"proposal": definition}).status_code == 400
    assert "gadget" in manual.parents()


def test_an_unnamed_group_waits_until_it_is_named(manual):
    key = manual.read("queue")["rows"][0]["item"]

    def groups():
        """With that class made a group, since the sample need not have one."""
        view, ranked = manual.project.view(), manual.project.queue(kind="class").clear()
        grouped = view["hierarchy/concepts"].update(
            pl.DataFrame({"concept": key, "origin": "role"}), on="concept"
        )
        pages = Pages(view.with_tables({"hierarchy/concepts": grouped}))
        return [row["item"] for row in pages.queue("groups", ranked, "", 100, "")["rows"]]

    assert key in groups()
    manual.act("classes", edit="rename", concept=key, label="gadget")
    assert key not in groups()


def test_search_finds_a_class_whatever_the_number_case_accents_and_hyphens(manual):
    key = manual.plant(
        **{"tip-speed ratio": None, "wind turbine": None, "wind turbine blade": "wind turbine"}
    )
    for typed, label in (
        ("tip speed ratio",) * 2,
        ("Wind Türbines", "wind turbine"),
        ("turbine blades", "wind turbine blade"),
    ):
        assert manual.read("search", text=typed)["rows"][0]["label"].replace("-", " ") == label
    found = manual.read("search", text="wind", classes=True, within=key["wind turbine blade"])["rows"]
    assert {row["label"]: row["within"] for row in found} == {
        "wind turbine": False,
        "wind turbine blade": True,
    }
    assert manual.read("search", text=".*(")["rows"] == []


def test_statements_are_filtered_by_each_of_their_parts(manual):
    everything = manual.read("statements", limit=10_000)["rows"]
    first = everything[0]
    for name, column in (("subject", "item_label"), ("predicate", "role"), ("object", "target_label")):
        rows = manual.read("statements", limit=10_000, **{name: first[column]})["rows"]
        assert first in rows
        assert len(rows) < len(everything)
        assert all(first[column].split()[0].lower() in row[column].lower() for row in rows)


def test_a_sentence_opens_in_its_document_with_its_classes_marked(manual):
    row = manual.read("queue")["rows"][0]
    sentence = manual.read("card", **proposal(row))["sentences"][-1]
    text = manual.read("document", name=sentence["document"], at=sentence["offset"], before=1, after=1)
    (pieces,) = (one["pieces"] for one in text["sentences"] if one["chosen"])
    assert "".join(piece for piece, _ in pieces) == sentence["sentence"]
    assert any(concept for _, concept in pieces)
    whole = manual.read("document", name=sentence["document"], after=10_000)
    assert text["before"] + len(text["sentences"]) + text["after"] == len(whole["sentences"])


def test_the_figure_holds_every_object_and_only_what_was_induced(server):
    relations, induced = (
        server.project.show(table).filter(role="object") for table in ("relations", "induced")
    )
    chop, slice_ = (set(relations.filter(verb=verb)["object"]) for verb in ("chop", "slice"))
    figure = server.read("comparison", first="chop", second="slice")
    found = [{row["object"] for row in figure[part]} for part in ("first", "common", "second")]
    assert found == [chop - slice_, chop & slice_, slice_ - chop]
    assert {row["object"] for row in figure["induced"]["first"]} == set(
        induced.filter(verb="chop")["object"]
    ) & found[2]
    assert 0 < figure["asium"] < 1


def test_verbs_are_compared_in_the_slot_that_is_shown(server):
    relations = server.project.show("relations")
    others = relations.filter(relations["role"] != "object")
    shared = others.filter(others.select("role", "object").is_duplicated())
    verb, role = shared.row(0)[:2]
    similar = server.read("verb", name=verb, role=role)["similar"]
    assert similar
    for row in similar[:3]:
        figure = server.read("comparison", first=verb, second=row["verb"], role=role)
        assert (len(figure["common"]), figure["asium"]) == (
            row["common"],
            pytest.approx(row["asium"], abs=1e-3),
        )
    intransitive = min(set(relations["verb"]) - set(relations.filter(role="object")["verb"]))
    assert server.read("comparison", first=intransitive, second=intransitive)["common"]
    assert "no verb" in server.get("/api/verb", params={"name": "zork"}).text


def test_a_rejection_is_marked_wherever_it_shows(server):
    objects = [row["object"] for row in server.read("verb", name="chop")["attested"]]
    first, term = [name for name in objects if server.read("concept", name=name)["status"] != "seed"][:2]
    server.decide("reject", {"kind": "relation", "item": "chop", "target": first, "role": "object"})
    server.decide("reject", {"kind": "term", "item": term})
    figure = server.read("comparison", first="chop", second="add")
    assert {row["object"] for part in ("first", "common") for row in figure[part] if row["status"]} == {
        first,
        term,
    }
    attested = server.read("verb", name="chop")["attested"]
    assert {row["object"] for row in attested if row["status"] or row["term_status"]} == {first, term}


def test_a_spreadsheet_holds_every_row_and_no_formula(server):
    query = "SELECT ('=1+1' AS ?sum) ?a ?b ?c ?d { ?a ?b ?c . ?d a owl:Class } LIMIT 20000"
    sheet = server.post("/api/spreadsheet", json={"query": query}).content.decode("utf-8-sig")
    assert sheet.startswith("sum,a,b,c,d\n")
    assert sheet.count("\n'=1+1,") == 20_000


def test_the_workers_end_when_the_server_is_killed(project, serving):
    runaway = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
    with serving(project.path, returncode=-9) as client, ThreadPoolExecutor(1) as thread:
        client.read("contents/ontology.ttl")
        client.get("/sparql", params={"query": "ASK {}"})
        workers = psutil.Process(client.process.pid).children(recursive=True)
        (busy,) = (worker for worker in workers if "sparql.worker" in " ".join(worker.cmdline()))
        idle = busy.cpu_times().user
        asking = thread.submit(client.get, "/sparql", params={"query": runaway})
        while busy.cpu_times().user < idle + 0.1 and not asking.done():
            time.sleep(0.05)
        client.process.kill()
        client.process.wait()
        running = psutil.wait_procs(workers, timeout=5)[1]
        assert len(workers) >= 2
        assert not [worker for worker in running if worker.status() != psutil.STATUS_ZOMBIE]
