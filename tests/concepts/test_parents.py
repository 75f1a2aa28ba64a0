import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogrow.concepts.choosing import DOCUMENTS, GLOSSARY, MAX_PARENTS, Offer, choose_links
from ontogrow.concepts.evidence.defining import mention_pairs, opening
from ontogrow.concepts.evidence.features import pair_features
from ontogrow.concepts.evidence.names import Names
from ontogrow.concepts.evidence.nodes import Node, Stated
from ontogrow.concepts.links import Link
from ontogrow.concepts.parents import HEAD_NOUN, RANKING, rank_parents


def genera(nodes, lang="en", wordnet=None):
    names = Names(nodes, lang)
    texts = names.split(node.definition for node in nodes)
    found = mention_pairs(
        [opening(text, node, names) for text, node in zip(texts, nodes, strict=True)], names, wordnet
    )
    return {
        nodes[low].label: nodes[high].label for low, high in found.filter("genus")["child", "parent"].rows()
    }


@pytest.mark.parametrize(
    ("definition", "kind"),
    [
        ("A cave that formed along a fault.", "cave"),
        ("A sea cave (ENVO:0000326) cut by waves in rock.", "sea cave"),
        ("A grotto is a type of small cave.", "cave"),
        ("Grottoes are caves with water.", "cave"),
        ("cave opening onto the sea", "cave"),
        ("A piece of rock which is hollow.", "rock"),
        ("A rock shelter near a cave.", None),
        ("Grottoes are caves near water.", "cave"),
        ("A deep, dark, very wet cave in rock.", "cave"),
        ("A cave, mostly rock.", "cave"),
        ("A cave whose grotto walls are rock.", "cave"),
        ("A cave usually formed by the sea.", "cave"),
    ],
)
def test_the_genus_is_the_head_of_the_opening_phrase(english, definition, kind):
    others = [Node(label) for label in ("cave", "sea cave", "rock", "fault", "sea")]
    nodes = [Node("grotto", definition=definition), *others]
    assert genera(nodes, wordnet=english.wordnet).get("grotto") == kind


def test_a_kind_followed_by_its_own_kind_is_the_genus():
    definitions = {"holm": "An oak tree that keeps its leaves.", "oak": "A tree with acorns.", "tree": ""}
    nodes = [Node(label, definition=text) for label, text in definitions.items()]
    assert genera(nodes) == {"holm": "oak", "oak": "tree"}


def test_a_kind_followed_by_a_kind_further_above_it_is_the_genus():
    definitions = {
        "kermes": "An oak tree that stays a shrub.",
        "oak": "A hardwood with acorns.",
        "hardwood": "A flowering tree with dense wood.",
    }
    nodes = [Node(label, definition=text) for label, text in definitions.items()]
    assert genera([*nodes, Node("flowering tree"), Node("tree")])["kermes"] == "oak"


def test_a_parsed_kind_says_where_the_genus_is():
    sentence = "Near the sea, a small cave is called a grotto."
    nodes = [Node("grotto", definition=sentence, kinds=[Stated("cave")]), Node("cave"), Node("sea")]
    assert genera(nodes) == {"grotto": "cave"}


def test_a_french_genus_opens_its_phrase():
    nodes = [Node("pale", definition="La pale est une pièce mobile du rotor."), Node("pièce"), Node("rotor")]
    assert genera(nodes, "fr") == {"pale": "pièce"}


def test_names_are_found_in_any_spelling_and_a_label_before_a_synonym():
    names = Names([Node("Turbines", ["rotor"]), Node("wind turbine", ["WT"]), Node("rotor")], "en")
    assert names.kinds([("wind-turbine", None), ("large wind turbine", None), ("blade", None)]) == [
        [1],
        [1, 0],
        [],
    ]
    assert names.find(["WT", "rotors"]) == {"WT": 1, "rotors": 2}


def test_senses_follow_the_corpus(english):
    def belief_that_a_date_is_a_fruit(*company):
        nodes = [Node(label) for label in ("date", "fruit", *company)]
        pairs = pair_features(nodes, range(len(nodes)), english)
        return pairs.filter(child=0, parent=1)["wordnet_child_sense"].item()

    assert belief_that_a_date_is_a_fruit("fig", "apricot", "raisin", "plum") > 0.5
    assert belief_that_a_date_is_a_fruit("meeting", "rendezvous", "appointment", "engagement") < 0.05


