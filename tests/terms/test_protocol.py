import polars as pl
import pytest

from ontogrow.errors import InputError
from ontogrow.evaluation.terms import (
    BASELINE,
    negatives_curve,
    plot_negatives,
    precision_at_gold,
)
from ontogrow.terms.spaces import SPACES


@pytest.fixture(scope="module")
def phrases(features):
    return features.filter(pl.col("whole") > 0, pl.col("shape").str.contains("^N$|.."))


def test_a_gold_made_by_frequency_is_learned_by_frequency(features, phrases):
    gold = phrases.filter(pl.col("count") > 2)["term"].to_list()
    error = dict(negatives_curve(features, gold, "en", shares=[1.0]).select("ranker", "error").iter_rows())
    assert list(error) == [BASELINE, *SPACES, "default"]
    assert error[BASELINE] == pytest.approx(100 * len(gold) / len(phrases), abs=1e-3)
    assert error["phi"] == error["phi-sigma-lambda"] == 0 < error["lambda"]
    assert error["default"] < error[BASELINE] / 2


def test_a_random_gold_cannot_be_learned_and_few_negatives_cost(features, phrases, tmp_path):
    gold = phrases["term"].sample(fraction=0.25, seed=0).to_list()
    curve = negatives_curve(features, gold, "en", shares=[0.1, 1.0])
    few, every = (
        curve.filter(pl.col("ranker") != BASELINE, negatives=share)["error"] for share in (0.1, 1.0)
    )
    assert (every > 23).all() and (few > every).all()
    plot_negatives(curve, tmp_path / "curve.png")
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


def test_a_gold_for_another_corpus_is_refused(features):
    with pytest.raises(InputError, match="matches 1 of"):
        negatives_curve(features, ["quasar", "onion"], "en")


def test_the_list_is_cut_at_the_gold_s_size():
    terms = pl.DataFrame({"variants": [["Pan", "pan", "pans"], ["minute"], ["egg", "eggs"]]})
    assert precision_at_gold(terms, ["pan", "Egg", "eggs", "wok"]) == 0.5
