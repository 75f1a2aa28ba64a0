import numpy as np
import polars as pl
import pytest
from sklearn.metrics import roc_auc_score

from ontogrow.errors import InputError
from ontogrow.evaluation.relation_plots import plot_lift, plot_roc
from ontogrow.evaluation.relations import RANKINGS, evaluate_relations, evaluate_scores
from ontogrow.models.lexicon import Lexicon
from ontogrow.relations.scoring.learned import Validator, train
from ontogrow.tables import RELATIONS


@pytest.fixture(scope="module")
def evaluation():
    chance = np.random.default_rng(0)
    frequency, fit, noise = chance.normal(size=(3, 6000))
    scored = {
        "attested": frequency + fit > 1,
        "frequency": frequency,
        "learned": frequency + fit,
        "vectors": chance.integers(10, size=6000) / 10,
        "counts": fit + noise,
    }
    return evaluate_scores(pl.DataFrame(scored))


def test_the_areas_agree_with_scikit_learn(evaluation):
    scored = evaluation.scored
    for name, area in evaluation.summary.select("method", "auc").iter_rows():
        assert area == round(roc_auc_score(scored["attested"], scored[name]), 4)
    first = scored.sort("counts", descending=True).head(500)
    row = evaluation.thresholds.row(0, named=True)
    assert (row["threshold"], row["counts"]) == (
        500,
        round(roc_auc_score(first["attested"], first["counts"]), 4),
    )
    assert row["learned"] is None, "its first 500 are all positive"


def test_matching_takes_frequency_out(evaluation):
    areas = {name: (area, matched) for name, area, matched, _ in evaluation.summary.iter_rows()}
    assert areas["frequency"][0] > 0.8
    assert areas["frequency"][1] < 0.6
    assert areas["learned"] == (1, 1)


def test_the_sweep_and_the_second_combination(evaluation):
    assert evaluation.sweep["k=0.5"].equals(evaluation.thresholds["weighted"])
    assert evaluation.sweep["k=0.1"][-1] > evaluation.sweep["k=0.9"][-1]
    assert evaluation.thresholds["adaptive"][-1] == evaluation.thresholds["counts"][-1]


def test_plots_name_every_method(evaluation, tmp_path):
    for plot in (plot_roc, plot_lift):
        plot(evaluation, tmp_path / "plot.svg")
        assert all(name in (tmp_path / "plot.svg").read_text() for name in RANKINGS)
    with pytest.raises(InputError, match="absent"):
        plot_roc(evaluation, tmp_path / "absent" / "plot.png")


def mentions(**objects):
    rows = [(verb, noun) for verb, nouns in objects.items() for noun in nouns.split()] * 4
    table = pl.LazyFrame(rows, schema=["verb", "head"], orient="row").with_row_index("doc")
    return table.with_columns(role=pl.lit("object"), sentence=0, negated=False, named=False)


def test_the_protocol_from_two_corpora():
    lexicon = Lexicon("en")

    def trained(**uses):
        return Validator(**train(mentions(**uses), lexicon), relations=RELATIONS.to_frame())

    validator = trained(eat="food bread fruit", consume="food bread fuel")
    scored = evaluate_relations(validator, mentions(consume="fruit", burn="fuel"), lexicon).scored
    assert scored.sort("verb").select("verb", "object", "attested", "frequency").rows() == [
        ("consume", "fruit", True, 48),
        ("eat", "fuel", False, 48),
    ]
    with pytest.raises(InputError, match="attests 0 of 2"):
        evaluate_relations(validator, mentions(burn="fuel"), lexicon)
    with pytest.raises(InputError, match="Add documents"):
        evaluate_relations(trained(eat="food"), mentions(eat="pie"), lexicon)
