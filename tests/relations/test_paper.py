"""The paper's measure and its four validators."""

import math

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from ontogrow.errors import InputError
from ontogrow.models.lexicon import Lexicon
from ontogrow.relations.clustering.asium import asium
from ontogrow.relations.clustering.neighbours import closest_sources, compare_verbs, similar_verbs
from ontogrow.relations.induction import induce_by_asium
from ontogrow.relations.scoring.combinations import UNSEEN, adaptive, mi3, normalised, weighted
from ontogrow.relations.scoring.methods import Method, describe, score_pairs
from ontogrow.relations.scoring.thesaurus import cut_wordnet, read_thesaurus, vector_scores

# Tables 2 and 3. The paper misprints the count of "research" in one of its two rows.
EXAMPLE = pl.DataFrame(
    [
        ("launch research", 0.27, 82_700_000, 863_000_000, 2_299_288),
        ("pursue reform", 0.60, 46_200_000, 39_000_000, 45_914),
        ("say crusade", 0.37, 370_000_000, 4_120_000, 72),
        ("succeed evaluation", 0.41, 27_600_000, 57_900_000, 1_366),
        ("exceed research", 0.52, 15_900_000, 863_000_000, 363),
    ],
    schema=["relation", "cosine", "verb_count", "object_count", "pair_count"],
    orient="row",
)


def test_the_four_rankings_of_table_5():
    def verbs(scores):
        return " ".join(relation.split()[0] for relation in EXAMPLE["relation"].gather(np.argsort(-scores)))

    vectors, counts = EXAMPLE["cosine"].to_numpy(), mi3(EXAMPLE)
    assert verbs(vectors) == "pursue exceed succeed say launch"
    assert verbs(counts) == "launch pursue succeed exceed say"
    assert verbs(weighted(vectors, counts, 0.5)) == "pursue launch exceed succeed say"
    assert verbs(adaptive(vectors, counts.__getitem__, 3)) == "pursue succeed exceed say launch"


def test_a_pair_never_seen_ranks_last_and_leaves_the_scale_alone():
    counts = pl.DataFrame({"pair_count": [0, 0, 1, 9], "verb_count": [0, 5, 10**9, 9], "object_count": 10**9})
    scores = mi3(counts)
    assert scores.tolist() == pytest.approx([UNSEEN, UNSEEN, math.log(1e-18), math.log(81e-9)])
    assert normalised(scores).tolist() == pytest.approx([0, 0, 1 / (1 + math.log(81e9)), 1])


def test_asium_on_a_worked_example():
    counts = sparse.csr_array([[2.0, 1, 0], [3, 0, 4]])
    assert asium(counts, counts)[0, 1] == pytest.approx(0.7517, abs=5e-5)


@given(st.lists(st.lists(st.integers(0, 4), min_size=5, max_size=5), min_size=1, max_size=5))
def test_asium_is_the_formula(rows):
    def log(x):
        return math.log(x) + 1 if x else 0

    def slowly(p, q):
        shared = [sum(x for x, y in zip(a, b, strict=True) if y) for a, b in ((p, q), (q, p))]
        return sum(map(log, shared)) / (log(sum(p)) + log(sum(q)) or 1)

    counts = sparse.csr_array(np.array(rows, float))
    assert np.allclose(asium(counts, counts), [[slowly(p, q) for q in rows] for p in rows])


@pytest.fixture
def figure_1(corpus_of):
    objects = {"consume": "fuel vegetable food", "eat": "vegetable food fruit", "burn": "wood coal log fuel"}
    rows = [(verb, "object", noun) for verb, nouns in objects.items() for noun in nouns.split()]
    return corpus_of(rows).relations


def test_common_and_complementary_objects(figure_1):
    assert compare_verbs(figure_1, "consume", "eat").rows() == [
        ("food", 1, 1, "common"),
        ("vegetable", 1, 1, "common"),
        ("fuel", 1, 0, "first"),
        ("fruit", 0, 1, "second"),
    ]
    similar = similar_verbs(figure_1, "consume")
    assert similar.select("verb", "common").rows() == [("eat", 2), ("burn", 1)]
    assert similar["asium"][0] == round((math.log(2) + 1) / (math.log(3) + 1), 4)
    assert similar_verbs(figure_1, "fly").is_empty()


