"""Each decision changes what it names, or is refused with the reason."""

import json
import threading

import pytest

from ontogrow import Project
from ontogrow.errors import InputError, ProjectError


def concept(project, key):
    return project.view()["hierarchy/concepts"].filter(concept=key).row(0, named=True)


def status(project, term):
    return project.view()["terms"].filter(term=term)["status"].item()


def pulled(project, *decisions, action=None):
    """Adds lines to the log, as joining another person's does."""
    with (project.path / "decisions.jsonl").open("a") as log:
        for kind, item, target, verdict in decisions:
            ident = f"{kind}{item}{target}{verdict}{log.tell()}"
            line = {"kind": kind, "item": item, "target": target, "verdict": verdict, "author": "ann"}
            print(
                json.dumps(line | {"time": "2027-01-01T00:00:00Z", "id": ident, "action": action or ident}),
                file=log,
            )


def test_a_rejected_class_hands_its_children_up_and_nothing_else_changes(small, tree):
    before = tree(small)
    done = small.reject("term", "Nuts")
    del before["nut"]
    assert tree(small) == before | {"pecan": {"food"}, "walnut": {"food"}}
    assert done.summary == "2 classes moved, 1 class removed, 1 statement removed"
    assert status(small, "nut") == "rejected"
    assert small.view()["hierarchy/lifted"].is_empty()
    with pytest.raises(InputError, match="'nut' is rejected"):
        small.accept("parent", "lemon", "nut")
    small.accept("term", "nut")
    assert tree(small)["pecan"] == {"nut"}


def test_a_removed_class_takes_its_induced_relations_out_of_the_ontology(small):
    small.remove("walnut")
    assert small.view()["induced"].filter(object="walnut")["status"].item() == "candidate"


def test_rejecting_a_further_term_leaves_its_class(small):
    small.reject("term", "kadai")
    assert [concept(small, "wok")[column] for column in ("terms", "synonyms", "count")] == [["wok"], [], 10]
    assert status(small, "kadai") == "rejected"


def test_an_accepted_term_gets_a_definition_and_a_parent_or_waits(small, tree):
    small.review(
        [{"kind": "term", "item": item, "verdict": "accept"} for item in ("acorns", "grill pan", "room")]
    )
    assert [tree(small)[key] for key in ("acorn", "grill pan", "room")] == [{"nut"}, {"pan"}, set()]
    assert concept(small, "acorn")["definition"] == "An acorn is the nut of an oak."
    assert concept(small, "acorn")["status"] == status(small, "acorn") == "accepted"


def test_a_rejected_name_is_free_for_another_class(small, tree):
    small.reject("term", "frying pan")
    small.rename("skillet", "frying pan")
    assert concept(small, "skillet")["label"] == "frying pan"
    with pytest.raises(InputError, match="Undo `accept rename skillet / frying pan` first"):
        small.undo(small.decisions()[0].id)
    small.reject("term", "frying pan")
    assert "frying pan" not in tree(small)


@pytest.mark.parametrize("taken", ["wok", "Wok", "woks", "kadai", "SP", "Fruits"])
def test_names_are_unique_up_to_case_plural_and_variant(small, taken):
    for action in (
        lambda: small.rename("stockpot", taken),
        lambda: small.add(taken, "pot"),
        lambda: small.split("nut", taken, ["pecan"]),
        lambda: small.accept("synonym", "stockpot", taken),
    ):
        with pytest.raises(InputError, match="already names the class"):
            action()
    assert small.decisions() == []


def test_a_class_of_the_seed_is_found_by_its_iri_or_its_id(small):
    assert small.find("SEED:fruit") == small.find("https://example.org/seed/SEED_fruit") == "fruit"
    assert small.find("EED:fruit") is None


def test_a_label_that_was_another_class_s_key_names_its_present_bearer(small, tree):
    small.rename("pot", "cooking pot")
    small.rename("stockpot", "pot")
    small.move("cooking pot", "equipment")
    small.move("pot", "pan")
    assert (tree(small)["cooking pot"], tree(small)["pot"]) == ({"equipment"}, {"pan"})
    assert concept(small, "pot")["synonyms"] == []
    Project(small.path, update=False, keys=True).move("pot", "tin")
    assert tree(small)["cooking pot"] == {"tin"}


def test_a_merge_adds_up_names_counts_and_statements(small):
    small.merge("skillet", "wok")
    wok = concept(small, "wok")
    assert (wok["count"], wok["synonyms"]) == (30, ["kadai", "skillet"])
    assert (wok["terms"], wok["definition"]) == (["wok", "kadai", "skillet"], "A wok is a round pan.")
    held = small.view()["statements"].filter(object="fish")
    assert held.select("subject", "count", "status").rows() == [("wok", 5, "proposed")]


