import numpy as np
import polars as pl
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

from ontogrow.models.boosting import Trees
from ontogrow.models.runtime import open_session
from training.boosting import as_onnx


# Trees of a single leaf, ordinary ones, and ones with more nodes than a byte can number.
@pytest.mark.parametrize(("leaves", "least"), [(31, 400), (31, 20), (200, 1)])
def test_trees_score_as_scikit_learn_and_onnxruntime_do(leaves, least, monkeypatch):
    monkeypatch.setattr("ontogrow.models.boosting._BLOCK", 200)
    random = np.random.default_rng(0)
    rows = random.normal(size=(500, 3)).astype(np.float32)
    labels = rows[:, 0] * rows[:, 1] + rows[:, 2] > random.normal(size=500)
    rows[random.random(rows.shape) < 0.1] = np.nan
    fitted = HistGradientBoostingClassifier(max_iter=20, max_leaf_nodes=leaves, min_samples_leaf=least)
    model = as_onnx(fitted.fit(rows, labels), ["a", "b", "c"])
    table = pl.DataFrame(rows, schema=["a", "b", "c"]).fill_nan(None).select("c", "b", "a")
    assert np.allclose(Trees(model).probabilities(table), fitted.predict_proba(rows)[:, 1], atol=1e-5)
    assert np.array_equal(
        Trees(model).log_odds(table), open_session(model).run(None, {"rows": rows})[0][:, 0]
    )
