import re
from collections import Counter

import numpy as np
import polars as pl
import pytest
from scipy import sparse

from ontogrow.errors import InputError
from ontogrow.terms.decision_tree import grow
from ontogrow.terms.ranking import rank_terms, term_rules
from ontogrow.terms.spaces import SPACES, Space, build_space


def vector(space, features, term):
    values = space.vectors[[features["term"].index_of(term)]].toarray()[0]
    return {axis: value for axis, value in zip(space.axes, values, strict=True) if value}


def test_the_spaces_follow_the_paper_s_formulas(kitchen):
    features, tables = kitchen
    contexts = tables["contexts"].filter(head="oil")
    expected = Counter(frequency=features.filter(term="olive oil")["count"].item() / features["count"].sum())
    for link, governor, plausibility in contexts.select("link", "governor", "plausibility").iter_rows():
        for axis in (link, f"({link}, {governor})"):
            expected[axis] += plausibility / contexts["plausibility"].sum()
    assert len(expected) > 10
    space = build_space(features, "phi-sigma-lambda")
    assert vector(space, features, "olive oil") == pytest.approx(dict(expected), rel=0.01)


def test_terms_with_one_head_share_their_contexts(features):
    space = build_space(features, "lambda")
    assert (
        vector(space, features, "olive oil")
        == vector(space, features, "oil")
        != vector(space, features, "pan")
    )


def test_the_rules_give_the_tree_s_own_answers():
    random = np.random.default_rng(0)
    points = random.integers(0, 5, (400, 3)).astype(np.float32)
    labels = ((points[:, 0] > 2) ^ (points[:, 1] > 0) ^ (random.random(400) < 0.05)).astype(float)
    tree = grow(Space(sparse.csr_array(points), ["x0", "x1", "x2"]), labels)

    def by_rules(point):
        for rule in tree.rules():
            if all(point[int(axis)] > float(floor) for axis, floor in re.findall(r"x(\d) > ([\d.]+)", rule)):
                return ": term" in rule
        raise AssertionError("no rule applies")

    answers = tree.log_odds() > 0
    assert [by_rules(point) for point in points] == answers.tolist()
    assert answers.tolist() == ((points[:, 0] > 2) ^ (points[:, 1] > 0)).tolist()
    assert len(tree.rules()) < tree.grown.get_n_leaves() / 4


@pytest.mark.parametrize("ranker", SPACES)
def test_each_space_learns_from_decisions(features, decide, ranker):
    heads = features.filter("nominal", shape="N")["term"]
    frequent, rare = heads.head(80), heads.tail(80)
    decisions = decide(frequent.gather_every(2), rare.gather_every(2))
    terms = rank_terms(features, "en", decisions=decisions, ranker=ranker)
    undecided = terms.filter(pl.col("status").is_in(["proposed", "candidate"]))
    high, low = (
        undecided.filter(pl.col("term").is_in(side.implode()))["score"].mean() for side in (frequent, rare)
    )
    assert high > low + 0.1
    assert term_rules(features, "en", decisions=decisions, ranker=ranker)[0].startswith("if ")


def test_without_refusals_a_space_goes_by_frequency_and_has_no_rules(features):
    assert rank_terms(features, "en", ranker="lambda")["count"].is_sorted(descending=True)
    with pytest.raises(InputError, match="review"):
        term_rules(features, "en", glossary=["onion"])


def test_an_unknown_space_is_refused(features):
    with pytest.raises(InputError, match="phi-sigma"):
        rank_terms(features, "en", ranker="omega")