@pytest.mark.parametrize("pair", [("fish", "seafood"), ("seafood", "fish")])
def test_a_merge_with_a_class_of_the_seed_gives_it_a_synonym_and_no_parent(small, tree, pair):
    small.merge(*pair)
    small.merge("lemon", "seafood")
    assert (tree(small)["seafood"], tree(small)["salmon"]) == ({"food"}, {"seafood"})
    assert concept(small, "seafood")["synonyms"] == ["fish", "lemon"]


def test_a_second_merge_corrects_the_first(small):
    small.merge("skillet", "saucepan", author="ann")
    done = small.merge("Skillets", "wok")
    assert [decision.author for decision in done.overridden] == ["ann"]
    assert (concept(small, "saucepan")["synonyms"], concept(small, "wok")["count"]) == ([], 30)
    with pytest.raises(InputError, match="was merged into 'wok'"):
        small.remove("skillet")
    small.reject("term", "skillet")
    assert concept(small, "wok")["terms"] == ["wok", "kadai"]


@pytest.mark.parametrize(
    ("action", "names", "reason"),
    [
        ("merge", ("pecan", "food"), "'nut' lies between"),
        ("merge", ("fruit", "seafood"), "both the seed's"),
        ("merge", ("pan", "kadai"), None),
        ("merge", ("spoon", "wok"), "no class 'spoon'"),
        ("rename", ("spoon", "ladle"), "no class 'spoon'"),
        ("remove", ("fruit",), "a class of the seed"),
        ("reject", ("term", "Fruits"), "a class of the seed"),
        ("reject", ("parent", "fruit", "food"), "the seed has 'fruit' under 'food'"),
        ("reject", ("parent", "pecan", "food"), None),
        ("accept", ("parent", "food", "fruit"), "cycle"),
        ("accept", ("parent", "fruit", "equipment"), "disjoint"),
        ("move", ("pan", "wok"), "'wok' is under 'pan'"),
        ("move", ("fruit", None), "the seed has 'fruit' under 'food'"),
        ("split", ("nut", "stone", ["lemon"]), "children of 'nut'"),
        ("add", (" ",), "needs a label"),
    ],
)
def test_what_cannot_take_effect_is_refused_and_the_rest_changes_something(small, action, names, reason):
    if reason is None:
        assert len(getattr(small, action)(*names).changes)
        return
    with pytest.raises(InputError, match=reason):
        getattr(small, action)(*names)
    assert small.decisions() == []


def test_an_accepted_parent_replaces_the_proposal_until_it_is_undone(small, tree):
    small.accept("parent", "pecan", "fruit")
    assert tree(small)["pecan"] == {"fruit"}
    small.undo()
    assert tree(small)["pecan"] == {"nut"}


def test_accepting_a_link_the_other_way_round_turns_it(small, tree):
    small.accept("parent", "nut", "pecan")
    assert (tree(small)["nut"], tree(small)["pecan"]) == ({"pecan"}, {"food"})


def test_a_move_keeps_a_link_that_somebody_accepted_unless_it_is_named(small, tree):
    small.accept("parent", "lemon", "fruit", author="ann")
    assert "as ann accepted" in small.move("lemon", "nut").notes[0]
    small.move("lemon", "fish")
    assert tree(small)["lemon"] == {"fruit", "fish"}
    assert small.move("lemon", "nut", leaving="fruit").overridden[0].author == "ann"
    assert tree(small)["lemon"] == {"fish", "nut"}


def test_a_moved_class_goes_to_the_grandparent_when_its_parent_is_removed(small, tree):
    small.move("pecan", "walnut")
    small.remove("walnut")
    assert tree(small)["pecan"] == {"nut"}


def test_a_branch_spares_a_class_with_a_parent_outside_it(small, tree):
    small.review(
        [{"kind": "parent", "item": "wok", "target": up, "verdict": "accept"} for up in ("pan", "pot")]
    )
    before = tree(small)
    done = small.remove("pan", branch=True)
    assert before.keys() - tree(small).keys() == {"pan", "skillet", "frying pan", "saucepan"}
    assert tree(small)["wok"] >= {"pot"}
    small.undo(done.decisions[1].id)
    assert tree(small) == before


