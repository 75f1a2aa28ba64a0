import pytest

from ontogrow.concepts.seeding.broader import broader_classes
from ontogrow.concepts.seeding.names import NameIndex, Spellings
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.concepts.seeding.synonyms import NearNames

NAMES = [
    ["seals (machine parts)"],
    ["Valves, Gate"],
    ["Asthma (disorder)"],
    ["cancer of the breast"],
    ["Parkinson's disease"],
    ["type 2 diabetes"],
    ["eggplant", "aubergine"],
    ["Wiskott-Aldrich syndrome", "WAS"],
    ["mercury (planet)"],
    ["mercury (metal)"],
    ["hepatitis A"],
    ["bone tumor", "bone neoplasm"],
    ["skin tumor", "skin neoplasm"],
    ["lung tumor", "lung neoplasm"],
    ["liver neoplasm"],
    ["cell division"],
]


def finder(kind, phrase):
    spellings = Spellings([phrase, *(name for names in NAMES for name in names)], "en")
    found = (NameIndex(NAMES, spellings) if kind is NameIndex else NearNames(NAMES, spellings, "en")).find(
        phrase
    )
    return None if found is None else NAMES[found][0]


@pytest.mark.parametrize(
    ("phrase", "label"),
    [
        ("seal", "seals (machine parts)"),
        ("gate valve", "Valves, Gate"),
        ("asthma", "Asthma (disorder)"),
        ("breast cancer", "cancer of the breast"),
        ("Parkinson disease", "Parkinson's disease"),
        ("diabetes type II", "type 2 diabetes"),
        ("aubergines", "eggplant"),
        ("WAS", "Wiskott-Aldrich syndrome"),
        ("was", None),
        ("mercury", None),
        ("valve gate", None),
        ("division cell", None),
        ("hepatitis", None),
        ("diabetes type 1", None),
    ],
)
def test_a_name_is_found_however_the_seed_writes_it(phrase, label):
    assert finder(NameIndex, phrase) == label


@pytest.mark.parametrize(
    ("phrase", "label"), [("liver tumour", "liver neoplasm"), ("kidney tumor", None), ("hepatitis B", None)]
)
def test_a_near_match_swaps_a_word_that_the_seed_swaps(phrase, label):
    assert finder(NearNames, phrase) == label


def test_a_stated_kind_falls_under_the_names_that_it_holds(make_seed):
    tree = SeedTree(make_seed({"valve": ["safety valve", "gate valve"], "safety": []}))
    phrases = ["spring-loaded safety valve", "valve safety", "fake gate valve"]
    found = broader_classes(phrases, tree, "en")
    assert [[tree.keys[node] for node in found[phrase]] for phrase in phrases] == [
        ["safety valve", "valve"],
        ["safety"],
        [],
    ]
