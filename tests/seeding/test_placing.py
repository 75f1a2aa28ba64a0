from ontogrow.concepts.seeding.likeness import Described
from ontogrow.concepts.seeding.placing import place
from ontogrow.concepts.seeding.seed_graph import SeedTree


def best_places(tree, new, lexicon, definitions=None):
    old = [Described(names, (definitions or {}).get(names[0], "")) for names in tree.names]
    return [
        tree.keys[max(found, key=found.get)] for found in place(tree, old, new, range(len(tree)), lexicon)
    ]


def test_the_ranker_learns_how_the_seed_is_arranged(make_seed, lexicon):
    """By the modifier here, against the prior's faith in head nouns."""
    organs = ["knee", "eye", "skin", "chest", "ear", "foot"]
    signs = ["pain", "swelling", "redness", "itch", "injury"]
    tree = {f"{organ} region": [f"{organ} {sign}" for sign in signs] for organ in organs} | {"top": signs}
    held = [Described([tree[f"{organ} region"].pop(n % len(signs))]) for n, organ in enumerate(organs)]
    assert best_places(SeedTree(make_seed(tree)), held, lexicon) == [f"{organ} region" for organ in organs]


def test_the_seeds_definitions_place_a_class_whose_name_says_nothing(make_seed, lexicon):
    tree = SeedTree(make_seed({"group 1": [], "group 2": []}))
    definitions = {"group 1": "Whatever measures temperature.", "group 2": "Whatever cuts timber."}
    new = [
        Described(["zorb"], passages=[text])
        for text in ("A zorb cuts timber.", "A zorb measures temperature.")
    ]
    assert best_places(tree, new, lexicon, definitions) == ["group 2", "group 1"]


def test_nothing_goes_under_an_unsatisfiable_class(make_seed, lexicon):
    classes = {"fruit": ["apple", "chimera"], "vegetable": ["chimera"], "chimera": ["red chimera"]}
    tree = SeedTree(make_seed(classes, disjoint=["fruit", "vegetable"]))
    old = [Described(names) for names in tree.names]
    (found,) = place(tree, old, [Described(["green chimera"])], range(len(tree)), lexicon)
    assert {tree.keys[node] for node in found} == {"fruit", "apple", "vegetable"}


def test_a_long_chain_takes_linear_memory(make_seed):
    tree = SeedTree(make_seed({f"c{n}": [f"c{n + 1}"] for n in range(3000)}))
    assert tree.lineages.nnz < 30 * len(tree)