def test_any_row_of_an_edit_undoes_it_all_but_a_row_of_a_table_only_itself(small, tree):
    before = tree(small)
    small.split("nut", "hickory nut", ["pecan"])
    assert (tree(small)["hickory nut"], tree(small)["pecan"]) == ({"food"}, {"hickory nut"})
    small.undo("parent", "pecans", "nut")
    assert (tree(small), small.decisions()) == (before, [])
    small.review([{"kind": "term", "item": item, "verdict": "reject"} for item in ("wok", "tin")])
    small.undo("term", "woks")
    assert [decision.item for decision in small.decisions()] == ["tin"]


def test_repeating_a_decision_is_no_new_decision(small):
    first = small.reject("term", "wok", author="ann")
    again = small.reject("term", "Woks")
    assert (again.decisions, again.repeated) == ([], first.decisions)
    small.undo()
    assert status(small, "wok") == "proposed"
    with pytest.raises(InputError, match="no decision to undo"):
        small.undo(first.action)


def test_definitions_are_replaced_rejected_and_never_filled_in_unasked(small):
    small.reject("definition", "wok", "A wok is a round pan.")
    assert concept(small, "wok")["definition"] == ""
    assert "A wok is hot." in small.queue(kind="definition")["target"]
    small.define("wok", "One.", author="ann")
    assert small.define("wok", "Two.").overridden[0].author == "ann"
    small.define("wok", "One.")
    assert concept(small, "wok")["definition"] == "One."
    assert small.view()["annotations"].filter(concept="wok", status="accepted").height == 1


def test_synonyms_are_accepted_and_rejected(small):
    assert concept(small, "fruit")["synonyms"] == ["produce"]
    small.reject("synonym", "fruit", "produce")
    small.accept("synonym", "tin", "can")
    assert (concept(small, "fruit")["synonyms"], small.find("Can")) == ([], "tin")


def test_a_statement_is_accepted_as_universal_under_any_verb_of_its_predicate(small):
    small.accept("statement", "woks", "fish", role="contain", universal=True)
    small.accept("statement", "tin", "acorn", role="hold")
    small.reject("statement", "pot", "nut", role="hold")
    assert set(small.view()["statements"].select("subject", "count", "status", "universal").rows()) == {
        ("wok", 2, "accepted", True),
        ("tin", 0, "accepted", False),
        ("pot", 1, "rejected", False),
        ("skillet", 3, "proposed", False),
    }
    assert small.find("acorn") == "acorn"


def test_whatever_a_decision_touches_stays_when_its_documents_go(small, rebuild, tree):
    small.rename("stockpot", "soup pot")
    small.merge("skillet", "wok")
    small.accept("relation", "chop", "pecans")
    small.move("lemon", "nut")
    rebuilt = rebuild(without=("stockpot", "skillet", "wok", "pecan", "lemon", "nut", "tin"))
    assert {"soup pot", "wok", "pecan", "nut"} <= tree(rebuilt).keys()
    assert (tree(rebuilt)["lemon"], concept(rebuilt, "wok")["synonyms"]) == ({"nut"}, ["skillet"])
    assert rebuilt.view()["induced"].filter(object="pecan")["status"].item() == "accepted"
    assert "tin" not in tree(rebuilt)


def test_decisions_follow_a_class_that_is_spelled_or_labelled_anew(small, rebuild, tree):
    small.move("pecan", "fruit")
    small.reject("term", "tin")
    small.add("Widgets", "pot")
    relabelled = {"pecan": "Pecan", "fruit": "edible fruit", "tin": "Tin"}
    rebuilt = rebuild(more={"widget": "pan"}, relabelled=relabelled)
    assert (tree(rebuilt)["pecan"], tree(rebuilt)["Widgets"]) == ({"edible fruit"}, {"pot"})
    assert not {"Pecan", "Tin", "widget", "fruit"} & tree(rebuilt).keys()
    assert (concept(rebuilt, "pecan")["count"], concept(rebuilt, "Widgets")["count"]) == (10, 10)
    rebuilt.move("widget", "pan")
    assert tree(rebuilt)["Widgets"] == {"pan"}


def test_new_text_cannot_take_a_name_that_the_user_gave(small, rebuild, tree):
    small.rename("stockpot", "kettle")
    rebuilt = rebuild(more={"kettle": "pan"})
    assert (tree(rebuilt)["kettle"], concept(rebuilt, "stockpot")["count"]) == ({"pot"}, 20)


