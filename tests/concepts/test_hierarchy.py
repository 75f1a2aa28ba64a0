import networkx as nx
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from ontogrow import tables

NUTS = ["almond", "walnut", "pecan", "cashew", "pistachio"]
VEGETABLES = ["carrot", "celery", "leek", "cabbage", "spinach", "onion"]
POTS = ["saucepan", "skillet", "wok", "stockpot"]
DAIRY = ["butter", "salted butter", "cream", "sour cream", "cheese", "yogurt"]
KITCHEN = [*NUTS, *VEGETABLES, "vegetable", "red onion", *POTS, *DAIRY, "jam", "honey"]
TAKES = {
    "toast": NUTS,
    "grind": NUTS,
    "chop": VEGETABLES,
    "dice": VEGETABLES[:4],
    "heat": POTS,
    "wash": POTS,
    "whisk": DAIRY,
    "read": [f"book {number}" for number in range(200)],
}
CLUSTERS = [["toast", "grind"], ["chop", "dice"], ["heat", "wash"]]

CLUSTER = [
    "controller", "node controller", "job controller", "server", "API server", "load balancer", "scheduler",
    "pod", "node", "container", "init container", "volume", "Deployment", "StatefulSet", "workload resource",
    "eviction", "preemption", "kubelet",
]  # fmt: skip
DEFINED = {
    "Deployment": "workload resource",
    "StatefulSet": "workload resource",
    "eviction": "process",
    "preemption": "process",
}


def graph(hierarchy):
    links = nx.DiGraph(hierarchy.edges.select("concept", "parent").rows())
    links.add_nodes_from(hierarchy.concepts["concept"])
    return links


def above(hierarchy, concept):
    return nx.descendants(graph(hierarchy), concept)


def row(hierarchy, concept):
    return hierarchy.concepts.row(by_predicate=pl.col("concept") == concept, named=True)


@pytest.fixture(scope="module")
def cookery(grow):
    return grow(KITCHEN, TAKES, CLUSTERS, candidates=["nut", "food", "white onion"])


@pytest.fixture(scope="module")
def cluster(grow):
    return grow(CLUSTER, defined=DEFINED, candidates=["process", "person", "entity", "thing"])


def test_tables_have_their_schemas_and_every_edge_its_evidence(cookery):
    schemas = [tables.CONCEPTS, tables.EDGES, tables.PLACEMENTS, tables.LIFTED]
    assert [table.schema for table in vars(cookery).values()] == schemas
    assert cookery.edges["basis"].list.len().min() > 0
    assert cookery.edges["score"].is_between(0.5, 1).all()
    assert cookery.concepts["terms"].explode().drop_nulls().is_unique().all()


def test_the_graph_has_no_cycle_or_redundant_edge(cookery):
    links = graph(cookery)
    assert set(nx.transitive_reduction(links).edges) == set(links.edges)


def test_a_phrase_is_a_kind_of_its_head(cookery):
    assert "butter" in above(cookery, "salted butter")
    assert "onion" in above(cookery, "red onion")


def test_the_wordnet_links_nouns_that_no_sentence_defines(cookery):
    assert all("vegetable" in above(cookery, each) for each in ("carrot", "celery", "spinach"))
    assert cookery.edges.filter(concept="spinach")["origin"].item() == "wordnet"


def test_a_definition_gives_the_parent_and_is_cited(cluster):
    edge = cluster.edges.filter(concept="StatefulSet").select("parent", "origin", "doc", "sentence")
    assert edge.rows() == [("workload resource", "definition", 3, 1)]


def test_an_everyday_sense_that_the_field_does_not_confirm_gives_no_parent(cluster):
    assert not {"person", "entity", "thing"} & set(cluster.concepts["concept"])


def test_a_stated_kind_that_is_no_proposed_term_becomes_a_class(cluster):
    assert row(cluster, "process")["origin"] == "group"
    assert set(graph(cluster).predecessors("process")) == {"eviction", "preemption"}


def test_the_fields_words_for_broad_kinds_make_the_top_of_the_tree(grow):
    sorts = {
        "process": ["electrolysis", "zone refining", "crystallisation", "evaporation"],
        "quantity": ["leak rate", "dew point temperature", "flow velocity", "density"],
        "person": ["metallurgist", "shift supervisor", "machinist", "welder"],
    }
    terms = [term for own in sorts.values() for term in own]
    hierarchy = grow(terms, candidates=[*sorts, "organism"])
    true = {(term, kind) for kind, own in sorts.items() for term in own}
    links = set(graph(hierarchy).edges)
    assert links <= true
    assert {kind for _, kind in links} == set(sorts)
    assert true <= set(hierarchy.placements.filter(rank=1)["concept", "parent"].rows())
    assert hierarchy.edges.filter(concept="shift supervisor")["origin"].item() == "broad"
    assert "organism" not in hierarchy.concepts["concept"]


