import numpy as np
import polars as pl
from sklearn.ensemble import HistGradientBoostingClassifier

from ontogrow.models.boosting import Trees
from training.boosting import as_onnx


def test_shipped_trees_score_as_scikit_learn_does():
    random = np.random.default_rng(0)
    rows = random.normal(size=(500, 3)).astype(np.float32)
    labels = rows[:, 0] * rows[:, 1] + rows[:, 2] > 0
    rows[random.random(rows.shape) < 0.1] = np.nan
    fitted = HistGradientBoostingClassifier(max_iter=20).fit(rows, labels)
    table = pl.DataFrame(rows, schema=["a", "b", "c"]).fill_nan(None).select("c", "b", "a")
    ours = Trees(as_onnx(fitted, ["a", "b", "c"])).probabilities(table)
    assert np.allclose(ours, fitted.predict_proba(rows)[:, 1], atol=1e-5)