def test_the_paper_induces_from_the_closest_verb(figure_1):
    induced = induce_by_asium(figure_1, least=1).filter(pl.col("verb") != "burn")
    assert induced.select("verb", "object", "source_verb").rows() == [
        ("consume", "fruit", "eat"),
        ("eat", "fuel", "consume"),
    ]


def test_a_missing_source_is_the_closest_verb_that_takes_the_object(figure_1):
    pairs = pl.DataFrame({"verb": ["eat", "eat", "fly"], "role": "object", "head": ["fuel", "air", "fruit"]})
    assert closest_sources(pairs, figure_1).to_list() == ["consume", None, "eat"]


def test_vectors_over_a_thesaurus_of_the_user(tmp_path):
    path = tmp_path / "thesaurus.tsv"
    path.write_text("head\tpos\tterm\n1\tV\teat\n1\tV\tConsume\n2\tV\tconsume\n1\tN\tfruit\n3\tN\teat\n")
    pairs = pl.DataFrame(
        {"verb": ["consume", "zorb", "eat"], "object": "fresh fruit", "head": "fruit"}
        | {"source_verb": ["eat", "blick", None]}
    )
    consume_fruit = np.array([math.sqrt(2) + 1, math.sqrt(2)])
    expected = [consume_fruit[0] / np.linalg.norm(consume_fruit), 1 / 5, 0]
    assert vector_scores(pairs, read_thesaurus(path)).tolist() == pytest.approx(expected)


def test_a_thesaurus_may_be_saved_by_a_spreadsheet(tmp_path):
    (path := tmp_path / "mine.csv").write_bytes(
        "Mine;;\r\nTerm;POS;Head\r\nSauté;v;cook\r\n".encode("cp1252")
    )
    assert read_thesaurus(path).select("word", "pos", "concept").rows() == [("sauté", "v", "cook")]


@pytest.mark.parametrize("content", [None, b"", b"word\tconcept\na\tb\n", b"head\tterm\n"])
def test_a_bad_thesaurus_is_named(tmp_path, content):
    path = tmp_path / "mine.tsv"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=r"mine\.tsv.*(head|check the path)"):
        read_thesaurus(path)


def test_the_wordnet_is_cut_to_about_900_concepts(english):
    thesaurus = cut_wordnet(english.wordnet)
    assert 800 < thesaurus["concept"].n_unique() <= 900
    pairs = pl.DataFrame(
        {"verb": ["slice", "sing"], "object": "onion", "head": "onion", "source_verb": "chop"}
    )
    close, far = vector_scores(pairs, thesaurus)
    assert close > 0.7 > far


class Recording:
    def __init__(self):
        self.asked = []

    def counts(self, pairs):
        self.asked += pairs["verb"].to_list()
        return pairs.select(pair_count=pl.col("verb").str.len_chars() * 1.0, verb_count=9.0, object_count=9.0)


def test_adaptive_counts_only_its_first_n(kitchen, english):
    source = Recording()
    pairs = pl.DataFrame(
        {"verb": ["sing", "chop", "vote", "slice"], "object": "onion", "source_verb": "chop"}
    )
    scored = score_pairs(pairs, kitchen.validator, english, Method("adaptive", first=2, counts=source))
    assert source.asked == ["chop", "slice"]
    assert scored.sort("score")["verb"].to_list()[2:] == ["chop", "slice"]


@pytest.mark.parametrize("name", ["vectors", "counts", "weighted", "adaptive"])
def test_each_method_prefers_sense_and_validates_some(kitchen, english, name):
    pairs = pl.DataFrame({"verb": ["dice", "repeal"], "object": "carrot"})
    sense, nonsense = score_pairs(pairs, kitchen.validator, english, Method(name))["score"]
    assert sense > nonsense
    features = describe(kitchen.candidates, kitchen.validator, english, Method(name))
    assert 0 < (features["margin"] >= 0).sum() < features.height
    assert features["score"].is_between(0, 1).all()


def test_bad_options_are_refused(kitchen):
    for options in ({"name": "web"}, {"k": 1.5}, {"first": 0}):
        with pytest.raises(InputError):
            Method(**options)
    with pytest.raises(InputError, match="thesaurus"):
        describe(kitchen.candidates, kitchen.validator, Lexicon("en", wordnet=False), Method("vectors"))
