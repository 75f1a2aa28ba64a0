import networkx as nx
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from ontogrow import tables

NUTS = ["almond", "walnut", "pecan", "cashew", "pistachio"]
VEGETABLES = ["carrot", "celery", "leek", "cabbage", "spinach", "onion"]
POTS = ["saucepan", "skillet", "wok", "stockpot"]
DAIRY = ["butter", "salted butter", "cream", "sour cream", "cheese", "yogurt"]
IDIOMS = ["peanut butter", "almond butter", "ice cream"]
KITCHEN = [*NUTS, *VEGETABLES, "vegetable", "red onion", *POTS, *DAIRY, *IDIOMS, "jam", "honey"]
TAKES = {
    "toast": NUTS,
    "grind": NUTS,
    "chop": VEGETABLES,
    "dice": VEGETABLES[:4],
    "heat": POTS,
    "wash": POTS,
    "spread": [*IDIOMS[:2], "jam", "honey"],
    "whisk": DAIRY,
    "read": [f"book {number}" for number in range(200)],
}
CLUSTERS = [["toast", "grind"], ["chop", "dice"], ["heat", "wash"]]


def graph(hierarchy):
    links = nx.DiGraph(hierarchy.edges.select("concept", "parent").rows())
    links.add_nodes_from(hierarchy.concepts["concept"])
    return links


def above(hierarchy, concept):
    return nx.descendants(graph(hierarchy), concept)


def row(hierarchy, concept):
    return hierarchy.concepts.row(by_predicate=pl.col("concept") == concept, named=True)


@pytest.fixture(scope="module")
def kitchen(grow):
    return grow(KITCHEN, TAKES, CLUSTERS)


def test_tables_have_their_schemas_and_every_edge_its_evidence(kitchen):
    assert [table.schema for table in vars(kitchen).values()] == [
        tables.CONCEPTS,
        tables.EDGES,
        tables.PLACEMENTS,
        tables.LIFTED,
    ]
    assert kitchen.edges["basis"].list.len().min() > 0
    assert kitchen.edges["score"].is_between(0, 1, "right").all()
    assert kitchen.concepts["terms"].explode().drop_nulls().is_unique().all()


def test_the_graph_has_no_cycle_or_redundant_edge_and_a_short_top(kitchen):
    links = graph(kitchen)
    assert set(nx.transitive_reduction(links).edges) == set(links.edges)
    assert {node for node, parents in links.out_degree if not parents} == {"food", "man-made object"}


def test_senses_follow_the_corpus(grow):
    eaten = grow(["date", "fig", "apricot", "raisin", "plum", "fruit"])
    met = grow(["date", "meeting", "rendezvous", "appointment", "engagement", "fruit"])
    assert above(eaten, "date") & {"fruit", "edible fruit"}
    assert not above(met, "date") & {"fruit", "edible fruit", "food"}


def test_a_phrase_is_a_kind_of_its_head(kitchen):
    assert "butter" in above(kitchen, "salted butter")
    assert "onion" in above(kitchen, "red onion")


@pytest.mark.parametrize("idiom", IDIOMS)
def test_an_idiom_is_not(kitchen, idiom):
    assert not above(kitchen, idiom) & {"butter", "cream", "dairy product"}
    assert "food" in above(kitchen, idiom)


def test_a_listed_substance_is_never_read_literally(grow):
    hierarchy = grow([*DAIRY, "cream of tartar"], {"whisk": [*DAIRY, "cream of tartar"]})
    assert "cream" not in above(hierarchy, "cream of tartar")


def test_a_verb_cluster_makes_a_named_class_that_records_its_verbs(kitchen):
    nut = row(kitchen, "edible nut")
    assert (nut["origin"], set(nut["verbs"])) == ("group", {"grind", "toast"})
    assert set(graph(kitchen).predecessors("edible nut")) == set(NUTS)
    assert nut["definition"].startswith("A kind of food. Includes almond, cashew, pecan.")
    assert "grind, toast" in kitchen.edges.filter(concept="pecan")["basis"].item()[-1]