def test_a_phrase_that_is_a_poor_term_gives_way_to_its_head(grow):
    defined = dict.fromkeys(("beta", "duration", "variance"), "important measure")
    hierarchy = grow(list(defined), defined=defined, candidates=["measure"], poor=["important measure"])
    assert above(hierarchy, "variance") == {"measure"}
    assert "important measure" not in hierarchy.concepts["concept"]


def test_a_general_kind_that_is_a_poor_term_needs_more_children_unless_the_text_is_short(grow):
    defined, many = {"rhodopsin": "pigment"}, ["rhodopsin", *KITCHEN, *CLUSTER, *SCIENCES]
    assert above(grow(many, defined=defined, candidates=["pigment"]), "rhodopsin") == {"pigment"}
    assert not above(grow(many, defined=defined, poor=["pigment"]), "rhodopsin")
    assert above(grow(list(defined), defined=defined, poor=["pigment"]), "rhodopsin") == {"pigment"}


def test_what_belongs_to_a_topic_is_not_of_its_sort(grow):
    hierarchy = grow([*KITCHEN, "pan", "recipe", "cook"], TAKES, CLUSTERS, candidates=["food"])
    assert "food" in above(hierarchy, "cheese")
    assert not any("food" in above(hierarchy, term) for term in ("pan", "recipe", "cook", "skillet"))


def test_no_word_becomes_a_class_unless_the_corpus_has_it(grow):
    assert set(grow(NUTS + POTS).concepts["concept"]) == set(NUTS + POTS)


def test_a_class_with_no_likely_parent_has_no_edge_and_waits_with_its_placements(cluster):
    assert not above(cluster, "kubelet")
    offered = cluster.placements.filter(concept="kubelet")
    assert offered["rank"].to_list() == [1, 2, 3, 4, 5]
    assert offered["score"].is_sorted(descending=True)
    assert set(offered["parent"]) <= set(cluster.concepts["concept"])


def test_a_candidate_term_is_no_class_but_has_placements(cookery):
    assert "white onion" not in cookery.concepts["concept"]
    assert cookery.placements.filter(concept="white onion", rank=1)["parent"].item() in {"onion", "vegetable"}


def test_the_narrower_of_two_true_parents_wins(grow):
    pumps = ["gear pump", "piston pump", "diaphragm pump"]
    listed = [(pump, "positive displacement pump") for pump in pumps]
    hierarchy = grow([*pumps, "pump", "positive displacement pump", "valve", "impeller"], listed=listed)
    edge = hierarchy.edges.filter(concept="gear pump").select("parent", "origin", "doc", "sentence")
    assert edge.rows() == [("positive displacement pump", "pattern", 7, 0)]


def test_a_term_that_occurs_only_inside_a_longer_one_is_no_class_unless_it_is_defined(grow):
    terms, nested = ["pump", "displacement pump", "positive displacement pump"], ["displacement pump"]
    assert above(grow(terms), terms[2]) == {"displacement pump", "pump"}
    assert set(graph(grow(terms, nested=nested)).edges) == {(terms[2], "pump")}
    assert terms[1] in grow(terms, nested=nested, defined={terms[1]: "pump"}).concepts["concept"]


def test_a_part_is_never_a_kind_of_its_whole(grow):
    terms, defined = ["cochlea", "inner ear", "retina"], {"cochlea": "inner ear"}
    assert "inner ear" in grow(terms, defined=defined).placements.filter(concept="cochlea")["parent"]
    parted = grow(terms, defined=defined, parts=[("cochlea", "inner ear")])
    assert "inner ear" not in parted.placements.filter(concept="cochlea")["parent"]


def test_a_part_is_neither_put_nor_offered_further_below_its_whole(grow):
    terms, defined = ["cusp", "molar", "tooth"], {"cusp": "molar", "molar": "tooth"}
    assert "tooth" in above(grow(terms, defined=defined), "cusp")
    parted = grow(terms, defined=defined, parts=[("cusp", "tooth")])
    assert (above(parted, "cusp"), above(parted, "molar")) == (set(), {"tooth"})
    assert "cusp" not in parted.placements["concept"]


@pytest.mark.parametrize("wordnet", [True, False])
def test_contradictory_definitions_make_no_cycle(grow, wordnet):
    defined = {"sauce": "dressing", "dressing": "sauce"}
    assert nx.is_directed_acyclic_graph(graph(grow(list(defined), defined=defined, wordnet=wordnet)))


def test_without_the_wordnet_there_are_heads_and_definitions(grow):
    hierarchy = grow(CLUSTER + VEGETABLES + ["vegetable"], defined=DEFINED, wordnet=False)
    assert "wordnet" not in hierarchy.edges["origin"]
    assert "controller" in above(hierarchy, "job controller")
    assert "workload resource" in above(hierarchy, "Deployment")


def test_an_individual_gets_the_class_that_the_text_gives_it_or_stays_out(grow):
    terms = ["planet", "giant planet", "moon", "star"]
    hierarchy = grow(terms, individuals=["Jupiter", "Titan"], defined={"Jupiter": "giant planet"})
    assert row(hierarchy, "Jupiter")["individual"]
    assert above(hierarchy, "Jupiter") == {"giant planet", "planet"}
    assert "Titan" not in hierarchy.concepts["concept"]
    assert "Jupiter" not in hierarchy.placements["parent"]


