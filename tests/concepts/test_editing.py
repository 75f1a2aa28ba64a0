import networkx as nx
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogrow import tables
from ontogrow.concepts.editing import apply_decisions
from ontogrow.concepts.inventory import Concept, concept_table
from ontogrow.concepts.links import Link, edge_table

PARENTS = {"nut": "food", "pecan": "nut", "walnut": "nut", "fruit": "food", "lemon": "fruit"}
SEEDED = ("food", "fruit")


def origin(*keys):
    return "seed" if set(keys) <= set(SEEDED) else "corpus"


TREE = tables.Hierarchy(
    concept_table([Concept(key, key, origin(key), terms=[key], count=1) for key in ["food", *PARENTS]]),
    edge_table(Link(*pair, 0.8, origin(*pair), ["a reason"]) for pair in PARENTS.items()),
    tables.PLACEMENTS.to_frame(),
    pl.DataFrame([("toast", "object", "nut", 1.0, ["pecan", "walnut"])], schema=tables.LIFTED, orient="row"),
)


@pytest.fixture(scope="module")
def edit(decide):
    return lambda *rows, start=TREE: apply_decisions(start, decide(*rows), "en")


def parents(hierarchy, key):
    return hierarchy.edges.filter(concept=key)["parent"].to_list()


def labels(hierarchy):
    return dict(hierarchy.concepts.select("concept", "label").rows())


def test_a_rename_keeps_the_key_and_later_decisions_may_use_either_name(edit):
    edited = edit(
        ("rename", "NUTS", "Tree nut"), ("parent", "lemon", "tree nuts"), ("parent", "acorn", "nut")
    )
    assert labels(edited)["nut"] == "Tree nut"
    assert parents(edited, "lemon") == ["fruit", "nut"]
    assert edited.concepts.filter(concept="acorn")["definition"].item() == "A kind of Tree nut."


def test_a_name_refers_to_the_class_that_bore_it_at_the_time(edit):
    edited = edit(("rename", "nut", "kernel"), ("rename", "walnut", "nut"), ("parent", "lemon", "nut"))
    assert parents(edited, "lemon") == ["fruit", "walnut"]


def test_a_merge_folds_terms_children_and_lifted_relations(edit):
    edited = edit(("merge", "nut", "fruit"))
    assert "nut" not in labels(edited)
    assert edited.concepts.filter(concept="fruit").select("terms", "synonyms", "count").row(0) == (
        ["fruit", "nut"],
        ["nut"],
        2,
    )
    assert parents(edited, "pecan") == edited.lifted["concept"].to_list() == ["fruit"]


def test_a_split_creates_its_class_and_the_accepted_links_stand(edit):
    edited = edit(
        ("parent", "hickory nut", "nut"),
        ("parent", "Pecans", "Hickory Nut"),
        ("parent", "pecan", "nut", "reject"),
    )
    assert edited.concepts.filter(concept="hickory nut")["origin"].item() == "decision"
    assert edited.edges.filter(concept="pecan").select("parent", "origin").rows() == [
        ("hickory nut", "decision")
    ]


def test_a_rejected_link_does_not_return_through_a_chain(edit):
    assert parents(edit(("parent", "pecan", "nut", "reject")), "pecan") == []
    assert parents(edit(("parent", "pecan", "food", "reject")), "pecan") == []


def test_an_accepted_link_breaks_a_cycle_at_a_link_that_is_not_the_users(edit):
    edited = edit(("parent", "nut", "pecan"))
    assert "pecan" in parents(edited, "nut")
    assert parents(edited, "pecan") == []


def test_of_two_opposed_links_the_newer_stands(edit):
    edited = edit(("parent", "pecan", "walnut"), ("parent", "walnut", "pecan"))
    assert (parents(edited, "walnut"), parents(edited, "pecan")) == (["pecan"], ["nut"])


def test_a_rejected_class_hands_on_its_children_and_is_not_created_again(edit):
    edited = edit(("term", "Nuts", "", "reject"), ("parent", "lemon", "nut"))
    assert "nut" not in labels(edited)
    assert parents(edited, "pecan") == ["food"]
    assert edited.lifted.is_empty()


def test_rejecting_a_merged_name_leaves_the_class(edit):
    edited = edit(("merge", "walnut", "pecan"), ("term", "walnut", "", "reject"))
    assert edited.concepts.filter(concept="pecan").select("terms", "synonyms").row(0) == (["pecan"], [])


def test_a_class_is_found_by_any_variant_of_its_term(decide):
    terms = pl.DataFrame({"term": ["pecan"], "variants": [["pecan", "PCN"]]})
    edited = apply_decisions(TREE, decide(("rename", "pcn", "pecan nut")), "en", terms)
    assert labels(edited)["pecan"] == "pecan nut"


def test_a_renamed_class_outlives_its_terms_fall_from_the_proposals(decide):
    terms = pl.DataFrame({"term": ["acorn"], "variants": [["acorns"]]})
    decisions = decide(("rename", "acorns", "oak nut"), ("rename", "no such class", "ghost"))
    edited = apply_decisions(TREE, decisions, "en", terms)
    assert labels(edited) == labels(TREE) | {"acorn": "oak nut"}


def test_a_rejected_acronym_does_not_take_the_word_that_it_spells(decide):
    terms = pl.DataFrame({"term": ["NUTS", "nut"], "variants": [["NUTS"], ["nuts"]]})
    assert "nut" in labels(apply_decisions(TREE, decide(("term", "NUTS", "", "reject")), "en", terms))


NAMES = st.sampled_from(["food", *PARENTS, "drupe", "kernel"])
DECISION = st.one_of(
    st.tuples(st.just("parent"), NAMES, NAMES, st.sampled_from(["accept", "reject"])),
    st.tuples(st.just("merge"), NAMES, NAMES),
    st.tuples(st.just("rename"), NAMES, st.sampled_from(["drupe", "kernel"])),
    st.tuples(st.just("term"), NAMES, st.just(""), st.just("reject")),
)


@given(rows=st.lists(DECISION, max_size=8))
def test_any_decisions_leave_the_seed_whole_and_no_cycle(edit, rows):
    edited = edit(*rows)
    links = nx.DiGraph(edited.edges.select("concept", "parent").rows())
    assert nx.is_directed_acyclic_graph(links)
    assert set(links) | set(edited.lifted["concept"]) <= set(labels(edited))
    assert links.has_edge("fruit", "food")
    assert edited.concepts["terms"].explode().drop_nulls().is_unique().all()