def test_new_labels_are_ranked_against_a_seed(english):
    seed = [
        Node("symptom"),
        Node("pain", parents=[0]),
        Node("chest pain", parents=[1]),
        Node("rash", parents=[0]),
        Node("retired pain", can_be_parent=False),
    ]
    nodes = [*seed, Node("sharp chest pain"), Node("hives", definition="A rash with raised weals.")]
    ranking = rank_parents(nodes, [5, 6], english, limit=3)
    assert ranking.schema == RANKING
    assert ranking.unique("child", keep="first").sort("child")["parent"].to_list() == [2, 3]
    assert 4 not in ranking["parent"]
    assert (ranking["direct"] <= ranking["probability"]).all()


def test_a_denied_kind_is_not_offered(english):
    nodes = [Node("non-vascular leaf"), Node("vascular leaf"), Node("leaf")]
    assert rank_parents(nodes, [0], english)["parent"].to_list() == [2]


def offer(child, parent, score, origin="head"):
    return Offer(Link(child, parent, score, origin, []), score)


def test_a_large_branch_needs_a_surer_link_than_a_leaf():
    offers = [offer("leaf", "top", 0.8), offer("branch", "top", 0.8)]
    offers += [offer(f"twig {number}", "branch", 0.9) for number in range(20)]
    links = choose_links([], offers, DOCUMENTS, {}, 0)
    assert [link.concept for link in links if link.parent == "top"] == ["leaf"]


def test_a_link_that_is_cut_no_longer_counts_against_the_one_above_it():
    offers = [offer("branch", "top", 0.8), offer("bush", "branch", 0.8)]
    offers += [offer(f"twig {number}", "bush", 0.9) for number in range(20)]
    links = {link[:2] for link in choose_links([], offers, DOCUMENTS, {}, 0)}
    assert ("branch", "top") in links
    assert ("bush", "branch") not in links


@pytest.mark.parametrize(
    ("origin", "basis", "linked"),
    [
        ("definition", [], True),
        ("head", [HEAD_NOUN], True),
        ("head", ["the end of its last word"], False),
        ("wordnet", [], False),
        ("broad", [], False),
    ],
)
def test_a_kind_that_is_written_down_needs_less_than_a_guess(origin, basis, linked):
    doubtful = Offer(Link("child", "parent", 0.6, origin, basis), 0.6)
    assert bool(choose_links([], [doubtful], DOCUMENTS, {}, 0)) == linked


def test_a_general_kind_needs_room_and_three_children_or_two_and_more_than_their_head():
    origins = {
        "many": ["head"] * 3,
        "stated": ["head", "definition"],
        "repeated": ["head"] * 2,
        "one": ["definition"],
    }
    offers = [offer(f"{n} {kind}", kind, 0.9, o) for kind, own in origins.items() for n, o in enumerate(own)]

    def kept(room):
        return {link.parent for link in choose_links([], offers, DOCUMENTS, dict.fromkeys(origins, 3), room)}

    assert (kept(5), kept(1), kept(0)) == ({"many", "stated"}, {"many"}, set())


def test_a_less_likely_parent_does_not_push_out_a_likelier_one():
    offers = [offer("lake", "water body", 0.9), offer("lake", "pond", 0.4), offer("pond", "water body", 0.9)]
    links = choose_links([], offers, GLOSSARY, {}, 0)
    assert [link.parent for link in links if link.concept == "lake"] == ["water body"]


def test_a_second_head_is_a_parent_unless_the_first_contains_it():
    heads = {"lateral root cap": 0.9, "root cap of seedling": 0.8, "cap": 0.7}
    offers = [Offer(Link("part", head, p, "head", [HEAD_NOUN]), p) for head, p in heads.items()]
    assert [link.parent for link in choose_links([], offers, GLOSSARY, {}, 0)] == list(heads)[:2]


def test_a_part_is_not_put_under_a_kind_of_its_whole():
    offers = [offer("cusp", "molar", 0.9), offer("cusp", "ridge", 0.8), offer("molar", "tooth", 0.9)]
    links = choose_links([], offers, DOCUMENTS, {}, 0, {"cusp": ["tooth"]})
    assert {link[:2] for link in links} == {("cusp", "ridge"), ("molar", "tooth")}


@given(st.dictionaries(st.permutations("abcdef").map(lambda keys: tuple(keys[:2])), st.floats(0, 1)))
def test_chosen_links_are_likely_and_make_a_reduced_graph_without_cycles(scores):
    links = choose_links([], [offer(*pair, score) for pair, score in scores.items()], DOCUMENTS, {}, 0)
    graph = nx.DiGraph(link[:2] for link in links)
    assert set(nx.transitive_reduction(graph).edges) == set(graph.edges)
    assert all(parents <= MAX_PARENTS for _, parents in graph.out_degree)
    assert all(link.score >= DOCUMENTS.written for link in links)