def test_relations_lift_to_the_most_general_class_that_they_hold_for(grow):
    cookery = grow(KITCHEN, TAKES, CLUSTERS, listed=[("onion", "vegetable"), ("leek", "vegetable")])
    assert cookery.lifted.filter(verb="chop")["concept"].to_list() == ["vegetable"]
    assert "chop" in row(cookery, "vegetable")["verbs"]


SPREADS = ["almond butter", "cream cheese", "plum jam", "clover honey"]
HEADS = ["butter", "cheese", "jam", "honey"]


def test_a_group_with_no_name_is_offered_and_is_nobodys_only_parent(grow):
    takes = TAKES | dict.fromkeys(("spread", "smear"), (*SPREADS, "zorblax"))
    hierarchy = grow([*SPREADS, *HEADS, "zorblax"], takes, [["spread", "smear"]], wordnet=False)
    group = hierarchy.concepts.row(by_predicate=pl.col("origin") == "role", named=True)
    assert group["label"] == "thing that is smeared or spread"
    members = set(graph(hierarchy).predecessors(group["concept"]))
    assert len(members) >= 3
    assert all(graph(hierarchy).out_degree(member) > 1 for member in members)
    assert group["concept"] not in hierarchy.lifted["concept"]


def test_a_group_that_a_parent_names_is_not_offered(cookery):
    assert "role" not in cookery.concepts["origin"]


@pytest.mark.parametrize(("status", "grouped"), [("validated", True), ("candidate", False)])
def test_only_validated_complementary_objects_join_a_group(grow, status, grouped):
    spreads = SPREADS[1:]
    takes = TAKES | {"spread": spreads, "smear": spreads[:2]}
    induced = [("smear", spreads[2], status)]
    hierarchy = grow([*spreads, *HEADS], takes, [["spread", "smear"]], induced, wordnet=False)
    assert ("role" in hierarchy.concepts["origin"]) == grouped


@pytest.mark.parametrize("limit", [2, 5, 20])
def test_classes_are_bounded(grow, limit):
    hierarchy = grow(CLUSTER, defined=DEFINED, candidates=["process"], max_classes=limit)
    assert 0 < len(hierarchy.concepts) <= limit


def test_the_order_of_rows_changes_nothing(grow, cookery):
    shuffled = grow(KITCHEN, TAKES, CLUSTERS, candidates=["nut", "food", "white onion"], shuffle=3)
    for name, expected in vars(cookery).items():
        assert_frame_equal(getattr(shuffled, name), expected, check_exact=True)


@pytest.mark.parametrize("glossary_only", [False, True])
@pytest.mark.parametrize("terms", [[], ["xqzt"], ["•", "C++", "{}"], ["sauce"]])
def test_almost_nothing_gives_a_hierarchy_too(grow, terms, glossary_only):
    hierarchy = grow(candidates=["oyster"], glossary=terms, glossary_only=glossary_only)
    assert hierarchy.concepts["label"].to_list() == sorted(terms)
    assert hierarchy.edges.is_empty()


@pytest.mark.parametrize(
    ("lang", "terms", "definition"),
    [
        (
            "fr",
            ["camion", "camion de pompiers", "véhicule"],
            "Un camion est un véhicule qui porte des charges.",
        ),
        (
            "it",
            ["contratto", "contratto di locazione", "accordo"],
            "Il contratto è un accordo tra due parti.",
        ),
    ],
)
def test_french_and_italian_have_heads_and_definitions(grow, lang, terms, definition):
    glossary = [{"term": terms[0], "definition": definition}, *terms[1:]]
    assert above(grow(glossary=glossary, lang=lang, glossary_only=True), terms[1]) == {terms[0], terms[2]}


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
    assert "Science" not in parents


def test_a_glossarys_parents_stand_even_against_the_evidence(grow):
    glossary = [{"term": "red onion", "parents": ["Garnishes", "crop"]}, "garnish", "onion"]
    hierarchy = grow(glossary=glossary, glossary_only=True)
    edges = hierarchy.edges.filter(concept="red onion").select("parent", "origin", "score")
    assert edges.rows() == [("crop", "glossary", 1.0), ("garnish", "glossary", 1.0)]
    assert row(hierarchy, "crop")["origin"] == "glossary"


def test_a_glossary_entry_takes_the_place_of_its_terms(grow):
    glossary = ["Carrots", {"term": "frying pan", "synonyms": ["skillet"]}]
    hierarchy = grow(KITCHEN, TAKES, CLUSTERS, glossary=glossary)
    carrots = row(hierarchy, "Carrots")
    assert (carrots["terms"], carrots["origin"]) == (["carrot"], "glossary")
    assert "chop" in carrots["verbs"]
    assert row(hierarchy, "frying pan")["terms"] == ["skillet"]
    assert not {"carrot", "skillet"} & set(hierarchy.concepts["concept"])