@pytest.mark.parametrize(("status", "grouped"), [("validated", True), ("candidate", False)])
def test_only_validated_complementary_objects_join_a_group(grow, status, grouped):
    takes = {"toast": NUTS[:3], "grind": NUTS[:2], "chop": VEGETABLES}
    hierarchy = grow([*NUTS[:3], *VEGETABLES, *DAIRY], takes, CLUSTERS[:1], [("grind", "pecan", status)])
    assert ("edible nut" in hierarchy.concepts["concept"]) == grouped


def test_relations_lift_to_the_most_general_class_that_they_hold_for(kitchen):
    chopped = kitchen.lifted.filter(verb="toast")
    assert chopped["concept"].to_list() == ["edible nut"]
    assert set(chopped["members"].item()) == set(NUTS)
    assert "vegetable" in kitchen.lifted.filter(verb="chop")["concept"]


def test_a_group_with_no_name_is_a_role_apart_from_the_kinds(grow):
    hierarchy = grow(KITCHEN, TAKES, CLUSTERS, wordnet=False)
    role = "thing that is ground or toasted"
    assert row(hierarchy, role)["origin"] == "role"
    assert set(graph(hierarchy).predecessors(role)) == set(NUTS)
    assert above(hierarchy, role) == {"thing with a role"}
    assert role not in hierarchy.lifted["concept"]


def test_a_pattern_links_what_the_wordnet_lacks_and_cites_its_sentence(grow):
    hierarchy = grow(["paneer", "cheese", "yogurt"], stated=[("paneer", "fresh cheese")], wordnet=False)
    assert hierarchy.edges.select("concept", "parent", "origin", "doc", "sentence").rows() == [
        ("paneer", "cheese", "pattern", 7, 0)
    ]


@pytest.mark.parametrize("wordnet", [True, False])
def test_contradictory_patterns_make_no_cycle(grow, wordnet):
    hierarchy = grow(
        ["sauce", "dressing"], stated=[("sauce", "dressing"), ("dressing", "sauce")], wordnet=wordnet
    )
    links = graph(hierarchy)
    assert links.has_edge("sauce", "dressing") != links.has_edge("dressing", "sauce")


def test_synonyms_are_one_class_unless_accepted(grow):
    terms = ["yogurt", "yoghurt", "milk"]
    assert row(grow(terms), "yoghurt")["terms"] == ["yoghurt", "yogurt"]
    assert {"yogurt", "yoghurt"} <= set(grow(terms, statuses={"yogurt": "accepted"}).concepts["concept"])


def test_a_shared_head_is_a_class_unless_it_is_a_quantity(grow):
    terms = [f"{kind} {head}" for kind in ("onion", "tomato", "lemon") for head in ("sauce", "slice")]
    hierarchy = grow([*terms, "sauce", "slice"], statuses={"sauce": "candidate", "slice": "candidate"})
    assert "sauce" in above(hierarchy, "onion sauce")
    assert "slice" not in hierarchy.concepts["concept"]


def test_a_rejected_term_is_no_class_even_as_a_name(grow, decide):
    decisions = decide(("term", "Edible Nuts", "", "reject"), ("term", "onion", "", "reject"))
    hierarchy = grow(KITCHEN, TAKES, CLUSTERS, statuses={"onion": "rejected"}, decisions=decisions)
    assert not {"edible nut", "onion"} & set(hierarchy.concepts["concept"])
    assert "food" in above(hierarchy, "pecan")
    assert "vegetable" in above(hierarchy, "red onion")


@pytest.mark.parametrize("limit", [1, 5, 20])
def test_classes_are_bounded_but_accepted_terms_stay(grow, limit):
    hierarchy = grow(KITCHEN, TAKES, CLUSTERS, statuses={"honey": "accepted"}, max_classes=limit)
    assert len(hierarchy.concepts) <= limit
    assert "honey" in hierarchy.concepts["concept"]


