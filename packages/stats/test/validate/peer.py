"""scikit-learn's answers for scikit-learn.test.ts. Reads its data as JSON, and prints JSON."""

import json
import sys

import numpy as np
from sklearn import metrics
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.inspection import permutation_importance
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, TimeSeriesSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


class Given(ClassifierMixin, BaseEstimator):
    """A classifier whose inputs are its probabilities."""

    def fit(self, x, y):
        self.classes_ = np.unique(y)
        return self

    def predict_proba(self, x):
        return x

    def predict(self, x):
        return x.argmax(axis=1)


def judge(case):
    y, predicted, count = np.array(case["labels"]), case["predicted"], case["classes"]
    p, later = (np.reshape(case[key], (-1, count)) for key in ("probabilities", "later"))

    def calibrated(method):
        model = CalibratedClassifierCV(FrozenEstimator(Given().fit(p, y)), method=method)
        return model.fit(p, y).predict_proba(later).ravel()

    return {
        "metrics": [
            metrics.roc_auc_score(y, p[:, 1] if count == 2 else p, multi_class="ovr"),
            metrics.log_loss(y, p),
            metrics.brier_score_loss(y, p),
        ],
        "confusion": {
            "classes": np.unique(y),
            "counts": metrics.confusion_matrix(y, predicted),
            "accuracy": metrics.accuracy_score(y, predicted),
            "precision": metrics.precision_score(y, predicted, average=None),
            "recall": metrics.recall_score(y, predicted, average=None),
        },
        "isotonic": calibrated("isotonic"),
        "platt": calibrated("sigmoid"),
    }


data = json.load(sys.stdin)
x, y = np.array(data["x"]), np.array(data["y"])
ridge = make_pipeline(StandardScaler(), Ridge(alpha=20))
MAE = "neg_mean_absolute_error"
scorings = {"mae": MAE, "rmse": "neg_root_mean_squared_error", "r2": "r2"}
answers = {
    "cases": [judge(case) for case in data["cases"]],
    "grouped": [test for _, test in GroupKFold().split(x, groups=data["groups"])],
    "forward": {
        name: abs(cross_val_score(ridge, x, y, cv=TimeSeriesSplit(), scoring=scoring))
        for name, scoring in scorings.items()
    },
    "importance": permutation_importance(
        ridge.fit(x, y), x, y, scoring=MAE, n_repeats=100, random_state=0
    ).importances_mean,
}
print(json.dumps(answers, default=np.ndarray.tolist))
