import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogrow.concepts.inventory import Concept, concept_table
from ontogrow.concepts.links import Link, acyclic, edge_table, upward
from ontogrow.concepts.seeding.confining import confine
from ontogrow.concepts.seeding.grafting import graft
from ontogrow.concepts.seeding.placing import place
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import (
    LIFTED,
    PLACEMENTS,
    SEED_DISJOINT,
    SEED_EDGES,
    SEED_ENTITIES,
    TERMS,
    Hierarchy,
    Seed,
)

TREE = {
    "food": ["vegetable", "fruit", "cheese"],
    "vegetable": ["carrot", "eggplant", "chimera"],
    "fruit": ["apple", "pear", "chimera"],
    "cheese": ["brie"],
}


def seed(tree=TREE, disjoint=("vegetable", "fruit", "cheese")):
    labels = sorted({*tree, *(child for children in tree.values() for child in children)})
    rows = [
        (f"x:{label}", "class", label, ["aubergine"] * (label == "eggplant"), None, False, None)
        for label in labels
    ]
    rows.append(("x:old", "class", "plum", [], None, True, None))
    edges = [(f"x:{child}", f"x:{parent}") for parent, children in tree.items() for child in children]
    return Seed(
        pl.DataFrame(rows, schema=SEED_ENTITIES, orient="row"),
        pl.DataFrame(edges, schema=SEED_EDGES, orient="row"),
        pl.DataFrame([(0, f"x:{label}") for label in disjoint], schema=SEED_DISJOINT, orient="row"),
    )


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon("en")


def grow(lexicon, labels, links=(), origin="corpus"):
    concepts = concept_table([Concept(label, label, origin, terms=[label]) for label in labels])
    edges = edge_table(Link(*pair, 0.9, "head", []) for pair in links)
    return graft(
        Hierarchy(concepts, edges, PLACEMENTS.to_frame(), LIFTED.to_frame()),
        seed(),
        TERMS.to_frame(),
        lexicon,
    )


def parents(grown, concept):
    return grown.edges.filter(concept=concept)["parent"].to_list()


def test_a_known_class_is_reused_and_keeps_its_own_parents(lexicon):
    grown = grow(lexicon, ["aubergines", "plum", "berry"], [("aubergines", "berry")])
    assert grown.concepts.filter(pl.col("terms").list.contains("aubergines"))["iri"].item() == "x:eggplant"
    assert parents(grown, "eggplant") == ["vegetable"]
    assert grown.concepts.filter(concept="plum")["iri"].item() is None


def test_a_class_from_the_text_enters_the_seed_only_with_a_reason(lexicon):
    grown = grow(lexicon, ["cheddar", "goat cheese", "screwdriver"])
    assert parents(grown, "cheddar") == parents(grown, "goat cheese") == ["cheese"]
    assert parents(grown, "screwdriver") == []
    assert grown.placements.filter(concept="screwdriver")["rank"].to_list() == [1, 2, 3, 4, 5]


def test_nothing_goes_under_an_unsatisfiable_class(lexicon):
    grown = grow(lexicon, ["green chimera"], [("green chimera", "chimera")], origin="glossary")
    assert "chimera" not in parents(grown, "green chimera") + grown.placements["parent"].to_list()


def test_the_ranker_learns_how_the_seed_is_arranged(lexicon):
    """By the modifier here, against the prior's faith in head nouns."""
    organs, signs = (
        ["knee", "eye", "skin", "chest", "ear", "foot"],
        ["pain", "swelling", "redness", "itch", "injury"],
    )
    tree = {f"{organ} region": [f"{organ} {sign}" for sign in signs] for organ in organs} | {"top": signs}
    held = [tree[f"{organ} region"].pop(n % len(signs)) for n, organ in enumerate(organs)]
    tree = SeedTree(seed(tree, ()))
    best = [tree.keys[found.candidates[0].node] for found in place(tree, held, lexicon)]
    assert best == [f"{organ} region" for organ in organs]


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from([*"abcd", *TREE, "apple", "chimera"]))))
def test_a_new_class_is_never_under_more_than_one_seed_class_is(pairs):
    import networkx as nx

    tree = SeedTree(seed())
    fixed = [Link(child, parent, 1, "seed", []) for parent, children in TREE.items() for child in children]
    graph = upward(
        confine(acyclic(fixed + [Link(*pair, 0.9, "head", []) for pair in pairs]), tree).kept, "abcd"
    )
    allowed = [set()] + [{key, *nx.descendants(graph, key)} for key in tree.keys if key != "chimera"]
    for concept in "abcd":
        assert nx.descendants(graph, concept) - set("abcd") in allowed