def test_most_terms_with_no_place_are_left_out_but_not_technical_or_accepted_ones(grow):
    adverbs = "very often never soon quite rather almost always perhaps maybe indeed thus hence also too"
    terms = ["zorblax", *KITCHEN, *adverbs.split()]
    hierarchy = grow(terms, TAKES | {"calibrate": ["zorblax"]}, statuses={"too": "accepted"})
    left_out = set(terms) - set(hierarchy.concepts["concept"])
    assert left_out == {"perhaps", "maybe", "indeed", "thus", "hence", "also"}


def test_the_order_of_rows_changes_nothing(grow, kitchen):
    shuffled = grow(KITCHEN, TAKES, CLUSTERS, shuffle=3)
    for name, expected in vars(kitchen).items():
        assert_frame_equal(getattr(shuffled, name), expected, check_exact=True)


@pytest.mark.parametrize("glossary_only", [False, True])
@pytest.mark.parametrize("terms", [[], ["xqzt"], ["•", "C++", "{}"], ["sauce"]])
def test_almost_nothing_gives_a_hierarchy_too(grow, terms, glossary_only):
    hierarchy = grow(glossary=terms, glossary_only=glossary_only)
    assert hierarchy.concepts["label"].to_list() == sorted(terms)
    assert hierarchy.edges.is_empty()


@pytest.mark.parametrize(
    ("lang", "terms", "child", "ancestors"),
    [
        ("fr", ["camion", "camion de pompiers", "voiture", "véhicule"], 1, {"camion", "véhicule"}),
        (
            "it",
            ["contratto", "contratto di locazione", "testamento", "documento"],
            1,
            {"contratto", "documento"},
        ),
    ],
)
def test_french_and_italian_have_heads_and_senses(grow, lang, terms, child, ancestors):
    assert ancestors <= above(grow(terms, lang=lang), terms[child])


SCIENCES = [
    "Science", "Biology", "Marine Biology", "Zoology", "Botany", "Chemistry", "Organic chemistry",
    "Astrochemistry", "Physics", "Optics", "Nuclear physics",
]  # fmt: skip


def test_a_glossary_is_organised_under_its_own_labels_and_no_others(grow):
    hierarchy = grow(KITCHEN, TAKES, CLUSTERS, glossary=SCIENCES, glossary_only=True)
    assert hierarchy.concepts["label"].to_list() == sorted(SCIENCES)
    parents = dict(hierarchy.edges.select("concept", "parent").rows())
    assert parents["Marine Biology"] == parents["Zoology"] == "Biology"
    assert parents["Astrochemistry"] == parents["Organic chemistry"] == "Chemistry"
    assert parents["Optics"] == "Physics"
    assert set(SCIENCES) - set(parents) == {"Science"}


def test_a_glossary_term_is_no_kind_of_what_it_is_made_of(grow):
    glossary = ["pork", "beef", "pork scratchings", "smoked pork", "meat"]
    hierarchy = grow(glossary=glossary, glossary_only=True)
    assert "pork" in above(hierarchy, "smoked pork")
    assert "pork" not in above(hierarchy, "pork scratchings")


def test_a_glossary_entry_takes_the_place_of_its_term(grow):
    hierarchy = grow(KITCHEN, TAKES, CLUSTERS, glossary=["Carrots"])
    carrots = row(hierarchy, "Carrots")
    assert (carrots["terms"], carrots["origin"]) == (["carrot"], "glossary")
    assert "chop" in carrots["verbs"]
    assert "carrot" not in hierarchy.concepts["concept"]


def test_a_compound_that_is_used_as_an_artifact_is_no_food(grow):
    meals, ware = (
        ["dish", "stew", "curry", "risotto", "salad", "soup"],
        ["baking dish", "pan", "tray", "skillet"],
    )
    takes = TAKES | {"serve": meals, "taste": meals, "grease": ware, "line": ware}
    grown = grow(list(dict.fromkeys([*KITCHEN, *meals, *ware])), takes, CLUSTERS)
    assert "food" in above(grown, "dish")
    assert "food" not in above(grown, "baking dish")