def test_a_new_seed_that_contradicts_a_decision_is_named(small, rebuild, laid_out, tree):
    small.reject("term", "tin")
    small.move("pecan", "fruit")
    small.accept("parent", "pot", "equipment")
    seed = {key: up for key, up in laid_out.seed.items() if key != "fruit"} | {"tin": None, "pot": "food"}
    rebuilt = rebuild(without=("tin", "pot", "lemon"), seed=seed)
    reasons = dict(rebuilt.contradictions().select("decision", "reason").rows())
    assert "a class of the seed" in reasons["reject term tin"]
    assert "no longer has 'fruit'" in reasons["accept parent pecan / fruit"]
    assert "disjoint" in reasons["accept parent pot / equipment"]
    assert (tree(rebuilt)["pot"], status(rebuilt, "tin")) == ({"food"}, "proposed")
    rebuilt.reject("term", "wok")  # Other work goes on.


def test_joined_logs_that_contradict_each_other_are_named(small, tree):
    small.accept("parent", "pot", "tin")
    pulled(small, ("parent", "tin", "pot", "accept"))
    assert small.contradictions()["decision"].to_list() == ["accept parent pot / tin"]
    assert (tree(small)["tin"], tree(small)["pot"]) == ({"pot"}, set())
    small.undo(small.contradictions()["id"].item())
    assert small.contradictions().is_empty()


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (("accept", "term", "wok"), ("reject", "term", "wok")),
        (("rename", "wok", "round pan"), ("remove", "wok")),
        (("rename", "wok", "round pan"), ("rename", "wok", "deep pan")),
        (("define", "wok", "One."), ("define", "wok", "Two.")),
    ],
)
def test_overriding_is_a_dispute_only_when_it_was_done_on_another_copy(
    small, laid_out, tmp_path, ours, theirs
):
    def decide(project, action, author):
        return getattr(project, action[0])(*action[1:], author=author)

    mine = decide(small, ours, "bob").decisions
    assert decide(small, theirs, "ann").overridden == mine
    assert small.contradictions().is_empty()
    small.undo()

    decide(clone := laid_out(tmp_path / "clone"), theirs, "ann")
    with (small.path / "decisions.jsonl").open("ab") as log:
        log.write((clone.path / "decisions.jsonl").read_bytes())
    assert small.contradictions()["id"].to_list() == [mine[0].id]
    if theirs[0] == "remove":
        theirs = ("reject", "term", "wok")
    decide(small, theirs, "bob")
    assert small.contradictions().is_empty()


def test_a_log_of_format_1_may_name_classes_by_variant_or_new_label(small, tree):
    pulled(
        small,
        ("rename", "nut", "Tree nut", "accept"),
        ("parent", "lemon", "tree nuts", "accept"),
        ("parent", "hickory nut", "nut", "accept"),
        ("parent", "pecan", "Hickory Nut", "accept"),
        ("term", "kadai", "", "accept"),
        *[("term", "tin", "", "reject")] * 2,
    )
    assert [tree(small)[key] for key in ("lemon", "hickory nut", "pecan")] == [
        {"Tree nut"},
        {"Tree nut"},
        {"hickory nut"},
    ]
    assert "kadai" in tree(small)  # It was a class when it was accepted.
    small.undo("term", "tin")
    assert "tin" in tree(small)


def test_a_move_of_format_1_is_undone_whole(small, tree):
    pulled(small, ("parent", "pecan", "nut", "reject"), ("parent", "pecan", "fruit", "accept"), action="move")
    assert len(small.undo(small.decisions()[1].id).decisions) == 2
    assert tree(small)["pecan"] == {"nut"}


def test_of_two_opposed_decisions_at_once_one_is_refused(small):
    refused, together = [], threading.Barrier(2)

    def decide(child, parent):
        project = Project(small.path, update=False)
        project.view()
        together.wait()
        try:
            project.accept("parent", child, parent)
        except InputError as error:
            refused.append(str(error))

    threads = [threading.Thread(target=decide, args=pair) for pair in (("pot", "tin"), ("tin", "pot"))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(small.decisions()) == len(refused) == 1
    assert "cycle" in refused[0]


def test_a_log_that_cannot_be_written_stores_nothing(small, tree, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ProjectError, match="Nothing was stored"):
        small.reject("term", "wok")
    assert "wok" in tree(small)


def test_a_long_chain_is_edited_without_recursion(laid_out, tmp_path, tree):
    chain = {"link0": "food"} | {f"link{n}": f"link{n - 1}" for n in range(1, 3000)}
    project = laid_out(tmp_path / "chain", {"pot": None}, laid_out.seed | chain)
    project.move("pot", "link2999")
    with pytest.raises(InputError, match="disjoint"):
        project.accept("parent", "pot", "equipment")
    assert tree(project)["pot"] == {"link2999"}
